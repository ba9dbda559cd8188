"""The source of every picture in Tetroad."""
