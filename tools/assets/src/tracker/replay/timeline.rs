//! The order in which a song's rows are played, and the length of each tick.

use std::collections::HashMap;

use kyotai_format::limits::{SAMPLE_RATE, TRACKER_MINUTES};

use crate::tracker::effect::{Command, Effect, Memory};
use crate::tracker::song::{Cell, Order, Song, Style};
use crate::{Error, Result};

pub(in crate::tracker) struct Timeline<'a> {
    /// The song once through, and then its loop, which starts with the notes that are still ringing.
    pub(in crate::tracker) sections: [Vec<Row<'a>>; 2],
}

pub(in crate::tracker) struct Row<'a> {
    /// The rows that are played before it, the first time through.
    pub(in crate::tracker) count: usize,
    pub(in crate::tracker) tick_samples: Vec<u16>,
    pub(super) cells: &'a [(u8, Cell)],
    pub(super) speed: u32,
    pattern: usize,
    number: usize,
}

impl Row<'_> {
    /// How many rows it lasts.
    pub(in crate::tracker) fn span(&self) -> usize {
        self.tick_samples.len() / self.speed as usize
    }

    pub(super) fn refuse(&self, channel: usize, what: &str) -> Error {
        Error::new(format!(
            "pattern {}, row {}, channel {}: the console cannot play {what}; do without it, or \
             export the tune as a WAV file",
            self.pattern,
            self.number,
            channel + 1
        ))
    }
}

impl<'a> Timeline<'a> {
    pub(in crate::tracker) fn of(song: &'a Song) -> Result<Self> {
        let mut walk = Walk::new(song);
        let (mut once, mut seen) = (Vec::new(), HashMap::new());
        let mut again = None;
        while walk.find_pattern().is_some() {
            again = seen.insert(walk.place(), once.len());
            if again.is_some() {
                break;
            }
            once.extend(walk.play());
            if walk.samples > TRACKER_MINUTES * 60 * SAMPLE_RATE {
                return Err(Error::new(format!(
                    "the module plays for over {TRACKER_MINUTES} minutes before it ends or loops; \
                     shorten it"
                )));
            }
        }
        let mut repeated = Vec::new();
        if let Some(first) = again {
            walk.count = once[first].count;
            walk.samples = 0;
            // At another speed than the first time, the loop may be far longer.
            while repeated.len() < once.len() - first
                && walk.samples <= TRACKER_MINUTES * 60 * SAMPLE_RATE
                && let Some(row) = walk.play()
            {
                repeated.push(row);
            }
        }
        Ok(Self { sections: [once, repeated] })
    }
}

struct Walk<'a> {
    song: &'a Song,
    order: usize,
    row: usize,
    has_stopped: bool,
    speed: u8,
    tempo: u8,
    count: usize,
    samples: u32,
    memories: Vec<Memory>,
    /// For each channel: the first row of its pattern loop, and the turns that are left.
    loops: Vec<(usize, u8)>,
    /// FastTracker starts the next pattern at the row where a loop of this one started.
    next_first_row: usize,
}

/// What a row says about the next.
#[derive(Default)]
struct Turn {
    order: Option<usize>,
    row: Option<usize>,
    back_to: Option<usize>,
    repeats: Option<u8>,
    extra_ticks: u32,
    tempo_slide: i32,
}

impl<'a> Walk<'a> {
    fn new(song: &'a Song) -> Self {
        Self {
            song,
            order: 0,
            row: 0,
            has_stopped: false,
            speed: song.speed,
            tempo: song.tempo,
            count: 0,
            samples: 0,
            memories: vec![Memory::default(); song.channels.len()],
            loops: vec![(0, 0); song.channels.len()],
            next_first_row: 0,
        }
    }

    /// The song loops when it comes to a place again.
    fn place(&self) -> (usize, usize, Vec<u8>) {
        (self.order, self.row, self.loops.iter().map(|&(_, turns)| turns).collect())
    }

    /// Passes over markers in the order list.
    fn find_pattern(&mut self) -> Option<usize> {
        (!self.has_stopped).then_some(())?;
        for _ in 0..2 * self.song.orders.len() + 2 {
            match self.song.orders.get(self.order) {
                Some(&Order::Pattern(pattern)) if pattern < self.song.patterns.len() => {
                    if self.row >= self.song.patterns[pattern].len() {
                        self.row = 0;
                    }
                    return Some(pattern);
                }
                Some(Order::Pattern(_) | Order::Skip) => self.order += 1,
                Some(Order::End) | None => self.order = self.song.restart,
            }
        }
        None
    }

    fn play(&mut self) -> Option<Row<'a>> {
        let pattern = self.find_pattern()?;
        let (song, mut turn) = (self.song, Turn::default());
        let cells = &song.patterns[pattern][self.row];
        for &(channel, cell) in cells {
            for effect in cell.effects {
                let effect = self.memories[usize::from(channel)].recall(effect, song);
                self.follow(effect, channel.into(), &mut turn);
            }
        }
        let speed = u32::from(self.speed) + turn.extra_ticks;
        let tick = |tick| {
            if tick % speed != 0 {
                self.tempo = (i32::from(self.tempo) + turn.tempo_slide).clamp(32, 255) as u8;
            }
            (SAMPLE_RATE * 5 / (2 * u32::from(self.tempo))) as u16
        };
        let ticks = speed * (1 + u32::from(turn.repeats.unwrap_or(0)));
        let tick_samples = (0..ticks).map(tick).collect();
        let row = Row { count: self.count, tick_samples, cells, speed, pattern, number: self.row };
        self.count += row.span();
        self.samples += row.tick_samples.iter().map(|&it| u32::from(it)).sum::<u32>();
        self.go_on(&turn, song.patterns[pattern].len());
        Some(row)
    }

    fn follow(&mut self, Effect(command, value): Effect, channel: usize, turn: &mut Turn) {
        let is_lettered = self.song.style.is_lettered();
        match command {
            Command::Speed => self.speed = value,
            Command::Tempo => self.tempo = value,
            Command::TempoSlide if value < 16 => turn.tempo_slide -= i32::from(value),
            Command::TempoSlide => turn.tempo_slide += i32::from(value & 15),
            Command::Stop => self.has_stopped = true,
            Command::Jump => {
                turn.order = Some(value.into());
                turn.row = turn.row.filter(|_| is_lettered);
            }
            Command::Break => turn.row = Some(value.into()),
            Command::RowDelay if is_lettered && turn.repeats.is_some() => {}
            Command::RowDelay => turn.repeats = Some(value),
            Command::TickDelay => turn.extra_ticks += u32::from(value),
            Command::PatternLoop => {
                let owner = if self.song.style == Style::S3m { 0 } else { channel };
                let (first, turns) = &mut self.loops[owner];
                if value == 0 {
                    *first = self.row;
                    self.next_first_row = if self.song.style == Style::Xm { self.row } else { 0 };
                    return;
                }
                *turns = if *turns == 0 { value } else { *turns - 1 };
                if *turns > 0 {
                    turn.back_to = Some(*first);
                } else if is_lettered {
                    *first = self.row + 1;
                }
            }
            _ => {}
        }
    }

    fn go_on(&mut self, turn: &Turn, rows: usize) {
        let leaves = turn.order.is_some() || turn.row.is_some();
        match turn.back_to {
            Some(first) if !leaves || self.song.style.is_lettered() => self.row = first,
            _ if leaves || self.row + 1 == rows => {
                self.order = turn.order.unwrap_or(self.order + 1);
                self.row = if leaves { turn.row.unwrap_or(0) } else { self.next_first_row };
                self.next_first_row = 0;
                if self.song.style == Style::S3m {
                    self.loops[0].0 = 0;
                }
            }
            _ => self.row += 1,
        }
    }
}
