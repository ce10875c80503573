"""A small board with no assassin, of easy words or plain drawings."""

from dataclasses import replace

from voice_codenames.rules.classic import Classic
from voice_codenames.rules.coop import Coop

FAMILY = Classic(name="family", columns=4, rows=4, agents=6, assassins=0, for_children=True)
DRAWINGS = replace(FAMILY, name="drawings", pictures=FAMILY.size)
FAMILY_COOP = Coop(
    name="family-coop", columns=4, rows=4, agents=6, assassins=0, for_children=True, one_team=True
)
DRAWINGS_COOP = replace(FAMILY_COOP, name="drawings-coop", pictures=FAMILY.size)
