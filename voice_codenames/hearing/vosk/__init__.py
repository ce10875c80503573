"""The Vosk engine: a grammar for the board, checked by the free recogniser."""
