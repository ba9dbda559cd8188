"""The title, and the label on the cartridge."""

from kyotai_art.stencil import Stencil

from . import cards, cast, trinkets
from .palette import BAIZE, GINGER, GOLD, INK, RED, WHITE, WINE, WOOD
from .style import Pictures, Sketch


def letter(name: str) -> Stencil:
    """Fat stems and thin curves, 42 by 46."""
    s = Stencil((42, 46))
    if name == "G":
        s.oval(0, 0, 41, 45).oval(13, 5, 36, 40, cut=True).slab(
            26, 15, 41, 23, cut=True
        )
        return s.slab(21, 23, 41, 27).slab(28, 23, 39, 43).slab(34, 2, 38, 15)
    if name == "R":
        s.oval(6, 0, 37, 26).slab(8, 0, 22, 26).oval(6, 5, 26, 21, cut=True)
        s.facet((16, 25), (28, 24), (40, 45), (27, 45))
    elif name == "E":
        s.slab(4, 0, 35, 4).slab(4, 41, 36, 45).slab(4, 20, 27, 24)
        s.facet((28, 4), (35, 4), (35, 13)).facet((28, 41), (36, 41), (36, 31))
        s.facet((23, 22), (28, 15), (28, 29))
    else:
        s.oval(0, 0, 41, 45).slab(8, 0, 20, 45).oval(4, 5, 29, 40, cut=True)
    s.slab(0, 0, 3, 45, cut=True)
    return s.slab(4, 0, 15, 45).slab(0, 0, 16, 3).slab(0, 42, 19, 45)


def logo() -> Sketch:
    art = Sketch(228, 74)
    word = art.stencil()
    for name, x in zip("GREED", (6, 51, 95, 137, 179), strict=True):
        word.add(letter(name), x, 18)
    backing = word.swollen().swollen().swollen()
    art.solid(backing.moved(0, 4), WINE)
    art.solid(backing, (RED[1], RED[2], RED[2]), 1)
    art.fill(word.moved(0, 2), WOOD[2])
    shine = (WHITE, GOLD[0], GOLD[1], GOLD[1], GOLD[2], GOLD[1], GINGER[0], GOLD[0])
    art.wash(word, shine, lambda _, y: (y - 18) / 45)
    art.fill(word.without(word.moved(1, 1)), WHITE)
    art.fill(word.without(word.moved(-1, -1)), GOLD[2])
    art.paste(cards.emblem(12), 13, 0)
    return art


def label() -> Sketch:
    art = Sketch(64, 48)
    s = art.stencil
    art.wash(
        s().slab(0, 0, 63, 47), (RED[1], *WINE), lambda x, y: abs(x - 32) / 50 + y / 90
    )
    art.paste(cast.pig(cast.Mood.GLAD), 4, -7)
    art.solid(s().slab(0, 36, 63, 47), BAIZE, 1)
    for x, y in ((1, 3), (53, 5)):
        art.paste(trinkets.coin(4), x, y)
    letters = (
        ".#####. ###..## ###.... ###.### ###..## ###..## .######",
        "######. ###..## ###..## ######. ###.##. ###..## ###..##",
        *["####### ###.... ###.... ######. ###.... ###.... #######"] * 2,
        "#####.. ###.##. ###..## ###..## ###..## ###.##. #####..",
    )
    word = s()
    for number, rows in enumerate(letters):
        word.dots(10 + number * 9, 38, rows)
    art.fill(word.swollen(), INK)
    art.wash(word, (WHITE, GOLD[0], GOLD[1]), lambda _, y: (y - 38) / 5)
    return art


def pictures() -> Pictures:
    return {"logo": [logo()], "label": [label()]}
