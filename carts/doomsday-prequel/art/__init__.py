"""The source of the pictures in `assets/`."""
