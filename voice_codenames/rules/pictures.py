"""Twenty pictures, or pictures and words mixed."""

from dataclasses import replace

from voice_codenames.rules.classic import Classic

PICTURES = Classic(name="pictures", rows=4, agents=8, pictures=20)
MIXED = replace(PICTURES, name="mixed", pictures=10)
