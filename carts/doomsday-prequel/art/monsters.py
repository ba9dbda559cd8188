"""Enemies and lords. Each is one script, bent into its four frames."""

from .style import Pictures, Sketch

SLIME = """{0} e 12 17 10 6; {0} e 12 13 7 7; {0}2 e 12 16 7 4; {0}3 e 8 10 2 1.4
    bone3 em 9 15 2 2.4; ink0 rm 9 14 1 3; {0}0 l 1 10 19 13 19"""
WOLF = """{0} ps 6 14 1 7 2 14 5 18; {0}1 r 6 18 2 5; {0}1 r 16 18 2 5; {0} e 11 15 7.5 4.5
    {0} r 4 17 3 6; {0} r 13 17 3 6; {1} e 15 14 3.6 4; {0} p 12 8 13 2 16 6; {0} p 16 6 19 2 19 8
    {0} e 16 9.5 4.8 4; {1} e 20 11.5 3 1.9; ink0 d 22 10; {2} r 17 8 2 1; ink0 l 1 18 12 21 12"""

ENEMIES = {
    "slime": SLIME.format("leaf") + "; lime es 15 5 2.6 1.4; fern2 ls 1 12 7 13 5",
    "magma": SLIME.format("fire")
    + "; bark e 14 8 4 2.4; bark e 4 18 2 2; gold ps 9 7 10 2 12 6",
    "bat": """violet pms 9 9 3 3 1 12 4 10 5 15 7 12 10 15; plum1 lms 1 3 5 5 13
        violet pm 8 9 8 3 12 8; violet e 12 12 4.6 5; gold3 rm 9 10 2 2; bone3 dm 10 14 10 15
        night2 lm 1 10 17 10 18""",
    "mushroom": """tan em 8 21.5 3 1.6; bone e 12 16 5.4 6; rose e 12 8.5 10.5 5.6
        bone2 e 7 7 2 1.6; bone2 e 14 5.4 2 1.3; bone2 e 18 9.5 1.8 1.5; bone2 d 11 10
        ink0 rm 9 16 1 2; rose1 r 11 19 2 1; pink2 ds 2 3 21 2""",
    "wolf": WOLF.format("stone", "white", "gold3"),
    "snow_wolf": WOLF.format("snow", "ice", "rose1"),
    "imp": """tan es 18 15 4.4 5; gold2 ds 18 14 19 15 18 16; red2 l 1 7 20 3 19 2 15; red em 9 21.5 2 1.6
        rose e 11.5 17 4.4 4.4; bone pm 7 7 6 1 10 5; rose pm 7 9 1 7 6 13; rose e 12 10 6 5
        ink1 r 6 8 12 3; gold3 rm 8 9 2 1; bone3 r 10 13 4 1""",
    "spider": """violet2 lms 1 8 13 3 9 1 15; violet3 lm 1 8 16 4 14 2 21; violet2 lm 1 9 18 6 18 5 22
        night e 12 9 6.4 6; rose p 12 4 14.4 8 12 12 9.6 8; violet e 12 16 4.6 3.8
        rose3 dm 9 15 11 14; gold3 dm 10 16; bone3 lm 1 10 19 10 21""",
    "wisp": """fire ps 5 15 4 6 8 9 11 1 15 8 19 4 19 15; fire e 12 15 7.4 6.6; gold p 8 15 12 7 16 15
        gold3 e 12 16 4.8 4.4; ink0 rm 9 14 2 3; fire0 r 11 19 2 1; gold2 ds 2 10 21 12""",
    "beetle": """night2 lm 1 6 17 2 19 2 22; night3 lm 1 8 19 6 22; tan2 l 1 12 6 13 3 16 3; gold es 17.5 2.6 2 2
        red e 12 13 8.6 7.4; ink0 l 1 12 7 12 14; gold2 em 7.5 12 1.4 1.4; night e 12 18.4 5 3.6
        gold3 rm 9 18 2 1; bone pm 8 19 10 23 11 20""",
    "golem": """stone rm 6 17 5 6; stone e 12 13 7.6 6.4; stone ems 3.8 15 3 5.4; steel em 5 9.5 3.4 3
        stone r 8 3 8 7; ink0 r 9 6 6 2; fire3 dm 10 6 10 7; gold p 11 12 14 11 15 15 12 16
        ice p 3 8 4 3 7 7; stone0 l 1 8 13 9 16""",
    "viper": """ruin e 11 20 9 3; ruin ls 2 3 19 2 14; ruin e 11 17 6.4 2.6; ruin l 5 12 16 9 11 11 7
        tan2 l 2 13 16 11 12; ruin e 14 6 6 3.8; gold3 r 14 4 2 2; ink0 d 15 5; ink0 l 1 15 8 19 7
        rose2 ls 1 19 8 21 9 22 8; red2 d 6 20 10 21 14 21 17 20 8 16 8 10""",
    "ghost": """white ps 4 11 20 11 21 21 17 18 14 22 11 18 7 22 5 18 2 20; white e 12 9.5 7.6 7.4
        white2 r 6 11 11 5; white ems 3 12 2.2 1.8; ink0 em 9 9 1.6 2.4; ice2 dm 9 9; ink0 e 12 14 1.6 2""",
    "seraph": """white pms 9 12 2 3 1 11 3 17 8 18; white0 lms 1 3 8 6 15; steel p 9 11 15 11 18 23 6 23
        steel e 12 8.5 3.8 4; gold2 o 12 3 5 2.2; gold3 dm 10 8 10 9; steel0 lm 1 10 16 9 22; gold e 12 14 1.6 1.6""",
    "shade": """plum ps 7 12 17 12 19 22 15 20 12 23 9 20 5 22; plum lms 2 7 13 3 17; plum e 12 8 5.6 6
        pink3 rm 9 7 2 2; pink1 lm 1 9 9 9 12; violet3 ds 3 6 20 4 21 10; violet2 e 12 16 1.4 2""",
    "eye": """violet lms 2 8 16 6 21; violet ls 2 12 17 12 22; violet pm 6 7 3 1 10 4; violet e 12 10.5 8.6 8
        bone3 e 12 10.5 6.4 4.8; rose e 12 10.5 3.6 4; ink0 e 12 10.5 1.2 2.8; bone3 d 10 8""",
    "mimic": """red0 r 4 8 16 8; wood r 3 15 18 8; gold rm 3 15 2 8; wood rs 3 4 18 6; gold rms 3 4 2 6
        bone3 pms 5 10 7 13.4 9 10 10.5 13 12 10; bone3 pm 7 15 9 12 11 15; rose l 3 13 15 15 19
        gold3 rms 8 6 2 2""",
    "drone": """steel2 lm 1 6 6 6 10; ice3 lms 1 2 5 9 5; steel lm 2 7 16 5 19; white e 12 12.5 8 5.4
        ink0 e 12 12.5 4 3.6; ice2 o 12 12.5 3 3; rose2 e 12 12.5 1 1; ice2 ps 10 18 14 18 12 22""",
}

LORDS = {
    "treant": """wood pm 14 30 5 38 18 38; wood lms 4 13 24 6 22 4 16; wood r 12 14 16 23; wood1 lm 1 14 30 14 36
        fern em 9 12 7.6 5.6; leaf ems 12 8 7 5; leaf e 20 7 9 6; leaf e 20 13 8 3.4; leaf ems 4 15 3 2.4
        ink0 pm 13 20 19 22 18 25 14 24; gold3 rm 16 22 2 2; ink0 p 15 29 20 27 25 29 23 33 17 33
        bone2 dm 17 29 19 28; rose em 9 9 1.4 1.4; rose e 22 5 1.4 1.4; lime2 d 15 4 26 11 30 7 6 12""",
    "drake": """red pms 15 20 4 3 1 22 6 18 8 26 13 24; fire1 pms 12 19 5 8 4 18 8 17 9 22; red l 4 26 35 34 35 37 29
        red em 12 34 5 4.4; red e 20 27 9 10; gold e 20 29 5.4 8; gold0 l 1 16 27 23 27; gold0 l 1 16 31 23 31
        bone pm 14 10 11 1 18 7; red e 20 12 7.6 6; rose e 20 16.5 5 3.6; gold3 pm 14 10 19 12 15 13.4
        ink0 dm 18 15; ink0 r 16 18 8 1; bone3 dm 16 19 9 37 12 37; red em 12 25 2.4 3.4""",
    "queen": """ice pms 14 20 3 8 7 22 2 28 12 30; snow e 20 15 9 10; blue p 16 18 24 18 32 38 8 38
        snow p 19 22 21 22 25 38 15 38; ice em 14.5 20 3 2.4; snow lm 2 13 22 10 27; white3 e 20 13 4.6 5
        snow pm 14 14 15 7 20 7 17 11; navy1 rm 17 12 1 2; rose1 r 19 16 2 1
        ice pm 14 8 13 2 17 5 20 0 20 8; gold e 20 20 1.6 1.6; snow3 dms 4 4 3 34 8 2""",
    "warden": """plum ps 10 18 30 18 33 36 27 33 24 38 20 34 16 38 13 33 7 36; stone em 9 17 6 4.6
        stone ems 5 28 3.6 4.6; violet pm 6 14 5 7 11 13; stone p 12 15 28 15 25 30 15 30; ink0 e 20 22 5.4 5.4
        pink e 20 22 4 4; stone p 14 5 20 2 26 5 25 14 15 14; ink0 r 16 8 8 3; pink2 rm 17 9 2 1""",
    "hunter": """fern ps 12 14 28 14 34 35 6 35; night rm 14 28 5 10; white p 13 15 27 15 26 30 14 30
        tan l 2 14 16 25 28; white em 11 17 4 3.2; snow e 20 10 6 5.6; skin2 e 20 12 4.6 3.8; ink0 r 15 10 10 2
        rose2 r 21 10 3 2; bone3 r 19 14 4 1; tan e 20 7 10 2; tan e 20 4.6 5.6 3.4
        night ls 3 8 26 36 21; ice2 ls 1 22 23 36 20; skin2 es 13 25 2 2; skin2 es 27 24 2 2""",
    "assessor": """ice3 os 20 13 16 12.4; ice1 os 20 13 15 11.4; night ps 12 14 28 14 37 38 3 38
        white p 14 15 26 15 29 38 11 38; ink1 r 19 17 2 21; ice2 dm 17 21 17 25 17 29; white pm 15 14 5 13 9 20 15 20
        snow e 20 9.5 6 6.4; white3 e 20 11 4.4 4.6; ink0 pm 15.6 9 19.4 11 16 12.4; rose2 dm 17 10
        ink1 r 19 14 2 1; rose es 5 25 2.4 2.4; gold es 35 25 2.4 2.4; violet es 4 6 2 2; lime es 36 6 2 2""",
}


def _frames(script: str, side: int) -> list[Sketch]:
    def drawn(sway: int) -> Sketch:
        return Sketch(side, side).draw(script, sway)

    frames = [
        drawn(0),
        drawn(1).bent(0.95),
        drawn(-1).bent(1, 2),
        drawn(1).bent(0.86, -2),
    ]
    return [frame.outlined() for frame in frames]


def pictures() -> Pictures:
    """At rest twice, acting, and hurt."""
    sheets = {f"enemy/{name}": _frames(script, 24) for name, script in ENEMIES.items()}
    sheets |= {f"boss/{name}": _frames(script, 40) for name, script in LORDS.items()}
    return {
        name: [frame.image() for frame in frames] for name, frames in sheets.items()
    }
