"""The cards, in three sizes: on the table, in the hand and in the rows under each player.

Frames 0 to 12 are A to K. Frame 13 is the 10 once it stands for a K.
"""

from . import figures, trinkets
from .palette import (
    BAIZE,
    BLUE,
    GOLD,
    INK,
    IVORY,
    RED,
    SEATS,
    SILVER,
    TEAL,
    VIOLET,
    WHITE,
    WINE,
    Tones,
)
from .style import Pictures, Sketch

FIGURES = ("A", *map(str, range(2, 11)), "J", "Q", "K", "10")
CROWNED_TEN = 13
# Colour tells the cards' parts in the rules apart: the ace, its helpers, the faces.
INKS = (VIOLET[1], *[TEAL[1]] * 3, *[BLUE[2]] * 6, *[RED[1]] * 4)
# How many coins are in each pile on the cards from 2 to 10.
PILES = ("11", "111", "121", "221", "231", "241", "341", "342", "352")


def blank(width: int, height: int, tones: Tones) -> Sketch:
    card = Sketch(width, height)
    card.solid(card.stencil().tablet(1, 1, width - 2, height - 2), tones, 1)
    return card


def emblem(frame: int) -> Sketch:
    """The picture under the figure, 28 by 24."""
    art = Sketch(28, 24)
    s = art.stencil
    if frame == 0:
        art.solid(
            s().facet((11, 9), (14, 9), (14, 22), (13, 22), (11, 18)).twin(), SILVER
        )
        art.fill(s().wire((13, 10), (13, 20)), WHITE)
        art.solid(s().slab(12, 2, 15, 7), VIOLET, 1)
        art.solid(s().slab(7, 7, 13, 8).slab(6, 6, 7, 9).twin(), GOLD, 1)
        art.solid(s().slab(12, 1, 15, 2), GOLD, 1)
    elif frame == 10:
        cup = s().oval(6, -6, 21, 13).slab(0, 0, 27, 2, cut=True)
        art.solid(cup.slab(12, 12, 15, 19).tablet(8, 19, 19, 22), GOLD)
        art.fill(s().slab(7, 3, 20, 4), RED[2])
        art.bevel(s().oval(12, 7, 15, 10), BLUE, 1)
    elif frame == 11:
        art.solid(s().facet((8, 3), (13, 3), (13, 21), (3, 9)).twin(), RED, 1)
        art.fill(s().facet((18, 10), (23, 10), (14, 20)).dots(13, 20, "#"), RED[2])
        art.fill(s().wire((4, 9), (23, 9)).wire((12, 4), (9, 9), (13, 19)), RED[0])
        art.fill(s().dots(7, 4, ".## ##. #.."), WHITE)
    elif frame >= 12:
        art.solid(s().oval(6, 7, 21, 19), RED)
        points = ((2, 7), (8, 13), (13, 3), (13, 20), (5, 20))
        art.solid(s().facet(*points).oval(1, 5, 4, 8).oval(12, 1, 15, 4).twin(), GOLD)
        art.solid(s().slab(4, 19, 23, 22), IVORY, 1)
        art.fill(s().dots(7, 20, "#...# #...#").twin(), INK)
        art.bevel(s().oval(12, 12, 15, 16), BLUE, 1)
    else:
        piles = PILES[frame - 1]
        for pile, coins in enumerate(piles):
            x = 14 - len(piles) * 9 // 2 + pile * 9
            for coin in range(int(coins)):
                y = 15 + int(max(piles)) // 2 - coin * 3
                art.solid(s().oval(x, y, x + 7, y + 5), GOLD, 2)
                art.fill(s().slab(x + 2, y + 1, x + 5, y + 1), GOLD[0])
    return art


def paper(frame: int) -> Tones:
    return (WHITE, GOLD[0], GOLD[1]) if frame >= 12 else IVORY


def write(card: Sketch, rows: str, top: int, colour: str) -> None:
    left = (card.width - figures.width(rows)) // 2
    card.fill(card.stencil().dots(left, top, rows), colour)


def face(frame: int) -> Sketch:
    card = blank(36, 48, paper(frame))
    corners = card.stencil().dots(3, 3, "#### #... #... #...")
    card.fill(corners.twin(), paper(frame)[2])
    write(card, figures.large(FIGURES[frame]), 5, INKS[frame])
    card.paste(emblem(frame), 4, 21)
    return card


def held(frame: int) -> Sketch:
    card = blank(22, 32, paper(frame))
    write(card, figures.large(FIGURES[frame]), 4, INKS[frame])
    s = card.stencil
    if frame >= 12:
        card.paste(trinkets.crown(), 4, 19)
    elif frame == 11:
        card.solid(s().dots(8, 22, ".####. ###### ###### .####. ..##.."), RED, 1)
    elif frame == 10:
        card.solid(
            s().dots(8, 21, "###### ###### .####. ..##.. ..##.. .####."), GOLD, 1
        )
    elif frame == 0:
        card.solid(s().slab(10, 21, 11, 27).slab(8, 23, 13, 23), SILVER, 1)
    else:
        card.solid(s().slab(9, 21, 12, 26).slab(8, 22, 13, 25), GOLD, 1)
    return card


def small(frame: int) -> Sketch:
    card = Sketch(9, 12)
    card.fill(card.stencil().slab(0, 1, 8, 11), INK)
    card.fill(card.stencil().slab(0, 0, 8, 10), paper(frame)[1])
    write(card, figures.SMALL[FIGURES[frame]], 2, INKS[frame])
    return card


def gone(frame: int) -> Sketch:
    """A card of an earlier turn: dim, but still to be read."""
    card = Sketch(9, 12)
    card.fill(card.stencil().slab(0, 0, 8, 10), BAIZE[2])
    write(card, figures.SMALL[FIGURES[frame]], 2, TEAL[1])
    return card


def back(tones: Tones) -> Sketch:
    card = blank(36, 48, IVORY)
    s = card.stencil
    field = s().tablet(3, 3, 32, 44)
    card.fill(field, tones[1])
    lattice = s()
    for x in range(-46, 36, 6):
        lattice.wire((x, 0), (x + 47, 47))
    card.fill(lattice.twin().within(field), tones[2])
    card.solid(s().facet((17, 11), (7, 23), (7, 24), (17, 36)).twin(), WINE, 1)
    card.solid(s().oval(12, 18, 23, 29), GOLD)
    card.fill(s().dots(15, 21, ".####. ##.... ##.### ##..## .####."), GOLD[2])
    return card


def place(order: int) -> Sketch:
    """An empty place on the baize, with pips for its turn in the order."""
    mat = Sketch(36, 48)
    s = mat.stencil
    mat.fill(s().tablet(0, 0, 35, 47), BAIZE[2])
    mat.fill(s().tablet(2, 2, 33, 45).without(s().tablet(3, 3, 32, 44)), BAIZE[0])
    for pip in range(4):
        diamond = s().dots(7 + pip * 6, 22, ".##. #### #### .##.")
        mat.fill(diamond, TEAL[0] if pip <= order else BAIZE[1])
    return mat


def pictures() -> Pictures:
    frames = range(len(FIGURES))
    return {
        "card_face": [face(frame) for frame in frames],
        "card_held": [held(frame) for frame in frames],
        "card_small": [small(frame) for frame in frames],
        "card_gone": [gone(frame) for frame in frames],
        "card_back": [back(tones) for tones in SEATS],
        "card_place": [place(order) for order in range(4)],
    }
