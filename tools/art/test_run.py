"""The runner, on a cart of its own."""

import io
import tempfile
import unittest
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import run
from kyotai_art.files import Contents
from kyotai_art.record import RECORD, Plan, digest, encoded
from PIL import Image

RED, BLUE = (Image.new("RGBA", (2, 2), colour) for colour in ("red", "blue"))
FIRST: dict[str, Contents] = {"dot.png": RED, "room/a.tmx": "one\ntwo\n"}


class Runner(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.cart = self.root / "carts/toy"
        self.dot = self.cart / "assets/dot.png"
        self.room = self.cart / "assets/room/a.tmx"
        self.plan(FIRST).apply()

    def plan(self, files: dict[str, Contents]) -> Plan:
        return Plan(self.cart, iter(files.items()))

    def held(self) -> dict[Path, bytes]:
        return {
            it: it.read_bytes() for it in self.cart.rglob("*.*") if it.suffix != ".pyc"
        }

    def test_compression_and_line_ends_are_no_edit(self) -> None:
        RED.convert("RGB").save(self.dot, compress_level=0)
        for path in (self.room, self.cart / RECORD):
            path.write_bytes(
                b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n")
            )
        before = self.held()
        self.assertEqual(self.plan(FIRST).faults(), [])
        self.assertEqual(self.plan(FIRST).apply(), [])
        self.assertEqual(self.held(), before)
        self.assertEqual(
            self.plan(FIRST | {"room/a.tmx": "x"}).apply(), ["wrote assets/room/a.tmx"]
        )

    def test_changed_sources_are_found_and_then_followed(self) -> None:
        files: dict[str, Contents] = {"dot.png": BLUE, "new.bin": b"1"}
        self.assertEqual(
            self.plan(files).faults(),
            [
                "assets/dot.png differs from what its source gives",
                "assets/new.bin is missing",
                "assets/room/a.tmx is no longer made by any source",
            ],
        )
        self.plan(files).apply()
        self.assertEqual(self.dot.read_bytes(), encoded(BLUE))
        self.assertFalse(self.room.exists())
        self.assertEqual(self.plan(files).faults(), [])

    def test_an_edit_is_neither_overwritten_nor_deleted(self) -> None:
        for edit in (encoded(BLUE), b"no picture"):
            self.dot.write_bytes(edit)
            before = self.held()
            for files in (FIRST, {}):
                plan = self.plan(files)
                self.assertEqual(plan.apply(), [])
                self.assertEqual(len(plan.refusals()), 1)
                self.assertEqual(self.held(), before)

    def test_a_file_made_by_hand_is_left_alone(self) -> None:
        own = self.cart / "assets/own.txt"
        own.write_text("mine")
        self.assertEqual(self.plan(FIRST).faults(), [])
        self.plan(FIRST | {"own.txt": "generated"}).apply()
        self.assertEqual(own.read_text(), "mine")

    def test_a_lost_record_is_found_and_made_again(self) -> None:
        (self.cart / RECORD).unlink()
        self.assertEqual(self.plan(FIRST).faults(), [f"{RECORD} is out of date"])
        self.plan(FIRST).apply()
        self.assertEqual(self.plan(FIRST).faults(), [])

    def test_the_order_of_a_palette_counts(self) -> None:
        digests = set()
        for index, palette in enumerate(([9, 9, 9, 0, 0, 0], [0, 0, 0, 9, 9, 9])):
            image = Image.new("P", (1, 1), index)
            image.putpalette(palette)
            digests.add(digest("a.png", encoded(image)))
        self.assertEqual(len(digests), 2)

    def test_the_command_checks_without_writing_and_fails_on_an_edit(self) -> None:
        (self.cart / "art/draw.py").write_text("def files(): yield 'a.txt', 'new'")
        before = self.held()
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
            self.assertEqual(run.main(["--check"], self.root), 1)
            self.assertEqual(self.held(), before)
            self.assertEqual(run.main(["toy"], self.root), 0)
            self.assertEqual(run.main(["toy", "--check"], self.root), 0)
            (self.cart / "assets/a.txt").write_text("edited")
            self.assertEqual(run.main([], self.root), 1)
            self.assertRaises(SystemExit, run.main, ["tpyo"], self.root)
        self.assertIn("assets/a.txt is not as it was last generated", errors.getvalue())
