"""Gimmick, a clockwork robot so old that he has sprouted.

Each sheet has a row for down, right and up.
"""

from typing import NamedTuple

from kyotai_art.shapes import Point, box, limb, oval, trace

from .palette import BRONZE, CYAN, ICE, IRON, MAROON, MIST, SNOW, WHITE, YELLOW
from .style import Picture, Sheets

DOWN, RIGHT, UP = range(3)

HEADS = (
    """
    .....wwwwss.....
    ...wwwwssssss...
    ..wwssssssssSS..
    ..wsnnnnnnnnsS..
    yosnNNnnnnnnnSoO
    yosnNnnnnnnnnSoO
    oosnnnnnnnnnnSOO
    OOsnnnnnnnnnnSUU
    ..ssnnnnnnnnSS..
    ..SssssssssSSS..
    ...SSSSSSSSSS...
    """,
    """
    .....wwwwss.....
    ...wwwwssssss...
    ..wwssssssssss..
    .wwssssssnnnnnn.
    .wsyyossnNNnnnn.
    .syoooOsnNnnnnn.
    .syoUoOsnnnnnnn.
    .ssoOOSsnnnnnnn.
    .SssSSsssnnnnnn.
    ..SSssssssssSS..
    ...SSSSSSSSSS...
    """,
    """
    .....wwwwss.....
    ...wwwwssssss...
    ..wwwsssssssSS..
    ..wwsssssssssS..
    yowssOOOOOOsSSoO
    yossssssssssSSoO
    oosssOOOOOOsSSOO
    OOssssssssssSSUU
    ..sssssssssSSS..
    ..SSssssssSSSS..
    ...SSSSSSSSSS...
    """,
)
BODIES = (
    ".RrrrrrrR. .yRrrrRRO. .yoorRooO. .yoiccooO. .oocAAoOO. ..OOOOOU..",
    "..RrrrrrR. ..yRRrrrO. ..yooooic. ..yoooocA. ..ooooOOO. ...OOOOU..",
    ".RrrrrrrR. .yRRrrRRO. .yoooooOO. .yoooooOO. .oooooOOO. ..OOOOOU..",
)
EYES = {
    "open": ".wi. .ic. .cc.",
    "shut": ".... .... .cc.",
    "glad": ".ii. c..c ....",
    "keen": "i... .wi. .cc.",
    "hurt": "rr.. ..rr rr..",
    "off": ".... .11. ....",
}
KEYS = (
    "yy..yo y.yo.O yo..OO",
    ".y..o. .yyoO. .o..O.",
    "..yo.. ..yo.. ..oO..",
    ".o..y. .oyyO. .O..o.",
)
SIDE_KEYS = (
    "yy.. yo.. .oOO yo.. oO..",
    ".... yy.. ooOO oO.. ....",
    ".... .... yyoO .... ....",
    ".... oO.. yoOO yo.. ....",
)
BOOT = ".443. 43332 22221"
HANDS: dict[str, tuple[Point, Point]] = {
    "rest": ((6.5, 4), (0, 4)),
    "out": ((9, 0), (-5, 1)),
    "high": ((9.5, -5), (-6, -2)),
    "up": ((8, -11), (-3, -11)),
    "front": ((4, 4), (7, 1)),
}
"""A hand's place from the shoulders: seen from the front, and from the side."""


class Pose(NamedTuple):
    """One frame, whichever way he faces."""

    arms: str = "rest"
    eyes: str = "open"
    bob: int = 0
    lean: int = 0
    stride: int = 0
    lift: tuple[int, int] = (0, 0)
    """How far each foot is off the ground."""


def _arm(art: Picture, shoulder: Point, hand: Point, elbow: float) -> None:
    bend = (shoulder[0] + elbow, (shoulder[1] + hand[1]) / 2 + 1)
    art.paint(limb(shoulder, bend, 1) | limb(bend, hand, 1), BRONZE, 1)
    art.part(oval(*hand, 2), SNOW._replace(line=MAROON), 1)


def draw(facing: int, pose: Pose, tick: int) -> Picture:
    """One frame. `tick` turns the key on his back."""
    art = Picture(32, 32)
    side = facing == RIGHT
    lean = pose.lean if side else 0
    neck = 21 + pose.bob
    top = neck - 11 + (0 if side or not pose.lean else 1 if facing == DOWN else -1)
    (hx, hy), (sx, sy) = HANDS[pose.arms]
    swing = pose.stride if pose.arms == "rest" else 0

    for sign, lift in zip((-1, 1), pose.lift, strict=True):
        x = 14 + sign * (pose.stride or 1) if side else 14 + sign * 3 - (sign > 0)
        art.fill(limb((16 if side else x + 2.5, neck + 5), (x + 2, 28 - lift), 1), IRON)
        art.put(x, 27 - lift, BOOT)
    if side:
        art.put(8 + lean // 2, neck + 1, SIDE_KEYS[tick % 4])
        if pose.arms == "up":
            _arm(art, (18, neck + 1), (21 + lean, neck + sy), 1)
    if abs(pose.stride) or pose.lean or any(pose.lift):
        tail = ("rr..r .rrrR ...RR", "..rrr rrRRR R....")[tick % 2]
        art.put(8 if side else 19, neck - 2 + (not side), tail, not side)
    art.put(11 + lean // 2, neck, BODIES[facing])
    if not side and (facing == UP or pose.arms == "up"):
        _arms(art, neck, hx, hy - (8 if pose.arms == "front" else 0), swing)
    art.put(8 + lean, top, HEADS[facing])
    if pose.arms != "up":
        sway = -1 if side and (pose.lean or pose.stride) else 0
        art.put(15 + lean, top - 2, "gG gG")
        art.put(12 + lean + sway, top - 4, ".....llg llg.lggG .ggggG..")
    if facing == DOWN:
        art.put(11, top + 4, EYES[pose.eyes])
        art.put(17, top + 4, EYES[pose.eyes], pose.eyes != "open")
        if pose.arms != "up":
            _arms(art, neck, hx, hy, swing)
    elif side:
        art.put(18 + lean, top + 4, EYES[pose.eyes])
        hand = (15 + sx - swing + lean, neck + sy)
        _arm(art, (15.5, neck + 2), hand, -6 if pose.arms == "up" else 0)
    else:
        key = Picture(6, 3).put(0, 0, KEYS[tick % 4])
        key.outline(MAROON)
        art.blit(key, 13, neck + 2)
    return art.inked()


def _arms(art: Picture, neck: int, x: float, y: float, swing: int) -> None:
    for sign in (-1, 1):
        hand = (16 + sign * x, neck + y + sign * swing // 3)
        _arm(art, (16 + sign * 4, neck + 1.5), hand, sign * (5 if y < -8 else 1))


def _run(arms: str, lean: int = 1, eyes: str = "open") -> list[Pose]:
    steps = ((0, 4, 0, 1), (-1, 2, 0, 3), (-1, -2, 0, 2))
    first = [Pose(arms, eyes, bob, lean, s, (a, b)) for bob, s, a, b in steps]
    return first + [p._replace(stride=-p.stride, lift=p.lift[::-1]) for p in first]


def _idle(arms: str) -> list[Pose]:
    return [Pose(arms, "shut" if i == 7 else "open", i // 2 % 2) for i in range(8)]


ANIMATIONS = {
    "idle": _idle("rest"),
    "run": _run("rest"),
    "jump": [Pose(bob=2, eyes="shut"), Pose("out", bob=-2, stride=2, lift=(3, 0))],
    "fall": [Pose("high", bob=-1, lift=(0, 1)), Pose("out", bob=-1, lift=(1, 0))],
    "hurt": [Pose("high", "hurt", -1, -2, 3, (3, 0)), Pose("out", "hurt", 1, -1)],
    "push": _run("front", 2, "keen"),
    "lift": [Pose("front", bob=3, lean=2), Pose("high", "keen", 1), Pose("up", bob=-1)],
    "throw": [Pose("up", "keen", 1, -2), Pose("front", "keen", 0, 2, 3)],
    "carry_idle": _idle("up"),
    "carry_run": _run("up", 0),
    "carry_jump": [
        Pose("up", stride=2, lift=(3, 1)),
        Pose("up", bob=-1, lift=(0, 1)),
    ],
    "flight": [Pose("up", "glad", -1, 0, s, (s > 0, s < 0)) for s in (-2, -1, 2, 1)],
    "dash": [Pose("up", "keen", 1, 2, s, (s > 0, s < 0)) for s in (5, 1, -5, -1)],
    "magnet": [Pose("up", "keen", 1, -1 - i % 2, 4) for i in range(4)],
    "spark": [Pose("up", "glad", -(i % 2), 0, 3) for i in range(4)],
    "heavy": [
        Pose("up", "hurt", 2, 0, 3),
        Pose("up", "keen", 0, 0, 1, (3, 3)),
        Pose("up", "shut", 3, 0, 4),
        Pose("up", "keen", 2, 0, 4),
    ],
}


def _aura(art: Picture, skill: str, tick: int) -> Picture:
    """Adds the marks by which a skill is known."""
    if skill == "spark":
        for x, y in ((4, 12 + tick * 3), (25, 21 - tick * 3)):
            art.put(x, y, "..y .yw yww .wy .y. y..", tick % 2 == 1)
        art.recolour({CYAN: YELLOW, ICE: WHITE})
    elif skill == "magnet":
        for x, grid in ((1 + tick, ".r r. r. r. .r"), (29 - tick, "c. .c .c .c c.")):
            art.put(x, 15, grid)
    elif skill == "dash":
        for x, y in ((5, 28), (24, 29), (8, 30)):
            puff = oval(x + tick % 2, y - tick % 3, 1.6 + tick % 2 * 0.6)
            art.fill(puff - art.mask(), MIST)
    elif skill == "flight":
        for x in (7, 24):
            art.fill(box(x, 22 + (tick * 2 + x) % 6, 1, 3) - art.mask(), ICE)
    elif skill == "heavy" and tick == 2:
        art.fill(trace((2, 25), (6, 29)) | trace((29, 25), (25, 29)), WHITE)
    return art


def sheets() -> Sheets:
    """Every animation, and two that face only down."""
    result: Sheets = {
        f"gimmick_{name}": [
            [_aura(draw(facing, pose, i), name, i) for i, pose in enumerate(poses)]
            for facing in (DOWN, RIGHT, UP)
        ]
        for name, poses in ANIMATIONS.items()
    }
    cheer = [
        Pose("out", "glad", 1),
        Pose("high", "glad", -2, lift=(2, 2)),
        Pose("high", "glad", -3, lift=(4, 2)),
        Pose("high", "glad", -1),
    ]
    down = [
        Pose("out", "hurt"),
        Pose("rest", "shut", 1),
        Pose("rest", "shut", 2, 1),
        Pose("rest", "off", 3, 1),
    ]
    for name, poses in (("cheer", cheer), ("shutdown", down)):
        result[f"gimmick_{name}"] = [[draw(DOWN, pose, 0) for pose in poses]]
    return result
