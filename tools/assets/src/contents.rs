//! Sends each file of a folder to its reader.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use kyotai_pictures::file;
use kyotai_pictures::raster::Role;

use crate::catalog::Catalog;
use crate::folder::{self, File};
use crate::format::{Format, Sound, why_unread};
use crate::mml::MML_BYTES;
use crate::raster::Marks;
use crate::{Error, Result, aseprite, font, map, midi, mml, names, raster, recording, tracker};

pub(crate) fn add(catalog: &mut Catalog, dir: &Path) -> Result<()> {
    let all = folder::list(dir)?;
    let (mut files, mut others) = (Vec::new(), Vec::new());
    for file in &all {
        match Format::of_file(&file.name, &file.path) {
            Some(format) => files.push((format, file)),
            None => others.push(file),
        }
    }
    files.sort_by_key(|((format, _), file)| (*format, remoteness(file)));
    let constant = |stem| names::constant(Marks::of(stem).name).ok();
    let taken = BTreeSet::from_iter(files.iter().filter_map(|((_, stem), _)| constant(stem)));
    let is_free = |stem: &str| names::constant(stem).is_ok_and(|name| !taken.contains(&name));
    let (mut maps, mut fonts) = (Vec::new(), Vec::new());
    let (mut tilesets, mut used, mut sources) = (BTreeSet::new(), BTreeSet::new(), BTreeMap::new());
    for ((format, whole_stem), file @ File { path, .. }) in files {
        let marks = Marks::of(whole_stem);
        let stem = match format {
            Format::Raster => marks.name,
            Format::Sound(Sound::Recording) => recording::name_and_rate(whole_stem).0,
            _ => whole_stem,
        };
        // A map has stored its tilesets. One with a size in its name is wanted as a sheet too.
        if format == Format::Raster
            && marks.role == Role::Sprite
            && tilesets.contains(&folder::resolve(path))
        {
            continue;
        }
        catalog.add_source(path, stem, |catalog| {
            let name = names::constant(stem)?;
            let &mut (first_format, first) = sources.entry(name.clone()).or_insert((format, file));
            if is_export((format, file), (first_format, first)) {
                catalog.warn(Error::new(format!(
                    "this is left out, since `assets::{name}` is {}; if both are wanted, rename one",
                    first.name
                )));
                return Ok(());
            }
            match format {
                Format::Sound(kind) => add_sound(catalog, kind, path, whole_stem),
                Format::Aseprite => aseprite::add(catalog, path),
                Format::Raster => raster::add(catalog, path, marks, is_free),
                Format::Font(source) => {
                    let list = format!("{stem}.txt").to_lowercase();
                    let list = all.iter().find(|file| file.name.to_lowercase() == list);
                    let font = font::store(catalog, path, source, list.map(|it| &*it.path))?;
                    fonts.extend(font.map(|font| (path, stem, font)));
                    Ok(())
                }
                Format::Map(editor) => {
                    let map = map::store(catalog, editor, path, dir)?;
                    for source in &map.sources {
                        used.insert(folder::within(dir, source)?);
                    }
                    tilesets.extend(map.tilesets.iter().map(|path| folder::resolve(path)));
                    maps.push((path.as_path(), stem, map));
                    Ok(())
                }
            }
        })?;
    }
    for File { name, path } in
        others.into_iter().filter(|it| !used.contains(&folder::resolve(&it.path)))
    {
        let left_out = |why| Error::new(format!("this is left out; {why}")).in_file(path);
        catalog.warn_all(why_unread(name).map(left_out));
    }
    catalog.add_picture_names().map_err(|error| error.in_file(dir))?;
    for (path, stem, font) in fonts {
        catalog.add_source(path, stem, |catalog| font.define(catalog))?;
    }
    map::define(catalog, &maps)
}

/// `stem` still has its marks.
pub(crate) fn add_sound(catalog: &mut Catalog, kind: Sound, path: &Path, stem: &str) -> Result<()> {
    match kind {
        Sound::Recording => recording::add(catalog, path, recording::name_and_rate(stem).1),
        Sound::Module => tracker::add(catalog, path),
        Sound::Midi => midi::add(catalog, path),
        Sound::Mml => mml::add(catalog, &file::read_text(path, MML_BYTES)?),
    }
}

/// How far a file is likely to be from the one that its author edits.
fn remoteness(file: &File) -> u8 {
    match &*file.name.rsplit('.').next().unwrap_or("").to_lowercase() {
        "flac" => 1,
        "bmp" | "gif" | "json" | "oga" | "ogg" | "tmj" => 2,
        "mp3" => 3,
        _ => 0,
    }
}

/// Whether a file is made from another of the same name, which came before it, or the other way round.
fn is_export((format, file): (Format, &File), (source_format, source): (Format, &File)) -> bool {
    match (format, source_format) {
        (Format::Raster, Format::Aseprite) => true,
        // An MML file may hold only sounds of other names.
        (Format::Sound(kind), Format::Sound(other)) if kind != other => kind != Sound::Mml,
        _ => remoteness(file) > remoteness(source),
    }
}
