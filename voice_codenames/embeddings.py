"""The sentence model that understanding and the computer players share."""
