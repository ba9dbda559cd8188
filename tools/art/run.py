"""Makes the generated assets from their sources in each cart's `art` folder."""

import argparse
import importlib
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from types import ModuleType

from kyotai_art.files import Files
from kyotai_art.record import Plan

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("carts/*/art", "carts/examples/*/art", "runtime/*/art")


def generated(cart: Path) -> Files:
    """The `files()` of a package's `draw.py`, or else of each script in the folder."""
    art = cart / "art"
    # Every folder is called `art`, so each is imported under a name of its own.
    package = ModuleType(f"art_of_{cart.name}")
    package.__path__ = [str(art)]
    sys.modules[package.__name__] = package
    is_package = (art / "__init__.py").exists()
    for script in sorted(art.glob("draw.py" if is_package else "*.py")):
        yield from importlib.import_module(f"{package.__name__}.{script.stem}").files()


def process(cart: Path, check: bool) -> tuple[list[str], list[str]]:
    """What was done, and what is wrong."""
    try:
        plan = Plan(cart, generated(cart))
        return ([], plan.faults()) if check else (plan.apply(), plan.refusals())
    except Exception:  # noqa: BLE001 (one cart's fault must not hide what the others did)
        return [], [traceback.format_exc()]


def main(arguments: list[str], root: Path = ROOT) -> int:
    """The exit status."""
    carts = {
        art.parent.name: art.parent
        for pattern in FOLDERS
        for art in sorted(root.glob(pattern))
        if any(art.glob("*.py"))
    }
    parser = argparse.ArgumentParser("cargo xtask art", description=__doc__)
    parser.add_argument(
        "--check", action="store_true", help="compare, and change nothing"
    )
    parser.add_argument(
        "carts", nargs="*", metavar="CART", help="all, if none is named"
    )
    options = parser.parse_intermixed_args(arguments)
    names = list(
        dict.fromkeys(Path(name).name.lower() for name in options.carts)
    ) or list(carts)
    for name in names:
        if name not in carts:
            parser.error(f"`{name}` has no art; these have: {', '.join(sorted(carts))}")
    status = 0
    with ProcessPoolExecutor() as pool:
        results = pool.map(
            partial(process, check=options.check), map(carts.__getitem__, names)
        )
        for name, (done, faults) in zip(names, results, strict=True):
            for line in done or ([] if faults else ["up to date"]):
                print(f"{name}: {line}", flush=True)
            for line in faults:
                print(f"error: {name}: {line}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
