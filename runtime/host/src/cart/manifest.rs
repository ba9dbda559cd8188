//! What a `.cart` says of itself. Its keys are those of `kyotai::cart!`.

use anyhow::{Result, ensure};
use kyotai::Button;
use kyotai_format::limits::{ECHO_FRAMES, ROM_ASSETS};
use serde::Deserialize;

use super::{Info, lasting};
use crate::{fold, parse_toml};

const LONGEST_NAME: usize = 120;
const LONGEST_RULES: usize = 2048;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Manifest {
    id: String,
    title: String,
    title_ja: String,
    how_to_play: String,
    how_to_play_ja: String,
    author: String,
    url: String,
    players: Option<u8>,
    pointer: bool,
    controls: Vec<ControlRow>,
    user_files: Vec<String>,
    user_pictures: (u8, u8),
    /// These two are for boards, which take them from the `cart.toml` of a cart in C.
    pictures_per_second: Option<u8>,
    echo_frames: u8,
    /// The label's index in the ROM.
    label: Option<u16>,
    /// In decimal, and a string because TOML's numbers stop at 63 bits.
    revision: Option<String>,
    state_bytes: Option<u32>,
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
    pub(super) fn parse(text: &str) -> Result<Self> {
        let manifest: Self = parse_toml(text)?;
        manifest.check().map(|()| manifest)
    }

    fn check(&self) -> Result<()> {
        ensure!(
            kyotai::host::Info::is_id(&fold(&self.id)),
            "`id` is 1 to 32 of a-z, 0-9 and `-`, not starting with `-`"
        );
        ensure!(matches!(self.players, None | Some(1..=4)), "`players` is from 1 to 4");
        ensure!(
            self.url.is_empty() || kyotai::host::Info::is_url(self.url.trim()),
            "`url` starts with https:// or http://, and has at most 120 bytes"
        );
        let is_a_rate = matches!(self.pictures_per_second, None | Some(1..=60));
        ensure!(is_a_rate, "`pictures_per_second` is from 1 to 60");
        ensure!(self.echo_frames <= ECHO_FRAMES, "`echo_frames` is at most {ECHO_FRAMES}");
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
        let names = [&self.title, &self.title_ja, &self.author, &self.url];
        for name in names.into_iter().chain(actions).chain(&self.user_files) {
            let is_plain = name.len() <= LONGEST_NAME && !name.contains(char::is_control);
            ensure!(
                is_plain,
                "a title, author, url, action or ending is one line of at most {LONGEST_NAME} bytes"
            );
        }
        for rules in [&self.how_to_play, &self.how_to_play_ja] {
            let is_plain = rules.len() <= LONGEST_RULES
                && !rules.contains(|c: char| c.is_control() && c != '\n');
            ensure!(is_plain, "`how_to_play` is plain text of at most {LONGEST_RULES} bytes");
        }
        Ok(())
    }

    /// `build` serves where it names no revision.
    pub(super) fn into_info(self, build: u64) -> Info {
        let id = fold(&self.id);
        let control = |row: ControlRow| {
            let buttons: Vec<_> = row.buttons.into_iter().map(|named| named.0).collect();
            (lasting::buttons(&buttons), [row.action, row.action_ja])
        };
        Info {
            title: [if self.title.is_empty() { id.clone() } else { self.title }, self.title_ja],
            id,
            how_to_play: [self.how_to_play, self.how_to_play_ja],
            author: self.author,
            url: self.url.trim().into(),
            players: self.players.unwrap_or(1),
            controls: self.controls.into_iter().map(control).collect(),
            pointer: self.pointer,
            user_files: self.user_files,
            user_pictures: self.user_pictures,
            label: self.label.map(usize::from),
            revision: self.revision.and_then(|revision| revision.parse().ok()).unwrap_or(build),
            state_bytes: self.state_bytes,
        }
    }
}
