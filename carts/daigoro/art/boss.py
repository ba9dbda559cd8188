"""The over-capacity whale, the birds that carry it, and its cage."""

from typing import Literal

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    arc,
    box,
    fluff,
    heart,
    limb,
    oval,
    polar,
    rim,
    smooth,
    stroke,
    wave,
)

from .palette import BLUE, CREAM, GOLD, INK, PINK, RED, VIOLET, WHITE
from .style import Picture, Sheets

Mood = Literal["idle", "open", "hurt", "angry", "angry_open", "angry_hurt", "defeated"]

CALM = Ramp(INK, VIOLET.base, VIOLET.light, 0xE8E0FF)
CROSS = Ramp(INK, PINK.shade, PINK.base, PINK.light)


def _carrier(t: float) -> Picture:
    canvas = Picture(16, 16)
    canvas.paint(oval(9, 9, 4.4, 4) | limb((6, 10), (2.5, 10), 1.4, 1), BLUE, 1)
    canvas.tint(oval(10, 12.5, 3.5, 2), WHITE)
    canvas.stamp(10, 7, "k.... k.yy. p.o..")
    wing = limb((7, 9), polar((7, 9), 5, 205 + 55 * wave(t)), 1.6, 1.3)
    canvas.part(wing, BLUE._replace(base=WHITE, light=WHITE, shade=BLUE.light), 1)
    return canvas.outline()


def draw_eye(canvas: Picture, x: int, y: int, side: int, mood: Mood) -> None:
    """`side` points from the eye towards the middle of the face."""
    if mood.endswith("hurt"):
        canvas.fill(
            stroke(
                [(x - 3 * side, y - 4), (x + 3 * side, y), (x - 3 * side, y + 3)], 1.1
            ),
            INK,
        )
    elif mood == "defeated":
        canvas.fill(oval(x, y, 5.2), WHITE)
        canvas.fill(
            stroke([polar((x, y), i * 0.25, i * 30) for i in range(21)], 0.65), INK
        )
    else:
        eye = oval(x, y, 4, 5)
        slope = 0.6 if mood.startswith("angry") else 0.15
        lid = [(x - 5 * side, y - 3 - 4 * slope), (x + 5 * side, y - 3 + 4 * slope)]
        eye = {(i, j) for i, j in eye if j > y - 3.5 + (i - x) * side * slope}
        canvas.fill(rim(eye), INK)
        canvas.fill(eye, WHITE)
        canvas.fill(
            eye & oval(x + 1, y + 1, 2.8, 3.8), RED.shade if slope > 0.5 else INK
        )
        canvas.fill(box(x - 1, y, 2, 2), WHITE)
        canvas.fill(stroke(lid, 1.1), INK)


def _mouth(canvas: Picture, gape: float) -> None:
    if not gape:
        canvas.fill(stroke(smooth([(60, 53), (66, 58), (80, 57), (91, 53)]), 0.8), INK)
        canvas.stamp(66, 57, "kwwwk kwwwk .kwk. ..k..")
        return
    hole = oval(76, 54 + gape / 2, 7 + gape * 0.6, gape)
    canvas.fill(rim(hole), INK)
    canvas.fill(hole, RED.line)
    canvas.fill(hole & oval(75, 55 + gape * 1.4, 8, gape * 0.8), RED.base)
    for x in (70, 76, 82):
        canvas.fill(hole & limb((x, 52 - gape / 2), (x, 57 - gape / 2), 3, 0.8), WHITE)


def _whale(mood: Mood, t: float) -> Picture:
    canvas = Picture(96, 80)
    beaten = mood == "defeated"
    skin = CROSS if mood.startswith("angry") or beaten else CALM
    tip = (15, (44 if beaten else 37) + 2.5 * wave(t - 0.2))
    tail = limb((34, 58), (20, 55), 14, 8) | limb((20, 55), tip, 8, 3)
    for side in (-1, 1):
        tail |= oval(*polar(tip, 7, -95 + side * 48), 8, 4.8, -95 + side * 48)
    breath = 0.8 * wave(t)
    body = fluff(58, 49, 34 + breath, 25, 5, 4) | box(46, 27, 47, 47, 19)
    body |= oval(81, 34, 7) | oval(87, 43, 7) | oval(85, 63, 7)
    canvas.paint(body | tail, skin, 6)
    belly = body & fluff(68, 72, 36, 18, 5)
    canvas.paint(belly, CREAM._replace(line=INK), 4)
    for x in range(44, 90, 8):
        canvas.fill(
            belly & stroke(smooth([(x + 3, 62), (x + 1, 70), (x - 5, 77)]), 0.55),
            CREAM.shade,
        )
    for x, y in ((38, 38), (48, 33), (45, 43), (30, 48)):
        canvas.tint(stroke(arc((x, y), 3, 20, 160), 0.6), skin.shade)
    canvas.part(limb((43, 59), polar((43, 59), 11, 135 + 20 * wave(t)), 4, 5), skin, 3)
    for x in (55, 87):
        canvas.tint(oval(x, 51.5, 4, 2.2), RED.base if skin == CROSS else PINK.base)
    draw_eye(canvas, 63, 43, 1, mood)
    draw_eye(canvas, 82, 43, -1, mood)
    gapes = {"open": 5 + 8 * t, "hurt": 5, "defeated": 3.5}
    _mouth(canvas, gapes.get(mood.removeprefix("angry_"), 0))

    if beaten:
        canvas.part(oval(60, 26, 9, 4, -20), CREAM._replace(line=INK), 1)
        canvas.part(oval(60, 26, 9, 3.5, 25), CREAM._replace(line=INK), 1)
        return canvas.outline()
    crown = box(52, 22, 15, 5)
    for lean in (-7, 0, 7):
        crown |= limb((59.5 + lean * 0.75, 23), (59.5 + lean, 17), 2.4, 1.2)
    canvas.part(crown, GOLD._replace(line=INK), 2)
    canvas.stamp(58, 22, ".r. rrr .R.")
    if skin == CROSS:
        canvas.stamp(71, 28, ".R.R. RR.RR ..... RR.RR .R.R.")
    canvas.outline()
    for i, (x, y, knot) in enumerate(
        ((20, 4, 35), (39, 1, 46), (66, 1, 72), (80, 5, 82))
    ):
        y += round(wave(t + i / 4))
        canvas.fill(
            stroke([(x + 8.5, y + 13), (knot, 38)], 0.55) - canvas.mask(), CREAM.base
        )
        canvas.blit(_carrier(t + i / 4), x, y)
    return canvas


def _cage(opened: bool) -> Picture:
    canvas = Picture(48, 64)
    bars = oval(24, 6, 5) - oval(24, 6, 3)
    for r in (20, 12):
        bars |= (oval(24, 28, r, 18) - oval(24, 28, r - 2, 16)) & box(0, 0, 48, 28)
        if r == 20 or not opened:
            bars |= box(24 - r, 28, 2, 30) | box(22 + r, 28, 2, 30)
    bars |= box(23, 10, 2, 14) | box(5, 23, 38, 2)
    canvas.paint(bars, GOLD, 1)
    canvas.part(box(1, 58, 46, 5, 2), GOLD, 2)
    if not opened:
        canvas.part(heart(35, 48, 5), RED, 1)
        canvas.stamp(34, 47, "kk kk")
    return canvas.outline()


def sheets() -> Sheets:
    """The boss and its belongings."""
    counts: dict[Mood, int] = {
        "idle": 4,
        "open": 2,
        "hurt": 2,
        "angry": 4,
        "angry_open": 2,
        "angry_hurt": 2,
        "defeated": 2,
    }
    out = {
        f"whale_{mood}": [_whale(mood, i / count) for i in range(count)]
        for mood, count in counts.items()
    }
    out["carrier"] = [_carrier(i / 4) for i in range(4)]
    out["cage"] = [_cage(opened=False), _cage(opened=True)]
    return out
