//! A display list that has been checked and put in drawing order.

use core::slice;

use kyotai_format::command::{Blend, Bounds, Command, Head, Op};
use kyotai_format::limits::{FILL_PIXELS, HEIGHT, LIST_COMMANDS};
use kyotai_format::list::LIST_WORDS;

use super::check::check;
use super::strip::Strip;
use super::{Banks, Frame, Row, picture, shapes, text, tiles, vector};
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

/// The room in which a list is sorted.
pub struct DrawOrder {
    places: [u16; LIST_COMMANDS],
}

impl DrawOrder {
    /// Before the first list.
    pub const EMPTY: Self = Self { places: [0; LIST_COMMANDS] };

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
        let mut meter = ListMeter { bytes: words.len() as u32 * 4, ..ListMeter::default() };
        let mut starts = [0u16; 256];
        let (mut place, mut layer, mut is_in_order) = (0, 0, true);
        while place < words.len() {
            let number = meter.commands;
            let malformed =
                move || Fault::new(format_args!("drawing command {number} is malformed"));
            let command = Command::at(&words[place..]).ok_or_else(malformed)?;
            meter.missing_glyphs += check(command, banks, may_inset).ok_or_else(malformed)?;
            meter.fill += command.head.bounds.area();
            let end = place + usize::from(command.head.words);
            if number as usize >= LIST_COMMANDS || meter.fill > FILL_PIXELS || end > LIST_WORDS {
                return Err(Fault::new("the display list is past the machine's limits"));
            }
            self.places[number as usize] = place as u16;
            starts[usize::from(command.head.layer)] += 1;
            is_in_order &= layer <= command.head.layer;
            (place, layer, meter.commands) = (end, command.head.layer, number + 1);
        }
        if !is_in_order {
            self.place_by_layer(words, &mut starts);
        }
        Ok(Scene { words, order: &self.places[..meter.commands as usize], banks: *banks, meter })
    }

    /// `starts` comes with the number of commands on each layer.
    fn place_by_layer(&mut self, words: &[u32], starts: &mut [u16; 256]) {
        let mut before = 0;
        for start in starts.iter_mut() {
            before += core::mem::replace(start, before);
        }
        let mut place = 0;
        while let Some(command) = Command::at(&words[place..]) {
            let start = &mut starts[usize::from(command.head.layer)];
            self.places[usize::from(*start)] = place as u16;
            *start += 1;
            place += usize::from(command.head.words);
        }
    }
}

/// All that a video chip needs for one frame. Every command in it is well formed.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    words: &'a [u32],
    order: &'a [u16],
    banks: Banks<'a>,
    meter: ListMeter,
}

impl<'a> Scene<'a> {
    /// The commands, in call order.
    pub fn words(&self) -> &'a [u32] {
        self.words
    }

    /// Where each command starts in [`words`](Self::words), in drawing order.
    pub fn order(&self) -> &'a [u16] {
        self.order
    }

    /// How much it asks of the chip.
    pub fn meter(&self) -> ListMeter {
        self.meter
    }

    /// The ROM that the commands name.
    pub fn banks(&self) -> &Banks<'a> {
        &self.banks
    }

    /// Draws the whole frame. `inset` is the cart's frame, for the shell's scene.
    pub fn render(&self, frame: &mut Frame, inset: Option<&Frame>) {
        self.paint::<true>(Strip { top: 0, rows: frame }, inset);
    }

    /// Draws the rows from `top` on, for a host with no room for a whole frame. It always takes the
    /// scalar code, so a desktop can test what a board runs.
    pub fn render_strip(&self, top: usize, rows: &mut [Row]) {
        let on_screen = rows.len().min(HEIGHT.saturating_sub(top));
        self.paint::<false>(Strip { top, rows: &mut rows[..on_screen] }, None);
    }

    /// The next command that touches these rows. Most do not, so the search is kept apart and small.
    #[inline(never)]
    fn next(&self, order: &mut slice::Iter<u16>, top: u8, bottom: u8) -> Option<Command<'a>> {
        let words = order.find_map(|&place| {
            let words = self.words.get(place.into()..)?;
            let head: &Head =
                bytemuck::must_cast_ref(words.first_chunk::<{ size_of::<Head>() / 4 }>()?);
            (head.bounds.top < bottom && head.bounds.bottom > top).then_some(words)
        });
        Command::at(words?)
    }

    fn paint<const VECTORS: bool>(&self, mut strip: Strip, inset: Option<&Frame>) {
        let (top, bottom) = (strip.top as u8, (strip.top + strip.rows.len()) as u8);
        let (mut order, mut unpainted) = (self.order.iter(), top);
        // Every command touches a whole frame.
        while let Some(command) = match VECTORS {
            true => order.next().and_then(|&place| Command::at(self.words.get(place.into()..)?)),
            false => self.next(&mut order, top, bottom),
        } {
            let bounds = command.head.bounds;
            let bounds =
                Bounds { top: bounds.top.max(top), bottom: bounds.bottom.min(bottom), ..bounds };
            if bounds.top >= bounds.bottom {
                continue;
            }
            // Rows are made black only when something needs them, so a sky costs no second fill.
            if bounds.bottom > unpainted {
                let covers = command.head.op == Op::FILL
                    && command.head.blend == Blend::OPAQUE
                    && (bounds.left, bounds.right) == (0, Bounds::SCREEN.right);
                strip.blacken(unpainted, if covers { bounds.top } else { bounds.bottom });
                unpainted = bounds.bottom;
            }
            if VECTORS && vector::draw(&mut strip, bounds, command, &self.banks).is_some() {
                continue;
            }
            // The checks have passed, so these find all that they look for.
            let _: Option<()> = match command.head.op {
                Op::SPRITE => picture::sprite(&mut strip, bounds, command, &self.banks),
                Op::WARP => picture::warp(&mut strip, bounds, command, &self.banks),
                Op::TILES => tiles::tiles(&mut strip, bounds, command, &self.banks),
                Op::TEXT => text::text(&mut strip, bounds, command, &self.banks),
                Op::LINE => shapes::line(&mut strip, bounds, command),
                Op::ELLIPSE => shapes::ellipse(&mut strip, bounds, command),
                Op::POLYGON => shapes::polygon(&mut strip, bounds, command),
                Op::INSET => picture::inset(&mut strip, bounds, command, inset),
                _ => shapes::fill(&mut strip, bounds, command),
            };
        }
        strip.blacken(unpainted, bottom);
    }
}
