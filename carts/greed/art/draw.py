"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import cards, cast, letters, logo, room, trinkets


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in (cards, cast, logo, room, trinkets):
        for name, frames in module.pictures().items():
            yield sheet(name, frames)
    yield from letters.files()
