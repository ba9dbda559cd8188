//! What every command's outputs are held to: they replace no input, and are whole or untouched.
#![cfg(target_os = "linux")]

use std::collections::BTreeMap;
use std::fs::{self, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use image::RgbImage;
use tempfile::{TempDir, tempdir};
use walkdir::WalkDir;

use crate::program::{Outcome, kyotai, program, root, wat_cart, write};

const FILES: [&str; 5] = ["a.replay", "a.trace", "a.gif", "a.wav", "a.png"];
const OUTPUTS: &str =
    "--record a.replay --trace a.trace --gif a.gif --wav a.wav --screenshot a.png";
const RECORD: &str = r#"{"version":1,"id":"01","at":"2027-03-06T10:02:00","event":"coin"}"#;

/// Every file below a folder, hidden or not, with what it holds.
fn contents(folder: &TempDir) -> BTreeMap<PathBuf, Vec<u8>> {
    let found = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = found.filter(|entry| entry.file_type().is_file());
    files.map(|file| (file.path().into(), fs::read(file.path()).unwrap())).collect()
}

fn read(folder: &TempDir, name: &str) -> Vec<u8> {
    fs::read(folder.path().join(name)).unwrap()
}

#[track_caller]
fn changes_nothing(folder: &TempDir, run: impl FnOnce() -> Outcome) -> Outcome {
    let before = contents(folder);
    let outcome = run();
    let after = contents(folder);
    assert!(before == after, "{:?}\n{}", after.keys(), outcome.errors);
    outcome
}

#[track_caller]
fn is_refused(folder: &TempDir, arguments: &str) {
    let outcome = changes_nothing(folder, || kyotai(folder, arguments));
    match arguments.starts_with("run") {
        true => outcome.ends_with(2, &["named twice", "name another"]),
        false => outcome.fails_with(&["name another"]),
    };
}

fn with_old_outputs() -> TempDir {
    let folder = tempdir().unwrap();
    FILES.iter().for_each(|name| write(folder.path(), name, "old"));
    folder
}

/// No file can grow past so many blocks of 512 bytes.
fn on_full_disk(folder: impl AsRef<Path>, blocks: u32, arguments: &str) -> Outcome {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    Outcome::of(shell.current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_kyotai")]))
}

fn closed_pipe() -> io::PipeWriter {
    io::pipe().unwrap().1
}

fn unread(folder: &TempDir, arguments: &str) -> Outcome {
    Outcome::of(program(folder).args(arguments.split(' ')).stdout(closed_pipe()))
}

#[test]
fn run_replaces_nothing_that_it_reads_by_any_name() {
    let folder = tempdir().unwrap();
    let path = |name| folder.path().join(name);
    wat_cart(folder.path(), "game", "");
    write(folder.path(), "it", "kyotai-replay 1\n9");
    for name in ["d/saves/hello.save", "d/scores.toml", "mine/a.item", "home/kyotai/saves/a.save"] {
        write(folder.path(), name, "");
    }
    write(folder.path(), "d/user/hello/chick.png", "");
    fs::hard_link(path("it"), path("hard")).unwrap();
    fs::hard_link(path("d/saves/hello.save"), path("hard.save")).unwrap();
    symlink("it", path("soft")).unwrap();
    symlink("new", path("dangling")).unwrap();
    symlink("d/saves", path("linked")).unwrap();
    for arguments in [
        "hello --replay it --record hard",
        "hello --replay it --gif soft",
        "hello --replay soft --wav d/../it",
        "game.cart --trace ./game.cart",
        "hello --gif new --wav d/../new",
        "hello --gif new --wav dangling",
        "hello --gif it --wav hard",
        "hello --data-dir d --record d/saves/hello.save",
        "hello --data-dir d --record hard.save",
        "hello --data-dir d --record linked/reversi.save",
        "hello --data-dir d --trace d/scores.toml",
        "hello --data-dir d --trace d/settings.toml",
        "hello --data-dir d --screenshot d/user/hello/chick.png",
        "hello --trace home/kyotai/saves/a.save",
        "doomsday-prequel --user-dir mine --record mine/a.item",
    ] {
        is_refused(&folder, &format!("run --headless --frames 2 {arguments}"));
    }
    for _ in 0..2 {
        let beside = "--data-dir d --user-dir d --record d/it --gif /dev/null --wav /dev/null";
        kyotai(&folder, &format!("run hello --headless --frames 2 {beside}")).succeeds();
    }
}

#[test]
fn asset_replaces_no_file_of_a_map() {
    let folder = tempdir().unwrap();
    let tileset = |first: &str, picture: &str| {
        format!(
            r#"<tileset {first} name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1">
            <image source="{picture}" width="8" height="8"/></tileset>"#
        )
    };
    write(folder.path(), "sets/far.tsx", &tileset("", "unused.png"));
    write(folder.path(), "door.tx", r#"<template><object width="8" height="8"/></template>"#);
    let map = format!(
        r#"<map version="1.10" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        {}<tileset firstgid="2" source="sets/far.tsx"/>
        <layer name="a" width="1" height="1"><data encoding="csv">1</data></layer>
        <imagelayer name="b"><image source="sky.png" width="8" height="8"/></imagelayer>
        <objectgroup name="c"><object id="1" template="door.tx" x="0" y="0"/></objectgroup></map>"#,
        tileset(r#"firstgid="1""#, "cave.png")
    );
    write(folder.path(), "cave.tmx", &map);
    for name in ["cave.png", "sets/unused.png", "sky.png"] {
        RgbImage::new(8, 8).save(folder.path().join(name)).unwrap();
    }
    fs::hard_link(folder.path().join("cave.png"), folder.path().join("hard.png")).unwrap();
    for name in [
        "cave.tmx",
        "cave.png",
        "hard.png",
        "sets/far.tsx",
        "sets/unused.png",
        "sky.png",
        "door.tx",
    ] {
        is_refused(&folder, &format!("asset cave.tmx -o {name}"));
    }
    kyotai(&folder, "asset cave.tmx -o new.png").succeeds();
}

#[test]
fn report_replaces_nothing_of_a_stand() {
    let folder = tempdir().unwrap();
    for name in ["k/records/day.jsonl", "k/scores.toml", "k/stand.toml", "k/crashes/a.replay"] {
        write(folder.path(), name, RECORD);
    }
    for outputs in [
        "--csv k/records/day.jsonl",
        "--html k/records/new.JSONL",
        "--csv k/scores.toml",
        "--csv k/stand.toml",
        "--csv k/cabinet.toml",
        "--csv k/crashes/a.replay",
        "--csv both --html k/../both",
    ] {
        is_refused(&folder, &format!("report k {outputs}"));
    }
    for _ in 0..2 {
        kyotai(&folder, "report k --csv k/records/day.csv --html k/day.html").succeeds();
    }
}

#[test]
fn build_and_export_replace_no_source_even_by_a_default_name() {
    let folder = tempdir().unwrap();
    wat_cart(folder.path(), "game", "");
    write(folder.path(), "game/assets/tune.mml", "A: c");
    for name in ["cart.wat", "cart.toml", "assets/tune.mml", "assets/new.png", "demo.replay"] {
        is_refused(&folder, &format!("build game -o game/{name}"));
    }
    symlink("cart.wat", folder.path().join("game/game.cart")).unwrap();
    is_refused(&folder, "build game");

    is_refused(&folder, "export game.cart -o game/../game.cart");
    fs::copy(folder.path().join("game.cart"), folder.path().join("game.html")).unwrap();
    is_refused(&folder, "export game.html");
}

#[test]
fn a_run_that_cannot_start_leaves_every_file_as_it_was() {
    for folder in [with_old_outputs(), tempdir().unwrap()] {
        let mut command = program(&folder);
        command.args(format!("run hello --data-dir d {OUTPUTS}").split(' '));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
        changes_nothing(&folder, || Outcome::of(&mut command)).fails_with(&["no display"]);

        for name in FILES {
            let outputs = OUTPUTS.replace(name, "no/such");
            let run = format!("run hello --headless --frames 1000000 {outputs}");
            changes_nothing(&folder, || kyotai(&folder, &run)).fails_with(&["write no/such"]);
        }
    }
}

#[test]
fn a_run_too_long_for_its_outputs_does_not_start() {
    let folder = tempdir().unwrap();
    let run = |output| kyotai(&folder, &format!("run hello --headless --frames 6000000 {output}"));
    changes_nothing(&folder, || run("--wav a.wav")).fails_with(&["six hours"]);
    changes_nothing(&folder, || run("--record a.replay")).ends_with(2, &["24 hours"]);
}

#[test]
fn a_full_disk_leaves_every_file_as_it_was() {
    for folder in [with_old_outputs(), tempdir().unwrap()] {
        wat_cart(folder.path(), "game", "");
        write(folder.path(), "k/records/day.jsonl", RECORD);
        RgbImage::new(8, 8).save(folder.path().join("art.png")).unwrap();
        let run = format!("run hello --headless --frames 9 {OUTPUTS}");
        changes_nothing(&folder, || on_full_disk(&folder, 0, &run)).fails_with(&FILES);
        for arguments in [
            "build game",
            "build game -o game.cart",
            "asset art.png -o a.png",
            "report k --csv a.trace --html a.gif",
            "new fresh",
        ] {
            changes_nothing(&folder, || on_full_disk(&folder, 0, arguments))
                .fails_with(&["cannot write"]);
        }
        assert!(!folder.path().join("fresh").exists());
    }
}

#[test]
fn new_finds_a_full_folder_behind_one_that_is_not_there() {
    let folder = tempdir().unwrap();
    write(folder.path(), "mine/Cargo.toml", "mine");
    changes_nothing(&folder, || kyotai(&folder, "new gone/../mine")).fails_with(&["not empty"]);
}

#[test]
fn one_output_failing_stops_no_other() {
    let run = format!("run hello --headless --demo --frames 40 {OUTPUTS}");
    let whole = tempdir().unwrap();
    kyotai(&whole, &run).succeeds();
    for lost in FILES {
        let folder = with_old_outputs();
        kyotai(&folder, &run.replace(lost, "/dev/full")).fails_with(&["cannot write /dev/full"]);
        for name in FILES.into_iter().filter(|&name| name != lost) {
            assert!(read(&folder, name) == read(&whole, name), "{name}, without {lost}");
        }
    }
    kyotai(&whole, "report ROOT/fixtures/kiosk-1 --csv /dev/full --html a.html").fails_with(&[]);
    assert!(read(&whole, "a.html").ends_with(b"</html>\n"));
}

#[test]
fn a_cart_that_crashes_has_its_outputs_written() {
    let folder = with_old_outputs();
    wat_cart(
        folder.path(),
        "game",
        "(if (i32.eq (local.get $n) (i32.const 6)) (then unreachable))",
    );
    kyotai(&folder, &format!("run game.cart --headless --frames 99 {OUTPUTS}"))
        .fails_with(&["stopped in frame 5"]);
    assert!(FILES.iter().all(|name| read(&folder, name) != b"old"));
    assert_eq!(read(&folder, "a.wav").len(), 44 + 5 * 735 * 4);
    kyotai(&folder, "run game.cart --headless --replay a.replay").fails_with(&["in frame 5"]);
}

#[test]
fn links_and_permissions_are_kept() {
    let folder = with_old_outputs();
    let path = |name| folder.path().join(name);
    fs::set_permissions(path("a.gif"), Permissions::from_mode(0o640)).unwrap();
    symlink("a.gif", path("link")).unwrap();
    symlink("new.wav", path("dangling")).unwrap();
    kyotai(&folder, "run hello --headless --frames 2 --gif link --wav dangling").succeeds();
    assert!(path("link").is_symlink() && read(&folder, "a.gif").starts_with(b"GIF"));
    assert!(path("dangling").is_symlink() && read(&folder, "new.wav").starts_with(b"RIFF"));
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("a.gif"), mode("new.wav")], [0o640, mode("a.wav")]);
}

/// Signals a long run once its cart has logged in frame 100.
fn signalled(folder: &TempDir, signal: &str) -> Outcome {
    let mut command = program(folder);
    command.args(format!("run game.cart --headless --frames 1000000 {OUTPUTS}").split(' '));
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = child.stderr.take().unwrap();
    errors.read_exact(&mut [0]).unwrap();
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    let errors = io::read_to_string(errors).unwrap();
    Outcome { status: child.wait().unwrap().code(), output: String::new(), errors }
}

#[test]
fn an_interrupted_run_fails_and_keeps_only_a_new_recording_and_trace() {
    let log = "(if (i32.eq (local.get $n) (i32.const 101)) \
               (then (call $log (i32.const 0) (i32.const 1))))";
    for (signal, status) in [("INT", Some(1)), ("TERM", Some(1)), ("KILL", None)] {
        let [old, new] = [with_old_outputs(), tempdir().unwrap()];
        [&old, &new].iter().for_each(|folder| wat_cart(folder.path(), "game", log));
        let outcome = changes_nothing(&old, || signalled(&old, signal));
        assert_eq!(outcome.status, status);
        assert_eq!(outcome.errors.contains("of 1000000 frames"), status.is_some());

        let before = contents(&new).len();
        signalled(&new, signal);
        assert!(new.path().join("a.trace").exists() && contents(&new).len() == before + 2);
        let replayed = kyotai(&new, "run game.cart --headless --replay a.replay --trace -");
        assert!(replayed.succeeds().output.lines().count() >= 60);
    }
}

#[test]
fn a_closed_pipe_is_no_failure_and_hides_none() {
    let folder = tempdir().unwrap();
    unread(&folder, "list --data-dir d").succeeds();
    unread(&folder, "run hello --headless --frames 4000000000 --trace -").succeeds();

    let run = "run hello --headless --frames 600 --trace -";
    unread(&folder, &format!("{run} --stats --wav a.wav")).succeeds();
    assert_eq!(read(&folder, "a.wav").len(), 44 + 600 * 735 * 4);
    unread(&folder, &format!("{run} --record a.replay")).succeeds();
    let replayed = kyotai(&folder, "run hello --headless --replay a.replay --trace -");
    assert_eq!(replayed.succeeds().output.lines().count(), 600);

    unread(&folder, &format!("{run} --screenshot /dev/full")).fails_with(&["/dev/full"]);
    unread(&folder, "run hello --headless --frames 2 --gif /dev/fd/1").fails_with(&["/dev/fd/1"]);
    wat_cart(
        folder.path(),
        "game",
        "(if (i32.eq (local.get $n) (i32.const 6)) (then unreachable))",
    );
    unread(&folder, "run game.cart --headless --frames 9 --trace -").fails_with(&["frame 5"]);
    write(folder.path(), "d/carts/bad.cart", "");
    unread(&folder, "list --data-dir d").fails_with(&["bad.cart"]);
}

#[test]
fn a_closed_standard_error_stops_nothing() {
    let folder = tempdir().unwrap();
    wat_cart(folder.path(), "game", "(call $log (i32.const 0) (i32.const 1))");
    for arguments in ["run game.cart --headless --frames 99", "build game", "new fresh"] {
        Outcome::of(program(&folder).args(arguments.split(' ')).stderr(closed_pipe())).succeeds();
    }
}

#[test]
fn a_bad_path_is_found_before_a_build() {
    let folder = tempdir().unwrap();
    let hello = root().join("carts/hello");
    for [command, option] in [["build", "-o"], ["fit", "--trace"]] {
        let mut program = program(&folder);
        // With no compiler, a build that began would fail in other words.
        program.env("RUSTC", "/nonexistent").arg(command).arg(&hello).args([option, "no/such"]);
        Outcome::of(&mut program).fails_with(&["cannot write no/such"]);
    }
}
