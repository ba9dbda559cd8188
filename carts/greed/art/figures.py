"""The letters and numbers on the cards, in two sizes."""

SMALL = {
    "0": ".###. #...# #...# #...# #...# #...# .###.",
    "1": "..#.. .##.. ..#.. ..#.. ..#.. ..#.. .###.",
    "2": ".###. #...# ....# ..##. .#... #.... #####",
    "3": "####. ....# ....# .###. ....# ....# ####.",
    "4": "...#. ..##. .#.#. #..#. ##### ...#. ...#.",
    "5": "##### #.... ####. ....# ....# #...# .###.",
    "6": ".###. #.... ####. #...# #...# #...# .###.",
    "7": "##### ....# ...#. ...#. ..#.. ..#.. ..#..",
    "8": ".###. #...# #...# .###. #...# #...# .###.",
    "9": ".###. #...# #...# #...# .#### ....# .###.",
    "10": "#..##. #.#..# #.#..# #.#..# #.#..# #.#..# #..##.",
    "A": "..#.. .#.#. #...# #...# ##### #...# #...#",
    "J": "..### ...#. ...#. ...#. ...#. #..#. .##..",
    "Q": ".###. #...# #...# #...# #.#.# #..#. .##.#",
    "K": "#...# #..#. #.#.. ##... #.#.. #..#. #...#",
    "+": "..... ..#.. ..#.. ##### ..#.. ..#.. .....",
    "-": "..... ..... ..... ##### ..... ..... .....",
}


def large(figure: str) -> str:
    """Twice the size, with the steps of its diagonals filled in."""
    rows = SMALL[figure].split()

    def on(x: int, y: int) -> bool:
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    def mark(across: int, down: int) -> str:
        x, y = across // 2, down // 2
        beside, over = x + across % 2 * 2 - 1, y + down % 2 * 2 - 1
        on_diagonal = on(beside, y) and on(x, over) and not on(beside, over)
        return "#" if on(x, y) or on_diagonal else "."

    return " ".join(
        "".join(mark(x, y) for x in range(len(rows[0]) * 2))
        for y in range(len(rows) * 2)
    )


def width(rows: str) -> int:
    return len(rows.split()[0])
