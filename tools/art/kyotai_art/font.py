"""Bitmap fonts, typed as text and written as BDF."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from .shapes import Mask, marks, shift

GLYPH_SIDE = 32
"""The machine's limit."""
MACHINE_FONT = Path(__file__).with_name("machine_font.txt")
MACHINE_SIDE = 12
MACHINE_ASCENT = 10
MACHINE_CREDIT = (
    "Wide characters after efont b12, (c) /efont/ The Electronic Font Open Laboratory;"
    " see Kyotai's LICENSE-FONTS"
)


@dataclass(frozen=True)
class Glyph:
    """Ink from the top left of the line, and the columns that it takes."""

    ink: Mask
    width: int


@dataclass(frozen=True)
class Font:
    """`ascent` rows stand on the baseline. `gap` parts glyphs, and `space` words."""

    glyphs: Mapping[str, Glyph]
    ascent: int
    gap: int = 1
    space: int = 4
    credit: str = ""

    @staticmethod
    def parse(text: str, ascent: int, gap: int = 1, space: int = 4) -> Font:
        """Each line is a character and its rows of `#` and `.`, from the top of the line.

        A glyph is as wide as its longest row. A line of rows alone continues the one above.
        """
        grids: dict[str, list[str]] = {}
        rows: list[str] = []
        for line in filter(str.strip, unicodedata.normalize("NFC", text).splitlines()):
            words = line.split()
            if len(words[0]) == 1:
                character = words.pop(0)
                if character in grids:
                    raise ValueError(f"`{character}` is drawn twice")
                rows = grids[character] = []
            if not grids or not words or set("".join(words)) - set("#."):
                raise ValueError(
                    f"`{line.strip()}` is not a character and rows of # and ."
                )
            rows += words
        glyphs = {
            character: Glyph(set(marks(" ".join(grid))), max(map(len, grid)))
            for character, grid in grids.items()
        }
        return Font(glyphs, ascent, gap, space)

    @staticmethod
    def japanese(*sources: Path) -> Font:
        """The machine's glyph for each wide character in these files, or folders of Rust.

        Each is as wide as its ink. Put it left of `|`, so that the game's own glyphs win.
        """
        files = [
            file
            for source in sources
            for file in (source.rglob("*.rs") if source.is_dir() else [source])
        ]
        used = {c for file in files for c in file.read_text(encoding="utf-8")}
        lines = MACHINE_FONT.read_text(encoding="utf-8").splitlines()
        entries = (line.split() for line in lines if not line.startswith("#"))
        glyphs = {c: _machine_glyph(int(dots, 16)) for c, dots in entries if c in used}
        return Font(glyphs, MACHINE_ASCENT, credit=MACHINE_CREDIT)

    def mapped(self, change: Callable[[Mask], Mask], wider: int = 0) -> Font:
        """With each glyph's ink changed, and so many more columns."""
        glyphs = {
            c: Glyph(change(it.ink), it.width + wider) for c, it in self.glyphs.items()
        }
        return replace(self, glyphs=glyphs)

    def bold(self) -> Font:
        """With stems a pixel thicker. Gaps of one pixel close, so draw them two wide."""
        return self.mapped(lambda ink: ink | shift(ink, 1, 0), wider=1)

    def thickened(self) -> Font:
        """As `bold`, but only where a gap is left, so that kanji stay legible."""
        return self.mapped(
            lambda ink: ink | (shift(ink, 1, 0) - shift(ink, -1, 0)), wider=1
        )

    def rounded(self) -> Font:
        """At twice the size, with its steps smoothed, for headings."""
        glyphs = {
            character: Glyph(_doubled_smoothly(it.ink), it.width * 2)
            for character, it in self.glyphs.items()
        }
        return replace(self.scaled(2, 2), glyphs=glyphs)

    def slanted(self, rise: int = 3) -> Font:
        """Leaning a pixel to the right for each `rise` rows above the baseline."""
        return self.mapped(
            lambda ink: {(x + (self.ascent - 1 - y) // rise, y) for x, y in ink}
        )

    def scaled(self, across: int, down: int) -> Font:
        """With each pixel a block."""
        block = [(i, j) for i in range(across) for j in range(down)]
        glyphs = {
            character: Glyph(
                {(x * across + i, y * down + j) for x, y in it.ink for i, j in block},
                it.width * across,
            )
            for character, it in self.glyphs.items()
        }
        gap, space = self.gap * across, self.space * across
        return Font(glyphs, self.ascent * down, gap, space, self.credit)

    def monospaced(self, characters: str = "0123456789") -> Font:
        """With these centred in one width, so that a counter does not jitter."""
        chosen = {character: self.glyphs[character] for character in characters}
        width = max(it.width for it in chosen.values())
        even = {
            c: Glyph(shift(it.ink, (width - it.width) // 2, 0), width)
            for c, it in chosen.items()
        }
        return replace(self, glyphs={**self.glyphs, **even})

    def with_small_letters(self) -> Font:
        """With the capital for each small letter that it lacks."""
        small = {c.lower(): it for c, it in self.glyphs.items() if len(c.lower()) == 1}
        return replace(self, glyphs={**small, **self.glyphs})

    def __or__(self, other: Font) -> Font:
        """With the glyphs of both on one baseline. Those of `other` win.

        The gap and the space are those of `other` too.
        """
        ascent = max(self.ascent, other.ascent)
        glyphs = {
            character: Glyph(shift(it.ink, 0, ascent - font.ascent), it.width)
            for font in (self, other)
            for character, it in font.glyphs.items()
        }
        credit = self.credit or other.credit
        return replace(other, glyphs=glyphs, ascent=ascent, credit=credit)

    def mask(self, words: str) -> Mask:
        """A line of text, for a logo or a proof."""
        mask: Mask = set()
        pen = 0
        for character in words:
            glyph = self._glyph(character)
            mask |= shift(glyph.ink, pen, 0)
            pen += glyph.width + self.gap
        return mask

    def bdf(self) -> str:
        """The text of a `.bdf` file, numbered by Unicode."""
        ink = [pixel for it in self.glyphs.values() for pixel in it.ink]
        width = max(x for x, _ in ink) + 1
        height = max(self.ascent, *(y + 1 for _, y in ink))
        characters = sorted({" ", *self.glyphs})
        lines = ["STARTFONT 2.1"]
        lines += [f"COMMENT {self.credit}"] if self.credit else []
        lines += ["FONT cart", f"SIZE {height} 75 75"]
        lines.append(f"FONTBOUNDINGBOX {width} {height} 0 {self.ascent - height}")
        lines += ["STARTPROPERTIES 2", f"FONT_ASCENT {self.ascent}"]
        lines += [f"FONT_DESCENT {height - self.ascent}", "ENDPROPERTIES"]
        lines.append(f"CHARS {len(characters)}")
        for character in characters:
            lines += self._bdf_glyph(character, height)
        return "\n".join([*lines, "ENDFONT", ""])

    def _glyph(self, character: str) -> Glyph:
        if character == " ":
            return Glyph(set(), self.space - self.gap)
        return self.glyphs[character]

    def _bdf_glyph(self, character: str, line_height: int) -> list[str]:
        glyph = self._glyph(character)
        xs, ys = zip(*(glyph.ink or {(0, 0)}), strict=True)
        left, top = min(xs), min(ys)
        width, height = max(xs) + 1 - left, max(ys) + 1 - top
        if max(width, height) > GLYPH_SIDE:
            raise ValueError(
                f"`{character}` is larger than {GLYPH_SIDE} by {GLYPH_SIDE}"
            )
        bits = (width + 7) // 8 * 8
        rows = [0] * height
        for x, y in glyph.ink:
            rows[y - top] |= 1 << (bits - 1 - x + left)
        advance = glyph.width + self.gap
        return [
            f"STARTCHAR U+{ord(character):04X}",
            f"ENCODING {ord(character)}",
            f"SWIDTH {advance * 1000 // line_height} 0",
            f"DWIDTH {advance} 0",
            f"BBX {width} {height} {left} {self.ascent - top - height}",
            "BITMAP",
            *(f"{row:0{bits // 4}X}" for row in rows),
            "ENDCHAR",
        ]


def _machine_glyph(dots: int) -> Glyph:
    count = MACHINE_SIDE**2
    ink = {
        (place % MACHINE_SIDE, place // MACHINE_SIDE)
        for place in range(count)
        if dots >> (count - 1 - place) & 1
    }
    left, right = min(x for x, _ in ink), max(x for x, _ in ink)
    # Stops and commas keep some of their room.
    return Glyph(shift(ink, -left, 0), max(right + 1 - left, MACHINE_SIDE // 2))


def _doubled_smoothly(ink: Mask) -> Mask:
    """Each quarter of a pixel follows its two neighbours, where they make a corner."""
    doubled: Mask = set()
    for x, y in ink | shift(ink, 1, 0) | shift(ink, -1, 0):
        for i, j in ((0, 0), (1, 0), (0, 1), (1, 1)):
            dx, dy = 2 * i - 1, 2 * j - 1
            beside, behind = (x + dx, y) in ink, (x - dx, y) in ink
            above, below = (x, y + dy) in ink, (x, y - dy) in ink
            is_corner = beside == above and behind == below and beside != behind
            if beside if is_corner else (x, y) in ink:
                doubled.add((2 * x + i, 2 * y + j))
    return doubled
