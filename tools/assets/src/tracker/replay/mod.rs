//! Plays a song by its tracker's rules, and tells what each note is doing at each tick.

mod channel;
mod effects;
mod envelope;
mod note;
mod pitch;
mod swing;
mod timeline;

use super::song::{Cell, Song};
use crate::Result;
use channel::Channel;
pub(super) use note::{Sounding, Start, Tone};
use swing::Dice;
use timeline::Row;
pub(super) use timeline::Timeline;

/// What the channels have in common.
struct Shared {
    /// Up to 128.
    volume: i32,
    has_amiga_filter: bool,
    dice: Dice,
}

/// A tick of a row. A row that is delayed counts its ticks again.
#[derive(Clone, Copy)]
struct Tick {
    number: u32,
    is_repeat: bool,
    speed: u32,
}

pub(super) struct Player<'a> {
    channels: Vec<Channel<'a>>,
    shared: Shared,
}

impl<'a> Player<'a> {
    /// Each channel has up to `most_notes` at once.
    pub(super) fn new(song: &'a Song, most_notes: usize) -> Self {
        let channels = song.channels.iter().map(|&setup| Channel::new(song, setup, most_notes));
        let volume = song.global_volume.into();
        let shared = Shared { volume, has_amiga_filter: false, dice: Dice::default() };
        Self { channels: channels.collect(), shared }
    }

    /// Plays a tick of a row. `hear` gets each channel's number, each of its voices' and what that plays.
    pub(super) fn play(
        &mut self,
        row: &Row,
        tick: usize,
        mut hear: impl FnMut(usize, usize, Sounding),
    ) -> Result<()> {
        let number = tick as u32 % row.speed;
        let time = Tick { number, is_repeat: tick as u32 >= row.speed, speed: row.speed };
        if tick == 0 {
            self.channels.iter_mut().for_each(|channel| channel.cell = Cell::default());
            for &(channel, cell) in row.cells {
                self.channels[usize::from(channel)].take(cell);
            }
        }
        for (number, channel) in self.channels.iter_mut().enumerate().filter(|it| it.1.is_used) {
            channel.tick(time, &mut self.shared).map_err(|what| row.refuse(number, &what))?;
        }
        for (number, channel) in self.channels.iter_mut().enumerate().filter(|it| it.1.is_used) {
            channel.sound(row.tick_samples[tick], &mut self.shared, |voice, sounding| {
                hear(number, voice, sounding);
            });
        }
        Ok(())
    }
}
