//! Daigoro's Adventure.
