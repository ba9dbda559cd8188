//! The options of every command that opens a window.

use std::path::PathBuf;

use anyhow::Result;
use kyotai_format::input::Language;
use kyotai_host::{Console, DataDir};
use kyotai_shell::Shell;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    En,
    Ja,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Renderer {
    /// The GPU if there is a real one; the software chip in a headless run
    Auto,
    /// The GPU chip, or an error
    Gpu,
    /// The software chip
    Cpu,
}

#[derive(clap::Args)]
pub(crate) struct Window {
    /// The language, instead of the one in the settings
    #[arg(long, value_enum, ignore_case = true)]
    lang: Option<Lang>,
    /// Which video chip draws
    #[arg(long, value_enum, ignore_case = true, default_value = "auto")]
    renderer: Renderer,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// Where saves, settings and scores are kept
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
}

impl Window {
    pub(crate) fn language(&self) -> Option<Language> {
        self.lang.map(|lang| match lang {
            Lang::En => Language::English,
            Lang::Ja => Language::Japanese,
        })
    }

    pub(crate) fn renderer(&self) -> kyotai_gpu::Renderer {
        match self.renderer {
            Renderer::Auto => kyotai_gpu::Renderer::Auto,
            Renderer::Gpu => kyotai_gpu::Renderer::Gpu,
            Renderer::Cpu => kyotai_gpu::Renderer::Cpu,
        }
    }

    pub(crate) fn shell(&self) -> Result<Shell> {
        let mut shell = Shell::open(DataDir::new(self.data_dir.clone())?)?;
        shell.passing_language = self.language();
        Ok(shell)
    }

    pub(crate) fn options(&self) -> kyotai_desktop::Options {
        let mut options = kyotai_desktop::Options::default();
        (options.renderer, options.fullscreen) = (self.renderer(), self.fullscreen);
        options
    }

    pub(crate) fn show(&self, mut console: impl Console) -> Result<()> {
        kyotai_desktop::run(&mut console, self.options())
    }
}
