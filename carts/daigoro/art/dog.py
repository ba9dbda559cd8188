"""Daigoro: a posable body, ears and tail under a pixel-placed face."""

from dataclasses import dataclass, replace

from kyotai_art.shapes import (
    Point,
    arc,
    fluff,
    limb,
    oval,
    polar,
    poly,
    rim,
    stroke,
    wave,
)

from .palette import CREAM, FUR, PINK, RED
from .style import Picture, Sheets

HEAD = """
    ....lllllloo......
    ..lllloooooooo....
    .llooccoooooccs...
    .looooooooooooo...
    .oooooooooooooo...
    ooooooooooooooo...
    sooooooooccoocccc.
    .socccccccccccckkk
    ccppccccccccccckkk
    .cppccccccccccccc.
    ddccccccccccccccd.
    ..ddccccccccdddd..
    ....dddddddd......
"""
EYES = {
    "open": "........... .wk....wk.. .kk....kk.. .kk....kk..",
    "shut": "........... ........... k..k...k.k. .kk.....k..",
    "happy": "........... .kk.....k.. k..k...k.k.",
    "cross": "k........k. .kk....kk.. .wkk...kw.. .kk....kk..",
    "ouch": "k........k. .kk.....k.. ..kk...k... kk......k..",
    "out": "........... k.k....k.k. .k......k.. k.k....k.k.",
    "sad": "..k....k... kkk....kk.. .kw....kw.. .kk....kk.. .ab........ .b.........",
}
MOUTHS = {
    "smile": "#......# .##.###. ...#....",
    "pant": "#......# .######. ..#pPp#. ...ppp.. ....p...",
    "bark": ".####### .#RRRR#. .#RRpp#. .c#ppp#. ..d###..",
    "frown": "........ ...###.. ..#...#.",
}
FLOOR = 29.2
"""The height of a planted paw's centre, which puts its outline on the last row."""


@dataclass(frozen=True)
class Pose:
    """One frame, in pixels and degrees. Paws are listed near, then far."""

    body: Point = (13.5, 23.5)
    size: Point = (7.5, 4.8)
    tilt: float = 0
    head: Point = (11, 10)
    front: tuple[Point, Point] = ((17.5, FLOOR), (21.5, FLOOR))
    hind: tuple[Point, Point] = ((7.5, FLOOR), (11, FLOOR))
    ears: float = 0
    tail: float = 0
    eyes: str = "open"
    mouth: str = "smile"


def head(canvas: Picture, x: int, y: int, pose: Pose) -> None:
    """Draws the ears and face with the face's top left corner at (x, y)."""
    for root, lean, inner in (((12, 2.2), 14, 1.2), ((4.4, 2.6), -14, 1.5)):
        base = (x + root[0], y + root[1])
        angle = -90 + lean + pose.ears
        canvas.paint(limb(base, polar(base, 5.2, angle), 3.3, 1), FUR, 1)
        hollow = limb(polar(base, 1.5, angle), polar(base, 3.8, angle), inner, 0.6)
        canvas.fill(hollow, PINK.base)
    canvas.stamp(x, y, HEAD)
    canvas.stamp(x + 4, y + 3, EYES[pose.eyes])
    canvas.stamp(x + 8, y + 9, MOUTHS[pose.mouth])


def _leg(canvas: Picture, hip: Point, paw: Point, near: bool) -> None:
    leg = limb(hip, paw, 2.4, 1.6)
    canvas.fill(leg, FUR.base if near else FUR.shade)
    sock = oval(paw[0] + 0.3, paw[1] + 0.2, 2.1, 1.8)
    if near:
        canvas.tint({p for p in rim(sock) - leg if p[0] > paw[0]}, FUR.line)
    canvas.fill(sock, CREAM.base if near else CREAM.shade)


def _tail(canvas: Picture, root: Point, angle: float) -> None:
    x, y = polar(root, 5, angle)
    x = max(x, 5.2)
    canvas.paint(fluff(x, y, 4.3, 4.3, 2, angle) | limb(root, (x, y), 2), FUR, 2)
    canvas.tint(oval(x - 0.8, y - 1.2, 3.8, 3.4), CREAM.base)
    canvas.tint(oval(x + 0.6, y + 0.4, 2.4), FUR.base)
    start = round(angle) + 40
    canvas.tint(
        stroke(arc((x + 0.6, y + 0.6), 1.4, start, start + 170), 0.6), FUR.shade
    )


def figure(pose: Pose) -> Picture:
    """The posed dog, without his outline."""
    canvas = Picture(32, 32)
    x, y = pose.body
    hip = polar((x, y + 1), 4.3, 180 + pose.tilt)
    shoulder = polar((x, y + 1), 3.6, pose.tilt)
    _leg(canvas, (hip[0] + 2, hip[1]), pose.hind[1], near=False)
    _leg(canvas, (shoulder[0] + 2, shoulder[1]), pose.front[1], near=False)
    _tail(canvas, polar((x, y - 1), 5.5, 180 + pose.tilt), -115 + pose.tail)
    trunk = oval(x, y, *pose.size, pose.tilt)
    canvas.paint(trunk, FUR, 2, FUR.shade)
    canvas.fill(trunk & oval(x + 3, y + 4.5, 7, 2.8, pose.tilt - 15), CREAM.shade)
    _leg(canvas, hip, pose.hind[0], near=True)
    _leg(canvas, shoulder, pose.front[0], near=True)

    hx, hy = round(pose.head[0]), round(pose.head[1])
    knot = (hx + 1, hy + 11.5)
    scarf = oval(hx + 7, hy + 11.5, 6.8, 3.2)
    scarf |= poly((hx + 6, hy + 13), (hx + 14, hy + 13), (hx + 10.5, hy + 17))
    scarf |= limb(knot, polar(knot, 3, 185 + pose.ears), 1, 1.3)
    canvas.paint(scarf, RED._replace(line=FUR.line, light=RED.base), 1)
    face = Picture(32, 32)
    head(face, hx, hy, pose)
    canvas.tint({p for p in rim(face.mask()) if p[1] < hy + 11}, FUR.line)
    canvas.blit(face)
    return canvas


def draw(pose: Pose) -> Picture:
    """One finished frame."""
    return figure(pose).crop(0, 0, 32, 31).outline(FUR.line).crop(0, 0, 32, 32)


def _idle(frame: int) -> Pose:
    t = frame / 16
    breath = wave(t)
    return Pose(
        size=(7.5, 4.8 + 0.4 * breath),
        head=(11, 10 - 0.6 * wave(t - 0.1) + 0.4),
        ears=7 * wave(t - 0.3),
        tail=20 * wave(t * 2),
        eyes="shut" if frame == 13 else "open",
        mouth="pant" if frame < 10 else "smile",
    )


def _stride(x: float, phase: float) -> Point:
    """A paw that pushes back along the floor, then swings forward through the air."""
    lift = max(0, wave(phase + 0.25) + 0.35)
    return x + 5 * wave(phase), FLOOR - 3 * lift


def run(t: float) -> Pose:
    """A gallop. The head, ears and tail each lag a little more behind the body."""
    return Pose(
        body=(13.5, 22.2 - 1.5 * wave(t + 0.05)),
        size=(7.6 + 0.9 * wave(t), 4.7 - 0.3 * wave(t)),
        tilt=-11 * wave(t + 0.25),
        head=(12, 8.8 - 1.5 * wave(t - 0.02)),
        front=(_stride(18.5, t), _stride(21, t - 0.12)),
        hind=(_stride(8.5, t + 0.5), _stride(10.5, t + 0.38)),
        ears=-22 - 20 * wave(t + 0.25),
        tail=-8 + 22 * wave(t - 0.25),
        mouth="pant",
    )


RISE = Pose(
    body=(14, 21),
    tilt=-35,
    head=(12, 6),
    front=((22, 22), (25, 20)),
    hind=((7, 29), (11, 29)),
    ears=-42,
    tail=-40,
    mouth="pant",
)
APEX = Pose(
    body=(13.5, 21),
    tilt=-5,
    head=(12, 7),
    front=((20, 25.5), (24, 24)),
    hind=((6, 26), (10, 27)),
    ears=-15,
    tail=-10,
    mouth="pant",
)
FALL = Pose(
    body=(13.5, 21),
    tilt=18,
    head=(12, 9),
    front=((18, 29), (23, 28)),
    hind=((5, 24.5), (9, 26)),
    ears=8,
    tail=20,
    mouth="bark",
)
SQUASH = Pose(
    body=(13.5, 26.5),
    size=(8.8, 3.8),
    head=(12, 14),
    front=((19, FLOOR), (24, FLOOR)),
    hind=((5.5, FLOOR), (9, FLOOR)),
    ears=-35,
    tail=-15,
    eyes="shut",
)
SKID = Pose(
    body=(13, 24.5),
    tilt=-20,
    head=(8, 9),
    front=((22, FLOOR), (26, FLOOR - 1)),
    hind=((12, FLOOR), (16, FLOOR)),
    ears=25,
    tail=-15,
    eyes="ouch",
    mouth="frown",
)
CROUCH = Pose(
    body=(13, 24),
    tilt=18,
    head=(11, 14),
    front=((20, FLOOR), (24, FLOOR)),
    ears=-20,
    tail=12,
    eyes="cross",
    mouth="frown",
)
BARK = Pose(body=(14.5, 23), tilt=-10, head=(12, 8), ears=-30, tail=-20, mouth="bark")
SIT = Pose(
    body=(14, 25),
    size=(6.8, 5),
    tilt=-45,
    head=(10, 9),
    front=((17.5, FLOOR), (21.5, FLOOR)),
    hind=((12, FLOOR), (13, FLOOR)),
    tail=-35,
)
TUCK = Pose(
    body=(14, 20),
    size=(6.5, 5.5),
    head=(9, 9),
    front=((18, 25), (21, 24)),
    hind=((12, 26), (15, 26)),
    ears=-30,
    eyes="happy",
    mouth="pant",
)
HURT = replace(RISE, head=(9, 7), ears=25, tail=-20, eyes="ouch", mouth="bark")
OUT = replace(SQUASH, head=(12, 16), ears=-55, tail=-30, eyes="out", mouth="frown")


def _cheer(t: float) -> Pose:
    hop = 2.5 * max(0, wave(t))
    return Pose(
        body=(14, 23.5 - hop),
        size=(6.8, 5),
        tilt=-60,
        head=(8, 7.5 - hop + max(0, -wave(t))),
        front=((21, 22.5 - hop * 1.5), (25.5, 20 - hop * 2)),
        hind=((11.5, FLOOR - hop), (16.5, FLOOR - hop)),
        ears=-14 * wave(t + 0.2),
        tail=-45 + 18 * wave(2 * t),
        eyes="happy",
        mouth="pant",
    )


def sheets() -> Sheets:
    """Every animation of the dog."""
    poses = {
        "idle": [_idle(i) for i in range(16)],
        "run": [run(i / 12) for i in range(12)],
        "jump": [
            RISE,
            replace(RISE, tilt=-22, ears=-32, tail=-28, hind=((6, 28), (10, 28))),
            APEX,
            replace(APEX, tilt=8, head=(12, 8), ears=0, tail=8),
            FALL,
            replace(FALL, ears=18, tail=30, front=((19, 28), (22, 29))),
        ],
        "land": [
            SQUASH,
            replace(SQUASH, body=(13.5, 25), size=(8, 4.4), head=(12, 13), ears=-15),
            Pose(head=(11, 11), ears=10, tail=15),
        ],
        "skid": [SKID, replace(SKID, ears=15, tail=-25, head=(8, 10))],
        "throw": [
            Pose(head=(9, 11), ears=14, tail=10, eyes="shut"),
            replace(BARK, eyes="cross"),
            replace(BARK, ears=-8, tail=-5),
            Pose(head=(12, 10), ears=10, tail=12, mouth="pant"),
        ],
        "charge": [
            replace(CROUCH, tail=12 + 22 * wave(i / 4), ears=-20 + 8 * wave(i / 4))
            for i in range(4)
        ],
        "hurt": [HURT, replace(HURT, ears=-25, eyes="out"), OUT],
        "cheer": [_cheer(i / 8) for i in range(8)],
        "sit": [
            replace(SIT, tail=-35 + 16 * wave(i / 4), mouth="pant") for i in range(4)
        ],
        "sad": [
            replace(
                SIT,
                head=(10, 11 + i),
                ears=-50 - 8 * i,
                tail=-55,
                eyes="sad",
                mouth="frown",
            )
            for i in range(2)
        ],
    }
    out = {f"dog_{name}": [draw(p) for p in frames] for name, frames in poses.items()}
    ball = figure(TUCK)
    out["dog_spin"] = [ball.turned(45 * i, (16, 17)).outline() for i in range(8)]
    return out
