//! `kyotai new`: a small, complete game, with the console's sources that it builds against.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kyotai_host::{Info, fold};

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
        let is_free =
            self.dir.read_dir().map_or(!self.dir.exists(), |mut files| files.next().is_none());
        ensure!(is_free, "{shown} is there already and not empty; name a new folder");
        carried::check()?;
        let name = path::absolute(&self.dir)?
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let id = id_for(&name);
        for &(path, contents) in carried::SDK {
            match path.strip_prefix(STARTER) {
                Some("Cargo.toml") => self.write("Cargo.toml", manifest(&id).as_bytes())?,
                Some(own) if own.ends_with(".rs") || own.ends_with(".replay") => {
                    self.write(own, renamed(str::from_utf8(contents)?, &id).as_bytes())?;
                }
                Some(own) => self.write(own, contents)?,
                None => self.write(Path::new(SDK).join(path), contents)?,
            }
        }
        // The versions that the console was tested with.
        fs::copy(self.dir.join(SDK).join("Cargo.lock"), self.dir.join("Cargo.lock"))?;
        self.write(".gitignore", b"/target\n*.cart\n*.actual.png\n")?;
        eprintln!(
            "Made the cart {id} in {shown}. In that folder:\n  \
             kyotai watch    play it, rebuilt on every save\n  \
             cargo test      run its tests\n  \
             kyotai build    make {id}.cart, to share"
        );
        Ok(())
    }

    fn write(&self, name: impl AsRef<Path>, contents: &[u8]) -> Result<()> {
        let path = self.dir.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, contents))
            .with_context(|| format!("cannot write {}", path.display()))
    }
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
