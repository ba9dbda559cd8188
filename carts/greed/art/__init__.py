"""The source of every picture in GREED."""
