"""Writes ../assets/harbor.xm, which any tracker can open."""

import math
import random
import struct
from dataclasses import dataclass

from kyotai_art.files import Files

RATE = 16726
CHANNELS = 8
BAR = 16
KICK, SNARE, HAT, BASS, PAD, BELL, LEAD = range(1, 8)
OFF = 97
ARPEGGIO, GLIDE, VIBRATO, PAN = 0, 3, 4, 8
NAMES = ["c", "c#", "d", "d#", "e", "f", "f#", "g", "g#", "a", "a#", "b"]

# A bar of each: the root, and the semitones up to the chord's other two notes.
CHORDS = {"Am": ("a3", 3, 7), "F": ("f3", 4, 7), "C": ("c4", 4, 7), "G": ("g3", 4, 7)}
CHORDS |= {"Dm": ("d4", 3, 7), "E": ("e3", 4, 7)}
# Four bars of chords, and the tune in eighths: `.` holds, `-` releases and `~` glides.
PATTERNS = [
    ("Am F C G", ""),
    ("Am F C G", "e5 . . a5 g5 e5 d5 c5  c5 . ~d5 . a4 . - c5  e5 . g5 . ~a5 . g5 e5  d5 . . . . . - ."),
    ("Am F G Am", "e5 . . a5 g5 e5 d5 c5  f5 . e5 c5 a4 . - c5  d5 . ~e5 d5 b4 . g4 b4  a4 . . . . . - ."),
    ("Dm F C G", "f5 . a5 . ~d6 . c6 a5  c6 . . a5 f5 . g5 a5  g5 . e5 . c5 . e5 g5  b5 . ~c6 b5 g5 . - ."),
    ("Dm F E E", "f5 . a5 . ~d6 . e6 d6  c6 . . a5 c6 . a5 f5  e5 . g#5 . b5 . d6 .  ~b5 . . . . . - ."),
]  # fmt: skip
# The first pattern is heard once, and the rest loop.
RESTART = 1


@dataclass
class Instrument:
    name: str
    values: list[float]
    volume: int
    loops: bool = False
    # Ticks and volumes. The second point is held, if it `sustains`.
    envelope: tuple[tuple[int, int], ...] = ()
    sustains: bool = False


def cycle(harmonics: list[float]) -> list[float]:
    def value(at: int) -> float:
        return sum(
            h * math.sin(math.tau * n * at / 64) for n, h in enumerate(harmonics, 1)
        )

    return [value(at) for at in range(64)]


def drum(seconds: float, hertz: float, noise: float) -> list[float]:
    dice = random.Random(1)
    values, phase = [], 0.0
    for at in range(int(seconds * RATE)):
        phase += math.tau * hertz * (1 + 2 * math.exp(-at / 300)) / RATE
        mix = (1 - noise) * math.sin(phase) + noise * dice.uniform(-1, 1)
        values.append(mix * (1 - at / (seconds * RATE)) ** 2)
    return values


INSTRUMENTS = [
    Instrument("kick", drum(0.22, 52, 0.02), 56),
    Instrument("snare", drum(0.18, 170, 0.65), 40),
    Instrument("hat", drum(0.05, 0, 1), 14),
    Instrument(
        "bass", cycle([1, 0.6, 0.4, 0.2, 0.1]), 40, True, ((0, 64), (5, 40), (14, 0))
    ),
    Instrument(
        "pad", cycle([1, 0.4, 0.3, 0.1]), 12, True, ((0, 0), (16, 64), (40, 0)), True
    ),
    Instrument("bell", cycle([1, 0, 0, 0.4]), 16, True, ((0, 64), (4, 28), (20, 0))),
    Instrument(
        "lead",
        cycle([1, 0.2, 0.5, 0, 0.25]),
        30,
        True,
        ((0, 64), (8, 48), (18, 0)),
        True,
    ),
]


def note(name: str) -> int:
    return 1 + NAMES.index(name[:-1]) + 12 * int(name[-1])


def pattern(chords: str, tune: str) -> bytes:
    cells = [[bytes([128])] * CHANNELS for _ in range(4 * BAR)]

    def put(
        row: int, channel: int, key: int, instrument: int, effect: int, value: int
    ) -> None:
        cells[row][channel] = bytes([key, instrument, 0, effect, value])

    for bar, chord in enumerate(chords.split()):
        name, third, fifth = CHORDS[chord]
        root, start = note(name), bar * BAR
        for row in (0, 6, 8):
            put(start + row, 0, note("c4"), KICK, 0, 0)
        for row in (4, 12, 14, 15) if bar == 3 else (4, 12):
            put(start + row, 1, note("c4"), SNARE, 0, 0)
        for row in range(0, BAR, 2):
            put(start + row, 2, note("g4" if row % 4 else "c5"), HAT, PAN, 170)
        for row, step in ((0, 0), (3, 0), (6, 12), (8, 0), (11, fifth), (14, 12)):
            put(start + row, 3, root - 24 + step, BASS, 0, 0)
        put(start, 4, root + third, PAD, PAN, 50)
        put(start, 5, root + fifth, PAD, PAN, 206)
        for turn, row in enumerate((2, 5, 10, 13)):
            put(start + row, 6, root + 12, BELL, ARPEGGIO, third << 4 | fifth)
            put(start + row + 1, 6, 0, 0, PAN, 60 + 45 * turn)
    for eighth, word in enumerate(tune.split()):
        row = 2 * eighth
        if word == ".":
            put(row, 7, 0, 0, VIBRATO, 0x63)
            put(row + 1, 7, 0, 0, VIBRATO, 0)
        elif word == "-":
            put(row, 7, OFF, 0, 0, 0)
        elif word.startswith("~"):
            put(row, 7, note(word[1:]), 0, GLIDE, 0x18)
        else:
            put(row, 7, note(word), LEAD, 0, 0)
    data = b"".join(b"".join(row) for row in cells)
    return struct.pack("<IBHH", 9, 0, len(cells), len(data)) + data


def instrument(it: Instrument) -> bytes:
    points = b"".join(struct.pack("<HH", *point) for point in it.envelope)
    flags = bool(it.envelope) + 2 * it.sustains
    header = struct.pack("<I22sBHI96s96s", 263, it.name.encode(), 0, 1, 40, b"", points)
    header += bytes([len(it.envelope), 0, 1, 0, 0, 0, 0, 0, flags])
    top = max(map(abs, it.values))
    values = [round(120 * value / top) for value in it.values]
    size = len(values)
    sample = struct.pack(
        "<IIIBbBBb23s", size, 0, size * it.loops, it.volume, 0, it.loops, 128, 12, b""
    )
    steps = bytes(
        (now - last) % 256 for last, now in zip([0, *values], values, strict=False)
    )
    return header.ljust(263, b"\0") + sample + steps


def files() -> Files:
    count = len(PATTERNS)
    file = struct.pack(
        "<17s20sB20sHI", b"Extended Module: ", b"Harbor", 26, b"compose.py", 260, 276
    )
    file += struct.pack(
        "<8H", count, RESTART, CHANNELS, count, len(INSTRUMENTS), 1, 6, 132
    )
    file += bytes(range(count)).ljust(256, b"\0")
    file += b"".join(pattern(*it) for it in PATTERNS) + b"".join(
        map(instrument, INSTRUMENTS)
    )
    yield "harbor.xm", file
