//! What Kyotai's hosts share: sessions, saves, recordings and captures.
