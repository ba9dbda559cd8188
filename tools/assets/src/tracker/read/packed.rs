//! Impulse Tracker's packed samples: blocks of differences, in a number of bits that keeps changing.

use super::{Bytes, damaged};
use crate::Result;

/// What a block unpacks to.
const BLOCK_BYTES: usize = 0x8000;

/// Version 2.15 stores the differences of the differences.
pub(super) fn unpack(data: &mut Bytes, len: usize, is_wide: bool, is_215: bool) -> Result<Vec<u8>> {
    let width = 1 + usize::from(is_wide);
    let mut values = Vec::new();
    while values.len() < len * width {
        let mut bits = Bits { bytes: data.part(2, data.word(0)?)?, at: 0 };
        *data = data.from(2 + bits.bytes.len());
        let (value_bits, end) = (8 * width as u32, (values.len() + BLOCK_BYTES).min(len * width));
        let (mut size, mut once, mut twice) = (value_bits + 1, 0_i32, 0_i32);
        while values.len() < end {
            let difference = bits.difference(&mut size, value_bits);
            once =
                once.wrapping_add(difference.ok_or_else(|| damaged("a packed sample is broken"))?);
            twice = twice.wrapping_add(once);
            values.extend(&if is_215 { twice } else { once }.to_le_bytes()[..width]);
        }
    }
    Ok(values)
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: u32) -> Option<u32> {
        let mut number = 0;
        for bit in 0..count {
            number |= u32::from(self.bytes.get(self.at / 8)? >> (self.at % 8) & 1) << bit;
            self.at += 1;
        }
        Some(number)
    }

    /// The next difference, after any changes of `size`. Each range of sizes marks those its own way.
    fn difference(&mut self, size: &mut u32, value_bits: u32) -> Option<i32> {
        loop {
            (1..=value_bits + 1).contains(size).then_some(())?;
            let (number, top) = (self.take(*size)?, 1 << (*size - 1));
            let other = |new: u32| if new < *size { new } else { new + 1 };
            *size = match *size {
                ..7 if number == top => other(self.take(value_bits.ilog2())? + 1),
                7.. if *size <= value_bits
                    && number.wrapping_sub(top - value_bits / 2) < value_bits =>
                {
                    other(number - (top - value_bits / 2) + 1)
                }
                _ if *size > value_bits && number >= top => (number + 1) & 0xff,
                _ => {
                    let spare = u32::BITS - value_bits.min(*size);
                    return Some((number << spare) as i32 >> spare);
                }
            };
        }
    }
}
