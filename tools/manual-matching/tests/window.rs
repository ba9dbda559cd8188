//! The real window, worked by mouse and keys.
//!
//! Each pixel of the test pictures has a colour that spells its position, so the screen itself says
//! which point a click should record.

#![cfg(target_os = "linux")]

mod rig;

use std::fmt::Write;
use std::fs;
use std::time::Instant;

use image::{Rgb, RgbImage};

use rig::{At, Desk, LEFT, MIDDLE, RIGHT, WHEEL_DOWN, WHEEL_UP, wait_for};

const PICTURES: [&str; 2] = ["左.png", "右.png"];
const BLUES: [u8; 2] = [0xa0, 0xd0];
const UNSET: &str = "-1 -1";

// Places in the window at a display scale of 1.
const DETAILS: [At; 2] = [[300, 550], [800, 550]];
const WHOLE: At = [300, 200];
const PLUS: At = [1320, 746];
const SELECT_TOOL: At = [23, 292];
const PINK_DELETE: At = [23, 534];
const FIRST_PINK_BOX: At = [1235, 98];
const CHOOSE_SECOND: At = [1010, 24];
const FIRST_FILE: At = [490, 253];
/// Plain panel, which a question's backdrop darkens.
const PANEL: At = [1200, 600];

fn desk() -> Desk {
    let desk = Desk::new();
    for (name, blue) in PICTURES.into_iter().zip(BLUES) {
        let spell = |x: u32, y: u32| Rgb([x as u8, y as u8, blue + (x / 256 * 4 + y / 256) as u8]);
        RgbImage::from_fn(601, 403, spell).save(desk.path(name)).unwrap();
    }
    desk
}

/// The pixel of picture `side` that the screen shows `at`.
fn shown(desk: &Desk, side: usize, at: At) -> Option<[u32; 2]> {
    let [red, green, blue] = desk.colour(at).map(u32::from);
    let high = blue.checked_sub(BLUES[side].into()).filter(|&high| high < 16)?;
    (red != green || green != blue).then_some([high / 4 * 256 + red, high % 4 * 256 + green])
}

fn words([x, y]: [u32; 2]) -> String {
    format!("{x} {y}")
}

fn by([x, y]: At, [right, down]: At) -> At {
    [x + right, y + down]
}

fn wait_for_pictures(desk: &Desk, details: [At; 2]) {
    wait_for("both pictures", || (0..2).all(|side| shown(desk, side, details[side]).is_some()));
}

/// Waits until the screen shows the result of all input so far, by going grey and back.
fn settle(desk: &Desk, side: usize, at: At) -> [u32; 2] {
    desk.keys("g");
    wait_for(
        "grey",
        || matches!(desk.colour(at), [red, green, blue] if red == green && green == blue),
    );
    desk.keys("g");
    wait_for("colour", || shown(desk, side, at).is_some());
    shown(desk, side, at).unwrap()
}

/// Does something that brings up a dialog, or takes one away.
fn until_dialog(desk: &Desk, is_up: bool, action: impl FnOnce()) {
    action();
    wait_for("a dialog to come or go", || (desk.colour(PANEL)[0] < 30) == is_up);
}

fn file(pictures: [&str; 2], rows: &[[&str; 2]]) -> String {
    let lines: String = rows.iter().map(|row| row.join(" ") + "\n").collect();
    format!("{}\n{}\n{lines}", pictures.join("\n"), rows.len())
}

#[track_caller]
fn expect_saved(desk: &Desk, name: &str, expected: &str) {
    let before = desk.read(name);
    desk.keys("ctrl+s");
    wait_for("a save", || desk.read(name) != before);
    assert_eq!(desk.read(name), expected);
}

#[test]
fn new_work_is_clicked_selected_deleted_undone_and_saved() {
    let mut desk = desk();
    desk.launch("左.png,右.png,対応.txt", 1.0);
    wait_for_pictures(&desk, DETAILS);
    let places = [[-120, -90], [5, 40], [130, 110]].map(|offset| DETAILS.map(|at| by(at, offset)));
    let points = places.map(|at| [0, 1].map(|side| words(shown(&desk, side, at[side]).unwrap())));
    let [a, b, c] = points.each_ref().map(|[first, second]| [&**first, &**second]);
    let expect = |rows: &[[&str; 2]]| expect_saved(&desk, "対応.txt", &file(PICTURES, rows));

    places[0].iter().for_each(|&at| desk.click(LEFT, at));
    desk.keys("n");
    places[1].iter().for_each(|&at| desk.click(LEFT, at));
    desk.expect_title("対応.txt (unsaved)");
    expect(&[a, b]);
    desk.expect_title("対応.txt - ");
    desk.click(LEFT, PLUS);
    desk.expect_title("対応.txt (unsaved)");
    desk.click(LEFT, places[2][0]);
    expect(&[a, b, [c[0], UNSET]]);

    // The second box inverts the last match again.
    desk.click(LEFT, SELECT_TOOL);
    settle(&desk, 0, DETAILS[0]);
    desk.drag(LEFT, by(places[1][0], [-20, -20]), by(places[2][0], [20, 20]));
    desk.drag(LEFT, by(places[2][0], [20, 20]), by(places[2][0], [-20, -20]));
    desk.keys("Delete");
    expect(&[a, [UNSET; 2], [c[0], UNSET]]);
    desk.keys("ctrl+z");
    expect(&[a, b, [c[0], UNSET]]);

    desk.keys("Escape");
    desk.click(LEFT, FIRST_PINK_BOX);
    settle(&desk, 0, DETAILS[0]);
    desk.click(LEFT, PINK_DELETE);
    desk.expect_title("対応.txt (unsaved)");
    expect(&[[a[0], UNSET], b, [c[0], UNSET]]);
    desk.keys("Escape ctrl+1");
    expect(&[[UNSET; 2], [UNSET, b[1]], [UNSET; 2]]);
    desk.keys("ctrl+z ctrl+z ctrl+y");
    expect(&[[a[0], UNSET], b, [c[0], UNSET]]);

    // A right click goes back to the first id.
    desk.click(RIGHT, places[0][0]);
    desk.keys("p");
    desk.click(LEFT, places[2][1]);
    expect(&[[a[0], c[1]], b, [c[0], UNSET]]);
    desk.ask_to_close();
    desk.expect_exit();
}

#[test]
fn a_click_records_the_pixel_under_it_at_any_zoom_and_display_scale() {
    for scale in [1.0, 1.25, 1.5] {
        let mut desk = desk();
        let scaled = |at: At| at.map(|along| (f32::from(along) * scale) as i16);
        let middle = scaled(DETAILS[0]);
        desk.launch("左.png 右.png out.txt", scale);
        wait_for_pictures(&desk, DETAILS.map(scaled));
        desk.keys("l d i");
        let mut points = Vec::new();
        let mut record = |at: At| {
            points.push(shown(&desk, 0, at).unwrap());
            desk.keys("n");
            desk.click(LEFT, at);
        };
        for notches in [0, 2, 9] {
            (0..notches).for_each(|_| desk.click(WHEEL_UP, by(middle, [-31, 17])));
            let grabbed = settle(&desk, 0, middle);
            desk.drag(MIDDLE, middle, by(middle, [37, -23]));
            assert_eq!(settle(&desk, 0, by(middle, [37, -23])), grabbed);
            // The screen pixels on either side of a corner between picture pixels.
            let edge = |way: At| {
                let is_new = |&step: &i16| {
                    shown(&desk, 0, by(middle, way.map(|it| it * step))) != shown(&desk, 0, middle)
                };
                (1..=64).find(is_new).unwrap()
            };
            let corner = by(middle, [edge([1, 0]), edge([0, 1])]);
            record(by(corner, [-1, -1]));
            record(corner);
        }
        // Reduced, a screen pixel blends its neighbours, so there the answer is only near.
        let whole = scaled(WHOLE);
        desk.keys("n");
        desk.click(LEFT, whole);
        let centred = settle(&desk, 0, middle);
        desk.keys("ctrl+s ctrl+q");
        desk.expect_exit();

        let saved = desk.read("out.txt");
        let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap_or(0)).collect();
        let mut rows: Vec<Vec<u32>> = saved.lines().skip(3).map(numbers).collect();
        let last = rows.pop().unwrap();
        assert_eq!(
            rows.iter().map(|row| [row[0], row[1]]).collect::<Vec<_>>(),
            points,
            "at {scale}"
        );
        assert!((0..2).all(|axis| last[axis].abs_diff(centred[axis]) <= 1), "{last:?} {centred:?}");
        assert!(last[0].abs_diff(300) < 15 && last[1].abs_diff(201) < 15, "{last:?}");
    }
}

#[test]
fn old_work_goes_on_in_a_new_file_or_in_place_and_closing_asks_first() {
    let mut desk = desk();
    let old = "\u{feff}.\\左.png\r\n右.png\r\n1\r\n10 20 -1 -1\r\n";
    fs::write(desk.path("old.txt"), old).unwrap();
    let with_x = |x: u32| file(["./左.png", "右.png"], &[[&format!("{x} 20"), UNSET]]);

    desk.launch("old.txt,new.txt", 1.0);
    wait_for_pictures(&desk, DETAILS);
    desk.keys("shift+Right");
    until_dialog(&desk, true, || desk.ask_to_close());
    until_dialog(&desk, false, || desk.keys("Escape"));
    until_dialog(&desk, true, || desk.keys("ctrl+n"));
    until_dialog(&desk, false, || desk.keys("Escape"));
    until_dialog(&desk, true, || desk.ask_to_close());
    desk.keys("Return");
    desk.expect_exit();
    assert_eq!([desk.read("old.txt"), desk.read("new.txt")], [old.to_owned(), with_x(11)]);

    desk.launch("new.txt", 1.0);
    wait_for_pictures(&desk, DETAILS);
    desk.keys("shift+Right");
    expect_saved(&desk, "new.txt", &with_x(12));
    desk.keys("shift+Right");
    until_dialog(&desk, true, || desk.ask_to_close());
    desk.keys("d");
    desk.expect_exit();
    assert_eq!(desk.read("new.txt"), with_x(12));
}

#[test]
fn a_moved_picture_is_asked_for_and_the_matches_are_kept() {
    let mut desk = desk();
    let rows = [["1 2", "3 4"]];
    fs::write(desk.path("old.txt"), file(["左.png", "C:\\写真\\右.png"], &rows)).unwrap();
    desk.launch("old.txt", 1.0);
    wait_for("picture 1", || shown(&desk, 0, DETAILS[0]).is_some());
    fs::rename(desk.path("右.png"), desk.path("a.png")).unwrap();
    until_dialog(&desk, true, || desk.click(LEFT, CHOOSE_SECOND));
    wait_for("a file's name", || desk.row(FIRST_FILE, 60).iter().any(|&[red, ..]| red > 150));
    desk.keys("Down");
    wait_for("its highlight", || desk.colour(by(FIRST_FILE, [300, 0]))[2] > 150);
    desk.keys("Return");
    wait_for_pictures(&desk, DETAILS);
    let saved = file(["左.png", "a.png"], &rows);
    expect_saved(&desk, "old.txt", &saved);
}

#[test]
fn dropped_pictures_go_where_they_fall_and_are_saved_to_output_txt() {
    let mut desk = desk();
    desk.launch("", 1.0);
    desk.drop_files(&["右.png"], DETAILS[1]);
    wait_for("picture 2", || shown(&desk, 1, DETAILS[1]).is_some());
    expect_saved(&desk, "output.txt", &file(["", "右.png"], &[]));
    desk.drop_files(&PICTURES, PANEL);
    wait_for_pictures(&desk, DETAILS);
    expect_saved(&desk, "output.txt", &file(PICTURES, &[]));
}

/// Times each step from the input to the changed picture on the screen.
#[test]
#[ignore = "a measurement: see docs/manual-matching.md"]
fn bench_pan_and_zoom() {
    let (mut desk, mut random) = (Desk::new(), fastrand::Rng::with_seed(1));
    let grain =
        |x: u32, y: u32| Rgb([(x / 3) as u8, (y / 5 + x / 11) as u8, 160 + random.u8(..32)]);
    RgbImage::from_fn(6000, 4000, grain).save(desk.path("1.jpg")).unwrap();
    fs::copy(desk.path("1.jpg"), desk.path("2.jpg")).unwrap();
    for count in [0, 5000] {
        let mut text = format!("1.jpg\n2.jpg\n{count}\n");
        for _ in 0..count {
            let (x, y) = (random.u32(..5900), random.u32(..3900));
            writeln!(text, "{x} {y} {} {}", x + random.u32(..100), y + random.u32(..100)).unwrap();
        }
        fs::write(desk.path("matches.txt"), text).unwrap();
        let start = Instant::now();
        desk.launch("matches.txt", 1.0);
        let is_photo = |&at: &At| desk.row(at, 100).iter().filter(|it| it[2] > 100).count() > 50;
        wait_for("the photos", || DETAILS.iter().all(is_photo));
        println!("{count} matches: open in {:.2?}", start.elapsed());

        let middle = DETAILS[0];
        let time = |what: &str, step: &dyn Fn(i16)| {
            let strip = || desk.row(by(middle, [-200, 60]), 400);
            let timed = |index| {
                let (before, start) = (strip(), Instant::now());
                step(index);
                wait_for("the picture to move", || strip() != before);
                start.elapsed()
            };
            let mut times: Vec<_> = (0..200).map(timed).collect();
            times.sort();
            println!("  {what}: median {:.1?}, 99th percentile {:.1?}", times[100], times[198]);
        };
        desk.press(MIDDLE, middle);
        time("pan", &|index| desk.move_to(by(middle, [(index % 40 - 20).abs() * 9 - 90, 5])));
        desk.release(MIDDLE, middle);
        desk.keys("f sleep 0.5");
        time("zoom", &|index| {
            desk.click(if index % 20 < 10 { WHEEL_UP } else { WHEEL_DOWN }, middle)
        });
        desk.keys("ctrl+q");
        desk.expect_exit();
    }
}
