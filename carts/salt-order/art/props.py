"""Solid furniture, four pieces for each area, each standing on one cell."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, diamond, fluff, limb, oval, poly, ring, trace

from .palette import (
    BRASS,
    BRONZE,
    CANDY,
    COAL,
    DARK,
    DUSK,
    GLOW,
    INK,
    IVORY,
    LEAF,
    NIGHT,
    PINK,
    RED,
    ROYAL,
    RUST,
    SCARLET,
    SEA,
    SKY,
    SNOW,
    STEEL,
    WHITE,
)
from .style import Picture, Sheets


def _plinth(ramp: Ramp) -> Picture:
    art = Picture(16, 32)
    art.paint(box(1, 23, 14, 8, 2), ramp, 3)
    return art


def _rack(case: Ramp, lamps: str) -> Picture:
    art = Picture(16, 32)
    art.paint(box(1, 3, 14, 28, 1), case, 2)
    art.fill(box(2, 4, 12, 4), case.light)
    for row in range(5):
        art.fill(box(3, 10 + row * 4, 10, 3), NIGHT)
        art.put(4, 11 + row * 4, lamps[row : row + 3] + ".2222")
    return art


def _column(base: Ramp, fill: Ramp) -> Picture:
    art = _plinth(base)
    art.part(box(3, 7, 10, 18, 2), fill, 3)
    art.fill(box(5, 10, 1, 11), fill.light)
    art.fill({(9, 19), (8, 14), (10, 11)}, WHITE)
    art.part(box(1, 3, 14, 6, 2), base, 2)
    return art


def _port() -> list[Picture]:
    tree = _plinth(SNOW)
    tree.part(box(7, 16, 2, 9), BRONZE, 1)
    for x, y, size in ((4, 2, 8), (1, 9, 7), (7, 8, 8), (4, 13, 7)):
        tree.part(box(x, y, size, size), LEAF, 2)
    globe = _plinth(SNOW)
    globe.part(oval(8, 24, 4, 1.6), SKY, 1)
    globe.paint(oval(8, 12, 7), SEA)
    globe.tint(ring(8, 12, 3.5, 7) | box(0, 9, 16, 1) | box(0, 14, 16, 1), SKY.light)
    return [_rack(SNOW, "c.gcy.g"), _column(SNOW, SKY), tree, globe]


def _forge() -> list[Picture]:
    drum = Picture(16, 32)
    drum.paint(box(1, 12, 14, 19, 4), SCARLET, 3)
    drum.tint(box(0, 20, 16, 1) | box(0, 27, 16, 1), SCARLET.line)
    drum.part(oval(8, 14, 7, 3.5), DARK, 1)
    drum.put(5, 22, "..yy.. .ykky. yyyyyy").put(9, 13, "kk")
    stove = Picture(16, 32)
    stove.paint(box(5, 2, 6, 12) | box(4, 1, 8, 3), DARK, 2)
    stove.part(box(1, 11, 14, 20, 4), DARK, 3)
    stove.fill(box(4, 18, 8, 9, 2), INK)
    stove.put(4, 20, "...r.... ..ror.r. .royorr. royyyoor roywwyor 11111111")
    valve = _plinth(DARK)
    valve.part(box(5, 8, 6, 17), BRONZE, 3)
    valve.part(oval(8, 8, 6), BRASS, 1)
    valve.fill(oval(8, 8, 4), WHITE)
    valve.fill(trace((7, 8), (10, 5)), RED)
    valve.part(box(3, 18, 10, 2), SCARLET, 1)
    return [drum, _column(DARK, GLOW), stove, valve]


def _core() -> list[Picture]:
    shard = _plinth(COAL)
    for x, y, rx, ry in ((8, 14, 4.6, 13), (4, 21, 3, 7), (12, 20, 3, 8)):
        shard.part(diamond(x, y, rx, ry) & box(0, 0, 16, 27), CANDY, 3)
    eye = _plinth(COAL)
    eye.part(poly((3, 25), (5, 7), (8, 2), (11, 7), (13, 25)), ROYAL, 3)
    eye.put(4, 11, "..kkkk.. .kwrrwk. kwwrkwwk .kwrrwk. ..kkkk..")
    eye.fill(box(7, 18, 2, 5), PINK)
    return [_rack(DUSK, "p.rpy.r"), _column(COAL, CANDY), shard, eye]


def _archive() -> list[Picture]:
    shelf = Picture(16, 32)
    shelf.paint(box(1, 3, 14, 28), BRONZE, 1)
    for row, books in enumerate(("rRAB.glsSv", "sSvVoOr.AB", "gG.ABsSrRo")):
        shelf.fill(box(3, 9 + row * 7, 10, 6), INK)
        shelf.put(3, 10 + row * 7, " ".join([books] * 5))
    pillar = _plinth(IVORY)
    pillar.part(poly((3, 25), (3, 6), (7, 9), (9, 7), (13, 12), (13, 25)), IVORY, 3)
    pillar.fill(box(6, 11, 1, 13) | box(9, 12, 1, 12), IVORY.shade)
    pillar.part(fluff(5, 23, 4, 4, 2), LEAF, 1)
    fern = _plinth(BRONZE)
    for tip in ((2, 13), (14, 13), (4, 7), (12, 8), (8, 4)):
        fern.part(limb(tip, (8, 22), 1, 2.4), LEAF, 1)
    tape = Picture(16, 32)
    tape.paint(box(1, 5, 14, 26, 1), IVORY, 2)
    for y in (11, 20):
        tape.part(oval(8, y, 4), STEEL._replace(line=RUST), 1)
        tape.put(6, y - 2, ".k.. ...k k... ..k.")
    return [shelf, pillar, fern, tape.put(3, 26, "rr.yy.gg")]


def _dimmed(art: Picture) -> Picture:
    """Nearly half way to the night, so that it is not taken for something that works."""

    def dim(colour: int) -> int:
        pairs = zip(colour.to_bytes(3), NIGHT.to_bytes(3), strict=True)
        return int.from_bytes(bytes((5 * own + 4 * night) // 9 for own, night in pairs))

    return art.recolour({colour: dim(colour) for colour in art.pixels.values()})


def furniture() -> dict[str, list[Picture]]:
    """Each area's pieces, in full light."""
    areas = {"port": _port, "forge": _forge, "core": _core, "archive": _archive}
    return {name: [art.inked() for art in draw()] for name, draw in areas.items()}


def sheets() -> Sheets:
    """A sheet for each area."""
    return {
        f"{name}_props": [[_dimmed(art) for art in pieces]]
        for name, pieces in furniture().items()
    }
