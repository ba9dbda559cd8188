"""Every file that `cargo xtask art` makes for the game."""

from kyotai_art.files import Files, sheet

from . import arenas, effects, figures, icons, letters, monsters, scenes, tiles

FRAMES_ACROSS = {40: 5, 72: 12, 9: 3}


def files() -> Files:
    """Names under `assets/`, and their contents."""
    for module in (arenas, effects, figures, icons, monsters, scenes, tiles):
        for name, frames in module.pictures().items():
            yield sheet(name, frames, FRAMES_ACROSS.get(len(frames), 0))
    for name, script in icons.EXAMPLES.items():
        yield f"../examples/user-folder/{name}.png", icons.icon(script)
    yield from letters.files()
