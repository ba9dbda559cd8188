//! `.cart` files from the outside: the one that is not Rust, the released sample, and bad ones.

use std::fs;

use tempfile::tempdir;

use crate::program::{assert_same_trace, kyotai, root, trace};

#[test]
fn a_cart_in_another_language_answers_the_pad_draws_and_sounds() {
    let folder = tempdir().unwrap();
    kyotai(&folder, "build ROOT/carts/paddle -o paddle.cart").succeeds();
    fs::write(folder.path().join("catch"), "kyotai-replay 1\n14 right\n100").unwrap();
    kyotai(&folder, "run paddle.cart --headless --replay catch --screenshot a.png --wav a.wav")
        .succeeds();
    let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    let paddle = (0..320).filter(|&x| picture[(x, 226)] != picture[(0, 0)]);
    assert!(paddle.eq(192..240));
    assert!(fs::read(folder.path().join("a.wav")).unwrap()[44..].iter().any(|&byte| byte != 0));

    fs::create_dir_all(folder.path().join("data/carts")).unwrap();
    fs::rename(folder.path().join("paddle.cart"), folder.path().join("data/carts/Mine.CART"))
        .unwrap();
    fs::write(folder.path().join("data/carts/bad.cart"), "").unwrap();
    let listed =
        kyotai(&folder, "list --data-dir data").ends_with(1, &["bad.cart", "not a Kyotai cart"]);
    assert!(listed.output.lines().last().unwrap().starts_with("paddle "));
}

#[test]
fn the_sample_of_the_first_format_plays_as_it_did() {
    let wanted = fs::read_to_string(root().join("fixtures/cart-1/starter.trace")).unwrap();
    let played = trace(
        tempdir().unwrap(),
        "ROOT/fixtures/cart-1/starter.cart --replay ROOT/fixtures/cart-1/starter.replay",
    );
    assert_same_trace(&played, &wanted);
}

/// It has a part, a plane, dots, a translucent picture, and a carried asset of each kind.
#[test]
fn the_sample_of_the_third_formats_drawing_commands_plays_as_it_did() {
    let wanted = fs::read_to_string(root().join("fixtures/cart-3/drawing.trace")).unwrap();
    let played = trace(tempdir().unwrap(), "ROOT/fixtures/cart-3/drawing.cart --demo");
    assert_same_trace(&played, &wanted);
}

/// It is carts/paddle, with its paddle as far along as there are frames left.
#[test]
fn the_sample_of_the_second_format_has_its_author_and_sees_the_time_in_its_replay() {
    let (folder, sample) = (tempdir().unwrap(), "ROOT/fixtures/cart-2/timed");
    let info = kyotai(&folder, &format!("info {sample}.cart")).succeeds().output;
    assert!(
        info.contains("author       Kyotai\nurl          https://example.com/timed\n"),
        "{info}"
    );
    let wanted = fs::read_to_string(root().join("fixtures/cart-2/timed.trace")).unwrap();
    assert_same_trace(&trace(&folder, &format!("{sample}.cart --replay {sample}.replay")), &wanted);

    let replay = fs::read_to_string(root().join("fixtures/cart-2/timed.replay")).unwrap();
    fs::write(folder.path().join("later"), replay.replace("left 20", "left 30")).unwrap();
    assert_ne!(trace(&folder, &format!("{sample}.cart --replay later")), wanted);
}

#[test]
fn a_file_that_is_cut_changed_newer_or_too_large_is_refused() {
    let (folder, whole) =
        (tempdir().unwrap(), fs::read(root().join("fixtures/cart-1/starter.cart")).unwrap());
    let with = |at: usize, byte: u8| [&whole[..at], &[byte], &whole[at + 1..]].concat();
    for (bytes, words) in [
        (whole[..whole.len() - 1].to_vec(), "damaged or cut short"),
        (with(5000, !whole[5000]), "damaged or cut short"),
        (with(4, 4), "needs a newer Kyotai"),
        (vec![0; (4 << 20) + 1], "over the limit of 4 MiB"),
    ] {
        fs::write(folder.path().join("bad.cart"), bytes).unwrap();
        kyotai(&folder, "info bad.cart").fails_with(&["bad.cart", words]);
    }
}
