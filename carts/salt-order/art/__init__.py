"""The source of every picture and tileset in SALT ORDER."""

import sys
from pathlib import Path

# `brushes` imports its shapes and canvas by their path from the repository's root.
sys.path.append(str(Path(__file__).resolve().parents[3]))
