//! Hashes that stand for a frame's picture and sound.

use core::fmt;

use xxhash_rust::xxh32::{Xxh32, xxh32};

use crate::{Frame, Row, Samples};

/// The XXH32, with seed 0, of a frame's RGB565 pixels and of its 16-bit stereo samples, both
/// little-endian. It displays as the last two fields of a trace line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    picture: u32,
    sound: u32,
}

impl Fingerprint {
    /// Of a whole frame and its sound.
    pub fn new(frame: &Frame, samples: &Samples) -> Self {
        let mut picture = PictureHash::default();
        picture.add(frame);
        picture.finish(samples)
    }

    /// All of it, as one number.
    pub const fn bits(self) -> u64 {
        (self.picture as u64) << 32 | self.sound as u64
    }

    /// The 16 bits that a recording keeps.
    pub const fn check(self) -> u16 {
        (self.picture ^ self.sound >> 16) as u16
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:08x} {:08x}", self.picture, self.sound)
    }
}

/// Hashes a picture that comes in strips.
#[derive(Clone, Default)]
pub struct PictureHash(Xxh32);

impl PictureHash {
    /// Takes the next rows.
    pub fn add(&mut self, rows: &[Row]) {
        self.0.update(bytemuck::cast_slice(rows));
    }

    /// The fingerprint of the picture with its sound.
    pub fn finish(&self, samples: &Samples) -> Fingerprint {
        Fingerprint { picture: self.0.digest(), sound: xxh32(bytemuck::cast_slice(samples), 0) }
    }
}
