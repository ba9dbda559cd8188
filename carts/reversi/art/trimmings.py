"""Panels, lanterns, plaques and what flies through the air."""

from .inks import AMBER, BLUSH, GOLD, INK, LEAF, PAPER, RED, SOOT, WATER, WHITE, WOOD
from .style import Cel


def _panel() -> list[Cel]:
    whole = Cel(24, 24)
    for inset, colour in enumerate(
        (INK, WOOD[2], WOOD[1], WOOD[0], PAPER[0], PAPER[1])
    ):
        whole.block(inset, inset, 24 - 2 * inset, 24 - 2 * inset, colour)
    for y in (1, 19):
        for x in (1, 19):
            whole.dots(x, y, "wggs gggs gggs ssss", w=WHITE, g=GOLD[1], s=GOLD[0])
    pieces = [Cel(8, 8) for _ in range(9)]
    for place, piece in enumerate(pieces):
        piece.add(whole, place % 3 * -8, place // 3 * -8)
    return pieces


def _lantern(flame: float) -> Cel:
    cel = Cel(32, 44)
    cel.block(15, 0, 2, 44, INK)
    paper = cel.cut().oval(16, 24, 13, 13).slab(7, 12, 18, 24, 3)
    cel.solid(paper, (RED[1], RED[1], RED[2]) if flame else SOOT, 3)
    if flame:
        for reach, colour in ((10, AMBER[1]), (7.5, GOLD[1]), (4, GOLD[2])):
            cel.flat(cel.cut().oval(16, 24.5, reach * flame, reach * flame + 1), colour)
    ribs = cel.cut()
    for y in range(15, 35, 4):
        ribs.slab(0, y, 32, 1)
    cel.flat(ribs, RED[2] if flame else SOOT[0], paper)
    cel.solid(
        cel.cut().slab(10, 8, 12, 3).slab(10, 37, 12, 3), GOLD if flame else WOOD, 0.6
    )
    return cel


def _plaque() -> Cel:
    cel = Cel(54, 50)
    cel.solid(cel.cut().shape(1, 6, 27, 1, 53, 6, 53, 49, 1, 49), WOOD, 0.8)
    cel.block(3, 8, 48, 14, PAPER[1])
    cel.block(3, 21, 48, 1, PAPER[0])
    cel.block(3, 24, 48, 23, WOOD[2])
    cel.dots(26, 3, "gg gg", g=GOLD[1])
    return cel


def _slip() -> Cel:
    cel = Cel(208, 16)
    cel.solid(cel.cut().slab(3, 1, 202, 14), (PAPER[0], PAPER[1], PAPER[1]), 0.5)
    cel.solid(cel.cut().slab(1, 1, 4, 14).slab(203, 1, 4, 14), RED, 0.6)
    return cel


def _spark(reach: float) -> Cel:
    cel = Cel(11, 11)
    for share, colour in ((1, GOLD[1]), (0.55, WHITE)):
        near, far = 5.5 - reach * share, 5.5 + reach * share
        cel.flat(
            cel.cut().shape(
                5.5,
                near,
                6.6,
                4.4,
                far,
                5.5,
                6.6,
                6.6,
                5.5,
                far,
                4.4,
                6.6,
                near,
                5.5,
                4.4,
                4.4,
            ),
            colour,
        )
    return cel


def _small(width: int, height: int, rows: str, **colours: str) -> Cel:
    cel = Cel(width, height)
    cel.dots(0, 0, rows, **colours)
    return cel


def _weather() -> list[Cel]:
    """Two frames for each season: petals, green leaves, maple leaves and snow."""
    petal = (".ab aab bb.", "... aab .b.")
    leaf = ("..aa .aab aab. b...", ".... aaab .bb.")
    maple = ("..a.. a.a.a .aab. aabbb ..b..", "..... .a.a. aaabb .abb. ...b.")
    flake = (".b. bab .b.", "... .aa .aa")
    seasons = (
        (petal, WHITE, BLUSH),
        (leaf, LEAF[2], LEAF[1]),
        (maple, AMBER[1], RED[1]),
        (flake, WHITE, WATER),
    )
    return [_small(5, 5, rows, a=a, b=b) for frames, a, b in seasons for rows in frames]


def pictures() -> dict[str, list[Cel]]:
    """The sheets."""
    crown, arrow = Cel(17, 13), Cel(15, 11)
    crown.solid(
        crown.cut().shape(1, 2, 5, 6, 8.5, 0.5, 12, 6, 16, 2, 14, 12, 3, 12), GOLD, 0.8
    )
    crown.dots(7, 7, ".r. rrr .r.", r=RED[1])
    arrow.solid(arrow.cut().shape(1, 1, 14, 1, 7.5, 10), GOLD, 0.8)
    return {
        "panel": _panel(),
        "lantern": [_lantern(flame) for flame in (0, 1, 0.9)],
        "plaque": [_plaque()],
        "slip": [_slip()],
        "spark": [_spark(reach) for reach in (4, 6, 5, 3.5, 2)],
        "weather": _weather(),
        "crown": [crown],
        "arrow": [arrow],
    }
