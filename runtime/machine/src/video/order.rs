//! Checking a display list, and putting it in drawing order.

use kyotai_format::command::{Command, Head, Op};
use kyotai_format::limits::{FILL_PIXELS, LIST_COMMANDS};
use kyotai_format::list::LIST_WORDS;

use super::bands::Bands;
use super::check::{Flaw, carried_earlier, check};
use super::pairs::PairTables;
use super::{Banks, Scene};
use crate::Fault;

/// How much a list asks of the chip.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListMeter {
    /// Commands.
    pub commands: u32,
    /// Their size.
    pub bytes: u32,
    /// Pixels in their boxes.
    pub fill: u32,
    /// Characters drawn as a box because the font lacks them.
    pub missing_glyphs: u32,
}

impl ListMeter {
    pub(crate) const EMPTY: Self = Self { commands: 0, bytes: 0, fill: 0, missing_glyphs: 0 };
}

#[cold]
fn malformed(number: usize, flaw: Flaw) -> Fault {
    Fault::new(format_args!("drawing command {number} is malformed: {flaw}"))
}

/// The head of a checked command.
#[inline(always)]
pub(super) fn head_at(words: &[u32], place: u16) -> &Head {
    &bytemuck::cast_slice(&words[place.into()..usize::from(place) + size_of::<Head>() / 4])[0]
}

/// The room in which a list is sorted, with the tables that all its strips share.
pub struct DrawOrder {
    pub(super) places: [u16; LIST_COMMANDS],
    pub(super) bands: Bands,
    pub(super) pairs: PairTables,
}

impl DrawOrder {
    /// Before the first list.
    pub const EMPTY: Self =
        Self { places: [0; LIST_COMMANDS], bands: Bands::EMPTY, pairs: PairTables::EMPTY };

    /// Checks a cart's list against the banks and the limits, and sorts it by layer.
    pub fn arrange<'a>(
        &'a mut self,
        words: &'a [u32],
        banks: &Banks<'a>,
    ) -> Result<Scene<'a>, Fault> {
        self.sort(words, banks, false)
    }

    /// The same for the shell's list, which may show the cart's frame.
    pub fn arrange_shell<'a>(
        &'a mut self,
        words: &'a [u32],
        banks: &Banks<'a>,
    ) -> Result<Scene<'a>, Fault> {
        self.sort(words, banks, true)
    }

    fn sort<'a>(
        &'a mut self,
        words: &'a [u32],
        banks: &Banks<'a>,
        may_inset: bool,
    ) -> Result<Scene<'a>, Fault> {
        let (mut fill, mut missing_glyphs, mut commands) = (0, 0, 0);
        let (mut rest, mut layer, mut is_in_order) = (words, 0, true);
        let mut banks = *banks;
        banks.carrier = &[];
        self.pairs.clear();
        while !rest.is_empty() {
            let malformed = |flaw| malformed(commands, flaw);
            let command = Command::at(rest).ok_or_else(|| malformed(Flaw::Words))?;
            if !banks.carrier.is_empty() {
                carried_earlier(command, &self.places[..commands]).map_err(malformed)?;
            }
            let mut demand = |palette| self.pairs.demand(palette, command.head, &banks);
            missing_glyphs += check(command, &banks, may_inset, &mut demand).map_err(malformed)?;
            let place = words.len() - rest.len();
            rest = &rest[command.head.words.into()..];
            if command.head.op == Op::CARRY {
                banks.carrier = &words[..words.len() - rest.len()];
            }
            fill += command.head.bounds.area();
            if commands >= LIST_COMMANDS
                || fill > FILL_PIXELS
                || words.len() - rest.len() > LIST_WORDS
            {
                return Err(Fault::new("the display list is past the machine's limits"));
            }
            self.places[commands] = place as u16;
            is_in_order &= layer <= command.head.layer;
            layer = command.head.layer;
            commands += 1;
        }
        let meter = ListMeter {
            commands: commands as u32,
            bytes: words.len() as u32 * 4,
            fill,
            missing_glyphs,
        };
        if !is_in_order {
            self.place_by_layer(words, commands);
        }
        self.bands.index(words, &self.places[..commands]);
        Ok(Scene { words, room: self, banks, meter })
    }

    #[inline(never)]
    fn place_by_layer(&mut self, words: &[u32], commands: usize) {
        let mut starts = [0u16; 256];
        for &place in &self.places[..commands] {
            starts[usize::from(head_at(words, place).layer)] += 1;
        }
        let mut before = 0;
        for start in &mut starts {
            before += core::mem::replace(start, before);
        }
        let mut place = 0;
        while place < words.len() {
            let head = head_at(words, place as u16);
            let start = &mut starts[usize::from(head.layer)];
            self.places[usize::from(*start)] = place as u16;
            *start += 1;
            place += usize::from(head.words);
        }
    }
}
