"""Items. Each is its own picture, so that a player can replace any one of them."""

from PIL import Image

from .style import Pictures, Sketch

# A shape, and its materials by the last word of each icon's name.
FAMILIES = {
    "potion": (
        "white2 r 6 3 4 4; {0} e 8 10.5 4.6 4.4; tan r 6 1 4 2; snow3 l 1 6 9 6 10",
        {"red": "rose", "blue": "blue", "green": "leaf", "gold": "gold"},
    ),
    "flask": (
        "{0} p 6 4 10 4 15 15 1 15; gold r 5 1 6 3; gold2 r 4 9 8 1; snow3 l 1 5 11 4 13",
        {"red": "rose", "blue": "ice"},
    ),
    "scroll": (
        "bone r 3 3 10 10; tan r 2 1 12 3; tan r 2 12 12 3; {0} e 8 8 3 2.8",
        {
            "green": "leaf",
            "violet": "violet",
            "gold": "gold",
            "blue": "blue",
            "red": "rose",
        },
    ),
    "pouch": (
        "{0} p 4 1 12 1 9 6 7 6; {0} e 8 10.5 6 4.6; gold2 r 5 5 6 1; bone3 d 6 10 9 9 9 12",
        {"violet": "pink", "blue": "ice", "dark": "stone"},
    ),
    "ore": (
        "stone p 1 13 3 5 9 2 14 6 15 13 8 15; {0} p 4 8 7 5 9 9 6 11; {0} e 11 11 2 2",
        {"iron": "tan", "silver": "snow"},
    ),
    "fish": (
        "{0} p 1 4 6 8 1 12; {0} p 7 5 9 2 11 5; {0} e 9.5 8.5 5.6 3.8; bone2 l 1 7 11 11 11; ink0 d 12 7",
        {"gray": "steel", "blue": "ice", "gold": "fire"},
    ),
    "sword": (
        "wood l 2 2 14 5 11; {0} p 4 10 12 1 15 1 15 4 6 12; {0}3 l 1 6 9 13 2; gold l 2 3 8 8 13",
        {
            "bronze": "tan",
            "steel": "white",
            "flame": "fire",
            "phantom": "pink",
            "zero": "ice",
        },
    ),
    "staff": (
        "wood l 2 2 14 10 6; gold2 e 10 6 2 2; {0} e 11.5 4.5 3.4 3.4",
        {"oak": "leaf", "ruby": "rose", "star": "gold"},
    ),
    "axe": (
        "wood l 2 2 14 11 3; {0} p 7 4 11 1 15 6 14 11 10 11 10 7",
        {"iron": "white", "dark": "violet"},
    ),
    "spear": (
        "wood2 l 1 1 14 10 5; wood1 l 1 2 14 10 6; {0} p 7 5 15 1 11 9; rose2 d 7 7 8 9",
        {"ice": "ice", "holy": "gold"},
    ),
    "helm": (
        "{0} e 8 8 6.4 6; {0} rm 2 8 3 6; ink0 r 5 8 6 7; {0} r 7 7 2 5; {1} e 8 3 1.6 2",
        {"brass": "gold snow", "steel": "steel rose"},
    ),
    "robe": (
        "{0} pm 6 2 1 6 2 10 6 8; {0} p 5 2 11 2 13 15 3 15; ink1 p 6 2 10 2 8 5; gold2 r 5 8 6 1",
        {"green": "leaf", "violet": "violet"},
    ),
    "mail": (
        "{0} p 3 3 13 3 12 10 13 15 3 15 4 10; {0} em 3.4 4.6 2.6 2.6; ink1 e 8 2.6 2 2; bark1 r 4 11 8 1; gold2 r 7 7 2 2",
        {"hide": "wood", "red": "rose", "ice": "ice", "zero": "white"},
    ),
    "boot": (
        "{0} p 3 3 9 3 9 9 15 11 15 14 3 14; {1} r 2 2 8 3; bark1 r 3 14 12 1",
        {"hide": "wood bone", "iron": "steel stone", "wind": "lime snow"},
    ),
    "shield": (
        "{1} p 2 1 14 1 14 10 8 15.6 2 10; {0} p 4 3 12 3 12 9 8 13 4 9; gold e 8 7 1.8 1.8",
        {"wood": "wood steel", "steel": "blue white"},
    ),
    "ring": (
        "gold2 o 8 10 5 5; gold1 o 8 10 4 4; {0} e 8 4.4 3.2 3",
        {"gold": "lime", "red": "rose"},
    ),
}

CORE = "{0} p 8 0.6 15 5 15 11 8 15.4 1 11 1 5; {0}0 e 8 8 4.6 4.6; {1}"
CORES = {
    "fire": ("fire", "gold3 p 5 11 8 4 11 11"),
    "ice": ("ice", "snow3 r 7 4 2 8; snow3 r 4 7 8 2"),
    "thunder": ("gold", "gold3 l 1 9 4 6 8 9 8 7 11"),
    "titan": ("tan", "bone3 r 5 5 6 2; bone3 r 7 5 2 6"),
    "blade": ("violet", "white3 l 1 5 10 10 5; white3 l 1 5 8 7 10"),
    "echo": ("blue", "snow3 o 8 8 4 4; snow3 e 8 8 1 1"),
    "vampire": ("red", "bone3 pm 5 5 8 5 6 12"),
    "moss": ("leaf", "lime2 e 8 8 2 3.4"),
    "thorn": ("wood", "lime2 l 1 5 5 10 10; lime2 l 1 10 5 5 10"),
    "eye": ("pink", "bone3 e 8 8 4 2.4; ink0 r 7 7 2 2"),
    "halo": ("white", "gold3 o 8 8 4 3"),
    "spring": ("ice", "snow2 e 8 9 2.4 2.4; snow2 p 6 8 8 4 10 8"),
    "viper": ("lime", "pink2 l 1 10 5 6 6 9 9 5 10"),
    "lance": ("steel", "white3 p 5 5 12 8 5 11 7 8"),
    "fortune": ("gold", "lime2 em 6.5 8 1.5 3; lime2 e 8 8 3 1.5"),
    "phoenix": ("rose", "gold3 pm 4 5 8 8 8 12"),
}

SINGLES = {
    "herb": "fern2 l 1 8 14 8 6; leaf pm 8 12 1 9 2 5 7 8; lime e 8 4.6 2.6 3.8",
    "bread": "tan e 8 9 7 4.6; bone2 l 1 4 8 5 6; bone2 l 1 7 9 8 6; bone2 l 1 10 9 11 7",
    "bun": "tan e 8 10 6.6 4.6; gold e 8 7 5 3; gold2 r 5 9 1 3; gold2 r 10 9 1 2",
    "apple": "snow e 8 9.6 5.8 5.2; wood1 l 1 8 5 8 2; leaf e 11 3 2.4 1.4",
    "mushroom": "bone r 6 8 4 7; steel e 8 6 7 4; white3 d 5 5 9 4 11 7",
    "teacup": "white2 o 12.5 9 2.6 2.6; white e 7 9 5.4 5; lime e 7 6 4.4 1.6; white r 2 13 11 2; white1 d 6 2 8 1",
    "burr": "lime1 l 1 1 8 14 8; lime1 l 1 8 1 8 14; lime1 lm 1 3 3 12 12; leaf e 8 8 4.4 4.4",
    "fork": "wood l 2 2 14 8 8; gold2 l 1 10 1 6 5 10 9 14 5; gold3 l 1 8 7 13 2",
    "whetstone": "wood r 1 11 14 3; steel p 2 11 4 5 14 5 13 11; snow3 d 11 2 10 3 12 3 11 4",
    "drill": "rose e 5 5 3.8 3.8; white p 3 9 9 3 15 15; steel0 l 1 7 10 10 7; steel0 l 1 10 12 12 10",
    "knife": "bark l 2 3 13 6 10; white p 5 9 14 2 8 12",
    "dagger": "violet l 2 3 13 6 10; white p 5 8 14 2 8 11; gold l 2 4 8 8 12",
    "bomb": "wood r 6 3 4 3; red e 8 10 5.6 5; tan2 l 1 8 3 10 1; gold3 d 11 1 12 2; gold2 r 3 9 10 1",
    "dart": "tan2 l 1 3 12 11 4; violet p 9 3 15 1 13 7; lime p 1 10 6 10 6 15",
    "net": "tan2 o 8 8 7 7; tan3 lm 1 3 4 11 12; tan1 lm 1 6 2 13 9; tan1 lm 1 2 7 8 13",
    "tag": "bone r 4 1 8 14; rose1 o 8 5 2.6 2.6; ink1 l 1 8 8 8 12; ink1 l 1 6 10 10 10",
    "leech": "plum e 8 9 6 5.4; ice2 l 1 8 9 10 9 10 6 5 6 5 11 11 12",
    "gem": "pink p 4 2 12 2 15 6 8 15 1 6; pink3 l 1 2 6 13 6; pink0 lm 1 5 7 7 12",
    "hammer": "wood l 2 2 14 9 7; steel p 4 5 8 1 15 8 11 12; gold3 l 1 8 4 8 6 10 6 10 8",
    "cap": "wood e 8 8 6 5; tan r 1 10 14 3; rose l 2 11 6 14 2",
    "hat": "violet e 8 12 7 2.4; violet p 4 11 10 1 12 11; gold2 r 4 10 8 1",
    "amulet": "gold2 o 8 5 5 4.4; ice e 8 11 4 4; rose2 r 6 10 2 2; gold2 r 8 10 2 2; lime2 r 7 12 2 1",
    "gold": "gold e 5 11.5 4 2.6; gold e 11 12 4 2.6; gold e 8 8.5 4 2.6; gold3 d 12 4 11 5 13 5 12 6",
    "unknown": "stone e 8 8 6.6 6.6; white3 l 1 6 5 7 4 9 4 10 6 8 8 8 9; white3 d 8 11",
}

# For the example of a user folder: a new icon, and one that replaces a built-in one.
EXAMPLES = {
    "star_candy": "pink p 8 0 10 5 16 6 12 10 13 16 8 12 3 16 4 10 0 6 6 5; lime2 d 7 7 9 9",
    "icon_gold": "lime p 4 3 12 3 15 7 8 15 1 7; lime3 l 1 2 7 13 7",
}


def icon(script: str) -> Image.Image:
    """One icon."""
    return Sketch(16, 16).draw(script).outlined().image()


def pictures() -> Pictures:
    """Every icon, 16 pixels square."""
    scripts = SINGLES | {
        f"core_{name}": CORE.format(*look) for name, look in CORES.items()
    }
    for family, (script, members) in FAMILIES.items():
        for name, materials in members.items():
            scripts[f"{family}_{name}"] = script.format(*materials.split())
    return {f"icon/{name}": [icon(script)] for name, script in scripts.items()}
