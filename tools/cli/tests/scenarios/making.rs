//! `kyotai watch`, on a new cart.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use crate::rigs::console::Desk;
use crate::rigs::{wait_for, wait_longer_for};

fn watching() -> Desk {
    let mut desk = Desk::new();
    assert!(desk.command("new game").output().unwrap().status.success());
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
    let source = desk.read("game/src/lib.rs");
    assert!(source.contains(before));
    fs::write(desk.path("game/src/lib.rs"), source.replace(before, after)).unwrap();
}

fn reloads(desk: &Desk) -> Vec<u32> {
    desk.read("stderr")
        .lines()
        .filter_map(|line| line.split_once("reloaded at frame ")?.1.parse().ok())
        .collect()
}

#[test]
fn a_save_comes_back_at_the_same_moment_and_an_error_leaves_the_old_build_running() {
    let mut desk = watching();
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
#[ignore = "a benchmark: cargo xtask bench"]
fn bench_the_time_from_a_save_to_playing_on() {
    let desk = watching();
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
