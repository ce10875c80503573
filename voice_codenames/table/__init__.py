"""The dialogue, pure: (table, input, now) -> (table, effects). Only the table changes the game."""
