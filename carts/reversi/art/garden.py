"""The garden behind the veranda: one indexed picture, and a palette for each season."""

import math
import random

from PIL import Image

from .style import Cel

SEASONS = ("spring", "summer", "autumn", "winter")
COLOURS = {
    "sky0": "78a8e8 2878d8 483878 080c28",
    "sky1": "98c0f0 4898e8 884880 101840",
    "sky2": "c0d0f0 70b8f0 d06068 182858",
    "sky3": "e8d8e8 98d8f8 f09058 284070",
    "sky4": "f8e8d8 c8f0f8 f8c870 385888",
    "star0": "78a8e8 2878d8 c8a8d8 ffffff",
    "star1": "98c0f0 4898e8 884880 a8c0f0",
    "sun": "fff8e8 fffff0 fff0b0 f8f0c0",
    "cloud": "f8f0f8 ffffff f8b088 486098",
    "peak": "8898d0 5080c0 704878 304078",
    "peak_shade": "7880c0 4068a8 583868 203060",
    "snow": "ffffff 88b0d8 f8c0a8 c8d8f8",
    "hill": "80b0a0 388878 583050 506898",
    "tower": "587888 286060 382040 182448",
    "shrub0": "407858 186040 482830 385080",
    "shrub1": "68a860 308840 884830 7890c0",
    "shrub2": "a0d078 70c050 c88038 d0e0f8",
    "leaf0": "d06898 105838 881828 485890",
    "leaf1": "f8a0c0 289048 d83820 98b0e0",
    "leaf2": "ffe0e8 80d058 f89030 f0f8ff",
    "bark": "503038 403020 281820 181428",
    "rail0": "982830 982830 701828 481830",
    "rail1": "e05040 e04830 b83028 883040",
    "floor0": "784830 704020 482420 281c30",
    "floor1": "b88050 b07840 884830 504050",
    "floor2": "d09860 c89050 a86038 685460",
}
"""Each ink in the four seasons."""

FLOOR = 168


def _ink(name: str) -> str:
    """Stands for an ink while painting: its red channel is its place in the palette."""
    return f"#{list(COLOURS).index(name):02x}0000"


def _tones(name: str) -> tuple[str, str, str]:
    return _ink(f"{name}0"), _ink(f"{name}1"), _ink(f"{name}2")


def _sky(cel: Cel, dice: random.Random) -> None:
    for band, top in enumerate((0, 34, 66, 94, 118)):
        cel.block(0, top, 320, FLOOR - top, _ink(f"sky{band}"))
        for above in (2, 5) if band else ():
            for x in range(above % 2, 320, 1 if above == 2 else 2):
                cel.block(x, top - above, 1, 1, _ink(f"sky{band}"))
    for _ in range(70):
        y = dice.choice([*range(28), *range(36, 60)])
        cel.block(dice.randrange(320), y, 1, 1, _ink("star0" if y < 30 else "star1"))
    cel.flat(cel.cut().oval(226, 96, 15), _ink("sun"))
    for x, y, width in (
        (196, 102, 44),
        (222, 107, 56),
        (30, 104, 60),
        (-8, 110, 56),
        (70, 84, 40),
    ):
        cel.flat(
            cel.cut().slab(x, y, width, 5, 2).slab(x + 10, y - 3, width / 2, 5, 2),
            _ink("cloud"),
        )


def _distance(cel: Cel) -> None:
    peak = cel.cut().shape(
        40, 150, 96, 124, 128, 100, 144, 82, 164, 82, 180, 100, 214, 124, 270, 150
    )
    cel.flat(peak, _ink("peak"))
    cel.flat(
        cel.cut().shape(158, 82, 164, 110, 158, 124, 180, 150, 280, 150, 200, 80),
        _ink("peak_shade"),
        peak,
    )
    cap = (
        120,
        80,
        126,
        104,
        137,
        98,
        140,
        107,
        149,
        98,
        155,
        108,
        162,
        98,
        170,
        106,
        173,
        98,
        184,
        105,
        190,
        80,
    )
    cel.flat(cel.cut().shape(*cap), _ink("snow"), peak)
    for x in range(320):
        top = round(134 + 6 * math.sin(x / 31 + 3.6) + 2 * math.sin(x / 9))
        cel.block(x, top, 1, FLOOR - top, _ink("hill"))
    tower = cel.cut().line(1.2, 298.5, 97, 298.5, 110)
    for storey in range(4):
        y, reach = 108 + storey * 8, 8 + storey * 1.5
        tower.slab(294 - storey, y, 9 + storey * 2, 10)
        tower.shape(
            298.5,
            y - 3,
            298.5 + reach,
            y + 1,
            300 + reach,
            y,
            298.5 + reach,
            y + 3,
            298.5 - reach,
            y + 3,
            297 - reach,
            y,
            298.5 - reach,
            y + 1,
        )
    cel.flat(tower, _ink("tower"))


def _clump(
    cel: Cel, dice: random.Random, x: float, y: float, reach: float, name: str
) -> None:
    """A cloud of leaves."""
    leaves = cel.cut().oval(x, y, reach, reach * 0.55)
    for step in range(16):
        angle = step * math.tau / 16
        leaves.oval(
            x + reach * math.cos(angle),
            y + reach * 0.55 * math.sin(angle),
            dice.uniform(2, 4),
        )
    cel.solid(leaves, _tones(name), 3, None)
    for _ in range(round(reach * 1.5)):
        across, down = dice.uniform(-0.8, 0.8), dice.uniform(-0.45, 0.45)
        tone = _tones(name)[2 if across + down * 2 < 0.2 else 0]
        cel.block(round(x + across * reach), round(y + down * reach), 2, 1, tone)


def _trees(cel: Cel, dice: random.Random) -> None:
    for x in [*range(8, 330, 34), *range(-8, 330, 34)]:
        _clump(
            cel,
            dice,
            x,
            (152 if x % 34 == 8 else 162) + dice.uniform(-3, 3),
            15,
            "shrub",
        )
    wood = (
        cel.cut()
        .line(9, 0, 166, 3, 120, -1, 80, 4, 40)
        .line(5, 4, 44, 30, 22, 70, 12)
        .line(2, 70, 12, 104, 8)
    )
    wood.line(3, 2, 124, 16, 114).line(5, 322, 44, 290, 20, 250, 10).line(
        2, 250, 10, 220, 8
    )
    cel.flat(wood, _ink("bark"))
    for x, y, reach in (
        (100, 3, 13),
        (72, 2, 17),
        (46, 14, 15),
        (8, 30, 15),
        (30, 2, 20),
        (2, 10, 16),
    ):
        _clump(cel, dice, x, y, reach, "leaf")
        _clump(cel, dice, 320 - x, y + 1, reach, "leaf")
    _clump(cel, dice, 20, 113, 9, "leaf")


def _veranda(cel: Cel, dice: random.Random) -> None:
    for y in (149, 159):
        cel.block(0, y, 320, 4, _ink("rail0"))
        cel.block(0, y, 320, 2, _ink("rail1"))
    for x in range(-2, 320, 64):
        cel.block(x, 144, 6, FLOOR - 144, _ink("rail0"))
        cel.block(x, 144, 4, FLOOR - 146, _ink("rail1"))
    top = FLOOR
    for plank, height in enumerate((6, 7, 8, 9, 10, 10, 11, 11)):
        cel.block(0, top, 320, height, _ink("floor1"))
        cel.block(0, top, 320, 1, _ink("floor0"))
        cel.block(0, top + 1, 320, 1, _ink("floor2"))
        for x in range(plank * 47 % 110, 320, 110):
            cel.block(x, top, 1, height, _ink("floor0"))
        for _ in range(12):
            cel.block(
                dice.randrange(310),
                top + dice.randrange(3, height),
                dice.randrange(5, 20),
                1,
                _ink("floor2"),
            )
        top += height


def _palette(season: str) -> bytes:
    place = SEASONS.index(season)
    return bytes.fromhex("".join(ink.split()[place] for ink in COLOURS.values()))


def garden(season: str) -> Image.Image:
    """The indexed picture, in one season's colours."""
    cel, dice = Cel(320, 240), random.Random(8)
    _sky(cel, dice)
    _distance(cel)
    _trees(cel, dice)
    _veranda(cel, dice)
    picture = cel.image().getchannel("R")
    picture.putpalette(_palette(season))
    return picture


def swatches(season: str) -> Image.Image:
    """One season's palette, as a row of pixels."""
    return Image.frombytes("RGB", (len(COLOURS), 1), _palette(season))
