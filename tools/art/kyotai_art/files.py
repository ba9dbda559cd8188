"""What a cart's `files()` yields: names under `assets/`, each with its contents."""

import io
import wave
from collections.abc import Iterator, Sequence
from typing import Protocol

from PIL import Image

Contents = Image.Image | str | bytes
File = tuple[str, Contents]
Files = Iterator[File]


class Drawing(Protocol):
    """A canvas of any paint."""

    def image(self) -> Image.Image: ...


Frames = Sequence[Image.Image | Drawing]


def tiled(frames: Frames, across: int = 0) -> Image.Image:
    """Frames of one size in rows of `across`, or all in one row."""
    images = [it if isinstance(it, Image.Image) else it.image() for it in frames]
    across = across or len(images)
    width, height = images[0].size
    if any(image.size != (width, height) for image in images):
        raise ValueError("the frames of a sheet must be of one size")
    whole = Image.new("RGBA", (width * across, height * -(-len(images) // across)))
    for place, image in enumerate(images):
        whole.paste(image, (place % across * width, place // across * height))
    return whole


def sheet(name: str, frames: Frames, across: int = 0) -> File:
    """`name.png` for one frame, or `name.WxH.png` for several."""
    first = tiled(frames[:1])
    if len(frames) == 1:
        return f"{name}.png", first
    return f"{name}.{first.width}x{first.height}.png", tiled(frames, across)


def keyed(indexed: Image.Image) -> Image.Image:
    """Makes colour 0 of an indexed picture clear."""
    indexed.info["transparency"] = 0
    return indexed


def clip(name: str, samples: bytes, rate: int) -> File:
    """`name.wav`, from mono samples of 16 bits."""
    data = io.BytesIO()
    with wave.open(data, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes(samples)
    return f"{name}.wav", data.getvalue()
