"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, clip, sheet

from . import (
    backdrops,
    boss,
    dog,
    effects,
    enemies,
    eritan,
    hud,
    maps,
    objects,
    portraits,
    props,
    tiles,
    title,
    voices,
)

MODULES = (
    backdrops,
    boss,
    dog,
    effects,
    enemies,
    eritan,
    hud,
    objects,
    portraits,
    props,
    tiles,
    title,
)


def columns(name: str, count: int) -> int:
    """How many frames go in one row of a sheet."""
    if name.endswith("_tiles"):
        return 8
    return 3 if name == "panel" else count


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in MODULES:
        for name, frames in module.sheets().items():
            yield sheet(name, frames, columns(name, len(frames)))
    yield from maps.files().items()
    for name, samples in voices.clips().items():
        yield clip(name, samples, voices.RATE)
