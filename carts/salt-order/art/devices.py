"""The parts of the puzzles. Upright ones stand on the lowest 16 rows of their frame."""

from kyotai_art.shading import Ramp
from kyotai_art.shapes import (
    border,
    box,
    chequer,
    heart,
    oval,
    polar,
    poly,
    trace,
    wave,
)

from .palette import (
    AZURE,
    BRASS,
    BRONZE,
    CHANNELS,
    COAL,
    CYAN,
    DARK,
    GLOW,
    GREEN,
    ICE,
    INK,
    IRON,
    IVORY,
    LEAF,
    LIME,
    MAROON,
    NAVY,
    NIGHT,
    PINE,
    PINK,
    RED,
    ROSE,
    ROYAL,
    RUST,
    SCARLET,
    SILVER,
    SKY,
    SLATE,
    SNOW,
    STEEL,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

BOLT = "...yy ..yy. .yyy. yyyyy .yyy. .yy.. yy..."
HORSESHOE = "ww..ww rr..AA rr..AA rrrAAA .RRBB."
WEIGHT = "..yy.. .y..y. .wwww. .wwww. wwwwww 333333"
MARKS = (
    ".##. #### #### .##.",
    "#### #..# #..# ####",
    ".##. .##. #### ####",
    "#..# .##. .##. #..#",
)
"""A shape for each channel, so that colour is not the only clue."""


def _mark(art: Picture, x: int, y: int, channel: Ramp, colour: int) -> None:
    art.stamp(x, y, MARKS[CHANNELS.index(channel)], {"#": colour})


def block(ramp: Ramp, top: int = 3, bottom: int = 23) -> Picture:
    """A cube that fills a cell, with a lit lid and a darker front."""
    art = Picture(16, 24)
    art.fill(box(1, top, 14, bottom - top), ramp.shade)
    art.fill(box(1, top, 14, 9), ramp.base)
    art.fill(border(box(1, top, 14, 9)), ramp.light)
    art.fill(box(1, top + 10, 1, bottom - top - 11), ramp.base)
    return art


def crate() -> Picture:
    """A crate to push."""
    art = block(BRONZE)
    art.fill(box(5, 4, 1, 7) | box(10, 4, 1, 7), RUST)
    art.fill(box(3, 14, 10, 7), MAROON)
    brace = trace((3, 14), (11, 20)) | trace((4, 14), (12, 20))
    art.fill(brace | {(15 - x, y) for x, y in brace}, BRONZE.base)
    for x in (1, 12):
        art.put(x, 3, "yyy yo. y..", x > 1).put(x, 20, "o.. oo. ooo", x > 1)
    return art.inked()


def iron_crate() -> Picture:
    """A crate that the magnet moves."""
    art = block(STEEL)
    art.put(3, 5, "2........2 .......w.. ......w... .....w.... 2........2")
    art.fill(box(3, 14, 10, 7, 1), NIGHT)
    return art.put(5, 15, HORSESHOE).inked()


def sunk_crate(iron: bool) -> Picture:
    """The lid of a crate that has filled a pit."""
    art = Picture(16, 16)
    art.paint(box(1, 1, 14, 14), STEEL if iron else BRONZE, 1)
    if iron:
        art.fill(border(box(4, 4, 8, 8)) | {(2, 2), (13, 2), (2, 13), (13, 13)}, IRON)
    else:
        art.fill(box(5, 2, 1, 12) | box(10, 2, 1, 12), RUST)
    return art.inked()


def cracked_block() -> Picture:
    """A block that a dash breaks."""
    art = block(IVORY._replace(light=WHITE))
    cracks = trace((9, 3), (7, 6), (9, 9), (7, 12), (9, 16), (6, 19), (7, 22))
    cracks |= trace((9, 16), (13, 18)) | trace((7, 6), (3, 7))
    art.fill({(x + 1, y) for x, y in cracks} & art.mask(), BRONZE.base)
    art.fill(cracks, MAROON)
    return art.inked()


def plate(channel: Ramp, pressed: int) -> Picture:
    """A floor switch."""
    art = Picture(16, 16)
    art.paint(box(1, 2, 14, 13, 3), DARK, 1)
    art.fill(box(3, 4, 10, 9, 2), INK)
    if pressed:
        art.fill(box(3, 5, 10, 8, 2), channel.shade)
        _mark(art, 6, 7, channel, WHITE)
    else:
        art.fill(box(3, 4, 10, 8, 2), channel.shade)
        art.paint(box(3, 1, 10, 8, 2), channel._replace(shade=channel.base), 1)
        _mark(art, 6, 3, channel, channel.line)
    return art.inked()


def heavy_plate(channel: Ramp, pressed: int) -> Picture:
    """A stiff floor switch that only the heavy skill presses."""
    art = Picture(16, 16)
    art.fill(box(1, 1, 14, 14), YELLOW)
    art.tint({(x, y) for x, y in art.mask() if (x + y) % 4 < 2}, INK)
    art.fill(box(3, 3, 10, 10), channel.shade)
    art.paint(box(3, 1 + pressed * 3, 10, 9), COAL if pressed else ROYAL, 1)
    art.put(5, 2 + pressed * 3, WEIGHT)
    art.fill(box(3, 13, 10, 2), channel.base)
    return art.inked()


def socket(channel: Ramp, tick: int) -> Picture:
    """A coil that a spark switches on. Frame 0 is off."""
    art = Picture(16, 24)
    art.paint(box(1, 16, 14, 7, 2), channel, 2)
    art.part(box(6, 10, 4, 7), DARK, 1)
    for y in (11, 14):
        art.part(box(4, y, 8, 2, 1), BRONZE, 1)
    art.part(oval(8, 6, 5), GLOW if tick else COAL)
    art.stamp(6, 3, BOLT, {"y": RED if tick else YELLOW})
    _mark(art, 6, 18, channel, WHITE if tick else channel.line)
    art.inked()
    if tick:
        art.put(0, tick * 3 - 2, "i.. .w. w.. .i.").put(
            13, 10 - tick * 3, "..i .w. ..w"
        )
    return art


def gate(channel: Ramp, tick: int) -> Picture:
    """A barrier, from shut to sunk in the floor."""
    top = (1, 5, 9, 14)[tick]
    art = Picture(16, 24)
    if tick == 3:
        art.fill(box(1, 9, 14, 14, 1), NIGHT)
        art.fill(chequer(border(box(1, 9, 14, 14))), channel.base)
        _mark(art, 6, 14, channel, channel.shade)
        return art
    art = block(channel, top)
    art.tint(box(2, top + 10, 12, 12 - top - 1), NIGHT)
    for x in (3, 7, 11):
        art.tint(box(x, top + 9, 2, 13 - top), channel.base)
        art.tint(box(x, top + 10, 1, 11 - top), WHITE)
    _mark(art, 6, top + 2, channel, channel.line)
    return art.inked()


def emitter(facing: int, lit: int) -> Picture:
    """A laser's source, facing down, right or up."""
    art = Picture(16, 24)
    art.paint(box(1, 16, 14, 7, 2), DARK, 2)
    art.put(2, 20, "yykkyykkyykk")
    lens = SCARLET if lit else COAL
    if facing == 2:
        art.paint(box(5, 2, 6, 5, 1), lens, 1)
    art.part(box(2, 5, 12 - 2 * (facing == 1), 13, 4), SNOW, 2)
    if facing == 0:
        art.part(oval(8, 12, 3.6), lens, 1)
        art.put(7, 11, "ww ww" if lit else "R.")
    elif facing == 1:
        art.part(box(11, 8, 4, 8, 1), lens, 1)
        art.put(4, 9, "2222 .... 2222 .... 2222")
    else:
        art.put(5, 10, "222222 ...... 222222")
    return art.inked()


def beam(upright: bool, tick: int) -> Picture:
    """One cell of laser."""
    art = Picture(16, 16)
    for along in range(16):
        swell = (along - tick * 4) % 16 < 6
        colours = (
            (RED, PINK, WHITE, WHITE, PINK, RED) if swell else (RED, WHITE, WHITE, RED)
        )
        for across, colour in enumerate(colours, 8 - len(colours) // 2):
            art.pixels[(across, along) if upright else (along, across)] = colour
    return art


def magnet_post(lit: int) -> Picture:
    """An iron post that the magnet pulls Gimmick to."""
    art = Picture(16, 24)
    art.paint(oval(8, 19, 7, 4), DARK)
    art.part(box(5, 8, 6, 12, 2), STEEL)
    art.part(oval(8, 7, 6.4, 6), GLOW if lit else SNOW)
    art.fill(box(4, 4, 8, 7, 2), NIGHT)
    return art.put(5, 5, HORSESHOE).inked()


def charger(tick: int) -> Picture:
    """A pad that fills the battery."""
    art = Picture(16, 16)
    art.paint(box(1, 1, 14, 14, 3), SNOW, 1)
    art.fill(box(3, 2, 10, 11, 2), PINE)
    art.tint(box(3, 10 - tick * 3, 10, 3) & box(3, 2, 10, 11, 2), GREEN)
    art.put(5, 4, BOLT).put(6, 4, BOLT)
    return art.inked()


def healer(tick: int) -> Picture:
    """A tank with a beating heart, which restores HP."""
    art = Picture(16, 32)
    art.paint(box(2, 6, 12, 18), Ramp(INK, NAVY, NIGHT, AZURE))
    art.fill({(4, 21 - tick * 3), (11, 12 + (6 - tick * 3) % 11)}, ICE)
    art.paint(
        heart(8, 15, (4, 5, 4.6, 4)[tick]), ROSE._replace(base=PINK, shade=RED), 1
    )
    art.part(box(1, 3, 14, 5, 2), SNOW, 1)
    art.part(box(1, 22, 14, 9, 2), SNOW, 2)
    return art.put(4, 25, "pp.pp.pp RR.RR.RR").put(6, 1, "qppR pRRR").inked()


def save_point(lit: int, tick: int) -> Picture:
    """A disk that turns over a plinth."""
    art = Picture(16, 32)
    art.paint(oval(8, 26, 7, 5), BRASS if lit else DARK, 2)
    art.part(oval(8, 24, 4.6, 2.4), SKY if lit else COAL, 1)
    disk = Picture(12, 12)
    disk.paint(box(0, 0, 12, 12) - {(11, 0)}, LEAF if lit else DARK, 1)
    disk.put(3, 0, "444k43 444k43 444443").put(
        2, 6, "wwwwwwww w222222w wwwwwwww w2222www wwwwwwww"
    )
    width = (12, 12, 9, 3, 9, 12)[tick] if lit else 12
    y = 5 + round(wave(tick / 6))
    for i in range(width):
        for j in range(12):
            if (colour := disk.pixels.get((i * 12 // width, j))) is not None:
                art.pixels[8 - width // 2 + i, y + j] = colour
    art.inked()
    if lit:
        art.fill(
            {(4, 21 - tick % 3), (11, 21 - (tick + 1) % 3), (7, 20 - tick % 2)}, ICE
        )
    return art


def warp(ramp: Ramp, tick: int) -> Picture:
    """A warp floor."""
    art = Picture(24, 24)
    art.paint(oval(12, 12, 11, 10), STEEL, 2)
    art.part(oval(12, 11.5, 8.4, 7.4), Ramp(INK, ramp.line, ramp.line, ramp.line))
    for arm in range(3):
        for step, colour in enumerate(
            (WHITE, ramp.light, ramp.base, ramp.base, ramp.shade)
        ):
            for part in range(4):
                t = step + part / 4
                x, y = polar((12, 11.5), 1 + t * 1.25, arm * 120 + tick * 30 - t * 32)
                art.fill(oval(x, y, 1.1), colour)
    for x, y in ((11, 2), (11, 20), (1, 11), (21, 11)):
        art.fill(box(x, y, 2, 2), ramp.base)
    return art.inked()


def pane() -> Picture:
    """Cracked floor, which a slam brings down."""
    art = Picture(16, 16)
    art.paint(box(0, 0, 16, 16), IVORY._replace(base=IVORY.shade, shade=RUST), 1)
    paths = (
        ((8, 8), (5, 6), (4, 2)),
        ((8, 8), (11, 9), (14, 7)),
        ((8, 8), (7, 11), (9, 15)),
        ((5, 6), (3, 10), (0, 11)),
        ((8, 8), (11, 4), (11, 0)),
    )
    cracks = {p for path in paths for p in trace(*path)}
    art.tint({(x + 1, y + 1) for x, y in cracks}, IVORY.base)
    art.fill(cracks, MAROON)
    return art


def pane_ledge() -> Picture:
    """A pane with a ragged margin, so that it shows round what stands on it."""
    art = Picture(28, 28)
    for x, y in ((1, 5), (11, 5), (2, 11), (10, 11)):
        art.blit(pane(), x, y)
    art.erase(art.mask() - box(1, 5, 26, 22, 6))
    return art.inked()


def bridge(channel: Ramp, solid: bool) -> Picture:
    """A bridge of light, or the outline of one."""
    art, cell = Picture(16, 16), box(0, 0, 16, 16)
    if solid:
        art.paint(cell, channel, 1)
        art.tint(trace((2, 5), (5, 2)) | trace((10, 13), (13, 10)), WHITE)
    else:
        art.fill(chequer(border(box(1, 1, 14, 14))), channel.base)
    _mark(art, 6, 6, channel, channel.shade)
    return art


def fan(tick: int) -> Picture:
    """A fan whose wind only the heavy skill withstands."""
    art = block(DARK, 2)
    art.part(oval(8, 15, 6), Ramp(SILVER, NIGHT, INK, INK))
    for blade in range(4):
        angle = blade * 90 + tick * 30
        art.fill(
            poly((8, 15), polar((8, 15), 6, angle), polar((8, 15), 6, angle + 45)), CYAN
        )
    art.put(7, 14, "yo oO").fill(box(3, 4, 10, 1) | box(3, 6, 10, 1), SLATE)
    return art.inked()


def terminal(tick: int) -> Picture:
    """A terminal that gives a hint."""
    art = Picture(16, 24)
    art.paint(box(3, 19, 10, 4, 1) | box(6, 14, 4, 6), DARK, 1)
    art.part(box(1, 3, 14, 13, 2), IVORY, 1)
    art.fill(box(3, 5, 10, 9, 1), PINE)
    query = ".###. #...# ...#. ..#.. ..... ..#.."
    art.stamp(5, 7 - tick, query, {"#": (LIME, WHITE)[tick]})
    return art.inked()


def sheets() -> Sheets:
    """Every device. Those wired to a channel have a row for each."""
    four = range(4)
    return {
        "crate": [[crate()]],
        "iron_crate": [[iron_crate()]],
        "cracked_block": [[cracked_block()]],
        "sunk_crate": [[sunk_crate(False), sunk_crate(True)]],
        "plate": [[plate(c, 0), plate(c, 1)] for c in CHANNELS],
        "heavy_plate": [[heavy_plate(c, 0), heavy_plate(c, 1)] for c in CHANNELS],
        "socket": [[socket(c, i) for i in range(3)] for c in CHANNELS],
        "gate": [[gate(c, i) for i in four] for c in CHANNELS],
        "emitter": [[emitter(facing, 0), emitter(facing, 1)] for facing in range(3)],
        "beam": [[beam(upright, i) for i in four] for upright in (False, True)],
        "magnet_post": [[magnet_post(0), magnet_post(1)]],
        "charger": [[charger(i) for i in four]],
        "healer": [[healer(i) for i in four]],
        "save_point": [[save_point(lit, i) for i in range(6)] for lit in (0, 1)],
        "warp": [[warp(ramp, i) for i in four] for ramp in (DARK, SKY, ROYAL, BRASS)],
        "pane": [[pane()]],
        "pane_ledge": [[pane_ledge()]],
        "bridge": [[bridge(c, False), bridge(c, True)] for c in CHANNELS],
        "fan": [[fan(i) for i in range(3)]],
        "terminal": [[terminal(0), terminal(1)]],
    }
