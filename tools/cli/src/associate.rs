//! `kyotai associate`: the desktop entry and the file type, in the user's own folders.

use std::env;
use std::io::{self, Write};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::carried;

const ENTRY: &str = include_str!("../share/kyotai.desktop");

pub(crate) fn run() -> Result<()> {
    ensure!(
        cfg!(target_os = "linux"),
        "this is for Linux desktops; here, drop a .cart file on Kyotai's window"
    );
    let folders = directories::BaseDirs::new().context("there is no home folder")?;
    let program = env::current_exe().context("cannot find this program's file")?;
    let program = program.to_str().filter(|path| !path.contains(char::is_control));
    let entry = entry_for(program.context("a desktop entry cannot name this program's folder")?);
    let files: [(_, &[u8]); 3] = [
        ("applications/kyotai.desktop", entry.as_bytes()),
        ("mime/packages/kyotai.xml", include_bytes!("../share/kyotai.xml")),
        ("icons/hicolor/128x128/apps/kyotai.png", include_bytes!("../share/kyotai.png")),
    ];
    for (name, contents) in files {
        let path = folders.data_dir().join(name);
        carried::write(&path, contents)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    for (updater, folder, package) in [
        ("update-mime-database", "mime", "shared-mime-info"),
        ("update-desktop-database", "applications", "desktop-file-utils"),
    ] {
        let ran = Command::new(updater).arg(folders.data_dir().join(folder)).output();
        let ran = ran.with_context(|| format!("cannot run {updater}; install {package}"))?;
        ensure!(ran.status.success(), "{updater}: {}", String::from_utf8_lossy(&ran.stderr));
    }
    Ok(writeln!(io::stdout(), "The file manager now opens .cart files with Kyotai.")?)
}

/// With the whole path, since a desktop's PATH is seldom the shell's.
fn entry_for(program: &str) -> String {
    // Escaped once as an argument, and again as a value of the file.
    let escaped = program.chars().map(|character| match character {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{character}"),
        '%' => "%%".into(),
        _ => String::from(character),
    });
    ENTRY.replace("Exec=kyotai", &format!("Exec=\"{}\"", String::from_iter(escaped)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_stays_one_word_of_text() {
        let entry = entry_for(r#"/a b/$x"`\100%f/kyotai"#);
        assert!(entry.contains(r#"Exec="/a b/\\$x\\"\\`\\\\100%%f/kyotai" %f"#), "{entry}");
    }
}
