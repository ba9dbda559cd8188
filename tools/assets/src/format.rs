//! What kind of asset a file is.

use std::path::Path;

use crate::{font, map};

/// Kinds of file, in the order that they are compiled: each may use those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Format {
    Sound(Sound),
    Map(map::Editor),
    Aseprite,
    Raster,
    Font(font::Source),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sound {
    Recording,
    Module,
    Midi,
    Mml,
}

impl Format {
    /// The format of a file, and its name without the extension.
    pub(crate) fn of(name: &str) -> Option<(Self, &str)> {
        let (stem, extension) = name.rsplit_once('.')?;
        let extension = extension.to_lowercase();
        if let Some((source, name)) = font::Source::of(stem, &extension) {
            return Some((Self::Font(source), name));
        }
        let format = match &*extension {
            "flac" | "mp3" | "oga" | "ogg" | "wav" => Self::Sound(Sound::Recording),
            "it" | "mod" | "s3m" | "xm" => Self::Sound(Sound::Module),
            "kar" | "mid" | "midi" | "rmi" => Self::Sound(Sound::Midi),
            "mml" => Self::Sound(Sound::Mml),
            "tmx" | "tmj" => Self::Map(map::Editor::Tiled),
            "ldtk" => Self::Map(map::Editor::Ldtk),
            "aseprite" | "ase" => Self::Aseprite,
            "bmp" | "gif" | "jpeg" | "jpg" | "png" => Self::Raster,
            _ => return None,
        };
        Some((format, stem))
    }

    /// The same, with a look inside a JSON file.
    pub(crate) fn of_file<'a>(name: &'a str, path: &Path) -> Option<(Self, &'a str)> {
        match name.rsplit_once('.')? {
            (stem, ending) if ending.eq_ignore_ascii_case("json") => {
                Some((Self::Map(map::Editor::of_json(path)?), stem))
            }
            _ => Self::of(name),
        }
    }
}

/// What to do with the kinds of art, map and sound that are not read.
const UNREAD: [(&str, &str); 6] = [
    (
        "afphoto apng avif clip dds exr hdr heic ico iff jxl kra lbm ora pam pbm pcx pgm piskel \
         ppm psb psd pxo pyxel qoi svg tga tif tiff webp xcf",
        "export it as a PNG",
    ),
    ("act gpl pal", "save its colours as the pixels of NAME.palette.png"),
    ("fnt fon pcf ttc woff woff2", "use a grid picture, a BDF file or a TTF file"),
    ("oel ogmo", "maps come from Tiled and LDtk"),
    ("ldtkl tj tsj tsx tx", "no map uses it"),
    (
        "669 aac aif aifc aiff ape au bfxrsound caf dmf far ftm fur gbs jfxr m4a med mptm mtm nsf \
         okt opus sf2 sid snd spc stm uge ult vgm vgz wma wv xmi",
        "export it as a WAV, Ogg Vorbis, FLAC or MP3 file",
    ),
];

/// For a file of no [`Format`] that looks like an asset all the same.
pub(crate) fn why_unread(name: &str) -> Option<&'static str> {
    let ending = name.rsplit_once('.')?.1.to_lowercase();
    let has_it = |(endings, _): &&(&str, _)| endings.split_whitespace().any(|it| it == ending);
    UNREAD.iter().find(has_it).map(|&(_, why)| why)
}
