//! Kyotai in a window, with gamepads and sound.
