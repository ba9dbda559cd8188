"""Three parallax bands for each stage, and clouds.

The far, mid and near bands sit at y = 56, 104 and 160. The mid band is opaque from its
row 56 and the near band from its row 40, so each hides the lower edge of the one behind.
"""

from collections.abc import Sequence
from random import Random

from kyotai_art.shading import Colour, Ramp
from kyotai_art.shapes import (
    Mask,
    arc,
    box,
    fluff,
    limb,
    oval,
    poly,
    shift,
    smooth,
    stroke,
    wave,
)

from .palette import CREAM, PINK, WHITE
from .style import Band, Picture, Sheets

WIDTH = 448
FAR, MID, NEAR = 112, 96, 80


def tones(shade: Colour, base: Colour, light: Colour) -> Ramp:
    return Ramp(shade, shade, base, light)


PEAKS = tones(0x98C8E8, 0xA8D8F0, 0xE8F8FF)
FAR_HILLS = tones(0x98D8C8, 0xA8E0C8, 0xC0ECD0)
HILLS = tones(0x90D498, 0xA8E0A0, 0xC8F0B0)
WOODS = tones(0x68B890, 0x78C890, 0x98D898)
PEACH = tones(0xF8B8B0, 0xFFC8B0, 0xFFE4C0)
ROSE = tones(0xE898C0, 0xF0A8C8, 0xFFC8D0)
LILAC = tones(0xB888D0, 0xC898D8, 0xE0B0E0)
DISTANCE = tones(0x484088, 0x504898, 0x6860B0)
WALLS = tones(0x302C68, 0x3C3478, 0x504898)
RACKS = tones(0x201C48, 0x282458, 0x3C3478)
WINDOW, LED, LED_PINK = 0xC8A890, 0x489098, 0x9858A0


def _ridge(level: int, swell: float, cycles: int, phase: float) -> Mask:
    """Rolling ground that joins up at the ends of the band."""
    return {
        (x, y)
        for x in range(WIDTH)
        for y in range(_ridge_top(x, level, swell, cycles, phase), FAR + 8)
    }


def _ridge_top(x: int, level: int, swell: float, cycles: int, phase: float) -> int:
    t = x / WIDTH
    return round(
        level + swell * (wave(t * cycles + phase) + 0.5 * wave(t * (cycles + 2)))
    )


def _roll(band: Band, ridge: Mask, ramp: Ramp) -> None:
    band.fill(ridge, ramp.base)
    band.fill(ridge - shift(ridge, 0, 3), ramp.light)


def billows(
    band: Band, ramp: Ramp, level: int, size: int, seed: int, bump: int = 0
) -> None:
    """A bank of cloud or foliage, opaque from `level` down."""
    random = Random(seed)
    bank = box(0, level, WIDTH, band.height - level + 8)
    fronts = []
    x = 0.0
    while x < WIDTH:
        r = size * (0.45 + 0.6 * random.random())
        y = level + 2 - size * 0.5 * max(0, wave(x / WIDTH * 3 + seed / 7))
        puff = fluff(x, y, r * 1.2, r, bump) if bump else oval(x, y, r * 1.2, r)
        bank |= puff | box(round(x - r), round(y), round(2 * r), level + 3 - round(y))
        if r > size * 0.85:
            fronts.append({p for p in puff - shift(puff, 1, 3) if p[1] < y - r / 4})
        x += r * 1.5
    bank = {(i % WIDTH, j) for i, j in bank}
    band.fill(bank, ramp.base)
    band.fill(
        {(i, j) for i, j in bank if ((i - 2) % WIDTH, j - 4) not in bank}, ramp.light
    )
    for crest in fronts:
        band.fill(crest, ramp.light)


def _house(band: Band, x: int, y: int) -> None:
    band.fill(box(x, y, 13, 9), CREAM.base)
    band.fill(box(x + 9, y, 4, 9), CREAM.shade)
    band.fill(
        poly((x - 2, y + 1), (x + 2, y - 6), (x + 11, y - 6), (x + 15, y + 1)),
        PEACH.shade,
    )
    band.fill(box(x + 2, y + 3, 2, 3) | box(x + 6, y + 4, 2, 5), PEAKS.shade)


def _meadow() -> list[Picture]:
    far, mid, near = Band(WIDTH, FAR), Band(WIDTH, MID), Band(WIDTH, NEAR)
    billows(far, tones(0xD8F0F8, PEAKS.light, WHITE), 58, 20, 3)
    for x, top, half in ((150, 32, 70), (80, 4, 105), (370, 34, 75), (300, 20, 85)):
        foot = [
            (x - half, 100),
            (x - half / 3, top + 38),
            (x - 8, top),
            (x + 8, top),
            (x + half / 3, top + 38),
            (x + half, 100),
        ]
        peak = poly(*smooth(foot))
        lee = {(i, j) for i, j in peak if i > x + (j - top) * 0.25 + 3 * wave(j / 22)}
        snow = {(i, j) for i, j in peak if j < top + 20 + 3 * wave(i / 11)}
        far.fill(peak, PEAKS.base)
        far.fill(lee, PEAKS.shade)
        far.fill(snow, WHITE)
        far.fill(snow & lee, 0xC8E4F8)
        far.fill(
            snow - (shift(peak, 1, 0) & shift(peak, 0, 1) & shift(peak, -1, 0)),
            PEAKS.base,
        )
    _roll(far, _ridge(80, 6, 3, 0.2), FAR_HILLS)

    for x, top, r in ((60, 6, 22), (96, 22, 18), (262, 14, 20), (400, 26, 24)):
        hill = limb((x, top + r), (x, 90), r, r + 10)
        mid.paint(hill, HILLS, 7)
        for dx, dy in ((-8, 14), (6, 22), (-4, 32)):
            mid.tint(oval(x + dx, top + dy, 2.5, 3.5), HILLS.light)
    for x in (150, 168, 204, 322, 336, 16):
        y = _ridge_top(x, 46, 6, 2, 0.4) - 10 - x % 3
        mid.fill(box(x - 1, y, 2, 16), WOODS.shade)
        mid.paint(fluff(x, y, 7, 8, 3), WOODS, 3)
    field = _ridge(46, 6, 2, 0.4)
    _roll(mid, field, HILLS)
    mid.tint(
        {(x, y) for x, y in shift(field, 0, 8) if (x + y * 2) // 14 % 2}, HILLS.shade
    )
    _roll(mid, _ridge(66, 5, 3, 0.1), HILLS)
    for x in (226, 356):
        _house(mid, x, _ridge_top(x, 46, 6, 2, 0.4) - 4)

    billows(near, WOODS, 30, 17, 5, bump=5)
    billows(near, tones(0x50A088, 0x60B088, WOODS.base), 60, 15, 9, bump=5)
    random = Random(1)
    for _ in range(46):
        x, y = int(random.random() * WIDTH), 22 + int(random.random() * 50)
        near.tint(oval(x + 0.5, y + 0.5, 1.2), HILLS.light if x % 3 else PINK.light)
    return [far, mid, near]


def _candy() -> list[Picture]:
    far, mid, near = Band(WIDTH, FAR), Band(WIDTH, MID), Band(WIDTH, NEAR)
    far.fill(oval(96, 52, 42), PEACH.light)
    far.fill(oval(96, 52, 35), 0xFFF8E0)
    for i, colour in enumerate((ROSE.base, PEACH.light, 0xD0E8D0, 0xD0C8F0)):
        far.fill(oval(310, 84, 82 - i * 5) - oval(310, 84, 77 - i * 5), colour)
    billows(far, PEACH, 76, 16, 4)
    billows(far, tones(PEACH.shade, PEACH.shade, PEACH.base), 92, 12, 2)

    for x, top, r in ((40, 2, 9), (62, 16, 7), (196, 8, 8), (330, 1, 10), (354, 14, 7)):
        tower = box(x - r + 2, top + 2 * r, 2 * r - 4, 60)
        mid.fill(tower, PINK.light)
        mid.fill({(i, j) for i, j in tower if (i + j) // 5 % 2}, ROSE.shade)
        dome = limb((x, top + r * 1.7), (x, top + 2), r * 0.8, 0.8) | oval(
            x, top + r * 1.8, r + 1, r * 0.75
        )
        mid.paint(dome, LILAC, 4)
        mid.fill(box(x - 2, top + 3 * r, 4, 7, 2), PEACH.light)
    for x, y in ((128, 22), (262, 14), (414, 26)):
        mid.fill(box(x, y, 1, 40), ROSE.light)
        mid.paint(oval(x + 0.5, y, 7), ROSE, 2)
        mid.tint(stroke(arc((x + 0.5, y), 3.5, 0, 280), 0.8), PEACH.light)
    billows(mid, ROSE, 56, 11, 6)
    billows(mid, tones(ROSE.shade, ROSE.shade, ROSE.base), 78, 13, 1)

    billows(near, LILAC, 38, 19, 8)
    billows(near, tones(0x9870C0, 0xA880C8, LILAC.base), 66, 15, 3)
    return [far, mid, near]


def _towers(
    band: Band, ramp: Ramp, towers: Sequence[tuple[int, int, int]], wall: int
) -> None:
    band.fill(box(0, wall, WIDTH, band.height), ramp.base)
    for x in range(0, WIDTH, 14):
        band.fill(box(x, wall - 4, 8, 5), ramp.base)
        band.fill(box(x, wall - 4, 8, 1), ramp.light)
    for x, top, r in towers:
        eaves = top + r * 2
        band.paint(box(x - r, eaves, 2 * r, FAR + 8), ramp, 6)
        roof = poly(
            (x - r - 4, eaves + 1),
            (x - r / 2, top + r * 1.2),
            (x, top),
            (x + r / 2, top + r * 1.2),
            (x + r + 4, eaves + 1),
        )
        band.paint(roof, ramp._replace(base=ramp.light), 4)
        band.fill(box(x - r, eaves + 1, 2 * r, 2), ramp.shade)
        band.fill(oval(x, top, 1.5), LED_PINK)
        band.fill(box(x - 2, eaves + 6, 4, 7, 2), WINDOW)
        for y in range(eaves + 18, band.height, 7):
            band.fill(box(x - r + 3, y, 2 * r - 7, 3), ramp.shade)
            band.fill(
                box(x - r + 4 + (x + y) % 3 * 2, y + 1, 2, 1),
                LED if y % 3 else LED_PINK,
            )


def _castle() -> list[Picture]:
    far, mid, near = Band(WIDTH, FAR), Band(WIDTH, MID), Band(WIDTH, NEAR)
    billows(far, tones(0x6858A8, 0x7060B0, 0x8878C0), 70, 16, 4)
    keep = (
        (84, 36, 7),
        (156, 32, 7),
        (102, 18, 8),
        (138, 22, 8),
        (120, 2, 11),
        (300, 40, 7),
        (342, 44, 6),
        (320, 24, 9),
    )
    _towers(far, DISTANCE, keep, 84)

    for x in (30, 142, 254, 366):
        sag = smooth([(x, 40), (x + 56, 48 + x % 5 * 3), (x + 112, 40)])
        mid.fill(stroke(sag, 0.6), WALLS.shade)
    _towers(mid, WALLS, ((30, 4, 14), (142, 16, 11), (254, 2, 15), (366, 14, 12)), 56)
    for x in (70, 100, 182, 212, 296, 326, 408, 436):
        mid.fill(box(x - 7, 66, 14, 40, 7), WALLS.shade)

    random = Random(7)
    near.fill(box(0, 40, WIDTH, 40), RACKS.shade)
    for x in range(0, WIDTH, 32):
        top = 8 + int(random.random() * 5) * 7
        near.paint(box(x + 1, top, 30, NEAR + 8, 4), RACKS, 3)
        for y in range(top + 5, NEAR, 8):
            near.fill(box(x + 5, y, 21, 5, 1), RACKS.shade)
            near.fill(box(x + 16, y + 2, 8, 1), RACKS.light)
            for dx in (7, 11):
                if random.random() < 0.5:
                    near.fill(
                        box(x + dx, y + 2, 2, 1),
                        LED if random.random() < 0.7 else LED_PINK,
                    )
    return [far, mid, near]


def clouds(ramp: Ramp) -> list[Picture]:
    frames = []
    for puffs in (
        ((30, 15, 13), (45, 20, 10), (15, 22, 9), (56, 25, 6), (6, 26, 5)),
        ((36, 19, 10), (23, 22, 8), (48, 25, 6), (13, 26, 5)),
        ((30, 23, 7), (39, 26, 5), (21, 26, 5)),
    ):
        canvas = Picture(64, 32)
        cloud = {p for x, y, r in puffs for p in oval(x, y, r * 1.1, r)}
        canvas.paint(cloud & box(0, 0, 64, 30), ramp, 4)
        frames.append(canvas)
    return frames


def sheets() -> Sheets:
    """Every band and cloud."""
    out = {
        "meadow_cloud": clouds(tones(0xD8F0F8, WHITE, WHITE)),
        "candy_cloud": clouds(tones(PEACH.light, ROSE.light, PINK.light)),
        "castle_cloud": clouds(DISTANCE),
    }
    for stage, bands in (
        ("meadow", _meadow()),
        ("candy", _candy()),
        ("castle", _castle()),
    ):
        for depth, band in zip(("far", "mid", "near"), bands, strict=True):
            out[f"{stage}_{depth}"] = [band]
    return out
