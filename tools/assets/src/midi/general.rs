//! The built-in instrument for each of General MIDI's programs and drums.

use kyotai_format::score::Instrument;

use crate::mml::BuiltIn;

pub(super) struct Bank(BuiltIn);

impl Bank {
    pub(super) fn new() -> Self {
        Self(BuiltIn::new())
    }

    /// Counted from 0.
    pub(super) fn program(&self, program: u8) -> Instrument {
        let name = match program {
            0..=5 | 46 => "piano",
            // Harpsichord and clavinet; guitars; pizzicato; plucked folk instruments.
            6 | 7 | 24..=28 | 31 | 45 | 104..=107 => "pluck",
            8..=11 | 14 | 15 | 98 | 112 | 114 => "bell",
            12 | 13 | 108 | 113 | 115 => "marimba",
            // Organs and free reeds; the square lead.
            16..=23 | 80 => "square",
            // Distorted guitars; saxophones; the other leads.
            29 | 30 | 64..=67 | 81..=87 => "lead",
            32 | 43 => "sub",
            33..=39 => "bass",
            40..=42 | 44 | 48..=51 | 110 => "strings",
            47 | 116..=118 => "tom",
            // Choirs, pads and their effects.
            52..=54 | 88..=97 | 99..=103 => "pad",
            55..=63 => "brass",
            // Double reeds.
            68..=70 | 109 | 111 => "thin",
            71..=79 => "flute",
            119.. => "openhat",
        };
        self.0.get(name).0
    }

    /// With the key that it is played at.
    pub(super) fn drum(&self, key: u8) -> (Instrument, u8) {
        let (name, semitones) = match key {
            35 | 36 => ("kick", i32::from(key) - 36),
            38 | 40 => ("snare", i32::from(key) - 38),
            39 | 58 => ("clap", 0),
            41 | 43 | 45 | 47 | 48 | 50 => ("tom", i32::from(key) - 43),
            46 | 51 | 53 | 54 | 59 => ("openhat", 0),
            49 | 52 | 55 | 57 => ("crash", 0),
            // Bongos, congas and timbales, each from high to low.
            60..=66 => ("hightom", 2 * (66 - i32::from(key))),
            // Side stick, cowbell, agogos, claves and wood blocks.
            37 | 56 | 67 | 68 | 75..=77 => ("marimba", i32::from(key) / 4),
            80 | 81 => ("bell", 38),
            _ => ("hat", 0),
        };
        let (instrument, key) = self.0.get(name);
        (instrument, (i32::from(key) + semitones) as u8)
    }
}
