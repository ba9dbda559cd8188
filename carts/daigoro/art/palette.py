"""The game's colours, and the ramps that shade a material with them."""

from kyotai_art.shading import Ramp

INK = 0x382048
WHITE = 0xFFFFFF

FUR = Ramp(0x683030, 0xD87430, 0xF8A440, 0xFFD078)
CREAM = Ramp(FUR.line, 0xF0C8A0, 0xFFF4D8, WHITE)
GOLD = Ramp(FUR.line, FUR.base, 0xFFDC40, CREAM.base)
WOOD = Ramp(FUR.line, 0x985C40, 0xC88850, 0xE8B478)
GREEN = Ramp(0x205850, 0x389C58, 0x68C850, 0xB8EC68)
BLUE = Ramp(0x283878, 0x407CD8, 0x58B4F8, 0xA8E4FF)
PINK = Ramp(0x782858, 0xE06098, 0xFF98B8, 0xFFD4E0)
RED = Ramp(PINK.line, 0xC02C50, 0xF85450, PINK.base)
VIOLET = Ramp(INK, 0x6848A8, 0x9878D8, 0xC8B4F8)
STEEL = Ramp(INK, 0x707498, 0xA8ACC8, 0xD8E4F0)
SNOW = Ramp(BLUE.line, STEEL.light, WHITE, WHITE)
MINT = Ramp(GREEN.line, 0x40B8A8, 0x88E8C8, CREAM.base)

KEY = {
    "k": INK,
    "w": WHITE,
    "#": FUR.line,
    "s": FUR.shade,
    "o": FUR.base,
    "l": FUR.light,
    "c": CREAM.base,
    "d": CREAM.shade,
    "y": GOLD.base,
    "P": PINK.shade,
    "p": PINK.base,
    "q": PINK.light,
    "R": RED.shade,
    "r": RED.base,
    "G": GREEN.shade,
    "g": GREEN.base,
    "h": GREEN.light,
    "N": BLUE.line,
    "B": BLUE.shade,
    "b": BLUE.base,
    "a": BLUE.light,
    "V": VIOLET.shade,
    "v": VIOLET.base,
    "m": MINT.base,
    "T": WOOD.shade,
    "t": WOOD.base,
}
"""The letters of a pixel grid. A dot is clear."""
