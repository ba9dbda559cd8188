//! The real program, where it needs no window.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures/matches-1")
}

/// The exit status, the output and the errors.
fn run(folder: &Path, arguments: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_manual-matching"));
    command.current_dir(folder).args(arguments.split_whitespace());
    let output = command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let [printed, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), printed, errors)
}

#[test]
fn the_kept_samples_open_and_come_back_the_same() {
    let saved = fs::read_to_string(fixtures().join("saved.txt")).unwrap();
    assert!(saved.starts_with("写真/表紙のスキャン.jpg\n") && saved.contains("\n-1 -1 7 40\n"));
    for file in ["saved.txt", "windows.txt", "shift-jis.txt --encoding shift_jis"] {
        let result = run(&fixtures(), &format!("--print {file}"));
        assert_eq!(result, (0, saved.clone(), String::new()), "{file}");
    }
}

#[test]
fn a_file_that_is_not_utf8_is_not_guessed_at() {
    let (status, printed, errors) = run(&fixtures(), "--print shift-jis.txt");
    assert_eq!((status, &*printed), (1, ""));
    assert!(errors.contains("shift-jis.txt: line 1: the text is not UTF-8"), "{errors}");
    assert!(errors.contains("--encoding shift_jis"), "{errors}");
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let (status, _, errors) = run(&fixtures(), "--print gone\u{1b}[2J.txt");
    assert!(status == 1 && errors.contains("gone\u{fffd}[2J.txt"), "{errors:?}");
}

#[test]
fn bad_files_fail_before_a_window_opens_and_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, bad) = (folder.path(), "a.png\nb.png\n1\n1 2 x 4\n");
    fs::write(folder.join("bad.txt"), bad).unwrap();
    fs::write(folder.join("text.png"), bad).unwrap();
    fs::copy(fixtures().join("saved.txt"), folder.join("good.txt")).unwrap();
    image::RgbImage::new(2, 2).save(folder.join("a.png")).unwrap();
    for (arguments, expected) in [
        ("bad.txt", "bad.txt: line 4: `x` is not a whole number"),
        ("bad.txt,new.txt", "bad.txt: line 4"),
        ("good.txt,bad.txt", "will not be overwritten: line 4"),
        ("a.png,a.png,bad.txt", "will not be overwritten: line 4"),
        ("absent.txt", "absent.txt: "),
        ("a.png,absent.png,new.txt", "absent.png: "),
        ("a.png,text.png,new.txt", "text.png: "),
        ("good.txt,absent/new.txt", "there is no folder absent"),
    ] {
        let (status, _, errors) = run(folder, arguments);
        assert!(status == 1 && errors.contains(expected), "{arguments}: {status} {errors}");
    }
    assert_eq!(fs::read_to_string(folder.join("bad.txt")).unwrap(), bad);
    assert!(!folder.join("new.txt").exists());
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in [
        "--print",
        "--print a.txt,b.txt",
        "a.png",
        "a.png,out.txt",
        "a.png,b.png,c.png",
        "a.png,,out.txt",
        "a,b,c,d",
        "--encoding klingon a.txt",
        "--unknown",
    ] {
        let (status, _, errors) = run(&fixtures(), arguments);
        assert!(status == 2 && errors.starts_with("error: "), "{arguments}: {status} {errors}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_display_is_a_failure() {
    let (status, _, errors) = run(&fixtures(), "saved.txt");
    assert!(status == 1 && errors.contains("cannot open a window"), "{status} {errors}");
}
