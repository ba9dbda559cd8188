//! `kyotai info`: what a cart is, and which of its pictures a player has replaced.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use kyotai_assets::picture_names;
use kyotai_console::About;
use kyotai_format::input::Language::{English, Japanese};
use kyotai_format::limits::FRAME_RATE;
use kyotai_format::rom::{Kind, Rom};
use kyotai_host::{CartImage, DataDir, Source, fold, printable};

use crate::{shelf, user_folder};

#[derive(clap::Args)]
pub(crate) struct Info {
    /// A bundled cart's id, a .cart file, or for its assets' numbers a cart's folder
    cart: PathBuf,
    /// List each asset's number, by which the ABI knows it
    #[arg(long, conflicts_with = "pictures")]
    assets: bool,
    /// List the pictures that a player can replace, or those with WORD in their names
    #[arg(long, value_name = "WORD", num_args = 0..=1, default_missing_value = "")]
    pictures: Option<String>,
    /// The player's own pictures and files for this cart
    #[arg(long, value_name = "DIR")]
    user_dir: Option<PathBuf>,
    /// The folder whose `user` folder is looked in otherwise
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Info {
    pub(crate) fn run(self) -> Result<()> {
        let is_folder = shelf::file_of(&self.cart).is_some_and(|it| it.join("assets").is_dir());
        if is_folder && self.pictures.is_none() {
            return list_folder(&self.cart.join("assets"));
        }
        let cart = shelf::find(&self.cart)?;
        if self.assets {
            let names = picture_names(cart.rom()).map(|(name, index)| (index, name.into()));
            return list_assets(cart.rom(), &names.collect());
        }
        self.user_dir.as_deref().map_or(Ok(()), user_folder::check_exists)?;
        let usual =
            || DataDir::new(self.data_dir.clone()).map(|data| data.user_folder(&cart.info.id));
        let folder = self.user_dir.clone().map_or_else(usual, Ok)?;
        let user = cart.read_user_folder(&folder)?;
        user.problems.iter().for_each(kyotai_host::warn);

        let mut out = Vec::new();
        let mut pictures: Vec<_> = picture_names(cart.rom()).collect();
        pictures.sort();
        if self.pictures.is_none() {
            describe(&mut out, &cart)?;
            let folder = printable(folder.display());
            writeln!(out, "user folder  {folder} ({} files used)", user.used.len())?;
            let (all, replaced) = (pictures.len(), user.replaced.len());
            writeln!(
                out,
                "pictures     {all}, {replaced} replaced; --pictures WORD searches them"
            )?;
        }
        let word = fold(self.pictures.as_deref().unwrap_or("")).replace([' ', '-'], "_");
        for (name, index) in pictures.into_iter().filter(|(name, _)| name.contains(&word)) {
            let entry = cart.rom().entries()[index];
            let frames =
                if entry.frames > 1 { format!(", {} frames", entry.frames) } else { String::new() };
            let by = user
                .replaced
                .get(name)
                .map(|file| format!(", replaced by {file}"))
                .unwrap_or_default();
            writeln!(out, "  {name:28} {}x{}{frames}{by}", entry.width, entry.height)?;
        }
        let mut lines = str::from_utf8(&out)?.lines();
        Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?)
    }
}

/// Only the sources have the names of sounds and layers.
fn list_folder(folder: &Path) -> Result<()> {
    let compiled = kyotai_assets::compile(folder)?;
    compiled.warnings.iter().for_each(kyotai_host::warn);
    let mut names = BTreeMap::<_, String>::new();
    for (name, asset) in compiled.names() {
        *names.entry(asset.index()).or_default() += &format!("{} ", name.to_lowercase());
    }
    list_assets(compiled.bank(), &names)
}

fn list_assets(rom: Rom, names: &BTreeMap<usize, String>) -> Result<()> {
    for (number, entry) in rom.entries().iter().enumerate() {
        let size = format!("{}x{}", entry.width, entry.height);
        let kind = match entry.kind {
            Kind::PICTURE if entry.frames > 1 => format!("picture {size}, {} frames", entry.frames),
            Kind::PICTURE => format!("picture {size}"),
            Kind::LAYER => format!("layer {size}"),
            Kind::PALETTE => "palette".into(),
            Kind::SCORE | Kind::SAMPLE => "sound".into(),
            Kind::MODULE => "tracker module".into(),
            Kind::NAMES => continue,
            _ => "data".into(),
        };
        let line =
            format!("{number:5}  {kind:28} {}", names.get(&number).map_or("", String::as_str));
        writeln!(io::stdout(), "{}", printable(line.trim_end()))?;
    }
    Ok(())
}

fn describe(out: &mut impl Write, cart: &CartImage) -> Result<()> {
    let info = &cart.info;
    writeln!(out, "id           {}", info.id)?;
    writeln!(out, "title        {}", info.title().get(English))?;
    writeln!(out, "title (ja)   {}", info.title().get(Japanese))?;
    for (key, value) in [("author", &info.author), ("url", &info.url)] {
        if !value.is_empty() {
            writeln!(out, "{key:13}{value}")?;
        }
    }
    writeln!(out, "players      {}", info.players())?;
    writeln!(out, "revision     {:016x}", info.revision)?;
    writeln!(
        out,
        "ROM          {} bytes, {} assets",
        cart.rom().bytes().len(),
        cart.rom().entries().len()
    )?;
    if let Some(bytes) = info.state_bytes() {
        writeln!(out, "state        {bytes} bytes")?;
    }
    match Source::demo(cart).map(|demo| demo.frames().unwrap_or(0)) {
        _ if cart.demo().is_empty() => writeln!(out, "demo         none")?,
        Ok(frames) => {
            writeln!(out, "demo         {frames} frames, {} seconds", frames / FRAME_RATE)?
        }
        Err(error) => writeln!(out, "demo         {error:#}")?,
    }
    for line in info.how_to_play().get(English).lines() {
        writeln!(out, "how to play  {line}")?;
    }
    for (buttons, action) in (0..).map_while(|row| info.control(row)) {
        let buttons: Vec<_> = buttons.iter().map(|button| button.name()).collect();
        writeln!(out, "control      {}: {}", buttons.join(" "), action.get(English))?;
    }
    Ok(())
}
