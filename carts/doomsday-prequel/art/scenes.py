"""The town, the sky of the title and the tale, the logos and the label."""

import math
import random

from kyotai_art.dither import dither

from . import figures
from .style import Pictures, Sketch

# Pen strokes parted by slashes, on a grid 10 high.
LETTERS = {
    "D": "0 0 0 10 4 10 6 8 6 2 4 0 0 0",
    "O": "2 0 0 2 0 8 2 10 4 10 6 8 6 2 4 0 2 0",
    "M": "-.4 10 -.4 0 3 6 6.4 0 6.4 10",
    "S": "6 1 4.6 0 1.6 0 0 1.6 0 3.4 6 6.4 6 8.4 4.4 10 1.4 10 0 9",
    "A": "0 10 0 4 3 0 6 4 6 10/0 6.4 6 6.4",
    "Y": "0 0 0 2 3 5.4 6 2 6 0/3 5.4 3 10",
    "P": "0 10 0 0 4.4 0 6 1.6 6 4 4.4 5.6 0 5.6",
    "R": "0 10 0 0 4.4 0 6 1.6 6 4 4.4 5.4 0 5.4/3 5.4 6 10",
    "E": "6 0 0 0 0 10 6 10/0 5 4.4 5",
    "Q": "2 0 0 2 0 8 2 10 4 10 6 8 6 2 4 0 2 0/3.6 7.4 6.6 11",
    "U": "0 0 0 8 2 10 4 10 6 8 6 0",
    "L": "0 0 0 10 6 10",
    "終": "2.2 0 .6 2.2 2 3.4/3.4 1.6 .4 5.2 3.8 4.9/2 5.2 2 10/.6 6.8 0 9/3.4 6.6 3.9 8.2"
    "/6.4 0 4.8 2.8/6 1.2 9 1.2 7.4 3.8 4.8 5.6/5.8 2.4 7.6 4.4 10 5.6/6.2 6.4 8.2 7.3/5.6 8.5 8.8 10",
    "末": "0 2 10 2/1.4 4.6 8.6 4.6/5 0 5 10/4.8 4.8 2.8 7.6 0 9.2/5.2 4.8 7.2 7.6 10 9.2",
    "前": "2.6 0 3.4 1.6/7.4 0 6.6 1.6/0 2 10 2/1 10 1 3.8 4.6 3.8 4.6 10 3.6 10/1 5.7 4.6 5.7"
    "/1 7.6 4.6 7.6/6.7 4 6.7 8/9 3.6 9 10 7.6 10",
    "日": "1.6 10 1.6 .4 8.4 .4 8.4 10/1.6 4.8 8.4 4.8/1.6 9.4 8.4 9.4",
    "譚": ".6 .2 2.6 .2/-.2 2 3.2 2/.5 3.7 2.6 3.7/.5 5.3 2.6 5.3/.3 7 2.8 7 2.8 9.8 .3 9.8 .3 7"
    "/4.2 0 10.4 0/4.6 1.5 10 1.5 10 3.1 4.6 3.1 4.6 1.5/6.4 0 6.4 3/8.2 0 8.2 3"
    "/5 4.5 9.6 4.5 9.6 7.3 5 7.3 5 4.5/5 5.9 9.6 5.9/4 8.8 10.6 8.8/7.3 7.4 7.3 10.4",
}


def _word(word: str, scale: float, pitch: float, pen: float, material: str) -> Sketch:
    """Letters that are lighter at the top, with an outline and a shadow."""
    margin = pen / 2 + 3
    wide = 6 if word.isascii() else 10.4
    size = (
        round(pitch * (len(word) - 1) + wide * scale + 2 * margin),
        round(11 * scale + 2 * margin),
    )
    ink = Sketch(*size)
    for place, letter in enumerate(word):
        for stroke in LETTERS[letter].split("/"):
            points = (
                margin + float(number) * scale + (0 if axis % 2 else place * pitch)
                for axis, number in enumerate(stroke.split())
            )
            ink.draw(f"{material}2 l {pen} {' '.join(map(str, points))}")
    out = Sketch(*size)
    out.pixels = {
        (x + drop // 2, y + drop): ("red", 1) for x, y in ink.pixels for drop in (1, 2)
    }
    for x, y in ink.pixels:
        tone = 3.9 - 2.4 * (y - margin) / (10 * scale) + (dither(x, y) - 0.5) / 2
        out.pixels[x, y] = (
            material,
            3 if (x, y - 1) not in ink.pixels else min(3, int(tone)),
        )
    return out.outlined()


def _stacked(width: int, *words: Sketch) -> Sketch:
    out, y = Sketch(width, sum(word.height - 2 for word in words) + 2), 0
    for word in words:
        out.blit(word, (width - word.width) // 2, y)
        y += word.height - 2
    return out


def _sky(is_dusk: bool) -> Sketch:
    bands = (
        "ink0 night1 plum2 violet2 rose1 rose2 fire2 gold2"
        if is_dusk
        else "navy2 blue2 blue2 ice2 snow2 pink2 skin2 gold3"
    ).split()
    sky, dice = Sketch(320, 240), random.Random(4)
    for y in range(240):
        for x in range(320):
            level = y / 25 + (dither(x, y) - 0.5) * 0.6
            gap = abs(math.hypot(x - 160, y - 70) - 60)
            paint = bands[min(7, max(0, int(level + 0.3)))]
            if is_dusk and math.hypot(x - 160, y - 70) < 58:
                paint = "ink0"
            if is_dusk and gap < 9 - 7 * dither(x, y):
                paint = ("snow3", "snow2", "ice2", "ice1", "ice0")[min(4, int(gap))]
            sky.pixels[x, y] = (paint[:-1], int(paint[-1]))
    for _ in range(60 if is_dusk else 0):
        sky.draw(
            f"white{dice.randrange(3)} d {dice.randrange(320)} {dice.randrange(90)}"
        )
    cloud, lit = ("violet1", "rose2") if is_dusk else ("snow3", "pink2")
    for x, y, size in (
        (36, 104, 44),
        (280, 92, 50),
        (226, 128, 36),
        (100, 134, 30),
        (300, 140, 30),
    ):
        sky.draw(
            f"{lit} e {x} {y + 1} {size} 3; {cloud} e {x + 4} {y - 1} {size - 3} 3"
        )
        sky.draw(
            f"{cloud} e {x - 6} {y - 4} {size / 2} 4; {cloud} e {x + 14} {y - 3} {size / 3} 4"
        )
    far, middle, near = (
        ("violet2", "plum2", "night1") if is_dusk else ("steel2", "ruin1", "fern1")
    )
    for paint, base, phase in ((far, 176, 0), (middle, 194, 2), (near, 216, 5)):
        for x in range(320):
            ridge = (
                base
                + 8 * math.sin(x / 31 + phase)
                - 9 * abs(math.sin(x / 19 + phase * 2))
            )
            sky.draw(f"{paint} r {x} {round(ridge)} 1 80")
        if paint == far:
            sky.draw(
                f"{far} p 268 180 274 122 277 104 280 122 286 180; {far} r 270 138 14 3; ice3 d 276 124"
            )
    for x in range(238, 320, 13):
        y = 200 + dice.randrange(9)
        sky.draw(
            f"{near} r {x} {y} 11 24; {near} p {x - 2} {y} {x + 5.5} {y - 8} {x + 13} {y}; gold2 r {x + 4} {y + 2} 2 3"
        )
    rock, grass = ("ink0", "plum2") if is_dusk else ("bark1", "leaf2")
    sky.draw(f"{rock} p 0 160 30 163 66 165 70 170 58 182 60 198 48 214 54 240 0 240")
    sky.draw(
        f"{grass} l 3 0 161 30 164 66 166; {grass} l 1 60 174 52 184 54 196; {grass} l 1 20 180 30 190 28 204"
    )
    return sky.draw(
        f"{rock} l 4 8 162 10 140 4 122; {rock} l 2 10 142 20 130 22 120; {rock} l 1 19 131 28 128"
    )


def _house(roof: str, sign: str) -> Sketch:
    house = Sketch(70, 66).draw(
        "bone r 4 30 62 34; stone r 4 58 62 7; wood1 rm 4 30 3 29; wood1 r 4 43 62 2"
    )
    house.draw(f"stone r 50 1 8 14; {roof} p 8 8 62 8 69 33 1 33")
    for row, y in enumerate(range(13, 33, 5)):
        house.draw(f"{roof}1 lc 1 0 {y} 69 {y}")
        house.draw(
            ";".join(
                f"{roof}1 lc 1 {x} {y + 1} {x} {y + 3}"
                for x in range(8 + row % 2 * 4, 64, 8)
            )
        )
    house.draw(
        "tan1 r 4 33 62 2; wood rm 10 41 13 13; gold2 rm 12 43 9 9; gold3 rm 12 43 4 4; wood1 rm 16 43 1 9"
    )
    house.draw(
        "leaf rm 9 54 15 3; rose3 dm 11 54 16 55 21 54; bark r 28 44 14 21; gold2 d 39 55"
    )
    return house.draw(f"wood r 25 23 20 18; bone2 r 27 25 16 14; {sign}").outlined()


def _tree() -> Sketch:
    script = "wood r 14 26 6 13; fern em 10 22 8.6 7; leaf em 11 15 8 7; leaf e 17 9 9 7.6; leaf e 17 20 8 6; lime2 d 12 6 8 13 15 17 22 12"
    return Sketch(34, 40).draw(script).outlined()


def _town() -> Sketch:
    """It follows `TOWN` in src/data/places.rs, four pixels to the right."""
    town, dice = Sketch(320, 240).draw("leaf2 r 0 0 320 240"), random.Random(2)
    for _ in range(330):
        x, y = dice.randrange(320), dice.randrange(70, 240)
        town.draw(f"leaf{dice.choice((1, 1, 3))} d {x} {y} {x + 1} {y + 1} {x + 2} {y}")
    for _ in range(34):
        x, y = dice.randrange(320), dice.randrange(120, 236)
        town.draw(
            f"{dice.choice(('bone3', 'pink2', 'gold2'))} d {x - 1} {y} {x + 1} {y} {x} {y - 1} {x} {y + 1}"
        )
    road = Sketch(320, 240).draw(
        "tan1 r 0 78 320 36; tan1 r 142 40 36 200; tan1 e 160 140 58 36"
    )
    for y in range(40, 240, 6):
        for x in range(y // 6 % 2 * 5, 320, 10):
            road.draw(
                f"{dice.choice(('tan2', 'tan2', 'tan2', 'skin2', 'steel2'))} ec {x} {y} 4.6 2.6"
            )
    town.blit(road, 0, 0).draw("stone0 r 0 0 320 66")
    for y in range(0, 64, 8):
        town.draw(";".join(f"stone r {x} {y} 15 7" for x in range(-(y % 16), 320, 16)))
    town.draw(
        "steel r 143 22 34 50; steel e 160 34 17 14; ink0 r 149 40 22 32; ink0 e 160 40 11 11"
    )
    town.draw(
        "plum2 e 160 54 8 14; violet2 e 160 56 5 10; pink1 e 160 58 2 6; steel r 147 70 26 4; ice e 160 25 2.6 2.6"
    )
    for x, roof, sign in (
        (3, "rose", "gold e 35 32 5.4 5.4; gold0 r 34 29 2 6"),
        (74, "leaf", "blue p 30 26 40 26 40 33 35 38 30 33; gold2 r 34 28 2 6"),
        (177, "blue", "rose2 r 33 27 4 10; rose2 r 30 30 10 4"),
        (247, "violet", "violet r 29 27 12 10; gold2 o 35 32 3 3"),
    ):
        town.blit(_house(roof, sign), x, 12)
    town.draw(
        "fern1 e 256 170 42 28; steel r 217 142 78 52; navy1 r 221 146 70 44; blue1 r 221 150 70 40"
    )
    for x in range(218, 296, 11):
        town.draw(
            f"steel e {x} 143 6 3.4; steel e {x} 193 6 3.4; blue2 l 1 {min(x + 4, 284)} {154 + x * 7 % 30} {min(x + 8, 288)} {154 + x * 7 % 30}"
        )
    town.draw("leaf e 230 182 4 2.4; leaf e 282 156 4 2.4; pink3 e 230 180 1.4 1.4")
    well = "stone e 13 28 11 7; steel e 13 24 11 5; navy1 e 13 24 7.6 3; wood rm 3 8 2 17; rose p 0 10 5 2 21 2 26 10; tan2 l 1 13 10 13 17; wood r 11 17 5 4"
    town.blit(Sketch(26, 36).draw(well).outlined(), 51, 110)
    town.draw("wood r 0 224 140 2; wood r 180 224 140 2")
    town.draw(
        ";".join(f"wood r {x} 219 3 12" for x in range(5, 320, 12) if not 138 < x < 178)
    )
    for at in ((-1, 178), (287, 178), (-14, 200), (12, 206), (300, 202), (272, 208)):
        town.blit(_tree(), *at)
    return town


def _label() -> Sketch:
    label = Sketch(64, 48)
    bands = [("night", 1), ("plum", 2), ("violet", 2), ("rose", 1), ("fire", 2)]
    label.pixels = {
        (x, y): bands[min(4, int(y / 10 + dither(x, y) * 0.7))]
        for x in range(64)
        for y in range(48)
    }
    label.draw("ice1 e 42 17 15 15; snow2 e 42 17 14 14; ink0 e 42 17 12 12")
    label.draw(
        "plum2 p 24 48 38 37 46 42 56 34 64 40 64 48; ink0 p 0 41 30 43 34 48 0 48"
    )
    label.draw("rose2 p 34 15 40 18 35 19; rose2 p 50 15 44 18 49 19")
    return label.blit(figures.HEROES["fighter"].pose(3, figures.STAND), 4, 16)


def pictures() -> Pictures:
    """Everything that is drawn only once."""
    sketches = {
        "town": _town(),
        "sky_dusk": _sky(True),
        "sky_dawn": _sky(False),
        "logo_en": _stacked(
            272,
            _word("DOOMSDAY", 3.4, 32, 6, "gold"),
            _word("PREQUEL", 1.7, 21, 3, "snow"),
        ),
        "logo_ja": _stacked(
            272,
            _word("終末前日譚", 4.2, 52, 3.6, "gold"),
            _word("PREQUEL", 0.9, 13, 2, "snow"),
        ),
        "label": _label(),
    }
    return {name: [sketch.image()] for name, sketch in sketches.items()}
