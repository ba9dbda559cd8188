"""Gauges, icons and panel frames."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import border, box, oval, poly, ring

from . import pickups
from .lettering import capitals
from .palette import (
    BLUSH,
    BRASS,
    CANDY,
    GLOW,
    INK,
    LEAF,
    LIME,
    NIGHT,
    ROYAL,
    SCARLET,
    SEA,
    SKY,
    SLATE,
    SNOW,
    STEEL,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

BAR_WIDTH = 60


def frame(width: int, height: int, ramp: Ramp = SKY) -> Picture:
    """A dark panel with a bevelled rim and bright corners."""
    art = Picture(width, height)
    art.fill(box(0, 0, width, height, 4), INK)
    art.paint(
        box(1, 1, width - 2, height - 2, 3),
        ramp._replace(base=ramp.shade, shade=ramp.line, light=ramp.base),
        1,
    )
    art.fill(box(3, 3, width - 6, height - 6, 1), NIGHT)
    art.fill(border(box(3, 3, width - 6, height - 6, 1)), INK)
    rim = box(1, 1, width - 2, height - 2, 3) - box(3, 3, width - 6, height - 6, 1)
    for x in (0, width - 6):
        for y in (0, height - 6):
            art.fill(rim & box(x, y, 6, 6), ramp.light)
    return art


def _slot(art: Picture, x: int, y: int) -> None:
    art.fill(box(x - 1, y - 1, BAR_WIDTH + 2, 8, 1), SLATE)
    art.fill(box(x, y, BAR_WIDTH, 6), INK)


def gauges() -> Picture:
    """The top left panel, with empty slots for HP and Battery."""
    art = frame(104, 28)
    art.put(6, 6, "rr.rr rwrrr rrrrR .rrR. ..R..")
    capitals(art, 27, 7, "HP", BLUSH)
    capitals(art, 7, 16, "BATTERY", LIME)
    _slot(art, 38, 6)
    _slot(art, 38, 16)
    return art


def timer() -> Picture:
    """The top right panel, with an empty slot for TIME."""
    art = frame(72, 28)
    capitals(art, 14, 6, "TIME", YELLOW)
    art.put(6, 6, ".www. w.y.w w.yyw w...w .www.")
    _slot(art, 6, 15)
    return art


def bar(ramp: Ramp) -> Picture:
    """A full gauge, in ten cells."""
    art = Picture(BAR_WIDTH, 6)
    for y, colour in enumerate(
        (ramp.base, ramp.light, ramp.base, ramp.base, ramp.shade, ramp.shade)
    ):
        art.fill(box(0, y, BAR_WIDTH, 1), colour)
    art.fill({(x, y) for x, y in art.mask() if x % 6 == 5}, ramp.line)
    return art


def skills() -> list[Picture]:
    """None, flight, dash, magnet, spark and heavy."""
    none, flight, dash, magnet, spark, heavy = (Picture(20, 20) for _ in range(6))
    none.fill(
        {(x, y) for x, y in ring(10, 10, 7, 7, 2) if (x // 2 + y // 2) % 2}, SLATE
    )
    for y, reach in ((14, 12), (11, 15), (7.5, 17), (4, 19)):
        feather = poly((3, 16), (4, y + 1), (reach, y - 3), (reach - 2, y + 2), (7, 17))
        flight.part(feather, LEAF._replace(base=LIME, light=WHITE, shade=LEAF.base), 1)
    flight.part(oval(5, 15, 3), LEAF, 1)
    for x, ramp in ((1, BRASS), (8, SCARLET)):
        dash.part(
            poly((x, 3), (x + 5, 3), (x + 11, 10), (x + 5, 17), (x, 17), (x + 5, 10)),
            ramp,
            1,
        )
    shoe = (
        ring(10, 10, 8, 8, 5) & box(0, 10, 20, 10) | box(2, 2, 5, 8) | box(13, 2, 5, 8)
    )
    magnet.paint(shoe & box(0, 0, 10, 20), SCARLET, 1)
    magnet.paint(shoe & box(10, 0, 10, 20), SEA, 1)
    magnet.paint(shoe & box(0, 0, 20, 6), SNOW, 1)
    spark.paint(
        poly((9, 1), (16, 1), (12, 8), (17, 8), (6, 19.5), (8, 12), (3, 12)), GLOW, 1
    )
    heavy.paint(ring(10, 5, 4, 4, 2), BRASS, 1)
    heavy.part(poly((5, 7), (15, 7), (18.5, 18), (1.5, 18)), ROYAL, 2)
    heavy.put(8, 10, ".w.. wwww .w.. .w.. .www")
    return [art.inked() for art in (none, flight, dash, magnet, spark, heavy)]


def icons() -> list[Picture]:
    """Data, the crystal, a clock and the boss's crown."""
    clock = Picture(16, 16)
    clock.paint(oval(8, 8, 7), BRASS, 1)
    clock.fill(oval(8, 8, 5), WHITE)
    clock.put(7, 4, "k... k... k... k... rkkk")
    crown = Picture(16, 16)
    points = ((1, 3), (5, 7), (8, 2), (11, 7), (15, 3), (13.5, 14), (2.5, 14))
    crown.paint(poly(*points), BRASS, 1)
    crown.put(7, 9, "wr rR")
    return [art.inked() for art in (pickups.data(), pickups.crystal(), clock, crown)]


def _slices(ramp: Ramp) -> list[list[Picture]]:
    whole = frame(24, 24, ramp)
    rows = [[Picture(8, 8) for _ in range(3)] for _ in range(3)]
    for j, row in enumerate(rows):
        for i, piece in enumerate(row):
            piece.blit(whole, -8 * i, -8 * j)
    return rows


def _pointer(grid: str, dx: int, dy: int) -> list[list[Picture]]:
    return [[Picture(10, 10).put(1 + dx * i, 1 + dy * i, grid).inked() for i in (0, 1)]]


def sheets() -> Sheets:
    """Everything drawn over the game."""
    window = frame(56, 56, STEEL)
    window.erase(box(4, 4, 48, 48))
    return {
        "hud_gauges": [[gauges()]],
        "hud_time": [[timer()]],
        "hud_skill": [[frame(28, 28, BRASS)]],
        "hud_bar": [[bar(ramp)] for ramp in (SCARLET, LEAF, GLOW, SNOW)],
        "skill_icons": [skills()],
        "icons": [icons()],
        "panel": _slices(SKY),
        "panel_gold": _slices(BRASS),
        "panel_alert": _slices(CANDY),
        "portrait_frame": [[window]],
        "more": _pointer("wiiiiic .icccA. ..ccA.. ...A...", 0, 1),
    }
