//! The player's own pictures, as the command line sees them.

use std::fs;

use image::{Rgb, RgbImage};
use kyotai_format::limits::FRAME_FUEL;
use tempfile::tempdir;

use crate::program::{assert_same_trace, kyotai, trace, write};

#[test]
fn a_picture_is_replaced_by_name_and_a_replay_notes_it() {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("mine/deep")).unwrap();
    RgbImage::from_pixel(300, 200, Rgb([255, 0, 0]))
        .save(folder.path().join("mine/deep/Chick.png"))
        .unwrap();
    fs::write(folder.path().join("mine/label.jpg"), "not a picture").unwrap();
    let listed = kyotai(&folder, "info hello --user-dir mine --pictures CHI")
        .ends_with(0, &["label.jpg", "export it again"]);
    assert_eq!(
        listed.output.split_whitespace().collect::<Vec<_>>(),
        ["chick", "16x16,", "replaced", "by", "deep/Chick.png"]
    );
    fs::remove_file(folder.path().join("mine/label.jpg")).unwrap();

    let played = trace(&folder, "hello --frames 5 --user-dir mine --record it --screenshot a.png");
    let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    assert_eq!(picture.pixels().filter(|pixel| pixel.0 == [255, 0, 0]).count(), 32 * 32);
    assert!(fs::read_to_string(folder.path().join("it")).unwrap().contains("# deep/Chick.png"));
    assert_same_trace(&trace(&folder, "hello --replay it --user-dir mine --renderer gpu"), &played);
    kyotai(&folder, "run hello --headless --replay it").ends_with(0, &["other user files"]);
    assert_same_trace(
        &trace(&folder, "hello --demo --frames 5 --user-dir mine"),
        &trace(&folder, "hello --demo --frames 5"),
    );
}

#[cfg(unix)]
#[test]
fn links_are_not_followed_and_a_folder_past_its_limits_is_refused() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    RgbImage::new(4, 4).save(folder.path().join("chick.png")).unwrap();
    std::os::unix::fs::symlink("../chick.png", folder.path().join("mine/chick.png")).unwrap();
    std::os::unix::fs::symlink("..", folder.path().join("mine/up")).unwrap();
    fs::create_dir_all(folder.path().join("mine").join("d/".repeat(16))).unwrap();
    (0..4096).for_each(|number| {
        fs::write(folder.path().join(format!("mine/{number}.txt")), "").unwrap()
    });
    assert!(kyotai(&folder, "info hello --user-dir mine").succeeds().output.contains("0 replaced"));

    kyotai(&folder, "info hello --user-dir nowhere").fails_with(&["no such folder"]);
    fs::write(folder.path().join("mine/one more"), "").unwrap();
    kyotai(&folder, "info hello --user-dir mine").fails_with(&["over 4,096 files"]);
    fs::create_dir_all(folder.path().join("deep").join("d/".repeat(17))).unwrap();
    kyotai(&folder, "info hello --user-dir deep").fails_with(&["16 folders deep"]);
}

#[test]
fn no_custom_file_runs_doomsday_prequel_out_of_fuel() {
    let folder = tempdir().unwrap();
    kyotai(&folder, "build ROOT/carts/doomsday-prequel -o it.cart").succeeds();
    let is_frugal = |user: &str, frames: u32| {
        let run = format!("run it.cart --headless --stats --frames {frames} --user-dir {user}");
        let stats = kyotai(&folder, &run).succeeds().output;
        let stats: serde_json::Value = serde_json::from_str(&stats).unwrap();
        assert!(stats["peak_fuel"].as_u64().unwrap() < FRAME_FUEL * 2 / 3, "{user}: {stats}");
    };
    let lines = ["\n", "\r", "#\n", "part:\n", "multihit_rate:\n"];
    for (number, line) in lines.iter().enumerate() {
        let text = "name: A\nicon: gold\n".to_owned() + &line.repeat(1_000_000 / line.len());
        write(folder.path(), &format!("{number}/a.item"), &text);
        is_frugal(&number.to_string(), 10);
    }
    for number in 0..4096 {
        let text = format!("name: {number}\nicon: none\n{}", "part:\n".repeat(75));
        write(folder.path(), &format!("most/{number}.item"), &text);
    }
    is_frugal("most", 60);

    let open = |rows| format!("row: {}\n", ".".repeat(36)).repeat(rows);
    let closets = format!("row: {}\nrow: {}\n", ".,".repeat(18), ",".repeat(36)).repeat(2);
    for (user, rows) in [("halls", open(23)), ("closets", closets + &open(19)), ("strips", open(1))]
    {
        for number in 0..16 {
            let text = format!("name: {number}\n{rows}row: @>");
            write(folder.path(), &format!("{user}/{number}.map"), &text);
        }
        is_frugal(user, 20);
    }
}
