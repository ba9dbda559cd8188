//! The generated crate around a cart.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::messages::{Built, follow};
use super::{CartCrate, claim, lock_file, read, target, tool, write_if_changed};

/// A crate of one file, in which the cart's crate is called `cart`.
pub(crate) struct Wrapper<'a> {
    /// Tells it from the cart's other wrappers: `wasm`, or a board's name.
    pub(crate) name: &'a str,
    /// The target triple.
    pub(crate) target: &'a str,
    pub(crate) product: Product,
    /// The package name and folder of each other crate that it uses.
    pub(crate) dependencies: &'a [(&'a str, PathBuf)],
    pub(crate) source: &'a str,
    /// For the wrapper alone: `-Clink-arg=…`.
    pub(crate) rustc_arguments: &'a [String],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Product {
    /// A `cdylib`, optimised as a whole. Its dependencies get their `sandbox` feature.
    Module,
    /// The same, but quick to build again: it is less optimised, and burns more fuel.
    DraftModule,
    /// A program. Its crates are optimised one by one, so that carts share the machine's code.
    Firmware,
    /// A program for this computer, quick to build.
    DraftProgram,
}

impl CartCrate {
    /// Where this cart's wrapper of that name is written.
    pub(crate) fn wrapper_folder(&self, name: &str) -> PathBuf {
        self.target_folder.join("kyotai/carts").join(&self.package).join(name)
    }

    /// Installs what is missing and builds. The same sources and compiler give the same bytes in
    /// any folder. When the cart does not compile, the error's text is the compiler's messages.
    pub(crate) fn build(&self, wrapper: &Wrapper) -> Result<Built> {
        let flags = target::flags_for(wrapper.target, &self.folder)?;
        let folder = self.wrapper_folder(wrapper.name);
        let _claim = claim(&folder)?;
        write_if_changed(&folder.join("Cargo.toml"), &self.manifest(wrapper))?;
        write_if_changed(&folder.join("wrapper.rs"), wrapper.source)?;
        // Cargo edits the lock file, so it is the seed that is compared.
        let seed = lock_file::seed(&self.workspace, &self.sdk)?;
        if write_if_changed(&folder.join("seed.lock"), &seed)? {
            write_if_changed(&folder.join("Cargo.lock"), &seed)?;
        }

        let mut cargo = tool("cargo", &self.folder);
        cargo.args(["rustc", "--release", "--message-format=json", "--color=never"]);
        cargo.args(["--target", wrapper.target]);
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--target-dir").arg(self.target_folder.join("kyotai/build"));
        cargo.arg("--").args(wrapper.rustc_arguments);
        // This also keeps out flags that the user has set for their own computer.
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        follow(cargo.env("RUSTC_WRAPPER", self.rustc_shim()?), &self.folder)
    }

    fn manifest(&self, wrapper: &Wrapper) -> String {
        let quoted = |path: &Path| toml::Value::from(path.to_string_lossy().as_ref());
        let (package, folder) = (&self.package, quoted(&self.folder));
        let name = format!("{package}-for-{}", wrapper.name);
        let product = match wrapper.product {
            Product::Module | Product::DraftModule => "[lib]\ncrate-type = [\"cdylib\"]".to_owned(),
            Product::Firmware | Product::DraftProgram => format!("[[bin]]\nname = \"{name}\""),
        };
        let whole = wrapper.product == Product::Module;
        let is_module = matches!(wrapper.product, Product::Module | Product::DraftModule);
        let features = if is_module { ", features = [\"sandbox\"]" } else { "" };
        let is_draft = matches!(wrapper.product, Product::DraftModule | Product::DraftProgram);
        // These two alone, so that every other crate is shared with the other wrappers.
        let drafts = if is_draft { &[&name, package][..] } else { &[] };
        let drafts: String = (drafts.iter())
            .map(|name| format!("package.{name} = {{ codegen-units = 256, incremental = true, opt-level = 1 }}\n"))
            .collect();
        let dependencies: String = (wrapper.dependencies.iter())
            .map(|(package, folder)| {
                format!("{package} = {{ path = {}{features} }}\n", quoted(folder))
            })
            .collect();
        format!(
            r#"# Written by kyotai; changes are lost.
[package]
name = "{name}"
edition = "2024"

{product}
path = "wrapper.rs"

[dependencies]
cart = {{ package = "{package}", path = {folder} }}
{dependencies}
[profile.release]
codegen-units = 1
lto = {whole}
overflow-checks = false
panic = "abort"
{drafts}
[workspace]
"#
        )
    }

    fn rustc_shim(&self) -> Result<PathBuf> {
        let folder = self.target_folder.join("kyotai/shim");
        let (source, shim) = (folder.join("shim.rs"), folder.join(format!("shim{EXE_SUFFIX}")));
        let _claim = claim(&folder)?;
        if write_if_changed(&source, include_str!("rustc_shim.rs"))? || !shim.exists() {
            read(
                tool("rustc", &self.folder).arg("--edition=2024").arg(source).arg("-o").arg(&shim),
            )?;
        }
        Ok(shim)
    }
}
