"""The TV and the terminal board."""

import os

# pygame greets standard output when it is imported, and standard output may carry JSON.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
