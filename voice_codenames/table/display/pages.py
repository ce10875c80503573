"""Pages on the TV."""

from collections.abc import Sequence

from voice_codenames.table.display.scene import Panel
from voice_codenames.table.state import Table


def explain(table: Table, title: str, lines: Sequence[str]) -> Table:
    """Show a definition or a rule beside the board."""
    return table.with_display(
        panel=Panel(title, tuple((line, "") for line in lines)), panel_until=table.now + 20
    )
