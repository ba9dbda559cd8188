"""The palette. A material is four of its colours, from darkest to lightest."""

Rgb = tuple[int, int, int]


def _rgb(code: int) -> Rgb:
    return (code >> 16, code >> 8 & 255, code & 255)


INK, NIGHT, DUSK, SLATE, MIST, PALE, PAPER = map(
    _rgb, (0x120E1E, 0x221C3A, 0x463C6E, 0x6A6890, 0x9C98B8, 0xCCCCDC, 0xF4ECD8)
)
WINE, BRICK, RED, ORANGE, GOLD, CREAM = map(
    _rgb, (0x5A1C38, 0xA82C44, 0xF05A5A, 0xF08838, 0xF8C850, 0xFFF4A8)
)
PEAT, BARK, WOOD, TAN, SKIN = map(
    _rgb, (0x34222A, 0x5E3A32, 0x925E3C, 0xC8925C, 0xF4C8A0)
)
PINE, FERN, MOSS, GREEN = map(_rgb, (0x16343A, 0x28604A, 0x489450, 0x84D460))
NAVY, SEA, BLUE, CYAN, FROST = map(
    _rgb, (0x1C2C5C, 0x2C5098, 0x4880D8, 0x6CD8E8, 0xD0F4F8)
)
PLUM, VIOLET, LILAC, PINK = map(_rgb, (0x44205E, 0x7C3CA4, 0xB878E0, 0xF8A8C8))
SAGE, LICHEN, DRAB, KHAKI = map(_rgb, (0x4A625C, 0x748C74, 0x949C78, 0xB0B488))
SLEET, RIME, GLAZE = map(_rgb, (0x6888BC, 0x88A8D4, 0xACC8E8))

Material = tuple[Rgb, Rgb, Rgb, Rgb]

MATERIALS: dict[str, Material] = {
    "ink": (INK, INK, INK, NIGHT),
    "night": (INK, NIGHT, DUSK, SLATE),
    "stone": (NIGHT, DUSK, SLATE, MIST),
    "steel": (DUSK, SLATE, MIST, PALE),
    "white": (SLATE, MIST, PALE, PAPER),
    "bone": (BARK, TAN, PAPER, PAPER),
    "red": (PEAT, WINE, BRICK, RED),
    "rose": (WINE, BRICK, RED, PINK),
    "fire": (BRICK, RED, ORANGE, GOLD),
    "gold": (WOOD, ORANGE, GOLD, CREAM),
    "bark": (INK, PEAT, BARK, WOOD),
    "wood": (PEAT, BARK, WOOD, TAN),
    "tan": (BARK, WOOD, TAN, SKIN),
    "skin": (WOOD, TAN, SKIN, SKIN),
    "fern": (INK, PINE, FERN, MOSS),
    "leaf": (PINE, FERN, MOSS, GREEN),
    "lime": (FERN, MOSS, GREEN, CREAM),
    "ruin": (PINE, SAGE, LICHEN, PALE),
    "flag": (LICHEN, DRAB, KHAKI, PALE),
    "rime": (SLEET, RIME, GLAZE, FROST),
    "navy": (INK, NAVY, SEA, BLUE),
    "blue": (NAVY, SEA, BLUE, CYAN),
    "ice": (SEA, BLUE, CYAN, FROST),
    "snow": (BLUE, CYAN, FROST, PAPER),
    "plum": (INK, NIGHT, PLUM, VIOLET),
    "violet": (NIGHT, PLUM, VIOLET, LILAC),
    "pink": (VIOLET, LILAC, PINK, PAPER),
}
