"""People. One figure is posed in three dimensions, so that it can face eight ways."""

import math
from dataclasses import dataclass

from .style import Pictures, Sketch

STAND, LEFT, RIGHT, ACT, HURT = range(5)


@dataclass(frozen=True)
class Figure:
    """Materials, and a script for whatever is worn on the head."""

    hair: str
    coat: str
    cape: str = ""
    hat: str = ""
    tool: str = ""
    skin: str = "skin"
    beard: str = ""
    small: int = 0

    def pose(self, eighth: int, pose: int, height: int = 28) -> Sketch:
        """Facing so many eighths of a turn clockwise from north."""
        fx, fy = math.sin(eighth * math.pi / 4), -math.cos(eighth * math.pi / 4)
        stride = {LEFT: 1, RIGHT: -1, ACT: 1}.get(pose, 0)
        lean = {ACT: 1.5, HURT: -1.5}.get(pose, 0)
        bob = self.small + (pose != STAND)

        def spot(side: float, ahead: float, y: float) -> tuple[float, float, float]:
            depth = side * fx + ahead * fy
            return 12 - side * fy + ahead * fx, y + depth * 0.35, depth

        parts: list[tuple[float, str]] = []
        for side in (-1, 1):
            x, y, depth = spot(2.3 * side, 2.4 * side * stride, 24.6)
            parts.append((depth / 9 - 3, f"bark e {x} {y} 2.1 2"))
            swing = 5 if pose == ACT and side == 1 else -2.2 * side * stride + 0.8
            x, y, depth = spot(5 * side, swing, 19 + bob - 3 * (pose == HURT))
            held = self._tool(x, y, fx, fy, pose) if side == 1 else ""
            arm = f"{self.coat} e {(x * 2 + 12) / 3} {y - 1.5} 1.9 2.2"
            parts.append(
                (depth, f"{arm}; {held}; {self.skin}2 e {x} {y + 0.6} 1.4 1.4")
            )
        top, w = 14 + bob, 3.2 + abs(fy)
        parts.append(
            (
                0.01,
                (
                    f"{self.coat} p {12 - w + 1} {top} {12 + w - 1} {top} {12 + w + 0.6} 24 "
                    f"{12 - w - 0.6} 24; bark1 r {12 - w} 21 {2 * w} 1; gold2 d {12 + fx * 3} 21"
                ),
            )
        )
        if self.cape:
            x, _, depth = spot(0, -2.4, 0)
            tail, w = x - fx * (2.5 + abs(stride)) + stride, 2.5 + 3 * abs(fy)
            cape = (
                f"p {x - w + 2} {top} {x + w - 2} {top} {tail + w} 23.6 {tail - w} 23.6"
            )
            parts.append((depth * 2 - 0.5, f"{self.cape} {cape}"))
            parts.append((8, f"{self.cape} e 12 {top + 1.4} 4.6 1.6"))
        sketch = Sketch(24, height)
        for _, script in sorted(parts):
            sketch.draw(script, at=(0, height - 28))
        head = (round(lean * fx), bob + height - 28)
        return sketch.draw(self._head(fx, fy, pose), at=head).outlined()

    def _head(self, fx: float, fy: float, pose: int) -> str:
        script = [f"{self.hair} e 12 9 6.6 6"]
        if fy > -0.8:
            x = 12 + fx * (2.6 if fy > -0.1 else 7)
            script.append(f"{self.skin}2 ec {x} 11.6 {3.6 + 1.4 * max(fy, 0)} 3.6")
            script.append(
                f"{self.hair}2 pc {x - 5} 7 {x + 5} 7 {x + 3} 10 {x + 1} 8 {x - 1} 10.6 {x - 3} 8.4 {x - 5} 10"
            )
            if self.beard:
                script.append(f"{self.beard} p {x - 4} 13 {x + 4} 13 {x} 20")
        for side in (-1, 1) if fy > 0.1 else (0,) if fy > -0.1 else ():
            x = 11.5 + fx * 3.6 + side * 2.5 * fy
            eye = (
                f"r {x - 0.4} 11 2 1"
                if pose == HURT
                else f"r {round(x - 0.01 * side)} 10 1 3"
            )
            script.append(f"ink0 {eye}")
        tuft = f"{self.hair} p {11 - fx * 2} 4 {13 - fx * 5} 1 {15 - fx * 2} 5"
        return ";".join([*script, self.hat or tuft])

    def _tool(self, x: float, y: float, fx: float, fy: float, pose: int) -> str:
        dx, dy = (fx * 6, fy * 5) if pose == ACT else (fx * 5 - fy * 3.5, -6)
        if self.tool == "staff":
            return f"wood2 l 1 {x - dx / 2} {y - dy / 2} {x + dx} {y + dy}; ice e {x + dx} {y + dy - 1} 2 2"
        reach = {"sword": 1.1, "dagger": 0.7}.get(self.tool)
        if reach is None:
            return ""
        return f"white l 2 {x} {y} {x + dx * reach} {y + dy * reach}; gold2 e {x + dx / 5} {y + dy / 5} 2 1.2"

    def facing_us(self, height: int = 28) -> list[Sketch]:
        """At rest twice, acting, and hurt."""
        return [self.pose(4, pose, height) for pose in (STAND, LEFT, ACT, HURT)]


def _pointed(material: str) -> str:
    return f"{material} e 12 6.5 9 2; {material} p 7 6 15 0 17 6; gold2 r 8 5 9 1"


VISOR = "{0} e 12 8 7 5.4; ink0 r 7 9 10 3; {1} r 8 10 8 1"

HEROES = {
    "fighter": Figure("wood", "blue", "rose", tool="sword"),
    "mage": Figure("pink", "violet", "navy", _pointed("violet"), "staff"),
    "scout": Figure(
        "gold", "tan", "leaf", "leaf e 12 5.4 6.6 3; rose l 2 15 4 19 2", "dagger"
    ),
}
FOLK = {
    "merchant": Figure(
        "bark", "gold", hat="rose e 12 5 7 3.4; gold e 12 5 1.6 1.6", beard="bark"
    ),
    "clerk": Figure("fire", "leaf", "white", "fern e 11 4.6 6 2.6; gold2 d 8 4"),
    "surgeon": Figure(
        "night", "white", hat="white e 12 5 6 3; rose2 r 11 3 2 4; rose2 r 10 4 4 2"
    ),
    "sage": Figure("white", "navy", "blue", _pointed("navy"), "staff", beard="white"),
    "child": Figure("tan", "pink", hat="rose em 5.5 7 2.4 2.4", small=3),
    "brother": Figure("tan", "ice", small=1),
    "angler": Figure(
        "steel", "ruin", hat="tan e 12 6 9 2; tan e 12 4 5 3", beard="steel"
    ),
    "tourist": Figure("snow", "white", "night", "ink0 r 6 10 12 2; ice2 dm 8 10 9 10"),
}
FOES = {
    "archer": Figure(
        "bark",
        "wood",
        "red",
        "leaf pm 6 9 1 6 6 13; red p 7 6 12 0 17 6; tan2 l 1 19 12 21 15 21 21 19 24",
        skin="leaf",
        small=1,
    ),
    "witch": Figure("snow", "ice", "snow", _pointed("blue"), "staff", skin="snow"),
    "knight": Figure(
        "stone",
        "stone",
        "violet",
        VISOR.format("steel", "pink1") + "; violet e 12 2.5 2 2.5",
        "sword",
        "steel",
    ),
    "trooper": Figure(
        "white",
        "white",
        hat=VISOR.format("white", "ice2") + "; ice3 o 12 5 2 2",
        tool="dagger",
        skin="night",
    ),
    "officer": Figure(
        "snow",
        "night",
        "white",
        "white e 12 4.6 7.4 3; ink0 r 6 7 12 1; ice2 o 12 4 2 2",
        "sword",
    ),
    "skeleton": Figure(
        "bone",
        "white",
        hat="ink0 em 9.5 11 1.7 1.9; rose2 dm 9 11; ink0 dm 10 14; gold e 12 5.4 7 3; snow3 e 12 5 1.6 1.6; ink1 r 9 17 6 1; ink1 r 9 19 6 1",
        tool="dagger",
        skin="bone",
    ),
}


def pictures() -> Pictures:
    """The heroes, the townsfolk, and the enemies that are shaped like them."""
    sheets = {
        f"hero/{name}": [
            figure.pose(way, pose) for way in range(8) for pose in range(5)
        ]
        for name, figure in HEROES.items()
    }
    sheets |= {f"folk/{name}": figure.facing_us() for name, figure in FOLK.items()}
    sheets |= {f"enemy/{name}": figure.facing_us() for name, figure in FOES.items()}
    return {
        name: [frame.image() for frame in frames] for name, frames in sheets.items()
    }
