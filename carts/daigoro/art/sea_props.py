"""The second world's large scenery, with its foot on the bottom row."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, limb, oval, polar, poly, smooth, stroke, wave

from .palette import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    INK,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
)
from .style import Picture, Sheets

CHAR = Ramp(INK, 0x482C50, 0x604060, 0x805870)
KELP = Ramp(0x184868, 0x206878, 0x288890, 0x40B8A8)
CORAL = Ramp(0x484088, VIOLET.shade, 0x9858A0, 0xB880C8)


def _palm() -> Picture:
    canvas = Picture(64, 88)
    trunk = stroke(smooth([(26, 90), (26, 54), (34, 22)]), 3.6)
    canvas.paint(trunk, WOOD, 3)
    canvas.tint({(x, y) for x, y in trunk if (y + x // 3) % 7 == 0}, WOOD.shade)
    for angle in (-125, -55, -160, -20, 170, 12):
        bend = polar((33, 21), 16, angle)
        x, y = polar((33, 21), 28, angle)
        frond = limb((33, 21), bend, 1.5, 4.5) | limb(bend, (x, y + 9), 4.5, 0.8)
        canvas.paint(frond, GREEN, 3, GREEN.line)
    for x in (30, 37):
        canvas.part(oval(x, 27, 3.4), WOOD, 2)
    return canvas.outline()


def _parasol() -> Picture:
    canvas = Picture(48, 48)
    canvas.paint(limb((22, 49), (25, 4), 1.2), CREAM, 1)
    canopy = oval(24, 22, 22, 17) & box(0, 0, 48, 21)
    canvas.part(canopy, BLUE, 3)
    canvas.tint(canopy & (oval(24, 22, 14, 17) - oval(24, 22, 5, 17)), WHITE)
    return canvas.outline()


def _board() -> Picture:
    canvas = Picture(24, 48)
    canvas.paint(oval(12, 30, 7.5, 28, 6), GOLD, 3)
    canvas.tint(limb((15, 4), (10, 48), 1.5), PINK.shade)
    return canvas.outline()


def _branches(ramp: Ramp, height: int, tip: float) -> Picture:
    """A burnt tree, or a coral."""
    canvas = Picture(48, height)
    shape = limb((24, height), (23, 8), 4, tip)
    for side, share in ((-1, 0.75), (1, 0.6), (-1, 0.45)):
        y = height * share
        elbow = (24 + side * 20 * share, y - 6)
        shape |= limb((24, y + 3), elbow, 2.8, 2.2)
        shape |= limb(elbow, (elbow[0] + side * 3, y - 17), 2.2, tip)
    canvas.paint(shape, ramp, 3)
    return canvas.outline()


def _crystals() -> Picture:
    canvas = Picture(32, 32)
    for x, top in ((8, 15), (24, 11), (16, 2)):
        sides = (x - 5, top + 6), (x, top), (x + 5, top + 6), (x + 2, 34), (x - 2, 34)
        canvas.part(poly(*sides), PINK, 4)
    return canvas.outline()


def _warning() -> Picture:
    canvas = Picture(32, 40)
    canvas.paint(box(14, 16, 4, 26), STEEL, 1)
    canvas.part(poly((16, 1), (30, 24), (2, 24)), GOLD, 2)
    canvas.fill(box(15, 9, 2, 8) | box(15, 19, 2, 2), RED.line)
    return canvas.outline()


def _kelp() -> Picture:
    canvas = Picture(32, 88)
    for x, top in ((9, 26), (22, 4), (16, 46)):
        blade = [(x + 3.5 * wave(y / 34 + x / 7), y) for y in range(top, 94, 3)]
        canvas.part(stroke(blade, 3), KELP, 3)
    return canvas.outline()


def _wreck() -> Picture:
    """A sunken monitor."""
    canvas = Picture(40, 32)
    canvas.paint(poly((3, 8), (33, 2), (38, 34), (7, 38)), KELP, 3)
    canvas.fill(poly((8, 12), (30, 7), (33, 26), (11, 30)), KELP.line)
    canvas.stamp(14, 14, "m.m...m.m .m.....m. m.m...m.m . . ...mmm... ..m...m..")
    return canvas.outline()


def _vent() -> Picture:
    canvas = Picture(32, 16)
    canvas.paint(poly((1, 18), (7, 5), (25, 5), (31, 18)), STEEL, 3)
    canvas.part(oval(16, 5, 11, 3.4), STEEL, 1)
    canvas.fill(oval(16, 5, 8, 1.8), INK)
    return canvas.outline()


def _bubble(r: float) -> Picture:
    canvas = Picture(10, 10)
    canvas.fill(oval(5, 5, r) - oval(5, 5, r - 1.1), BLUE.light)
    canvas.fill(oval(5 - r / 3, 5 - r / 3, 1), WHITE)
    return canvas


def sheets() -> Sheets:
    """Every prop."""
    props = {
        "coast_palm": _palm(),
        "coast_parasol": _parasol(),
        "coast_board": _board(),
        "volcano_tree": _branches(CHAR, 64, 0.8),
        "volcano_crystals": _crystals(),
        "volcano_warning": _warning(),
        "deep_kelp": _kelp(),
        "deep_coral": _branches(CORAL, 48, 3),
        "deep_wreck": _wreck(),
        "vent": _vent(),
    }
    bubbles = [_bubble(r) for r in (2.2, 3.2, 4.4)]
    return {"bubble": bubbles, **{name: [it] for name, it in props.items()}}
