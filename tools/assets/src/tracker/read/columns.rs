//! What the effect and volume columns of a pattern mean. A letter that its tracker gives no meaning
//! does nothing there, and so nothing here.

use crate::tracker::effect::Command::{self, *};
use crate::tracker::effect::Effect;
use crate::tracker::song::Style;

fn decimal(value: u8) -> u8 {
    (value >> 4) * 10 + (value & 15)
}

/// The effects of MOD and XM: `0` to `F`, and XM's letters from 16.
pub(super) fn numbered(number: u8, value: u8, style: Style) -> Effect {
    let (high, low) = (value >> 4, value & 15);
    let command = match char::from_digit(number.into(), 36).unwrap_or(' ') {
        '0' if value != 0 => Arpeggio,
        '1' => SlideUp,
        '2' => SlideDown,
        '3' => Glide,
        '4' => Vibrato,
        '5' => GlideAndVolume,
        '6' => VibratoAndVolume,
        '7' => Tremolo,
        '8' => Pan,
        '9' => Offset,
        'a' => VolumeSlide,
        'b' => Jump,
        'c' => Volume,
        'd' => return Effect(Break, decimal(value)),
        'e' => return extended(high, low, style),
        'f' if value == 0 => Stop,
        'f' if value < 32 => Speed,
        'f' => Tempo,
        'g' => return Effect(GlobalVolume, value.min(64) * 2),
        'h' => GlobalVolumeSlide,
        'k' => Release,
        'l' => EnvelopePosition,
        'p' => PanSlide,
        'r' => Retrigger,
        't' => Tremor,
        'x' if high == 1 => return Effect(ExtraFineUp, low),
        'x' if high == 2 => return Effect(ExtraFineDown, low),
        'x' if matches!(high, 5 | 6 | 9 | 10) => Extension,
        'y' => Panbrello,
        'z' => Macro,
        _ if number == 36 => Extension,
        _ => Command::None,
    };
    Effect(command, value)
}

fn extended(high: u8, low: u8, style: Style) -> Effect {
    let command = match high {
        0x0 if style == Style::Mod => AmigaFilter,
        0x1 => FineUp,
        0x2 => FineDown,
        0x3 => Glissando,
        0x4 => VibratoShape,
        0x5 if style == Style::Mod => return Effect(Finetune, low ^ 8),
        0x5 => Finetune,
        0x6 => PatternLoop,
        0x7 => TremoloShape,
        0x8 => return Effect(Pan, low * 17),
        0x9 => PlainRetrigger,
        0xa => FineLouder,
        0xb => FineSofter,
        0xc => NoteCut,
        0xd => NoteDelay,
        0xe => RowDelay,
        0xf if style == Style::Mod && low != 0 => InvertLoop,
        _ => Command::None,
    };
    Effect(command, low)
}

/// The effects of S3M and IT, with `A` as 1.
pub(super) fn lettered(number: u8, value: u8, style: Style) -> Effect {
    let is_s3m = style == Style::S3m;
    let command = match number.saturating_add(b'A' - 1) {
        b'A' if value != 0 => Speed,
        b'B' => Jump,
        b'C' if is_s3m => return Effect(Break, decimal(value)),
        b'C' => Break,
        b'D' => VolumeSlide,
        b'E' => SlideDown,
        b'F' => SlideUp,
        b'G' => Glide,
        b'H' => Vibrato,
        b'I' => Tremor,
        b'J' => Arpeggio,
        b'K' => VibratoAndVolume,
        b'L' => GlideAndVolume,
        b'M' if value <= 64 => ChannelVolume,
        b'N' => ChannelVolumeSlide,
        b'O' => Offset,
        b'P' => PanSlide,
        b'Q' => Retrigger,
        b'R' => Tremolo,
        b'S' => Special,
        b'T' if value >= 32 => Tempo,
        b'T' if !is_s3m => TempoSlide,
        b'U' => FineVibrato,
        b'V' if is_s3m && value <= 64 => return Effect(GlobalVolume, value * 2),
        b'V' if !is_s3m && value <= 128 => GlobalVolume,
        b'W' => GlobalVolumeSlide,
        b'X' if is_s3m => return seven_bit_pan(value),
        b'X' => Pan,
        b'Y' => Panbrello,
        b'Z' if !is_s3m => Macro,
        b'\\' if !is_s3m => Extension,
        _ => Command::None,
    };
    Effect(command, value)
}

/// `A4` is surround.
pub(super) fn seven_bit_pan(value: u8) -> Effect {
    match value {
        0..=0x80 => Effect(Pan, value.saturating_mul(2)),
        0xa4 => Effect(Pan, 128),
        _ => Effect::default(),
    }
}

pub(super) fn xm_volume(value: u8) -> Effect {
    let low = value & 15;
    match value >> 4 {
        _ if matches!(value, 0x10..=0x50) => Effect(Volume, value - 0x10),
        0x6 => Effect(ColumnSofter, low),
        0x7 => Effect(ColumnLouder, low),
        0x8 => Effect(ColumnFineSofter, low),
        0x9 => Effect(ColumnFineLouder, low),
        0xa => Effect(VibratoSpeed, low),
        0xb => Effect(Vibrato, low),
        0xc => Effect(Pan, low << 4),
        0xd => Effect(ColumnPanSlide, low),
        0xe => Effect(ColumnPanSlide, low << 4),
        0xf => Effect(Glide, low << 4),
        _ => Effect::default(),
    }
}

pub(super) fn it_volume(value: u8) -> Effect {
    const GLIDES: [u8; 10] = [0, 1, 4, 8, 16, 32, 64, 96, 128, 255];
    match value {
        0..=64 => Effect(Volume, value),
        65..=74 => Effect(ColumnFineLouder, value - 65),
        75..=84 => Effect(ColumnFineSofter, value - 75),
        85..=94 => Effect(ColumnLouder, value - 85),
        95..=104 => Effect(ColumnSofter, value - 95),
        105..=114 => Effect(SlideDown, (value - 105) * 4),
        115..=124 => Effect(SlideUp, (value - 115) * 4),
        128..=192 => Effect(Pan, (value - 128).saturating_mul(4)),
        193..=202 => Effect(Glide, GLIDES[usize::from(value - 193)]),
        203..=212 => Effect(Vibrato, value - 203),
        223..=232 => Effect(Extension, value),
        _ => Effect::default(),
    }
}
