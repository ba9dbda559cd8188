//! `kyotai watch`: rebuilds a cart whenever one of its files is saved.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use kyotai_host::{Build, HomeConsole};
use notify::{Event, RecursiveMode, Watcher};

use crate::build::Sources;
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
        let watched = Arc::new(Watched { folder: folder.clone(), compiled: Mutex::default() });
        let judge = Arc::clone(&watched);
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| judge.is_save(&event)) {
                let _ = saved.send(());
            }
        })?;
        // Not the whole tree: `target` has more folders than a system lets one watch.
        watcher.watch(&folder, RecursiveMode::NonRecursive).context("cannot watch the folder")?;
        let (built, builds) = channel();
        thread::Builder::new().name("compiler".into()).spawn(move || {
            rebuild(&sources, &saves, &built, |compiled| watched.follow(&mut watcher, compiled))
        })?;
        self.window.show(|home| HomeConsole::watch(home, builds))
    }
}

/// The files that a cart is built from.
struct Watched {
    folder: PathBuf,
    /// Those that the compiler has read, such as a data file or another crate's source.
    compiled: Mutex<BTreeSet<PathBuf>>,
}

impl Watched {
    /// Folders are watched, since an editor may replace a file.
    fn follow(&self, watcher: &mut impl Watcher, compiled: &[PathBuf]) {
        let own = FOLDERS.map(|name| self.folder.join(name));
        let files = compiled.iter().filter_map(|file| file.canonicalize().ok());
        let files = Vec::from_iter(files.filter(|file| !own.iter().any(|it| file.starts_with(it))));
        self.compiled.lock().expect("nothing panics with it").extend(files.iter().cloned());
        let others = BTreeSet::from_iter(files.iter().filter_map(|file| file.parent()));
        let others = others.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
        let own = own.iter().map(|folder| (&**folder, RecursiveMode::Recursive));
        for (folder, mode) in own.chain(others).filter(|(folder, _)| folder.is_dir()) {
            watcher.watch(folder, mode).unwrap_or_else(kyotai_host::warn);
        }
    }

    fn is_save(&self, event: &Event) -> bool {
        let compiled = self.compiled.lock().expect("nothing panics with it");
        let is_watched = |path: &PathBuf| {
            compiled.contains(path) || path.strip_prefix(&self.folder).is_ok_and(is_source)
        };
        !event.kind.is_access() && event.paths.iter().any(is_watched)
    }
}

/// By its path within the cart's folder.
fn is_source(path: &Path) -> bool {
    let names = Vec::from_iter(path.iter().map(|name| name.to_string_lossy()));
    let is_scratch = names.iter().any(|name| name.starts_with(['.', '#']) || name.ends_with('~'));
    let is_known = |first: &str| FOLDERS.contains(&first) || FILES.contains(&first);
    !is_scratch && names.first().is_some_and(|first| is_known(first))
}

/// Returns when the window has closed.
fn rebuild(
    sources: &Sources,
    saves: &Receiver<()>,
    news: &Sender<Build>,
    mut follow: impl FnMut(&[PathBuf]),
) -> Option<()> {
    loop {
        follow(&[]);
        news.send(Build::Started).ok()?;
        let build = match sources.draft() {
            Ok((cart, compiled)) => {
                follow(&compiled);
                Build::Done(cart)
            }
            Err(error) => {
                kyotai_host::warn(&error);
                Build::Failed(format!("{error:#}"))
            }
        };
        news.send(build).ok()?;
        saves.recv().ok()?;
        while saves.recv_timeout(QUIET).is_ok() {}
    }
}
