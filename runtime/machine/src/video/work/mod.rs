//! The work that the scalar code would do on a band, for an [`Estimate`](crate::Estimate). It skips
//! what that code skips, and draws nothing.

mod flat;
mod layers;
mod pictures;

use kyotai_format::command::{Blend, Bounds, Command, Op};

use super::Scene;
use super::bands::BAND_ROWS;
use super::brush::Brushes;
use super::hidden::{Covers, Parts};
use crate::estimate::{Bill, Work};

fn rows(bounds: Bounds) -> u32 {
    (bounds.bottom - bounds.top).into()
}

fn columns(bounds: Bounds) -> u32 {
    (bounds.right - bounds.left).into()
}

impl Scene<'_> {
    /// Adds to the bill of each command, by its place in the drawing order, and gives the cost of
    /// blackening what they leave.
    pub(crate) fn bill_band(&self, band: usize, bills: &mut [Bill]) -> Bill {
        let top = (band * BAND_ROWS) as u8;
        let band = Bounds { top, bottom: top + BAND_ROWS as u8, ..Bounds::SCREEN };
        let (mut covers, mut parts) = (Covers::new(), Parts::new());
        covers.find(self, band);
        let mut own = Bill::default();
        for &part in covers.in_front_of(0).visible(&band, &mut parts) {
            flat::spans(&mut own, rows(part), part.area(), Blend::OPAQUE);
        }
        let mut brushes = Brushes::new(&self.banks, &self.room.pairs);
        self.bill_covers(band, &mut brushes, bills);
        for number in self.room.bands.commands(band) {
            let Some((command, bounds)) = self.command_in(number, band) else { continue };
            bills[number].add(Work::CommandInStrip, 1);
            for &part in covers.in_front_of(number + 1).visible(&bounds, &mut parts) {
                bill_part(&mut bills[number], part, command, &mut brushes);
            }
        }
        own
    }

    /// A wide picture with a key is read for its solid parts if there is another behind it.
    fn bill_covers(&self, band: Bounds, brushes: &mut Brushes, bills: &mut [Bill]) {
        let mut in_front = None;
        for number in self.room.bands.wide_commands(band) {
            let Some((command, bounds)) = self.command_in(number, band) else { continue };
            let (head, source) = (command.head, command.source());
            let Some(brush) = source.and_then(|source| brushes.get(head, source)) else { continue };
            let is_read = head.blend == Blend::OPAQUE
                && [Op::SPRITE, Op::TILES].contains(&head.op)
                && brush.frames.has_key()
                && !brush.is_translucent();
            let next = is_read.then_some((number, bounds.area()));
            if let Some((cover, pixels)) = core::mem::replace(&mut in_front, next) {
                bills[cover].add(Work::CoverPixel, pixels);
            }
        }
    }
}

fn bill_part(bill: &mut Bill, part: Bounds, command: Command, brushes: &mut Brushes) -> Option<()> {
    let Some(source) = command.source() else { return flat::bill(bill, part, command) };
    let (banks, brush) = (brushes.banks, brushes.get(command.head, source)?);
    match command.head.op {
        Op::SPRITE => pictures::blit(bill, part, brush, super::picture::placed(command)?),
        Op::TILES => layers::tiles(bill, part, command, brush, banks),
        Op::PLANE => layers::plane(bill, part, command, brush, banks),
        _ => pictures::warp(bill, part, command, brush),
    }
}
