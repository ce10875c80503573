"""Turns a scene into pieces: what goes where. Draws nothing."""
