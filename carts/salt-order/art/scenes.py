"""The title, the doctor's laboratory, the ending and the cartridge's label."""

import random

from kyotai_art.shapes import (
    Point,
    border,
    box,
    chequer,
    fluff,
    limb,
    oval,
    poly,
    ring,
    trace,
)

from . import backdrops, enemies, hud, lettering, pickups, portraits, props
from .palette import (
    AZURE,
    BLUSH,
    BRASS,
    BRONZE,
    CANDY,
    CLAY,
    COBALT,
    COPPER,
    CREAM,
    CYAN,
    DARK,
    GREEN,
    ICE,
    INK,
    IVORY,
    LILAC,
    MAROON,
    NAVY,
    NIGHT,
    ORANGE,
    PINE,
    PINK,
    PLUM,
    RED,
    RUST,
    SCARLET,
    SILVER,
    SKY,
    SNOW,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
)
from .style import Picture, Sheets

HORIZON = 150


def hero(mood: str) -> Picture:
    """Gimmick at full length, one fist in the air."""
    art = Picture(96, 104)
    key = ring(14, 66, 6, 6, 3) | ring(15, 77, 6, 6, 3) | box(16, 70, 20, 4)
    art.paint(key, BRASS, 1)
    scarf = poly(
        (60, 54), (74, 56), (82, 52), (94, 57), (86, 60), (91, 67), (76, 64), (60, 62)
    )
    art.part(scarf, SCARLET, 2)
    for x, foot in ((41, 36), (55, 60)):
        art.part(limb((x, 82), (foot, 94), 3), DARK, 2)
        art.part(oval(foot, 100, 10, 9) & box(0, 0, 96, 102), STEEL, 3)
    for path in (((34, 64), (26, 74), (30, 82)), ((62, 64), (82, 50), (86, 28))):
        art.part(limb(path[0], path[1], 2.8) | limb(path[1], path[2], 2.8), BRONZE, 2)
    art.part(box(32, 56, 32, 31, 11), BRASS, 4)
    art.part(oval(48, 74, 7.4), BRONZE, 1)
    art.part(oval(48, 74, 5), SKY, 2)
    for x, y in ((36, 70), (58, 70), (39, 81), (55, 81)):
        art.put(x, y, "yO OU")
    head = portraits.gimmick_head(mood, 0, 1.5)
    art.blit(head, 12, 0)
    for x, y in ((29, 82), (86, 24)):
        art.part(oval(x, y, 6.5), SNOW, 2)
        art.fill(box(x - 2, y - 4, 1, 4) | box(x + 1, y - 4, 1, 4), SILVER)
    return art.inked()


def _grid(art: Picture, horizon: int, spacing: int) -> None:
    """A floor of glowing lines that runs to the horizon."""
    middle, depth = art.width / 2, art.height - horizon
    art.fade(horizon, art.height, (COBALT, NAVY, NIGHT, NIGHT))
    for i in range(-14, 15):
        ends: tuple[Point, Point] = (
            (middle + i * spacing / 4, horizon),
            (middle + i * spacing * 1.5, art.height),
        )
        art.tint(trace(*ends), COBALT)
    for i in range(1, 9):
        art.fill(
            box(0, horizon + depth * i * i // 72, art.width, 1),
            AZURE if i < 5 else COBALT,
        )
    art.fill(box(0, horizon, art.width, 1), ICE)


def _window(art: Picture, x: int, y: int, bust: Picture, frame: Picture) -> None:
    art.blit(frame, x, y)
    art.fill({(u, v) for u, v in box(x + 4, y + 4, 48, 48) if v % 2}, NAVY)
    art.blit(bust.crop(0, 0, 48, 48), x + 4, y + 4)


def title() -> Picture:
    """Gimmick at the edge of the cyber world. The top and bottom are left for words."""
    art, dice = Picture(320, 240), random.Random(1)
    art.fade(0, HORIZON, (INK, INK, NIGHT, PLUM, VIOLET, LILAC, PINK))
    for _ in range(70):
        art.fill(
            {(dice.randrange(320), dice.randrange(100))},
            dice.choice((WHITE, AZURE, LILAC)),
        )
    sun = Picture(320, 240)
    sun.fade(80, HORIZON, (CREAM, YELLOW, ORANGE, PINK))
    disc = oval(160, 136, 56) - {
        (x, y) for x, y in sun.mask() if y > 108 and y % 7 < (y - 100) / 16
    }
    sun.erase(sun.mask() - disc)
    art.blit(sun)
    city = Picture(320, 240)
    backdrops.skyline(city, HORIZON + 1, 54, (PLUM, VIOLET, PINK))
    city.erase(box(104, 0, 112, 240))
    backdrops.skyline(city, HORIZON, 26, (NIGHT, NAVY, CYAN))
    art.blit(city)
    _grid(art, HORIZON, 32)
    art.part(oval(160, 183, 46, 12), DARK, 3)
    art.part(oval(160, 179, 46, 11), SNOW, 1)
    art.fill(oval(160, 179, 39, 8), COBALT)
    art.fill(ring(160, 179, 39, 8, 1.5) | ring(160, 179, 28, 5), CYAN)
    art.blit(hero("calm"), 112, 79)
    _window(art, 20, 90, portraits.salt("glad", 1), hud.frame(56, 56))
    _window(art, 244, 90, portraits.sugar("calm", 0), hud.frame(56, 56, CANDY))
    for draw, x, y in (
        (enemies.flight, 86, 88),
        (enemies.dash, 22, 168),
        (enemies.magnet, 62, 158),
        (enemies.spark, 234, 158),
        (enemies.heavy, 274, 168),
    ):
        if y > HORIZON:
            art.fill(oval(x + 12, y + 22, 11, 3), INK)
        art.blit(draw("idle", 0), x, y)
    return art


def _room(art: Picture, morning: bool) -> None:
    """The laboratory's wall, window, shelf and desk."""
    art.fill(box(0, 0, 320, 240), TAN if morning else PINE)
    art.fill(
        {
            (x, y)
            for x, y in box(0, 0, 320, 150)
            if x % 16 < 2 or x % 16 == 8 and y % 8 < 2
        },
        CREAM if morning else TEAL,
    )
    art.part(box(-2, -4, 324, 12), BRONZE, 3)
    art.part(box(8, 20, 72, 76), BRONZE, 2)
    view = Picture(64, 68)
    view.fade(0, 68, (AZURE, CYAN, ICE, CREAM) if morning else (INK, NIGHT, NAVY))
    view.fill(oval(46, 16, 8) - (set() if morning else oval(42, 14, 7)), YELLOW)
    view.paint(fluff(16, 24, 14, 6, 4), SNOW if morning else DARK)
    view.fill(
        fluff(10, 66, 26, 16, 6) | fluff(54, 70, 24, 16, 6), GREEN if morning else PINE
    )
    art.blit(view.crop(0, 0, 64, 68), 12, 24)
    art.part(box(43, 24, 2, 68) | box(12, 56, 64, 2), BRONZE, 1)
    furniture = props.furniture()
    for y, name, pieces in ((50, "archive", (2, 3)), (96, "port", (3, 1))):
        for i, piece in enumerate(pieces):
            art.blit(furniture[name][piece], 280 + i * 19, y - 31)
        art.part(box(276, y, 46, 4), BRONZE, 1)
    art.fill(box(0, 138, 320, 30), COPPER)
    for y in (138, 144, 152, 161):
        art.fill(box(0, y, 320, 1), MAROON if y == 138 else CLAY)
    art.part(box(-2, 166, 324, 8), BRONZE, 3)
    art.fill(box(0, 175, 320, 65), MAROON)
    for x in (8, 112, 216):
        for y in (181, 211):
            art.part(
                box(x, y, 96, 24, 2),
                BRONZE._replace(line=INK, base=RUST, shade=MAROON, light=CLAY),
                1,
            )
            art.part(box(x + 40, y + 9, 16, 4, 2), BRASS, 1)


def laboratory(morning: bool) -> Picture:
    """The doctor and his computer: on the night of the theft, or with the data back."""
    art, dice = Picture(320, 240), random.Random(5)
    _room(art, morning)
    art.part(box(164, 126, 32, 16) | box(146, 140, 68, 6, 2), DARK, 2)
    art.part(box(90, 16, 180, 116, 8), SNOW._replace(line=INK), 3)
    screen = Picture(168, 100)
    screen.fade(0, 70, (COBALT, AZURE, CYAN, BLUSH) if morning else (INK, PLUM, VIOLET))
    _grid(screen, 70, 20)
    mood = "glad" if morning else "worried"
    screen.blit(portraits.salt(mood, 1), 2, 52)
    screen.blit(portraits.sugar("glad" if morning else "calm", int(morning)), 118, 52)
    if morning:
        for _ in range(50):
            scrap = box(dice.randrange(168), dice.randrange(52), 2, dice.choice((1, 2)))
            screen.fill(scrap, dice.choice((WHITE, YELLOW, PINK, GREEN)))
        for x, y in ((8, 24), (28, 8), (142, 26)):
            screen.blit(pickups.data().inked(), x, y)
        screen.blit(hero("glad"), 36, 6)
    else:
        screen.blit(portraits.voice("glad", 1).crop(0, 0, 48, 48), 60, 22)
        for x in (24, 126):
            screen.part(poly((x + 9, 12), (x + 20, 31), (x - 2, 31)), BRASS, 1)
            screen.put(x + 8, 19, "kk kk kk kk kk .. kk kk")
    art.blit(screen.crop(0, 0, 168, 100), 96, 22)
    art.fill(border(box(95, 21, 170, 102)), INK)
    art.fill(box(252, 125, 6, 2), GREEN if morning else RED)
    art.part(
        poly((134, 150), (226, 150), (232, 163), (128, 163)), SNOW._replace(line=INK), 2
    )
    for row in range(3):
        for x in range(138 - row * 2, 222 + row * 2, 6):
            art.fill(box(x, 152 + row * 3, 4, 2), DARK.base)
    art.part(ring(269, 149, 5, 5, 2) | box(252, 141, 15, 17, 3), SCARLET, 2)
    art.fill(oval(259.5, 143, 6, 1.6), MAROON)
    art.fill(chequer(box(282, 160, 26, 2)), RUST)
    for y in (156, 152, 148):
        art.part(box(280 + y % 3 * 2, y, 26, 3), IVORY, 1)
    art.blit(_doctor(mood), 4, 88)
    return art


def _doctor(mood: str) -> Picture:
    """Dr. Nampla behind the desk, with his hands up."""
    art = Picture(88, 64)
    for sign in (-1, 1):
        elbow, hand = (44 + sign * 27, 48), (44 + sign * 32, 30)
        art.paint(limb((44 + sign * 12, 46), elbow, 5) | limb(elbow, hand, 4.5), SNOW)
        art.part(oval(hand[0], 25, 4.5, 5) | oval(hand[0] - sign * 4, 26, 2), IVORY, 1)
    art.paint(box(26, 42, 36, 8), SNOW, 1)
    art.inked()
    bust = portraits.nampla(mood, 1)
    art.blit(bust.crop(0, 0, 48, 43), 20, 2)
    art.blit(bust.crop(16, 43, 16, 5), 36, 45)
    art.erase(box(0, 50, 88, 20))
    return art


def label() -> Picture:
    """The picture on the cartridge."""
    art = Picture(64, 48)
    art.fade(0, 34, (NIGHT, PLUM, VIOLET, PINK))
    _grid(art, 34, 12)
    art.blit(portraits.salt("glad", 1), -6, 4)
    art.blit(portraits.gimmick("calm", 0, 0.7), 32, 10)
    art.fill(box(0, 39, 64, 9), INK)
    art.fill(box(0, 39, 64, 1), CYAN)
    lettering.capitals(art, 12, 42, "SALT", ICE)
    lettering.capitals(art, 32, 42, "ORDER", YELLOW)
    return art


def sheets() -> Sheets:
    """The whole-screen pictures, the large Gimmick and the label."""
    return {
        "title": [[title()]],
        "opening": [[laboratory(morning=False)]],
        "ending": [[laboratory(morning=True)]],
        "gimmick_large": [[hero(mood) for mood in portraits.MOODS]],
        "label": [[label()]],
    }
