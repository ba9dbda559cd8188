"""Large scenery that stands behind the action, with its foot on the bottom row."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    arc,
    box,
    fluff,
    limb,
    oval,
    polar,
    poly,
    stroke,
)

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


def _tree(leaves: Ramp, bark: Ramp, fruit: Ramp) -> Picture:
    canvas = Picture(64, 80)
    trunk = (
        limb((32, 40), (32, 78), 4, 6)
        | oval(32, 82, 11, 7)
        | limb((32, 58), (44, 44), 2.5)
    )
    canvas.paint(trunk, bark, 6)
    canvas.tint(
        oval(32, 46, 20, 11) | box(30, 63, 1, 7) | box(33, 70, 1, 6), bark.shade
    )
    for x, y, rx, ry in (
        (32, 18, 20, 16),
        (16, 34, 14, 14),
        (48, 34, 14, 14),
        (32, 38, 16, 13),
    ):
        canvas.paint(fluff(x, y, rx, ry, 5), leaves, 5, leaves.shade)
        for dx, dy in ((-6, -3), (3, -5), (0, 2)):
            canvas.tint(stroke(arc((x + dx, y + dy), 2.2, 20, 160), 0.6), leaves.light)
    for x, y in ((22, 16), (42, 17), (11, 37), (53, 35), (35, 43)):
        canvas.paint(oval(x, y, 3), fruit, 1, leaves.shade)
    return canvas.outline()


def _house(wall: Ramp, roof: Ramp) -> Picture:
    canvas = Picture(48, 48)
    canvas.paint(poly((7, 50), (7, 24), (24, 8), (41, 24), (41, 50)), wall, 4)
    for y in range(20, 48, 6):
        canvas.tint(box(0, y, 48, 1), wall.shade)
    canvas.tint(stroke([(5, 28), (24, 10), (43, 28)], 3.5), wall.shade)
    canvas.fill(box(14, 26, 20, 32, 10), wall.light)
    canvas.fill(box(16, 28, 16, 32, 8), wall.line)
    canvas.part(stroke([(5, 25), (24, 6), (43, 25)], 3.8), roof, 3)
    canvas.stamp(21, 17, "rr..rr rprrrR rrrrrR .rrrR. ..RR..")
    return canvas.outline()


def _signpost() -> Picture:
    canvas = Picture(32, 32)
    canvas.paint(box(13, 1, 5, 34, 2), WOOD, 2)
    canvas.part(
        poly((2, 5), (23, 5), (31, 12), (23, 19), (2, 19)),
        WOOD._replace(base=WOOD.light, light=CREAM.base, shade=WOOD.base),
        2,
    )
    canvas.stamp(
        9, 8, "..TT.TT.. ..TT.TT.. TT.....TT TT.TTT.TT ..TTTTT.. ..TTTTT.. ..TT.TT.."
    )
    return canvas.outline()


def _windmill() -> Picture:
    canvas = Picture(48, 80)
    canvas.paint(poly((12, 22), (36, 22), (43, 86), (5, 86)), CREAM, 9)
    for x, y in ((12, 50), (27, 54), (10, 70), (16, 31), (31, 66), (14, 60)):
        canvas.tint(box(x, y, 5, 2), WOOD.light)
    canvas.part(box(19, 63, 11, 24, 5), WOOD, 2)
    canvas.part(box(21, 40, 6, 9, 3), BLUE, 2)
    canvas.part(oval(24, 24, 16, 19) & box(0, 0, 48, 25) | oval(24, 4, 2.5), RED, 4)
    return canvas.outline()


def _blades() -> Picture:
    canvas = Picture(64, 64)
    sail, spar, slats = box(39, 33, 22, 9), box(32, 31, 30, 2), box(39, 37, 22, 1)
    for x in range(44, 61, 5):
        slats |= box(x, 33, 1, 9)
    for _ in range(4):
        canvas.paint(sail, CREAM, 1)
        canvas.fill(slats, CREAM.shade)
        canvas.paint(spar, WOOD, 1)
        sail, spar, slats = ({(63 - y, x) for x, y in m} for m in (sail, spar, slats))
    canvas.part(oval(32, 32, 4), GOLD, 2)
    return canvas.outline()


def _lollipop() -> Picture:
    canvas = Picture(48, 80)
    canvas.paint(box(22, 30, 4, 54), CREAM._replace(line=PINK.line), 4)
    canvas.part(oval(24, 21, 19), PINK, 4)
    for turn, colour in ((0, WHITE), (120, MINT.base)):
        canvas.tint(
            stroke([polar((24, 21), i * 0.34, turn + i * 12) for i in range(48)], 1.5),
            colour,
        )
    for side in (-1, 1):
        canvas.part(limb((24, 47), (24 + side * 7, 47), 1, 4), BLUE, 2)
    canvas.part(oval(24, 47, 2.4), BLUE, 1)
    return canvas.outline()


def _ice_cream() -> Picture:
    canvas = Picture(32, 64)
    cone = poly((5, 36), (27, 36), (19, 68), (13, 68))
    canvas.paint(cone, WOOD._replace(base=WOOD.light, shade=WOOD.base), 4)
    canvas.tint(
        {(x, y) for x, y in cone if (x + y) % 6 == 0 or (x - y) % 6 == 0}, WOOD.base
    )
    for y, r, ramp in ((29, 12, MINT), (17, 10, PINK)):
        canvas.part(oval(16, y, r, r - 2) | fluff(16, y + 6, r + 2, 5, 3), ramp, 3)
    canvas.part(oval(17, 6, 3.5), RED, 2)
    return canvas.outline()


def _balloon() -> Picture:
    canvas = Picture(32, 48)
    canvas.paint(limb((16, 15), (16, 29), 14, 4), PINK._replace(line=PINK.shade), 4)
    canvas.tint(oval(16, 17, 9, 17) - oval(16, 17, 3.5, 17), CREAM.base)
    canvas.paint(box(12, 39, 8, 6, 2), WOOD._replace(line=WOOD.shade), 2)
    canvas.outline()
    canvas.fill(box(12, 33, 1, 5) | box(19, 33, 1, 5), WOOD.shade)
    return canvas


def _server() -> Picture:
    canvas = Picture(40, 64)
    body = box(3, 8, 34, 60, 3)
    for x in (3, 16, 29):
        body |= box(x, 2, 8, 10, 2)
    canvas.paint(body, Ramp(INK, BLUE.line, VIOLET.shade, VIOLET.base), 4)
    canvas.fill(box(8, 13, 23, 14, 3), INK)
    canvas.stamp(
        11,
        18,
        "m...m.......m...m .mmm.........mmm. ................. pp.....mmm.....pp",
    )
    for y, lights in ((31, "m.m.y"), (39, "m.p.m"), (47, "y.m.m"), (55, "m.m.p")):
        canvas.fill(box(8, y, 23, 5, 1), INK)
        canvas.stamp(10, y + 2, lights + "...VVVVVVVVVV")
    return canvas.outline()


def _antenna() -> Picture:
    canvas = Picture(48, 64)
    canvas.paint(
        stroke([(12, 66), (22, 26), (32, 66)], 1.6)
        | stroke([(18, 42), (29, 52), (14, 58)], 1),
        VIOLET,
        1,
    )
    canvas.part(oval(22, 22, 19, 11, 40), STEEL, 4)
    canvas.paint(
        oval(25, 19, 16, 6, 40), STEEL._replace(light=STEEL.shade, shade=STEEL.light), 2
    )
    canvas.paint(limb((24, 20), (34, 8), 1), VIOLET, 1)
    canvas.part(oval(35, 7, 3), PINK, 1)
    return canvas.outline(INK)


def _banner() -> Picture:
    canvas = Picture(24, 64)
    canvas.paint(box(11, 4, 2, 62), STEEL, 1)
    canvas.part(poly((3, 8), (21, 8), (21, 44), (12, 37), (3, 44)), BLUE, 3)
    canvas.part(box(1, 7, 22, 2) | oval(12, 3.5, 2.5), GOLD, 1)
    canvas.stamp(
        7,
        16,
        "..ww..ww.. ..ww..ww.. wwwwwwwwww wwwwwwwwww ..ww..ww.. ..ww..ww.. wwwwwwwwww wwwwwwwwww ..ww..ww.. ..ww..ww..",
    )
    return canvas.outline(INK)


def _moon() -> Picture:
    canvas = Picture(40, 40)
    canvas.paint(
        oval(20, 20, 18) - oval(30, 14, 14), CREAM._replace(shade=FUR.light), 3
    )
    canvas.stamp(7, 20, "t...t .ttt. ..... qq... qq..t .....tt")
    return canvas


def sheets() -> Sheets:
    """Every prop."""
    props = {
        "meadow_tree": _tree(GREEN, WOOD, RED),
        "meadow_doghouse": _house(
            WOOD._replace(base=WOOD.light, shade=WOOD.base, light=CREAM.base), RED
        ),
        "meadow_signpost": _signpost(),
        "meadow_windmill": _windmill(),
        "meadow_blades": _blades(),
        "candy_tree": _tree(PINK, CREAM._replace(line=PINK.line), MINT),
        "candy_lollipop": _lollipop(),
        "candy_ice_cream": _ice_cream(),
        "candy_balloon": _balloon(),
        "castle_server": _server(),
        "castle_antenna": _antenna(),
        "castle_banner": _banner(),
        "castle_moon": _moon(),
    }
    return {name: [canvas] for name, canvas in props.items()}
