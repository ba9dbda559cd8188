"""The miner, the reactor, and the parts that enemies are made of."""

import math
from dataclasses import replace
from itertools import pairwise

from kyotai_art.boxes import Box, cube
from PIL import ImageDraw

from .colours import (
    AZURE,
    CYAN,
    DARK,
    GLOW,
    GREY,
    IRON,
    MINT,
    PINK,
    RED,
    SCARLET,
    SUIT,
    WINE,
    YELLOW,
    Ramp,
)
from .style import Picture, Sheets, blank, facings, outlined, render, shaded


def pick(degrees: float, lift: float) -> list[Box]:
    """The pick in the right hand, raised so far from level."""
    x, z = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    shaft = [cube(1 + x * n, 4.5, lift + 7 + z * n, 1.4, GREY) for n in range(9)]
    head = []
    for n in range(-4, 5):
        out = 9 - n * n / 9
        side = 2.4 - abs(n) / 4
        head.append(
            cube(1 + x * out - z * n, 4.5, lift + 7 + z * out + x * n, side, AZURE)
        )
    return [*shaft, *head, cube(1, 4.2, lift + 7, 2.5, SUIT)]


def miner(
    stride: float = 0,
    bob: float = 0,
    lean: float = 0,
    tool: float = 0,
    hand: tuple[float, float] = (0, 7),
    eyes: Ramp = GLOW,
) -> list[Box]:
    """One pose. `hand` is how far forwards and up the free hand is."""
    head = [
        Box(0, 0, 14, 8, 8, 8, SUIT),
        Box(4, 0, 13.5, 0.4, 6.5, 4.5, (AZURE[0],) * 4),
        Box(4.2, -1.6, 13.5, 0.4, 1.6, 2.6, (eyes[2],) * 4),
        Box(4.2, 1.6, 13.5, 0.4, 1.6, 2.6, (eyes[2],) * 4),
        Box(0.5, 0, 18.4, 6, 2, 1.2, AZURE),
    ]
    trunk = [
        Box(0, 0, 6.5, 4.5, 6, 6, AZURE),
        Box(0, 0, 9.4, 5.5, 7, 1.6, AZURE),
        Box(-3.5, 0, 7, 3, 5, 5, AZURE),
        cube(hand[0], -4.2, hand[1], 2.5, SUIT),
    ]
    feet = [
        Box(side * stride, side * 1.8, 2 + max(side * stride, 0) / 2, 3, 2.4, 4, GREY)
        for side in (-1, 1)
    ]
    return [
        *(box.moved(lean, 0, bob) for box in head),
        *(box.moved(lean / 2, 0, bob) for box in trunk),
        *feet,
        *pick(tool, bob),
    ]


def miner_poses() -> list[list[Box]]:
    """In the order of `view::miner::Pose`."""
    return [
        miner(),
        miner(bob=-1, tool=5),
        miner(stride=3, lean=1, hand=(3, 7), tool=-5),
        miner(bob=1, lean=1, tool=5),
        miner(stride=-3, lean=1, hand=(-3, 7), tool=15),
        miner(bob=1, lean=1, tool=5),
        miner(stride=-1, bob=-1, lean=-1, tool=125),
        miner(stride=2, bob=-2, lean=3, tool=-15),
        miner(stride=-1, lean=-1, hand=(-2, 15), tool=0),
        miner(stride=2, bob=-1, lean=2, hand=(6, 11), tool=20),
        miner(stride=4, bob=-2, lean=4, hand=(-4, 7), tool=165),
        miner(stride=-2, bob=1, lean=-3, hand=(2, 12), tool=100, eyes=RED),
    ]


def dressed(model: list[Box], colour: Ramp) -> list[Box]:
    """The miner in a player's colour."""
    swaps = {AZURE: colour, (AZURE[0],) * 4: (colour[0],) * 4}
    return [replace(box, shades=swaps.get(box.shades, box.shades)) for box in model]


def player(colour: Ramp) -> list[Picture]:
    """Every pose, with a rim of light that no enemy has."""
    poses = [dressed(pose, colour) for pose in miner_poses()]
    return [outlined(frame, colour[2]) for frame in facings(poses, (32, 32), 10)]


def reactor(beat: int, light: Ramp | None) -> Picture:
    """A green gem, high over whatever crowds its plinth; with no light, the wreck."""
    model = [Box(0, 0, -4, 12, 12, 10, IRON), Box(0, 0, 2, 8, 8, 2, IRON)]
    for x, y in ((-5, -5), (5, -5), (-5, 5), (5, 5)):
        model.append(Box(x, y, 3, 2.5, 2.5, 6, IRON))
        if light:
            model.append(cube(x, y, 7, 2.5, light))
    if light is None:
        return render([*model, cube(1, -1, 4, 4, GREY)], (32, 64), 16)
    model += [Box(0, 0, -3, 12.4, 12.4, 2, light), Box(0, 0, 9, 1.5, 1.5, 14, MINT)]
    picture = render(model, (32, 64), 16)
    picture.alpha_composite(gem(beat), (0, (0, 1, 2, 2, 1, 0)[beat]))
    return picture


def gem(beat: int) -> Picture:
    """An eight-sided crystal, which turns by one face in six beats."""
    picture = blank(32, 40)
    pen = ImageDraw.Draw(picture)
    turns = [math.tau * (corner + beat / 6) / 4 for corner in range(5)]
    waist = [
        (round(15.5 + 12 * math.cos(t)), round(18 + 4 * math.sin(t))) for t in turns
    ]
    shades = (*MINT, GLOW[0])
    for right, left in sorted(
        pairwise(waist), key=lambda ends: ends[0][1] + ends[1][1]
    ):
        shade = 3 - (right[0] + left[0] > 24) - (right[0] + left[0] > 40)
        pen.polygon([(16, 36), left, right], shades[shade - 1])
        pen.polygon([(16, 2), left, right], shades[shade])
        if right[0] > left[0]:
            pen.line([left, right], shades[shade + 1])
            pen.line([left, (16, 2)], shades[shade + 1])
    return outlined(outlined(picture), MINT[0])


def bomb(eye: float) -> list[Box]:
    """A sapper's core: round, banded, and with its fuse lit."""
    ball = [Box(0, 0, -1, *sides, RED) for sides in ((9, 6, 6), (6, 9, 6), (6, 6, 9))]
    return [
        *ball,
        Box(0, 0, -1, 9.3, 6.3, 2.4, DARK),
        Box(0, 0, -1, 6.3, 9.3, 2.4, DARK),
        Box(4.7, 0, -1, 0.3, 3, eye / 2, GLOW),
        Box(0, 0, 6, 1.2, 1.2, 5, GREY),
        cube(0, 0, 9, 1.5 + eye / 2, YELLOW),
    ]


def medic(eye: float) -> list[Picture]:
    """A mender's core, under a white cross."""
    frames = facings([core(eye)], (24, 32))
    cross = blank(24, 32)
    ImageDraw.Draw(cross).rectangle((11, 1, 13, 9), GLOW[0])
    ImageDraw.Draw(cross).rectangle((8, 4, 16, 6), GLOW[0])
    for frame in frames:
        frame.alpha_composite(outlined(cross))
    return frames


def core(eye: float) -> list[Box]:
    """With its eye open by so much."""
    return [
        cube(0, 0, 0, 7, RED),
        Box(3.5, 0, 0, 0.3, 5, eye + 1.4, DARK),
        Box(3.7, 0, 0, 0.3, 2.6, eye, GLOW),
        Box(0, 0, 3.5, 3, 3, 0.3, (RED[3],) * 4),
        Box(-3.5, 0, 0, 0.3, 4.5, 1.2, DARK),
    ]


def mite(eye: float) -> list[Box]:
    """Small and orange-red, with two feelers."""
    feelers = [Box(1, y, 4.5, 1.2, 1.2, 4, SCARLET) for y in (-2.2, 2.2)]
    return [*dyed([box.scaled(0.85) for box in core(eye)], SCARLET), *feelers]


def beetle(eye: float) -> list[Box]:
    """A wide, low shell of dark red, with a horn."""
    return [
        Box(-1, 0, -1, 10, 10, 4, WINE),
        Box(-1, 0, 2, 7, 7, 2, WINE),
        Box(-1, 0, 3.1, 7, 1, 0.3, DARK),
        Box(4.2, 0, -1, 0.3, 7, eye / 2, GLOW),
        Box(5.5, 0, 0, 3, 2, 2, WINE),
        Box(6.5, 0, 3, 1.6, 1.6, 6, GLOW),
    ]


def strider(eye: float) -> list[Box]:
    """A narrow lantern under a dark spire."""
    return [
        Box(0, 0, -0.5, 5, 5, 9, RED),
        Box(2.7, 0, 0, 0.3, 1.8, eye + 1.5, GLOW),
        Box(0, 0, 4.5, 7, 7, 1.5, WINE),
        Box(0, 0, 6.5, 3.5, 3.5, 2.5, WINE),
        Box(0, 0, 9, 1.2, 1.2, 3, RED),
    ]


def dyed(model: list[Box], colour: Ramp) -> list[Box]:
    """A core in another red."""
    return [replace(box, shades=colour) if box.shades == RED else box for box in model]


def weapon(is_hot: bool) -> list[Box]:
    """A turret. Its muzzle shines just before it fires."""
    return [
        Box(-1.5, 0, 0, 5, 4.5, 4.5, CYAN),
        Box(3 - is_hot, 0, 0.3, 5, 2.2, 2.2, CYAN),
        cube(4.6, 0, 0.3, 3, GLOW) if is_hot else Box(5.5, 0, 0.3, 0.4, 1.6, 1.6, DARK),
    ]


def armour(is_cracked: bool) -> list[Box]:
    """A riveted block, whole or with a corner gone."""
    rivets = [cube(3, 0, -1, 1.2, GLOW), cube(0, 3, -1, 1.2, GLOW)]
    if not is_cracked:
        return [
            Box(0, 0, -0.5, 6, 6, 6, GREY),
            Box(0, 0, 3, 3.5, 3.5, 1, GREY),
            *rivets,
        ]
    return [
        Box(0, 0, -2, 6, 6, 3, GREY),
        Box(-1.5, 0, 1, 3, 6, 3, GREY),
        Box(1.5, -1.5, 0.3, 3, 3, 1.6, GREY),
    ]


def leg(high: float) -> list[Box]:
    """Jointed, with its knee outwards along x. A dull shin keeps crowds readable."""
    knee = high / 2 - 2
    return [
        Box(-1.5, 0, knee, 4, 1.6, 1.6, IRON),
        cube(1, 0, knee, 3.2, YELLOW),
        Box(1.4, 0, -1, 1.4, 1.4, high - 3, (YELLOW[0],) * 4),
    ]


def giant(models: list[list[Box]], by: float) -> list[list[Box]]:
    """The colossus's size."""
    return [[box.scaled(by) for box in model] for model in models]


def sheets() -> Sheets:
    """Everything here, by asset name."""
    eyes = (2.4, 4, 0.6)
    cores = [core(eye) for eye in eyes]
    weapons = [weapon(False), weapon(True)]
    armours = [armour(False), armour(True)]
    lights = (MINT, YELLOW, RED)
    parts = {
        "mite_core": facings([mite(eye) for eye in eyes], (16, 18)),
        "beetle_core": facings([beetle(eye) for eye in eyes], (24, 20)),
        "strider_core": facings([strider(eye) for eye in eyes], (16, 26)),
        "sapper_core": facings([bomb(eye) for eye in eyes], (24, 24)),
        "mender_core": [frame for eye in eyes for frame in medic(eye)],
        "core": facings(cores, (16, 16)),
        "weapon": facings(weapons, (16, 14)),
        "armour": [render(model, (16, 14)) for model in armours],
        "leg": facings([leg(9)], (16, 14)),
        "long_leg": facings([leg(16)], (16, 20)),
        "giant_core": facings(giant(cores, 2.1), (32, 32)),
        "giant_weapon": facings(giant(weapons, 1.8), (32, 24)),
        "giant_armour": [render(model, (24, 24)) for model in giant(armours, 1.8)],
        "giant_leg": facings(giant([leg(15)], 1.7), (16, 32)),
    }
    return {
        "miner": player(AZURE),
        "partner": player(PINK),
        "reactor": [reactor(beat, light) for light in lights for beat in range(6)],
        "reactor_wreck": [reactor(0, None)],
        # The second half of a part's sheet is in shade.
        **{name: [*lit, *map(shaded, lit)] for name, lit in parts.items()},
    }
