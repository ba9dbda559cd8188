//! `kyotai new`: a small, complete game, with the console's sources that it builds against.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kyotai_host::{Info, fold, tell};

use crate::carried;

const STARTER: &str = "carts/starter/";
const SDK: &str = ".kyotai";

#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make; its name becomes the cart's id
    dir: PathBuf,
}

impl New {
    pub(crate) fn run(self) -> Result<()> {
        let shown = self.dir.display();
        carried::check()?;
        let name = path::absolute(&self.dir)?
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let id = id_for(&name);
        let was_there = self.dir.exists();
        let taken = || format!("{shown} is there already and not empty; name a new folder");
        ensure!(self.dir.is_dir() || !was_there, taken());
        // Made first: where a path with `..` leads is known only once its folders are there.
        fs::create_dir_all(&self.dir).with_context(|| format!("cannot make {shown}"))?;
        let mut files = self.dir.read_dir().with_context(|| format!("cannot read {shown}"))?;
        ensure!(files.next().is_none(), taken());
        let filled = fill(&self.dir, &id);
        if filled.is_err() && !was_there {
            let _ = fs::remove_dir(&self.dir);
        }
        filled.with_context(|| format!("cannot write in {shown}"))?;
        tell(format_args!(
            "Made the cart {id} in {shown}. In that folder:\n  \
             kyotai watch    play it, rebuilt on every save\n  \
             cargo test      run its tests\n  \
             kyotai build    make {id}.cart, to share"
        ));
        Ok(())
    }
}

/// By way of a draft, so that a failure leaves the folder empty for another try.
fn fill(folder: &Path, id: &str) -> Result<()> {
    let draft = tempfile::tempdir_in(folder)?;
    let write = |name: &Path, contents: &[u8]| {
        let path = draft.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, contents))
    };
    for &(path, contents) in carried::SDK {
        match path.strip_prefix(STARTER) {
            Some(own @ "Cargo.toml") => write(own.as_ref(), manifest(id).as_bytes())?,
            Some(own) if own.ends_with(".rs") || own.ends_with(".replay") => {
                write(own.as_ref(), renamed(str::from_utf8(contents)?, id).as_bytes())?;
            }
            Some(own) => write(own.as_ref(), contents)?,
            None => write(&Path::new(SDK).join(path), contents)?,
        }
    }
    // The versions that the console was tested with.
    fs::copy(draft.path().join(SDK).join("Cargo.lock"), draft.path().join("Cargo.lock"))?;
    write(".gitignore".as_ref(), b"/target\n*.cart\n*.actual.png\n")?;
    for entry in draft.path().read_dir()?.collect::<Result<Vec<_>, _>>()? {
        fs::rename(entry.path(), folder.join(entry.file_name()))?;
    }
    Ok(())
}

/// The nearest id to a folder's name.
fn id_for(name: &str) -> String {
    let name = fold(name);
    let words: Vec<_> =
        name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let id: String = words.join("-").chars().take(32).collect();
    if Info::is_id(&id) { id } else { "my-game".into() }
}

fn renamed(text: &str, id: &str) -> String {
    text.replace("id = \"starter\"", &format!("id = \"{id}\""))
        .replace("cart starter", &format!("cart {id}"))
        .replace("starter::", "game::")
}

/// The package's name has a suffix and its library a fixed name, so that no id can be a keyword or
/// one of the console's own crates.
fn manifest(id: &str) -> String {
    let package = if id.starts_with(char::is_numeric) { format!("the-{id}") } else { id.into() };
    format!(
        r#"[package]
name = "{package}-cart"
version = "0.1.0"
edition = "2024"

[lib]
name = "game"

[dependencies]
kyotai = {{ path = "{SDK}/runtime/api" }}

[build-dependencies]
kyotai-assets = {{ path = "{SDK}/tools/assets" }}

[dev-dependencies]
kyotai-test = {{ path = "{SDK}/runtime/test" }}

# Integer overflow wraps on the console, so it does in tests too.
[profile.dev]
overflow-checks = false

# Tests draw and mix every frame of the demo.
[profile.dev.package.kyotai-machine]
opt-level = 2

[workspace]
exclude = ["{SDK}"]
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_name_gives_an_id() {
        let names =
            ["my-game", "My Game!", "ｓｔａｒ＿２", "わたしのゲーム", "--x--", &"long".repeat(9)];
        assert_eq!(
            names.map(id_for),
            ["my-game", "my-game", "star-2", "my-game", "x", &"long".repeat(8)]
        );
    }
}
