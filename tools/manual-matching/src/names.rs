//! The pictures' paths as a match file names them.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};

/// A typed path without Explorer's quotes, and with the separator that every system takes.
pub(crate) fn tidy(typed: &str) -> String {
    let bare = typed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    bare.unwrap_or(typed).trim().replace('\\', "/")
}

/// The picture that `name` means: from the match file's folder, or else from the working folder.
pub(crate) fn locate(name: &str, match_file: &Path) -> Option<PathBuf> {
    let places = [folder_of(match_file).join(name), name.into()];
    places.into_iter().find(|place| place.is_file())?.canonicalize().ok()
}

/// A name by which `match_file` finds `picture` again: as it was typed, if that does.
pub(crate) fn name_for(picture: &Path, match_file: &Path) -> Result<String> {
    let file = picture.canonicalize().with_context(|| picture.display().to_string())?;
    let whole = path::absolute(picture)?;
    let folder = path::absolute(folder_of(match_file))?;
    let typed = Some(picture).filter(|picture| picture.is_relative());
    [typed, whole.strip_prefix(folder).ok(), Some(&whole)]
        .into_iter()
        .filter_map(|path| path?.to_str().filter(|name| !name.contains(char::is_control)))
        .map(tidy)
        .find(|name| locate(name, match_file).as_ref() == Some(&file))
        .with_context(|| format!("a match file cannot hold the name {picture:?}; rename it"))
}

pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn only_a_picture_under_the_match_files_folder_gets_a_relative_name() {
        let folder = tempfile::tempdir().unwrap();
        let picture = folder.path().join("写真/a.png");
        fs::create_dir(folder_of(&picture)).unwrap();
        fs::write(&picture, "").unwrap();
        assert_eq!(name_for(&picture, &folder.path().join("m.txt")).unwrap(), "写真/a.png");
        let far = name_for(&picture, &folder.path().join("other/m.txt")).unwrap();
        assert_eq!(Path::new(&far), picture);
    }

    #[cfg(unix)]
    #[test]
    fn a_name_that_would_not_read_back_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["two\nlines.png", "back\\slash.png"] {
            let picture = folder.path().join(name);
            fs::write(&picture, "").unwrap();
            let error = name_for(&picture, &folder.path().join("m.txt")).unwrap_err();
            assert!(error.to_string().contains("rename it"), "{error}");
        }
    }
}
