"""A gaming room at night: wine, green baize and gold. Tones run light, middle, dark."""

Tones = tuple[str, str, str]

INK = "#1c0f24"
WHITE = "#fffdf4"

IVORY: Tones = (WHITE, "#f4e6c8", "#c8ac94")
GOLD: Tones = ("#fff0a0", "#f8c038", "#b8741c")
RED: Tones = ("#ff7868", "#d83040", "#8c1838")
WINE: Tones = (RED[2], "#581430", "#341028")
BAIZE: Tones = ("#248860", "#187054", "#0e4c44")
WOOD: Tones = (GOLD[2], "#804020", "#4c2420")
BLUE: Tones = ("#80c8f8", "#3878d8", "#284088")
VIOLET: Tones = ("#c898f0", "#8850c0", "#503080")
NIGHT: Tones = (VIOLET[2], "#302460", "#201840")
PINK: Tones = ("#ffd4c4", "#f8a0a0", "#c86080")
GINGER: Tones = ("#ffb868", "#f08030", "#b04c24")
SILVER: Tones = ("#d8dcf0", "#a0a4c8", "#686890")
TEAL: Tones = ("#70e0c0", "#10988c", BAIZE[2])
SLATE: Tones = (SILVER[2], "#44446c", NIGHT[1])

SEATS = (RED, BLUE, GINGER, VIOLET)
