"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import beaver, interface, letters, pawns, river, roads, title


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in (beaver, interface, pawns, river, roads, title):
        for name, frames in module.pictures().items():
            yield sheet(name, frames)
    yield river.water_sheet()
    yield from letters.files()
