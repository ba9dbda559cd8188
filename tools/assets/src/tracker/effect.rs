//! The effects of all four trackers, and their memory of earlier values.

use std::collections::BTreeMap;

use super::song::{Song, Style};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Effect(pub(super) Command, pub(super) u8);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Command {
    #[default]
    None,

    Speed,
    Tempo,
    TempoSlide,
    Stop,
    Jump,
    Break,
    PatternLoop,
    RowDelay,
    TickDelay,

    Arpeggio,
    SlideUp,
    SlideDown,
    FineUp,
    FineDown,
    ExtraFineUp,
    ExtraFineDown,
    Glide,
    Glissando,
    /// In 16ths of two semitones, with 8 for none.
    Finetune,
    Vibrato,
    FineVibrato,
    VibratoSpeed,
    VibratoShape,
    GlideAndVolume,
    VibratoAndVolume,

    Volume,
    VolumeSlide,
    FineLouder,
    FineSofter,
    /// The volume column's slides, whose memory is not the effect column's.
    ColumnLouder,
    ColumnSofter,
    ColumnFineLouder,
    ColumnFineSofter,
    Tremolo,
    TremoloShape,
    Tremor,
    ChannelVolume,
    ChannelVolumeSlide,
    /// Up to 128.
    GlobalVolume,
    GlobalVolumeSlide,

    Pan,
    PanSlide,
    ColumnPanSlide,
    Panbrello,
    PanbrelloShape,

    Offset,
    HighOffset,
    Retrigger,
    /// ProTracker's, which has no change of volume and counts from the row's start.
    PlainRetrigger,
    NoteCut,
    NoteDelay,
    Release,
    EnvelopePosition,
    NoteControl,
    AmigaFilter,
    Macro,
    ChooseMacro,

    /// `Sxy`, which stands for another once it is recalled.
    Special,
    InvertLoop,
    /// One that OpenMPT adds to the format.
    Extension,
}

/// One channel's last values.
#[derive(Clone, Default)]
pub(super) struct Memory(BTreeMap<Command, u8>);

impl Memory {
    /// What an effect in a pattern comes to.
    pub(super) fn recall(&mut self, Effect(command, mut value): Effect, song: &Song) -> Effect {
        if let Some(holder) = holder(command, song) {
            let last = self.0.entry(holder).or_default();
            if command == Command::Retrigger && song.style == Style::Xm {
                let half = |mask: u8| if value & mask == 0 { *last & mask } else { value & mask };
                value = half(0xf0) | half(0x0f);
            } else if value == 0 {
                value = *last;
            }
            *last = value;
        }
        if song.style.is_lettered() {
            spell_out(command, value, song.style)
        } else {
            Effect(command, value)
        }
    }
}

/// The command in whose memory this one's value is kept.
fn holder(command: Command, song: &Song) -> Option<Command> {
    use Command::*;
    use Style::{It, Mod, S3m, Xm};
    Some(match (song.style, command) {
        (It, Glide) if !song.rules.has_compatible_glide => SlideUp,
        (_, Glide | Offset) => command,
        (Mod, _) => return Option::None,
        (_, VolumeSlide | GlideAndVolume | VibratoAndVolume) => VolumeSlide,
        (S3m, SlideUp | SlideDown | Tremor | Arpeggio | Retrigger | Tremolo | Special) => {
            VolumeSlide
        }
        (It, SlideDown) => SlideUp,
        (It, ColumnLouder | ColumnSofter | ColumnFineLouder | ColumnFineSofter) => ColumnLouder,
        (It, Arpeggio | Special | TempoSlide)
        | (Xm, FineUp | FineDown | ExtraFineUp | ExtraFineDown | FineLouder | FineSofter)
        | (_, SlideUp | SlideDown | Tremor | Retrigger | PanSlide)
        | (_, ChannelVolumeSlide | GlobalVolumeSlide) => command,
        _ => return Option::None,
    })
}

/// Scream Tracker's letters stand for several commands, by the high half of the value.
fn spell_out(command: Command, value: u8, style: Style) -> Effect {
    use Command::*;
    let low = value & 15;
    let command = match (command, value >> 4) {
        (SlideUp, 0xf) => FineUp,
        (SlideUp, 0xe) => ExtraFineUp,
        (SlideDown, 0xf) => FineDown,
        (SlideDown, 0xe) => ExtraFineDown,
        (Special, 0x1) => Glissando,
        (Special, 0x2) if style == Style::S3m => Finetune,
        (Special, 0x3) => VibratoShape,
        (Special, 0x4) => TremoloShape,
        (Special, 0x5) => PanbrelloShape,
        (Special, 0x6) => TickDelay,
        (Special, 0x7) => NoteControl,
        (Special, 0x8) => return Effect(Pan, low * 17),
        // Surround inverts one side, which a mono speaker would cancel.
        (Special, 0x9) if low == 1 => return Effect(Pan, 128),
        (Special, 0x9) if low > 1 => return Effect(Extension, value),
        (Special, 0xa) => HighOffset,
        (Special, 0xb) => PatternLoop,
        (Special, 0xc) if style == Style::It => return Effect(NoteCut, low.max(1)),
        (Special, 0xc) if low > 0 => NoteCut,
        (Special, 0xd) if style == Style::It => return Effect(NoteDelay, low.max(1)),
        (Special, 0xd) => NoteDelay,
        (Special, 0xe) => RowDelay,
        (Special, 0xf) => ChooseMacro,
        (Special, _) => None,
        _ => return Effect(command, value),
    };
    Effect(command, low)
}
