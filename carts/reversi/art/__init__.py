"""The source of every picture in Reversi."""
