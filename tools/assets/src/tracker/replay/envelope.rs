//! A note's way along an envelope.

use crate::tracker::song::{Envelope, Style};

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub(super) envelope: &'a Envelope,
    pub(super) is_on: bool,
    pub(super) tick: u16,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(envelope: &'a Envelope) -> Self {
        Self { envelope, is_on: envelope.is_on && !envelope.points.is_empty(), tick: 0 }
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_on && self.envelope.points.last().is_some_and(|&(last, _)| self.tick > last)
    }

    /// Gives this tick's value, if it is on, and moves to the next.
    pub(super) fn step(&mut self, is_held: bool, style: Style) -> Option<f64> {
        let Envelope { points, repeat, sustain, .. } = self.envelope;
        let &(_, last) = points.last().filter(|_| self.is_on)?;
        let value = match points.iter().position(|&(tick, _)| tick > self.tick) {
            Some(0) => points[0].1,
            Some(next) => {
                let ((start, from), (end, to)) = (points[next - 1], points[next]);
                from + (to - from) * f64::from(self.tick - start) / f64::from(end - start)
            }
            None => last,
        };
        let next = self.tick.saturating_add(1);
        self.tick = match (style, sustain.filter(|_| is_held), *repeat) {
            (Style::Xm, Some((point, _)), _) if self.tick == point => point,
            // FastTracker leaves out a loop's last tick, and a loop that ends on a released sustain.
            (Style::Xm, _, Some((first, end))) if next == end => {
                if is_held || *sustain != Some((end, end)) { first } else { next }
            }
            (Style::Xm, ..) => next,
            (_, Some((first, end)), _) | (_, None, Some((first, end))) if next > end => first,
            _ => next,
        };
        Some(value)
    }
}
