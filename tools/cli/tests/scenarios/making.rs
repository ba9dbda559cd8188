//! `kyotai watch`, on a new cart.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::rigs::console::Desk;
use crate::rigs::{wait_for, wait_longer_for};

fn watching(language: &str) -> Desk {
    let mut desk = Desk::new();
    assert!(
        desk.command(&format!("new game --lang {language}")).output().unwrap().status.success()
    );
    let mut watch = desk.command("watch game --renderer cpu --data-dir data");
    let is_for_rust = |name: &str| {
        ["PATH", "HOME", "CARGO_HOME", "RUSTUP_"].iter().any(|start| name.starts_with(start))
    };
    watch.envs(
        env::vars()
            .filter(|(name, _)| is_for_rust(name) || name.to_lowercase().ends_with("_proxy")),
    );
    watch.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    // rustc hangs under the library that fakes the pads.
    watch.env_remove("LD_PRELOAD");
    desk.launch(watch);
    wait_for_build("the first build", || {
        desk.assert_running();
        let said = desk.read("stderr");
        assert!(!said.lines().any(|line| line.starts_with("error")), "{said}");
        desk.display.xdotool("key z");
        count(&desk, GRASS) > 10_000
    });
    desk
}

/// The builds of other tests may be ahead of it.
#[track_caller]
fn wait_for_build(what: &str, ready: impl FnMut() -> bool) {
    wait_longer_for(what, Duration::from_secs(900), ready);
}

const GRASS: [u8; 3] = [33, 81, 90];
const RED: [u8; 3] = [239, 56, 74];

fn count(desk: &Desk, color: [u8; 3]) -> usize {
    desk.capture().pixels().filter(|pixel| pixel.0 == color).count()
}

fn edit(desk: &Desk, before: &str, after: &str) {
    edit_file(desk, "game/src/lib.rs", before, after);
}

fn edit_file(desk: &Desk, name: &str, before: &str, after: &str) {
    let source = desk.read(name);
    assert!(source.contains(before));
    fs::write(desk.path(name), source.replace(before, after)).unwrap();
}

fn reloads(desk: &Desk) -> Vec<u32> {
    desk.read("stderr")
        .lines()
        .filter_map(|line| line.split_once("reloaded at frame ")?.1.parse().ok())
        .collect()
}

#[test]
fn a_save_comes_back_at_the_same_moment_and_an_error_leaves_the_old_build_running() {
    let mut desk = watching("rust");
    desk.display.xdotool("key z keydown Left sleep 1 keyup Left key F5");
    // Red, but only for a frog that has gone left.
    let mark = "if self.frog.x < 160 { screen.rect((90, 100, 9, 9), Color::RED); }";
    edit(&desk, "let pose =", &format!("{mark} let pose ="));
    wait_for_build("the new build, with the frog where it was", || count(&desk, RED) > 80);
    edit(&desk, "9, 9", "20, 20");
    wait_for_build("the next", || reloads(&desk).len() == 2);
    assert!(matches!(reloads(&desk)[..], [first, second] if first == second && first > 1));

    fs::create_dir(desk.path("game/levels")).unwrap();
    fs::write(desk.path("game/levels/size.txt"), "x").unwrap();
    let size = r#"let size = include_bytes!("../levels/size.txt").len() as i32 * 20;"#;
    let wraps = "let _ = Vec2::pixels(size * 5, 0).dot(Vec2::pixels(size * 5, 0));";
    edit(
        &desk,
        "screen.rect((90, 100, 20, 20)",
        &format!("{size} {wraps} screen.rect((90, 100, size, 20)"),
    );
    wait_for_build("the build that reads a data file", || reloads(&desk).len() == 3);
    assert!(!desk.read("stderr").contains("wrapped round"));
    fs::write(desk.path("game/levels/size.txt"), "xx").unwrap();
    let line =
        desk.read("game/src/lib.rs").lines().position(|line| line.contains(wraps)).unwrap() + 1;
    let told = format!("src/lib.rs:{line}: a Fix went past 32768 and wrapped round");
    wait_for_build("the overflow that its change brings", || desk.read("stderr").contains(&told));

    edit(&desk, "Color::RED", "Color::RDE");
    wait_for_build("the error in the window", || {
        count(&desk, RED) == 0 && count(&desk, GRASS) < 100_000
    });
    assert!(desk.read("stderr").contains("RDE"));
    desk.display.xdotool("key Escape");
    wait_for("the old build", || count(&desk, RED) > 80);
    assert_eq!(desk.read("stderr").matches(&told).count(), 1);
    desk.signal("INT");
    desk.assert_clean_exit();
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_cart_in_c_comes_back_too_and_is_told_of_by_its_own_lines() {
    let mut desk = watching("c");
    let edit = |before, after: &str| edit_file(&desk, "game/src/game.c", before, after);
    desk.display.xdotool("key z keydown Left sleep 1 keyup Left key F5");
    fs::write(desk.path("game/size.h"), "#define SIZE 20\n").unwrap();
    let mark = "if (frog.x < KY_FIX(160)) ky_rect(ky_box(90, 100, SIZE, 20), KY_RED);";
    let wraps = "ky_mul(KY_FIX(SIZE * 5), KY_FIX(SIZE * 5));";
    let added = format!("ky_map(MAP_GARDEN);\n#include \"../size.h\"\n{wraps} {mark}");
    edit("ky_map(MAP_GARDEN);", &added);
    wait_for_build("the new build, with the frog where it was", || count(&desk, RED) > 80);
    assert!(!desk.read("stderr").contains("wrapped round"));

    fs::write(desk.path("game/size.h"), "#define SIZE 40\n").unwrap();
    let line = desk.read("game/src/game.c").lines().position(|it| it.contains(wraps)).unwrap() + 1;
    let told = format!("src/game.c:{line}: a Fix went past 32768 and wrapped round");
    wait_for_build("the overflow that its change brings", || desk.read("stderr").contains(&told));
    assert_eq!(reloads(&desk).len(), 2);

    edit("KY_RED", "KY_RDE");
    wait_for_build("the error", || {
        count(&desk, RED) == 0 && desk.read("stderr").contains("KY_RDE")
    });
    desk.signal("INT");
    desk.assert_clean_exit();
}

#[test]
#[ignore = "a benchmark: cargo xtask bench"]
fn bench_the_time_from_a_save_to_playing_on() {
    let desk = watching("rust");
    desk.display.xdotool("key z sleep 20");
    let mut times = [1, 2, 3, 4, 5].map(|saves| {
        let start = Instant::now();
        edit(&desk, "fix!(1.5", "fix!(1.51");
        wait_for("a reload", || reloads(&desk).len() == saves);
        start.elapsed().as_secs_f32()
    });
    times.sort_by(f32::total_cmp);
    eprintln!(
        "watch: from a save to playing on, median {:.2} s, worst {:.2} s",
        times[2], times[4]
    );
}
