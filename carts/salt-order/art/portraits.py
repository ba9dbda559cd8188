"""Faces for the comms link. A row is a mood; its second frame has the mouth open."""

from collections.abc import Callable, Sequence

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    Mask,
    Point,
    box,
    fluff,
    limb,
    oval,
    poly,
    ring,
    shift,
    smooth,
    trace,
)

from .palette import (
    AZURE,
    BLUSH,
    BRASS,
    COBALT,
    CREAM,
    CRIMSON,
    CYAN,
    DUSK,
    GRAPE,
    ICE,
    INK,
    IVORY,
    LEAF,
    LILAC,
    MAROON,
    NAVY,
    NIGHT,
    PINE,
    PINK,
    PLUM,
    RED,
    ROSE,
    RUST,
    SCARLET,
    SEA,
    SKY,
    SNOW,
    TAN,
    TEAL,
    VIOLET,
    WHITE,
)
from .style import Picture, Sheets

MOODS = ("calm", "glad", "worried")
SALT_EYES = {
    "calm": ".kkkkk. kkNNNkk kwwwNN. .wwwNB. .wBNNB. .wAAcA. ..Acc..",
    "glad": "....... ....... ..kkk.. .kkkkk. kk...kk k...... .......",
    "worried": "..kkkk. .kwwwwk kwwwNw. .wwNNw. .wwBAw. .wwwww. ..iww..",
}
SUGAR_EYES = {
    "calm": "k...... kkkkkk. .kkPPkk .wwwPV. .wVPPV. .wvppv. ..vqq..",
    "glad": "....... ....... k...... kk...kk .kkkkk. ..kkk.. .......",
    "worried": "k.kkkk. kkkPPkk .wwwPP. .wwwPV. .wVPPV. .wvppv. ..vqq..",
}
MOUTHS = {
    "calm": ("U...U .UUU.", "MMMMM MRrrM .MMM."),
    "glad": ("MMMMM .MwM. ..M..", "MMMMM MRRRM MrqrM .MMM."),
    "worried": (".UUU. U...U", ".MMM. MRRRM MrrrM .MMM."),
}


def _blob(*points: Point) -> Mask:
    return poly(*smooth([*points, points[0]]))


def _girl_face(art: Picture) -> None:
    art.fill(box(22, 36, 6, 6), TAN)
    cheeks = oval(25, 24, 12.5, 12) | poly(
        (13.5, 29), (36.5, 29), (32, 36), (25, 39.5), (18, 36)
    )
    art.part(cheeks, Ramp(RUST, TAN, CREAM, CREAM), 1)


def _fringe(art: Picture, hair: Mask, ramp: Ramp, locks: Sequence[Point]) -> None:
    """Paints the front hair with its shadow on the brow, its partings and its shine."""
    skin = {p for p, colour in art.pixels.items() if colour == CREAM}
    art.fill(shift(hair, 0, 2) & skin, TAN)
    art.part(hair, ramp, 2)
    for x, y in locks:
        art.fill(trace((x, y), (x + (25 - x) / 6, y - 5)) & hair, ramp.shade)
    shine = ring(25, 4, 13, 8, 2) & box(15, 8, 20, 6) & hair
    art.fill({(x, y) for x, y in shine if x % 5}, ramp.light)
    art.fill({(x, y) for x, y in shine if 17 < x < 23 and x % 5}, WHITE)


def _features(art: Picture, eyes: str, mood: str, talk: int) -> None:
    art.put(15, 23, eyes)
    art.put(28, 23, eyes, True)
    art.put(15, 31, "qqq")
    art.put(32, 31, "qqq")
    art.put(25, 30, "S")
    art.put(23, 33, MOUTHS[mood][talk])
    if mood == "worried":
        art.put(39, 19, ".w. .w. wic wic .c.")


def salt(mood: str, talk: int) -> Picture:
    """Salt: a light blue ponytail, a stray lock and a headset."""
    art = Picture(48, 48)
    tail = _blob(
        (15, 9), (10, -1), (0, 6), (1, 22), (4, 32), (0, 43), (11, 36), (11, 18)
    )
    art.paint(tail, SKY, 3)
    art.fill(trace((8, 8), (5, 14), (6, 24), (7, 32)), AZURE)
    art.part(oval(25, 21, 14.5, 15), SEA)
    art.part(oval(25, 50, 15, 10), SNOW)
    art.part(poly((15, 42), (20, 39), (25, 44), (30, 39), (35, 42), (25, 49)), SEA, 1)
    _girl_face(art)
    art.put(22, 44, "yy..yo yyooOO yo..OO")
    art.part(oval(13, 7, 2.6, 4, 35), BRASS, 1)
    edge = [(11, 34), (14, 29), (15, 19), (18, 22), (21, 15), (24, 23), (28, 15)]
    edge += [(32, 22), (34, 18), (36, 29), (38, 35), (42, 20), (42, 0), (8, 0), (9, 22)]
    hair = poly(*edge) & (oval(25, 19, 15, 14.5) | box(10, 19, 30, 17))
    hair |= limb((26, 6), (29, 2.5), 1.2) | limb((29, 2.5), (34, 3), 1.2, 0.6)
    _fringe(art, hair, SKY, ((15, 18), (21, 15), (28, 15), (34, 17)))
    art.part(box(38, 23, 4, 8, 2), SNOW, 1)
    art.put(39, 25, "r r R")
    _features(art, SALT_EYES[mood], mood, talk)
    return art.inked()


def sugar(mood: str, talk: int) -> Picture:
    """Sugar: pink curls under the mortarboard of an honours graduate."""
    art = Picture(48, 48)
    hair_ramp = Ramp(CRIMSON, PINK, BLUSH, CREAM)
    art.paint(oval(25, 24, 15, 17), Ramp(PLUM, CRIMSON, PINK, PINK))
    art.part(oval(25, 50, 15, 10), DUSK)
    art.part(
        poly((17, 41), (21, 39), (25, 42), (29, 39), (33, 41), (29, 46), (21, 46)),
        SNOW,
        1,
    )
    for x, tilt in ((8, 20), (42, -20)):
        for y, radius in ((43, 2.6), (38, 3.8), (32, 4.6), (25, 5), (19, 4.4)):
            art.part(oval(x, y, radius, 3.6, tilt), hair_ramp, 2)
    _girl_face(art)
    art.put(22, 43, "rr..rr rryyrR RR..RR")
    edge = [(12, 36), (14, 30), (15, 21), (20, 20), (21, 17), (22, 21), (28, 21)]
    edge += [(30, 16), (31, 20), (35, 21), (36, 30), (38, 36), (41, 0), (9, 0)]
    hair = poly(*edge) & (oval(25, 20, 14.5, 14) | box(11, 20, 28, 17))
    _fringe(art, hair, ROSE, ((15, 20), (21, 17), (30, 16), (35, 20)))
    art.part(box(17, 6, 17, 5, 2), DUSK, 1)
    art.part(poly((9, 6), (25, 0.5), (42, 4), (27, 9.5)), DUSK, 1)
    art.put(
        26,
        4,
        "yyyyyyy....... .......yyyyyy. .............y .............y .............o",
    )
    art.put(38, 9, "yyo yyo y.o")
    _features(art, SUGAR_EYES[mood], mood, talk)
    return art.inked()


def nampla(mood: str, talk: int) -> Picture:
    """Dr. Nampla: a bald dome, round glasses and a great moustache."""
    art = Picture(48, 48)
    for x in (10, 38):
        art.paint(fluff(x, 19, 8, 9, 3), SNOW)
    art.part(oval(24, 50, 20, 12), SNOW)
    art.part(poly((17, 38), (31, 38), (24, 51)), LEAF, 1)
    art.put(23, 43, "rr rR rR rR rR")
    for x in (11, 37):
        art.part(oval(x, 26, 2.4, 3.2), IVORY._replace(line=RUST, light=CREAM), 1)
    head = oval(24, 19, 12, 14) | oval(24, 30, 12, 10)
    art.part(head, Ramp(RUST, TAN, CREAM, CREAM), 2)
    art.put(17, 8, "..www .wwww www.. w....")
    art.put(21, 12, "SSSSSSS ....... .SSSSS.")
    art.fill(trace((24, 5), (24, 3), (26, 1), (28, 2)), WHITE)
    tilt = {"calm": 0, "glad": -12, "worried": -24}[mood]
    for sign in (-1, 1):
        x = 24 + sign * 6
        art.fill(oval(x, 23, 5.4), MAROON)
        art.fill(oval(x, 23, 4.2), ICE)
        art.fill(oval(x - 1, 22, 2.6), WHITE)
        art.put(x - 2, 22, ".kk. k..k" if mood == "glad" else ".kk. .kk. .kk.")
        art.part(oval(x + sign, 16, 4, 1.6, -sign * tilt), SNOW, 1)
    art.fill(oval(24, 36, 3.5, 3 if talk else 1.5), MAROON)
    if talk:
        art.put(22, 37, "rrrr")
    for sign in (-1, 1):
        art.part(oval(24 + sign * 6, 32.5 - talk, 7, 3, sign * 16), SNOW, 1)
    art.part(oval(24, 28, 2.8, 2.4), Ramp(RUST, TAN, TAN, CREAM), 1)
    return art.inked()


def gimmick_head(mood: str, talk: int, size: float) -> Picture:
    """Gimmick's head and scarf with no outline, `size` times as large as in a portrait."""
    art = Picture(round(48 * size), round(48 * size))
    depth = round(2.6 * size)

    def slab(x: float, y: float, w: float, h: float, r: float) -> Mask:
        left, top, width, height = (round(v * size) for v in (x, y, w, h))
        return box(left, top, width, height, r * size)

    def disc(x: float, y: float, rx: float, ry: float = 0) -> Mask:
        return oval(x * size, y * size, rx * size, ry * size)

    art.paint(slab(23, 6, 2.5, 7, 0), LEAF, 1)
    for x, y, reach, tilt in ((19, 6, 5, 20), (30, 4.5, 6.4, -25)):
        leaf = oval(x * size, y * size, reach * size, 2.6 * size, tilt)
        art.paint(leaf, LEAF, depth - 1)
    art.part(slab(11, 35, 26, 8, 4), SCARLET, depth - 1)
    for x in (2, 39):
        art.part(slab(x, 19, 7, 13, 2.5), BRASS, depth - 1)
    art.part(slab(6, 11, 36, 27, 11), IVORY, depth)
    art.part(slab(10, 18, 28, 15, 6), Ramp(RUST, NAVY, NIGHT, INK), depth - 1)
    art.fill(
        trace(*((x * size, y * size) for x, y in ((33, 12), (31, 14), (33, 16)))), RUST
    )
    for sign in (-1, 1):
        x = 24 + sign * 7
        eye = slab(x - 2.5, 21, 5, 8, 2)
        if mood == "glad":
            eye = disc(x, 26, 4, 4.5) - disc(x, 27.5, 2.2, 3.4) - slab(0, 27, 48, 9, 0)
        elif mood == "worried":
            eye -= disc(x + sign * 3, 20, 4.5)
        art.paint(eye, Ramp(NAVY, CYAN, ICE if talk else CYAN, WHITE), depth - 1)
    if talk:
        art.fill(slab(22, 28, 4, 2, 0), CYAN)
    return art


def gimmick(mood: str, talk: int, size: float = 1) -> Picture:
    """Gimmick's head and shoulders."""
    art = Picture(48, 48)
    art.paint(oval(24 * size, 50 * size, 14 * size, 12 * size), BRASS, 2)
    art.part(oval(24 * size, 49 * size, 4 * size), SKY, 1)
    art.blit(gimmick_head(mood, talk, size))
    return art.inked()


def voice(mood: str, talk: int) -> Picture:
    """The unknown voice: the boss's shadow, torn by interference."""
    art = Picture(48, 48)
    shape = oval(24, 6, 4) | oval(24, 23, 17, 14) | oval(24, 52, 21, 15)
    art.paint(shape | box(15, 30, 18, 12), Ramp(INK, INK, INK, LILAC), 1)
    slant = {"calm": 0, "glad": 1, "worried": -3}[mood]
    for sign in (-1, 1):
        eye = ((11, 18 - slant), (3, 22 + slant), (4, 25), (10, 24))
        art.fill(poly(*((24 + sign * x, y) for x, y in eye)), RED)
        art.put(23 + sign * 7, 22, "ww")
    swing = 3 if talk else 1
    art.fill(
        trace(*((16 + i * 2, 31 + (i % 2 * 2 - 1) * swing // 2) for i in range(9))),
        PINK,
    )
    tears = {14: 3, 15: 3, 27: -2, 40: 4, 41: 4}
    art.pixels = {
        (x + tears.get(y + talk * 3, 0), y): c for (x, y), c in art.pixels.items()
    }
    return art


def _on_screen(bust: Picture, back: int, lines: int) -> Picture:
    art = Picture(48, 48)
    art.fill(box(0, 0, 48, 48), back)
    art.fill(
        {(x, y) for x, y in art.mask() if y % 4 == 0 or y > 30 and y % 2 == 0}, lines
    )
    art.blit(bust)
    return art


def sheets() -> Sheets:
    """A sheet for each speaker."""
    cast: tuple[tuple[Callable[[str, int], Picture], int, int], ...] = (
        (salt, NAVY, COBALT),
        (sugar, VIOLET, GRAPE),
        (nampla, PINE, TEAL),
        (gimmick, NAVY, COBALT),
        (voice, PLUM, VIOLET),
    )
    return {
        f"portrait_{draw.__name__}": [
            [_on_screen(draw(mood, talk), back, lines) for talk in (0, 1)]
            for mood in MOODS
        ]
        for draw, back, lines in cast
    }
