"""A game in progress: clues, guesses, the clock and what the announcer says about them."""
