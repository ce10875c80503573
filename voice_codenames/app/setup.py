"""`voice-codenames setup`: fetch every model that the settings use."""

from voice_codenames.announcer import piper
from voice_codenames.bots import models as bot_models
from voice_codenames.hearing import engines
from voice_codenames.system.downloads import no_progress
from voice_codenames.table.setup.settings import Settings


def run(settings: Settings) -> int:
    engines.install(settings.engine)
    if not bot_models.installed():
        bot_models.install(no_progress)
    if settings.voice == "piper" and not piper.installed():
        piper.install()
    return 0
