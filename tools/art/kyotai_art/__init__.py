"""The library that all the art is drawn with. `docs/art.md` is its guide."""
