//! What a C pointer can point at: constants, then static variables, then the stack.

use core::fmt::Display;

use bytemuck::{Pod, must_cast_slice, must_cast_slice_mut};
use kyotai_format::limits::STATE_BYTES;

use crate::Program;

/// Nothing is below this, so a field of a null pointer is not there either.
pub const CONSTANTS_START: u32 = 1 << 16;
/// For the locals whose address is taken, which include arrays and structs.
pub const STACK_BYTES: usize = 8 * 1024;
/// How much of the static variables one draw may change.
pub const UNDO_BYTES: usize = 8 * 1024;
/// They are put back in blocks of this size.
pub const BLOCK_BYTES: usize = 64;
/// A place in the sources is a file's number above so many bits of its line.
pub const LINE_BITS: u32 = 20;

/// A function that calls no other uses this much below the stack pointer without moving it.
const RED_ZONE: u32 = 128;
/// The first and the last may be partly filled.
const MOST_BLOCKS: usize = STATE_BYTES / BLOCK_BYTES + 2;

/// A block of static variables, as it was before a draw.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    number: u16,
    bytes: [u8; BLOCK_BYTES],
}

impl Block {
    pub(crate) const BLANK: Self = Self { number: 0, bytes: [0; _] };
}

/// The memory, during one update or draw.
pub struct Memory<'a> {
    /// The static variables and the stack.
    ram: &'a mut [u64],
    /// So many bytes at its start are constants, or are kept before they are changed.
    guarded: u32,
    kept: &'a mut [Block],
    kept_count: usize,
    is_kept: [u32; MOST_BLOCKS.div_ceil(32)],
    stack_pointer: u32,
    /// Of the C that is running, as far as it has said.
    pub place: u32,
    pub(crate) program: &'static Program,
}

/// Far past any end, unless `offset` is aligned.
#[inline(always)]
fn index<T>(offset: u32) -> usize {
    offset.rotate_right(size_of::<T>().ilog2()) as usize
}

impl<'a> Memory<'a> {
    /// With room to keep blocks in, every change is undone at the [end](Self::finish).
    pub(crate) fn new(
        program: &'static Program,
        ram: &'a mut [u64],
        kept: Option<&'a mut [Block]>,
    ) -> Self {
        let bytes = size_of_val(ram) as u32;
        let constants = program.constants_end - program.ram_start;
        Self {
            ram,
            guarded: if kept.is_some() { bytes - STACK_BYTES as u32 } else { constants },
            kept: kept.unwrap_or_default(),
            kept_count: 0,
            is_kept: [0; _],
            stack_pointer: program.ram_start + bytes,
            place: 0,
            program,
        }
    }

    /// Leaves nothing on the stack, where an update could find whether a draw was skipped.
    pub(crate) fn finish(&mut self) {
        let bytes: &mut [u8] = must_cast_slice_mut(self.ram);
        let (statics, stack) = bytes.split_at_mut(bytes.len() - STACK_BYTES);
        stack.fill(0);
        for block in &self.kept[..self.kept_count] {
            statics.as_chunks_mut().0[usize::from(block.number)] = block.bytes;
        }
    }

    /// A whole number, so far from [`Program::ram_start`].
    #[inline(always)]
    pub fn load<T: Pod>(&mut self, offset: u32, place: u32) -> T {
        match must_cast_slice(self.ram).get(index::<T>(offset)) {
            Some(&value) => value,
            None => self.load_elsewhere(offset, place),
        }
    }

    #[inline(never)]
    fn load_elsewhere<T: Pod>(&mut self, offset: u32, place: u32) -> T {
        self.place = place;
        self.read(offset.wrapping_add(self.program.ram_start))
    }

    /// As [`load`](Self::load), to change it.
    #[inline(always)]
    pub fn store<T: Pod>(&mut self, offset: u32, value: T, place: u32) {
        match must_cast_slice_mut(self.ram).get_mut(index::<T>(offset)) {
            Some(cell) if offset >= self.guarded => *cell = value,
            _ => self.store_with_care(offset, value, place),
        }
    }

    #[cold]
    #[inline(never)]
    fn store_with_care<T: Pod>(&mut self, offset: u32, value: T, place: u32) {
        self.place = place;
        self.write(offset.wrapping_add(self.program.ram_start), value);
    }

    /// The address of the innermost function's locals.
    #[inline(always)]
    pub fn stack_pointer(&self) -> u32 {
        self.stack_pointer
    }

    /// Stops the cart if that leaves the stack.
    #[inline]
    pub fn set_stack_pointer(&mut self, address: u32, place: u32) {
        let floor = self.program.ram_start + (size_of_val(self.ram) - STACK_BYTES) as u32;
        if (address.wrapping_sub(floor) as i32) < RED_ZONE as i32 {
            self.stop_at(place, "local arrays and structs are over 8 KiB: make the largest static");
        }
        self.stack_pointer = address;
    }

    /// The compiler's helper for a product of 128 bits, of which each factor is two halves.
    pub fn multiply_wide(&mut self, to: u32, [a_low, a_high, b_low, b_high]: [u64; 4]) {
        let whole = |low, high| u128::from(low) | u128::from(high) << 64;
        self.write(to, whole(a_low, a_high).wrapping_mul(whole(b_low, b_high)));
    }

    /// Stops the cart, for a mistake at that place.
    #[cold]
    #[inline(never)]
    pub fn stop_at(&mut self, place: u32, why: &str) -> ! {
        self.place = place;
        self.stop(why)
    }

    #[cold]
    pub(crate) fn stop(&self, why: impl Display) -> ! {
        let (file, line) = self.file_and_line();
        kyotai::__private::stop_at(file, line, format_args!("{why}"))
    }

    #[inline]
    pub(crate) fn file_and_line(&self) -> (&'static str, u32) {
        let file = self.program.files.get((self.place >> LINE_BITS) as usize);
        (file.copied().unwrap_or_default(), self.place % (1 << LINE_BITS))
    }

    #[cold]
    fn stray(&self, address: u32, verb: &str) -> ! {
        match address {
            ..CONSTANTS_START => self.stop(format_args!("this {verb} through a null pointer")),
            _ => self.stop(format_args!("this {verb} outside the cart's memory")),
        }
    }

    /// All that follows an address in its part of the memory.
    #[inline]
    fn onwards(&self, address: u32) -> &[u8] {
        let rest = match address.checked_sub(self.program.ram_start) {
            Some(offset) => must_cast_slice(self.ram).get(offset as usize..),
            None => self.program.constants.0.get(address.wrapping_sub(CONSTANTS_START) as usize..),
        };
        rest.unwrap_or_default()
    }

    #[inline]
    pub(crate) fn bytes(&self, address: u32, len: usize) -> &[u8] {
        self.onwards(address).get(..len).unwrap_or_else(|| self.stray(address, "reads"))
    }

    #[inline]
    pub(crate) fn read<T: Pod>(&self, address: u32) -> T {
        bytemuck::pod_read_unaligned(self.bytes(address, size_of::<T>()))
    }

    pub(crate) fn array<T: Pod>(&self, address: u32, count: usize) -> &[T] {
        if count == 0 {
            return &[];
        }
        let bytes = self.bytes(address, count.saturating_mul(size_of::<T>()));
        bytemuck::try_cast_slice(bytes).unwrap_or_else(|_| self.stop("this array is not aligned"))
    }

    /// A string, without its zero.
    pub(crate) fn string(&self, address: u32) -> &[u8] {
        self.string_within(address, usize::MAX)
    }

    /// The same, or so many bytes if it is longer.
    pub(crate) fn string_within(&self, address: u32, most: usize) -> &[u8] {
        let rest = self.onwards(address);
        let end = rest.iter().take(most).position(|&byte| byte == 0);
        self.bytes(address, end.unwrap_or(most))
    }

    #[inline]
    pub(crate) fn bytes_mut(&mut self, address: u32, len: usize) -> &mut [u8] {
        if len == 0 {
            return &mut [];
        }
        let start = address.wrapping_sub(self.program.ram_start) as usize;
        let end = start.saturating_add(len);
        if (CONSTANTS_START..self.program.constants_end).contains(&address) {
            self.stop("this writes to a constant");
        }
        if end > size_of_val(self.ram) {
            self.stray(address, "writes");
        }
        if start < self.guarded as usize {
            self.keep(start, end.min(self.guarded as usize));
        }
        &mut must_cast_slice_mut(self.ram)[start..end]
    }

    #[inline]
    pub(crate) fn write<T: Pod>(&mut self, address: u32, value: T) {
        self.bytes_mut(address, size_of::<T>()).copy_from_slice(bytemuck::bytes_of(&value));
    }

    /// The two may overlap.
    pub(crate) fn copy(&mut self, to: u32, from: u32, len: usize) {
        if len == 0 {
            return;
        }
        self.bytes(from, len);
        let Program { constants, ram_start, .. } = *self.program;
        let room = self.bytes_mut(to, len);
        match from.checked_sub(ram_start) {
            None => room.copy_from_slice(&constants.0[(from - CONSTANTS_START) as usize..][..len]),
            Some(start) => {
                let (start, bytes) = (start as usize, must_cast_slice_mut::<_, u8>(self.ram));
                bytes.copy_within(start..start + len, (to - ram_start) as usize);
            }
        }
    }

    fn keep(&mut self, start: usize, end: usize) {
        for number in start / BLOCK_BYTES..end.div_ceil(BLOCK_BYTES) {
            let bit = 1 << (number % 32);
            if self.is_kept[number / 32] & bit != 0 {
                continue;
            }
            self.is_kept[number / 32] |= bit;
            let Some(block) = self.kept.get_mut(self.kept_count) else {
                self.stop("ky_draw changes over 8 KiB of static variables: do that in ky_update")
            };
            let bytes = must_cast_slice::<_, u8>(self.ram).as_chunks().0[number];
            *block = Block { number: number as u16, bytes };
            self.kept_count += 1;
        }
    }
}
