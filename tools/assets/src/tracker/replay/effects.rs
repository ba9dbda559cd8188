//! What each effect does to its channel, tick by tick.

use super::channel::{Channel, Played};
use super::{Shared, Tick};
use crate::tracker::effect::Command::*;
use crate::tracker::effect::Effect;
use crate::tracker::song::{Action, FULL, Style};

/// The units of period in one step of a slide.
const STEP: f64 = 4.0;

impl Channel<'_> {
    /// Fine slides and settings act where `is_first`, and other slides where not.
    pub(super) fn apply(
        &mut self,
        effect: Effect,
        tick: Tick,
        is_first: bool,
        shared: &mut Shared,
    ) -> Played {
        if is_first {
            self.set(effect, shared)?;
        }
        let (Effect(command, value), style) = (effect, self.song.style);
        let is_due = tick.number == u32::from(value);
        match command {
            Arpeggio => self.arpeggio(value, tick),
            SlideUp if !is_first => self.bend(-STEP * f64::from(value)),
            SlideDown if !is_first => self.bend(STEP * f64::from(value)),
            Glide => self.glide(value, is_first),
            Vibrato => self.vibrate(8.0, is_first, shared),
            FineVibrato => self.vibrate(2.0, is_first, shared),
            GlideAndVolume => {
                let speed = self.last_glide();
                self.glide(speed, is_first);
                self.louder(self.slide(value, is_first));
            }
            VibratoAndVolume => {
                self.vibrate(8.0, is_first, shared);
                self.louder(self.slide(value, is_first));
            }
            VolumeSlide => self.louder(self.slide(value, is_first)),
            ColumnLouder if !is_first => self.louder(value.into()),
            ColumnSofter if !is_first => self.louder(-i32::from(value)),
            Tremolo => self.tremble(is_first, shared),
            Tremor => self.tremor(value, is_first),
            ChannelVolumeSlide => {
                self.setup.volume =
                    (self.setup.volume + self.slide(value, is_first)).clamp(0, FULL);
            }
            GlobalVolumeSlide => {
                let change = self.slide(value, is_first) * if style == Style::It { 1 } else { 2 };
                shared.volume = (shared.volume + change).clamp(0, 128);
            }
            PanSlide | ColumnPanSlide => {
                let change = self.slide(value, is_first) * if style.is_lettered() { -4 } else { 1 };
                self.place(self.pan + change);
            }
            Panbrello => {
                self.pan_swing = 8.0 * self.panbrello.value(style, &mut shared.dice);
                self.panbrello.advance(1);
            }
            Retrigger => self.retrigger(value, is_first),
            PlainRetrigger if value > 0 && tick.number.is_multiple_of(value.into()) => {
                let is_due = !is_first || style == Style::Mod && self.cell.action.is_none();
                if let Some(note) = self.note().filter(|_| is_due) {
                    note.renew();
                    note.strike(0);
                }
            }
            NoteCut if is_due && style == Style::It => self.end(Action::Cut),
            NoteCut if is_due => self.volume = 0,
            Release if is_due => self.end(Action::Release),
            _ => {}
        }
        Ok(())
    }

    /// What acts once in a row.
    fn set(&mut self, Effect(command, value): Effect, shared: &mut Shared) -> Played {
        self.passing.is_sudden |= matches!(command, Volume | ChannelVolume | Pan);
        match command {
            FineUp => self.bend(-STEP * f64::from(value)),
            FineDown => self.bend(STEP * f64::from(value)),
            ExtraFineUp => self.bend(-f64::from(value)),
            ExtraFineDown => self.bend(value.into()),
            Glissando => self.glides_by_semitones = value != 0,
            Vibrato | FineVibrato => self.vibrato.set(value),
            VibratoSpeed => self.vibrato.set(value << 4),
            VibratoShape => self.vibrato.set_shape(value),
            Volume => self.volume = FULL.min(value.into()),
            FineLouder | ColumnFineLouder => self.louder(value.into()),
            FineSofter | ColumnFineSofter => self.louder(-i32::from(value)),
            Tremolo => self.tremolo.set(value),
            TremoloShape => self.tremolo.set_shape(value),
            ChannelVolume => self.setup.volume = value.into(),
            GlobalVolume => shared.volume = value.into(),
            Pan => self.place(if value == u8::MAX { 256 } else { value.into() }),
            Panbrello => self.panbrello.set(value),
            PanbrelloShape => self.panbrello.set_shape(value),
            HighOffset => self.high_offset = value,
            EnvelopePosition => {
                if let Some(note) = self.note() {
                    // FastTracker looks at the wrong envelope's flag.
                    let moved = 1 + usize::from(note.envelopes[0].envelope.sustain.is_some());
                    note.envelopes[..moved].iter_mut().for_each(|it| it.tick = value.into());
                }
            }
            NoteControl => self.control_notes(value),
            AmigaFilter => shared.has_amiga_filter = value & 1 == 0,
            ChooseMacro => self.chosen_macro = value,
            Macro => return self.run_macro(value),
            InvertLoop => return Err("`EFx`, which rewrites its sample".into()),
            Extension => return Err("this effect, which is OpenMPT's own".into()),
            _ => {}
        }
        Ok(())
    }

    fn bend(&mut self, change: f64) {
        self.period = self.song.limit(self.period + change);
    }

    fn louder(&mut self, change: i32) {
        self.volume = (self.volume + change).clamp(0, FULL);
    }

    fn place(&mut self, pan: i32) {
        self.pan = pan.clamp(0, 256);
        self.setup.pan = self.pan;
        self.pan_swing = 0.0;
    }

    /// This tick's change, for a slide whose high half goes up and whose low half goes down.
    fn slide(&self, value: u8, is_first: bool) -> i32 {
        let (up, down) = (i32::from(value >> 4), i32::from(value & 15));
        let moves = i32::from(!is_first || self.song.rules.has_fast_slides);
        match (self.song.style, up, down) {
            (Style::Mod | Style::Xm, 0, _) => -down * moves,
            (Style::Mod | Style::Xm, ..) => up * moves,
            (_, 0, 15) | (_, 15, 0) => up - down,
            (_, 0, _) | (_, _, 0) => (up - down) * moves,
            (_, _, 15) => up * i32::from(is_first),
            (_, 15, _) => -down * i32::from(is_first),
            (Style::S3m, ..) => -down * moves,
            (Style::It, ..) => 0,
        }
    }

    fn arpeggio(&mut self, value: u8, tick: Tick) {
        let turn = match self.song.style {
            // FastTracker counts its ticks down.
            Style::Xm if tick.number > 0 => tick.speed - tick.number,
            _ => tick.number,
        };
        self.passing.semitones = [0, value >> 4, value & 15][turn as usize % 3].into();
    }

    fn glide(&mut self, speed: u8, is_first: bool) {
        let Some(target) = self.target_period else { return };
        let most = if is_first { 0.0 } else { STEP * f64::from(speed) };
        if (target - self.period).abs() > most {
            self.period += most.copysign(target - self.period);
        } else {
            self.period = target;
            self.target_period =
                self.target_period.filter(|_| matches!(self.song.style, Style::Xm | Style::S3m));
        }
        if self.glides_by_semitones {
            let apart = 12.0 * (self.song.pitch(target) - self.song.pitch(self.period));
            self.passing.semitones = apart - apart.round();
        }
    }

    fn is_new_it(&self) -> bool {
        self.song.style == Style::It && !self.song.rules.has_old_effects
    }

    fn vibrate(&mut self, scale: f64, is_first: bool, shared: &mut Shared) {
        let (style, is_new_it) = (self.song.style, self.is_new_it());
        let moves = is_new_it || !is_first;
        if moves && style == Style::It {
            self.vibrato.advance(4);
        }
        let scale = if is_new_it { -scale / 2.0 } else { scale };
        if moves || style != Style::Mod {
            self.passing.period = (scale * self.vibrato.value(style, &mut shared.dice)).trunc();
        }
        if moves && style != Style::It {
            self.vibrato.advance(4);
        }
    }

    fn tremble(&mut self, is_first: bool, shared: &mut Shared) {
        let style = self.song.style;
        let scale = if style.is_lettered() { 2.0 } else { 4.0 };
        if self.volume > 0 && (!is_first || style != Style::Mod) {
            self.passing.volume = scale * self.tremolo.value(style, &mut shared.dice);
        }
        if !is_first || self.is_new_it() {
            self.tremolo.advance(4);
        }
    }

    fn tremor(&mut self, value: u8, is_first: bool) {
        let ticks = |half: u8| if self.is_new_it() { half.max(1) } else { half + 1 };
        let (on, off) = (ticks(value >> 4), ticks(value & 15));
        if !is_first || self.song.style != Style::Xm {
            self.tremor_ticks = self.tremor_ticks % (on + off) + 1;
        }
        self.passing.volume = if self.tremor_ticks > on { -f64::from(FULL) } else { 0.0 };
    }

    fn retrigger(&mut self, value: u8, is_first: bool) {
        if is_first && matches!(self.cell.action, Some(Action::Play(_))) {
            self.ticks_since_strike = (self.song.style == Style::Xm).into();
            return;
        }
        self.ticks_since_strike += 1;
        if self.ticks_since_strike < value & 15 {
            return;
        }
        self.ticks_since_strike = 0;
        self.louder(match value >> 4 {
            change @ 1..=5 => -(1 << (change - 1)),
            6 => -self.volume / 3,
            7 => -self.volume / 2,
            change @ 9..=13 => 1 << (change - 9),
            14 => self.volume / 2,
            15 => self.volume,
            _ => 0,
        });
        let revives = self.song.style != Style::It;
        if let Some(note) = self.note().filter(|note| revives || note.is_sounding()) {
            note.strike(0);
        }
    }

    /// `S7x`.
    fn control_notes(&mut self, value: u8) {
        use Action::{Continue, Cut, Fade, Release};
        let value = usize::from(value);
        for (voice, note) in self.notes.iter_mut().enumerate() {
            match (value, voice == self.latest) {
                (0..=2, false) => note.act([Cut, Release, Fade][value]),
                (3..=6, true) => note.when_followed = [Cut, Continue, Release, Fade][value - 3],
                (7..=12, true) => note.envelopes[(value - 7) / 2].is_on = value % 2 == 0,
                _ => {}
            }
        }
    }

    /// `Zxx`. Only the macros that set the filter make sound without a MIDI device.
    fn run_macro(&mut self, value: u8) -> Played {
        let number = usize::from(if value < 128 { self.chosen_macro } else { value - 128 + 16 });
        let text = match (self.song.macros.get(number), number) {
            (Some(text), _) => text.clone(),
            (Option::None, 0) => "F0F000z".into(),
            (Option::None, 16..32) => format!("F0F001{:02X}", (number - 16) * 8),
            (Option::None, _) => String::new(),
        };
        let setting = |rest: &str| match rest {
            "z" => Some(value & 127),
            _ => u8::from_str_radix(rest, 16).ok().filter(|&setting| setting < 128),
        };
        if let Some(cutoff) = text.strip_prefix("F0F000").and_then(setting) {
            self.cutoff = cutoff;
        } else if let Some(resonance) = text.strip_prefix("F0F001").and_then(setting) {
            self.resonance = resonance;
        } else if !text.is_empty() {
            return Err(format!("the MIDI macro `{}`", text.escape_debug()));
        }
        Ok(())
    }
}
