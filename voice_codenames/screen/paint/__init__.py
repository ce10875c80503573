"""Turns art into pixels. Knows nothing of where things go."""
