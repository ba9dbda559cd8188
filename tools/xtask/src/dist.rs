//! `cargo xtask dist`: an archive of the programs, laid out to be unpacked in `/usr/local` or `~/.local`.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, cargo, read, root, target};
use crate::{packages, targets};

const FILES: [(&str, &str); 7] = [
    ("LICENSE", "share/doc/kyotai/LICENSE"),
    ("README.md", "share/doc/kyotai/README.md"),
    ("runtime/machine/LICENSE-FONTS", "share/doc/kyotai/LICENSE-FONTS"),
    ("fixtures/kiosk.toml", "share/doc/kyotai/fixtures/kiosk.toml"),
    ("tools/cli/share/kyotai-kiosk.service", "share/doc/kyotai/kyotai-kiosk.service"),
    ("tools/cli/share/kyotai.desktop", "share/applications/kyotai.desktop"),
    ("tools/cli/share/kyotai.png", "share/icons/hicolor/128x128/apps/kyotai.png"),
];
const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/kyotai"),
    ("fish", "share/fish/vendor_completions.d/kyotai.fish"),
    ("zsh", "share/zsh/site-functions/_kyotai"),
];

pub(crate) fn run() -> Result<()> {
    println!("{}", archive()?.display());
    Ok(())
}

pub(crate) fn archive() -> Result<PathBuf> {
    packages::install(&[packages::BUILD])?;
    targets::install()?;
    process::run(&mut cargo("build --release --locked --package kyotai-cli"))?;
    let name = format!("kyotai-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (dist, program) = (target().join("dist"), format!("kyotai{EXE_SUFFIX}"));
    let (staged, built) = (dist.join(&name), target().join("release").join(&program));
    if staged.exists() {
        fs::remove_dir_all(&staged)?;
    }
    let place = |name: &str| {
        let path = staged.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&staged)).map(|()| path)
    };
    let copy = |from: &Path, to: &str| {
        fs::copy(from, place(to)?).with_context(|| format!("cannot copy {}", from.display()))
    };
    copy(&built, &format!("bin/{program}"))?;
    process::run(Command::new(&built).arg("prebuild").arg(&staged))?;
    for (from, to) in FILES {
        copy(&root().join(from), to)?;
    }
    for page in read(Command::new("git").current_dir(root()).args(["ls-files", "docs"]))?.lines() {
        copy(&root().join(page), &format!("share/doc/kyotai/{page}"))?;
    }
    for (shell, to) in COMPLETIONS {
        fs::write(place(to)?, read(Command::new(&built).args(["completions", shell]))?)?;
    }
    fs::write(place("share/doc/kyotai/CRATES")?, crates()?)?;

    let archive = dist.join(format!("{name}.tar.gz"));
    process::run(Command::new("tar").arg("-czf").arg(&archive).arg("-C").arg(&dist).arg(&name))?;
    Ok(archive)
}

/// Other people's crates in the program, each with its licence and its home.
fn crates() -> Result<String> {
    let tree = read(&mut cargo(
        "tree --locked --package kyotai-cli --edges normal,no-proc-macro --prefix none --format {p}\t{l}\t{r}",
    ))?;
    let here = root().display().to_string();
    let lines =
        tree.lines().filter(|line| !line.contains(&here)).map(|line| line.trim_end_matches(" (*)"));
    Ok(lines.collect::<BTreeSet<_>>().into_iter().flat_map(|line| [line, "\n"]).collect())
}
