//! `kyotai upgrade`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;
use walkdir::WalkDir;

use crate::program::{kyotai, write};

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let paths = entries.map(walkdir::DirEntry::into_path).filter(|path| path.is_file());
    paths.map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).unwrap())).collect()
}

#[test]
fn the_sources_are_replaced_and_nothing_else_is_changed_or_lost() {
    let folder = tempdir().unwrap();
    kyotai(&folder, "new game").succeeds();
    let cart = folder.path().join("game");
    let sdk = cart.join(".kyotai");
    let current = files(&sdk);
    write(&cart, "src/lib.rs", "the author's game");
    write(&cart, "Cargo.lock", "the author's versions");

    for number in 1..=2 {
        write(&sdk, "runtime/api/src/lib.rs", "older, or changed");
        write(&sdk, "runtime/boards/mine/board.toml", &format!("added in round {number}"));
        let before = files(&cart);
        let old = format!(".kyotai-old-{number}");
        kyotai(&folder, "upgrade game").ends_with(0, &[&old]);

        let moved = before.into_iter().map(|(path, bytes)| match path.strip_prefix(".kyotai") {
            Ok(within) => (Path::new(&old).join(within), bytes),
            Err(_) => (path, bytes),
        });
        let mut after = files(&cart);
        after.retain(|path, _| !path.starts_with(".kyotai"));
        assert!(after == moved.collect());
        assert!(files(&sdk) == current);
    }

    let before = files(&cart);
    kyotai(&cart, "upgrade").ends_with(0, &["up to date"]);
    assert!(files(&cart) == before);
}

#[test]
fn a_folder_with_no_sources_of_its_own_is_left_alone() {
    let folder = tempdir().unwrap();
    kyotai(&folder, "upgrade").fails_with(&["there is no", "kyotai new"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    #[cfg(unix)]
    {
        write(folder.path(), "checkout/Cargo.toml", "");
        std::os::unix::fs::symlink("checkout", folder.path().join(".kyotai")).unwrap();
        kyotai(&folder, "upgrade").fails_with(&["is a link"]);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    }
}
