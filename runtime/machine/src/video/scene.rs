//! A display list that has been checked and put in drawing order.

use kyotai_format::command::{Blend, Bounds, Command, Op};
use kyotai_format::limits::HEIGHT;

use super::bands::BAND_ROWS;
use super::brush::Brushes;
use super::hidden::{Covers, Parts};
use super::strip::Strip;
use super::{Banks, DrawOrder, Frame, ListMeter, Row, picture, plane, shapes, text, tiles, vector};

/// All that a video chip needs for one frame. Every command in it is well formed.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub(super) words: &'a [u32],
    pub(super) room: &'a DrawOrder,
    pub(super) banks: Banks<'a>,
    pub(super) meter: ListMeter,
}

impl<'a> Scene<'a> {
    /// The commands, in call order.
    pub fn words(&self) -> &'a [u32] {
        self.words
    }

    /// Where each command starts in [`words`](Self::words), in drawing order.
    pub fn order(&self) -> &'a [u16] {
        &self.room.places[..self.meter.commands as usize]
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
        let mut strip = Strip { top: 0, rows: frame };
        self.blacken(&mut strip);
        let (mut commands, mut brushes) =
            (self.commands(), Brushes::new(&self.banks, &self.room.pairs));
        while let Some(command) = commands.next() {
            if vector::draw(&mut strip, command, &mut commands, &mut brushes).is_none() {
                Self::draw(&mut strip, &mut brushes, &[command.head.bounds], command, inset);
            }
        }
    }

    /// Makes a whole frame black, but for the rows that a sky will fill before anything else is
    /// there.
    fn blacken(&self, strip: &mut Strip) {
        let mut unpainted = 0;
        for Command { head, .. } in self.commands() {
            let bounds = head.bounds;
            if bounds.bottom > unpainted {
                let covers = head.op == Op::FILL
                    && head.blend == Blend::OPAQUE
                    && (bounds.left, bounds.right) == (0, Bounds::SCREEN.right);
                strip.blacken(unpainted, if covers { bounds.top } else { bounds.bottom });
                unpainted = bounds.bottom;
            }
            if unpainted == Bounds::SCREEN.bottom {
                return;
            }
        }
        strip.blacken(unpainted, Bounds::SCREEN.bottom);
    }

    /// Draws the rows from `top` on, for a host with no room for a whole frame. It always takes the
    /// scalar code, so a desktop can test what a board runs.
    pub fn render_strip(&self, top: usize, rows: &mut [Row]) {
        let end = HEIGHT.min(top.saturating_add(rows.len()));
        let (mut strip, mut from) = (Strip { top, rows }, top);
        while from < end {
            let to = end.min((from / BAND_ROWS + 1) * BAND_ROWS);
            self.draw_band(
                &mut strip,
                Bounds { top: from as u8, bottom: to as u8, ..Bounds::SCREEN },
            );
            from = to;
        }
    }

    fn commands(&self) -> Commands<'a> {
        Commands { words: self.words, order: self.order() }
    }

    /// The command of this number in drawing order, and its box cut to the rows of `band`, if it
    /// touches them.
    #[inline(always)]
    pub(super) fn command_in(&self, number: usize, band: Bounds) -> Option<(Command<'a>, Bounds)> {
        let command = Command::at(self.words.get(usize::from(*self.room.places.get(number)?)..)?)?;
        let bounds = command.head.bounds;
        let (top, bottom) = (bounds.top.max(band.top), bounds.bottom.min(band.bottom));
        (top < bottom).then_some((command, Bounds { top, bottom, ..bounds }))
    }

    /// Draws rows that lie within one band, leaving out what later commands will hide.
    fn draw_band(&self, strip: &mut Strip, band: Bounds) {
        let (mut covers, mut parts) = (Covers::new(), Parts::new());
        covers.find(self, band);
        for &part in covers.in_front_of(0).visible(&band, &mut parts) {
            strip.fill(part, 0, Blend::OPAQUE);
        }
        let mut brushes = Brushes::new(&self.banks, &self.room.pairs);
        for number in self.room.bands.commands(band) {
            if let Some((command, bounds)) = self.command_in(number, band) {
                let visible = covers.in_front_of(number + 1).visible(&bounds, &mut parts);
                Self::draw(strip, &mut brushes, visible, command, None);
            }
        }
    }

    /// Draws these parts of a command's box with the scalar code.
    #[inline(always)]
    fn draw(
        strip: &mut Strip,
        brushes: &mut Brushes,
        parts: &[Bounds],
        command: Command,
        inset: Option<&Frame>,
    ) {
        // The checks have passed, so these find all that they look for.
        let _: Option<()> = match command.head.op {
            _ if parts.is_empty() => None,
            Op::SPRITE => picture::sprite(strip, parts, command, brushes),
            Op::WARP => picture::warp(strip, parts, command, brushes),
            Op::TILES => tiles::tiles(strip, parts, command, brushes),
            Op::PART => picture::part(strip, parts, command, brushes),
            Op::PLANE => plane::plane(strip, parts, command, brushes),
            Op::CARRY => None,
            op => {
                for &part in parts {
                    match op {
                        Op::TEXT => text::text(strip, part, command, brushes.banks),
                        Op::DOTS => text::dots(strip, part, command),
                        Op::LINE => shapes::line(strip, part, command),
                        Op::ELLIPSE => shapes::ellipse(strip, part, command),
                        Op::POLYGON => shapes::polygon(strip, part, command),
                        Op::INSET => picture::inset(strip, part, command, inset),
                        _ => shapes::fill(strip, part, command),
                    };
                }
                None
            }
        };
    }
}

/// The commands that are yet to be drawn.
#[derive(Clone)]
pub(super) struct Commands<'a> {
    words: &'a [u32],
    order: &'a [u16],
}

impl<'a> Iterator for Commands<'a> {
    type Item = Command<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        Command::at(self.words.get(usize::from(*self.order.split_off_first()?)..)?)
    }
}
