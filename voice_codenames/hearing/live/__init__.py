"""Listening to the room as it happens: the microphone, the recogniser's process and their faults."""
