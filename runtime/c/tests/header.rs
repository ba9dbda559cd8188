//! The headers against the Rust behind them, and against the compilers' strictest standards.

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use kyotai::{Angle, Button, Color, Fix, PointerButton, Tile, fix};
use kyotai_c::calls::{Signature, signatures};
use kyotai_c::{HEADERS, TASK_HEAD_BYTES};
use kyotai_format::rom::cell;

/// The cart writes these.
const ENTRIES: [&str; 3] = ["void ky_boot(void)", "void ky_update(void)", "void ky_draw(void)"];

fn prototype(Signature { name, answer, arguments, .. }: &Signature) -> String {
    let named = |kind: &str, name: &str| match kind {
        "..." => kind.into(),
        _ if kind.ends_with('*') => format!("{kind}{name}"),
        _ => format!("{kind} {name}"),
    };
    let arguments = Vec::from_iter(arguments.iter().map(|(kind, name)| named(kind, name)));
    let arguments = if arguments.is_empty() { "void".into() } else { arguments.join(", ") };
    format!("{}({arguments})", named(answer, name))
}

#[test]
fn the_headers_declare_every_function_as_rust_defines_it_and_no_other() {
    let lines = HEADERS.iter().flat_map(|(_, text)| text.lines());
    let lines =
        lines.filter(|line| line.starts_with(char::is_alphabetic) && !line.starts_with("typedef"));
    let prototypes = lines.filter_map(|line| Some(&line[..=line.split("/*").next()?.find(')')?]));
    let declared = prototypes.map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
    let declared = BTreeSet::from_iter(declared);
    let defined = BTreeSet::from_iter(signatures().map(prototype).chain(ENTRIES.map(String::from)));
    assert_eq!(Vec::from_iter(declared.symmetric_difference(&defined)), [""; 0]);
    assert!(defined.len() > 150);
}

fn compiles(standard: &str, source: &str) {
    let language = if standard.contains('+') { "-xc++" } else { "-xc" };
    let mut clang = Command::new("clang");
    clang.args(["--target=wasm32", "-ffreestanding", "-nostdlibinc", "-Iinclude", "-fsyntax-only"]);
    clang.args([language, standard, "-pedantic", "-Wall", "-Wextra", "-Werror", "-"]);
    let mut clang = clang.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().expect("clang runs");
    let includes = String::from_iter(HEADERS.map(|(name, _)| format!("#include <{name}>\n")));
    clang.stdin.take().unwrap().write_all((includes + source + "\n").as_bytes()).unwrap();
    let ran = clang.wait_with_output().unwrap();
    assert!(ran.status.success(), "{standard}: {}", String::from_utf8_lossy(&ran.stderr));
}

#[test]
fn they_and_their_macros_are_c89_and_later_and_c_plus_plus() {
    let source = r#"
        struct KyTask { KY_TASK_HEAD; union { int life; KyVec speed; } as; };
        KY_TASKS(3, "bat shot");
        static const KyFix speeds[] = { KY_FIX(1.5), KY_FIX(-2), KY_FIX(1.0 / 3) };
        static const KyColor colors[] = { KY_RGB(0x123456), KY_RED };
        void ky_draw(void) {
            ky_with_font(KY_FONT_SMALL);
            ky_with_colors(colors, KY_INT(KY_FIX(ky_updates()) + speeds[0]));
            ky_text(ky_next_task(0)->at, KY_PHRASE("%d", "%3d"), ky_next_task(0)->as.life);
        }"#;
    for standard in ["-std=c89", "-std=c17", "-std=c++98", "-std=c++17"] {
        compiles(standard, source);
    }
}

#[test]
fn their_constants_and_layouts_are_rusts() {
    macro_rules! colors {
        ($($name:ident)*) => { [$((concat!("KY_", stringify!($name)), Color::$name.bits().into())),*] };
    }
    let bits = |tile: Tile| i32::from(bytemuck::cast::<_, u16>(tile));
    let click = |button: PointerButton| i32::from(button.bit()) << Button::ALL.len();
    let named: &[(&str, i32)] = &[
        ("KY_WIDTH", kyotai::WIDTH),
        ("KY_HEIGHT", kyotai::HEIGHT),
        ("KY_SAVE_BYTES", kyotai::SAVE_BYTES as i32),
        ("KY_ONE", Fix::ONE.bits()),
        ("KY_TURN / 4", Angle::QUARTER.to_turns().bits()),
        ("KY_FIX(0.6)", fix!(0.6).bits()),
        ("KY_FIX(-0.6)", fix!(-0.6).bits()),
        ("KY_FIX(-7)", Fix::int(-7).bits()),
        ("KY_INT(KY_FIX(-0.6))", fix!(-0.6).floor()),
        ("KY_RGB(0x87ceeb)", Color::hex(0x87ceeb).bits().into()),
        ("KY_ANY_BUTTON", Button::ALL.iter().map(|button| i32::from(button.bit())).sum()),
        ("KY_CLICK", click(PointerButton::Primary)),
        ("KY_SECOND_CLICK", click(PointerButton::Secondary)),
        ("KY_TILE_FRAME", cell::TILE.into()),
        ("KY_TILE_FLIP_X", bits(Tile::EMPTY.flip_x())),
        ("KY_TILE_FLIP_Y", bits(Tile::EMPTY.flip_y())),
        ("sizeof(struct KyTask)", TASK_HEAD_BYTES as i32),
    ];
    let colors = colors!(BLACK WHITE GRAY RED ORANGE YELLOW GREEN CYAN BLUE NAVY PURPLE PINK BROWN);
    let buttons = Button::ALL.map(|it| (format!("KY_{it:?}").to_uppercase(), it.bit().into()));
    let all =
        named.iter().chain(&colors).map(|&(name, value)| (name.to_owned(), value)).chain(buttons);
    let checks = all.map(|(name, value)| format!("static_assert({name} == {value}, \"\");\n"));
    compiles(
        "-std=c++17",
        &format!("struct KyTask {{ KY_TASK_HEAD; }};\n{}", String::from_iter(checks)),
    );
}

fn text_of(path: &Path) -> String {
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| text_of(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// A call that is added for Rust fails this until it is in C too.
#[test]
fn every_method_for_input_sound_and_drawing_is_used() {
    let had_otherwise =
        ["any_pressed", "anyone_pressed", "flip_x", "flip_y", "mode7", "pixels", "save"];
    let ours = text_of("src".as_ref());
    let words = BTreeSet::from_iter(ours.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let api = ["io", "screen"].map(|name| text_of(&Path::new("../api/src").join(name))).concat();
    let methods = api.lines().filter_map(|line| {
        let rest = line.strip_prefix("    pub fn ").or(line.strip_prefix("    pub const fn "))?;
        rest.split(['(', '<']).next().filter(|name| !name.starts_with("__"))
    });
    let methods = BTreeSet::from_iter(methods);
    assert!(methods.len() > 90, "{methods:?}");
    let lacking =
        methods.iter().filter(|name| !words.contains(*name) && !had_otherwise.contains(name));
    assert_eq!(Vec::from_iter(lacking), [&""; 0]);
}
