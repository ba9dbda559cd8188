//! What seems a real GPU, and fails on request. graphics_card.c has its switches.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use super::run;

pub(crate) struct GraphicsCard(TempDir);

impl GraphicsCard {
    pub(crate) fn install() -> Self {
        let folder = TempDir::new().unwrap();
        let library = folder.path().join("driver.so");
        run(Command::new("cc")
            .args(["-shared", "-fPIC", "-Wall", "-Werror"])
            .arg(format!("-DFOLDER={:?}", folder.path()))
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/rigs/graphics_card.c"))
            .args(["-ldl", "-o"])
            .arg(&library));
        let manifest = serde_json::json!({
            "file_format_version": "1.0.0",
            "ICD": { "api_version": "1.1.0", "library_path": library },
        });
        fs::write(folder.path().join("driver.json"), manifest.to_string()).unwrap();
        Self(folder)
    }

    /// Makes it the only device of `command`.
    pub(crate) fn attach(&self, mut command: Command) -> Command {
        command.env("VK_ICD_FILENAMES", self.0.path().join("driver.json"));
        command.env("WGPU_BACKEND", "vulkan");
        command
    }

    pub(crate) fn switch(&self, name: &str, is_on: bool) {
        let path = self.0.path().join(name);
        if is_on { fs::write(path, "") } else { fs::remove_file(path) }.unwrap();
    }

    pub(crate) fn count(&self, name: &str) -> u64 {
        self.0.path().join(name).metadata().map_or(0, |file| file.len())
    }
}
