"""The enemy programs. A sheet has a row of four frames for each of `STATES`."""

from collections.abc import Callable

from kyotai_art.shapes import box, limb, oval, polar, poly, ring, trace

from .palette import (
    BRASS,
    CANDY,
    COAL,
    CYAN,
    DARK,
    DUSK,
    GLOW,
    ICE,
    INK,
    IRON,
    LEAF,
    ORANGE,
    RED,
    ROYAL,
    SCARLET,
    SEA,
    SKY,
    SNOW,
    STEEL,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

STATES = ("idle", "move", "act", "hurt", "off")
EYES = {
    "idle": "kk. wwk wkw wkw",
    "move": "kk. wwk wkw wkw",
    "act": "k.. wkk wrw www",
    "hurt": "k.. .kk .kk k..",
    "off": "... ... k.k kkk",
}


def _eyes(art: Picture, x: int, y: int, gap: int, state: str) -> None:
    """A pair of eyes either side of column `x`."""
    art.put(x - gap - 3, y, EYES[state])
    art.put(x + gap, y, EYES[state], True)


def _sink(state: str, tick: int) -> int:
    """How far the body sits below its usual height."""
    return {
        "idle": (0, 0, 1, 1),
        "move": (0, -1, 0, -1),
        "act": (0, -1, 0, -1),
        "hurt": (3, 4, 1, 2),
        "off": (2, 2, 2, 2),
    }[state][tick]


def _feet(art: Picture, state: str, tick: int, spread: int) -> None:
    for sign in (-1, 1):
        lift = 2 if state == "move" and tick == 2 + sign else 0
        art.paint(oval(12 + sign * spread, 20.5 - lift, 2.6, 1.6), BRASS, 1)


def flight(state: str, tick: int) -> Picture:
    """A green owlet with a rotor and wings."""
    art, y = Picture(24, 24), 13 + _sink(state, tick)
    flap = 4 if state == "off" else (-5, -1, 3, -1)[tick]
    for sign in (-1, 1):
        tip = (12 + sign * 10, y + flap)
        wing = limb((12 + sign * 5, y), tip, 2.6, 1.2)
        art.paint(wing | limb((12 + sign * 5, y + 2), tip, 1.8, 1), SNOW, 1)
    art.fill(box(11, y - 9, 2, 4), IRON)
    art.part(oval(12, y, 6.8, 6.2), LEAF)
    art.tint(oval(12, y + 5, 3.5, 2), LEAF.light)
    reach = 5 if state == "off" else (8, 5, 2, 5)[tick]
    art.paint(box(12 - reach, y - 10, reach * 2, 2), GLOW, 1)
    art.put(11, y - 10, "rr RR")
    _eyes(art, 12, y - 3, 1, state)
    art.put(11, y + 1, "yo oO")
    art.put(8, min(y + 6, 21), "oo....oo")
    return art.inked()


def dash(state: str, tick: int) -> Picture:
    """A red rocket on wheels, facing right."""
    art, y = Picture(24, 24), 13 + _sink(state, tick)
    if state in ("move", "act"):
        reach = 1 + tick % 2 + (state == "move")
        art.paint(limb((6, y), (reach, y), 3 if state == "act" else 2, 1), GLOW, 1)
    art.paint(poly((4, y - 10), (9, y - 9), (14, y - 4), (7, y - 3)), BRASS, 1)
    art.part(box(4, y - 3, 4, 7, 1), DARK, 1)
    body = oval(13.5, y, 8, 5.8)
    art.part(body, SCARLET)
    art.tint(box(9, y - 6, 2, 12) & body, WHITE)
    art.part(poly((19, y - 3), (23.4, y + 0.5), (19, y + 4)), STEEL, 1)
    art.put(14, y - 3, EYES[state])
    for x in (8, 16):
        art.part(oval(x, 19, 3), COAL, 1)
        turning = state in ("move", "act")
        art.put(x - 1, 18, ("wy yo", "yw oy", "oy yw", "yo wy")[tick * turning])
    return art.inked()


def magnet(state: str, tick: int) -> Picture:
    """A blue imp whose head is a horseshoe."""
    art, y = Picture(24, 24), 15 + _sink(state, tick)
    _feet(art, state, tick, 5)
    shoe = ring(12, y - 7, 9, 8, 4.5) & box(0, y - 7, 24, 12)
    shoe |= box(3, y - 12, 5, 6) | box(16, y - 12, 5, 6)
    art.paint(shoe & box(0, 0, 12, 24), SCARLET, 1)
    art.paint(shoe & box(12, 0, 12, 24), SEA, 1)
    for x in (3, 16):
        art.paint(box(x, y - 12, 5, 3), SNOW, 1)
    art.part(oval(12, min(y, 17), 7, 5), SKY)
    _eyes(art, 12, min(y, 17) - 2, 1, state)
    art.inked()
    if state == "act":
        bend = (-2, 2, -1, 1)[tick]
        zigzag = trace((9, y - 10), (11, y - 10 + bend), (12, y - 10), (14, y - 11))
        art.fill(zigzag, ICE)
    return art


def spark(state: str, tick: int) -> Picture:
    """A light bulb on two feet."""
    art, y = Picture(24, 24), 9 + _sink(state, tick)
    _feet(art, state, tick, 4)
    art.part(box(8, y + 6, 8, 12 - y + 2, 1), STEEL, 1)
    art.tint(box(8, y + 9, 8, 1), IRON)
    glass = oval(12, y, 7.4, 6.8) | box(8, y + 3, 8, 5, 1)
    art.part(glass, BRASS if state == "off" else GLOW)
    art.put(9, y - 5, ".O..O. O.OO.O" if state == "off" else ".r..r. r.rr.r")
    _eyes(art, 12, y - 1, 1, state)
    art.put(11, y + 4, "UU")
    art.inked()
    if state == "act":
        for angle in range(tick * 22, 360, 90):
            points = [
                polar((11.5, y + 2), r, angle + a)
                for r, a in ((8, 0), (10, 14), (9, 24), (11, 36))
            ]
            art.fill(trace(*points), WHITE if tick % 2 else CYAN)
    return art


def heavy(state: str, tick: int) -> Picture:
    """A scowling iron weight."""
    art, y = Picture(24, 24), 8 + _sink(state, tick)
    _feet(art, state, tick, 6)
    art.paint(ring(12, y - 2, 4.5, 4, 2), BRASS, 1)
    foot = min(y + 12, 22)
    body = poly((6, y), (18, y), (22, foot - 2), (21, foot), (3, foot), (2, foot - 2))
    art.part(body, STEEL._replace(shade=ROYAL.base), 3)
    art.tint(box(7, y, 10, 1), WHITE)
    _eyes(art, 12, y + 2, 2, state)
    teeth = "kkkkkkkk kwwkkwwk .kkkkkk." if state == "act" else ".w....w. kkkkkkkk"
    art.put(8, min(y + 7, foot - 3), teeth)
    return art.inked()


def thorn(state: str, tick: int) -> Picture:
    """A spiked virus, which cannot be stomped."""
    art, y = Picture(24, 24), 12 + _sink(state, tick) // 2
    reach = {"act": 11.5, "off": 8}.get(state, 10.5)
    turn = tick * 11.25 if state in ("move", "act") else 0
    for i in range(8):
        art.paint(
            limb((12, y), polar((12, y), reach, i * 45 + turn), 3.4, 0.4), SNOW, 1
        )
    art.part(oval(12, y, 6.4), CANDY)
    _eyes(art, 12, y - 3, 1, state)
    art.put(10, y + 2, "kwwk .kk.")
    return art.inked()


def turret(state: str, tick: int) -> Picture:
    """A squat gun with one eye for a barrel."""
    art, y = Picture(24, 24), 12 + _sink(state, tick)
    art.paint(box(3, 16, 18, 6, 2), DARK, 1)
    art.put(5, 19, "yykkyykkyykkyy")
    art.part(oval(12, y, 7.5, 7) & box(0, 0, 24, 19), DUSK)
    art.put(11, y - 9, "11 22" if state == "off" else "qr rR")
    x = 12 + (state == "move") * (-2, 0, 2, 0)[tick]
    art.part(oval(x, y, 4.2), STEEL, 1)
    art.fill(oval(x, y, 2.6), INK)
    if state == "act":
        art.fill(oval(x, y, 1.5 + tick * 0.6), (RED, ORANGE, YELLOW, WHITE)[tick])
    elif state != "off":
        art.put(x - 1, y - 1, "wr rr")
    return art.inked()


def _frame(draw: Callable[[str, int], Picture], state: str, tick: int) -> Picture:
    art = draw(state, tick)
    if state == "off" and tick:
        art.put(19, 4 - tick, "iiii ..i. .i.. iiii")
    return art


def sheets() -> Sheets:
    """One sheet for each enemy."""
    return {
        f"enemy_{draw.__name__}": [
            [_frame(draw, state, tick) for tick in range(4)] for state in STATES
        ]
        for draw in (flight, dash, magnet, spark, heavy, thorn, turret)
    }
