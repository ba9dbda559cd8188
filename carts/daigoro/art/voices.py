"""Barks and calls, from a buzz and a hiss sent through three moving resonators."""

import math
import random
import struct
from itertools import pairwise
from typing import NamedTuple

RATE = 16_000

Formants = tuple[float, float, float]
AH: Formants = (850, 1350, 2900)
EH: Formants = (540, 2200, 3000)
EE: Formants = (330, 2700, 3400)
OH: Formants = (500, 880, 2800)
OO: Formants = (350, 800, 2600)
N: Formants = (270, 1200, 2700)
D: Formants = (260, 1800, 2900)
G: Formants = (260, 1500, 2300)
R: Formants = (380, 1600, 2500)
T: Formants = (400, 2000, 3900)


class Key(NamedTuple):
    """The voice at one moment. Between keys, everything glides."""

    ms: float
    hertz: float
    mouth: Formants
    buzz: float
    hiss: float = 0.03


class Clip(NamedTuple):
    """`throat` scales the formants: over 1 is a small speaker. `growl` roughens the buzz."""

    throat: float
    growl: float
    keys: list[Key]


CLIPS = {
    # "Wan!"
    "bark": Clip(1.1, 0.35, [
        Key(0, 330, OO, 0), Key(18, 470, OO, 0.6, 0.2), Key(45, 620, AH, 1, 0.45),
        Key(105, 520, AH, 0.9, 0.3), Key(150, 380, N, 0.35), Key(200, 320, N, 0),
    ]),
    # "Kyain!"
    "yelp": Clip(1.25, 0.1, [
        Key(0, 800, EE, 0, 0.5), Key(25, 1000, EE, 0.7), Key(80, 1250, AH, 1, 0.1),
        Key(190, 980, EH, 0.8), Key(280, 740, N, 0.35), Key(350, 620, N, 0),
    ]),
    # "Waoon!"
    "howl": Clip(1.1, 0.08, [
        Key(0, 380, OO, 0), Key(70, 520, AH, 0.9, 0.15), Key(220, 700, OH, 1),
        Key(520, 720, OH, 0.9), Key(700, 600, OO, 0.5), Key(820, 500, N, 0),
    ]),
    # "Kuun."
    "whine": Clip(1.2, 0.0, [
        Key(0, 800, G, 0, 0.3), Key(60, 900, OO, 0.7), Key(200, 1020, OO, 0.9),
        Key(520, 680, N, 0.5), Key(680, 560, N, 0),
    ]),
    # "Daigoroo!"
    "call": Clip(1.14, 0.0, [
        Key(0, 300, D, 0), Key(30, 320, D, 0.25, 0.3), Key(60, 380, AH, 1), Key(160, 440, AH, 1),
        Key(240, 470, EE, 0.8), Key(280, 450, EE, 0.6), Key(310, 400, G, 0.1), Key(335, 420, G, 0.2, 0.25),
        Key(365, 450, OH, 1), Key(440, 450, OH, 1), Key(470, 420, R, 0.3), Key(505, 470, OH, 1),
        Key(760, 500, OH, 0.9), Key(930, 370, OH, 0),
    ]),
    # "Arigatoo!"
    "thanks": Clip(1.14, 0.0, [
        Key(0, 330, AH, 0), Key(30, 350, AH, 0.9), Key(100, 380, AH, 1), Key(130, 400, R, 0.3),
        Key(165, 500, EE, 0.9), Key(230, 510, EE, 0.8), Key(260, 440, G, 0.1), Key(285, 430, G, 0.2, 0.25),
        Key(315, 420, AH, 1), Key(390, 390, AH, 0.9), Key(415, 370, D, 0, 0), Key(460, 370, T, 0, 0),
        Key(470, 370, T, 0, 0.7), Key(500, 380, OH, 0.9), Key(680, 400, OH, 0.8), Key(800, 340, OH, 0),
    ]),
    # "Bwoooh."
    "whale": Clip(0.7, 0.5, [
        Key(0, 70, OO, 0), Key(90, 95, OO, 0.7), Key(280, 135, OH, 1, 0.1),
        Key(520, 118, AH, 1, 0.15), Key(760, 76, OH, 0.6), Key(900, 60, OO, 0),
    ]),
}  # fmt: skip


class Resonator:
    """A two-pole filter that passes a steady level unchanged."""

    def __init__(self, bandwidth: float) -> None:
        self.radius = math.exp(-math.pi * bandwidth / RATE)
        self.last = self.before = 0.0

    def ring(self, sample: float, hertz: float) -> float:
        """Filters one sample."""
        b = 2 * self.radius * math.cos(math.tau * hertz / RATE)
        c = -self.radius * self.radius
        out = (1 - b - c) * sample + b * self.last + c * self.before
        self.before, self.last = self.last, out
        return out


def _mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _speak(clip: Clip) -> list[float]:
    dice = random.Random(1)
    resonators = [Resonator(width) for width in (170, 200, 280)]
    samples: list[float] = []
    cycles = 0.0
    for start, end in pairwise(clip.keys):
        count = round((end.ms - start.ms) * RATE / 1000)
        for step in range(count):
            share = step / count
            vibrato = 1 + 0.015 * math.sin(math.tau * 6.5 * len(samples) / RATE)
            hertz = _mix(start.hertz, end.hertz, share) * vibrato
            cycles += hertz / RATE
            harmonics = range(1, int(5000 / hertz) + 1)
            buzz = sum(math.sin(math.tau * cycles * n) / n for n in harmonics)
            buzz *= 1 - clip.growl * math.sin(math.pi * cycles / 2) ** 2
            sample = buzz * _mix(start.buzz, end.buzz, share)
            sample += dice.uniform(-1, 1) * _mix(start.hiss, end.hiss, share)
            for resonator, a, b in zip(resonators, start.mouth, end.mouth, strict=True):
                sample = resonator.ring(sample, _mix(a, b, share) * clip.throat)
            samples.append(sample)
    return samples


def clips() -> dict[str, bytes]:
    """Each clip as 16-bit mono samples, gently compressed so that it carries over the music."""
    out = {}
    for name, clip in CLIPS.items():
        samples = _speak(clip)
        peak = max(map(abs, samples))
        levels = [round(31_000 * math.tanh(1.8 * s / peak)) for s in samples]
        out[f"voice_{name}"] = struct.pack(f"<{len(levels)}h", *levels)
    return out
