//! The trees of groups and genres. A node is its path, so naming one is all it takes to make it.

use super::Key;

/// Deeper nodes count as their ancestor at this depth, below which nothing tells them apart.
const DEPTH: usize = 4;

/// A hash of each name on the way down from the root, and then zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Path([u16; DEPTH]);

impl Path {
    pub(crate) const ROOT: Self = Self([0; DEPTH]);

    /// From names with `/` between them. A leading `root` may be left out.
    pub(crate) const fn of(mut text: &str) -> Self {
        let (mut path, mut depth) = (Self::ROOT, 0);
        while !text.is_empty() && depth < DEPTH {
            let mut end = 0;
            while end < text.len() && !matches!(text.as_bytes()[end], b'/' | b'\\') {
                end += 1;
            }
            let (name, rest) = text.split_at(end);
            let (name, hash) = (name.trim_ascii(), Key::of(name.trim_ascii()).0);
            if !(name.is_empty() || depth == 0 && hash == Key::of("root").0) {
                path.0[depth] = (hash >> 16 ^ hash) as u16 | 1;
                depth += 1;
            }
            text = if rest.is_empty() { rest } else { rest.split_at(1).1 };
        }
        path
    }

    /// Whether `other` is this node or lies under it.
    pub(crate) fn holds(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&mine, theirs)| mine == 0 || mine == theirs)
    }

    /// Whether one of the two lies under the other.
    pub(crate) fn shares_branch(self, other: Self) -> bool {
        self.holds(other) || other.holds(self)
    }
}
