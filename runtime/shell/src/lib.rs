//! Kyotai's launcher and menus.
