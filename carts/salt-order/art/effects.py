"""Puffs, sparks, rings and other short-lived things."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    arc,
    box,
    chequer,
    diamond,
    fluff,
    oval,
    polar,
    poly,
    ring,
    trace,
)

from .palette import (
    AZURE,
    CANDY,
    CYAN,
    GLOW,
    ICE,
    INK,
    IVORY,
    LILAC,
    MIST,
    ORANGE,
    RED,
    SCARLET,
    SKY,
    SNOW,
    STEEL,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets


def shadow(size: int) -> Picture:
    """The mark on the floor under a jumper, smaller with height."""
    art = Picture(16, 8)
    art.fill(oval(8, 4, 8 - size * 1.5, 3.6 - size * 0.6), INK)
    return art


def dust(tick: int) -> Picture:
    """A puff from the feet."""
    art = Picture(16, 16)
    radius = (3, 4.6, 5.4, 5.6, 5)[tick]
    art.paint(fluff(8, 10 - tick, radius, radius, 2, tick * 20), SNOW, 1)
    if tick > 1:
        art.erase(oval(8, 14 - tick * 1.6, tick * 1.4 - 0.6))
    return art


def hit(tick: int) -> Picture:
    """The star of a stomp."""
    art = Picture(32, 32)
    reach = (8, 14, 15, 15)[tick]
    for scale, colour in ((1, ORANGE), (0.8, YELLOW), (0.5, WHITE)):
        tips = (
            polar(
                (16, 16), reach * scale * (0.4 if i % 2 else 1 - i % 4 * 0.12), i * 22.5
            )
            for i in range(16)
        )
        art.fill(poly(*tips), colour)
    if tick > 1:
        art.erase(oval(16, 16, tick * 4 - 2))
    return art


def pop(tick: int) -> Picture:
    """A program coming apart into pixels."""
    art = Picture(32, 32)
    if tick < 2:
        art.paint(diamond(16, 16, 7 + tick * 4, 7 + tick * 4), SKY._replace(base=WHITE))
    for i in range(10 if tick else 0):
        x, y = polar((16, 16), (5 + tick * 2) * (1 - i % 2 * 0.3), i * 36 + 10)
        size = max(1, 5 - tick + i % 2)
        art.fill(
            box(round(x) - size // 2, round(y) - size // 2, size, size),
            (WHITE, CYAN, AZURE)[(i + tick) % 3],
        )
    return art


def blast(tick: int) -> Picture:
    """An explosion."""
    art = Picture(32, 32)
    radius = (6, 11, 14, 15, 15, 15)[tick]
    ramp = (SNOW, GLOW, GLOW, SCARLET, STEEL, STEEL)[tick]
    art.paint(fluff(16, 16, radius, radius, radius / 3, tick * 15), ramp, 3)
    if tick in (1, 2, 3):
        art.paint(fluff(16, 15, 7, 7, 3), GLOW._replace(base=WHITE, shade=YELLOW))
    if tick > 2:
        art.erase(fluff(16, 18, tick * 4 - 6, tick * 4 - 6, 3))
    return art


def shockwave(tick: int) -> Picture:
    """The ring from a heavy landing."""
    art = Picture(64, 40)
    rx = (10, 18, 24, 29, 31)[tick]
    art.fill(ring(32, 20, rx, rx * 0.6, 5 - tick), LILAC)
    art.fill(ring(32, 20, rx, rx * 0.6, 2 if tick < 3 else 1), WHITE)
    if tick == 4:
        art.erase(chequer(art.mask()))
    return art


def discharge(tick: int) -> Picture:
    """The spark skill's lightning."""
    art = Picture(64, 64)
    for i in range(6):
        angle = i * 60 + tick * 23
        bends = ((10, 0), (17, 16), (19, -10), (26, 8), (30 - (i + tick) % 3 * 2, -4))
        bolt = trace(*(polar((32, 32), r, angle + a) for r, a in bends))
        art.fill({(x + 1, y) for x, y in bolt} | {(x, y + 1) for x, y in bolt}, YELLOW)
        art.fill(bolt, WHITE)
    return art


def pull(tick: int) -> Picture:
    """One cell of the magnet's field, flowing left towards a Gimmick who faces right."""
    art = Picture(16, 16)
    for x, colour in ((0, RED), (8, CYAN)):
        curve = trace(*arc((x - tick * 2 - 4, 7.5), 8, -50, 50))
        art.fill({(u + 1, v) for u, v in curve}, colour)
        art.fill(curve, WHITE)
    return art.wrapped()


def wind(tick: int) -> Picture:
    """One cell of streaks blowing right, for fans and dashes."""
    art = Picture(16, 16)
    for x, y, length in ((0, 2, 7), (9, 7, 5), (4, 12, 8)):
        art.fill(box(x + tick * 4, y, length, 1), CYAN)
        art.fill(box(x + tick * 4 + length - 3, y, 3, 1), WHITE)
    return art.wrapped()


def teleport(tick: int) -> Picture:
    """The column of light of a warp."""
    art = Picture(32, 64)
    half = (2, 6, 10, 8, 4, 1)[tick]
    for inset, colour in ((0, AZURE), (1, CYAN), (3, ICE), (5, WHITE)):
        for x in range(16 - half + inset, 16 + half - inset):
            top = (x * x * 7 + tick * 5) % 13 + inset * 2
            art.fill(box(x, top, 1, 58 - top - abs(x - 16) // 4), colour)
    for y in (56 - tick * 8, 58):
        art.fill(ring(16, y, 8 + tick * 1.5, 4), MIST)
    return art


def sparkle(tick: int) -> Picture:
    """A twinkle."""
    art = Picture(16, 16)
    reach = (3, 7, 5, 2.5)[tick]
    art.fill(diamond(7.5, 7.5, reach, 1.6) | diamond(7.5, 7.5, 1.6, reach), YELLOW)
    art.fill(diamond(7.5, 7.5, reach / 2, reach / 2), WHITE)
    return art


def chip(ramp: Ramp, tick: int) -> Picture:
    """A tumbling fragment."""
    art = Picture(8, 8)
    corners = (polar((4, 4), 3.3, tick * 90 + a) for a in (0, 100, 170, 260))
    art.paint(poly(*corners), ramp, 1)
    return art.inked()


def shot(tick: int) -> Picture:
    """A turret's pellet."""
    art = Picture(10, 10)
    art.paint(oval(5, 5, 4 - tick * 0.6), CANDY, 1)
    art.fill(oval(5, 5, 2), WHITE)
    return art.inked()


def bubble(grid: str) -> Picture:
    """A speech bubble with a sign in it."""
    art = Picture(16, 16)
    art.paint(
        box(1, 1, 14, 11, 4) | poly((5, 11), (11, 11), (8, 15.5)),
        SNOW._replace(base=WHITE),
        1,
    )
    return art.put(5, 3, grid).inked()


BUBBLES = (
    "..rr.. ..rr.. ..rr.. ..rr.. ...... ..rr.. ..rr..",
    "..11.. 111111 1....1 1....1 1....1 1rrrr1 111111",
)


def _upright(level: Picture) -> Picture:
    """What pointed right, pointing down."""
    art = Picture(level.height, level.width)
    art.pixels = {(y, x): colour for (x, y), colour in level.pixels.items()}
    return art


def sheets() -> Sheets:
    """Every effect."""
    counts = (
        (shadow, 4),
        (dust, 5),
        (hit, 4),
        (pop, 6),
        (blast, 6),
        (shockwave, 5),
        (discharge, 4),
        (pull, 4),
        (wind, 4),
        (teleport, 6),
        (sparkle, 4),
        (shot, 2),
    )
    result: Sheets = {
        f"fx_{draw.__name__}": [[draw(tick) for tick in range(count)]]
        for draw, count in counts
    }
    for name, ramp in (("fx_rubble", IVORY), ("fx_scrap", STEEL)):
        result[name] = [[chip(ramp, tick) for tick in range(4)]]
    for name in ("fx_pull", "fx_wind"):
        result[name].append([_upright(art) for art in result[name][0]])
    result["fx_bubble"] = [[bubble(grid) for grid in BUBBLES]]
    return result
