"""The four rivals and the two cats, each in the same ten poses."""

from collections.abc import Callable
from typing import NamedTuple

from .inks import (
    AMBER,
    BLUSH,
    FAWN,
    GOLD,
    INDIGO,
    INK,
    IVORY,
    LEAF,
    PAPER,
    PLUM,
    RED,
    SOOT,
    WATER,
    WHITE,
    WOOD,
    Tones,
)
from .style import Cel

SIDE = 56
MIDDLE = 28

EYES = {
    "open": ".kk. kwkk kkkk kkkk .kk.",
    "shut": ".... .... .... kkkk ....",
    "musing": ".... kkkk .kwk .kkk ..k.",
    "happy": ".... .kk. k..k k..k ....",
    "screwed": "kk.. ..k. ...k ..k. kk..",
    "low": "...k .kk. k... .kkk .kk.",
}
MOUTHS = {
    "smile": "k.kk.k .k..k.",
    "flat": "...... ..kk..",
    "open": "kkkkkk krrrrk .kppk. ..kk..",
    "frown": "...... ..kk.. .k..k.",
}


class Pose(NamedTuple):
    """A face, where the paws are, and how far the body has sunk."""

    eyes: str = "open"
    mouth: str = "smile"
    paws: tuple[float, float, float, float] = (22, 46, 34, 46)
    sink: int = 0


POSES = (
    Pose(),
    Pose(sink=1),
    Pose("shut"),
    Pose("musing", "flat", (25, 45, 34, 36)),
    Pose("musing", "flat", (25, 45, 35, 37), 1),
    Pose("open", "open", (22, 46, 50, 35)),
    Pose("happy", "open", (9, 30, 47, 30), -2),
    Pose("happy", "open", (11, 37, 45, 37)),
    Pose("screwed", "open", (15, 31, 41, 31), 1),
    Pose("low", "frown", (24, 47, 32, 47), 2),
)
"""In the order that `src/view/cast.rs` counts on."""


def _eyes(cel: Cel, pose: Pose, y: int, apart: int, ink: str = INK) -> None:
    left = EYES[pose.eyes]
    mirrored = " ".join(row[::-1] for row in left.split())
    right = mirrored if pose.eyes in ("screwed", "low") else left
    glint = WHITE if ink == INK else INK
    cel.dots(MIDDLE - apart - 4, y, left, k=ink, w=glint)
    cel.dots(MIDDLE + apart, y, right, k=ink, w=glint)


def _snout(cel: Cel, pose: Pose, y: int, nose: str = INK, line: str = INK) -> None:
    cel.block(MIDDLE - 1, y, 2, 1, nose)
    cel.dots(MIDDLE - 3, y + 1, MOUTHS[pose.mouth], k=line, r=RED[0], p=BLUSH)


def _cheeks(cel: Cel, y: int) -> None:
    for x in (16, 37):
        cel.block(x, y, 3, 2, BLUSH)


def _frog(cel: Cel, pose: Pose) -> None:
    head = cel.cut().oval(28, 26, 16, 10).oval(19, 16, 6.5).oval(37, 16, 6.5)
    cel.solid(head, LEAF)
    cel.flat(cel.cut().oval(28, 35, 13, 6), PAPER[1], head)
    cel.flat(cel.cut().oval(19, 16.5, 4.2).oval(37, 16.5, 4.2), WHITE)
    _eyes(cel, pose, 14, 7)
    _cheeks(cel, 24)
    grins = {
        "smile": "k..........k .kk......kk. ...kkkkkk...",
        "flat": "............ ............ ...kkkkkk...",
        "open": "kkkkkkkkkkkk krrrrrrrrrrk .krrpppprrk. ..kkppppkk.. ....kkkk....",
        "frown": "............ ...kkkkkk... .kk......kk.",
    }
    cel.dots(22, 26, grins[pose.mouth], r=RED[0], p=BLUSH)
    cel.dots(26, 22, "s..s", s=LEAF[0])


def _tanuki(cel: Cel, pose: Pose) -> None:
    cel.solid(cel.cut().oval(17, 13, 5).oval(39, 13, 5), WOOD, 1)
    cel.flat(cel.cut().oval(17, 13.5, 2.4).oval(39, 13.5, 2.4), PAPER[0])
    head = (
        cel.cut()
        .oval(28, 23, 14, 12)
        .shape(10, 28, 16, 20, 40, 20, 46, 28, 36, 34, 20, 34)
    )
    cel.solid(head, FAWN)
    cel.flat(cel.cut().line(9, 22, 23, 18, 26).line(9, 34, 23, 38, 26), WOOD[0], head)
    cel.flat(cel.cut().oval(21, 23.5, 3.3, 3.8).oval(35, 23.5, 3.3, 3.8), PAPER[1])
    cel.flat(cel.cut().oval(28, 30.5, 6, 4.5), PAPER[1])
    _eyes(cel, pose, 21, 5)
    cel.block(26, 27, 4, 1, INK)
    _snout(cel, pose, 28)
    cel.solid(cel.cut().shape(23, 12, 25, 7, 30, 5, 35, 5, 33, 10, 28, 13), LEAF, 1)
    cel.flat(cel.cut().line(1, 23, 13, 31, 8), LEAF[0])


def _fox(cel: Cel, pose: Pose) -> None:
    cel.solid(
        cel.cut().shape(14, 20, 13, 3, 26, 13).shape(42, 20, 43, 3, 30, 13), AMBER, 1
    )
    cel.flat(
        cel.cut().shape(16, 17, 15.5, 8, 22, 14).shape(40, 17, 40.5, 8, 34, 14), WOOD[0]
    )
    head = (
        cel.cut()
        .oval(28, 22, 13.5, 11)
        .shape(9, 27, 16, 19, 40, 19, 47, 27, 32, 35, 24, 35)
    )
    cel.solid(head, AMBER)
    cel.flat(
        cel.cut().oval(18, 31, 10, 6).oval(38, 31, 10, 6).oval(28, 33, 6, 4),
        IVORY[1],
        head,
    )
    _eyes(cel, pose, 20, 4)
    cel.dots(17, 20, "r.. .rr", r=RED[0])
    cel.dots(36, 20, "..r rr.", r=RED[0])
    cel.dots(27, 14, "rr rr rr", r=RED[1])
    cel.block(26, 27, 4, 1, INK)
    _snout(cel, pose, 28)


def _owl(cel: Cel, pose: Pose) -> None:
    head = (
        cel.cut()
        .oval(28, 23, 16, 12.5)
        .shape(13, 19, 10, 6, 24, 12)
        .shape(43, 19, 46, 6, 32, 12)
    )
    cel.solid(head, WOOD)
    cel.flat(cel.cut().oval(21, 24, 7.5).oval(35, 24, 7.5), PAPER[0])
    cel.flat(cel.cut().oval(21, 23.5, 5.4).oval(35, 23.5, 5.4), INK)
    cel.flat(cel.cut().oval(21, 23.5, 4.4).oval(35, 23.5, 4.4), GOLD[1])
    _eyes(cel, pose, 21, 5)
    lift = 3 if pose.mouth == "frown" else 0
    for side in (-1, 1):
        brow = (
            28 + side * 3,
            18 - lift,
            28 + side * 9,
            15,
            28 + side * 16,
            12 + lift * 2,
        )
        cel.solid(cel.cut().line(2.6, *brow), IVORY, 0.6, WOOD[0])
    cel.solid(
        cel.cut().shape(22, 32, 28, 29, 34, 32, 31, 38, 28, 41, 25, 38),
        IVORY,
        1,
        WOOD[0],
    )
    gape = ".kkkk. kggggk kggggk krrrrk .kggk. ..kk.."
    beak = gape if pose.mouth == "open" else ".kkkk. kggggk kggggk .kggk. ..kk.."
    cel.dots(25, 26, beak, g=AMBER[1], r=RED[0])


def _cat(fur: Tones, line: str, iris: str) -> Callable[[Cel, Pose], None]:
    def head(cel: Cel, pose: Pose) -> None:
        skull = cel.cut().oval(28, 24.5, 15, 11)
        cel.solid(
            skull.shape(13.5, 22, 14, 7, 26, 15).shape(42.5, 22, 42, 7, 30, 15), fur
        )
        cel.flat(
            cel.cut().shape(16, 18, 16, 11, 21, 15).shape(40, 18, 40, 11, 35, 15), BLUSH
        )
        _eyes(cel, pose, 21, 4, iris)
        _cheeks(cel, 27)
        _snout(cel, pose, 27, BLUSH, line)
        cel.dots(9, 25, "kkkkk. ...... ...kkk .kk...", k=IVORY[0])
        cel.dots(41, 25, ".kkkkk ...... kkk... ...kk.", k=IVORY[0])

    return head


def _brush_tail(cel: Cel, fur: Tones) -> None:
    tail = (
        cel.cut()
        .line(8, 16, 47, 9, 43)
        .oval(7.5, 38, 5.5, 8)
        .shape(3, 34, 4, 25, 11, 32)
    )
    cel.solid(tail, fur)
    cel.flat(
        cel.cut().shape(0, 24, 14, 24, 13, 33, 9, 36, 7, 33, 4, 37, 0, 34),
        IVORY[1],
        tail,
    )


def _ringed_tail(cel: Cel, fur: Tones) -> None:
    tail = cel.cut().line(10, 14, 46, 7.5, 39)
    cel.solid(tail, fur)
    cel.flat(cel.cut().line(2.5, 2, 41, 11, 34).line(2.5, 5, 47, 15, 39), WOOD[0], tail)


def _thin_tail(cel: Cel, fur: Tones) -> None:
    cel.solid(cel.cut().line(3.6, 16, 48, 9, 47, 6, 43, 7, 38, 5, 35), fur, 1)


class Player(NamedTuple):
    """What tells one of the cast from another."""

    head: Callable[[Cel, Pose], None]
    tail: Callable[[Cel, Tones], None] | None
    fur: Tones
    robe: Tones
    sash: Tones
    cushion: Tones


CAST = {
    "frog": Player(_frog, None, LEAF, GOLD, RED, INDIGO),
    "tanuki": Player(_tanuki, _ringed_tail, FAWN, INDIGO, GOLD, RED),
    "fox": Player(_fox, _brush_tail, AMBER, IVORY, RED, PLUM),
    "owl": Player(_owl, None, FAWN, PLUM, GOLD, GOLD),
    "black_cat": Player(
        _cat(SOOT, IVORY[0], GOLD[1]), _thin_tail, SOOT, RED, GOLD, INDIGO
    ),
    "white_cat": Player(_cat(IVORY, INK, INK), _thin_tail, IVORY, INDIGO, RED, RED),
}


def seated(player: Player, pose: Pose) -> Cel:
    """One of the cast on a cushion, reaching to the right when they reach."""
    cel = Cel(SIDE, SIDE)
    cel.solid(cel.cut().slab(7, 48, 42, 7, 3), player.cushion, 1)
    for tassel in (5, 49):
        cel.dots(tassel, 52, "gg gg", g=GOLD[1])
    cel.drop = min(pose.sink, 0)
    if player.tail:
        player.tail(cel, player.fur)
    body = cel.cut().oval(28, 42, 11.5, 10).slab(14, 44, 28, 7, 3)
    cel.solid(body, player.robe)
    cel.flat(cel.cut().slab(0, 43, SIDE, 3), player.sash[1], body)
    cel.flat(cel.cut().line(2, 23, 35, 28, 41, 33, 35), player.sash[1])
    arms = ((19, *pose.paws[:2]), (37, *pose.paws[2:]))
    for shoulder, x, y in arms:
        sleeve = cel.cut().line(
            6.5, shoulder, 39, (shoulder + x * 3) / 4, (40 + y * 3) / 4
        )
        cel.solid(sleeve, player.robe, 1)
    cel.drop = pose.sink
    player.head(cel, pose)
    if pose.eyes in ("screwed", "low"):
        cel.dots(46, 15, "..k.. .kbk. kbbbk kbwbk .kkk.", b=WATER, w=WHITE)
    cel.drop = min(pose.sink, 0)
    for _, x, y in arms:
        cel.solid(cel.cut().oval(x, y, 2.9), player.fur, 0.8)
    return cel


def pictures() -> dict[str, list[Cel]]:
    """A sheet for each of the cast."""
    return {
        name: [seated(player, pose) for pose in POSES] for name, player in CAST.items()
    }
