//! Prints an `.item` file as the game reads it, as JSON, or says what is wrong with it.
//!
//!     cargo run -p kyotai-doomsday-prequel --example item -- FILE.item

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use doomsday_prequel::ItemFile;

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(Into::into).collect();
    let [path] = &paths[..] else {
        eprintln!("usage: cargo run -p kyotai-doomsday-prequel --example item -- FILE.item");
        return ExitCode::from(2);
    };
    match json(path) {
        Ok(json) => {
            println!("{json}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{}: {error}", path.display());
            ExitCode::FAILURE
        }
    }
}

fn json(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(ItemFile::MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() > ItemFile::MOST_BYTES {
        return Err("it is over 1 MiB. Shorten it.".into());
    }
    ItemFile::read(&bytes).map(|item| item.to_string()).map_err(|error| error.to_string())
}
