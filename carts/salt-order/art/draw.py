"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import (
    backdrops,
    boss,
    devices,
    effects,
    enemies,
    gimmick,
    hud,
    lettering,
    letters,
    maps,
    pickups,
    portraits,
    props,
    scenes,
    tiles,
    tsx,
)
from .palette import AREAS

MODULES = (
    backdrops,
    boss,
    devices,
    effects,
    enemies,
    gimmick,
    hud,
    lettering,
    pickups,
    portraits,
    props,
    scenes,
    tiles,
)


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in MODULES:
        for name, rows in module.sheets().items():
            yield sheet(name, [frame for row in rows for frame in row], len(rows[0]))
    for area in AREAS:
        yield f"{area.name}.tsx", tsx.tileset(area.name)
    yield from letters.files()
    yield from maps.files().items()
