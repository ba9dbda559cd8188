//! A cart and its sound chip.
//!
//! `kyotai_machine::Machine` lends out its scene, and so cannot run during a draw. A board has to:
//! on a slow bus, updates fall due between one strip and the next.

use kyotai::host::Cartridge;
use kyotai_format::input::Boot;
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_format::rom::Rom;
use kyotai_machine::{Banks, SoundChip};

use crate::{Cart, Input, Samples};

pub(crate) struct Game<C> {
    pub(crate) cartridge: Cartridge<C>,
    pub(crate) samples: Samples,
    sound: SoundChip,
    rom: Rom<'static>,
}

impl<C: Cart> Game<C> {
    pub(crate) const POWER_ON: Self = Self {
        cartridge: Cartridge::POWER_ON,
        samples: [[0; 2]; FRAME_SAMPLES],
        sound: SoundChip::SILENT,
        rom: Rom::EMPTY,
    };

    pub(crate) fn reset(&mut self, boot: &Boot) {
        self.rom = Rom::parse(C::rom()).expect("the asset compiler writes sound banks");
        self.sound = SoundChip::SILENT;
        self.cartridge.reset(boot);
    }

    pub(crate) fn banks(&self) -> Banks {
        Banks::new(self.rom)
    }

    /// Says whether the cart committed its save RAM.
    pub(crate) fn update(&mut self, input: &Input) -> bool {
        let output = self.cartridge.update(input);
        for &command in &output.sounds {
            self.sound.command(command, self.rom);
        }
        output.saved
    }

    pub(crate) fn mix(&mut self) {
        self.sound.mix(self.rom, &mut self.samples);
    }
}
