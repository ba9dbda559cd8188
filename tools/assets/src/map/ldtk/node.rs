//! LDtk's JSON. Its members come and go between versions, so one that is missing is empty or zero.

use kyotai_format::limits::PICTURE_SIDE;
use serde_json::Value;

use crate::map::json;

#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a Value);

impl<'a> Node<'a> {
    pub(super) fn at(self, name: &str) -> Self {
        Self(&self.0[name])
    }

    pub(super) fn list(self, name: &str) -> impl DoubleEndedIterator<Item = Self> + use<'a> {
        json::items(&self.0[name]).iter().map(Self)
    }

    /// The definition in a list that has this `uid`.
    pub(super) fn find(self, list: &str, uid: i32) -> Self {
        self.list(list).find(|item| item.whole("uid") == uid).unwrap_or(Self(&Value::Null))
    }

    pub(super) fn text(self, name: &str) -> &'a str {
        self.0[name].as_str().unwrap_or_default()
    }

    pub(super) fn number(self, name: &str, otherwise: f32) -> f32 {
        self.0[name].as_f64().map_or(otherwise, |number| number as f32)
    }

    pub(super) fn numbers<const N: usize>(self, name: &str) -> [f32; N] {
        std::array::from_fn(|place| self.0[name][place].as_f64().unwrap_or_default() as f32)
    }

    pub(super) fn as_whole(self) -> i32 {
        self.0.as_f64().unwrap_or_default() as i32
    }

    pub(super) fn whole(self, name: &str) -> i32 {
        self.at(name).as_whole()
    }

    /// Pixels within a picture.
    pub(super) fn length(self, name: &str) -> i32 {
        self.whole(name).clamp(0, PICTURE_SIDE.into())
    }

    pub(super) fn side(self, name: &str) -> i32 {
        self.length(name).max(1)
    }
}
