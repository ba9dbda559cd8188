"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, clip, sheet

from . import (
    angler,
    backdrops,
    boss,
    dog,
    effects,
    enemies,
    eritan,
    hud,
    letters,
    maps,
    objects,
    portraits,
    props,
    sea_life,
    sea_props,
    sea_views,
    tiles,
    title,
    voices,
)

MODULES = (
    angler,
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
    sea_life,
    sea_props,
    sea_views,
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
    yield "coast_sea.png", sea_views.sea()
    yield "glow.png", angler.glow()
    yield from letters.files()
    yield from maps.files().items()
    for name, samples in voices.clips().items():
        yield clip(name, samples, voices.RATE)
