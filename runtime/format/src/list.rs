//! The display list: commands in call order, within the machine's limits.

use crate::command::{Body, Bounds, Head};
use crate::limits::{FILL_PIXELS, LIST_BYTES, LIST_COMMANDS};

/// Size of a full list in 32-bit words.
pub const LIST_WORDS: usize = LIST_BYTES / 4;

/// The commands of one frame.
#[derive(Clone)]
pub struct DisplayList {
    words: [u32; LIST_WORDS],
    len: usize,
    commands: usize,
    fill: u32,
    dropped: u32,
}

impl DisplayList {
    /// A list that draws a black screen.
    pub const EMPTY: Self =
        Self { words: [0; LIST_WORDS], len: 0, commands: 0, fill: 0, dropped: 0 };

    /// Empties the list in place.
    pub fn clear(&mut self) {
        (self.len, self.commands, self.fill, self.dropped) = (0, 0, 0, 0);
    }

    /// Empties the list, and lends its memory until the next command is added.
    pub fn lend(&mut self) -> &mut [u8] {
        self.clear();
        bytemuck::cast_slice_mut(&mut self.words)
    }

    /// Takes a list that was built elsewhere, and is yet to be checked. Nothing can be added to it.
    pub fn replace(&mut self, words: &[u32], dropped: u32) {
        self.words[..words.len()].copy_from_slice(words);
        (self.len, self.commands, self.dropped) = (words.len(), LIST_COMMANDS, dropped);
    }

    /// Adds a command, setting the op and length in `head`, and returns its zeroed tail to fill in.
    /// One that would pass the limit on commands, bytes or fill is dropped and counted; a smaller
    /// one may still fit afterwards.
    #[inline]
    pub fn push<B: Body>(&mut self, head: Head, body: B, tail_words: usize) -> Option<&mut [u32]> {
        const HEAD_WORDS: usize = size_of::<Head>() / 4;
        let words = HEAD_WORDS + size_of::<B>() / 4 + tail_words;
        let slot = self.reserve(head.bounds, words)?;
        let (head_slot, rest) = slot.split_at_mut(HEAD_WORDS);
        let (body_slot, tail) = rest.split_at_mut(size_of::<B>() / 4);
        let head = Head { op: B::OP, words: words as u16, ..head };
        bytemuck::cast_slice_mut(head_slot).copy_from_slice(bytemuck::bytes_of(&head));
        bytemuck::cast_slice_mut(body_slot).copy_from_slice(bytemuck::bytes_of(&body));
        tail.fill(0);
        Some(tail)
    }

    #[inline]
    fn reserve(&mut self, bounds: Bounds, words: usize) -> Option<&mut [u32]> {
        let fill = self.fill + bounds.area();
        if self.commands == LIST_COMMANDS || words > LIST_WORDS - self.len || fill > FILL_PIXELS {
            self.dropped = self.dropped.saturating_add(1);
            return None;
        }
        let start = self.len;
        (self.len, self.commands, self.fill) = (start + words, self.commands + 1, fill);
        Some(&mut self.words[start..self.len])
    }

    /// The commands, one after another.
    pub fn words(&self) -> &[u32] {
        &self.words[..self.len]
    }

    /// Commands dropped at a limit.
    pub fn dropped(&self) -> u32 {
        self.dropped
    }
}
