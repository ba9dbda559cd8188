//! Everything that a Kyotai cart sees.
