"""The source of every picture and tileset in SALT ORDER."""
