//! Checks on the Python in the repository: the art generators and the gamepad rig.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::process::{read, root, run, target};

/// Pinned, so that a new release cannot fail an old commit. mypy reads Pillow's types.
const TOOLS: [&str; 3] = ["mypy==2.5.0", "pillow==13.0.0", "ruff==0.17.8"];

/// Where the art generators import their library from.
pub(crate) const LIBRARY: &str = "tools/art";

pub(crate) fn check() -> Result<()> {
    let listing = read(Command::new("git").current_dir(root()).args(["ls-files", "-z", "*.py"]))?;
    let files: Vec<_> = listing.split_terminator('\0').map(Path::new).collect();
    if files.is_empty() {
        return Ok(());
    }
    let python = environment()?;
    let tool = |arguments: &str| {
        let mut command = Command::new(&python);
        command.current_dir(root()).env("MYPYPATH", LIBRARY).arg("-m").args(arguments.split(' '));
        command
    };
    run(tool("ruff check --no-cache").args(&files))?;
    run(tool("ruff format --check --no-cache").args(&files))?;
    for program in programs(&files).values() {
        run(tool("mypy --strict --cache-dir").arg(target().join("mypy")).args(program))?;
    }
    Ok(())
}

/// The interpreter of a virtual environment that has the tools.
pub(crate) fn environment() -> Result<PathBuf> {
    let folder = target().join("venv");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    let receipt = folder.join("tools.txt");
    let wanted = TOOLS.join("\n");
    if !python.exists() || std::fs::read_to_string(&receipt).ok().as_ref() != Some(&wanted) {
        let system = if cfg!(windows) { "python" } else { "python3" };
        run(Command::new(system).args(["-m", "venv", "--clear"]).arg(&folder))?;
        run(Command::new(&python).args(["-m", "pip", "install", "--quiet"]).args(TOOLS))?;
        std::fs::write(receipt, wanted)?;
    }
    Ok(python)
}

/// Groups files by the folder that they are imported from. mypy refuses two modules of one name
/// in a run, and every cart's package is called `art`.
fn programs<'a>(files: &[&'a Path]) -> BTreeMap<Option<&'a Path>, Vec<&'a Path>> {
    let is_package = |folder: &Path| files.contains(&folder.join("__init__.py").as_path());
    let mut programs = BTreeMap::<_, Vec<_>>::new();
    for &file in files {
        let base = file.ancestors().skip(1).find(|folder| !is_package(folder));
        programs.entry(base).or_default().push(file);
    }
    programs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packages_of_one_name_are_checked_apart() {
        let files = ["a/art/__init__.py", "a/art/dog.py", "b/art/__init__.py", "rigs/pad.py"]
            .map(Path::new);
        let groups: Vec<_> = programs(&files).into_values().collect();
        assert_eq!(groups, [&files[..2], &files[2..3], &files[3..]]);
    }
}
