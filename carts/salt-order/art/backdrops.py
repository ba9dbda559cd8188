"""The void under each area: one opaque picture and one strip, both repeating sideways."""

import random

from kyotai_art.shapes import border, box, diamond, oval, polar, poly, ring, trace

from .palette import (
    AREAS,
    AZURE,
    COBALT,
    CRIMSON,
    GREEN,
    INK,
    MAROON,
    NAVY,
    NIGHT,
    ORANGE,
    PINE,
    PINK,
    PLUM,
    RUST,
    SLATE,
    TEAL,
    Area,
)
from .style import Picture, Sheets

WIDTH, HEIGHT = 320, 240


def _sky(*colours: int) -> Picture:
    art = Picture(WIDTH, HEIGHT)
    art.fade(0, HEIGHT, colours)
    return art


def _over(back: Picture, front: Picture) -> Picture:
    back.blit(front.wrapped())
    return back


def skyline(art: Picture, base: int, tallest: int, tones: tuple[int, int, int]) -> None:
    """A row of memory towers in wall, roof and window colours."""
    wall, roof, window = tones
    dice, x = random.Random(base), 0
    while x < WIDTH:
        width, height = dice.randrange(14, 30, 4), dice.randrange(tallest // 3, tallest)
        top = base - height
        art.fill(box(x, top, width, height), wall)
        art.fill(box(x, top, width, 3) | box(x, top, 1, height), roof)
        art.fill(box(x + 4, top - 6, 1, 6), roof)
        for y in range(top + 6, base - 2, 4):
            for u in range(x + 3, x + width - 2, 4):
                if dice.random() < 0.35:
                    art.fill(box(u, y, 2, 1), window if dice.random() < 0.3 else roof)
        x += width + dice.randrange(1, 10)


def port() -> Picture:
    """A city of memory, far below."""
    art = Picture(WIDTH, HEIGHT)
    skyline(art, 110, 90, (NIGHT, NAVY, NAVY))
    skyline(art, 180, 100, (NIGHT, NAVY, COBALT))
    skyline(art, 240, 90, (INK, NAVY, AZURE))
    return _over(_sky(INK, NIGHT, NAVY, NIGHT, NAVY), art)


def _gear(art: Picture, x: int, y: int, radius: int, body: int, edge: int) -> None:
    teeth = radius // 3
    points = (
        polar((x, y), radius - (i % 4 > 1) * 6, i * 90 / teeth)
        for i in range(teeth * 4)
    )
    wheel = poly(*points) - oval(x, y, radius * 0.14)
    for i in range(5):
        wheel -= oval(*polar((x, y), radius * 0.5, i * 72 + x), radius * 0.18)
    art.fill(wheel, body)
    art.fill({(u, v) for u, v in wheel if (u, v + 2) not in wheel}, edge)


def forge() -> Picture:
    """Gears over a furnace."""
    art = Picture(WIDTH, HEIGHT)
    for x in (30, 150, 236):
        art.fill(box(x, 0, 8, HEIGHT), INK)
        art.fill(box(x + 6, 0, 1, HEIGHT), MAROON)
        for y in range(10, HEIGHT, 44):
            art.fill(box(x - 2, y, 12, 4), NIGHT)
    for x, y, radius in ((70, 50, 42), (200, 36, 33), (262, 78, 39), (130, 100, 36)):
        _gear(art, x, y, radius, NIGHT, SLATE)
    for x, y, radius in ((40, 170, 48), (200, 160, 45), (116, 214, 39), (276, 216, 42)):
        _gear(art, x, y, radius, INK, RUST)
    dice = random.Random(2)
    art.fill(
        {(dice.randrange(WIDTH), dice.randrange(60, HEIGHT)) for _ in range(50)}, ORANGE
    )
    return _over(_sky(INK, INK, INK, NIGHT, NIGHT, MAROON), art)


def core() -> Picture:
    """A lattice of cells, some of them watching."""
    art, dice = Picture(WIDTH, HEIGHT), random.Random(3)
    for row in range(13):
        for column in range(8):
            x, y = column * 40 + row % 2 * 20, row * 20
            cell = diamond(x, y, 18, 18)
            roll = dice.random()
            if roll < 0.25:
                continue
            art.fill(cell, NIGHT if roll < 0.7 else INK)
            art.fill(
                {(u, v) for u, v in border(cell) if v > y}, PLUM if row > 4 else NIGHT
            )
            if roll > 0.92 and row > 1:
                art.fill(oval(x, y - 5, 10, 9) & oval(x, y + 5, 10, 9), CRIMSON)
                art.fill(ring(x, y, 3, 4), PINK)
                art.fill(box(x - 1, y - 3, 2, 6), INK)
    return _over(_sky(INK, INK, INK, PLUM), art)


def archive() -> Picture:
    """Old arches in a rain of code."""
    art, dice = Picture(WIDTH, HEIGHT), random.Random(4)
    for top, span, body in ((30, 40, NIGHT), (130, 80, INK)):
        wall = box(0, top, WIDTH, HEIGHT - top)
        for x in range(0, WIDTH, span):
            wall -= box(x + span // 8, top + 12, span * 3 // 4, HEIGHT, span * 3 / 8)
        art.fill(wall, body)
        art.fill(box(0, top, WIDTH, 1), TEAL)
        art.fill(trace((0, top + 5), (WIDTH - 1, top + 5)), PINE)
    for x in range(2, WIDTH, 12):
        top, length = dice.randrange(HEIGHT - 60), dice.randrange(3, 10)
        for i in range(length):
            rune = {p for p in sorted(box(x, top + i * 6, 3, 4)) if dice.random() < 0.6}
            art.fill(rune, GREEN if i == length - 1 else TEAL)
    return _over(_sky(INK, PINE, PINE, PINE), art)


def drift(area: Area) -> Picture:
    """Loose blocks that float between the far picture and the floor."""
    art = Picture(WIDTH, 48)
    for x, y, r in (
        (20, 22, 12),
        (70, 36, 6),
        (128, 14, 8),
        (190, 28, 14),
        (252, 10, 5),
        (286, 32, 8),
    ):
        half = r / 2
        art.fill(
            poly((x - r, y - half), (x, y), (x, y + r), (x - r, y + half)),
            area.floor.line,
        )
        art.fill(poly((x + r, y - half), (x, y), (x, y + r), (x + r, y + half)), INK)
        lid = diamond(x, y - half, r, half)
        art.fill(lid, area.floor.line)
        art.fill(border(lid) | box(x, y, 1, r), area.floor.base)
    return art.inked()


def sheets() -> Sheets:
    """Both layers of each area."""
    result: Sheets = {
        f"{draw.__name__}_far": [[draw()]] for draw in (port, forge, core, archive)
    }
    return result | {f"{area.name}_drift": [[drift(area)]] for area in AREAS}
