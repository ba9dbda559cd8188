//! `kyotai new`: a small, complete game, with the console's sources that it builds against.

use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kyotai_host::{fold, tell};

use crate::c::CCart;
use crate::carried::{self, SDK_FOLDER};
use crate::toolchain::SYN_AS_BOARDS_HAVE_IT;

#[derive(clap::Args)]
pub(crate) struct New {
    /// The folder to make; its name becomes the cart's id
    dir: PathBuf,
    /// Start from this example, such as maps, in place of the small game
    #[arg(long, value_name = "NAME")]
    from: Option<String>,
    /// The language to write it in
    #[arg(long, value_enum, default_value = "rust", ignore_case = true)]
    lang: Language,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Language {
    Rust,
    C,
}

/// A cart to start from.
struct Template {
    /// Its id, and the name of its library.
    name: String,
    files: Vec<(&'static str, &'static [u8])>,
}

impl Template {
    fn starter(language: Language) -> Self {
        let path_in_new = |path: &'static str| match (language, path.strip_prefix("c/")) {
            (Language::Rust, own) => own.is_none().then_some(path),
            (Language::C, Some(own)) => {
                (own == "cart.toml" || own.starts_with("src/")).then_some(own)
            }
            (Language::C, None) => {
                (path == "demo.replay" || path.starts_with("assets/")).then_some(path)
            }
        };
        let files =
            carried::STARTER.iter().filter_map(|&(path, it)| Some((path_in_new(path)?, it)));
        Self { name: "starter".into(), files: files.collect() }
    }

    fn example(name: &str) -> Result<Self> {
        let (name, asked) = (fold(name), name);
        let all = || {
            let split =
                |&(path, contents): &(&'static str, _)| Some((path.split_once('/')?, contents));
            carried::EXAMPLES.iter().filter_map(split)
        };
        let own = all().filter(|((example, _), _)| *example == name);
        let files = Vec::from_iter(own.map(|((_, path), contents)| (path, contents)));
        if files.is_empty() {
            let names = BTreeSet::from_iter(all().map(|((example, _), _)| example));
            bail!(
                "there is no example `{asked}`; choose from {}",
                Vec::from_iter(names).join(", ")
            );
        }
        Ok(Self { name, files })
    }

    fn renamed(&self, text: &str, id: &str) -> String {
        let name = &self.name;
        text.replace(&format!("id = \"{name}\""), &format!("id = \"{id}\""))
            .replace(&format!("\ncart {name}"), &format!("\ncart {id}"))
    }
}

impl New {
    pub(crate) fn run(self) -> Result<()> {
        let template = match (self.from.as_deref(), self.lang) {
            (None, language) => Template::starter(language),
            (Some(name), Language::Rust) => Template::example(name)?,
            (Some(_), Language::C) => bail!("the examples are in Rust: leave out --from or --lang"),
        };
        let shown = self.dir.display();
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
        let filled = fill(&self.dir, &template, &id, self.lang);
        if filled.is_err() && !was_there {
            let _ = fs::remove_dir(&self.dir);
        }
        filled.with_context(|| format!("cannot write in {shown}"))?;
        CCart::find(&self.dir).map(|cart| cart.write_headers()).transpose()?;
        let tests =
            if self.lang == Language::Rust { "cargo test      run its tests\n  " } else { "" };
        tell(format_args!(
            "Made the cart {id} in {shown}. In that folder:\n  \
             kyotai watch    play it, rebuilt on every save\n  \
             {tests}kyotai build    make {id}.cart, to share"
        ));
        Ok(())
    }
}

/// By way of a draft, so that a failure leaves the folder empty for another try.
fn fill(folder: &Path, template: &Template, id: &str, language: Language) -> Result<()> {
    let draft = tempfile::tempdir_in(folder)?;
    let write = |name: &str, contents: &[u8]| carried::write(&draft.path().join(name), contents);
    for &(name, contents) in &template.files {
        if name == "Cargo.toml" {
            let uses_kit = str::from_utf8(contents)?.contains("kyotai-kit");
            write(name, manifest(id, uses_kit).as_bytes())?;
        } else if name.starts_with("tests/") && name.ends_with(".rs") {
            let library = format!("use {}::", template.name);
            write(name, str::from_utf8(contents)?.replace(&library, "use game::").as_bytes())?;
        } else if [".rs", ".replay", "cart.toml"].iter().any(|ending| name.ends_with(ending)) {
            write(name, template.renamed(str::from_utf8(contents)?, id).as_bytes())?;
        } else {
            write(name, contents)?;
        }
    }
    if language == Language::C {
        write(".gitignore", b"/target\n/compile_commands.json\n*.cart\n")?;
    } else {
        let sdk = draft.path().join(SDK_FOLDER);
        carried::write_sdk(&sdk)?;
        // The versions that the console was tested with.
        fs::copy(sdk.join("Cargo.lock"), draft.path().join("Cargo.lock"))?;
        write(".gitignore", b"/target\n*.cart\n*.actual.png\n")?;
    }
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
    if kyotai::host::Info::is_id(&id) { id } else { "my-game".into() }
}

/// The package's name has a suffix and its library a fixed name, so that no id can be a keyword or
/// one of the console's own crates.
fn manifest(id: &str, uses_kit: bool) -> String {
    let kit = uses_kit.then(|| format!("kyotai-kit = {{ path = \"{SDK_FOLDER}/carts/kit\" }}\n"));
    let kit = kit.unwrap_or_default();
    let package = if id.starts_with(char::is_numeric) { format!("the-{id}") } else { id.into() };
    format!(
        r#"[package]
name = "{package}-cart"
version = "0.1.0"
edition = "2024"

[lib]
name = "game"

[dependencies]
kyotai = {{ path = "{SDK_FOLDER}/runtime/api" }}
{kit}
[build-dependencies]
kyotai-assets = {{ path = "{SDK_FOLDER}/tools/assets" }}
# This and the "*" profile let tests share their build with `kyotai build`, `watch` and `fit`.
{SYN_AS_BOARDS_HAVE_IT}

[dev-dependencies]
kyotai-test = {{ path = "{SDK_FOLDER}/runtime/test" }}

# Integer overflow wraps on the console, so it does in tests too.
[profile.dev]
overflow-checks = false

[profile.dev.package."*"]
debug = false
debug-assertions = false
incremental = false

# Tests draw and mix every frame of the demo.
[profile.dev.package.kyotai-machine]
opt-level = 2

[workspace]
exclude = ["{SDK_FOLDER}"]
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
