//! `kyotai asset`: what the console will draw or play from a file.

mod picture;
mod sound;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kyotai_assets::{Audition, Error, Preview};
use kyotai_host::tell;

use crate::inputs::Inputs;

#[derive(clap::Args)]
pub(crate) struct Asset {
    /// A picture, an Aseprite file, a Tiled map, an LDtk project or a sound
    file: PathBuf,
    /// The PNG file to write, or for a sound the WAV file
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The frame of a sheet, from 0; for a map, the update at which its tiles are seen
    #[arg(long, value_name = "N", default_value_t = 0)]
    frame: u32,
    /// The level of an LDtk project, if not its first
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// One sound of an MML file, and not each in turn
    #[arg(long, value_name = "NAME", conflicts_with_all = ["frame", "level"])]
    sound: Option<String>,
}

impl Asset {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(audition) = Audition::new(&self.file, self.sound.as_deref())? {
            self.prepare(&audition.warnings, &audition.sources, "png")?;
            return sound::write(&audition, &self.output);
        }
        let preview = Preview::new(&self.file, self.frame, self.level.as_deref())?;
        self.prepare(&preview.warnings, &preview.sources, "wav")?;
        picture::write(preview, &self)
    }

    fn prepare(&self, warnings: &[Error], sources: &[PathBuf], wrong_ending: &str) -> Result<()> {
        for warning in warnings {
            tell(format_args!("warning: {warning}"));
        }
        ensure!(
            self.output.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case(wrong_ending)),
            "a sound is written as .wav, and a picture as .png; change the output's ending"
        );
        let mut inputs = Inputs::default();
        inputs.add([&self.file]);
        inputs.add(sources);
        inputs.check([&self.output])
    }
}
