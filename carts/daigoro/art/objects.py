"""Shots, pick-ups and the moving parts of a stage."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    Mask,
    arc,
    box,
    heart,
    limb,
    oval,
    polar,
    poly,
    star,
    stroke,
    wave,
)

from .palette import BLUE, CREAM, FUR, GOLD, GREEN, INK, RED, STEEL, WHITE, WOOD
from .style import Picture, Sheets, drawn

EMBLEM = "ww......ww www....www .wwwwwwww. .wwwwwwww. www....www ww......ww"


def favourite(size: int, turn: float = 0, face: bool = False) -> Picture:
    """The gold star."""
    canvas = Picture(size, size)
    mid = size // 2
    canvas.paint(star(mid, mid, mid - 1.8 - size / 24, turn), GOLD, max(1, size // 8))
    if face:
        canvas.stamp(
            mid - 5, mid - 3, "..k....k.. ..k....k.. ..k....k.. pp......pp ....##...."
        )
    return canvas.outline()


def _arrow() -> Picture:
    canvas = Picture(24, 24)
    shaft = stroke(arc((12, 25), 16, 235, 285), 2.6)
    canvas.paint(shaft | poly((16, 2), (22.8, 12.6), (12, 17)), GREEN, 2)
    return canvas.outline()


def _shot(ramp: Ramp, frame: int) -> Picture:
    canvas = Picture(12, 12)
    burr = oval(6, 6, 3.8)
    for i in range(4):
        burr |= limb((6, 6), polar((6, 6), 4.6, i * 90 + frame * 22.5), 2, 0.7)
    canvas.paint(burr, ramp._replace(line=INK), 1)
    canvas.fill(oval(6, 6, 2 - frame % 2 * 0.6), WHITE)
    return canvas.outline()


def bone(turn: float = 0) -> Picture:
    """The bone, `turn` half-turns round its upright axis."""
    canvas = Picture(16, 16)
    k = wave(turn / 2 + 0.25)
    mask = limb((8 - 3 * k, 11), (8 + 3 * k, 5), 1.7)
    for x, y in ((-4.6, 2), (-2, 4.6), (4.6, -2), (2, -4.6)):
        mask |= oval(8 + x * k, 8 + y, 2.2)
    canvas.paint(mask, CREAM, 1)
    return canvas.outline()


def _heart(r: float) -> Picture:
    canvas = Picture(24, 24)
    canvas.paint(heart(12, 12, r), RED, 3)
    canvas.tint(oval(12 - r * 0.55, 12 - r * 0.42, 2.2, 1.4, -40), WHITE)
    return canvas.outline()


def ball(size: int, turn: float = 0) -> Picture:
    """Daigoro's tennis ball."""
    canvas = Picture(size, size)
    mid, r = size / 2, size * 0.4
    canvas.paint(oval(mid, mid, r), Ramp(GREEN.line, GREEN.base, 0xD8F048, CREAM.base))
    for side in (0, 180):
        x, y = polar((mid, mid), r * 1.25, side + 30 + turn * 180)
        canvas.tint(oval(x, y, r * 0.95) - oval(x, y, r * 0.95 - size / 13), WHITE)
    return canvas.outline()


def _hoop(turn: float) -> Picture:
    """Retweet's two arrows, bent into a ring."""
    canvas = Picture(32, 32)
    centre = (16, 16)
    for side in (0, 180):
        start = round(turn * 180) + side
        head = poly(
            polar(centre, 5.5, start + 108),
            polar(centre, 15.5, start + 112),
            polar(centre, 11, start + 160),
        )
        canvas.paint(stroke(arc(centre, 10.5, start, start + 110), 2.2) | head, GREEN)
    return canvas.outline().outline(WHITE)


def _pad(ramp: Ramp, solid: bool) -> Picture:
    canvas = Picture(44, 16)
    slab = box(1, 1, 42, 13, 4)
    if not solid:
        dashes = {(x, y) for x, y in slab - box(3, 3, 38, 9, 3) if (x + 1) % 7 < 4}
        canvas.fill(dashes | star(22, 8, 3), ramp.base)
        return canvas.outline(ramp.line)
    canvas.paint(slab, ramp, 3)
    for x in (10, 22, 34):
        canvas.tint(star(x, 8.5, 3.8), ramp.shade)
        canvas.tint(star(x, 7.5, 3.8), WHITE)
    return canvas.outline()


def _flag(phase: float | None) -> Picture:
    canvas = Picture(32, 48)
    if phase is None:
        canvas.paint(poly((8, 22), (13, 25), (16, 34), (15, 41), (8, 37)), STEEL, 3)
    else:
        cloth = Picture(32, 48)
        cloth.paint(box(8, 9, 21, 13) - poly((30, 10), (25, 15.5), (30, 21)), RED, 2)
        cloth.stamp(12, 12, EMBLEM)
        for (x, y), colour in cloth.pixels.items():
            sway = round(wave(x / 20 - phase) * min(1.3, (x - 8) / 8))
            canvas.fill({(x, y + sway)}, colour)
    canvas.part(box(5, 6, 3, 40), CREAM, 2)
    canvas.part(oval(6.5, 4.5, 3), STEEL if phase is None else GOLD, 1)
    canvas.part(oval(6.5, 48, 5.5, 5), WOOD, 1)
    return canvas.outline()


def _goal(frame: int) -> Picture:
    canvas = Picture(64, 80)
    gate = stroke([(8, 82), *arc((32, 38), 24, 180, 360), (56, 82)], 4)
    canvas.paint(gate, RED, 4)
    stripes = {
        (x, y) for x, y in gate if (y + abs(x - 31.5) * 0.9 + frame * 3) % 12 < 6
    }
    white = Picture(64, 80)
    white.paint(gate, CREAM, 4)
    white.erase(stripes)
    canvas.blit(white)
    for x in (8, 56):
        canvas.part(box(x - 6, 73, 12, 10, 3), GOLD, 2)
    canvas.outline()
    canvas.blit(favourite(32, 6 * wave(frame / 4), face=True), 16, 0)
    return canvas


def _spring(top: int) -> Picture:
    canvas = Picture(16, 24)
    for i in range(3):
        y = 21 - (18 - top) * (i + 0.5) / 3
        canvas.part(oval(8, y, 4.5, 1.4, -10), STEEL._replace(base=STEEL.light), 1)
    canvas.part(box(2, 21, 12, 2), BLUE, 1)
    canvas.part(box(1, top, 14, 4, 1.8), RED, 1)
    canvas.tint(box(3, top + 1, 3, 1), WHITE)
    return canvas.outline()


def _platform() -> Picture:
    canvas = Picture(48, 16)
    canvas.paint(
        box(1, 1, 46, 11, 4) | poly((8, 11), (16, 11), (7, 15.5)),
        Ramp(BLUE.line, BLUE.base, WHITE, WHITE),
        3,
    )
    for x in (16, 24, 32):
        canvas.fill(oval(x, 6, 2), BLUE.shade)
    return canvas.outline()


def _crumble(stage: int) -> Picture:
    """A biscuit: whole, cracked, badly cracked, then two frames of falling crumbs."""
    canvas = Picture(16, 16)
    biscuit = Ramp(FUR.line, WOOD.base, WOOD.light, CREAM.base)
    if stage > 2:
        late = stage - 3
        for x, y, r in ((4, 5, 3.2), (12, 4, 2.8), (5, 11, 2.5), (11, 10, 3)):
            canvas.part(
                oval(x + (x - 8) * late / 4, y + 2 * late, r - late * 1.2), biscuit, 1
            )
        return canvas.outline()
    nicks: Mask = {p for i in (5, 10) for p in ((i, 14), (1, i), (14, i))}
    canvas.paint(box(1, 1, 14, 14, 2) - nicks, biscuit, 2)
    canvas.tint({(x, y) for x in (4, 8, 11) for y in (4, 8, 11)}, WOOD.shade)
    cracks = (
        [(8, 0), (6, 5), (9, 8)],
        [(9, 8), (7, 12), (9, 16)],
        [(0, 9), (6, 5)],
        [(9, 8), (15, 6)],
    )
    for crack in cracks[: stage * stage]:
        canvas.tint(stroke(crack, 0.6), FUR.line)
    return canvas.outline()


def _star_block(frame: int) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(
        box(1, 1, 14, 14, 2), Ramp(FUR.line, FUR.shade, FUR.base, GOLD.base), 2
    )
    if frame:
        canvas.tint(
            {(x, y) for x, y in canvas.mask() if 0 <= x + y - frame * 8 + 3 < 4},
            FUR.light,
        )
    canvas.stamp(
        2,
        2,
        ".....##..... ....#ww#.... ....#ww#.... .###wwww###. #wwwwwwwwwy# .#wwwwwwwy#. ..#wwwwwy#.. ..#wwyywy#.. .#wyy##yyy#. .####..####.",
    )
    return canvas.outline()


def sheets() -> Sheets:
    """Every object."""
    return {
        "star": [favourite(16, i * 18) for i in range(4)],
        "star_big": [favourite(32, i * 18, face=True) for i in range(4)],
        "retweet_arrow": [_arrow()],
        "shot": [_shot(RED, i) for i in range(4)],
        "shot_returned": [_shot(GREEN, i) for i in range(4)],
        "bone": [bone(i / 4) for i in range(8)],
        "heart": [_heart(r) for r in (9, 10.3, 9.7, 9)],
        "ball": [ball(20, i / 6) for i in range(6)],
        "hoop": [_hoop(i / 6) for i in range(6)],
        "pad": [_pad(ramp, solid) for ramp in (GOLD, BLUE) for solid in (False, True)],
        "flag": [_flag(None), *(_flag(i / 6) for i in range(6))],
        "goal": [_goal(i) for i in range(4)],
        "spring": [_spring(top) for top in (9, 15, 1, 6)],
        "platform": [_platform()],
        "crumble": [_crumble(i) for i in range(5)],
        "star_block": [_star_block(i) for i in range(4)],
        "debris": [
            drawn(8, 8, 1, 1, ".###.. #yyo#. #yoos# #ooss# .#ss#. ..##.."),
            drawn(8, 8, 2, 2, ".##. #yo# #os# .##."),
        ],
    }
