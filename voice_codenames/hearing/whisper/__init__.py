"""Whisper on CTranslate2, used to score what may be said rather than to transcribe."""
