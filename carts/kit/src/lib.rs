//! What Kyotai's games share.
