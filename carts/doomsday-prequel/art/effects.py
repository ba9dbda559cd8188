"""Blasts and sparks, and the small pictures of the gauges and menus."""

import math
from collections.abc import Callable, Iterator

from kyotai_art.dither import dither

from .style import Pictures, Sketch

ELEMENTS = ("white", "fire", "ice", "gold", "bone", "violet")


def _round(count: int, radius: float, turn: float = 0) -> Iterator[tuple[float, float]]:
    for ray in range(count):
        angle = math.tau * (ray + turn) / count
        yield 16 + radius * math.cos(angle), 16 + radius * math.sin(angle)


def _star(paint: str, x: float, y: float, size: float) -> str:
    waist = max(0.8, size / 4)
    return f"{paint} p {x - size} {y} {x - waist} {y - waist} {x} {y - size} {x + waist} {y - waist} {x + size} {y} {x + waist} {y + waist} {x} {y + size} {x - waist} {y + waist}"


def _plain(t: int) -> Iterator[str]:
    if t < 4:
        end, width = min(30, 18 + 8 * t), (3, 4, 2.5, 1)[t]
        yield f"snow1 p 29 2 {17 + width} {17 + width} {32 - end} {end} 17 17"
        yield f"white3 p 29 2 {16 + width / 2} {16 + width / 2} {32 - end} {end} {16 - width / 2} {16 - width / 2}"
    if t:
        yield from (
            _star("gold3", x, y, 4.4 - t * 0.6) for x, y in _round(5, 3 + 2.3 * t, 0.2)
        )


def _fire(t: int) -> Iterator[str]:
    size = (4, 6.4, 6.6, 5, 3.4, 1.8)[t]
    for paint, share in (("fire1", 1), ("fire2", 0.78), ("gold3", 0.42)):
        for x, y in _round(5, 2 + 1.7 * t, 0.25):
            r, y = size * share, y - t + 2
            yield f"{paint} e {x} {y} {r} {r}; {paint} p {x - r} {y} {x + 1} {y - 2.1 * r} {x + r} {y}"


def _ice(t: int) -> Iterator[str]:
    if t < 4:
        for x, lean, tall in ((9, -5, 0.7), (23, 5, 0.7), (16, 0, 1)):
            tip = 27 - tall * min(26, 12 + 9 * t)
            yield f"ice p {x - 4} 25 {x + lean} {tip} {x + 4} 25 {x} 29; snow3 l 1 {x} 25 {x + lean} {tip + 2}"
    if t > 2:
        yield from (_star("snow2", x, y, 7 - t) for x, y in _round(7, 2.6 * t))


def _thunder(t: int) -> Iterator[str]:
    way = (-1) ** t * 5
    if t < 4:
        path = f"16 0 {16 + way} 7 {16 - way} 12 {16 + way} 18 16 25"
        yield f"gold2 l {5 - t} {path}; gold3 l {2 - t // 2} {path}"
    yield from (
        _star("gold3", x, y / 2 + 15, 5 - t * 0.6)
        for x, y in _round(6, 4 + 2 * t, t / 2)
    )


def _holy(t: int) -> Iterator[str]:
    yield f"gold2 o 16 16 {5 + 2 * t} {5 + 2 * t}"
    size = (8, 15, 14, 10, 6, 3)[t]
    yield _star("gold3", 16, 16, size) + ";" + _star("white3", 16, 16, size * 0.6)


def _dark(t: int) -> Iterator[str]:
    size = (5, 9, 11, 8, 5, 2)[t]
    yield f"violet3 e 16 16 {size + 1} {size + 1}; violet1 e 16 16 {size} {size}; ink0 e 16 16 {size * 0.7} {size * 0.7}"
    yield from (f"pink1 e {x} {y} 1.6 1.6" for x, y in _round(6, 14 - 2 * t, t / 4))


def _glitter(t: int) -> Iterator[str]:
    for place, (x, y) in enumerate(((7, 24), (24, 21), (15, 27), (11, 15), (21, 13))):
        yield _star(
            "lime3" if place % 2 else "lime2",
            x,
            y - 2 * t,
            (2, 4, 5, 3)[(t + place) % 4] - t / 4,
        )


def _puff(t: int) -> Iterator[str]:
    size = (4, 5.4, 5, 4, 2.8, 1.5)[t]
    yield from (
        f"white e {x} {y - t / 2} {size} {size}" for x, y in _round(6, 3 + 1.7 * t, 0.3)
    )


BLASTS: dict[str, Callable[[int], Iterator[str]]] = {
    "plain": _plain,
    "fire": _fire,
    "ice": _ice,
    "thunder": _thunder,
    "holy": _holy,
    "dark": _dark,
    "glitter": _glitter,
    "puff": _puff,
}

SIGNS = (
    "rose em 3.8 4.2 2.8 2.8; rose p 1 5 11 5 6 11; rose2 r 3 4 5 2; rose3 d 3 3",
    "ice e 6 7.4 3.8 3.6; ice p 3 6 6 0.6 9 6; ice2 r 4 5 3 3",
    "gold p 6 0.4 11 6 6 11.6 1 6; gold3 r 5 4 2 3",
    "stone2 p 6 0.4 11 6 6 11.6 1 6; ink1 p 6 3 9 6 6 9 3 6",
    "gold e 6 6 4.8 4.8; gold0 r 5 4 2 4",
    "white e 6 6 5 5; ink1 l 1 6 3 6 6 8 6",
    "gold p 6 0 7.6 4 12 4.4 8.6 7.4 10 12 6 9.4 2 12 3.4 7.4 0 4.4 4.4 4",
)
AILMENTS = (
    "violet e 5 7 3.8 3.8; pink e 9 3 2 2",
    "snow2 l 2 3 3 9 3 3 9 9 9",
    "gold2 l 1 6 6 7 5 5 3 2 6 5 9 9 8 10 4 7 1",
    "tan2 o 4 4 3 3; tan3 o 8 8 3 3",
    "white e 6 6 5 3; ink0 e 6 6 1.6 1.6; rose2 l 1 2 10 10 2",
    "rose l 2 3 3 9 9; rose l 2 9 3 3 9",
    "fire p 6 1 11 6 8 6 8 11 4 11 4 6 1 6",
    "ice p 2 1 10 1 10 7 6 11 2 7",
    "steel p 6 11 11 6 8 6 8 1 4 1 4 6 1 6",
)
ARTS = (
    _star("pink2", 6, 6, 5.6),
    "fire e 6 7.4 4 3.6; fire p 2 7 7 0 10 7; gold3 e 6 8 1.6 2",
    "ice p 6 0 10 6 6 12 2 6",
    "gold p 8 0 2 7 6 7 4 12 10 5 6 5",
    "gold2 o 6 6 5 5;" + _star("white3", 6, 6, 4),
    "violet e 6 6 5 5; ink0 e 7.4 5 3 3",
    "white l 2 4 8 10 2; gold2 l 1 2 6 6 10; wood2 d 2 10 3 9",
)


def _panel() -> list[Sketch]:
    frame = Sketch(24, 24).draw(
        """ink0 r 1 0 22 24; ink0 r 0 1 24 22; tan1 r 1 1 22 22; tan2 r 1 1 21 21; ink0 r 3 3 18 18
        tan0 r 2 2 20 20; night1 r 3 3 18 18; gold2 rm 1 1 4 4; gold2 rm 1 19 4 4; ice2 rm 2 2 2 2; ice1 rm 2 20 2 2"""
    )
    return [Sketch(8, 8).blit(frame, -x, -y) for y in (0, 8, 16) for x in (0, 8, 16)]


def _fog(width: int, height: int, darkness: Callable[[int, int], float]) -> Sketch:
    fog = Sketch(width, height)
    cells = ((x, y) for x in range(width) for y in range(height))
    fog.pixels = {
        (x, y): ("ink", 0) for x, y in cells if darkness(x, y) / 8 > dither(x, y)
    }
    return fog


def _aura(t: int) -> Sketch:
    aura = Sketch(40, 48)
    for paint, size in (("fire1", 1), ("fire3", 0.82), ("gold3", 0.6)):
        aura.draw(f"{paint} e 20 33 {16 * size} {12 * size}")
        for tongue in range(5):
            x, tall = (
                20 + (tongue - 2) * 6.4 * size,
                30 - 5 * abs(tongue - 2) - (t + tongue * 3) % 4 * 3,
            )
            aura.draw(
                f"{paint} p {x - 4} 33 {x + (tongue - 2)} {33 - tall * size} {x + 4} 33"
            )
    return aura


def pictures() -> Pictures:
    """Effects, and the pieces of the interface."""

    def small(scripts: tuple[str, ...]) -> list[Sketch]:
        return [Sketch(12, 12).draw(script).outlined() for script in scripts]

    bolt = (
        "{0}1 p 2 10 25 3 25 17; {0}1 p 8 3 25 3 22 8; {0}1 p 8 17 25 17 22 12;"
        "{0}2 p 10 10 26 5 26 15; {0}2 e 27 10 7.4 7; {0}3 e 28 10 5 4.6;"
        "white3 e 29 10 2.8 2.6"
    )
    arrow = "tan2 l 1 9 10 28 10; white3 p 26 6 34 10.5 26 15; rose2 l 1 7 7 10 10 7 13"
    corners = "white3 lm 1 {0} 6 {0} {0} 6 {0}; white3 lm 1 {0} 17 {0} {1} 6 {1}"
    sheets = {
        f"fx/{name}": [Sketch(32, 32).draw(";".join(blast(t))) for t in range(6)]
        for name, blast in BLASTS.items()
    }
    sheets |= {
        "fx/bolt": [
            Sketch(36, 20).draw(bolt.format(m) if m != "white" else arrow).outlined()
            for m in ELEMENTS
        ],
        "fx/mote": [
            Sketch(8, 8).draw(_star("gold3", 3.5, 3.5, size))
            for size in (3.6, 2.6, 1.6, 0.8)
        ],
        "fx/ripple": [
            Sketch(24, 24).draw(
                f"ice2 o 12 12 {3 + 2 * t} {2 + t}; navy2 e {10 + t} 12 2.6 1"
            )
            for t in range(4)
        ],
        "fx/shadow": [Sketch(16, 6).draw("ink0 e 8 3 8 3")],
        "fx/aura": [_aura(t) for t in range(4)],
        "ui/panel": _panel(),
        "ui/signs": small(SIGNS),
        "ui/ailments": small(AILMENTS),
        "ui/arts": small(ARTS),
        "ui/crown": small(("gold p 1 2 4 5 6 1 8 5 11 2 10 10 2 10; rose2 r 5 7 2 1",)),
        "ui/home": [
            Sketch(16, 16)
            .draw("bone r 3 8 10 7; rose p 0 9 8 1 16 9; wood1 r 7 11 3 4")
            .outlined()
        ],
        "ui/target": [
            Sketch(24, 24).draw(corners.format(inset, 23 - inset)) for inset in (1, 2)
        ],
        "ui/fog_across": [
            _fog(24, 8, lambda _, y: 8 - y),
            _fog(24, 8, lambda _, y: y + 1),
        ],
        "ui/fog_down": [
            _fog(8, 24, lambda x, _: x + 1),
            _fog(8, 24, lambda x, _: 8 - x),
        ],
    }
    return {
        name: [frame.image() for frame in frames] for name, frames in sheets.items()
    }
