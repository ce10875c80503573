"""`voice-codenames setup`: fetch every model that the settings use."""

from voice_codenames.announcer import piper
from voice_codenames.bots import models as bot_models
from voice_codenames.hearing import engines
from voice_codenames.table.setup.settings import Settings
from voice_codenames.words.fresh import fresh_words


def run(settings: Settings) -> int:
    engines.install(settings.engine)
    if not bot_models.installed():
        bot_models.install()
    if settings.voice == "piper" and not piper.installed():
        piper.install()
    fresh_words()  # cached from here on, so that choosing them never stalls the screen
    return 0
