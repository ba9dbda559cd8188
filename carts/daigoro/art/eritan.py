"""Eritan: a girl with a brown bob, twin tails, a star clip and a blue pinafore."""

from dataclasses import dataclass, replace

from kyotai_art.shading import Ramp
from kyotai_art.shapes import Point, box, limb, oval, polar, poly, wave

from . import dog
from .palette import BLUE, CREAM, FUR, KEY, RED, WHITE, WOOD
from .style import Picture, Sheets

HAIR = Ramp(FUR.line, 0x804438, WOOD.shade, WOOD.base)
SKIN = Ramp(FUR.line, CREAM.shade, 0xFFE4C8, 0xFFE4C8)
LETTERS = {**KEY, "H": HAIR.shade, "f": SKIN.base}

HEAD = """
    ....TTTTTTT....
    ..TTtttTTTTTT..
    .TTttTTTttTTTT.
    .TyTTTTTTTTTTT.
    TyyyTTTHTTTHTTT
    TTyTTHHfHTHfHTT
    TTTTffffffffffT
    HTTfffffffffffT
    HTTfffffffffffH
    HHTfffffffffffH
    HHHfppfffffffpH
    .HHdfffffffffH.
    ..H.ddffffff...
"""
FACES = {
    "smile": "kk....kk. wk....wk. kk....kk. ......... ...RR....",
    "blink": "......... ......... kk....kk. ......... ...RR....",
    "happy": ".k....k.. k.k..k.k. ......... ...RRR... ...Rp....",
    "shock": "ww....ww. wk....kw. ww....ww. ...RR.... ...RR....",
}


@dataclass(frozen=True)
class Pose:
    """One frame. Arm angles are in degrees from pointing right, near arm first."""

    drop: int = 0
    arms: tuple[float, float] = (115, 65)
    feet: tuple[Point, Point] = ((13.5, 30), (18.5, 30))
    hair: float = 0
    face: str = "smile"


def _arm(canvas: Picture, shoulder: Point, angle: float) -> None:
    canvas.part(limb(shoulder, polar(shoulder, 5, angle), 1.3, 1.5), SKIN, 1)
    canvas.fill(oval(*shoulder, 1.9), WHITE)


def _draw(pose: Pose) -> Picture:
    canvas = Picture(32, 32)
    y = 3 + pose.drop
    for x, angle in ((8.5, 108 + pose.hair), (23, 72 - pose.hair)):
        canvas.paint(limb((x, y + 6), polar((x, y + 6), 7, angle), 1.8, 2.4), HAIR, 2)
    for hip, foot in zip((14, 18), pose.feet, strict=True):
        canvas.fill(limb((hip, 24), foot, 1.2), SKIN.base)
        canvas.fill(oval(foot[0] + 0.5, foot[1], 2.1, 1.3), RED.base)
    hem = min(y + 23, 29)
    dress = poly((13, y + 13), (19, y + 13), (23, hem), (9, hem))
    canvas.paint(dress, BLUE, 2)
    canvas.fill(dress & box(0, hem - 1, 32, 1), WHITE)
    canvas.stamp(13, y + 13, "wwrrww .wRRw.")
    canvas.stamp(8, y, HEAD, LETTERS)
    canvas.stamp(13, y + 7, FACES[pose.face])
    for x in (7, 23):
        canvas.stamp(x, y + 4, "rr RR")
    _arm(canvas, (20.5, y + 15.5), pose.arms[1])
    _arm(canvas, (11.5, y + 15.5), pose.arms[0])
    return canvas.outline(FUR.line)


def _walk(t: float) -> Pose:
    def foot(x: float, phase: float) -> Point:
        return x + 3 * wave(phase), 30 - 1.5 * max(0, wave(phase + 0.25))

    return Pose(
        drop=round(abs(wave(t)) - 0.3),
        arms=(122 + 22 * wave(t), 55 - 18 * wave(t)),
        feet=(foot(14.5, t), foot(17, t + 0.5)),
        hair=10 * wave(2 * t - 0.3),
    )


def _hug(frame: int) -> Picture:
    """Both of them in one frame, cheek to cheek."""
    canvas = Picture(56, 32)
    canvas.blit(
        _draw(
            Pose(
                drop=1 + frame // 2,
                arms=(50, 30),
                face="happy",
                hair=8 * wave(frame / 4),
            )
        ),
        3,
        0,
    )
    pup = dog.draw(
        replace(
            dog.SIT,
            eyes="happy",
            mouth="pant",
            tail=-35 + 22 * wave(frame / 4),
            ears=-20,
        )
    )
    for (x, y), colour in pup.pixels.items():
        canvas.fill({(52 - x, y)}, colour)
    arm = Picture(56, 32)
    arm.paint(limb((20, 22), (29, 24), 1.4), SKIN, 1)
    canvas.blit(arm.outline())
    canvas.stamp(30, 1 - frame // 2, ".r.r. rrrrr .rrr. ..r..")
    return canvas


def sheets() -> Sheets:
    """Every animation of Eritan."""
    shock = Pose(drop=-1, arms=(200, -20), hair=18, face="shock")
    poses = {
        "idle": [
            Pose(drop=i // 4, hair=8 * wave(i / 8), face="blink" if i == 6 else "smile")
            for i in range(8)
        ],
        "walk": [_walk(i / 8) for i in range(8)],
        "wave": [
            Pose(arms=(115, -30 + 24 * wave(i / 4)), hair=6 * wave(i / 4), face="happy")
            for i in range(4)
        ],
        "startled": [
            shock,
            replace(shock, arms=(220, -40), hair=28, feet=((12, 28), (20, 29))),
        ],
    }
    out = {
        f"eritan_{name}": [_draw(p) for p in frames] for name, frames in poses.items()
    }
    out["eritan_hug"] = [_hug(i) for i in range(4)]
    return out
