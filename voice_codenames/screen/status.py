"""The former name of `indicators`."""

from voice_codenames.screen.indicators import Indicators as Status
from voice_codenames.screen.indicators import Microphone

__all__ = ["Microphone", "Status"]
