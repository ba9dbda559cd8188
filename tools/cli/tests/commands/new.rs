//! A new cart outside the checkout, taken through the tutorial.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::program::{Outcome, assert_same_trace, kyotai, root, trace};

pub(crate) fn edit(file: &Path, before: &str, after: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert_eq!(text.matches(before).count(), 1, "{before:?} in {}", file.display());
    fs::write(file, text.replace(before, after)).unwrap();
}

pub(crate) fn follow_the_tutorial(page: &str, cart: &Path) {
    let tutorial = fs::read_to_string(root().join(page)).unwrap();
    let blocks: Vec<_> = tutorial.split("```diff\n--- ").skip(1).collect();
    assert_eq!(blocks.len(), tutorial.matches("```").count() / 2, "all its code is in diffs");
    for block in blocks {
        let (file, lines) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let without = |sign: char| {
            lines
                .lines()
                .filter(|line| !line.starts_with(sign))
                .map(|line| format!("{}\n", &line[1..]))
                .collect::<String>()
        };
        edit(&cart.join(file), &without('+'), &without('-'));
    }
}

pub(crate) fn cargo_test(cart: &Path, bless: &str) -> Outcome {
    Outcome::of(
        Command::new(env!("CARGO")).arg("test").current_dir(cart).env("KYOTAI_BLESS", bless),
    )
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_new_carts_commands_build_the_libraries_once() {
    let folder = tempdir().unwrap();
    kyotai(&folder, "new game").succeeds();
    let (cargo, ours) = (env!("CARGO"), env!("CARGO_BIN_EXE_kyotai"));
    let builds = [(cargo, "test"), (ours, "build"), (ours, "fit . --board pico2")].map(
        |(program, arguments)| {
            let mut command = Command::new(program);
            command.args(arguments.split(' ')).current_dir(folder.path().join("game"));
            let ran = command.env("CARGO_TARGET_DIR", "target").output().unwrap();
            let progress = String::from_utf8(ran.stderr).unwrap();
            assert!(ran.status.success(), "{progress}");
            progress.matches("Compiling image").count()
        },
    );
    assert_eq!(builds, [1, 0, 0]);
}

#[test]
fn a_new_cart_is_tested_built_changed_and_broken_as_the_tutorial_says() {
    let folder = tempdir().unwrap();
    let cart = folder.path().join("my-game");
    kyotai(&folder, "new my-game").succeeds();
    kyotai(&folder, "new my-game").fails_with(&["not empty"]);
    assert!(cargo_test(&cart, "0").succeeds().output.contains("2 passed"));
    for command in ["build", "fit ."] {
        let progress = kyotai(&cart, command).succeeds().errors;
        assert!(progress.contains("Compiling my-game-cart"), "{progress}");
        let has_compiler = progress.contains("Compiling kyotai-assets");
        assert_eq!(has_compiler, command == "build", "{progress}");
    }
    let (first, demo) =
        (fs::read(cart.join("my-game.cart")).unwrap(), trace(&cart, "my-game.cart --demo"));
    assert_same_trace(
        &trace(&cart, "my-game.cart --demo --renderer gpu --frames 200"),
        &trace(&cart, "my-game.cart --demo --frames 200"),
    );

    kyotai(&folder, "new elsewhere/my-game").succeeds();
    kyotai(&folder, "build elsewhere/my-game -o again.cart").succeeds();
    assert!(
        fs::read(folder.path().join("again.cart")).unwrap() == first,
        "a build is reproducible"
    );

    let kit = "[dependencies]\nkyotai-kit = { path = \".kyotai/carts/kit\" }";
    edit(&cart.join("Cargo.toml"), "[dependencies]", kit);
    follow_the_tutorial("docs/tutorial.md", &cart);
    cargo_test(&cart, "0").ends_with(101, &[]);
    kyotai(&cart, "build").ends_with(0, &["demo.replay no longer plays as recorded, from frame"]);
    assert!(cargo_test(&cart, "1").succeeds().output.contains("3 passed"));
    assert!(!kyotai(&cart, "build").succeeds().errors.contains("demo.replay"));
    assert_ne!(trace(&cart, "my-game.cart --demo"), demo);

    let source = cart.join("src/lib.rs");
    edit(
        &source,
        "self.time -= 1;",
        "self.time -= 1;\nassert!(self.time > 1700, \"at {}\", self.time);",
    );
    let line = fs::read_to_string(&source)
        .unwrap()
        .lines()
        .position(|line| line.starts_with("assert!"))
        .unwrap()
        + 1;
    let message = format!("stopped in frame 100: src/lib.rs:{line}: at 1700");
    kyotai(&cart, "build").ends_with(0, &["demo.replay crashes the cart", &message]);
    kyotai(&cart, "run my-game.cart --headless --demo --record crash").fails_with(&[&message]);
    kyotai(&cart, "run my-game.cart --headless --replay crash").fails_with(&[&message]);
    let native =
        "#[test] fn crash() { kyotai_test::Console::<game::Game>::new().load_replay(\"crash\") }";
    fs::write(cart.join("tests/crash.rs"), native).unwrap();
    let said = cargo_test(&cart, "0").ends_with(101, &[]).output;
    assert!(
        said.contains(&format!("panicked at src/lib.rs:{line}:")) && said.contains("at 1700"),
        "{said}"
    );

    edit(&source, "assets::THEME", "assets::TEHME");
    kyotai(&cart, "build").fails_with(&["src/lib.rs:", "TEHME"]);
    edit(&cart.join("assets/sfx.mml"), "@pluck", "@plcuk");
    kyotai(&cart, "build").fails_with(&["sfx.mml:3:", "plcuk"]);
}
