//! Music, effects and samples as the sound chip reads them from ROM.
