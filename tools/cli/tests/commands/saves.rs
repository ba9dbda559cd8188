//! Saves, through the real program.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::{TempDir, tempdir};

use crate::program::{Outcome, kyotai, program, root};

/// When a cart saves. `$frame` counts from 1.
const ONCE: &str = "(i32.eq (global.get $frame) (i32.const 1))";
const ALWAYS: &str = "(i32.const 1)";

/// Builds `NAME.cart`. Its save is 32 KiB: the run's seed, then the frame, then zeros. It logs a line
/// in its first frame, which is after the console has dealt with that frame's save.
fn cart(folder: &TempDir, name: &str, id: &str, version: u16, when: &str) {
    let source = folder.path().join(name);
    let code = format!(
        r#"(module
          (import "kyotai" "save" (func $save (param i32 i32 i32)))
          (import "kyotai" "log" (func $log (param i32 i32)))
          (memory (export "memory") 1)
          (data (i32.const 40000) "started {name}")
          (global $frame (mut i32) (i32.const 0))
          (func (export "boot") (param i64 i32) (i64.store32 (i32.const 0) (local.get 0)))
          (func (export "draw") (param i32 i32 i32))
          (func (export "update")
            (global.set $frame (i32.add (global.get $frame) (i32.const 1)))
            (i32.store (i32.const 4) (global.get $frame))
            (if {ONCE} (then (call $log (i32.const 40000) (i32.const 7))))
            (if {when} (then (call $save (i32.const {version}) (i32.const 0) (i32.const 32768))))))"#
    );
    fs::create_dir(&source).unwrap();
    fs::write(source.join("cart.toml"), format!("id = '{id}'\nrevision = '1'")).unwrap();
    fs::write(source.join("cart.wat"), code).unwrap();
    kyotai(folder, &format!("build {name} -o {name}.cart")).succeeds();
}

fn command(folder: &TempDir, name: &str, seed: u32, frames: u32) -> Command {
    let mut command = program(folder);
    let line =
        format!("run {name}.cart --headless --data-dir data --seed {seed} --frames {frames}");
    command.args(line.split(' ')).env("TMPDIR", folder.path());
    command
}

fn run(folder: &TempDir, name: &str, seed: u32, frames: u32) -> Outcome {
    Outcome::of(&mut command(folder, name, seed, frames))
}

/// A run that has played its first frame, and soon stands still until its trace is read.
fn held(folder: &TempDir, name: &str, seed: u32, frames: u32) -> Child {
    let mut command = command(folder, name, seed, frames);
    command.args(["--trace", "-"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

fn let_go(child: Child) -> (Option<i32>, String) {
    let ran = child.wait_with_output().unwrap();
    (ran.status.code(), String::from_utf8(ran.stderr).unwrap())
}

/// The seed and the frame in a save file, which must be whole.
fn contents(path: &Path) -> (u32, u32) {
    let file = fs::read(path).unwrap();
    let (head, bytes) = file.split_at(kyotai_console::file::HEADER_BYTES);
    let word = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap());
    kyotai_console::file::parse(head, bytes).map(|_| (word(0), word(4))).unwrap()
}

fn save_path(folder: &TempDir, ending: &str) -> PathBuf {
    folder.path().join(format!("data/saves/game.save{ending}"))
}

fn current(folder: &TempDir) -> (u32, u32) {
    contents(&save_path(folder, ""))
}

fn kept_files(folder: &TempDir) -> Vec<PathBuf> {
    let files = folder.path().join("data/saves").read_dir().unwrap();
    let paths = files.map(|file| file.unwrap().path());
    paths.filter(|path| path.to_string_lossy().contains(".kept-")).collect()
}

fn kept_seeds(folder: &TempDir) -> Vec<u32> {
    kept_files(folder).iter().map(|path| contents(path).0).collect()
}

#[test]
fn carts_with_a_games_id_and_revision_never_push_its_save_out_of_a_bounded_set() {
    let folder = tempdir().unwrap();
    for name in ["real", "remix", "other"] {
        cart(&folder, name, "game", 1, ALWAYS);
    }
    (0..3)
        .for_each(|seed| assert!(!run(&folder, "real", seed, 9).succeeds().errors.contains("ept")));
    assert_eq!(kept_seeds(&folder), [0; 0]);
    for seed in 100..140 {
        let name = ["remix", "other"][seed as usize % 2];
        run(&folder, name, seed, 2).ends_with(0, &["Another version", "Kept saves"]);
    }
    let kept = kept_seeds(&folder);
    assert!(kept.len() == 16 && kept.contains(&2) && kept.contains(&138), "{kept:?}");
}

#[test]
fn a_save_of_a_later_version_is_kept() {
    let folder = tempdir().unwrap();
    cart(&folder, "new", "game", 2, ONCE);
    cart(&folder, "old", "game", 1, ALWAYS);
    run(&folder, "new", 1, 1).succeeds();
    run(&folder, "old", 2, 100).ends_with(0, &["A newer version"]);
    assert_eq!((current(&folder), kept_seeds(&folder)), ((2, 100), vec![1]));
}

#[test]
fn of_two_consoles_the_later_writer_is_told_and_both_saves_survive() {
    let folder = tempdir().unwrap();
    cart(&folder, "game", "game", 1, "(i32.ge_u (global.get $frame) (i32.const 5000))");
    let first = held(&folder, "game", 1, 5000);
    run(&folder, "game", 2, 5000).succeeds();
    let (status, errors) = let_go(first);
    assert!(status == Some(0) && errors.contains("Another window"), "{errors}");
    assert_eq!((current(&folder).0, kept_seeds(&folder)), (1, vec![2]));
}

#[test]
fn a_failed_write_is_tried_again_and_at_the_end_is_status_1_with_the_save_put_elsewhere() {
    let folder = tempdir().unwrap();
    cart(&folder, "game", "game", 1, ONCE);
    let obstacle = save_path(&folder, ".new");
    fs::create_dir_all(&obstacle).unwrap();
    let errors = run(&folder, "game", 1, 1000).fails_with(&["cannot write", "game.save"]).errors;
    let elsewhere = errors.split_once("put in ").unwrap().1.split_once(';').unwrap().0;
    assert_eq!(contents(Path::new(elsewhere)), (1, 1));

    let child = held(&folder, "game", 2, 5000);
    fs::remove_dir(obstacle).unwrap();
    let (status, errors) = let_go(child);
    assert!(status == Some(0) && errors.contains("It is saved now"), "{errors}");
    assert_eq!(current(&folder), (2, 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_cart_that_saves_in_every_frame_is_written_every_five_seconds_and_at_its_end() {
    let folder = tempdir().unwrap();
    cart(&folder, "game", "game", 1, ALWAYS);
    let mut shell = Command::new("sh");
    // A process's counts take in those of the children that it has waited for.
    let script =
        r#""$0" run game.cart --headless --data-dir data --frames 36000 && cat /proc/$$/io"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_kyotai")]).current_dir(&folder);
    let counts = Outcome::of(&mut shell).succeeds().output;
    let written = counts.lines().find_map(|line| line.strip_prefix("wchar: ")).unwrap();
    let saves = written.parse::<u32>().unwrap() / 32768;
    assert!((120..130).contains(&saves), "{saves} in ten minutes");
    assert_eq!(current(&folder).1, 36000);
}

#[test]
fn the_released_sample_opens_and_so_does_the_copy_behind_a_damaged_or_missing_save() {
    let folder = tempdir().unwrap();
    cart(&folder, "game", "game", 3, ONCE);
    let sample = fs::read(root().join("fixtures/data-1/saves/sample.save")).unwrap();
    let cut = (0..sample.len()).step_by(5).map(|len| sample[..len].to_vec());
    let flipped = [0, 6, 8, 12].map(|at| {
        let mut bytes = sample.clone();
        bytes[at] ^= 0x10;
        bytes
    });
    let damaged = cut.chain(flipped).chain([[&sample[..], &[0; 40_000]].concat()]);
    let cases = [("", None), (".previous", None)];
    for (place, damaged) in cases.into_iter().chain(damaged.map(|it| (".previous", Some(it)))) {
        let _ = fs::remove_dir_all(folder.path().join("data"));
        fs::create_dir_all(folder.path().join("data/saves")).unwrap();
        fs::write(save_path(&folder, place), &sample).unwrap();
        damaged.iter().for_each(|bytes| fs::write(save_path(&folder, ""), bytes).unwrap());
        let ran = Outcome::of(command(&folder, "game", 1, 1).args(["--record", "it"])).succeeds();
        assert_eq!(ran.errors.contains("damaged"), damaged.is_some(), "{}", ran.errors);
        let replay = fs::read_to_string(folder.path().join("it")).unwrap();
        assert!(replay.contains("\nsave 3 010273616d706c65\n"), "{replay}");
        let kept: Vec<_> = kept_files(&folder).iter().map(|path| fs::read(path).unwrap()).collect();
        assert!(damaged.iter().chain([&sample]).all(|bytes| kept.contains(bytes)));
    }
}

#[test]
fn a_save_of_a_later_format_is_refused_and_left_alone() {
    let folder = tempdir().unwrap();
    cart(&folder, "game", "game", 1, ONCE);
    run(&folder, "game", 1, 1).succeeds();
    let mut bytes = fs::read(save_path(&folder, "")).unwrap();
    bytes[4] = 2;
    fs::write(save_path(&folder, ""), &bytes).unwrap();
    run(&folder, "game", 2, 1).fails_with(&["game.save", "needs a newer Kyotai"]);
    assert!(fs::read(save_path(&folder, "")).unwrap() == bytes);
}

/// Two consoles save in every frame, and are killed soon after their first save. Its log line
/// acknowledges that, so a save of each run must be the current one or a kept one.
fn kill_pairs(pairs: u32) {
    let (folder, mut rng) = (tempdir().unwrap(), fastrand::Rng::with_seed(7));
    cart(&folder, "one", "game", 1, ALWAYS);
    cart(&folder, "other", "game", 2, ALWAYS);
    let mut cut_in_a_write = 0;
    for pair in 0..pairs {
        let seeds = [2 * pair, 2 * pair + 1];
        let mut victims = [("one", seeds[0]), ("other", seeds[1])].map(|(name, seed)| {
            command(&folder, name, seed, u32::MAX).stderr(Stdio::piped()).spawn().unwrap()
        });
        for victim in &mut victims {
            let mut lines =
                BufReader::new(victim.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
            let is_news = |line: &String| line.contains("Kept saves") && !line.contains("be read");
            assert_eq!(lines.find(|line| !is_news(line)).unwrap(), "frame 0: started");
        }
        rng.shuffle(&mut victims);
        for victim in &mut victims {
            std::thread::sleep(Duration::from_micros(rng.u64(..8000)));
            victim.kill().and_then(|()| victim.wait()).unwrap();
        }
        cut_in_a_write += u32::from(save_path(&folder, ".new").exists());
        let start = ["", ".previous"].map(|end| save_path(&folder, end));
        let start = contents(start.iter().find(|path| path.exists()).unwrap()).0;
        let kept = kept_seeds(&folder);
        assert!(seeds.iter().all(|seed| start == *seed || kept.contains(seed)), "{seeds:?}");
        assert!(kept.len() <= 16);
    }
    println!("{} kills, of which at least {cut_in_a_write} cut a write short", 2 * pairs);
}

#[test]
fn no_acknowledged_save_is_lost_to_a_hundred_kills() {
    kill_pairs(50);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_no_acknowledged_save_is_lost_to_ten_thousand_kills() {
    kill_pairs(5000);
}
