"""What only a lord's arena has. Crests and braziers are in the order of `Place`."""

import math

from .style import Pictures, Sketch


def _spokes(count: int, inner: float, outer: float, turn: float = 0) -> str:
    """Lines out from the middle of a crest, for its paint to be filled in."""
    angles = (math.tau * (spoke + turn) / count for spoke in range(count))
    ends = ((math.sin(angle), -math.cos(angle)) for angle in angles)
    return ";".join(
        f"X l 2 {36 + x * inner} {36 + y * inner} {36 + x * outer} {36 + y * outer}"
        for x, y in ends
    )


RIM = "X o 36 36 35 35; X o 36 36 34 34; X o 36 36 30 30"
CRESTS = (
    (
        "flag0",
        "X l 3 36 58 36 18; X lm 2 36 46 20 34 18 26; X lm 2 36 34 26 22; X lm 2 36 52 26 60",
    ),
    ("tan0", "X o 36 36 15 15; X o 36 36 14 14; X e 36 36 6 6;" + _spokes(12, 16, 23)),
    ("rime0", _spokes(6, 0, 26) + ";" + _spokes(6, 9, 15, 0.5) + "; X o 36 36 19 19"),
    ("steel0", "X o 36 36 14 22; X o 36 36 13 21; X o 36 36 12 20; X l 2 52 14 20 58"),
    ("steel0", "X lm 2 10 36 22 25 36 22; X lm 2 10 36 22 47 36 50; X e 36 36 7 11"),
    ("steel0", "X o 36 36 18 18; X o 36 36 17 17; X e 36 36 3 3;" + _spokes(4, 9, 28)),
)
FLAMES = ("lime", "fire", "snow", "ice", "pink", "gold")


def _brazier(flame: str, t: int) -> Sketch:
    tip = (6, 8, 10)[t]
    script = f"""{flame}1 e 8 10 5 4; {flame}1 p 3 10 {tip} {1 + t % 2} 13 10
        {flame}2 p 5 12 {16 - tip} 5 11 12; {flame}3 e 8 11 2 2
        gold p 2 12 14 12 11 17 5 17; gold1 r 5 17 6 2"""
    return Sketch(16, 20).draw(script).outlined()


def _danger(edge: str, stripe: str, pitch: int) -> Sketch:
    mark = Sketch(24, 24)
    inside = range(1, 23)
    for x, y in ((x, y) for x in inside for y in inside):
        if {x, y} & {1, 22}:
            mark.pixels[x, y] = (edge[:-1], int(edge[-1]))
        elif (x + y) % pitch < 3:
            mark.pixels[x, y] = (stripe[:-1], int(stripe[-1]))
    return mark


def _guard(t: int) -> Sketch:
    bubble = Sketch(48, 48).draw("ice2 o 24 24 23 23; ice3 o 24 24 22 22")
    for glint in range(4):
        angle = math.tau * (glint + t / 4) / 4
        x, y = 24 + 20 * math.cos(angle), 24 + 20 * math.sin(angle)
        bubble.draw(f"snow p {x - 4} {y} {x} {y - 4} {x + 4} {y} {x} {y + 4}")
    return bubble


def pictures() -> Pictures:
    """The marks are of an attack still far off, and then the two beats of one about to land."""
    marks = (("rose2", "rose1", 8), ("rose2", "rose1", 4), ("gold2", "rose2", 4))
    sheets = {
        "fx/crest": [
            Sketch(72, 72).draw(f"{RIM}; {script}".replace("X", paint))
            for paint, script in CRESTS
        ],
        "fx/brazier": [_brazier(flame, t) for flame in FLAMES for t in range(3)],
        "fx/guard": [_guard(t) for t in range(4)],
        "fx/shard": [
            Sketch(8, 8).draw(f"snow p {4 - size} 4 4 0 {4 + size} 5 4 8")
            for size in (4, 3, 2, 1)
        ],
        "ui/danger": [_danger(*mark) for mark in marks],
    }
    return {
        name: [frame.image() for frame in frames] for name, frames in sheets.items()
    }
