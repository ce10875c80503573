"""What people can say, and how text becomes a command. Text only: no audio, no game."""
