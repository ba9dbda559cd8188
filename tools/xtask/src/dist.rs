//! `cargo xtask dist`: an archive to be unpacked in `/usr/local` or `~/.local`, or a zip for Windows.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail};

use crate::process::{self, cargo, read, root, target};
use crate::{libretro, packages, targets};

const BUILD: &str = "build --release --locked --package kyotai-cli";
/// Each keeps its path, for the links between them.
const DOCUMENTS: &str =
    "CHANGELOG.md LICENSE README.md docs fixtures/kiosk.toml runtime/machine/LICENSE-FONTS";
const FOR_LINUX: [(&str, &str); 4] = [
    ("tools/cli/share/kyotai-kiosk.service", "share/doc/kyotai/kyotai-kiosk.service"),
    ("tools/cli/share/kyotai.desktop", "share/applications/kyotai.desktop"),
    ("tools/cli/share/kyotai.xml", "share/mime/packages/kyotai.xml"),
    ("tools/cli/share/kyotai.png", "share/icons/hicolor/128x128/apps/kyotai.png"),
];
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/kyotai"),
    ("fish", "share/fish/vendor_completions.d/kyotai.fish"),
    ("zsh", "share/zsh/site-functions/_kyotai"),
];

pub(crate) fn run(arguments: &[OsString]) -> Result<ExitCode> {
    let made = match arguments {
        [] if !cfg!(windows) => archive()?,
        [] => windows_zip()?,
        [system] if system == "windows" => windows_zip()?,
        _ => bail!("write `cargo xtask dist` or `cargo xtask dist windows`"),
    };
    println!("{}", made.display());
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn archive() -> Result<PathBuf> {
    packages::install(&[packages::BUILD])?;
    process::run(&mut cargo(BUILD))?;
    let built = target().join("release/kyotai");
    let staged = Staged::start(&format!("{ARCH}-{OS}"), "host-tuple", &built)?;
    staged.copy(&built, "bin/kyotai")?;
    staged.copy(&libretro::build()?, "lib/libretro/kyotai_libretro.so")?;
    staged.copy(&root().join(libretro::INFO), "share/libretro/info/kyotai_libretro.info")?;
    for (from, to) in FOR_LINUX {
        staged.copy(&root().join(from), to)?;
    }
    for (shell, to) in COMPLETIONS {
        fs::write(staged.place(to)?, read(Command::new(&built).args(["completions", shell]))?)?;
    }
    staged.pack("tar.gz", "tar", &["-czf"])
}

/// With the program at its top, to be started with a double click.
pub(crate) fn windows_zip() -> Result<PathBuf> {
    packages::install(&[packages::BUILD, &["gcc-mingw-w64-x86-64", "zip"]])?;
    targets::install()?;
    let tuple = if cfg!(windows) { "x86_64-pc-windows-msvc" } else { "x86_64-pc-windows-gnu" };
    let mut build = targets::cargo_for(BUILD, tuple)?;
    build.args(["--package", "kyotai-libretro"]);
    // Not every Windows has Visual C++'s runtime.
    build.env("CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS", "-Ctarget-feature=+crt-static");
    process::run(&mut build)?;
    process::run(&mut cargo("build --locked --package kyotai-cli"))?;
    let here = target().join(format!("debug/kyotai{EXE_SUFFIX}"));
    let staged = Staged::start("x86_64-windows", tuple, &here)?;
    staged.copy(&target().join(tuple).join("release/kyotai.exe"), "kyotai.exe")?;
    let core = target().join(tuple).join("release/kyotai_libretro.dll");
    staged.copy(&core, "libretro/kyotai_libretro.dll")?;
    staged.copy(&root().join(libretro::INFO), "libretro/kyotai_libretro.info")?;
    match cfg!(windows) {
        true => staged.pack("zip", "tar", &["-a", "-cf"]),
        false => staged.pack("zip", "zip", &["-qr"]),
    }
}

/// The folder that is to be packed.
struct Staged(PathBuf);

impl Staged {
    /// With what every system gets. `program` is one that runs on this computer.
    fn start(system: &str, tuple: &str, program: &Path) -> Result<Self> {
        let name = format!("kyotai-{}-{system}", env!("CARGO_PKG_VERSION"));
        let staged = Self(target().join("dist").join(name));
        if staged.0.exists() {
            fs::remove_dir_all(&staged.0)?;
        }
        targets::install()?;
        process::run(Command::new(program).arg("prebuild").arg(&staged.0))?;
        let listed = read(Command::new(program).args(["list", "--data-dir"]).arg(&staged.0))?;
        for id in listed.lines().filter_map(|line| line.split(' ').next()) {
            let file = staged.place(&format!("share/kyotai/carts/{id}.cart"))?;
            let mut build = Command::new(program);
            process::run(
                build.arg("build").arg(root().join("carts").join(id)).arg("-o").arg(file),
            )?;
        }
        let mut git = Command::new("git");
        for page in
            read(git.current_dir(root()).arg("ls-files").args(DOCUMENTS.split(' ')))?.lines()
        {
            staged.copy(&root().join(page), &format!("share/doc/kyotai/{page}"))?;
        }
        fs::write(staged.place("share/doc/kyotai/CRATES")?, crates(tuple)?)?;
        Ok(staged)
    }

    fn place(&self, name: &str) -> Result<PathBuf> {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        Ok(path)
    }

    fn copy(&self, from: &Path, to: &str) -> Result<()> {
        fs::copy(from, self.place(to)?)
            .with_context(|| format!("cannot copy {}", from.display()))?;
        Ok(())
    }

    fn pack(self, extension: &str, packer: &str, options: &[&str]) -> Result<PathBuf> {
        let (dist, name) = self.0.parent().zip(self.0.file_name()).context("it has no name")?;
        let archive = self.0.with_added_extension(extension);
        // zip would add to it.
        if archive.exists() {
            fs::remove_file(&archive)?;
        }
        process::run(Command::new(packer).current_dir(dist).args(options).arg(&archive).arg(name))?;
        Ok(archive)
    }
}

/// Other people's crates in the program, each with its licence and its home.
fn crates(tuple: &str) -> Result<String> {
    let tree = read(cargo(
        "tree --locked --package kyotai-cli --edges normal,no-proc-macro --prefix none --format {p}\t{l}\t{r}",
    ).args(["--target", tuple]))?;
    let here = root().display().to_string();
    let lines =
        tree.lines().filter(|line| !line.contains(&here)).map(|line| line.trim_end_matches(" (*)"));
    Ok(lines.collect::<BTreeSet<_>>().into_iter().flat_map(|line| [line, "\n"]).collect())
}
