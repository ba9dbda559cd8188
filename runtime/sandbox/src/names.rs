//! The names of a module's functions, from its `name` section. They serve only messages.

use std::collections::BTreeMap;

use wasm_encoder::{NameMap, NameSection};
use wasmparser::{CustomSectionReader, KnownCustom, Name, Parser, Payload, TypeRef};

/// A fault has room for this much of a name.
const SHOWN_CHARACTERS: usize = 100;
/// What every Rust cart is built with. An author wants to know which of their own functions called
/// these.
const LIBRARIES: [&str; 9] = [
    "bytemuck",
    "compiler_builtins",
    "core",
    "heapless",
    "kyotai",
    "kyotai_c",
    "kyotai_format",
    "rand_core",
    "rand_xoshiro",
];

/// By their places among the functions that the module defines.
#[derive(Default)]
pub(crate) struct Names<'a>(BTreeMap<u32, &'a str>);

#[derive(Clone, Copy)]
pub(crate) struct Function<'a>(&'a str);

impl<'a> Names<'a> {
    /// As many as can be read.
    pub(crate) fn of(code: &'a [u8]) -> Self {
        let (mut names, mut imports) = (Self::default(), 0);
        for payload in Parser::new(0).parse_all(code).map_while(Result::ok) {
            match payload {
                Payload::ImportSection(section) => {
                    let all = section.into_iter().map_while(Result::ok);
                    imports = all.filter(|it| matches!(it.ty, TypeRef::Func(_))).count() as u32;
                }
                Payload::CustomSection(section) => {
                    let own = |(index, name): (u32, _)| Some((index.checked_sub(imports)?, name));
                    names.0.extend(functions(&section).filter_map(own));
                }
                _ => {}
            }
        }
        names
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn get(&self, place: u32) -> Option<Function<'a>> {
        self.0.get(&place).copied().map(Function)
    }
}

impl<'a> Function<'a> {
    /// If it is Rust: the start of the first path in its name.
    pub(crate) fn crate_name(self) -> Option<&'a str> {
        let (start, _) = self.0.split_once("::")?;
        start.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()
    }

    pub(crate) fn is_the_authors(self) -> bool {
        match self.crate_name() {
            Some(name) => !LIBRARIES.contains(&name) && !name.starts_with("__"),
            None => {
                !self.0.starts_with("__")
                    && !["memcmp", "memcpy", "memmove", "memset"].contains(&self.0)
            }
        }
    }
}

impl std::fmt::Display for Function<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "`{:.SHOWN_CHARACTERS$}`", self.0)
    }
}

fn functions<'a>(
    section: &CustomSectionReader<'a>,
) -> impl Iterator<Item = (u32, &'a str)> + use<'a> {
    let parts = match section.as_known() {
        KnownCustom::Name(parts) => Some(parts),
        _ => None,
    };
    let maps = parts.into_iter().flatten().map_while(Result::ok).filter_map(|part| match part {
        Name::Function(map) => Some(map),
        _ => None,
    });
    maps.flat_map(|map| map.into_iter().map_while(Result::ok)).map(|it| (it.index, it.name))
}

/// Only the functions' names, as they are written in Rust.
pub(crate) fn demangled(section: &CustomSectionReader) -> NameSection {
    let (mut map, mut names) = (NameMap::new(), NameSection::new());
    for (index, name) in functions(section) {
        map.append(index, &format!("{:#}", rustc_demangle::demangle(name)));
    }
    names.functions(&map);
    names
}
