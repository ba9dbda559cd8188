//! The generated crate around a cart.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::messages::{Built, follow};
use super::{CartCrate, claim, lock_file, read, target, tool, write_if_changed};

/// What `lto = true` does, with the shim's help. In the profile it would reach the asset compiler
/// too, which would then be built again.
const AS_A_WHOLE: &str = "-Cembed-bitcode=yes\x1f-Clinker-plugin-lto";

/// A build dependency that is never called. Boards' macros turn these features on, which would
/// otherwise have the asset compiler built again for them.
pub(crate) const SYN_AS_BOARDS_HAVE_IT: &str =
    r#"syn = { version = "3", features = ["extra-traits", "full"] }"#;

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
    /// The same, but quick to build again: it is less optimised, burns more fuel, and tells of
    /// overflows.
    DraftModule,
    /// The same with none of the cart's functions inlined, to be looked into and not run.
    PlainModule,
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
        target::add_if_missing(wrapper.target, &self.folder)?;
        let folder = self.wrapper_folder(wrapper.name);
        let _claim = claim(&folder)?;
        write_if_changed(&folder.join("Cargo.toml"), self.manifest(wrapper))?;
        write_if_changed(&folder.join("profile.toml"), self.profile(wrapper))?;
        write_if_changed(&folder.join("wrapper.rs"), wrapper.source)?;
        // Cargo edits the lock file, so it is the seed that is compared.
        let seed = lock_file::seed(&self.workspace, &self.sdk)?;
        if write_if_changed(&folder.join("seed.lock"), &seed)? {
            write_if_changed(&folder.join("Cargo.lock"), &seed)?;
        }

        let mut cargo = tool("cargo", &self.folder);
        cargo.args(["rustc", "--message-format=json", "--color=never"]);
        cargo.args(["--target", wrapper.target]);
        cargo.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        cargo.arg("--config").arg(folder.join("profile.toml"));
        cargo.arg("--target-dir").arg(&self.target_folder);
        cargo.arg("--").args(wrapper.rustc_arguments);
        // This also keeps out flags that the user has set for their own computer.
        let flags = if wrapper.product == Product::Module { AS_A_WHOLE } else { "" };
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
        follow(cargo.env("RUSTC_WRAPPER", self.rustc_shim()?), &self.folder)
    }

    fn wrapper_package(&self, wrapper: &Wrapper) -> String {
        format!("{}-for-{}", self.package, wrapper.name)
    }

    /// The sources of an earlier release cannot.
    fn can_tell_of_overflows(&self) -> bool {
        self.sdk.join("runtime/api/src/math/overflows.rs").is_file()
    }

    fn manifest(&self, wrapper: &Wrapper) -> String {
        let quoted = |path: &Path| toml::Value::from(path.to_string_lossy().as_ref());
        let (package, folder) = (&self.package, quoted(&self.folder));
        let name = self.wrapper_package(wrapper);
        let product = match wrapper.product {
            Product::Module | Product::DraftModule | Product::PlainModule => {
                "[lib]\ncrate-type = [\"cdylib\"]".to_owned()
            }
            Product::Firmware | Product::DraftProgram => format!("[[bin]]\nname = \"{name}\""),
        };
        let features = match wrapper.product {
            Product::DraftModule if self.can_tell_of_overflows() => {
                r#", features = ["sandbox", "overflows"]"#
            }
            Product::Module | Product::DraftModule | Product::PlainModule => {
                r#", features = ["sandbox"]"#
            }
            Product::Firmware | Product::DraftProgram => "",
        };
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
[build-dependencies]
{SYN_AS_BOARDS_HAVE_IT}

[workspace]
"#
        )
    }

    /// A release profile under the name `dev`, so that the asset compiler's libraries are the ones
    /// that `cargo test` builds for a new cart. On the command line, it outranks the user's own.
    fn profile(&self, wrapper: &Wrapper) -> String {
        let mut profile = String::from(
            r#"[profile.dev]
codegen-units = 1
debug = false
debug-assertions = false
incremental = false
lto = false
opt-level = 3
overflow-checks = false
panic = "abort"
"#,
        );
        if matches!(wrapper.product, Product::DraftModule | Product::DraftProgram) {
            // These two alone, so that every other crate is shared with the other wrappers.
            for name in [&self.wrapper_package(wrapper), &self.package] {
                profile += &format!(
                    "package.{name} = {{ codegen-units = 256, incremental = true, opt-level = 1 }}\n"
                );
            }
        }
        if wrapper.product == Product::PlainModule {
            for name in [&self.wrapper_package(wrapper), &self.package] {
                profile += &format!("package.{name}.opt-level = 0\n");
            }
        }
        profile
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
