"""The game's voice, its sounds and the loudspeaker."""
