//! From a `cart.toml` to the call of `kyotai::cart!` that says the same.

use std::path::Path;

use anyhow::{Context, Result};
use kyotai::Button;
use kyotai_host::{Info, fold, parse_toml, read_text};
use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Manifest {
    id: String,
    title: Option<String>,
    title_ja: Option<String>,
    how_to_play: Option<String>,
    how_to_play_ja: Option<String>,
    author: Option<String>,
    url: String,
    players: Option<u8>,
    pointer: bool,
    pictures_per_second: Option<u8>,
    pub(super) echo_frames: u8,
    controls: Vec<Control>,
    user_files: Vec<String>,
    user_pictures: (u8, u8),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Control {
    buttons: Vec<String>,
    action: String,
    action_ja: String,
}

impl Manifest {
    pub(super) fn read(path: &Path) -> Result<Self> {
        let text = read_text(path, 1)?.replace("\r\n", "\n");
        let manifest = Info::check_manifest(&text).and_then(|()| parse_toml(&text));
        manifest.with_context(|| path.display().to_string())
    }

    pub(super) fn id(&self) -> String {
        fold(&self.id)
    }

    pub(super) fn declaration(&self) -> String {
        let texts = [
            ("title", self.title.as_deref()),
            ("title_ja", self.title_ja.as_deref()),
            ("how_to_play", self.how_to_play.as_deref()),
            ("how_to_play_ja", self.how_to_play_ja.as_deref()),
            ("author", self.author.as_deref()),
            ("url", Some(self.url.trim())),
        ];
        let mut keys = format!("id = {:?}", self.id());
        for (key, text) in texts {
            keys.extend(text.filter(|it| !it.is_empty()).map(|it| format!(", {key} = {it:?}")));
        }
        for (key, number) in
            [("players", self.players), ("pictures_per_second", self.pictures_per_second)]
        {
            keys.extend(number.map(|number| format!(", {key} = {number}")));
        }
        let Self { pointer, user_files, user_pictures, .. } = self;
        let controls = String::from_iter(self.controls.iter().map(Control::expression));
        format!(
            "kyotai::cart!(Game, {keys}, pointer = {pointer}, user_files = &{user_files:?}, \
             user_pictures = {user_pictures:?}, controls = &[{controls}]);\n"
        )
    }
}

impl Control {
    fn expression(&self) -> String {
        let Self { buttons, action, action_ja } = self;
        let named = |name: &String| Button::ALL.into_iter().find(|it| it.name() == fold(name));
        let buttons =
            buttons.iter().filter_map(named).map(|it| format!("kyotai::Button::{it:?}, "));
        format!(
            "kyotai::Control::new(&[{}], {action:?}, {action_ja:?}), ",
            String::from_iter(buttons)
        )
    }
}
