//! The GPU chip, the software chip and a plain reference draw the same pixels.

#[path = "../../src/trial/banks.rs"]
mod banks;
#[path = "../../src/trial/lists.rs"]
mod lists;
#[path = "../../../machine/tests/random/reference.rs"]
mod reference;

use kyotai::Rng;
use kyotai_format::command::Command;
use kyotai_format::limits::HEIGHT;
use kyotai_gpu::{GpuChip, Renderer};
use kyotai_host::{Picture, SoftwareChip, VideoChip, black_frame};
use kyotai_machine::{Banks, DrawOrder, Frame, Scene};

use crate::lists::Lists;

struct Chips {
    gpu: GpuChip,
    software: SoftwareChip,
}

impl Chips {
    fn open() -> Self {
        let gpu = GpuChip::headless(Renderer::Gpu).unwrap().expect("`Gpu` never falls back");
        Self { gpu, software: SoftwareChip::default() }
    }

    /// Draws on every chip, and returns the frame that they agree on.
    fn agree(&mut self, picture: &Picture, case: &str) -> Box<Frame> {
        let cart = picture.cart.map_or_else(black_frame, |cart| reference::draw(cart, None));
        let expected =
            picture.shell.map_or(cart.clone(), |shell| reference::draw(shell, Some(&cart)));
        let top = picture.shell.or(picture.cart);

        let mut frame = scribbled();
        self.software.render(picture, &mut frame).unwrap();
        assert_same(&frame, &expected, top, &format!("{case}, software"));

        frame = scribbled();
        self.gpu.render(picture, &mut frame).unwrap();
        assert_same(&frame, &expected, top, &format!("{case}, GPU"));

        if let Some(scene) = picture.cart {
            for rows in [1, 7, 16] {
                frame = scribbled();
                for (number, strip) in frame.chunks_mut(rows).enumerate() {
                    scene.render_strip(number * rows, strip);
                }
                assert_same(&frame, &cart, picture.cart, &format!("{case}, strips of {rows}"));
            }
        }
        expected
    }

    fn agree_on_list(&mut self, words: &[u32], banks: &Banks, case: &str) -> Box<Frame> {
        let mut order = DrawOrder::EMPTY;
        let scene = order.arrange(words, banks).unwrap_or_else(|fault| panic!("{case}: {fault}"));
        self.agree(&Picture { cart: Some(scene), shell: None }, case)
    }
}

/// A frame whose old contents would show if a chip left any.
fn scribbled() -> Box<Frame> {
    let mut frame = black_frame();
    frame.as_flattened_mut().fill(0x5aa5);
    frame
}

fn assert_same(frame: &Frame, expected: &Frame, scene: Option<Scene>, case: &str) {
    let Some(y) = (0..HEIGHT).find(|&y| frame[y] != expected[y]) else { return };
    let x = frame[y].iter().zip(expected[y]).position(|(&got, wanted)| got != wanted).unwrap();
    let (left, top) = (x as i32, y as i32);
    let there: Vec<_> = scene
        .iter()
        .flat_map(|scene| scene.order().iter().map(|&place| &scene.words()[place.into()..]))
        .filter_map(|words| Some((Command::at(words)?.head, words)))
        .filter(|(head, _)| head.bounds.clip(left, top, left + 1, top + 1).is_some())
        .map(|(head, words)| format!("{head:?} {:x?}", &words[3..head.words.min(16).into()]))
        .collect();
    panic!(
        "{case}: ({x}, {y}) is {:04x}, not {:04x}. Commands there:\n{}",
        frame[y][x],
        expected[y][x],
        there.join("\n")
    );
}

fn random_lists(seeds: std::ops::Range<u64>) {
    let (mut chips, mut lit) = (Chips::open(), 0);
    let all_banks = [banks::random(1), banks::random(2), banks::random(3)];
    for seed in seeds.clone() {
        let banks = &all_banks[seed as usize / 16 % all_banks.len()];
        let (lists, commands) = (Lists::new(seed, banks), 1 + seed as usize % 60);
        let list =
            if seed % 8 == 7 { lists.overlapping(commands) } else { lists.mixed(commands, false) };
        let frame = chips.agree_on_list(list.words(), banks, &format!("seed {seed}"));
        lit += usize::from(frame.as_flattened().iter().any(|&pixel| pixel != 0));
    }
    assert!(lit * 10 > seeds.count() * 9, "most lists should draw something");
}

/// Damages sound lists a few bits or words at a time. What passes the checks must still agree.
fn damaged_lists(seeds: std::ops::Range<u64>) {
    let (mut chips, banks) = (Chips::open(), banks::random(4));
    let (mut passed, mut refused) = (0, 0);
    for seed in seeds {
        let mut words = Lists::new(seed, &banks).mixed(6, false).words().to_vec();
        let (mut rng, mut order) = (Rng::new(!seed), DrawOrder::EMPTY);
        for _ in 0..60 {
            let at = rng.range(0..words.len() as i32) as usize;
            let before = words[at];
            words[at] = if rng.chance(1, 2) { rng.bits() } else { before ^ 1 << rng.range(0..32) };
            if order.arrange(&words, &banks).is_ok() {
                passed += 1;
            } else {
                (words[at], refused) = (before, refused + 1);
            }
        }
        chips.agree_on_list(&words, &banks, &format!("damaged seed {seed}"));
    }
    assert!(passed > refused / 4 && refused > passed / 4, "{passed} passed, {refused} refused");
}

#[test]
fn random_lists_agree() {
    random_lists(0..150);
}

#[test]
fn damaged_lists_are_refused_or_agree() {
    damaged_lists(0..150);
}

#[test]
#[ignore = "long: cargo xtask soak"]
fn soak_random_and_damaged_lists_agree() {
    random_lists(150..5_000);
    damaged_lists(150..5_000);
}

#[test]
fn noise_is_refused() {
    let (banks, mut rng, mut order) = (banks::random(5), Rng::new(5), DrawOrder::EMPTY);
    for len in 1..2_000 {
        let words: Vec<u32> = (0..len).map(|_| rng.bits()).collect();
        assert!(order.arrange(&words, &banks).is_err(), "{len} words");
    }
}

#[test]
fn the_shell_shows_the_cart_alike() {
    let mut chips = Chips::open();
    let (cart_banks, shell_banks) = (banks::random(6), banks::random(7));
    let (mut cart_order, mut shell_order) = (DrawOrder::EMPTY, DrawOrder::EMPTY);
    for seed in 0..40 {
        let cart = Lists::new(seed, &cart_banks).mixed(20, false);
        let shell = Lists::new(!seed, &shell_banks).mixed(20, true);
        let cart = cart_order.arrange(cart.words(), &cart_banks).unwrap();
        let shell = shell_order.arrange_shell(shell.words(), &shell_banks).unwrap();
        let picture = Picture { cart: (seed % 8 != 0).then_some(cart), shell: Some(shell) };
        chips.agree(&picture, &format!("shell seed {seed}"));
    }
    assert_eq!(chips.agree(&Picture { cart: None, shell: None }, "nothing"), black_frame());
}

/// The most work that one pixel can be given, which is where a driver's cap on loops would bite.
#[test]
fn full_lists_on_one_spot_agree() {
    let (mut chips, banks) = (Chips::open(), banks::random(8));
    for op in lists::OPS {
        let list = Lists::new(op.0.into(), &banks).piled(op);
        assert!(list.dropped() > 0, "the list should be full");
        chips.agree_on_list(list.words(), &banks, &format!("pile of {op:?}"));
    }
}

#[test]
fn the_software_chip_is_chosen_without_opening_a_device() {
    assert!(GpuChip::headless(Renderer::Cpu).unwrap().is_none());
}
