//! What commands say: of carts that share an id, of odd names, and of a cart's log.

use std::fs;

use tempfile::tempdir;

use crate::program::{kyotai, wat_cart, write};

#[test]
fn carts_with_one_id_are_all_named_with_the_one_that_is_used() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("d/carts")).unwrap();
    for (id, name) in [("game", "v10"), ("game", "v9"), ("game", "v8"), ("hello", "remix")] {
        wat_cart(folder.path(), id, "");
        let [from, to] = [format!("{id}.cart"), format!("d/carts/{name}.cart")];
        fs::rename(folder.path().join(from), folder.path().join(to)).unwrap();
    }
    let listed = kyotai(&folder, "list --data-dir d").ends_with(
        0,
        &[
            "v10.cart and v9.cart in the carts folder both have the id game; v9.cart is used, since",
            "v8.cart and v9.cart",
            "remix.cart has the id of the bundled game hello; the launcher uses the file, since",
        ],
    );
    assert!(listed.output.contains("v9.cart") && listed.output.contains("remix.cart"));

    write(folder.path(), "k.toml", "carts = ['hello', 'd/carts']");
    kyotai(&folder, "kiosk --check k.toml").fails_with(&[
        "remix.cart; the bundled game is used, since it comes first",
        "v10.cart and as d",
        "v8.cart; d",
        "v10.cart is used",
    ]);
}

#[cfg(unix)]
#[test]
fn no_name_reaches_the_terminal_as_an_escape_code() {
    const ODD: &str = "odd\u{1b}[2J\u{9b}\u{7}\u{202e}名";
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name.replace("ODD", ODD));
    wat_cart(folder.path(), "game", "");
    for name in ["d/carts/ODD-bad.cart", "ODD/ODD/label.png", "ODD.png"] {
        write(folder.path(), &name.replace("ODD", ODD), "damaged");
    }
    fs::copy(path("game.cart"), path("d/carts/ODD.cart")).unwrap();
    image::RgbaImage::from_pixel(4, 4, [9, 9, 9, 99].into())
        .save(path("ODD/ODD/chick.png"))
        .unwrap();
    // It is warned of, since it does not divide.
    image::RgbImage::from_fn(8, 8, |x, y| [x as u8, y as u8, 0].into())
        .save(path("ODD/run_3x3.png"))
        .unwrap();
    write(folder.path(), "k.toml", "carts = ['d/carts']");
    let record = serde_json::json!({
        "version": 1, "id": "1", "at": null, "event": "start", "cart": ODD, "title": ODD
    });
    write(folder.path(), "k/records/day.jsonl", &record.to_string());
    for arguments in [
        "list --data-dir d",
        "list ODD",
        "info hello --user-dir ODD",
        "info ODD.cart",
        "run hello --headless --frames 1 --user-dir ODD --record it",
        "asset ODD.png -o out.png",
        "asset ODD/run_3x3.png -o out.png",
        "build game -o ODD.out",
        "new ODD-new",
        "kiosk --check k.toml",
        "report k",
    ] {
        let ran = kyotai(&folder, &arguments.replace("ODD", ODD));
        let said = ran.output + &ran.errors;
        let is_obeyed = |it: char| it.is_control() && it != '\n' || it == '\u{202e}';
        assert!(said.contains('名') && !said.contains(is_obeyed), "{arguments}: {said:?}");
    }
    let recording = fs::read_to_string(path("it")).unwrap();
    assert!(recording.contains("名/chick.png") && !recording.contains(['\u{1b}', '\u{202e}']));
}

#[test]
fn a_flood_of_log_is_cut_and_counted() {
    let folder = tempdir().unwrap();
    let flood = "(memory.fill (i32.const 16) (i32.const 10) (i32.const 256)) \
                 (call $log (i32.const 16) (i32.const 256))";
    wat_cart(folder.path(), "game", flood);
    let left_out = format!("left out of the cart's log: {}\n", 600 * 256 - 10_010);
    let ran = kyotai(&folder, "run game.cart --headless --frames 600").ends_with(0, &[&left_out]);
    let logged: Vec<_> = ran.errors.lines().filter(|line| line.starts_with("frame ")).collect();
    assert_eq!((logged.len(), logged[10_009]), (10_010, "frame 599: "));
}
