"""What Gimmick collects. Each bobs while a glint crosses it."""

from kyotai_art.shapes import box, poly

from .palette import BRASS, GLOW, ICE, SILVER, WHITE
from .style import Picture, Sheets


def data() -> Picture:
    """A chip of the doctor's data."""
    art = Picture(16, 16)
    for i in (4, 7, 10):
        art.fill(box(i, 2, 2, 13) | box(2, i + 1, 12, 1), SILVER)
    art.part(box(3, 4, 10, 9), GLOW._replace(base=BRASS.base, shade=BRASS.shade), 1)
    return art.put(6, 6, "MMMM MicM McAM MMMM yyyy")


def crystal() -> Picture:
    """A salt crystal, the prize of the optional room."""
    art = Picture(16, 16)
    art.fill(poly((8, 2), (14, 5), (8, 8), (2, 5)), WHITE)
    art.fill(poly((2, 5), (8, 8), (8, 15), (2, 12)), ICE)
    art.put(8, 6, "....cc ..cccA ccccAA cccAAA ccAAAv cAAAvv AAAv.. Av....")
    return art


def _frame(still: Picture, tick: int) -> Picture:
    art = Picture(16, 16)
    art.blit(still, 0, -(tick in (2, 3, 4)))
    art.tint({(x, y) for x, y in art.mask() if 0 <= x + y - tick * 7 + 1 < 2}, WHITE)
    return art.inked()


def sheets() -> Sheets:
    """Six frames of each."""
    return {
        f"pickup_{draw.__name__}": [[_frame(draw(), tick) for tick in range(6)]]
        for draw in (data, crystal)
    }
