//! The names of a cart's assets in C, and the Rust tables that they number.

use std::path::Path;

use crate::cache::Cache;
use crate::catalog::Catalog;
use crate::{Compiled, Result, build, code};

/// A cart's assets, compiled for C.
#[non_exhaustive]
pub struct ForC {
    /// The ROM and the warnings.
    pub compiled: Compiled,
    /// `assets.h`.
    pub header: String,
    /// `assets.c`, which has the maps.
    pub source: String,
    /// What `kyotai::cart!` includes, with the `kyotai_c::Assets` named `__FOR_C`.
    pub rust: String,
}

/// They are written side by side.
#[derive(Default)]
pub(crate) struct Files {
    pub(crate) header: String,
    pub(crate) source: String,
    pub(crate) rust: String,
    /// Rust for each entry of those tables.
    pub(crate) sprites: Vec<String>,
    pub(crate) maps: Vec<String>,
}

impl Files {
    /// The handle of a sheet that has no name.
    pub(crate) fn sprite(&mut self, sheet: String) -> String {
        let known = self.sprites.iter().position(|other| *other == sheet);
        let place = known.unwrap_or_else(|| {
            self.sprites.push(sheet);
            self.sprites.len() - 1
        });
        format!("(KySprite){}", place + 1)
    }
}

const HEADER_START: &str = "/* Written by kyotai from the files in assets/; changes are lost. */
#ifndef KYOTAI_ASSETS_H
#define KYOTAI_ASSETS_H

#include \"kyotai.h\"

#ifdef __cplusplus
extern \"C\" {
#endif
";
const HEADER_END: &str = "\n#ifdef __cplusplus\n}\n#endif\n\n#endif\n";

/// Compiles the `assets` of a cart's folder. What is slow to make is kept in the folder `kept`.
pub fn compile_for_c(cart: &Path, kept: &Path) -> Result<ForC> {
    let mut catalog = Catalog::default();
    catalog.c = Some(Files::default());
    catalog.cache = build::compiler_version().map(|it| Cache::new(kept, &it)).unwrap_or_default();
    let mut catalog = crate::gather(catalog, &cart.join("assets"))?;
    let Files { header: maps_header, source, rust, sprites, maps } =
        catalog.c.take().unwrap_or_default();
    let compiled = catalog.finish();

    let mut tables = [
        Table { entries: sprites, ..Table::new("sprites", "SPRITE", "(KySprite)") },
        Table::new("palettes", "PALETTE", "(KyPalette)"),
        // After `KY_FONT_SMALL`.
        Table { first: 2, ..Table::new("fonts", "FONT", "(KyFont)") },
        Table::new("sounds", "SOUND", "(KySound)"),
        Table::new("layers", "LAYER", "(KyLayer)"),
        Table::new("slices", "SLICE", "ky_slice"),
    ];
    let [sprites, palettes, fonts, sounds, layers, slices] = &mut tables;
    for (name, item) in &compiled.items {
        let own = name.clone();
        match item.value.rust_type.trim_start_matches("::kyotai::") {
            "Sprite" => sprites.add(name, format!("::kyotai::Sheet::__new({name}, 1, &[])")),
            "Sheet" => sprites.add(name, own),
            "Palette" => palettes.add(name, own),
            "Typeface" => fonts.add(name, own),
            "Sound" => sounds.add(name, own),
            "TileLayer" => layers.add(name, own),
            "Rect" => slices.add(name, own),
            "Map" | "&[Map]" => {}
            other => unreachable!("C has no type for a {other}"),
        }
    }

    let defines = tables.iter().filter(|table| !table.defines.is_empty());
    let defines = String::from_iter(defines.map(|table| format!("\n{}", table.defines)));
    let fields = tables.map(|table| format!("{}: {}, ", table.field, code::slice(table.entries)));
    let items = format!(
        "{}{rust}pub static __FOR_C: ::kyotai_c::Assets = ::kyotai_c::Assets {{ {}maps: {} }};\n",
        build::items(&compiled),
        fields.concat(),
        code::slice(maps),
    );
    let label = compiled.label.as_deref().unwrap_or("None");
    let revision = crate::revision::of(cart, Vec::new(), build::assets_fingerprint(cart)?)?;
    Ok(ForC {
        header: [HEADER_START, &defines, &maps_header, HEADER_END].concat(),
        source: format!("#include \"assets.h\"\n\n{source}"),
        rust: build::module(cart, revision, &items, label),
        compiled,
    })
}

/// The assets of one type.
struct Table {
    /// In `kyotai_c::Assets`.
    field: &'static str,
    prefix: &'static str,
    /// What makes a value of a number.
    maker: &'static str,
    first: usize,
    entries: Vec<String>,
    defines: String,
}

impl Table {
    fn new(field: &'static str, prefix: &'static str, maker: &'static str) -> Self {
        Self { field, prefix, maker, first: 1, entries: Vec::new(), defines: String::new() }
    }

    fn add(&mut self, name: &str, rust: String) {
        let (name, number) = (prefixed(self.prefix, name), self.first + self.entries.len());
        self.defines += &format!("#define {name} ({}({number}))\n", self.maker);
        self.entries.push(rust);
    }
}

/// A name that starts with a digit needs no `_` after a prefix.
pub(crate) fn prefixed(prefix: &str, name: &str) -> String {
    format!("{prefix}_{}", name.trim_start_matches('_'))
}
