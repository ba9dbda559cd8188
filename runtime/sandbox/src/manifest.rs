//! What a `.cart` says of itself. Its keys are those of `kyotai::cart!`.

use anyhow::{Result, ensure};
use kyotai::{Button, Control, Phrase, Sprite};
use kyotai_format::limits::{LABEL_SIZE, ROM_ASSETS};
use kyotai_host::{Info, fold};
use serde::Deserialize;

use crate::CartFile;

const LONGEST_NAME: usize = 120;
const LONGEST_RULES: usize = 2048;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    id: String,
    title: String,
    title_ja: String,
    how_to_play: String,
    how_to_play_ja: String,
    players: Option<u8>,
    pointer: bool,
    controls: Vec<ControlRow>,
    user_files: Vec<String>,
    user_pictures: (u8, u8),
    /// The label's index in the ROM.
    label: Option<u16>,
    /// In decimal, and a string because TOML's numbers stop at 63 bits.
    revision: Option<String>,
    pub(crate) state_bytes: Option<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ControlRow {
    buttons: Vec<NamedButton>,
    action: String,
    #[serde(default)]
    action_ja: String,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct NamedButton(Button);

impl TryFrom<String> for NamedButton {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let button = Button::ALL.into_iter().find(|button| button.name() == fold(&name));
        button.map(Self).ok_or("write up, down, left, right, a, b, x, y, l, r, start or select")
    }
}

impl Manifest {
    pub(crate) fn check(&self) -> Result<()> {
        ensure!(
            Info::is_id(&fold(&self.id)),
            "`id` is 1 to 32 of a-z, 0-9 and `-`, not starting with `-`"
        );
        ensure!(matches!(self.players, None | Some(1..=4)), "`players` is from 1 to 4");
        ensure!(self.controls.len() <= 8, "the how-to-play card holds 8 `controls`");
        let few_buttons = |row: &ControlRow| row.buttons.len() <= Button::ALL.len();
        ensure!(self.controls.iter().all(few_buttons), "a control has at most 12 `buttons`");
        ensure!(self.user_files.len() <= 16, "`user_files` has at most 16 endings");
        ensure!(
            self.label.is_none_or(|index| usize::from(index) < ROM_ASSETS),
            "`label` is no asset"
        );
        let is_number = |revision: &String| revision.parse::<u64>().is_ok();
        ensure!(self.revision.as_ref().is_none_or(is_number), "`revision` is a decimal number");
        // These go to terminals and pages too.
        let actions = self.controls.iter().flat_map(|row| [&row.action, &row.action_ja]);
        for name in [&self.title, &self.title_ja].into_iter().chain(actions).chain(&self.user_files)
        {
            let is_plain = name.len() <= LONGEST_NAME && !name.contains(char::is_control);
            ensure!(
                is_plain,
                "a title, action or ending is one line of at most {LONGEST_NAME} bytes"
            );
        }
        for rules in [&self.how_to_play, &self.how_to_play_ja] {
            let is_plain = rules.len() <= LONGEST_RULES
                && !rules.contains(|c: char| c.is_control() && c != '\n');
            ensure!(is_plain, "`how_to_play` is plain text of at most {LONGEST_RULES} bytes");
        }
        Ok(())
    }

    /// Call [`Self::check`] first.
    pub(crate) fn into_info(self, file: &CartFile) -> Info {
        let id: &str = fold(&self.id).leak();
        let control = |row: ControlRow| {
            let buttons: Vec<_> = row.buttons.into_iter().map(|named| named.0).collect();
            Control::new(buttons.leak(), row.action.leak(), row.action_ja.leak())
        };
        let revision = self.revision.and_then(|revision| revision.parse().ok());
        Info {
            id,
            title: Phrase::new(
                if self.title.is_empty() { id } else { self.title.leak() },
                self.title_ja.leak(),
            ),
            how_to_play: Phrase::new(self.how_to_play.leak(), self.how_to_play_ja.leak()),
            players: self.players.unwrap_or(1),
            controls: self.controls.into_iter().map(control).collect::<Vec<_>>().leak(),
            pointer: self.pointer,
            user_files: self
                .user_files
                .into_iter()
                .map(|ending| &*ending.leak())
                .collect::<Vec<_>>()
                .leak(),
            user_pictures: self.user_pictures,
            label: self.label.map(|index| Sprite::__new(index, 0, LABEL_SIZE.0, LABEL_SIZE.1)),
            revision: revision.unwrap_or_else(|| file.build()),
            demo: file.demo.to_owned().leak(),
        }
    }
}
