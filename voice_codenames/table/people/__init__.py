"""Who is playing: the roster, teams, seats and who may see the key."""
