"""Packs, pronunciation, and the referee that judges clues."""
