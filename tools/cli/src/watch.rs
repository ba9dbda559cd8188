//! `kyotai watch`: rebuilds a cart whenever one of its files is saved.

use std::path::{Component, Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use kyotai_host::{Build, HomeConsole};
use notify::{Event, RecursiveMode, Watcher};

use crate::build::Sources;
use crate::toolchain::Product;
use crate::window::Window;

/// An editor's save is often several changes.
const QUIET: Duration = Duration::from_millis(40);
const FOLDERS: [&str; 2] = ["src", "assets"];
const FILES: [&str; 6] =
    ["Cargo.toml", "build.rs", "demo.replay", "cart.toml", "cart.wasm", "cart.wat"];

#[derive(clap::Args)]
pub(crate) struct Watch {
    /// The cart's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    #[command(flatten)]
    window: Window,
}

impl Watch {
    pub(crate) fn run(self) -> Result<()> {
        let sources = Sources::find(&self.dir)?;
        let folder = sources.folder().canonicalize()?;
        let (saved, saves) = channel();
        let within = folder.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| is_save(&event, &within)) {
                let _ = saved.send(());
            }
        })?;
        // Not the whole tree: `target` has more folders than a system lets one watch.
        watcher.watch(&folder, RecursiveMode::NonRecursive).context("cannot watch the folder")?;
        let (built, builds) = channel();
        thread::Builder::new().name("compiler".into()).spawn(move || {
            rebuild(&sources, &saves, &built, || {
                for inner in
                    FOLDERS.map(|name| folder.join(name)).iter().filter(|inner| inner.is_dir())
                {
                    watcher
                        .watch(inner, RecursiveMode::Recursive)
                        .unwrap_or_else(kyotai_host::warn);
                }
            })
        })?;
        self.window.show(|home| HomeConsole::watch(home, builds))
    }
}

fn is_save(event: &Event, folder: &Path) -> bool {
    let is_source = |path: &Path| {
        let names: Vec<_> = path
            .components()
            .map(Component::as_os_str)
            .map(|name| name.to_string_lossy())
            .collect();
        let is_scratch =
            names.iter().any(|name| name.starts_with(['.', '#']) || name.ends_with('~'));
        !is_scratch
            && names
                .first()
                .is_some_and(|first| FOLDERS.contains(&&**first) || FILES.contains(&&**first))
    };
    !event.kind.is_access()
        && event.paths.iter().any(|path| path.strip_prefix(folder).is_ok_and(is_source))
}

/// Returns when the window has closed.
fn rebuild(
    sources: &Sources,
    saves: &Receiver<()>,
    news: &Sender<Build>,
    mut watch_folders: impl FnMut(),
) -> Option<()> {
    loop {
        watch_folders();
        news.send(Build::Started).ok()?;
        let build = sources
            .build(Product::DraftModule)
            .map(|(_, cart)| Build::Done(cart))
            .unwrap_or_else(|error| {
                kyotai_host::warn(&error);
                Build::Failed(format!("{error:#}"))
            });
        news.send(build).ok()?;
        saves.recv().ok()?;
        while saves.recv_timeout(QUIET).is_ok() {}
    }
}
