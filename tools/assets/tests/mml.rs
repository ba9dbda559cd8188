//! The music language: texts that must mean the same, and what is said about bad ones.

use kyotai_assets::compile_mml;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rom(text: &str) -> Vec<u32> {
    compile_mml(text).unwrap_or_else(|error| panic!("{error} in {text}")).rom
}

#[test]
fn shorthand_means_what_the_manual_says() {
    for (short, long) in [
        ("[c d / e]3", "c d e c d e c d"),
        ("[[c]3 d]", "c c c d c c c d"),
        ("[c > c]2 c", "o4 c o5 c o4 c o5 c c"),
        ("[c (2]2", "v12 c v10 c"),
        ("c4. d4.. r2^2 e", "c4^8 d4^8^16 r1 e"),
        ("l8. c d.", "c8^16 d8^16^16^32"),
        ("{c d e}4 {c4 d8}4", "c12 d12 e12 c6 d12"),
        ("c+ d- b+ n60,8", "c# c# >c <c8"),
        ("$x = c e\nA: $x $x+2 k12 $x-1", "c e d f+ b >d+"),
        ("@drums o7 k3 c", "@kick o1 g"),
        ("A,B: c\n d", "A: c d\nB: c d"),
        ("tempo 90\nc", "t90 c"),
        ("instrument x saw\n  level=50\nA: @x c", "instrument y saw level=50\n@y c"),
        ("#title Up: it goes\n #Composer\n#TEMPO 90\nc#", "t90 c+"),
        ("A o4 c e\nB o3 e g\nA g", "A: o4 c e g\nB: o3 e g"),
        ("a o5 c\nb o3 e\nc d\na g", "A: o5 c g\nB: o3 e c d"),
        ("AB T90\nA L8 C\nB @1 E", "t90 l8 c\nB: e"),
        ("A: c\nB o3 e", "A: c\nB: o3 e"),
        ("A c e\nH e g", "A: c e\nH: e g"),
        ("a o5 c\na b\nC o3 D E", "A: a o5 c a b c o3 d e"),
        ("@1c @2 d", "@square c @lead d"),
        ("instrument 1 saw\n@1c", "@saw c"),
    ] {
        assert_eq!(rom(short), rom(long), "{short}");
    }
}

#[test]
fn text_may_be_typed_and_saved_in_any_way() {
    let plain = rom("tempo 90\nA: @lead l8 L c+4. [d e]3\nB: L o2 c2. r8");
    for text in [
        "\u{feff}tempo 90\r\nA: @lead l8 L c+4. [d e]3 ; é\r\nB: L o2 c2. r8\r\n",
        "TEMPO 90\ra: @LEAD L8 l C+4. [D E]3\rb: l O2 C2. R8 // low",
        "  tempo\t90 \n\n A : @ lead l 8 L c + 4 .\u{a0}[ d e ] 3\nB:Lo2c2.r8",
        "ｔｅｍｐｏ　９０\nＡ：＠ｌｅａｄ　ｌ８　Ｌ　ｃ♯４．［ｄｅ］３；低\nＢ：Ｌｏ２ｃ２．ｒ８",
    ] {
        assert_eq!(rom(text), plain, "{text}");
    }
}

#[test]
fn errors_give_the_place_and_the_fix() {
    for (text, wanted) in [
        ("c d\n  e x", "song.mml:2:5: `x` is no note"),
        ("c7", "1:2: 7 is no note length"),
        ("v16 c", "1:2: write the volume as a whole number from 0 to 15"),
        ("c [d\nB: e", "1:3: close this with `]`"),
        ("@harp c", "1:2: there is no instrument `harp`"),
        ("$x = c $x", "1:8: there is no `$x` yet"),
        ("Z: c", "1:1: there is no track `z`"),
        ("o9 > c", "1:6: this note, in octave 10, is out of range"),
        ("c & r", "1:3: this leads to no note"),
        ("c L & c r", "1:3: a loop that starts with `&` must end with a note"),
        ("c L", "1:3: nothing follows this loop point"),
        ("instrument x saw decy=3", "1:18: there is no setting `decy`"),
        ("instrument x sample=dog", "add `dog.wav`"),
        ("MML@t120cde,efg;", "`mml@` is from another dialect"),
        ("@v0 = {15 12}", "`@v` is from another dialect"),
        ("c /:3 d :/", "`/:` is from another dialect"),
        ("c\n#OCTAVE-REV", "2:1: `#octave-rev` is from another dialect"),
        ("#0 c\n#1 e", "`#0` is from another dialect"),
        ("v100 c", "another dialect of MML may count to 100"),
        ("sound a: c\nsound A: d", "rename one"),
        ("", "has no notes"),
        ("[[[[[]999]999]999]999]999", "too long"),
        ("[[c]999]999", "the ROM needs at least"),
        (&"[".repeat(100_000), "nests over 32 deep"),
        (&format!("$x = c\n{}", "$x = $x\n".repeat(99)), "nests over 32 deep"),
        (&" ".repeat((1 << 20) + 1), "over the limit of 1 MiB"),
    ] {
        let error = compile_mml(text).unwrap_err().to_string();
        assert!(error.contains(wanted), "{error}");
    }
}

#[test]
fn tracks_that_do_not_line_up_are_warned_of() {
    for (text, wanted) in [
        ("A: L c1\nB: L c2.", "2:4: track B loops after 3 quarter notes and track A after 4"),
        ("A: L c1\nB: c1", "track B plays once"),
        ("A: c\nB e g", "2:1: `B` is played as a note; write `B:` for a track"),
        ("meter 3/4\nc d e | f g | a", "2:13: this bar line comes 2 quarter notes into bar 2"),
    ] {
        let warnings = compile_mml(text).unwrap().warnings;
        assert!(warnings[0].to_string().contains(wanted), "{warnings:?}");
    }
}

#[test]
fn the_examples_in_the_manual_compile_cleanly() {
    let examples: Vec<_> = include_str!("../../../docs/sound.md").split("```mml").skip(1).collect();
    assert_eq!(examples.len(), 2);
    for example in examples {
        assert_eq!(compile_mml(example.split("```").next().unwrap()).unwrap().warnings, []);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_a_rom_or_a_placed_error(
        text in r"([a-gr][0-9]?\.? ?|[\^&_<>()|L\n]|\[c/d\]|\{c r e\}128|\{[c&_r^]{0,4}\}|t99|B:|\$x=?|@drums |\PC){0,8}"
    ) {
        match compile_mml(&text) {
            Ok(compiled) => prop_assert!(!compiled.bank().entries().is_empty()),
            Err(error) => prop_assert!(!error.to_string().starts_with("song.mml: "), "{error}"),
        }
    }
}
