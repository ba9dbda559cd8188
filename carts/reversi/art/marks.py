"""The marks of the review and the hint, and the beads of a puzzle's miniature."""

from kyotai_art.files import Files, sheet
from kyotai_art.shapes import marks, shift
from PIL import Image

INK = (0x18, 0x10, 0x20)
CROSS = """
    .##.....##. ####...#### #####.##### .#########. ..#######.. ...#####...
    ..#######.. .#########. #####.##### ####...#### .##.....##.
"""
STAR = """
    ......#...... .....###..... .....###..... ....#####.... ############# .###########.
    ..#########.. ...#######... ...#######... ..#########.. ..###...###.. .##.......##.
"""
BEAD = "..####.. .######. ######## ######## ######## ######## .######. ..####.."


def mark(rows: str, tones: tuple[int, int, int]) -> Image.Image:
    """Outlined, and lit from the top left."""
    body = shift(set(marks(rows)), 1, 1)
    size = (max(x for x, _ in body) + 2, max(y for _, y in body) + 2)
    image = Image.new("RGBA", size)
    for x, y in body:
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            image.putpixel((x + step[0], y + step[1]), INK)
    for x, y in body:
        is_lit = (x, y - 1) not in body
        is_shaded = (x, y + 1) not in body or (x + 1, y) not in body
        tone = tones[2] if is_lit else tones[0] if is_shaded else tones[1]
        image.putpixel((x, y), tuple(tone.to_bytes(3)))
    return image


def files() -> Files:
    """Names under `assets/`, and their pictures."""
    yield "cross.png", mark(CROSS, (0xB02830, 0xE84048, 0xF89888))
    yield "star.png", mark(STAR, (0xC88820, 0xF8C840, 0xFFF8B0))
    black, white = (0x202038, 0x303050, 0x606080), (0xB8A8B0, 0xF0E8E0, 0xFFFFFF)
    yield sheet("bead", [mark(BEAD, black), mark(BEAD, white)])
