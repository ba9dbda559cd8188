//! What a session takes from the player's user folder.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use kyotai_format::rom::Rom;
use kyotai_sandbox::Roms;

use super::Source;
use crate::{CartImage, printable};

pub(super) struct User {
    /// With no user files, none.
    pub(super) roms: Option<Roms>,
    /// The lines of a replay that name the files.
    pub(super) lines: String,
    /// They are the ones that the replay being played names.
    pub(super) is_as_recorded: bool,
}

impl User {
    /// A replay that was made with no user files is played with none.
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
        let roms = present.map(|hash| Roms {
            cart: content
                .cart_bank
                .as_deref()
                .unwrap_or(bytemuck::cast_slice(cart.rom().bytes()))
                .into(),
            user: content.user_bank,
            directory: content.directory,
            stamp: cart.build.rotate_left(1) ^ hash,
        });
        if let Some(roms) = &roms {
            Rom::parse(bytemuck::cast_slice(&roms.cart))?;
            Rom::parse(bytemuck::cast_slice(&roms.user))?;
        }
        let mut user = Self { roms, lines: String::new(), is_as_recorded };
        for (path, hash) in content.used {
            writeln!(user.lines, "user {hash:016x} # {}", printable(path))?;
        }
        Ok(user)
    }
}
