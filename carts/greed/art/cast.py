"""The players, from the waist up: four lucky cats for people, and the four rivals."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from .palette import (
    BAIZE,
    BLUE,
    GINGER,
    GOLD,
    INK,
    IVORY,
    PINK,
    RED,
    SEATS,
    SILVER,
    SLATE,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    Tones,
)
from .style import Pictures, Sketch

SNOW: Tones = (WHITE, WHITE, SILVER[0])


class Mood(Enum):
    """The frames of a sheet, in order."""

    IDLE = auto()
    BLINK = auto()
    THINK = auto()
    PLAY = auto()
    GLAD = auto()
    HURT = auto()


def torso(coat: Tones) -> Sketch:
    art = Sketch(56, 52)
    art.solid(art.stencil().oval(12, 36, 43, 70), coat)
    return art


def paws(art: Sketch, mood: Mood, fur: Tones, sleeve: Tones) -> None:
    resting = ((15, 48), (40, 48))
    places = {
        Mood.THINK: ((15, 48), (35, 41)),
        Mood.PLAY: ((15, 48), (49, 30)),
        Mood.GLAD: ((6, 30), (49, 30)),
        Mood.HURT: ((12, 35), (43, 35)),
    }.get(mood, resting)
    for (x, y), shoulder in zip(places, (14, 41), strict=True):
        if y < 48:
            art.solid(art.stencil().wire((shoulder, 49), (x, y), width=6), sleeve, 1)
        art.solid(art.stencil().oval(x - 4, y - 3, x + 4, y + 3), fur, 1)
        toes = y + 2 if y == 48 else y - 3
        art.fill(art.stencil().dots(x - 1, toes, "#.# #.#"), INK)


def eyes(art: Sketch, mood: Mood, y: int, iris: str, lid: str | None = None) -> None:
    """With a `lid`, open eyes are narrowed slyly."""
    s = art.stencil
    shut = {
        Mood.BLINK: "...... ...... ...... #....# .####.",
        Mood.GLAD: "...... ..##.. .####. ##..## #....#",
        Mood.HURT: "##.... .###.. ...### .###.. ##....",
    }
    if mood in shut:
        art.fill(s().dots(17, y + 1, shut[mood]).twin(), INK)
        if mood is Mood.HURT:
            art.solid(s().dots(45, y - 10, ".#. .#. ### ### ###"), BLUE, 1)
        return
    art.solid(s().tablet(17, y, 22, y + 6).twin(), SNOW, 1)
    across, down = {Mood.THINK: (1, -1), Mood.PLAY: (0, 1)}.get(mood, (0, 0))
    for left in (19, 33):
        x, top = min(left + across, 19 if left == 19 else 35), y + 1 + down
        art.fill(s().slab(x, top, x + 3, top + 4), iris)
        art.fill(s().slab(x + 1, top, x + 2, top + 3), INK)
        art.fill(s().dots(x, top + 1, "##" if lid is None else "."), WHITE)
    if lid is not None:
        art.fill(s().facet((16, y - 1), (23, y - 1), (23, y + 2), (16, y)).twin(), lid)
        art.fill(s().wire((15, y), (23, y + 2)).twin(), INK)


def mouth(art: Sketch, mood: Mood, y: int) -> None:
    s = art.stencil
    if mood in (Mood.GLAD, Mood.PLAY):
        art.solid(
            s().dots(25, y + 1, "###### ###### .####."), (RED[2], RED[2], RED[0]), 1
        )
    elif mood is Mood.HURT:
        art.fill(s().dots(24, y + 1, "..####.. .#....#. #......#"), INK)
    elif mood is Mood.THINK:
        art.fill(s().dots(26, y + 1, "#####"), INK)
    else:
        art.fill(s().dots(23, y, "#...##...# .###..###."), INK)


def cat(seat: int, mood: Mood) -> Sketch:
    fur = (IVORY, SILVER, (GOLD[0], GOLD[1], GINGER[1]), SNOW)[seat]
    patch = (GINGER[1], SILVER[2], GINGER[2], SLATE[0])[seat]
    art = torso(SEATS[seat])
    s = art.stencil
    art.bevel(s().oval(22, 38, 33, 60), IVORY, 1)
    droop = 3 if mood is Mood.HURT else 0
    ears = s().facet((12, 22), (12 - droop, 6 + droop), (14, 6 + droop), (25, 15))
    head = ears.oval(11, 12, 44, 40).oval(9, 22, 46, 40).twin()
    art.solid(head, fur, 3)
    if seat == 0:
        art.fill(s().oval(31, 2, 50, 22).within(head), patch)
    elif seat == 3:
        art.fill(s().oval(6, 0, 25, 20).twin().within(head), patch)
    else:
        art.fill(s().dots(23, 13, "##..##..## ##..##..## ##..##..## ....##...."), patch)
    art.fill(s().facet((14, 16), (14, 10 + droop), (19, 14)).twin(), PINK[1])
    art.fill(s().slab(13, 31, 16, 32).twin(), PINK[1])
    art.fill(s().wire((5, 28), (11, 29)).wire((5, 34), (11, 33)).twin(), INK)
    eyes(art, mood, 22, (BAIZE[0], GOLD[2], BLUE[1], VIOLET[1])[seat])
    art.fill(s().dots(26, 30, "#### .##."), PINK[2])
    mouth(art, mood, 32)
    art.solid(s().oval(25, 41, 30, 46), GOLD, 1)
    art.fill(s().dots(27, 44, "## ##"), WOOD[2])
    paws(art, mood, fur, SEATS[seat])
    return art


def rabbit(mood: Mood) -> Sketch:
    art = torso(TEAL)
    s = art.stencil
    if mood is Mood.HURT:
        art.solid(s().oval(2, 15, 22, 23).twin(), SNOW)
        art.fill(s().oval(5, 18, 17, 20).twin(), PINK[1])
    else:
        art.solid(s().oval(16, 1, 24, 26).oval(31, 5, 39, 26), SNOW)
        art.fill(s().oval(19, 4, 21, 20).oval(34, 10, 36, 20), PINK[1])
        art.solid(s().oval(33, 4, 47, 10), SNOW)
    art.solid(s().oval(13, 17, 42, 41).oval(11, 26, 44, 41), SNOW, 3)
    art.fill(s().slab(13, 33, 17, 34).twin(), PINK[1])
    eyes(art, mood, 25, RED[1])
    art.fill(s().wire((18, 22), (22, 20)).twin(), SILVER[2])
    art.fill(s().dots(26, 32, "#### .##."), PINK[2])
    mouth(art, mood, 34)
    art.solid(s().facet((21, 42), (27, 44), (21, 48)).twin(), PINK, 1)
    art.solid(s().slab(27, 43, 28, 45), PINK, 1)
    paws(art, mood, SNOW, TEAL)
    return art


def pig(mood: Mood) -> Sketch:
    art = torso(VIOLET)
    s = art.stencil
    art.solid(s().oval(6, 36, 49, 72), VIOLET)
    art.solid(s().facet((20, 40), (27, 40), (27, 52), (24, 52)).twin(), IVORY, 1)
    art.solid(s().facet((6, 12), (19, 14), (12, 24), (8, 20)).twin(), PINK)
    art.fill(s().facet((9, 15), (14, 16), (11, 20)).twin(), PINK[2])
    art.solid(s().oval(11, 12, 44, 42).oval(8, 22, 47, 43), PINK, 3)
    lift = 1 if mood in (Mood.GLAD, Mood.HURT) else 0
    art.solid(s().slab(20, 2 - lift, 35, 12), SLATE)
    art.fill(s().slab(20, 9 - lift, 35, 11 - lift), RED[1])
    art.solid(s().slab(15, 13 - lift, 40, 14 - lift), SLATE, 1)
    eyes(art, mood, 20, WOOD[1])
    art.fill(s().oval(30, 17, 41, 29).oval(31, 18, 40, 28, cut=True), GOLD[2])
    art.fill(s().wire((41, 25), (44, 33), (43, 41)), GOLD[1])
    art.fill(s().slab(11, 31, 15, 33).twin(), RED[0])
    art.solid(s().oval(22, 28, 33, 34), (PINK[0], RED[0], PINK[2]), 1)
    art.fill(s().slab(25, 30, 26, 32).twin(), RED[2])
    mouth(art, mood, 37)
    art.solid(s().facet((22, 44), (27, 46), (22, 48)).twin(), GOLD, 1)
    paws(art, mood, PINK, VIOLET)
    return art


def crow(mood: Mood) -> Sketch:
    plumage: Tones = (SILVER[1], SLATE[0], SLATE[1])
    art = torso(SLATE)
    s = art.stencil
    art.bevel(s().oval(20, 40, 35, 64), SILVER, 1)
    head = s().oval(12, 11, 43, 41).facet((8, 35), (14, 26), (18, 39)).twin()
    head.facet((21, 13), (17, 4), (27, 10), (28, 1), (33, 10), (41, 5), (36, 15))
    art.solid(head, plumage, 3)
    art.solid(
        s().facet((14, 39), (27, 42), (27, 49), (20, 45)).dots(15, 39, "#").twin(),
        RED,
        1,
    )
    eyes(art, mood, 21, GOLD[1], plumage[1])
    art.fill(s().wire((37, 15), (39, 18)).wire((36, 17), (39, 15)), SILVER[0])
    gape = 3 if mood in (Mood.GLAD, Mood.PLAY, Mood.HURT) else 0
    jaw = s().facet((22, 32), (27, 32), (27, 39 + gape), (24, 35 + gape)).twin()
    art.solid(jaw, (RED[2], RED[2], GOLD[2]), 2)
    art.solid(s().facet((27, 27), (24, 28), (21, 32), (27, 38)).twin(), GOLD, 1)
    art.fill(s().facet((28, 28), (33, 32), (28, 37)), GINGER[1])
    paws(art, mood, plumage, SLATE)
    return art


def fox(mood: Mood) -> Sketch:
    art = Sketch(56, 52)
    s = art.stencil
    tail = (
        s().oval(41, 26, 54, 56).facet((45, 28), (52, 20), (54, 36)).dots(55, 36, "#")
    )
    art.solid(tail, GINGER)
    art.bevel(s().facet((40, 30), (47, 35), (55, 32), (55, 15)).within(tail), IVORY, 1)
    art.paste(torso(BAIZE), 0, 0)
    art.bevel(s().facet((20, 38), (27, 38), (27, 51)).twin(), IVORY, 1)
    droop = 4 if mood is Mood.HURT else 0
    ears = s().facet((12, 22), (11 - droop, 2 + droop), (25, 14)).twin()
    art.solid(ears, GINGER)
    art.fill(s().slab(0, 0, 55, 7 + droop).within(ears), WOOD[2])
    art.fill(
        s().facet((14, 17), (14 - droop // 2, 9 + droop), (20, 14)).twin(), IVORY[1]
    )
    cheeks = ((13, 21), (6, 30), (11, 31), (9, 34), (22, 39), (27, 42), (27, 21))
    head = s().oval(12, 12, 43, 36).facet(*cheeks).twin()
    art.solid(head, GINGER, 3)
    muzzle = s().facet((4, 30), (18, 29), (24, 32), (27, 35), (27, 44), (4, 44)).twin()
    art.bevel(muzzle.within(head), IVORY, 1)
    art.fill(s().dots(26, 15, ".##. #### #### .##."), RED[1])
    eyes(art, mood, 21, TEAL[1], VIOLET[1])
    art.fill(s().dots(26, 32, "#### #### .##."), INK)
    mouth(art, mood, 35)
    for x, y in ((20, 42), (23, 44), (26, 45), (30, 44), (33, 42)):
        art.solid(s().dots(x, y, "## ##"), GOLD, 1)
    paws(art, mood, WOOD, BAIZE)
    return art


def pictures() -> Pictures:
    painters: dict[str, Callable[[Mood], Sketch]] = {
        "rabbit": rabbit,
        "pig": pig,
        "crow": crow,
        "fox": fox,
    }
    painters |= {f"cat_{seat + 1}": partial(cat, seat) for seat in range(4)}
    return {name: [paint(mood) for mood in Mood] for name, paint in painters.items()}
