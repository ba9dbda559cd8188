//! One file of sound compiled by itself, to be played once through.

use std::path::{Path, PathBuf};

use kyotai_format::output::{Effect, SoundCommand};
use kyotai_format::rom::{AssetId, Bank, Kind, Rom};
use kyotai_format::score::ScoreHeader;
use kyotai_format::tracker;
use kyotai_pictures::file;

use crate::catalog::{Catalog, Compiled};
use crate::format::{Format, Sound};
use crate::{Error, Result, contents, folder, mml, names, recording};

/// A file's sounds with their loops taken out, ready for the sound chip.
pub struct Audition {
    /// What was compiled, but perhaps not as its author meant.
    pub warnings: Vec<Error>,
    /// The recordings that it plays as instruments.
    pub sources: Vec<PathBuf>,
    /// What starts each sound, in the file's order.
    pub commands: Vec<SoundCommand>,
    rom: Vec<u32>,
}

impl Audition {
    /// Compiles a file, or gives `None` if it is not one of sound. `only` chooses from an MML file.
    pub fn new(path: &Path, only: Option<&str>) -> Result<Option<Self>> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some((Format::Sound(kind), stem)) = Format::of(&name) else { return Ok(None) };
        let mut catalog = Catalog::default();
        let sources = match kind {
            Sound::Mml => add_instruments(&mut catalog, path)?,
            _ => Vec::new(),
        };
        let add = |catalog: &mut _| contents::add_sound(catalog, kind, path, stem);
        catalog.add_source(path, "this", add)?;
        let compiled = catalog.finish();

        let mut indexes = sources.len()..compiled.bank().entries().len();
        if let Some(only) = only {
            let missing = || Error::new(format!("it has no `sound {}`", only.escape_debug()));
            let asset = compiled.asset(&names::constant(&format!("this {only}"))?);
            let index = asset.ok_or_else(|| missing().in_file(path))?.index();
            indexes = index..index + 1;
        }
        let commands = indexes.map(|index| {
            let asset = AssetId::new(Bank::Cart, index as u16);
            match kind {
                // As music, it would loop.
                Sound::Recording => {
                    let volume = u8::MAX;
                    SoundCommand::Effect(Effect { asset, volume, pan: 0, pitch: 0, priority: 0 })
                }
                _ => SoundCommand::Music(asset),
            }
        });
        let rom = without_loops(&compiled);
        Ok(Some(Self { commands: commands.collect(), warnings: compiled.warnings, sources, rom }))
    }

    /// The ROM that its commands name.
    pub fn bank(&self) -> Rom<'_> {
        Rom::parse(bytemuck::cast_slice(&self.rom)).expect("the compiler writes valid banks")
    }
}

/// Compiles the recordings that an MML file names, and gives their files.
fn add_instruments(catalog: &mut Catalog, path: &Path) -> Result<Vec<PathBuf>> {
    let wanted = mml::recordings_named(&file::read_text(path, mml::MML_BYTES)?);
    let mut sources = Vec::new();
    if wanted.is_empty() {
        return Ok(sources);
    }
    for file in folder::list(folder::top(path))? {
        let Some((Format::Sound(Sound::Recording), stem)) = Format::of(&file.name) else {
            continue;
        };
        let (name, rate) = recording::name_and_rate(stem);
        if names::constant(name).is_ok_and(|it| wanted.contains(&it)) && !catalog.has(name) {
            let add = |catalog: &mut _| recording::add(catalog, &file.path, rate);
            catalog.add_source(&file.path, name, add)?;
            sources.push(file.path);
        }
    }
    Ok(sources)
}

fn without_loops(compiled: &Compiled) -> Vec<u32> {
    let mut rom = compiled.rom.clone();
    for entry in compiled.bank().entries() {
        let words = &mut rom[entry.offset as usize / size_of::<u32>()..];
        match entry.kind {
            Kind::SCORE => header::<ScoreHeader>(words).loops.fill(0),
            Kind::MODULE => header::<tracker::Header>(words).sections[1].ticks = 0,
            _ => {}
        }
    }
    rom
}

fn header<T: bytemuck::Pod>(words: &mut [u32]) -> &mut T {
    bytemuck::from_bytes_mut(&mut bytemuck::cast_slice_mut(words)[..size_of::<T>()])
}
