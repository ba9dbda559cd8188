"""Ordered dither."""

_BAYER = (0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5)


def bayer(x: int, y: int) -> int:
    """The pixel's rank in its square of four by four, from 0 to 15."""
    return _BAYER[y % 4 * 4 + x % 4]


def dither(x: int, y: int) -> float:
    """A threshold between 0 and 1."""
    return (bayer(x, y) + 0.5) / 16
