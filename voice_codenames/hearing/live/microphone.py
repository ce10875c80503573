from voice_codenames.hearing.live.capture import *  # noqa: F403
