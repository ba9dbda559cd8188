//! Compiles pictures, maps and sound into a Kyotai ROM and typed names.
