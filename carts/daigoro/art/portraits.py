"""Faces for dialogue, 40 pixels square: happy, then worried."""

from kyotai_art.shapes import box, fluff, limb, oval, shift, star

from .eritan import HAIR, SKIN
from .palette import BLUE, CREAM, FUR, GOLD, PINK, RED, WHITE
from .style import Picture, Sheets


def _daigoro(happy: bool) -> Picture:
    canvas = Picture(40, 40)
    canvas.paint(oval(20, 43, 14, 11), FUR, 2)
    canvas.part(oval(20, 34, 13, 5.5), RED, 2)
    for side in (-1, 1):
        root = (20 + side * 9, 13)
        tip = (20 + side * 13, 3) if happy else (20 + side * 17, 8)
        canvas.paint(limb(root, tip, 6, 1.8), FUR, 2)
        canvas.fill(limb(root, (tip[0] - side * 0.7, tip[1] + 2), 3.6, 0.9), PINK.base)
    skull = oval(20, 20, 15, 12) | fluff(20, 25, 17.5, 9.5, 3)
    canvas.tint(shift(skull, 0, 1), FUR.line)
    canvas.paint(skull, FUR, 3)
    blaze = oval(10, 29, 10, 7) | oval(30, 29, 10, 7) | oval(20, 27, 6, 8)
    canvas.paint(blaze & skull, CREAM._replace(light=CREAM.base), 2)
    for x, side in ((13, -1), (27, 1)):
        canvas.fill(
            oval(x - side, 13.5, 2.4, 1.4, 0 if happy else 30 * side), CREAM.base
        )
        canvas.fill(oval(x + side * 4, 25.5, 2.6, 1.6), PINK.base)
        canvas.stamp(
            x - 2,
            17,
            ".kk. wwkk wwkk kkkk kkTk .kk."
            if happy
            else ".... .kkk wwkk kkkw kbbk aaaa",
        )
    canvas.stamp(17, 22, ".kwkk. kkkkkk .kkkk. ..##..")
    if happy:
        canvas.stamp(
            14,
            25,
            "#....##....# .####RR####. ..#RRRRRR#.. ...#pppp#... ...#pPpp#... ....#pp#.... .....##.....",
        )
    else:
        canvas.stamp(16, 26, "...##... ..#..#.. ##....##")
        canvas.stamp(10, 23, ".b ab bb")
    return canvas.outline(FUR.line)


def _eritan(happy: bool) -> Picture:
    canvas = Picture(40, 40)
    for side in (-1, 1):
        canvas.paint(
            limb((20 + side * 14, 14), (20 + side * 15, 30), 2.5, 3.8), HAIR, 2
        )
    canvas.part(oval(20, 17, 14.5, 15), HAIR._replace(base=HAIR.shade), 2)
    canvas.part(oval(20, 42, 12, 9), CREAM._replace(base=WHITE), 1)
    canvas.paint(box(13, 35, 3, 8) | box(24, 35, 3, 8) | box(13, 38, 14, 5), BLUE, 1)
    canvas.stamp(17, 34, "rr..rr rrRRrr rr..rr")
    face = oval(20, 21.5, 12, 11)
    canvas.part(face, SKIN, 1)
    fringe = oval(20, 16, 14.5, 14) & box(0, 0, 40, 13)
    for x, tip in (
        (8, (7.5, 27)),
        (14, (13, 16)),
        (20, (20, 17)),
        (26, (27, 16)),
        (32, (32.5, 27)),
    ):
        fringe |= limb((20 + (x - 20) * 0.85, 11), tip, 3.4, 1)
    canvas.fill(shift(fringe, 0, 1) & face, SKIN.shade)
    canvas.paint(fringe, HAIR, 2)
    canvas.fill(
        {(x, y) for x, y in oval(20, 12, 11, 6) - oval(20, 14, 12, 6) if x % 5},
        HAIR.light,
    )
    for x in (5, 35):
        canvas.part(oval(x, 13, 2.2), RED, 1)
    canvas.paint(star(11, 10, 3), GOLD, 1)
    for x in (12, 23):
        canvas.stamp(
            x,
            19,
            ".kkk. kwwkk kwkkk kkkkk .Bbb."
            if happy
            else ".kkk. kwwkk kwkkk kkkwk aaaaa",
        )
    for x in (10, 27):
        canvas.stamp(x, 25, "ppp ppp")
    canvas.stamp(18, 27, "RRRR RppR .RR." if happy else ".... .RR. R..R")
    return canvas.outline(FUR.line)


def sheets() -> Sheets:
    """Two moods for each of them."""
    return {
        "portrait_dog": [_daigoro(happy=True), _daigoro(happy=False)],
        "portrait_eritan": [_eritan(happy=True), _eritan(happy=False)],
    }
