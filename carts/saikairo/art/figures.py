"""The miner, the reactor, and the parts that enemies are made of."""

import math

from kyotai_art.boxes import Box, cube

from .colours import CYAN, DARK, GLOW, GREY, IRON, MINT, RED, SUIT, YELLOW, Ramp
from .style import Picture, Sheets, facings, render


def pick(degrees: float, lift: float) -> list[Box]:
    """The pick in the right hand, raised so far from level."""
    x, z = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    shaft = [cube(1 + x * n, 4.5, lift + 7 + z * n, 1.4, GREY) for n in range(9)]
    head = []
    for n in range(-4, 5):
        out = 9 - n * n / 9
        side = 2.4 - abs(n) / 4
        head.append(
            cube(1 + x * out - z * n, 4.5, lift + 7 + z * out + x * n, side, MINT)
        )
    return [*shaft, *head, cube(1, 4.2, lift + 7, 2.5, SUIT)]


def miner(
    stride: float = 0,
    bob: float = 0,
    lean: float = 0,
    tool: float = 0,
    hand: tuple[float, float] = (0, 7),
    eyes: Ramp = MINT,
) -> list[Box]:
    """One pose. `hand` is how far forwards and up the free hand is."""
    head = [
        Box(0, 0, 14, 8, 8, 8, SUIT),
        Box(4, 0, 13.5, 0.4, 6.5, 4.5, DARK),
        Box(4.2, -1.6, 13.5, 0.4, 1.6, 2.6, (eyes[2],) * 4),
        Box(4.2, 1.6, 13.5, 0.4, 1.6, 2.6, (eyes[2],) * 4),
        Box(0.5, 0, 18.4, 6, 2, 1.2, MINT),
    ]
    trunk = [
        Box(0, 0, 6.5, 4.5, 6, 6, SUIT),
        Box(0, 0, 9.4, 5.5, 7, 1.6, MINT),
        Box(-3.5, 0, 7, 3, 5, 5, MINT),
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


def reactor(beat: int, light: Ramp | None) -> Picture:
    """A crystal that floats between four posts; with no light, the wreck."""
    model = [Box(0, 0, -4, 12, 12, 10, IRON), Box(0, 0, 2, 8, 8, 2, SUIT)]
    for number, (x, y) in enumerate(((-5, -5), (5, -5), (-5, 5), (5, 5))):
        high = 5 if number == 3 or light is None else 12
        model.append(Box(x, y, high / 2, 2.5, 2.5, high, SUIT if light else GREY))
        if light:
            model.append(cube(x, y, high + 1, 2, light))
    if light is None:
        return render([*model, cube(1, -1, 4, 4, GREY)], (32, 56), 12)
    model.append(Box(0, 0, -3, 12.4, 12.4, 2, light))
    middle = 20 + (0, 1, 2, 2, 1, 0)[beat]
    for step in range(-3, 4):
        side = 9 - 2.3 * abs(step)
        shades = (light[2], light[3], GLOW[0], GLOW[0]) if step == beat - 3 else light
        model.append(Box(0, 0, middle + step * 3.5, side, side, 3.5, shades))
    for mote in range(3):
        turn = math.tau * (mote + beat / 6) / 3
        model.append(cube(8.5 * math.cos(turn), 8.5 * math.sin(turn), 22, 2, GLOW))
    return render(model, (32, 56), 12)


def core(eye: float) -> list[Box]:
    """With its eye open by so much."""
    return [
        cube(0, 0, 0, 7, RED),
        Box(3.5, 0, 0, 0.3, 5, eye + 1.4, DARK),
        Box(3.7, 0, 0, 0.3, 2.6, eye, GLOW),
        Box(0, 0, 3.5, 3, 3, 0.3, (RED[3],) * 4),
        Box(-3.5, 0, 0, 0.3, 4.5, 1.2, DARK),
    ]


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
    """Jointed, with its knee pointing outwards along x."""
    knee = high / 2 - 2
    return [
        Box(-1.5, 0, knee, 4, 1.6, 1.6, IRON),
        cube(1, 0, knee, 3.2, YELLOW),
        Box(1.4, 0, -1, 2, 2, high - 3, YELLOW),
    ]


def giant(models: list[list[Box]], by: float) -> list[list[Box]]:
    """The colossus's size."""
    return [[box.scaled(by) for box in model] for model in models]


def sheets() -> Sheets:
    """Everything here, by asset name."""
    cores = [core(2.4), core(4), core(0.6)]
    weapons = [weapon(False), weapon(True)]
    armours = [armour(False), armour(True)]
    lights = (MINT, YELLOW, RED)
    return {
        "miner": facings(miner_poses(), (32, 32), 10),
        "reactor": [reactor(beat, light) for light in lights for beat in range(6)],
        "reactor_wreck": [reactor(0, None)],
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
