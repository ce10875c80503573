"""What can happen to the window that is not the table's business."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Dropped:
    path: Path


@dataclass(frozen=True)
class Closed:
    pass
