"""Computer spymasters and guessers."""
