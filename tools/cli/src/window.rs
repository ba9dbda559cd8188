//! The options of every command that opens a window.

use std::path::PathBuf;

use anyhow::Result;
use kyotai_format::input::Language;
use kyotai_host::{Console, DataDir, Home};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Lang {
    En,
    Ja,
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Ja => Self::Japanese,
        }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Renderer {
    /// A real GPU if it proves right and quick; the software chip in a headless run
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
        self.lang.map(Language::from)
    }

    pub(crate) fn renderer(&self) -> kyotai_gpu::Renderer {
        match self.renderer {
            Renderer::Auto => kyotai_gpu::Renderer::Auto,
            Renderer::Gpu => kyotai_gpu::Renderer::Gpu,
            Renderer::Cpu => kyotai_gpu::Renderer::Cpu,
        }
    }

    fn home(&self) -> Result<Home> {
        let mut home = Home::open(DataDir::new(self.data_dir.clone())?)?;
        home.passing_language = self.language();
        Ok(home)
    }

    /// Shows the console that `make` makes of the player's home.
    pub(crate) fn show<C: Console>(&self, make: impl FnOnce(Home) -> Result<C>) -> Result<()> {
        let (home, mut options) = (self.home()?, kyotai_desktop::Options::default());
        options.renderer = self.renderer();
        options.data = Some(home.data.clone());
        options.fullscreen = self.fullscreen || home.is_fullscreen();
        kyotai_desktop::run(&mut make(home)?, options)
    }
}
