//! A cart's revision: a hash of all that decides how it plays.

use std::path::{Path, PathBuf};

use crate::Result;
use crate::folder::fingerprint_of;

/// Of the console's sources, those that are compiled into a cart.
const COMPILED_IN: [&str; 3] = ["runtime/format/src", "runtime/api/src", "carts/kit/src"];
const TESTS_START: &str = "#[cfg(test)]\nmod tests {\n";

/// Those folders, in the cart's own copy of the console or in the checkout that it lies in.
pub(crate) fn libraries(cart: &Path) -> Vec<PathBuf> {
    let mut roots = cart.ancestors().flat_map(|folder| [folder.join(".kyotai"), folder.into()]);
    let root = roots.find(|root| root.join(COMPILED_IN[0]).is_dir());
    let folders = root.iter().flat_map(|root| COMPILED_IN.map(|folder| root.join(folder)));
    folders.filter(|folder| folder.is_dir()).collect()
}

/// `assets` is the fingerprint of its assets.
pub(crate) fn of(cart: &Path, libraries: Vec<PathBuf>, assets: u64) -> Result<u64> {
    let mut folders = libraries.into_iter().chain([cart.join("src")]);
    folders.try_fold(assets, |hash, folder| fingerprint_of(&folder, hash, without_tests))
}

fn without_tests(name: &str, mut text: String) -> Option<String> {
    while let Some(start) = text.find(TESTS_START) {
        let Some(len) = text[start..].find("\n}\n") else { break };
        text.replace_range(start..start + len + 3, "");
    }
    (!name.split('/').any(|part| matches!(part, "tests" | "tests.rs"))).then_some(text)
}

#[cfg(test)]
mod tests {
    use std::fs;

    #[test]
    fn it_follows_the_cart_the_api_and_the_kit_and_not_their_tests() {
        let cart = tempfile::tempdir().unwrap();
        let after = |name: &str, text: &str| {
            let path = cart.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            super::of(cart.path(), super::libraries(cart.path()), 0).unwrap()
        };
        let mut last = after("src/lib.rs", "");
        let played = ["runtime/format", "runtime/api", "carts/kit", ".."];
        for name in played.map(|folder| format!(".kyotai/{folder}/src/lib.rs")) {
            assert_ne!(std::mem::replace(&mut last, after(&name, "fn a() {}\n")), last, "{name}");
        }
        let inline = "fn a() {}\r\n#[cfg(test)]\r\nmod tests {\r\n    fn b() {\r\n    }\r\n}\r\n";
        assert_eq!(after("src/lib.rs", inline), last);
        assert_eq!(after("src/tests/bot.rs", "fn c() {}"), last);
        assert_eq!(after("src/rules/tests.rs", "fn d() {}"), last);
        assert_ne!(after("src/lib.rs", &format!("{inline}fn e() {{}}")), last);
    }
}
