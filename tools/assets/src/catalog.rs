//! The ROM and the names, as they are gathered.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use kyotai_format::rom::{AssetId, Bank, Kind, Rom};
use kyotai_pictures::picture::Picture;
use kyotai_pictures::rom::entry;

use crate::animation::Step;
use crate::cache::Cache;
use crate::{Error, Result, RomBuilder, names, recording};

/// A cart's assets, compiled.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// The cart's ROM bank.
    pub rom: Vec<u32>,
    /// The Rust items that name what is in it.
    pub code: String,
    /// What was compiled, but perhaps not as its author meant.
    pub warnings: Vec<Error>,
    pub(crate) label: Option<String>,
    pub(crate) items: BTreeMap<String, Item>,
}

impl Compiled {
    /// The bank, checked and ready for the chips.
    pub fn bank(&self) -> Rom<'_> {
        Rom::parse(bytemuck::cast_slice(&self.rom)).expect("the compiler writes valid banks")
    }

    /// The asset behind a constant such as `HERO_IDLE`.
    pub fn asset(&self, name: &str) -> Option<AssetId> {
        Some(AssetId::new(Bank::Cart, self.items.get(name)?.value.index?))
    }

    /// The name of each constant that has an asset of the ROM behind it.
    pub fn names(&self) -> impl Iterator<Item = (&str, AssetId)> {
        self.items.keys().filter_map(|name| Some((name.as_str(), self.asset(name)?)))
    }
}

/// The right side of a generated constant.
#[derive(Clone, Debug)]
pub(crate) struct Value {
    pub(crate) rust_type: &'static str,
    pub(crate) code: String,
    /// Its place in the ROM's table.
    pub(crate) index: Option<u16>,
}

impl Value {
    pub(crate) fn sprite(picture: Picture) -> Self {
        let Picture { index, width, height, bits, .. } = picture;
        let few_colors = if bits == 8 { "" } else { ".__of_few_colors()" };
        let code = format!("::kyotai::Sprite::__new({index}, 0, {width}, {height}){few_colors}");
        Self { rust_type: "::kyotai::Sprite", code, index: Some(index) }
    }

    pub(crate) fn sheet(picture: Picture, steps: &[Step]) -> Self {
        let sprite = Self::sprite(picture);
        let code =
            format!("::kyotai::Sheet::__new({}, {}, &{steps:?})", sprite.code, picture.frames);
        Self { rust_type: "::kyotai::Sheet", code, ..sprite }
    }

    pub(crate) fn sound(index: u16) -> Self {
        let code = format!("::kyotai::Sound::__new({index})");
        Self { rust_type: "::kyotai::Sound", code, index: Some(index) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Item {
    pub(crate) value: Value,
    /// What its author called it.
    origin: String,
    file: PathBuf,
}

#[derive(Default)]
pub(crate) struct Catalog {
    pub(crate) rom: RomBuilder,
    /// The expression for the cart's label.
    pub(crate) label: Option<String>,
    /// Generated items other than constants.
    pub(crate) types: String,
    /// The maps in C, if that is wanted.
    pub(crate) c: Option<crate::c::Files>,
    /// The recordings, by the name of their constant.
    pub(crate) samples: BTreeMap<String, recording::Sample>,
    pub(crate) cache: Cache,
    items: BTreeMap<String, Item>,
    warnings: Vec<Error>,
    /// The file being compiled, and the name that its constants start with.
    file: PathBuf,
    stem: String,
}

impl Catalog {
    /// Lists the names by which a player can replace pictures. An Aseprite file's tags share its own.
    pub(crate) fn add_picture_names(&mut self) -> Result<()> {
        let mut names = BTreeMap::new();
        for (name, Item { value, .. }) in &self.items {
            if let (Some(index), "::kyotai::Sprite" | "::kyotai::Sheet") =
                (value.index, value.rust_type)
            {
                names.entry(index).or_insert_with(|| format!("{index} {}\n", name.to_lowercase()));
            }
        }
        let list: String = names.into_values().collect();
        if !list.is_empty() {
            self.rom.add(entry(Kind::NAMES), list.as_bytes())?;
        }
        Ok(())
    }

    /// Runs a reader, so that its names start with `stem` and its complaints name `file`.
    pub(crate) fn add_source<T>(
        &mut self,
        file: &Path,
        stem: &str,
        read: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        (self.file, self.stem) = (file.to_owned(), stem.to_owned());
        read(self).map_err(|error| error.in_file(file))
    }

    /// The name of the constant for this file, or for a part of it.
    pub(crate) fn name(&self, part: Option<&str>) -> Result<String> {
        names::constant(format!("{} {}", self.stem, part.unwrap_or("")).trim_end())
    }

    pub(crate) fn has(&self, stem: &str) -> bool {
        names::constant(stem).is_ok_and(|name| self.items.contains_key(&name))
    }

    /// As `define`, for what an editor lets share a name. One that is taken gets a number, from 2.
    pub(crate) fn define_part(&mut self, part: &str, value: Value) -> Result<String> {
        let (mut free, mut number) = (part.to_owned(), 1);
        while self.items.contains_key(&self.name(Some(&free))?) {
            number += 1;
            free = format!("{part} {number}");
        }
        self.define(Some(&free), value)
    }

    /// Makes the constant for this file, or for a part of it, and gives its name.
    pub(crate) fn define(&mut self, part: Option<&str>, value: Value) -> Result<String> {
        let name = self.name(part)?;
        let origin = match part {
            Some(part) => format!("`{}` in `{}`", part.escape_debug(), self.stem.escape_debug()),
            None => format!("`{}`", self.stem.escape_debug()),
        };
        if let Some(other) = self.items.get(&name) {
            return Err(Error::new(format!(
                "{origin} would be `assets::{name}`, and so is {} ({}); rename one of them",
                other.origin,
                other.file.display()
            )));
        }
        self.items.insert(name.clone(), Item { value, origin, file: self.file.clone() });
        Ok(name)
    }

    pub(crate) fn warn(&mut self, warning: Error) {
        self.warnings.push(warning.in_file(&self.file));
    }

    pub(crate) fn warn_all(&mut self, warnings: impl IntoIterator<Item = Error>) {
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    pub(crate) fn finish(self) -> Compiled {
        let mut code = self.types;
        for (name, Item { value, origin, .. }) in &self.items {
            let Value { rust_type, code: value, .. } = value;
            code += &format!("/// The asset {origin}.\npub const {name}: {rust_type} = {value};\n");
        }
        let Self { rom, warnings, label, items, .. } = self;
        Compiled { rom: rom.finish(), code, warnings, label, items }
    }
}
