"""Tiled's description of a tileset: classes, animations and a terrain brush for walls."""

from .palette import AREAS
from .tiles import COLUMNS, WALLS, tiles

FRAME_MS = {84: 250, 104: 33, 108: 33, 112: 33, 116: 33, 120: 133}
"""The tiles that start an animation of four frames. Belts run a pixel an update."""


def tileset(name: str) -> str:
    """The text of `name.tsx`."""
    kinds = [kind for kind, _ in tiles(AREAS[0])]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        (
            f'<tileset version="1.10" name="{name}" tilewidth="16" tileheight="16"'
            f' tilecount="{len(kinds)}" columns="{COLUMNS}">'
        ),
        (
            f' <image source="{name}_tiles.16x16.png" width="{COLUMNS * 16}"'
            f' height="{len(kinds) // COLUMNS * 16}"/>'
        ),
    ]
    for number, kind in enumerate(kinds):
        opening = f' <tile id="{number}" type="{kind}"'
        if number not in FRAME_MS:
            lines.append(f"{opening}/>")
            continue
        lines += [f"{opening}>", "  <animation>"]
        lines += [
            f'   <frame tileid="{number + i}" duration="{FRAME_MS[number]}"/>'
            for i in range(4)
        ]
        lines += ["  </animation>", " </tile>"]
    lines += [
        " <wangsets>",
        '  <wangset name="walls" type="mixed" tile="0">',
        '   <wangcolor name="wall" color="#60d8f8" tile="0" probability="1"/>',
    ]
    for number, mask in enumerate(WALLS):
        if mask:
            sides = ",".join(str(mask >> bit & 1) for bit in range(8))
            lines.append(f'   <wangtile tileid="{number}" wangid="{sides}"/>')
    lines += ["  </wangset>", " </wangsets>", "</tileset>", ""]
    return "\n".join(lines)
