"""An unofficial Codenames for the TV, played by voice."""
