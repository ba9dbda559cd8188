"""The stages' tilesets, which share one layout of 8 by 7 tiles.

0-2, 8-10, 16-18  ground: corners, edges and fill
3, 11, 19         one-wide column: top, middle, bottom
4-6, 7            one-tall ledge: left, middle, right; a lone tile
12, 13, 20, 21    inner corners, open to the NW, NE, SW and SE
14, 15, 30        variants of the fill
22, 31            variants of the top edge
23                solid block
24-26             one-way platform: left, middle, right
27, 28            spikes up, spikes down
29, 32-35         deadly liquid: body, four frames of the surface
36-55             decorations
"""

from collections.abc import Callable
from dataclasses import dataclass

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, grow, heart, limb, oval, rim, shift, star, wave

from . import decor
from .palette import (
    BLUE,
    CREAM,
    FUR,
    GOLD,
    GREEN,
    INK,
    MINT,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from .style import Picture, Sheets

ICING = Ramp(PINK.line, PINK.light, WHITE, WHITE)
SPONGE = Ramp(PINK.line, FUR.base, FUR.light, CREAM.base)
STONE = Ramp(INK, STEEL.shade, STEEL.shade, STEEL.base)


@dataclass(frozen=True)
class Theme:
    """What one stage's ground is made of."""

    soil: Ramp
    cap: Ramp
    cap_depth: str
    """How deep the cap hangs in each of the 16 columns."""
    texture: Callable[[Picture, int], None]
    block: Ramp
    plank: Ramp
    liquid: Ramp


def _earth(canvas: Picture, variant: int) -> None:
    for x in range(16):
        for y in range(3):
            canvas.tint({(x, 11 + y + round(1.4 * wave(x / 16)))}, 0xB87848)
    canvas.stamp(3, 4, ".e eT", {"e": WOOD.light, "T": WOOD.shade})
    canvas.tint({(11, 6), (12, 6)}, WOOD.light)
    if variant == 1:
        for stone in (oval(7, 6, 4.5, 3.2), oval(12, 11, 2.6, 2)):
            canvas.paint(
                stone,
                WOOD._replace(base=WOOD.light, shade=WOOD.base, light=CREAM.shade),
                1,
                WOOD.shade,
            )
    elif variant == 2:
        bone = limb((5, 9), (11, 6), 1.2)
        for u, v in ((3.5, 8), (4.8, 10.8), (11.2, 4.2), (12.5, 7)):
            bone |= oval(u, v, 1.7)
        canvas.tint(shift(bone, 0, 1), WOOD.shade)
        canvas.tint(bone, CREAM.shade)
    elif variant == 3:
        canvas.stamp(6, 5, ".ee. eeeT .TT.", {"e": WOOD.light, "T": WOOD.shade})


def _cake(canvas: Picture, variant: int) -> None:
    for x in range(16):
        y = 11 + round(0.9 * wave(x / 16))
        canvas.tint({(x, y), (x, y + 1)}, PINK.base)
        canvas.tint({(x, y - 1)}, CREAM.base)
        canvas.tint({(x, y + 2)}, FUR.base)
    canvas.tint({(3, 3), (11, 5), (12, 5), (7, 1)}, FUR.base)
    if variant == 1:
        canvas.paint(heart(8, 6, 4.5), RED, 1, FUR.base)
        canvas.tint({(6, 5), (9, 5), (8, 7)}, CREAM.base)
    elif variant == 2:
        canvas.tint(star(8, 5.5, 4), CREAM.base)
    elif variant == 3:
        canvas.paint(oval(6, 6, 3), VIOLET, 1, FUR.base)


def _bricks(canvas: Picture, variant: int) -> None:
    canvas.tint(box(0, 0, 16, 16), BLUE.line)
    for x, y in ((0, 0), (-8, 8), (8, 8)):
        canvas.tint(box(x, y, 15, 7, 1.8), 0x585C90)
        canvas.tint(box(x + 1, y, 12, 1), STEEL.shade)
    if variant == 1:
        canvas.tint(box(1, 1, 13, 5, 1), INK)
        canvas.stamp(3, 3, "m.m.p.BBB")
    elif variant == 2:
        canvas.tint({(x, y) for x in range(3, 13, 2) for y in (2, 3, 4)}, BLUE.line)
    elif variant == 3:
        canvas.tint(box(0, 0, 15, 7, 1.8), VIOLET.shade)


def _rock(ramp: Ramp, gem: Ramp) -> Callable[[Picture, int], None]:
    """Cobbles, with a gem or a shell here and there."""

    def texture(canvas: Picture, variant: int) -> None:
        for x, y, rx, ry in ((4, 4, 3.4, 2.4), (12, 11, 3.4, 2.8), (3, 13, 1.6, 1.2)):
            stone = oval(x, y, rx, ry)
            canvas.tint(stone - shift(stone, -1, -1), ramp.shade)
            canvas.tint(stone - shift(stone, 0, 1), ramp.light)
        if variant == 1:
            canvas.paint(star(8, 8, 4.5, 20), gem, 1, ramp.shade)
        elif variant == 2:
            canvas.paint(oval(10, 5, 2.5), gem, 1, ramp.shade)
        elif variant == 3:
            canvas.paint(oval(8, 8, 5, 3.5), ramp, 2, ramp.shade)

    return texture


def _ground(theme: Theme, gaps: str, variant: int = 0) -> Picture:
    """A ground tile. `gaps` names the neighbours that are air, such as "n w" or "se"."""
    air = gaps.split()
    left, top = (0 if side in air else -16 for side in "wn")
    right, bottom = (16 if side in air else 32 for side in "es")
    solid = box(left, top, right - left, bottom - top, 5)
    for name, x, y in (
        ("nw", -16, -16),
        ("ne", 16, -16),
        ("sw", -16, 16),
        ("se", 16, 16),
    ):
        if name in air:
            solid -= box(x, y, 16, 16)
    edge = grow(rim(solid)) & solid

    canvas = Picture(16, 16)
    canvas.fill(solid, theme.soil.base)
    theme.texture(canvas, 0 if air else variant)
    canvas.tint(solid - shift(solid, 3, 0), theme.soil.light)
    canvas.tint(
        (solid - shift(solid, -3, 0)) | (solid - shift(solid, 0, -4)), theme.soil.shade
    )
    canvas.tint(edge, theme.soil.line)

    depths = theme.cap_depth
    cap = {
        (x, y) for x, y in solid if (x, y - int(depths[x % 16])) not in solid and y > -8
    }
    if "nw" in air or "ne" in air:
        cap |= oval(0 if "nw" in air else 16, 2, 4) & solid
    canvas.tint(shift(cap, 0, 2) & solid - edge, theme.soil.shade)
    canvas.tint(shift(cap, 0, 1) & solid, theme.cap.line)
    canvas.tint(cap, theme.cap.base)
    canvas.tint(cap - shift(cap, 0, -1), theme.cap.shade)
    canvas.tint(cap - shift(solid, 0, 3), theme.cap.light)
    canvas.tint(cap & edge, theme.cap.line)
    if air and variant:
        canvas.stamp(
            *((2, 2, "p.....b.. ...y....p") if variant == 1 else (7, 2, ".p. pyp .p."))
        )
    return canvas


def _block(ramp: Ramp) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(box(1, 1, 14, 14, 2), ramp, 2)
    canvas.paint(
        box(4, 4, 8, 8, 2), ramp._replace(shade=ramp.light, light=ramp.shade), 1
    )
    canvas.tint({(2, 2), (3, 2), (2, 3)}, WHITE)
    return canvas.outline()


def _platform(ramp: Ramp) -> list[Picture]:
    canvas = Picture(48, 16)
    for x in (8, 40):
        canvas.paint(limb((x, 6), (x, 9), 2.5, 1.6), ramp, 3)
    canvas.part(box(1, 1, 46, 6, 2.5), ramp, 2)
    for x in range(8, 48, 16):
        canvas.tint(
            box(x - 1, 3, 2, 1) | box(x + 5, 4, 4, 1) & box(0, 0, 44, 8), ramp.shade
        )
        canvas.tint(box(x - 5, 1, 4, 1), WHITE)
    canvas.outline()
    return [canvas.crop(x, 0, 16, 16) for x in (0, 16, 32)]


def _spikes(down: bool) -> Picture:
    canvas = Picture(16, 16)
    grid = """
        ...kk... ...kk... ..krRk.. ..krRk.. ..kwvk.. .kwwvVk. .kwwvVk.
        .kwwvVk. kwwwvvVk kwwwvvVk kwwvvVVk kkkkkkkk
    """
    rows = grid.split()
    for x in (0, 8):
        canvas.stamp(x, 0 if down else 4, " ".join(rows[::-1] if down else rows))
    return canvas


def _liquid(ramp: Ramp, frame: int | None) -> Picture:
    """The body, or one frame of the surface."""
    canvas = Picture(16, 16)
    canvas.fill(box(0, 0, 16, 16), ramp.shade)
    if frame is None:
        canvas.fill(rim(oval(4, 5, 1.2)) | oval(12, 12, 1.2), ramp.base)
        return canvas
    for x in range(16):
        y = 4 + round(1.5 * wave(x / 16 + frame / 4))
        canvas.erase(box(x, 0, 1, y))
        canvas.fill(box(x, y, 1, 7), ramp.base)
        canvas.fill(box(x, y, 1, 3), ramp.light)
        canvas.fill({(x, y)}, ramp.line)
    bubble = oval(6, 12 - frame * 2.5, 1 + frame * 0.35)
    canvas.fill(rim(bubble), ramp.light if frame < 3 else ramp.line)
    canvas.fill(bubble, ramp.base if frame < 3 else ramp.light)
    return canvas


def _tileset(theme: Theme, decorations: list[Picture]) -> list[Picture]:
    def ground(*gaps: str) -> list[Picture]:
        return [_ground(theme, each) for each in gaps]

    return [
        *ground("n w", "n", "n e", "n w e", "n s w", "n s", "n s e", "n s w e"),
        *ground("w", "", "e", "w e", "nw", "ne"),
        _ground(theme, "", 1),
        _ground(theme, "", 2),
        *ground("s w", "s", "s e", "s w e", "sw", "se"),
        _ground(theme, "n", 1),
        _block(theme.block),
        *_platform(theme.plank),
        _spikes(down=False),
        _spikes(down=True),
        _liquid(theme.liquid, None),
        _ground(theme, "", 3),
        _ground(theme, "n", 2),
        *(_liquid(theme.liquid, frame) for frame in range(4)),
        *decorations,
    ]


def sheets() -> Sheets:
    """One tileset for each stage."""
    lava = Ramp(RED.shade, RED.base, FUR.base, GOLD.base)
    meadow = Theme(WOOD, GREEN, "6788876567887655", _earth, STEEL, WOOD, VIOLET)
    candy = Theme(SPONGE, ICING, "5689998655677765", _cake, BLUE, MINT, RED)
    castle = Theme(
        STONE,
        STEEL._replace(light=WHITE, base=STEEL.light, shade=MINT.shade),
        "6666555555556666",
        _bricks,
        BLUE,
        MINT,
        lava,
    )
    sand = Ramp(FUR.line, FUR.light, CREAM.base, WHITE)
    cliff = Ramp(FUR.line, WOOD.base, WOOD.light, CREAM.shade)
    basalt = Ramp(INK, 0x482C50, 0x604060, 0x805870)
    ash = Ramp(INK, STEEL.base, STEEL.light, WHITE)
    reef = Ramp(INK, 0x484088, VIOLET.shade, VIOLET.base)
    surf = Ramp(WHITE, BLUE.shade, BLUE.base, BLUE.light)
    ripples = "6677766556677766"
    coast = Theme(cliff, sand, ripples, _rock(cliff, PINK), STEEL, WOOD, surf)
    volcano = Theme(
        basalt, ash, "5675546776556645", _rock(basalt, FUR), STEEL, WOOD, lava
    )
    deep = Theme(reef, PINK, "5788755577555875", _rock(reef, MINT), STEEL, MINT, surf)
    return {
        "coast_tiles": _tileset(coast, decor.coast()),
        "volcano_tiles": _tileset(volcano, decor.volcano()),
        "deep_tiles": _tileset(deep, decor.deep()),
        "meadow_tiles": _tileset(meadow, decor.meadow()),
        "candy_tiles": _tileset(candy, decor.candy()),
        "castle_tiles": _tileset(castle, decor.castle()),
    }
