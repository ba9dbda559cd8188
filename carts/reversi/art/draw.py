"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import board, cast, garden, lettering, letters, marks, trimmings


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in (board, cast, lettering, trimmings):
        for name, frames in module.pictures().items():
            yield sheet(name, frames)
    yield from letters.files()
    yield from marks.files()
    # Its colours all differ in winter, so no two inks can be taken for one.
    yield "garden.png", garden.garden("winter")
    for season in garden.SEASONS:
        yield f"{season}.palette.png", garden.swatches(season)
