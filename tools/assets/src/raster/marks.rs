//! What a picture's name says of it.

use kyotai_pictures::names::narrow;
use kyotai_pictures::raster::{Role, role};

use super::gaps::Gaps;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Key {
    /// Magenta, in a sheet that has it in its corner and has nothing clear.
    #[default]
    Usual,
    None,
    Corner,
    Color([u8; 3]),
}

#[derive(Clone, Copy)]
pub(crate) struct Marks<'a> {
    /// Without them.
    pub(crate) name: &'a str,
    pub(crate) role: Role,
    pub(super) gaps: Option<Gaps>,
    pub(super) key: Key,
}

impl<'a> Marks<'a> {
    /// As in `tiles.16x16.margin1.spacing2.keyff00ff`, in any order.
    pub(crate) fn of(stem: &'a str) -> Self {
        let mut marks = Self { name: stem, role: Role::Sprite, gaps: None, key: Key::Usual };
        while let Some((rest, last)) = marks.name.rsplit_once('.') {
            let mark = String::from_iter(last.trim().chars().map(narrow)).to_lowercase();
            let after = |word| mark.strip_prefix(word);
            let color = after("key")
                .filter(|it| it.len() == 6)
                .and_then(|it| u32::from_str_radix(it, 16).ok());
            if let Some(margin) = after("margin").and_then(|it| it.parse().ok()) {
                marks.gaps.get_or_insert_default().margin = margin;
            } else if let Some(spacing) = after("spacing").and_then(|it| it.parse().ok()) {
                marks.gaps.get_or_insert_default().spacing = spacing;
            } else if let Some([_, red, green, blue]) = color.map(u32::to_be_bytes) {
                marks.key = Key::Color([red, green, blue]);
            } else if matches!(&*mark, "keyed" | "unkeyed") {
                marks.key = if mark == "keyed" { Key::Corner } else { Key::None };
            } else if marks.role == Role::Sprite && role(marks.name).1 != Role::Sprite {
                marks.role = role(marks.name).1;
            } else {
                break;
            }
            marks.name = rest;
        }
        marks
    }
}
