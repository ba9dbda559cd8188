//! Each target takes any bytes as far as the console would, and says whether they were accepted.
//! None may panic or hang. `cargo xtask fuzz` runs them under cargo-fuzz.

mod assets;
#[path = "../../../runtime/gpu/src/trial/banks.rs"]
mod banks;
#[allow(dead_code, reason = "the GPU chip's tests use the rest")]
#[path = "../../../runtime/gpu/src/trial/lists.rs"]
mod lists;

use std::sync::LazyLock;

pub use assets::asset;
use kyotai_format::input::{Input, View};
use kyotai_format::limits::{FRAME_SAMPLES, SAVE_BYTES};
use kyotai_format::output::SoundCommand;
use kyotai_format::rom::{AssetId, Bank};
use kyotai_host::{CartFile, CartImage, Session, Setup, SoftwareChip, Source, black_frame};
use kyotai_machine::replay::{Replay, Writer};
use kyotai_machine::{Banks, DrawOrder, SoundChip};

/// Stands between the manifest, the code and the ROM of a fuzzed cart. No mutation would get past
/// a real file's checksum.
const PARTING: &[u8] = b"\n-part-\n";
const SAMPLE: &[u8] = include_bytes!("../../../fixtures/cart-1/starter.cart");

static STARTER: LazyLock<CartImage> = LazyLock::new(|| {
    CartFile::parse(SAMPLE).and_then(|file| file.open()).expect("the sample opens")
});

/// Pictures of every depth and of awkward sizes, for lists to draw.
static BANKS: LazyLock<Banks> = LazyLock::new(|| banks::random(1));

/// Reads bytes, and says whether they were accepted.
pub type Reader = fn(&[u8]) -> bool;

/// Each target's name, its reader, and inputs that it accepts, to start from.
pub fn targets() -> [(&'static str, Reader, Vec<Vec<u8>>); 5] {
    let manifest = include_bytes!("../../../carts/paddle/cart.toml");
    let modules =
        [include_str!("../../../carts/paddle/cart.wat"), include_str!("every_import.wat")];
    let carts = modules.map(|text| {
        let code = wat::parse_str(text).expect("it is sound");
        [manifest, &code[..], STARTER.rom().bytes()].join(PARTING)
    });
    let tunes = [
        include_str!("../../../carts/starter/assets/theme.mml"),
        include_str!("../../../carts/starter/assets/sfx.mml"),
    ];
    let script = "kyotai-replay 1\ncart a\nrevision 1f\nseed 3\nkiosk yes\nsave 2 00ff\nuser 9\nlang ja\n\
                  prompts keys1 pad\ncalm yes\n3 a 2:stick=-5,7 pointer=1,2 click\ncheck 0 abcd\n";
    let lists = (0..64).map(|seed| {
        bytemuck::cast_slice(lists::Lists::new(seed, &BANKS).mixed(2, false).words()).into()
    });
    [
        ("asset", asset, assets::seeds()),
        ("cart", cart, carts.into()),
        ("list", list, lists.collect()),
        ("mml", mml, tunes.map(Into::into).into()),
        ("replay", replay, vec![script.into()]),
    ]
}

fn step(session: &mut Session) {
    session
        .step(Input::default(), View::DEFAULT, &mut SoftwareChip::default())
        .expect("nothing is captured");
}

/// A `.cart`: opened, played, drawn, mixed and inspected.
pub fn cart(bytes: &[u8]) -> bool {
    let _ = CartFile::parse(bytes);
    let split = |bytes: &'_ [u8]| bytes.windows(PARTING.len()).position(|window| window == PARTING);
    let played = || {
        let (manifest, rest) = bytes.split_at(split(bytes)?);
        let (code, rom) = rest[PARTING.len()..].split_at(split(&rest[PARTING.len()..])?);
        let file = CartFile {
            manifest: str::from_utf8(manifest).ok()?,
            code,
            rom: &rom[PARTING.len()..],
            demo: "",
        };
        assert_eq!(CartFile::parse(&file.to_bytes().ok()?).ok(), Some(file));
        let mut session = Session::start(&file.open().ok()?, Setup::new(Source::monkey(1))).ok()?;
        (0..3).for_each(|_| step(&mut session));
        session.game().machine.program.visit_tasks(&mut |_| {});
        session.scene(View::DEFAULT).map(|scene| scene.render(&mut black_frame(), None))
    };
    played().is_some()
}

/// A display list: checked, then drawn whole and in strips, which must agree.
pub fn list(bytes: &[u8]) -> bool {
    let words: Vec<u32> = bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let mut order = DrawOrder::EMPTY;
    let Ok(scene) = order.arrange(&words, &BANKS) else { return false };
    let (mut whole, mut strips) = (black_frame(), black_frame());
    scene.render(&mut whole, None);
    strips
        .chunks_mut(56)
        .enumerate()
        .for_each(|(number, rows)| scene.render_strip(number * 56, rows));
    assert!(whole == strips);
    true
}

/// An MML file: compiled, and played.
pub fn mml(bytes: &[u8]) -> bool {
    let Some(compiled) =
        str::from_utf8(bytes).ok().and_then(|text| kyotai_assets::compile_mml(text).ok())
    else {
        return false;
    };
    let (rom, mut chip) = (compiled.bank(), SoundChip::SILENT);
    for index in 0..rom.entries().len().min(4) {
        chip.command(SoundCommand::Music(AssetId::new(Bank::Cart, index as u16)), rom);
        (0..3).for_each(|_| chip.mix(rom, &mut [[0; 2]; FRAME_SAMPLES]));
    }
    true
}

/// A replay: read, written out again, and read back to the same steps.
pub fn replay(bytes: &[u8]) -> bool {
    let Some(mut replay) = str::from_utf8(bytes).ok().and_then(|text| Replay::parse(text).ok())
    else {
        return false;
    };
    let (mut room, mut text) = ([0; SAVE_BYTES], String::new());
    let mut writer = Writer::start(&mut text, "a", None, &replay.boot(&mut room))
        .expect("a string takes any text");
    let steps: Vec<_> =
        (0..200).map_while(|frame| Some((replay.next_step()?, replay.check(frame)))).collect();
    let written = steps.iter().try_for_each(|&(step, check)| writer.frame(&mut text, step, check));
    written.and_then(|()| writer.flush(&mut text)).expect("a string takes any text");
    let mut again = Replay::parse(&text).expect("what is written can be read");
    assert!(steps.iter().all(|&(step, _)| again.next_step() == Some(step)));
    true
}
