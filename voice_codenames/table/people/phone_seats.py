"""The old name of `phone_view.views`."""

from voice_codenames.table.people.phone_view import views as desks

__all__ = ["desks"]
