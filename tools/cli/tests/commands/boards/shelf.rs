//! Several carts in one image, and what a new image leaves of the saves.

use std::fs;
use std::path::Path;

use bring_up::BringUp;
use kyotai::{Button, Language};

use super::image::{Image, is_bring_ups, picture, pixels, press};
use crate::c;
use crate::program::{kyotai, outside_cart, root, write};

/// The bring-up cart as the released firmware's save has it.
fn counted_to_three() -> kyotai_test::Console<BringUp> {
    let mut desktop = kyotai_test::Console::new();
    (0..3).for_each(|_| desktop.press(Button::B));
    desktop.reboot();
    desktop.set_language(Language::Japanese);
    desktop
}

#[test]
fn carts_with_their_own_sources_share_an_image_and_find_the_released_firmwares_save() {
    let folder = tempfile::tempdir().unwrap();
    kyotai(&folder, "new mine").succeeds();
    let mine = folder.path().join("mine");
    fs::write(mine.join("demo.replay"), "kyotai-replay 1\n20 a\n").unwrap();
    let image = Image::of(&[Path::new("carts/bring-up"), &mine], "pico2");
    let ram = |image: &Image| image.report["ram"]["bytes"].as_u64().unwrap();
    let state = image.report["ram"]["parts"]["cart_state"].as_u64().unwrap();
    assert!(ram(&image) < ram(&Image::of_bring_up("pico2")) + state + (16 << 10));

    let (mut flash, released) =
        (image.blank_flash(), fs::read(root().join("fixtures/flash-1/bring-up.bin")).unwrap());
    let start = flash.len() - released.len();
    flash[start..].copy_from_slice(&released);
    let mut model = image.switch_on(flash);
    press(&mut model, "a");
    assert!(is_bring_ups(picture(&model), counted_to_three()));

    // Out by the menu's last row, and into the other cart.
    press(&mut model, "b home up a down a right right left");
    model.run(0.3).unwrap();
    let its_picture = pixels(&{
        let mut starter = kyotai_test::Console::<starter::__Cart>::new();
        starter.wait(1);
        starter.picture()
    });
    press(&mut model, "a");
    let same =
        picture(&model).iter().zip(&its_picture).filter(|(shown, wanted)| shown == wanted).count();
    assert!(same > 320 * 240 * 8 / 10, "{same} pixels are the other cart's");

    let mut model = Image::of_bring_up("pico2").switch_on(model.into_flash());
    let mut desktop = counted_to_three();
    desktop.press(Button::B);
    desktop.reboot();
    desktop.set_language(Language::Japanese);
    model.run(0.1).unwrap();
    assert!(is_bring_ups(picture(&model), desktop));
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_two_carts_in_c_share_an_image_with_one_in_rust_and_each_starts_afresh() {
    let (frog, probe) = (c::new_cart("c-frog-on-a-shelf"), c::probe("c-probe-on-a-shelf"));
    write(frog.path(), "demo.replay", "kyotai-replay 1\n20 a\n");
    let image = Image::of(&[Path::new("carts/bring-up"), frog.path(), probe.path()], "pico2");
    let mut model = image.switch_on(image.blank_flash());
    let mut starter = kyotai_test::Console::<starter::__Cart>::new();
    starter.wait(1);
    let title = pixels(&starter.picture());
    let leave = "home up a down a";

    press(&mut model, "right a");
    assert!(picture(&model) == title);
    press(&mut model, "a");
    assert!(picture(&model) != title);
    // It stops if a draw's changes last, or if it starts in another's memory.
    press(&mut model, &format!("{leave} right a"));
    model.run(0.5).unwrap();
    assert_eq!(picture(&model).last(), Some(&kyotai::Color::PURPLE.bits()));
    press(&mut model, &format!("{leave} left a"));
    assert!(picture(&model) == title);
    press(&mut model, &format!("{leave} left a"));
    assert!(is_bring_ups(picture(&model), kyotai_test::Console::new()));
}

#[test]
fn an_image_is_a_uf2_file_that_touches_no_save_even_on_revision_a2() {
    let image = Image::of_bring_up("pico2");
    let words = Vec::from_iter(image.uf2.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    let (erratum, blocks) = words.as_chunks::<128>().0.split_first().unwrap();
    let magic = [0x0a32_4655, 0x9e5d_5157];
    assert_eq!(erratum[..8], [magic[0], magic[1], 0xa000, 0x1038_1f00, 256, 0, 2, 0xe48b_ff57]);
    assert!(erratum[8..72] == [0xefef_efef; 64] && erratum[72] == 0x9957_e304);
    for (number, block) in (0..).zip(blocks) {
        let (address, count) = (0x1000_0000 + number * 256, blocks.len() as u32);
        let head = [magic[0], magic[1], 0x2000, address, 256, number, count, 0xe48b_ff59];
        assert_eq!((&block[..8], block[127]), (&head[..], 0x0ab1_6f30));
    }

    let mut flash = vec![0x5a; 4 << 20];
    kyotai_rp2350_model::install(&image.uf2, &mut flash);
    assert!(flash[(4096 - 504) << 10..].iter().all(|&byte| byte == 0x5a));
}

#[test]
fn carts_that_would_share_a_save_or_cover_the_saves_get_no_image() {
    let twin = outside_cart("bring-up", "", "");
    let fit = |carts: &str| kyotai(&twin, &format!("fit {carts} --board pico2 --json"));
    fit("ROOT/carts/bring-up .").fails_with(&["two carts have the id `bring-up`"]);
    fit("ROOT/carts/hello ROOT/carts/hello").fails_with(&["two of the carts are the package"]);
    kyotai(&twin, "fit ROOT/carts/hello .").fails_with(&["one cart at a time"]);

    let table = "static TABLE: [u8; 3_300_000] = [1; 3_300_000]; core::hint::black_box(&TABLE);";
    let large = outside_cart("large", table, "");
    let fit = kyotai(&large, "fit . --board pico2 --json").fails_with(&["flash", "of 3588.0 KiB"]);
    let report: serde_json::Value = serde_json::from_str(&fit.output).unwrap();
    assert!(report["uf2"].is_null() && report["fits"] == false, "{report}");
}
