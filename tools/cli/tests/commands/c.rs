//! Carts in C.

use std::fs;
use std::path::Path;
use std::process::Command;

use kyotai_host::{CartImage, Session, Setup, Source};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::new::{edit, follow_the_tutorial};
use crate::program::{
    Outcome, assert_same_trace, kyotai, outside_cart, program, root, trace, write,
};
use crate::targets::{moments_go_on, play, snapshots_are_whole};
use crate::web::browser_agrees_on_files;

/// A new cart with this id. It is in the checkout, so that it shares the other carts' builds.
pub(crate) fn new_cart(id: &str) -> TempDir {
    let inside = root().join("target/tmp");
    fs::create_dir_all(&inside).unwrap();
    let folder = tempfile::Builder::new().prefix("my cart ").tempdir_in(inside).unwrap();
    kyotai(&folder, &format!("new --lang c {id}")).succeeds();
    for entry in folder.path().join(id).read_dir().unwrap().flatten() {
        fs::rename(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    folder
}

/// With these of the files in `c/` in place of the game, and a demo of a second.
fn cart_of(id: &str, files: &[&str]) -> TempDir {
    let cart = new_cart(id);
    fs::remove_file(cart.path().join("src/game.c")).unwrap();
    write(cart.path(), "demo.replay", "kyotai-replay 1\n60\n");
    for name in files {
        let folder = if name.ends_with(".tmx") { "assets" } else { "src" };
        write(&cart.path().join(folder), name, &sample(name));
    }
    cart
}

fn sample(name: &str) -> String {
    fs::read_to_string(root().join("tools/cli/tests/commands/c").join(name)).unwrap()
}

pub(crate) fn probe(id: &str) -> TempDir {
    cart_of(id, &["probe.c", "probe.cpp", "room.tmx"])
}

/// Its demo must play as it was recorded.
fn build(cart: impl AsRef<Path>) {
    let said = kyotai(cart, "build -o it.cart").succeeds().errors;
    assert!(!said.contains("warning") && !said.contains("kyotai:"), "{said}");
}

fn boards_agree(cart: &TempDir) {
    let wanted = trace(cart, "it.cart --demo --renderer cpu");
    for board in ["qemu-cortex-m4", "qemu-riscv32"] {
        kyotai(cart, &format!("fit . --board {board} --trace trace")).succeeds();
        assert_same_trace(&fs::read_to_string(cart.path().join("trace")).unwrap(), &wanted);
    }
}

fn tasks_shown(session: &mut Session) -> Vec<(u16, kyotai::Rect, String)> {
    let mut shown = Vec::new();
    session.game().machine.program.visit_tasks(&mut |task| {
        let kind = format!("{:?}", task.kind).to_lowercase();
        shown.push((task.slot, task.area, kind.split(' ').next().unwrap().into()));
    });
    shown
}

#[test]
fn the_starter_is_the_rust_one_as_a_cart_file_in_a_browser_and_on_both_boards() {
    let folder = new_cart("c-starter");
    build(&folder);
    let in_c = CartImage::load(&folder.path().join("it.cart")).unwrap();
    let in_rust = CartImage::linked::<starter::__Cart>();
    assert_eq!(in_c.info.label, in_rust.info.label);
    let [in_c_too, in_rust] = [&in_c, &in_rust].map(|cart| {
        let mut session = Session::start(cart, Setup::new(Source::demo(cart).unwrap())).unwrap();
        let seconds = (0..36).map(|_| (play(&mut session, 60), tasks_shown(&mut session)));
        Vec::from_iter(seconds)
    });
    assert!(in_c_too == in_rust);
    assert!(in_rust.iter().flat_map(|(_, tasks)| tasks).any(|(.., kind)| kind == "spark"));

    snapshots_are_whole(&in_c);
    moments_go_on(&folder, "it.cart");
    boards_agree(&folder);
    fs::copy(folder.path().join("it.cart"), folder.path().join("c-starter.cart")).unwrap();
    browser_agrees_on_files(folder, &["c-starter"]);
}

#[test]
fn c_means_what_it_should_and_what_a_draw_changes_is_undone() {
    let cart = probe("c-probe");
    build(&cart);
    assert_eq!(trace(&cart, "it.cart --demo").lines().count(), 60);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_it_means_the_same_on_both_boards() {
    let cart = probe("c-probe-on-boards");
    build(&cart);
    boards_agree(&cart);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_a_switch_may_have_the_1023_cases_that_c_allows() {
    let cart = cart_of("c-switch", &[]);
    let cases = (0..1023)
        .map(|case| format!("case {case}: ky_log(\"case {case}\"); ky_seed({case}); break;\n"));
    let switch = format!("switch (ky_today() % 10000) {{ {} }}", String::from_iter(cases));
    let source = format!(
        "#include <kyotai.h>\nvoid ky_draw(void) {{}}\nvoid ky_update(void) {{ {switch} }}"
    );
    write(cart.path(), "src/game.c", &source);
    build(&cart);
    write(cart.path(), "replay", "kyotai-replay 1\ndate 20261021\n1\n");
    kyotai(&cart, "run it.cart --headless --replay replay").ends_with(0, &["case 1021"]);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_every_way_to_draw_and_to_sound_is_as_in_rust() {
    let (in_c, in_rust) =
        (cart_of("c-gallery", &["gallery.c"]), outside_cart("rust-gallery", "", ""));
    edit(&in_c.path().join("cart.toml"), "\n\n[[controls]]", "\necho_frames = 4\n[[controls]]");
    write(in_rust.path(), "src/lib.rs", &sample("gallery.rs"));
    let borrowed = "fonts/assets/title.24x22.proportional.png fonts/assets/title.txt \
        isometric/assets/ground.png isometric/assets/island.tmx isometric/assets/things.png \
        mode7/assets/blue.palette.png mode7/assets/kart.40x30.png mode7/assets/sky.png \
        saves/assets/window.png";
    let borrowed = borrowed.split(' ').map(|name| root().join("carts/examples").join(name));
    let own = root().join("carts/starter/assets").read_dir().unwrap().map(|it| it.unwrap().path());
    for file in borrowed.chain(own) {
        for assets in [&in_c, &in_rust].map(|cart| cart.path().join("assets")) {
            fs::create_dir_all(&assets).unwrap();
            fs::copy(&file, assets.join(file.file_name().unwrap())).unwrap();
        }
    }
    [&in_c, &in_rust].into_iter().for_each(build);
    for language in ["en", "ja"] {
        let run = format!("it.cart --monkey --frames 120 --lang {language}");
        assert_same_trace(&trace(&in_c, &run), &trace(&in_rust, &run));
    }
    boards_agree(&in_c);
}

/// With what an editor is told, and the strictest flags.
fn is_c89(cart: &Path) {
    let commands = fs::read_to_string(cart.join("compile_commands.json")).unwrap();
    let [command]: [Value; 1] = serde_json::from_str(&commands).unwrap();
    let arguments: Vec<String> = serde_json::from_value(command["arguments"].clone()).unwrap();
    let mut clang = Command::new(&arguments[0]);
    clang.current_dir(command["directory"].as_str().unwrap()).args(&arguments[1..]);
    clang.args(["target/include/assets.c", "-fsyntax-only"]);
    Outcome::of(clang.args(["-std=c89", "-pedantic", "-Wall", "-Werror"])).succeeds();
}

#[test]
fn a_new_cart_outside_the_checkout_is_taken_through_the_tutorial_in_c89() {
    let folder = tempdir().unwrap();
    let cart = folder.path().join("my-c-game");
    kyotai(&folder, "new my-c-game --lang c").succeeds();
    is_c89(&cart);
    follow_the_tutorial("docs/c-tutorial.md", &cart);
    kyotai(&cart, "build").ends_with(0, &["demo.replay no longer plays as recorded"]);
    is_c89(&cart);
    assert!(
        kyotai(&cart, "info my-c-game.cart").succeeds().output.contains("up down left right: Hop")
    );
    kyotai(&cart, "upgrade").ends_with(0, &["up to date"]);
}

#[test]
fn a_mistake_that_a_build_can_find_is_told_with_its_place() {
    let cart = cart_of("c-refused", &[]);
    let with = |above: &str, update: &str| {
        let source = format!(
            "#include \"assets.h\"\n{above}\nvoid ky_draw(void) {{}}\nvoid ky_update(void) {{\n{update}\n}}\n"
        );
        write(cart.path(), "src/rules/game.c", &source);
        kyotai(&cart, "build")
    };
    let (above, within) = ("src/rules/game.c:2:", "src/rules/game.c:5:");
    with("int x;", "x = x * 1.5;").fails_with(&[within, "floating-point", "KyFix"]);
    with("long double x;", "x *= x;").fails_with(&[within, "floating-point"]);
    with("#include <stdio.h>", "").fails_with(&[above, "stdio.h", "C library"]);
    with("", "puts(\"hello\");").fails_with(&[within, "puts", "C library"]);
    with("void *malloc(unsigned long);", "malloc(4);").fails_with(&[
        within,
        "`malloc`",
        "C library",
    ]);
    with("int rand(void); int (*volatile dice)(void) = rand;", "dice();").fails_with(&["`rand`"]);
    with("int strlen(int, int);", "strlen(1, 2);").fails_with(&[within, "declared wrongly"]);
    with("extern int lives;", "lives--;")
        .fails_with(&["src/rules/game.c", "undefined symbol: lives"]);
    with("", "ky_play(SOUND_TEHME);").fails_with(&[within, "SOUND_TEHME"]);
    with("", "ky_play(SPRITE_FROG);").fails_with(&[within, "KySound"]);
    with("", "ky_play(3);").fails_with(&[within, "KySound"]);
    with("", "(void)OBJECT_NSET;").fails_with(&[within, "OBJECT_NSET"]);
    with("volatile char all[65537];", "all[0]++;")
        .fails_with(&["take 65537 bytes", "may take 65536"]);

    write(cart.path(), "src/rules/game.c", "void ky_update(void) {}");
    kyotai(&cart, "build").fails_with(&["void ky_draw(void)"]);
    let lacking = Outcome::of(program(&cart).arg("build").env("CLANG", cart.path().join("none")));
    lacking.fails_with(&["cannot run clang", "apt install clang"]);
    write(cart.path(), "cart.toml", "id = 'c-refused'\n\ntitel = 'x'");
    kyotai(&cart, "build").fails_with(&["cart.toml", "3", "titel"]);
}

#[test]
fn a_mistake_as_it_runs_stops_the_cart_with_its_line() {
    let cart = cart_of("c-mistakes", &["mistakes.c"]);
    build(&cart);
    let holding = |button: &str| {
        write(cart.path(), "replay", &format!("kyotai-replay 1\n2 {button}\n"));
        kyotai(&cart, "run it.cart --headless --replay replay --trace -")
    };
    let source = sample("mistakes.c");
    let noted = (1..).zip(source.lines()).skip(1).filter_map(|(number, line)| {
        Some((number, line.strip_suffix(" */")?.split_once("/* ")?.1.split_once(": ")?))
    });
    assert_eq!(noted.clone().count(), 13);
    for (line, (button, words)) in noted {
        holding(button).fails_with(&[&format!("frame 0: src/mistakes.c:{line}: "), words]);
    }
    holding("2:y").fails_with(&["fuel", "c_c_mistakes::code::"]);
}

#[test]
fn info_gives_the_number_of_each_asset() {
    let assets = kyotai_assets::compile(root().join("carts/starter/assets")).unwrap();
    let listed = kyotai(root(), "info carts/starter").succeeds().output;
    for (name, kind) in [("SFX_CATCH", "sound"), ("FROG", "picture"), ("GARDEN_GROUND", "layer")] {
        let row = listed.lines().find(|row| row.ends_with(&format!(" {}", name.to_lowercase())));
        let number = assets.asset(name).unwrap().index();
        assert!(row.unwrap().trim().starts_with(&format!("{number}  {kind}")), "{listed}");
    }
    let kinds = |of: &str| {
        let listed = kyotai(root(), &format!("info {of} --assets")).succeeds().output;
        Vec::from_iter(listed.lines().map(|row| row[..12].to_owned()))
    };
    assert_eq!(kinds("hello"), kinds("carts/hello"));
}
