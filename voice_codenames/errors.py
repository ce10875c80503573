"""The one error that is shown to people instead of a traceback."""


class UserError(Exception):
    """Something the host can put right. The message names the cause and the cure."""
