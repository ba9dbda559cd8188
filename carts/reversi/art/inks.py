"""The colours of everything but the garden, which has a set for each season."""

Tones = tuple[str, str, str]
"""Shade, body and light."""

INK = "#181020"
WHITE = "#ffffff"
BLUSH = "#f89098"
WATER = "#88d0f0"

SOOT: Tones = ("#181828", "#2c2c40", "#606080")
IVORY: Tones = ("#b8b0b8", "#f0e8e0", WHITE)
PAPER: Tones = ("#d8b888", "#f8e8c0", WHITE)
WOOD: Tones = ("#48281c", "#784428", "#a86c3c")
GOLD: Tones = ("#c88820", "#f8c840", "#f8e8c0")
RED: Tones = ("#901c30", "#e03838", "#f87858")
FELT: Tones = ("#105038", "#207850", "#288458")
LEAF: Tones = ("#288458", "#60b848", "#a8e068")
INDIGO: Tones = ("#202858", "#385098", "#6088c8")
PLUM: Tones = ("#482860", "#784898", "#a878c0")
AMBER: Tones = ("#b85820", "#f09030", "#f8c840")
FAWN: Tones = ("#784428", "#a86c3c", "#d8a060")
