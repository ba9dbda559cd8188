//! `printf`'s formats, without floats.

use core::fmt::{self, Display, Write};

use crate::Memory;
use crate::values::{Rest, Text, TextRoom};

/// The most that [`print`] writes, before its zero.
const PRINTED_BYTES: usize = 255;

/// A format, with the address of its arguments.
pub(crate) struct Formatted<'a>(pub(crate) &'a Memory<'a>, pub(crate) Text, pub(crate) Rest);

/// What follows one `%`.
#[derive(Default)]
struct Conversion {
    is_left: bool,
    has_zeros: bool,
    plus: &'static str,
    width: usize,
    precision: Option<usize>,
    /// Of the argument.
    bits: u32,
}

struct Reader<'a> {
    memory: &'a Memory<'a>,
    format: &'a [u8],
    argument: u32,
}

impl Display for Formatted<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(memory, Text(format), Rest(argument)) = *self;
        let mut reader = Reader { memory, format: memory.string(format), argument };
        while let Some(place) = reader.format.iter().position(|&byte| byte == b'%') {
            lossy(out, &reader.format[..place])?;
            reader.format = &reader.format[place + 1..];
            reader.convert(out)?;
        }
        lossy(out, reader.format)
    }
}

fn lossy(out: &mut dyn Write, bytes: &[u8]) -> fmt::Result {
    bytes.utf8_chunks().try_for_each(|chunk| {
        out.write_str(chunk.valid())?;
        repeat(out, char::REPLACEMENT_CHARACTER, chunk.invalid().len().min(1))
    })
}

fn repeat(out: &mut dyn Write, character: char, times: usize) -> fmt::Result {
    (0..times).try_for_each(|_| out.write_char(character))
}

impl Reader<'_> {
    fn take(&mut self, any_of: &[u8]) -> Option<u8> {
        let (&first, rest) = self.format.split_first().filter(|it| any_of.contains(it.0))?;
        self.format = rest;
        Some(first)
    }

    fn word(&mut self) -> u32 {
        self.argument = self.argument.wrapping_add(4);
        self.memory.read(self.argument.wrapping_sub(4))
    }

    /// In the upper bits of the answer.
    fn whole(&mut self, bits: u32) -> u64 {
        if bits < u64::BITS {
            return u64::from(self.word()) << (u64::BITS - bits);
        }
        self.argument = self.argument.wrapping_add(self.argument % 8);
        u64::from(self.word()) | u64::from(self.word()) << 32
    }

    fn count(&mut self) -> i32 {
        if self.take(b"*").is_some() {
            return self.word() as i32;
        }
        let mut count = 0i32;
        while let Some(digit) = self.take(b"0123456789") {
            count = count.saturating_mul(10).saturating_add((digit - b'0').into());
        }
        count
    }

    fn conversion(&mut self) -> Conversion {
        let mut it = Conversion { bits: u32::BITS, ..Conversion::default() };
        while let Some(flag) = self.take(b"-0+ ") {
            match flag {
                b'-' => it.is_left = true,
                b'0' => it.has_zeros = true,
                b'+' => it.plus = "+",
                _ if it.plus.is_empty() => it.plus = " ",
                _ => {}
            }
        }
        let width = self.count();
        it.is_left |= width < 0;
        it.width = width.unsigned_abs() as usize;
        it.precision = self.take(b".").and_then(|_| self.count().try_into().ok());
        it.bits = match (self.take(b"hlz"), self.take(b"hl")) {
            (Some(b'l'), Some(_)) => u64::BITS,
            (Some(b'h'), Some(_)) => u8::BITS,
            (Some(b'h'), None) => u16::BITS,
            _ => u32::BITS,
        };
        it
    }

    fn convert(&mut self, out: &mut dyn Write) -> fmt::Result {
        let it = self.conversion();
        let (mut digits, unused) = (heapless::String::<22>::new(), u64::BITS - it.bits);
        let mut sign = "";
        match self.take(b"diuoxXcs%") {
            Some(b'%') => return out.write_char('%'),
            Some(b'c') => return it.pad(out, "", 0, &[self.word() as u8]),
            Some(b's') => {
                let text =
                    self.memory.string_within(self.word(), it.precision.unwrap_or(usize::MAX));
                return it.pad(out, "", 0, text);
            }
            Some(b'd' | b'i') => {
                let value = self.whole(it.bits) as i64 >> unused;
                sign = if value < 0 { "-" } else { it.plus };
                write!(digits, "{}", value.unsigned_abs())?;
            }
            Some(b'u') => write!(digits, "{}", self.whole(it.bits) >> unused)?,
            Some(b'o') => write!(digits, "{:o}", self.whole(it.bits) >> unused)?,
            Some(b'x') => write!(digits, "{:x}", self.whole(it.bits) >> unused)?,
            Some(_) => write!(digits, "{:X}", self.whole(it.bits) >> unused)?,
            None => self.memory.stop(
                "a format has only %d %i %u %o %x %X %c %s and %%: for a KyFix, use ky_format_fix",
            ),
        }
        let filled = if it.has_zeros && !it.is_left { it.width } else { 0 };
        let least = it.precision.unwrap_or(filled.saturating_sub(sign.len()));
        let digits = if it.precision == Some(0) && digits == "0" { "" } else { &digits };
        it.pad(out, sign, least.saturating_sub(digits.len()), digits.as_bytes())
    }
}

impl Conversion {
    fn pad(&self, out: &mut dyn Write, sign: &str, zeros: usize, body: &[u8]) -> fmt::Result {
        let spaces = self.width.saturating_sub(sign.len() + zeros + body.len());
        repeat(out, ' ', if self.is_left { 0 } else { spaces })?;
        out.write_str(sign)?;
        repeat(out, '0', zeros)?;
        lossy(out, body)?;
        repeat(out, ' ', if self.is_left { spaces } else { 0 })
    }
}

/// As much of some text as [`print`] takes.
#[derive(Default)]
pub(crate) struct Printed(heapless::String<PRINTED_BYTES>);

impl Printed {
    pub(crate) fn of(text: impl Display) -> Self {
        let mut printed = Self::default();
        // A full buffer only cuts the text short.
        let _ = write!(printed, "{text}");
        printed
    }
}

impl Write for Printed {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| self.0.push(character).map_err(|_| fmt::Error))
    }
}

/// Writes the whole characters that fit in `size` bytes with their zero.
pub(crate) fn print(memory: &mut Memory, to: TextRoom, size: usize, text: &Printed) -> TextRoom {
    if let Some(most) = size.checked_sub(1) {
        let len = text.0.floor_char_boundary(most);
        let room = memory.bytes_mut(to.0, len + 1);
        room[..len].copy_from_slice(&text.0.as_bytes()[..len]);
        room[len] = 0;
    }
    to
}

impl Display for Printed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
