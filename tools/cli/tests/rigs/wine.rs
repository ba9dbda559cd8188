//! The zip for Windows, unpacked under Wine. `cargo xtask ports` makes it and names it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::console::Desk;
use super::run;

/// Where people put things.
const FOLDER: &str = "My games 筐体";

pub(crate) struct Wine {
    /// Ends all that was started in this Wine.
    ending: Command,
    pub(crate) program: PathBuf,
}

impl Wine {
    pub(crate) fn install(desk: &Desk) -> Self {
        let zip = env::var_os("KYOTAI_WINDOWS_ZIP").expect("`cargo xtask ports` runs this test");
        run(Command::new("unzip").arg(&zip).arg("-d").arg(desk.path(FOLDER)));
        let top = desk.path(FOLDER).join(Path::new(&zip).file_stem().unwrap());
        run(Command::new("x86_64-w64-mingw32-gcc")
            .args(["-shared", "-Wall", "-Werror"])
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/random_bytes.c"))
            .args(["-ladvapi32", "-o"])
            .arg(top.join("bcryptprimitives.dll")));
        let mut ending = in_wine(desk, "wineserver");
        ending.arg("--kill");
        let wine = Self { ending, program: top.join("kyotai.exe") };
        // With no window manager, the frame is Wine's own, and is dragged as on Windows.
        let key = r"HKCU\Software\Wine\X11 Driver";
        for value in ["Managed", "Decorated"] {
            wine.tool(desk, &["reg", "add", key, "/v", value, "/d", "N", "/f"]);
        }
        wine
    }

    pub(crate) fn kyotai(&self, desk: &Desk, arguments: &str) -> Command {
        let mut command = in_wine(desk, "wine");
        command.arg(&self.program).args(arguments.split_whitespace());
        command
    }

    /// Runs one of Windows' own programs.
    #[track_caller]
    pub(crate) fn tool(&self, desk: &Desk, arguments: &[&str]) {
        let mut command = in_wine(desk, "wine");
        // Wine's services would keep a pipe open.
        command.args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
        assert!(command.status().unwrap().success(), "{arguments:?}");
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        let _ = self.ending.status();
    }
}

fn in_wine(desk: &Desk, program: &str) -> Command {
    let mut command = desk.program(program);
    command
        .env_remove("LD_PRELOAD")
        .env("PATH", "/usr/bin:/bin")
        .env("LANG", "C.UTF-8")
        .env("WINEPREFIX", desk.path("wine"))
        .env("WINEDEBUG", "-all")
        // Neither .NET nor a browser, which Wine would offer to download.
        .env("WINEDLLOVERRIDES", "mscoree=;mshtml=;winemenubuilder.exe=");
    command
}
