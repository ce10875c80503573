"""What is chosen before a game: the mode, the words and the settings."""
