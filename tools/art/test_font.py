"""Fonts, read back by Pillow's reader of BDF."""

import io
import tempfile
import unittest
from pathlib import Path

from kyotai_art.font import Font
from kyotai_art.shapes import Mask, marks
from kyotai_art.stencil import lit
from PIL.BdfFontFile import BdfFontFile

FONT = Font.parse(
    """
    L #.. #..
      ###
    j . .# .# #.
    . . . #
    W #........# . .########.
    """,
    ascent=3,
)


def read_back(font: Font, words: str) -> Mask:
    glyphs = BdfFontFile(io.BytesIO(font.bdf().encode())).glyph
    mask: Mask = set()
    pen = 0
    for character in words:
        glyph = glyphs[ord(character)]
        assert glyph
        (advance, _), (left, top, _, _), _, image = glyph
        mask |= {(pen + left + x, font.ascent + top + y) for x, y in lit(image)}
        pen += advance
    return mask


class Fonts(unittest.TestCase):
    def test_glyphs_stand_on_the_baseline(self) -> None:
        self.assertEqual(read_back(FONT, "Lj."), set(marks("# #....# ###..#.# ....#")))

    def test_every_variant_is_written_as_it_is_drawn(self) -> None:
        for font in (
            FONT,
            FONT.bold(),
            FONT.slanted(1),
            FONT.scaled(2, 3),
            FONT.monospaced("L."),
        ):
            self.assertEqual(read_back(font, "WL j."), font.mask("WL j."))

    def test_variants(self) -> None:
        self.assertEqual(FONT.bold().mask("L."), set(marks("## ## ####.##")))
        self.assertEqual(FONT.slanted(1).mask("L"), set(marks("..# .# ###")))
        self.assertEqual(FONT.with_small_letters().mask("lj"), FONT.mask("Lj"))

    def test_fonts_join_on_one_baseline(self) -> None:
        both = FONT | Font.parse("ト # ## # #", ascent=4)
        self.assertEqual(both.mask(".ト"), set(marks("..# ..## ..# #.#")))
        self.assertIn("ENCODING 12488\n", both.bdf())

    def test_thickening_closes_no_gap(self) -> None:
        font = Font.parse("A #.#..#", ascent=1).thickened()
        self.assertEqual(font.mask("A"), set(marks("#.##.##")))

    def test_rounding_takes_off_corners(self) -> None:
        font = Font.parse("A ## ##", ascent=2).rounded()
        self.assertEqual(font.mask("A"), set(marks(".##. #### #### .##.")))

    def test_japanese_is_what_the_source_uses_and_keeps_its_credit(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "text.rs").write_text('#[a] "一ぁL"', encoding="utf-8")
            font = Font.japanese(Path(folder)) | FONT
        self.assertEqual(font.glyphs.keys() - FONT.glyphs.keys(), {"一", "ぁ"})
        self.assertEqual(font.mask("一"), {(x, 5) for x in range(10)})
        self.assertIn("efont", font.rounded().bdf())
        self.assertEqual(read_back(font, "Lj"), font.mask("Lj"))

    def test_slips_are_refused(self) -> None:
        for text in ("A #\nA #", "A #o#", "A", "## ##", "A " + "#" * 33):
            with self.assertRaises(ValueError):
                Font.parse(text, ascent=1).bdf()
