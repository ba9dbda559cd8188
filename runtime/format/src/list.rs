//! The display list: commands in call order, within the machine's limits.

use crate::command::{Blend, Body, Bounds, Carry, Command, Head, Op};
use crate::limits::{FILL_PIXELS, LIST_BYTES, LIST_COMMANDS, PROTECTED_SHARE};
use crate::rom::{AssetId, Entry};

/// Size of a full list in 32-bit words.
pub const LIST_WORDS: usize = LIST_BYTES / 4;

/// Carried assets that are remembered, so that they need not be added again.
const REMEMBERED: usize = 8;

/// The commands of one frame.
#[derive(Clone)]
pub struct DisplayList {
    words: [u32; LIST_WORDS],
    len: usize,
    commands: usize,
    fill: u32,
    dropped: u32,
    /// The lowest layer that may use the last share of each limit.
    protected: u8,
    /// Where the latest carried assets start, the newest first.
    carried: [u16; REMEMBERED],
}

impl DisplayList {
    /// A list that draws a black screen.
    pub const EMPTY: Self = Self {
        words: [0; LIST_WORDS],
        len: 0,
        commands: 0,
        fill: 0,
        dropped: 0,
        protected: 0,
        carried: [0; REMEMBERED],
    };

    /// Empties the list in place.
    pub fn clear(&mut self) {
        (self.len, self.commands, self.fill, self.dropped) = (0, 0, 0, 0);
        self.protected = 0;
        self.carried = [0; REMEMBERED];
    }

    /// Keeps a share of each limit for the commands from this layer up, until the list is emptied.
    pub fn protect(&mut self, layer: u8) {
        self.protected = layer;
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
        let slot = self.reserve(head.layer, head.bounds, words)?;
        let (head_slot, rest) = slot.split_at_mut(HEAD_WORDS);
        let (body_slot, tail) = rest.split_at_mut(size_of::<B>() / 4);
        let head = Head { op: B::OP, words: words as u16, ..head };
        bytemuck::cast_slice_mut(head_slot).copy_from_slice(bytemuck::bytes_of(&head));
        bytemuck::cast_slice_mut(body_slot).copy_from_slice(bytemuck::bytes_of(&body));
        tail.fill(0);
        Some(tail)
    }

    /// Names an asset whose data is `data` and then zeros, adding it unless it was added lately. It
    /// is dropped as a command of that layer would be.
    pub fn carry(&mut self, layer: u8, entry: Entry, data: &[u8]) -> Option<AssetId> {
        let holds_it = |&place: &u16| {
            let earlier = self.words().get(place.into()..).and_then(Command::at);
            let earlier = earlier.and_then(|it| it.carried()).filter(|it| *it.entry == entry);
            let padding = earlier.and_then(|earlier| earlier.data.strip_prefix(data));
            padding.is_some_and(|padding| padding.iter().all(|&byte| byte == 0))
        };
        if let Some(place) = self.carried.into_iter().find(holds_it) {
            return Some(AssetId::carried(place));
        }
        // No box is empty, so it has the smallest.
        let bounds = Bounds { left: 0, right: 1, top: 0, bottom: 1 };
        let head = Head { op: Op::CARRY, layer, blend: Blend::OPAQUE, flags: 0, bounds, words: 0 };
        let place = self.len as u16;
        let tail = self.push(head, Carry { entry }, entry.len.div_ceil(4) as usize)?;
        bytemuck::cast_slice_mut(tail)[..data.len()].copy_from_slice(data);
        self.carried.copy_within(..REMEMBERED - 1, 1);
        self.carried[0] = place;
        Some(AssetId::carried(place))
    }

    #[inline]
    fn reserve(&mut self, layer: u8, bounds: Bounds, words: usize) -> Option<&mut [u32]> {
        let fill = self.fill + bounds.area();
        let shares = PROTECTED_SHARE - usize::from(layer < self.protected);
        if self.commands >= LIST_COMMANDS / PROTECTED_SHARE * shares
            || self.len + words > LIST_WORDS / PROTECTED_SHARE * shares
            || fill as usize > FILL_PIXELS as usize / PROTECTED_SHARE * shares
        {
            self.count_dropped();
            return None;
        }
        let start = self.len;
        (self.len, self.commands, self.fill) = (start + words, self.commands + 1, fill);
        Some(&mut self.words[start..self.len])
    }

    /// Counts a command that was past some limit.
    #[inline]
    pub fn count_dropped(&mut self) {
        self.dropped = self.dropped.saturating_add(1);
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
