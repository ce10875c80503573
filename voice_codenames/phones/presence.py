"""Which seated phones are still there. A sleeping phone is as silent as one that has gone home."""

from collections.abc import Iterable

from voice_codenames.table.people.inputs import PhoneInput, Presence, Unreachable

UNREACHABLE_AFTER = 8.0  # seconds; the page pings every three
GONE_AFTER = 600.0  # longer than a lobby lasts, so that a dark screen does not change the next spymasters


class RollCall:
    def __init__(self) -> None:
        self._heard: dict[str, float] = {}  # when each seated phone last spoke, or else was first seen seated
        self._reported: dict[str, PhoneInput] = {}

    def seat(self, phones: Iterable[str], now: float) -> None:
        """Only seated phones are remembered, so strangers take up no room."""
        self._heard = {phone: self._heard.get(phone, now) for phone in phones}
        self._reported = {phone: news for phone, news in self._reported.items() if phone in self._heard}

    def hear(self, phone: str, now: float) -> list[PhoneInput]:
        if phone not in self._heard:
            return []
        self._heard[phone] = now
        return self._if_new(Presence(phone, online=True))

    def missing(self, now: float) -> list[PhoneInput]:
        news = []
        for phone, heard in self._heard.items():
            if now - heard >= GONE_AFTER:
                news += self._if_new(Presence(phone, online=False))
            elif now - heard >= UNREACHABLE_AFTER:
                news += self._if_new(Unreachable(phone))
        return news

    def _if_new(self, news: Presence | Unreachable) -> list[PhoneInput]:
        is_new = self._reported.get(news.phone) != news
        self._reported[news.phone] = news
        return [news] if is_new else []
