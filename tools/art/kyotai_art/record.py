"""Keeps a cart's generated files in step with its sources, and never loses an edit.

`art/written.txt` has a digest of each file as it was last written.
"""

import hashlib
import io
import posixpath
from pathlib import Path

from PIL import Image

from .files import Contents, Files

RECORD = "art/written.txt"
HEADING = "# What `cargo xtask art` last wrote. It leaves alone a file that has changed since."
TEXT = (".bdf", ".json", ".mml", ".tmj", ".tmx", ".tsj", ".tsx", ".txt")


def encoded(contents: Contents, is_small: bool = True) -> bytes:
    """The bytes of a file. A small one takes longer."""
    if isinstance(contents, Image.Image):
        data = io.BytesIO()
        contents.save(data, "PNG", optimize=is_small, compress_level=9 * is_small)
        return data.getvalue()
    return contents.encode() if isinstance(contents, str) else contents


def digest(name: str, data: bytes) -> str:
    """Of what a file means, however it is compressed and its lines are ended."""
    if name.endswith(TEXT):
        data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    elif name.endswith(".png"):
        try:
            with Image.open(io.BytesIO(data)) as image:
                data = repr(image.size).encode() + image.convert("RGBA").tobytes()
                if image.mode == "P":
                    data += image.tobytes() + bytes(image.getpalette() or [])
        except (OSError, SyntaxError, ValueError):
            data = b"damaged" + data
    return hashlib.sha256(data).hexdigest()[:16]


def _read(cart: Path) -> dict[str, str]:
    path = cart / RECORD
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    record = {}
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.startswith("#"):
            name, _, written = line.strip().rpartition(" ")
            if not name or len(written) != 16:
                raise ValueError(f"line {number} of {path} is not a name and a digest")
            record[name.strip()] = written
    return record


class Plan:
    """What the sources give, what the cart holds, and what was last written."""

    def __init__(self, cart: Path, files: Files) -> None:
        self._cart = cart
        self._data: dict[str, Contents] = {}
        for asset, contents in files:
            name = posixpath.normpath(f"assets/{asset}")
            if name in self._data:
                raise ValueError(f"the sources make {name} twice")
            self._data[name] = contents
        self._made = {
            name: digest(name, encoded(it, is_small=False))
            for name, it in self._data.items()
        }
        self._written = _read(cart)
        names = sorted(self._made | self._written)
        self._held = {
            name: digest(name, (cart / name).read_bytes())
            for name in names
            if (cart / name).exists()
        }
        self._stale = [it for it in names if self._held.get(it) != self._made.get(it)]

    def faults(self) -> list[str]:
        """Each way in which the cart is not what its sources give."""
        faults = [f"{name} {self._fault(name)}" for name in self._stale]
        if not faults and self._written != self._made:
            faults.append(f"{RECORD} is out of date")
        return faults

    def _fault(self, name: str) -> str:
        if name not in self._held:
            return "is missing"
        if name not in self._made:
            return "is no longer made by any source"
        return "differs from what its source gives"

    def refusals(self) -> list[str]:
        """The files that `apply` would have to overwrite or delete, but are someone's work."""
        return [
            f"{name} is not as it was last generated, so nothing was written. "
            "To give it up, delete it; to keep it, take it out of the sources "
            f"and out of {RECORD}"
            for name in self._stale
            if name in self._held and self._held[name] != self._written.get(name)
        ]

    def apply(self) -> list[str]:
        """Writes and deletes what has changed, and says what. With refusals, does nothing."""
        if self.refusals():
            return []
        for name in self._stale:
            if name in self._data:
                _write(self._cart / name, encoded(self._data[name]))
            else:
                (self._cart / name).unlink()
        if self._written != self._made:
            lines = [f"{name} {self._made[name]}" for name in sorted(self._made)]
            _write(self._cart / RECORD, "\n".join([HEADING, *lines, ""]).encode())
        return [
            f"{'wrote' if it in self._data else 'deleted'} {it}" for it in self._stale
        ]


def _write(path: Path, data: bytes) -> None:
    """In one step, so that half a file is never taken for an edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(data)
    partial.replace(path)
