"""The game's 34 colours, the ramps that shade with them, and each area's choice."""

from typing import NamedTuple

from kyotai_art.shading import Ramp

INK, NIGHT = 0x100C28, 0x1C1C48
SLATE, IRON, SILVER, MIST, WHITE = 0x40446C, 0x6C78A0, 0xA4B4D0, 0xDCE8F4, 0xFFFFFF
NAVY, COBALT, DENIM, AZURE = 0x203078, 0x2C58B0, 0x3868C0, 0x4898E8
CYAN, ICE = 0x60D8F8, 0xB8F4FC
PINE, TEAL, JADE, GREEN, LIME = 0x14444C, 0x20786C, 0x288878, 0x48C878, 0xB0F078
MAROON, RUST, CLAY, COPPER = 0x48242C, 0x844838, 0x945840, 0xC87838
ORANGE, YELLOW = 0xF8A830, 0xFCE858
CRIMSON, RED = 0xA01C48, 0xF04448
PLUM, VIOLET, GRAPE, LILAC = 0x341C58, 0x58348C, 0x68409C, 0x9C68D8
PINK, BLUSH = 0xF068B8, 0xFFB8D8
TAN, CREAM = 0xE8A888, 0xFFE4C8

KEY = {
    "k": INK,
    "n": NIGHT,
    "1": SLATE,
    "2": IRON,
    "3": SILVER,
    "4": MIST,
    "w": WHITE,
    "N": NAVY,
    "B": COBALT,
    "A": AZURE,
    "c": CYAN,
    "i": ICE,
    "T": PINE,
    "G": TEAL,
    "g": GREEN,
    "l": LIME,
    "M": MAROON,
    "U": RUST,
    "O": COPPER,
    "o": ORANGE,
    "y": YELLOW,
    "R": CRIMSON,
    "r": RED,
    "P": PLUM,
    "V": VIOLET,
    "v": LILAC,
    "p": PINK,
    "q": BLUSH,
    "S": TAN,
    "s": CREAM,
}
"""The letters of a pixel grid. A dot is clear."""

STEEL = Ramp(INK, IRON, SILVER, MIST)
DARK = Ramp(INK, SLATE, IRON, SILVER)
COAL = Ramp(INK, NIGHT, SLATE, IRON)
SNOW = Ramp(SLATE, SILVER, MIST, WHITE)
IVORY = Ramp(MAROON, TAN, CREAM, WHITE)
BRASS = Ramp(MAROON, COPPER, ORANGE, YELLOW)
BRONZE = Ramp(MAROON, RUST, COPPER, ORANGE)
GLOW = Ramp(MAROON, ORANGE, YELLOW, WHITE)
SCARLET = Ramp(MAROON, CRIMSON, RED, TAN)
SEA = Ramp(NAVY, COBALT, AZURE, CYAN)
SKY = Ramp(NAVY, AZURE, CYAN, ICE)
LEAF = Ramp(PINE, TEAL, GREEN, LIME)
ROYAL = Ramp(INK, VIOLET, LILAC, BLUSH)
DUSK = Ramp(INK, PLUM, VIOLET, LILAC)
ROSE = Ramp(CRIMSON, PINK, BLUSH, WHITE)
CANDY = Ramp(PLUM, CRIMSON, PINK, BLUSH)

CHANNELS = (SCARLET, SKY, BRASS, LEAF)
"""A switch has the colour of the gates that it opens."""


class Area(NamedTuple):
    """The colours of one part of the cyber world."""

    name: str
    floor: Ramp
    """Deep shadow, the two tones of the chequer, and the lit edge."""
    wall: Ramp
    neon: Ramp


AREAS = (
    Area("port", Ramp(NAVY, COBALT, DENIM, AZURE), SNOW, SKY),
    Area(
        "forge",
        Ramp(MAROON, RUST, CLAY, COPPER),
        Ramp(NIGHT, SLATE, IRON, SILVER),
        GLOW,
    ),
    Area(
        "core",
        Ramp(PLUM, VIOLET, GRAPE, LILAC),
        Ramp(INK, NAVY, COBALT, DENIM),
        ROSE,
    ),
    Area(
        "archive",
        Ramp(PINE, TEAL, JADE, GREEN),
        Ramp(MAROON, CLAY, TAN, CREAM),
        LEAF,
    ),
)
