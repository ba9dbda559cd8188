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
BASE = ramp("0c1420 101c28 14242c 182c34 204044")
FLOOR = ramp("0c1018 141820 1c2028 242830 384048")
DUSK = ramp("201038 381850 582060 903070")

# Four shades each: the right face, the left, the top, and a lit edge.
RED = ramp("b01030 f02838 f86058 f8a898")
SCARLET = ramp("b83808 f86018 f89048 f8c898")
WINE = ramp("700828 b01040 e03060 f88098")
YELLOW = ramp("a86c08 e8b010 f8e030 f8f8a8")
CYAN = ramp("0868a0 10a8e0 48e8f8 c8f8f8")
GREY = ramp("706c78 a8a4ac d8d4d8 f8f8f8")
MINT = ramp("107850 20c070 68f8a0 d0f8d8")
AZURE = ramp("1840b8 3070f0 78b0f8 d0e4f4")
PINK = ramp("a82888 e850b8 f890d8 f8e8f8")
CREW = (AZURE, PINK)
SUIT = (STONE[4], STONE[6], WHITE, WHITE)
IRON = (INK, STONE[0], STONE[1], STONE[2])
GLOW = (WHITE,) * 4
DARK = (INK,) * 4

MATERIALS = {"soil": SOIL, "stone": STONE, "crystal": CRYSTAL}
# In the ground they are dim, so that whatever moves is brighter than all of it.
STRATA = {
    "soil": ramp("201418 342024 4c3028 603c30 704834 80583c 946c48"),
    "stone": ramp("141828 20243c 303450 3c4464 485474 586484 6c7c98"),
    "crystal": ramp("20103c 2c1450 3c1c68 502484 602c98 7038a8 8850c0"),
}


def faces(material: Ramp) -> Ramp:
    """The four shades of a loose piece of a material."""
    return (material[1], material[3], material[5], material[6])
