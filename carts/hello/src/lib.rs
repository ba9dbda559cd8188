//! The smallest Kyotai cart.
