"""The palette, as ramps from dark to light."""

Colour = tuple[int, int, int, int]
Ramp = tuple[Colour, ...]


def ramp(codes: str) -> Ramp:
    """Opaque colours from their hexadecimal codes."""
    triples = (bytes.fromhex(code) for code in codes.split())
    return tuple((red, green, blue, 255) for red, green, blue in triples)


INK, WHITE = ramp("100820 ffffff")

SOIL = ramp("401c24 68302c 8c482c ac6434 c8803c e0a054 f8c880")
STONE = ramp("242850 384070 50588c 6878a8 8498c4 a4bcdc d0e4f4")
CRYSTAL = ramp("481878 7028a8 9840d8 b860f0 d488f8 ecb4f8 f8e8f8")
BASE = ramp("0c1828 10242c 143038 183c44 205054")
DUSK = ramp("201038 381850 582060 903070")

# Four shades each: the right face, the left, the top, and a lit edge.
RED = ramp("880c30 d02038 f85050 f8a898")
YELLOW = ramp("a86c08 e8b010 f8e030 f8f8a8")
CYAN = ramp("0868a0 10a8e0 48e8f8 c8f8f8")
GREY = ramp("504c54 807c84 b4b0b4 e8e4e4")
MINT = ramp("107850 20c070 68f8a0 d0f8d8")
SUIT = (STONE[4], STONE[6], WHITE, WHITE)
IRON = (INK, STONE[0], STONE[1], STONE[2])
GLOW = (WHITE,) * 4
DARK = (INK,) * 4

MATERIALS = {"soil": SOIL, "stone": STONE, "crystal": CRYSTAL}


def faces(material: Ramp) -> Ramp:
    """The four shades of a loose piece of a material."""
    return (material[1], material[3], material[5], material[6])
