"""The second world's enemies, and its wall of fire."""

from kyotai_art.shapes import Mask, box, limb, oval, polar, poly, stroke, wave

from .enemies import FACES, State, animations, feet
from .palette import CREAM, FUR, GOLD, INK, PINK, RED, SNOW, WHITE
from .style import Picture, Sheets


def _crab(state: State, t: float) -> Picture:
    canvas = Picture(32, 24)
    shell = RED._replace(line=INK)
    y = 15 + 0.6 * wave(2 * t)
    feet(canvas, 16, t, FUR._replace(line=INK), 6)
    canvas.part(oval(16, y, 9.5, 6.2), shell, 2)
    for side in (-1, 1):
        at = (16 + side * 10.5, y - 4 + wave(t + side / 4) - 2 * (state == "act"))
        nip = 1.8 if state == "act" and t < 0.5 else 0.8
        canvas.part(oval(*at, 4, 4.6) - limb(at, (at[0], at[1] - 6), 0.4, nip), shell)
    canvas.stamp(11, y - 4, FACES[state])
    return canvas.outline()


def _jelly(state: State, t: float) -> Picture:
    canvas = Picture(24, 32)
    skin = PINK._replace(line=INK, base=PINK.light, shade=PINK.base, light=WHITE)
    for x in (6, 10, 14, 18):
        arm = [(x + 1.4 * wave(t - y / 12 + x / 9), y) for y in range(16, 29, 2)]
        canvas.paint(stroke(arm, 1), GOLD._replace(line=INK), 1)
    squeeze = wave(t)
    bell = oval(12, 13, 9.6 + squeeze, 10 - squeeze) & box(0, 0, 24, 18)
    for frill in (5, 9.7, 14.3, 19):
        bell |= oval(frill, 17.5, 2.6)
    canvas.part(bell, PINK._replace(line=INK) if state == "act" else skin, 2)
    canvas.stamp(7, 9, FACES[state])
    return canvas.outline()


def _puffer(state: State, t: float) -> Picture:
    """Acting is swelling up."""
    canvas = Picture(32, 32)
    centre = (16, 16)
    r = 9 + 3 * t if state == "act" else 8.5
    canvas.paint(poly((10, 16), (2, 11 + 2 * wave(t)), (2, 21 + 2 * wave(t))), FUR, 1)
    for angle in range(-130, 140, 43):
        spine = poly(
            polar(centre, r - 1, angle - 15),
            polar(centre, r + 4, angle),
            polar(centre, r - 1, angle + 15),
        )
        canvas.paint(spine, SNOW._replace(line=INK), 1)
    body = oval(16, 16, r + 0.5, r)
    canvas.part(body, (FUR if state == "act" else GOLD)._replace(line=INK), 2)
    canvas.tint(body & oval(17, 17 + r, r, r * 0.6), CREAM.base)
    canvas.stamp(12, 12, FACES[state])
    return canvas.outline()


def _blaze(t: float) -> Picture:
    """A length of the fire's front, which joins up above and below."""
    canvas = Picture(48, 60)
    for depth, colour in enumerate((RED.shade, RED.base, FUR.base, GOLD.base)):
        mask: Mask = set()
        for y in range(60):
            lick = ((y / 30 + t + depth * 0.13) % 1) ** 0.6
            swell = 3 * wave(y / 60 + t) + 2 * wave(y / 12 + 2 * t)
            mask |= box(0, y, round(43 - depth * 7 - 15 * lick + swell), 1)
        canvas.fill(mask, colour)
    return canvas


def sheets() -> Sheets:
    """Every one of them."""
    cast = {"crab": (_crab, 6, 2), "jelly": (_jelly, 6, 6), "puffer": (_puffer, 4, 3)}
    return {**animations(dict(cast)), "blaze": [_blaze(i / 6) for i in range(6)]}
