"""Rules on clues as a careful player would, and says why."""

from voice_codenames.words.referee.house import HouseRules
from voice_codenames.words.referee.rulings import Ruling, judge, warm_up

__all__ = ["HouseRules", "Ruling", "judge", "warm_up"]
