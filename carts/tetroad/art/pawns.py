"""The pawns, Kon the fox and Mimi the rabbit. Both are drawn facing right."""

from .colors import AMBER, INK, ROSE, SAND, SKY, SNOW, VIOLET, WHITE
from .style import Pictures, Sketch

KEY = {"k": INK, "w": WHITE, "p": ROSE[2], "r": ROSE[1], "b": SKY[1], "c": SAND[2]}
FOX = KEY | dict(zip("123456", AMBER + ROSE, strict=True)) | {"f": INK, "e": SAND[1]}
RABBIT = KEY | dict(zip("123456", SNOW + VIOLET, strict=True)) | {"f": VIOLET[0]}

FOX_HEAD = """
    .............. .............. ..............
    .11.......11.. .132.....231.. .1c32...23c1.. .1cc23332cc1..
    .233333322221. .233222222221. 2322222222222. 22222222222222
    c222222222222c cccc22ccc22ccc .eccccckccccc. ..eecccccccee.
"""
RABBIT_HEAD = """
    ..32....32.... .33p2..33p2... .3pp2..3pp2... .3pp2..3pp2...
    .32p2..32p2... ..322..322.... ..3333333221.. .333333333221.
    .333333333321. 33333333333321 33333333333321 33333333333321
    2pp33333333pp1 .223333r33321. ..1222222211..
"""
FOX_TAIL = "cc... ccc.. c322. .2322 .1222 ..111"
RABBIT_TAIL = "..... ..... ..... ..33. .3332 ..221"
FACES = {
    "calm": "......... .wk...wk. .kk...kk. .kk...kk.",
    "blink": "......... ......... ......... .kk...kk.",
    "glad": "......... .kk...kk. k..k.k..k ......... ......... ...krrk..",
    "scared": ".kk...kk. kwwk.kwwk kwwk.kwwk .kk...kk. ......... ...kkk...",
    "hurt": "......... kk.....kk ..k...k.. kk.....kk ......... ...krrk..",
}
BODIES = {
    "stand": ".45666654. .24555542. 2225cc2221 1.2cccc2.1 ..122221.. ..ff..ff..",
    "crouch": ".......... .45666654. 2245555421 122cccc221 ..122221.. .fff..fff.",
    "leap": "545666654. 42455554.2 .222cc2221 2.2cccc2.. .f12222ff. ff........",
    "raise": "2456666542 1245555421 ..25cc22.. ..2cccc2.. ..122221.. .ff....ff.",
    "point": ".4566665422 .2455554221 2225cc22... 1.2cccc2... ..122221... .ff...ff...",
}
POSES = (
    ("calm", "stand"),
    ("calm", "crouch"),
    ("blink", "stand"),
    ("calm", "leap"),
    ("glad", "point"),
    ("scared", "stand"),
    ("hurt", "raise"),
    ("glad", "raise"),
    ("blink", "crouch"),
)
"""In the order of `Pose` in src/view/pawn.rs."""


def pawn(side: int, face: str, body: str) -> Sketch:
    """One pose of the fox (0) or the rabbit (1)."""
    head, tail, key = ((FOX_HEAD, FOX_TAIL, FOX), (RABBIT_HEAD, RABBIT_TAIL, RABBIT))[
        side
    ]
    sketch = Sketch(24, 24)
    dip = int(body == "crouch")
    sketch.stamp(2, 15 + dip, tail, key)
    sketch.stamp(7, 17, BODIES[body], key)
    sketch.stamp(5, 2 + dip, head, key)
    sketch.stamp(8, 10 + dip, FACES[face], key)
    if face == "scared":
        sketch.stamp(20, 6, ".b bb bw", key)
    # A white rim parts the pawn from a road of its own colour.
    framed = Sketch(26, 26)
    framed.paste(sketch, 1, 1)
    return framed.outlined().outlined(WHITE)


def pictures() -> Pictures:
    """A sheet for each."""
    return {
        name: [pawn(side, *pose) for pose in POSES]
        for side, name in enumerate(("kon", "mimi"))
    }
