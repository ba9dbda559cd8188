"""The valley behind the menus, the logos and the cart's label."""

import math
from random import Random

from kyotai_art.stencil import joined

from . import beaver, pawns, river, roads
from .colors import GRASS, INK, PINE, SAND, SKY, SNOW, TEAMS, WATER, WHITE
from .style import Pictures, Sketch

LATIN = {
    "T": "### .#. .#. .#. .#.",
    "E": "### #.. ##. #.. ###",
    "R": "### #.# ##. #.# #.#",
    "O": "### #.# #.# #.# ###",
    "A": "### #.# ### #.# #.#",
    "D": "##. #.# #.# #.# ##.",
}
KANA = (
    ".###. ..... ##### ..#.. .##..",
    "#... #... ###. #.## #...",
    "#### #..# #..# #..# ####",
    ".... .... #### .... ....",
    "#.#.# #.... ###.. #.##. #....",
)
NAME = tuple(LATIN[letter] for letter in "TETROAD")


def _logo(letters: tuple[str, ...], block: int, gap: int, second_from: int) -> Sketch:
    """Letters built of blocks, in one road's colour and then the other's."""
    widths = [letter.index(" ") * block + gap for letter in letters]
    depth = block // 2
    sketch = Sketch(sum(widths) - gap + 6, 5 * block + depth + 6)
    for number, letter in enumerate(letters):
        ramp, left = TEAMS[number >= second_from], 3 + sum(widths[:number])
        blocks = [
            sketch.stencil().slab(
                left + x * block,
                3 + y * block,
                left + (x + 1) * block - 1,
                2 + (y + 1) * block,
            )
            for y, row in enumerate(letter.split())
            for x, mark in enumerate(row)
            if mark == "#"
        ]
        face = joined(*blocks)
        side = joined(face, face.moved(0, depth))
        sketch.fill(side.swollen(), INK)
        sketch.fill(side, ramp[0])
        if block < 4:
            sketch.fill(face, ramp[2])
            continue
        for each in blocks:
            sketch.shaded(each, ramp, 1)
            sketch.fill(
                each.moved(2, 2).within(each.moved(4 - block, 3 - block)), WHITE
            )
    return sketch if block < 4 else sketch.outlined().outlined(WHITE)


def _sky() -> Sketch:
    sketch = Sketch(8, 136)
    for top, color in zip((0, 36, 72), SKY, strict=True):
        sketch.fill(sketch.stencil().slab(0, top, 7, 135), color)
        for above in (3, 6, 10):
            sketch.fill(
                sketch.stencil().slab(0, top - above, 7, top - above + (above == 3)),
                color,
            )
    return sketch


def _valley() -> Sketch:
    sketch, dice = Sketch(320, 80), Random(2)
    for x, top in ((20, 12), (290, 4), (95, 22), (215, 18), (155, 30)):
        peak = sketch.stencil().facet(
            (x, top), (x + 14, top + 9), (x + 84, 70), (x - 80, 70), (x - 10, top + 5)
        )
        ridge = (x, top), (x + 5, top + 14), (x - 2, top + 24), (x + 14, 70)
        lee = peak.within(sketch.stencil().facet(*ridge, (x + 90, 70), (x + 90, top)))
        snow = sketch.stencil().facet(
            (x - 30, 0),
            *((x + i * 6, top + 12 + i % 2 * 5) for i in range(-5, 6)),
            (x + 30, 0),
        )
        sketch.fill(peak, SKY[0])
        sketch.fill(lee, WATER[2])
        sketch.fill(peak.within(snow), WHITE)
        sketch.fill(lee.within(snow), SKY[1])
    for base, color in ((56, PINE[1]), (62, PINE[0])):
        for x in range(-4, 324, 6):
            top = base - dice.randrange(4, 11) + round(4 * math.sin(x / 37 + base))
            sketch.fill(
                sketch.stencil().facet((x, top), (x + 8, 72), (x - 8, 72)), color
            )
    for low, color in (
        (79, SKY[2]),
        (78, SAND[0]),
        (76, SAND[1]),
        (73, GRASS[0]),
        (72, GRASS[1]),
    ):
        edge = [(x, low - round(1 + math.sin(x / 13))) for x in range(320)]
        sketch.fill(sketch.stencil().facet((0, 66), *edge, (319, 66)), color)
    for x in (6, 30, 118, 140, 236, 286, 310):
        river.tree(sketch, x, 54 + dice.randrange(4), dice.randrange(8, 12), GRASS)
    return sketch


def _cloud() -> Sketch:
    sketch = Sketch(60, 22)
    puffs = ((12, 16, 11, 6), (26, 11, 11, 10), (39, 14, 10, 8), (50, 17, 9, 4))
    cloud = joined(*(sketch.stencil().disc(*puff) for puff in puffs))
    sketch.shaded(
        cloud.within(sketch.stencil().slab(0, 0, 59, 20)), (SNOW[1], WHITE, WHITE), 3
    )
    return sketch


def _label() -> Sketch:
    sketch = Sketch(64, 48)
    sketch.paste(river.water(0))
    sketch.fill(sketch.stencil().slab(0, 0, 63, 16), SKY[1])
    for side, cells in enumerate((((-8, 10), (10, 8)), ((36, 2), (54, 10)))):
        for x, joins in cells:
            sketch.paste(roads.road(TEAMS[side], joins), x, 32)
    sketch.paste(pawns.pawn(0, "calm", "leap"), -2, 16)
    sketch.paste(pawns.pawn(1, "glad", "raise"), 40, 16)
    sketch.paste(beaver.pictures()["tetra_small"][0], 19, 18)
    sketch.paste(_logo(NAME, 2, 2, 3), 2, 0)
    return sketch


def pictures() -> Pictures:
    """Everything."""
    return {
        "logo_en": [_logo(NAME, 11, 5, 3)],
        "logo_ja": [_logo(KANA, 10, 7, 2)],
        "sky": [_sky()],
        "valley": [_valley()],
        "cloud": [_cloud()],
        "label": [_label()],
    }
