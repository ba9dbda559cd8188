"""The owner of the voice: a giant pepper mill, with armour that comes off in pieces."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import box, diamond, limb, oval, poly, ring, trace

from .devices import HORSESHOE
from .palette import (
    BRASS,
    CANDY,
    COAL,
    CRIMSON,
    CYAN,
    DARK,
    DUSK,
    GLOW,
    ICE,
    INK,
    IRON,
    IVORY,
    LILAC,
    MAROON,
    NIGHT,
    PINK,
    PLUM,
    RED,
    SCARLET,
    SKY,
    SLATE,
    SNOW,
    STEEL,
    VIOLET,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

STATES = ("idle", "attack", "hurt", "stunned", "beaten")


def _face(art: Picture, y: int, state: str, tick: int) -> None:
    art.part(box(15, y - 7, 34, 19, 8), Ramp(PLUM, NIGHT, INK, INK), 2)
    for sign in (-1, 1):
        x = 32 + sign * 8
        if state in ("idle", "attack"):
            corners = ((13, -5), (3, -1), (4, 3), (11, 2))
            eye = poly(*((32 + sign * u, y + v) for u, v in corners))
            art.fill(eye, RED if state == "idle" else YELLOW)
            art.put(x - 1 + (state == "idle") * (0, 1, 0, -1)[tick], y - 1, "ww ww")
        elif state == "hurt":
            art.put(x - 3, y - 3, "www... ..www. ....ww ..www. www...", sign > 0)
        elif state == "stunned":
            swirl = "ccccc ....c ccc.c c...c ccccc"
            art.put(x - 2, y - 3, swirl, (tick + (sign > 0)) % 2 == 1)
        else:
            art.put(x - 3, y - 1, "3....3 .3333.")
            art.put(x + sign * 2, y + 2 + tick, "i c")
    if state == "attack":
        art.fill(oval(32, y + 7, 7, 2 + tick % 2), RED)
        art.put(27, y + 5, "ww.ww.ww.ww .w..w..w..w")
    else:
        teeth = (
            (24 + i * 2, y + 6 + i % 2 * (2 - (state != "idle"))) for i in range(9)
        )
        art.fill(trace(*teeth), PINK if state == "idle" else IRON)


def mill(state: str, tick: int) -> Picture:
    """The body, whose knob is a button and whose belly holds the stolen data."""
    art = Picture(64, 80)
    sink = {
        "idle": (0, 1, 2, 1),
        "attack": (-1, 0, -1, 0),
        "hurt": (5, 3, 5, 2),
        "stunned": (4, 5, 4, 5),
        "beaten": (6, 6, 6, 6),
    }[state][tick]
    wood = DARK if state == "beaten" else DUSK
    art.paint(oval(32, 71, 25, 8), COAL, 2)
    for i in range(-3, 4):
        x = 30 + i * 6 + (tick * 3 // 2 if state == "attack" else 0)
        art.part(box(x, 73 - abs(i) * abs(i) // 3, 4, 5, 1), STEEL, 1)
    waist = box(12, 40, 40, 26) - oval(3, 47, 16, 19) - oval(61, 47, 16, 19)
    art.part(oval(32, 67, 23, 7), BRASS, 2)
    art.part(waist | oval(32, 63, 21, 7), wood, 5)
    for sign in (-1, 1):
        art.tint(
            trace((32 + sign * 10, 48), (32 + sign * 11, 57), (32 + sign * 16, 64)),
            wood.line,
        )
    art.part(oval(32, 58, 8.5), BRASS, 1)
    art.fill(oval(32, 58, 6.4), INK)
    if state != "beaten":
        art.paint(diamond(32, 58, 5, 6), (SKY, GLOW)[state == "hurt"], 2)
        art.put(30 + tick % 2, 56, "w")
    y = 28 + sink
    art.part(oval(32, y + 15, 17, 4.5), BRASS, 2)
    art.part(oval(32, y, 24, 16), wood, 5)
    art.tint(oval(20, y - 11, 4, 1.4, -25), WHITE)
    pressed = 3 if state in ("hurt", "beaten") else 0
    art.part(oval(32, y - 19 + pressed, 7, 6), SCARLET, 2)
    art.put(29, y - 23 + pressed, "ww w.")
    crown = poly(
        *((21 + i * 22 / 6, y - (15 if i % 2 else 20)) for i in range(7)),
        (42, y - 12),
        (22, y - 12),
    )
    art.part(crown, BRASS, 1)
    _face(art, y + 1, state, tick)
    return art.inked()


def hand(kind: int) -> Picture:
    """A floating glove: open, a fist, slammed down, and limp."""
    art = Picture(32, 32)
    ramp = DARK if kind == 3 else SNOW
    art.paint(box(9, 2 + (kind == 2) * 5, 14, 7, 2), BRASS, 2)
    art.part(oval(16, 15 + (kind == 2) * 4, 10 + (kind == 2) * 2, 8), ramp, 3)
    for i in range(4):
        x = 9 + i * 4.6
        tip = (
            (x + (i - 1.5) * 1.6, 28 - abs(i - 1.5))
            if kind in (0, 3)
            else (x, 23 + kind * 2)
        )
        art.part(limb((x, 20 + (kind == 2) * 3), tip, 2.3), ramp, 1)
    art.part(limb((24, 14), (28, 18) if kind == 0 else (25, 20), 2.6), ramp, 1)
    art.part(diamond(15.5, 13 + (kind == 2) * 4, 3.5, 3.5), CANDY, 1)
    return art.inked()


def armour(cracked: int) -> Picture:
    """A plate over the belly: iron for the magnet, or cracked for a dash."""
    art = Picture(32, 24)
    shape = poly((2, 2), (16, 4), (30, 2), (28, 16), (16, 23), (4, 16))
    art.paint(shape, IVORY if cracked else STEEL, 3)
    for x, y in ((5, 5), (25, 5), (7, 14), (23, 14)):
        art.put(x, y, "w2 21")
    if cracked:
        art.fill(
            trace((17, 4), (14, 9), (18, 13), (15, 21)) | trace((14, 9), (8, 11)), SLATE
        )
    else:
        art.fill(box(11, 8, 10, 9, 2), NIGHT)
        art.put(13, 10, HORSESHOE)
    return art.inked()


def shield(tick: int) -> Picture:
    """The force field."""
    art = Picture(80, 88)
    art.fill(ring(40, 44, 39, 43, 2), LILAC)
    art.fill(ring(40, 44, 37, 41, 1), VIOLET)
    shell = oval(40, 44, 37, 41) - oval(40, 44, 29, 33)
    art.fill(
        {(x, y) for x, y in shell if (x + y + tick * 2) % 8 == 0 or (x - y) % 8 == 0},
        CYAN,
    )
    art.fill(ring(40, 44, 39, 43, 2) & oval(14, 14, 16), ICE)
    return art


def peppercorn(tick: int) -> Picture:
    """What the mill throws."""
    art = Picture(12, 12)
    art.paint(oval(6, 6, 5), (SCARLET, CANDY)[tick % 2])
    art.paint(oval(6, 6, 3.4), COAL, 1)
    return art.put((4, 6, 6, 4)[tick], (4, 4, 6, 6)[tick], "y").inked()


def portrait(state: str, talk: int) -> Picture:
    """His face on the comms link, once it is known."""
    art = Picture(48, 48)
    art.fill(box(0, 0, 48, 48), CRIMSON)
    art.fill({(x, y) for x, y in art.mask() if y % 4 == 0}, MAROON)
    still = mill(state, 0)
    y = {"idle": 29, "attack": 28, "beaten": 35}[state]
    if talk:
        still.fill(oval(32, y + 7.5, 6, 3), RED)
    art.blit(still, -8, 27 - y)
    return art


def sheets() -> Sheets:
    """The boss and his parts."""
    return {
        "boss": [[mill(state, tick) for tick in range(4)] for state in STATES],
        "boss_hand": [[hand(kind) for kind in range(4)]],
        "boss_armour": [[armour(0), armour(1)]],
        "boss_shield": [[shield(tick) for tick in range(4)]],
        "boss_shot": [[peppercorn(tick) for tick in range(4)]],
        "portrait_boss": [
            [portrait(state, 0), portrait(state, 1)]
            for state in ("idle", "attack", "beaten")
        ],
    }
