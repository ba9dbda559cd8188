//! What a session takes from the player's user folder.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use kyotai_format::rom::Rom;
use kyotai_machine::Banks;

use super::Source;
use crate::{CartImage, printable};

pub(super) struct User {
    pub(super) banks: Banks,
    pub(super) directory: &'static [u8],
    /// The lines of a replay that name the files.
    pub(super) lines: String,
    /// They are the ones that the replay being played names.
    pub(super) is_as_recorded: bool,
}

impl User {
    /// A replay that was made with no user files is played with none. What is read stays in memory
    /// until the program ends, as the chips need.
    pub(super) fn read(
        cart: &CartImage,
        folder: Option<&Path>,
        source: &Source,
        notices: &mut Vec<String>,
    ) -> Result<Self> {
        let recorded = source.playback().map(|playback| playback.replay.header().user);
        let folder = folder.filter(|_| recorded != Some(None));
        let content =
            folder.map(|folder| cart.read_user_folder(folder)).transpose()?.unwrap_or_default();
        notices.extend(content.problems.iter().map(ToString::to_string));
        let present = content.used.iter().map(|&(_, hash)| hash).reduce(u64::wrapping_add);
        let is_as_recorded = recorded.is_none_or(|recorded| recorded == present);
        if !is_as_recorded {
            let notice = "this replay was made with other user files, which its `user` lines name, \
                          and may play differently; give their folder as --user-dir";
            notices.push(notice.into());
        }
        let mut user = Self {
            banks: Banks::new(cart.rom),
            directory: &[],
            lines: String::new(),
            is_as_recorded,
        };
        if present.is_some() {
            let keep = |bank: Vec<u32>| Rom::parse(bytemuck::cast_slice(bank.leak()));
            let own = content.cart_bank.map_or(Ok(cart.rom), keep)?;
            user.banks = Banks::new(own).with_user(keep(content.user_bank)?);
            user.directory = content.directory.leak();
        }
        for (path, hash) in content.used {
            writeln!(user.lines, "user {hash:016x} # {}", printable(path))?;
        }
        Ok(user)
    }
}
