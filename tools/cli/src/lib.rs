//! The Kyotai console and its tools.
