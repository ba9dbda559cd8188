"""The first world's enemies. Each is drawn from a state and a phase between 0 and 1."""

from collections.abc import Callable
from typing import Literal

from kyotai_art.shading import Ramp
from kyotai_art.shapes import Mask, box, limb, oval, polar, poly, stroke, wave

from .palette import BLUE, CREAM, FUR, GOLD, INK, RED, SNOW, STEEL, VIOLET, WHITE
from .style import Picture, Sheets

State = Literal["move", "act", "hurt"]

FACES: dict[State, str] = {
    "move": "kk......kk .kkk..kkk. .wwk..wwk. .wkk..wkk. ..kk...kk. . ....kkk...",
    "act": "kk......kk .kkk..kkk. .wwk..wwk. .wrk..wrk. . ...kkkkk.. ...kwRwk.. ....kkk...",
    "hurt": ". .kk....kk. ...k..k... .kk....kk. . ....kk.... ....kk....",
}
SHELL = Ramp(INK, VIOLET.light, WHITE, WHITE)


def feet(canvas: Picture, x: float, t: float, ramp: Ramp, spread: float = 3) -> None:
    for side, phase in ((1, t + 0.5), (-1, t)):
        lift = 2 * max(0, wave(phase + 0.25))
        y = canvas.height - 2.8 - lift
        canvas.part(oval(x + side * spread + 2 * wave(phase), y, 3, 1.9), ramp, 1)


def _egg(state: State, t: float) -> Picture:
    canvas = Picture(24, 24)
    y = 14 + 0.7 * wave(2 * t)
    lean = 2.5 if state == "act" else wave(t) * 0.8
    canvas.paint(
        oval(12, y, 7.6, 6.6) | oval(12 + lean / 2, y - 2.5, 6.4, 8.5, lean * 6),
        SHELL,
        3,
    )
    feet(canvas, 12, t, FUR._replace(line=INK))
    canvas.stamp(8 + (state == "act"), y - 5, FACES[state])
    if state == "hurt":
        canvas.tint(
            stroke([(5, 9), (8, 6), (10, 8), (13, 5), (15, 7), (18, 5)], 0.6), INK
        )
    return canvas.outline()


def _spiky(state: State, t: float) -> Picture:
    canvas = Picture(24, 24)
    centre = (12, 14.5 + 0.5 * wave(2 * t))
    reach = {"move": 13, "act": 13.2 + wave(t + 0.25) * 0.3, "hurt": 11}[state]
    for angle in range(-190, 11, 50):
        a = angle + 4 * wave(t)
        tip = polar(centre, reach - (1.5 if angle in (-190, 10) else 0), a)
        canvas.paint(
            poly(polar(centre, 6, a - 32), tip, polar(centre, 6, a + 32)),
            SNOW._replace(line=INK),
            1,
        )
        canvas.tint(oval(*tip, 3), RED.base)
    body = RED if state == "act" else GOLD
    canvas.part(oval(*centre, 7, 6.6), body._replace(line=INK), 2)
    feet(canvas, 12, t, RED._replace(line=INK))
    canvas.stamp(8, centre[1] - 4, FACES[state])
    return canvas.outline()


def _bird(state: State, t: float) -> Picture:
    canvas = Picture(24, 24)
    y = 13 + wave(t)
    flap = {
        "move": 195 + 58 * wave(t + 0.1),
        "act": 215 + 16 * t,
        "hurt": 130 + 240 * t,
    }[state]
    for dy in (-3, 0):
        canvas.paint(limb((8, y + 2), (2.5, y + 2 + dy), 2, 1.2), BLUE, 2)
    for dx in (-3, 0):
        canvas.paint(limb((14, y - 5), (13 + dx, y - 9 - dx / 3), 1.5, 0.8), BLUE, 1)
    body = oval(13, y, 7.2, 6.8)
    canvas.paint(body, BLUE, 2)
    canvas.tint(body & oval(15, y + 6, 5.5, 4), WHITE)
    eye = "kk... ..kk. kk..." if state == "hurt" else "kkk.. wwkkk wwwkk wwwkk .www."
    canvas.stamp(13, y - 5, eye)
    beak = ".yyy. yyyyy RR... ooo.." if state != "move" else ".yy.. yyyyy oooo."
    canvas.stamp(17, y - 1, beak)
    wing: Mask = set()
    for spread, length in ((0, 6.5), (-28, 5)):
        wing |= limb((9, y + 1), polar((9, y + 1), length, flap + spread), 2.2, 1.4)
    canvas.part(wing, BLUE._replace(base=BLUE.light, light=WHITE, shade=BLUE.base), 1)
    return canvas.outline()


def _hopper(state: State, t: float) -> Picture:
    """A frog. Acting is a crouch, a leap and a fall."""
    canvas = Picture(24, 24)
    frog = GOLD._replace(line=INK)
    y, rx, ry = 16, 8.5 + 0.4 * wave(t), 6 - 0.5 * wave(t)
    airborne = state == "act" and t > 0
    if state == "act":
        y, rx, ry = ((18, 10, 4.2), (12, 7, 7), (13, 8, 6))[round(t * 3)]
    for side in (-1, 1):
        foot = (
            12 + side * (3 + 6 * t if airborne else 7.5),
            21.2 if t < 0.5 or not airborne else 20,
        )
        leg = limb((12 + side * 5, y + 2), foot, 2.6, 1.4) | oval(*foot, 3, 1.7)
        canvas.paint(
            leg, frog._replace(shade=FUR.shade, base=FUR.base, light=GOLD.base), 1
        )
    top = round(y - ry)
    body = oval(12, y, rx, ry)
    canvas.part(body | oval(9, top, 3.6) | oval(17, top, 3.4), frog, 2)
    canvas.tint(body & oval(13, y + ry, 6, 3.5), CREAM.base)
    eyes = (
        "kk........kk ..kk....kk.. kk........kk"
        if state == "hurt"
        else "kk........kk wwkk....kkww wwkk....wwkk wwkk....wwkk .ww......ww."
    )
    canvas.stamp(7, top - 2, eyes)
    canvas.stamp(
        9,
        top + 4,
        ".kkkkkkk. kwRRRRRwk .kkpppkk." if airborne else ".kkkkkkk. k.w...w.k",
    )
    return canvas.outline()


def _bot(state: State, t: float) -> Picture:
    """A tin of spam. Acting is two frames of swelling, the shot, and recoil."""
    canvas = Picture(32, 32)
    step = round(t * 4)
    kick, swell = (
        ((0, 1), (-1, 2), (-3, 0), (-1, 0))[step] if state == "act" else (0, 0)
    )
    x, y = 6 + kick, 12 - swell + (state == "move" and step > 1)
    canvas.paint(limb((x + 8, y), (x + 8 + wave(t) * 1.5, y - 5), 0.8), STEEL, 1)
    canvas.paint(oval(x + 8 + wave(t) * 1.5, y - 5, 2.2), GOLD if step % 2 else RED, 1)
    canvas.paint(box(x + 14, 18, 9, 6), STEEL, 2)
    canvas.part(box(x + 21, 17 - swell // 2, 3, 8 + swell // 2 * 2, 1), RED, 2)
    canvas.part(box(x - swell // 2, y, 17 + swell // 2, 28 - y, 3), STEEL, 2)
    canvas.fill(box(x + 2, y + 2, 13, 7, 2), INK)
    eyes = {
        "move": "rr.....rr .rrr.rrr. .rr...rr.",
        "act": "yy.....yy yyyy.yyyy .yyy.yyy.",
        "hurt": "a.a...a.a .a.....a. a.a...a.a",
    }
    canvas.stamp(x + 4, y + 4, eyes[state])
    canvas.stamp(x + 5, y + 10, "RwwwwwR wRwwwRw wwRRRww wwwwwww")
    canvas.part(box(4, 27, 21, 4, 2), VIOLET, 1)
    canvas.tint({(i, 29) for i in range(7, 24, 3)}, INK)
    if state == "act" and step == 2:
        canvas.paint(oval(29, 21, 2, 4.5), GOLD, 1)
    return canvas.outline(INK)


def _shield(state: State, t: float) -> Picture:
    """A locked account behind a padlock. It lowers the shield to shoot."""
    canvas = Picture(32, 32)
    y = 20 + round(0.6 * wave(2 * t))
    canvas.paint(limb((12, y - 11), (6, y - 13 + wave(t)), 2.6, 1.8), RED, 2)
    canvas.part(oval(13, y, 9, 8.5), FUR._replace(line=INK), 3)
    canvas.part(oval(13, y - 3, 10, 8.5) & box(0, 0, 32, y - 4), STEEL, 3)
    canvas.part(box(2, y - 5, 21, 2), STEEL._replace(shade=STEEL.light), 1)
    feet(canvas, 13, t if state == "move" else 0.25, VIOLET, 4)
    canvas.stamp(8, y - 2, FACES[state])
    drop = {"move": 0, "act": (1, 3, 2)[min(2, round(t * 3))], "hurt": -4}[state]
    top = y - 5 + drop
    hoop = box(21, top - 8, 9, 14, 4.5) - box(23, top - 6, 5, 12, 2.5)
    if state == "hurt":
        hoop -= box(26, top - 4, 5, 5)
    canvas.part(hoop, STEEL._replace(base=STEEL.light, shade=STEEL.base), 1)
    canvas.part(box(20, top, 11, 13, 2.5), GOLD._replace(line=INK), 2)
    canvas.stamp(
        24,
        top + 3,
        ("rrr rwr rrr .r. .r." if state == "act" else "kkk kkk kkk .k. .k."),
    )
    return canvas.outline()


def _flame(state: State, t: float) -> Picture:
    canvas = Picture(24, 32)
    size = {"move": 1, "act": 1.1, "hurt": 0.8}[state]
    lean = -1.8 if state == "act" else -1
    tones = (
        (VIOLET.base, BLUE.base, BLUE.light)
        if state == "hurt"
        else (RED.base, FUR.base, GOLD.base)
    )
    for layer, colour in enumerate(tones):
        r = (8.6 - layer * 1.7) * size
        mask = oval(12 + layer * 0.5, 21 + layer * 0.5, r)
        for dx, height, lag in ((0, 17, 0), (-5, 11, 0.35), (5, 10, 0.7)):
            rise = (height - layer * 3 + 1.5 * wave(t + lag)) * size
            for i in range(9):
                u = i / 8
                x = 12 + dx * r / 8 + lean * u + 2 * u * wave(u * 0.7 - t + lag)
                mask |= oval(
                    x, 21 - rise * u, r * (0.45 if dx else 0.8) * (1 - u) + 0.8
                )
        canvas.fill(mask, colour)
    canvas.stamp(8, 18, FACES[state])
    if state != "hurt":
        canvas.fill(oval(6 + wave(t), 10 - 8 * t, 1.5 - t * 0.6), FUR.base)
    return canvas.outline(RED.line)


Rig = Callable[[State, float], Picture]
CAST: dict[str, tuple[Rig, int, int]] = {
    "egg": (_egg, 8, 4),
    "spiky": (_spiky, 8, 2),
    "bird": (_bird, 6, 2),
    "hopper": (_hopper, 4, 3),
    "bot": (_bot, 4, 4),
    "shield": (_shield, 8, 3),
    "flame": (_flame, 6, 6),
}
"""Each enemy's rig and how many frames it moves and acts for. Being hurt takes two."""


def animations(cast: dict[str, tuple[Rig, int, int]]) -> Sheets:
    """Three for each enemy."""
    out = {}
    for name, (rig, move, act) in cast.items():
        counts: dict[State, int] = {"move": move, "act": act, "hurt": 2}
        for state, count in counts.items():
            out[f"{name}_{state}"] = [rig(state, i / count) for i in range(count)]
    return out


def sheets() -> Sheets:
    """Every one of them."""
    return animations(CAST)
