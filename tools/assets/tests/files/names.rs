use kyotai_format::rom::Kind;

use crate::tiled::{ROCK, map};
use crate::{assert_has, asset, colorful, compile};

#[test]
fn files_are_named_by_their_paths_and_litter_is_passed_over() {
    let picture = &colorful(8, 4, 3)[..];
    let compiled = compile(&[
        ("ui/bigPanel.PNG", picture),
        ("run.4x4.png", picture),
        ("night.palette.png", picture),
        ("sfx.mml", b"sound jump: c"),
        (".hidden.png", b"?"),
        ("run.png~", b"?"),
        ("notes.txt", b"?"),
    ])
    .unwrap();
    assert_eq!(compiled.code.matches("pub const").count(), 4);
    assert_eq!(asset(&compiled, "UI_BIG_PANEL", Kind::PICTURE).entry.frames, 1);
    assert_eq!(asset(&compiled, "RUN", Kind::PICTURE).entry.frames, 2);
    assert_eq!(asset(&compiled, "NIGHT", Kind::PALETTE).halves()[..4], [0, 1, 2, 0]);
    assert!(compiled.asset("SFX_JUMP").is_some());
    assert!(compile(&[]).unwrap().bank().entries().is_empty());
}

#[test]
fn a_name_may_start_with_a_digit_be_reserved_or_be_used_twice() {
    let object = r#"<objectgroup><object type="1up"><properties><property name="self"/>
        <property name="2nd"/></properties></object></objectgroup>"#;
    let (text, picture) = (map(&[ROCK, ROCK, ROCK, object].concat()), colorful(8, 8, 7));
    let files = [("8-ball.png", &picture[..]), ("set.png", &picture), ("1.tmx", text.as_bytes())];
    let wanted =
        ["const _8_BALL:", "&[_1_ROCK, _1_ROCK_2, _1_ROCK_3]", "_1up { _2nd: \"\", self_: \"\" }"];
    assert_has(&compile(&files).unwrap(), &wanted);
}

#[test]
fn whatever_looks_like_an_asset_and_is_left_out_says_why() {
    let (text, picture) = (map(ROCK), colorful(8, 8, 7));
    let exported = br#"{"orientation": "orthogonal", "layers": [], "tilesets": []}"#;
    let compiled = compile(&[
        ("cave.tmx", text.as_bytes()),
        ("Cave.json", exported),
        ("set.png", &picture),
        ("hero.PSD", b"?"),
        ("old.tsx", b"?"),
        ("voice.m4a", b"?"),
        ("words.json", b"{}"),
    ]);
    let warnings = compiled.unwrap().warnings;
    let wanted = [
        "Cave.json: this is left out, since `assets::CAVE` is cave.tmx",
        "hero.PSD: this is left out; export it as a PNG",
        "old.tsx: this is left out; no map uses it",
        "voice.m4a: this is left out; export it as",
    ];
    assert_eq!(warnings.len(), wanted.len());
    for (warning, wanted) in warnings.iter().zip(wanted) {
        assert!(warning.to_string().contains(wanted), "{warning}");
    }
}
