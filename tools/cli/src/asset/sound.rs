//! A sound, through the sound chip into a WAV file.

use std::path::Path;

use anyhow::{Result, ensure};
use kyotai_assets::Audition;
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_format::tracker::{MOST_SLOTS, Slot};
use kyotai_host::Wav;
use kyotai_machine::{SoundChip, Tracker};

const MOST_FRAMES: u32 = 60 * 60 * 60;

pub(super) fn write(audition: &Audition, output: &Path) -> Result<()> {
    let rom = audition.bank();
    let mut wav = Wav::create(output, 0)?;
    let mut chip = SoundChip::SILENT;
    let mut tracker: [Slot; MOST_SLOTS] = [[0; _]; _];
    let mut samples = [[0; 2]; FRAME_SAMPLES];
    let mut frames = 0;
    for &command in &audition.commands {
        chip.command(command, rom);
        tracker.command(command, rom);
        while chip.voices_in_use() > 0 || tracker.music_ticks().is_some() {
            frames += 1;
            ensure!(frames <= MOST_FRAMES, "it plays for over an hour; shorten it");
            tracker.end_update(rom);
            chip.mix(rom, &mut samples);
            tracker.mix(&mut chip, rom, &mut samples);
            wav.add(&samples)?;
        }
    }
    wav.finish()
}
