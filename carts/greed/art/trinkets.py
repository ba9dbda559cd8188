"""Coins, sparks, scores, frames and other small things."""

from . import figures
from .palette import GOLD, INK, IVORY, RED, SEATS, SILVER, WHITE, WINE, Tones
from .style import Pictures, Sketch


def coin(half_width: int) -> Sketch:
    art = Sketch(10, 10)
    art.solid(art.stencil().oval(5 - half_width, 1, 4 + half_width, 8), GOLD, 1)
    if half_width > 2:
        art.fill(art.stencil().slab(4, 3, 5, 6), GOLD[2])
        art.fill(art.stencil().slab(4, 3, 4, 5), WHITE)
    return art


def glint(reach: int) -> Sketch:
    art = Sketch(11, 11)
    rays = art.stencil().slab(5 - reach, 5, 5 + reach, 5)
    art.fill(rays.slab(5, 5 - reach, 5, 5 + reach), GOLD[0])
    if reach > 2:
        art.fill(art.stencil().slab(4, 4, 6, 6), WHITE)
    return art


def smoke(age: int) -> Sketch:
    art = Sketch(12, 12)
    cloud = art.stencil().oval(age // 2, age // 2, 11 - age // 2, 11 - age // 2)
    if age > 1:
        cloud.oval(0, 0, age * 2, age * 2, cut=True)
    art.bevel(cloud, SILVER)
    return art


def crown() -> Sketch:
    art = Sketch(14, 10)
    rows = (
        "#....##....# ##..####..## ############ ############ .##########. .##########."
    )
    art.solid(art.stencil().dots(1, 2, rows).slab(6, 1, 7, 1), GOLD, 1)
    art.fill(art.stencil().slab(6, 4, 7, 5), RED[1])
    return art


def digit(figure: str, tones: Tones) -> Sketch:
    art = Sketch(12, 17)
    shape = art.stencil().dots(1, 1, figures.large(figure))
    rim = art.stencil()
    for x in (-1, 0, 1):
        for y in (-1, 0, 1, 2):
            rim.add(shape, x, y)
    art.fill(rim, INK)
    art.wash(shape, (WHITE, tones[0], tones[0], tones[1]), lambda _, y: y / 14)
    return art


def plate(tones: Tones) -> Sketch:
    """A name on the left, and a total on the right."""
    art = Sketch(78, 18)
    art.solid(art.stencil().tablet(1, 1, 76, 16), GOLD, 1)
    art.fill(art.stencil().slab(3, 3, 47, 14), tones[2])
    art.fill(art.stencil().slab(3, 3, 47, 3), tones[1])
    art.fill(art.stencil().slab(49, 3, 74, 14), INK)
    return art


def badge() -> Sketch:
    """What a score is written on."""
    art = Sketch(42, 21)
    art.solid(art.stencil().tablet(1, 1, 40, 19), (WINE[0], WINE[2], INK), 1)
    return art


def arrow(quarter_turns: int) -> Sketch:
    art = Sketch(9, 9)
    rows = "...#... ..###.. .#####. ####### ..###.. ..###.. ..###.."
    art.solid(art.stencil().dots(1, 1, rows), (WHITE, WHITE, WHITE))
    return art.turned(-90 * quarter_turns, (4.5, 4.5))


def bubble(dots: int) -> Sketch:
    art = Sketch(19, 14)
    art.solid(art.stencil().tablet(1, 1, 17, 9).dots(3, 10, "### ##. #.."), IVORY, 1)
    for dot in range(dots):
        art.fill(art.stencil().dots(4 + dot * 4, 4, "## ##"), WINE[1])
    return art


def eye() -> Sketch:
    """Marks a card that was played face up."""
    art = Sketch(15, 11)
    art.solid(art.stencil().oval(2, 1, 12, 9).slab(1, 4, 13, 6), IVORY, 1)
    art.solid(art.stencil().oval(5, 3, 9, 7), RED, 1)
    art.fill(art.stencil().slab(7, 4, 7, 6), INK)
    return art


def panel() -> list[Sketch]:
    whole = Sketch(24, 24)
    s = whole.stencil
    whole.solid(s().tablet(1, 1, 22, 22), GOLD, 1)
    whole.solid(s().tablet(4, 4, 19, 19), (WINE[2],) * 3)
    whole.fill(s().dots(4, 4, "### ##. #..").dots(4, 17, "#.. ##. ###").twin(), GOLD[1])
    pieces = [Sketch(8, 8) for _ in range(9)]
    for number, piece in enumerate(pieces):
        piece.paste(whole, number % 3 * -8, number // 3 * -8)
    return pieces


def chip() -> Sketch:
    """One layer of the towers that the players stand on at the end."""
    art = Sketch(58, 7)
    art.solid(art.stencil().tablet(1, 1, 56, 5), GOLD, 1)
    for x in range(4, 55, 3):
        art.fill(art.stencil().slab(x, 2, x, 4), GOLD[0] if 9 < x < 22 else GOLD[2])
    return art


def pictures() -> Pictures:
    signs = "0123456789+-"
    return {
        "coin": [coin(half_width) for half_width in (4, 3, 1, 3)],
        "glint": [glint(reach) for reach in (2, 5, 4, 3, 1)],
        "smoke": [smoke(age) for age in range(5)],
        "crown": [crown()],
        "digits_gain": [digit(sign, GOLD) for sign in signs],
        "digits_loss": [digit(sign, RED) for sign in signs],
        "digits_nil": [digit(sign, SILVER) for sign in signs],
        "plate": [plate(tones) for tones in SEATS],
        "arrow": [arrow(turns) for turns in (1, 0, 3, 2)],
        "bubble": [bubble(dots) for dots in range(4)],
        "badge": [badge()],
        "eye": [eye()],
        "panel": panel(),
        "chip": [chip()],
    }
