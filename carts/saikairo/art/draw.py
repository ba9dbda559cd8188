"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import effects, figures, ground, letters, signs


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in (effects, figures, ground, signs):
        for name, frames in module.sheets().items():
            yield sheet(name, frames)
    yield from letters.files()
