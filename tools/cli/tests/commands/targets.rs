//! What every bundled cart is held to, on every desktop target.

use kyotai_format::input::{Input, View};
use kyotai_gpu::{GpuChip, Renderer};
use kyotai_host::{
    CartImage, Picture, Session, Setup, SoftwareChip, Source, VideoChip, black_frame,
};
use kyotai_machine::Fingerprint;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::program::{assert_same_trace, kyotai, trace};

const RANDOM: &str = "--monkey --seed 7 --frames 400 --lang ja";

fn step(session: &mut Session, video: &mut SoftwareChip) {
    session.step(Input::default(), View::DEFAULT, video).unwrap();
    assert_eq!(session.fault(), None);
}

/// The fingerprints of the next frames.
pub(crate) fn play(session: &mut Session, frames: u32) -> Vec<Fingerprint> {
    let (mut video, mut pixels) = (SoftwareChip::default(), black_frame());
    let next = |_| {
        step(session, &mut video);
        session.scene(View::DEFAULT).unwrap().render(&mut pixels, None);
        Fingerprint::new(&pixels, session.samples())
    };
    (0..frames).map(next).collect()
}

/// A quick save and a rewind go on as if they had not happened, and so does a run that drew nothing.
pub(crate) fn snapshots_are_whole(cart: &CartImage) {
    let start = || {
        let mut setup = Setup::new(Source::demo(cart).unwrap());
        setup.history = true;
        Session::start(cart, setup).unwrap()
    };
    let (mut drawn, mut undrawn, mut video) = (start(), start(), SoftwareChip::default());
    play(&mut drawn, 700);
    drawn.quick_save();
    let wanted = play(&mut drawn, 150);
    drawn.rewind(150);
    assert!(play(&mut drawn, 150) == wanted, "after a rewind");
    drawn.quick_load();
    assert!(play(&mut drawn, 150) == wanted, "after a quick load");
    (0..700).for_each(|_| step(&mut undrawn, &mut video));
    assert!(play(&mut undrawn, 150) == wanted, "after skipped draws");
}

/// Through the demo and on into random input, with a recording, rewind and saves.
fn allocates_nothing(cart: &CartImage, frames: u32) {
    let (folder, mut video, mut pixels) =
        (tempdir().unwrap(), SoftwareChip::default(), black_frame());
    let (record, saves) = (
        Some(folder.path().join("replay")),
        kyotai_host::DataDir::new(Some(folder.path().into())).ok(),
    );
    let source = Source::demo(cart).unwrap().as_attract();
    let mut setup = Setup::new(source);
    (setup.record, setup.saves, setup.checks, setup.history) = (record, saves, false, true);
    let (mut session, mut monkey) =
        (Session::start(cart, setup).unwrap(), kyotai_machine::Monkey::new(1));
    let allocations = allocation_counter::measure(|| {
        for frame in 0..frames {
            if frame == frames / 5 {
                session.take_over();
            }
            session.step(monkey.next_input(), View::DEFAULT, &mut video).unwrap();
            video
                .render(&Picture { cart: session.scene(View::DEFAULT), shell: None }, &mut pixels)
                .unwrap();
        }
        session.rewind(100);
    });
    assert_eq!((allocations.count_total, session.fault()), (0, None));
}

fn gpu_traces_agree(id: &str, inputs: [&str; 2]) {
    let folder = tempdir().unwrap();
    for input in inputs {
        let [gpu, cpu] =
            ["gpu", "cpu"].map(|chip| trace(&folder, &format!("{id} {input} --renderer {chip}")));
        assert_same_trace(&gpu, &cpu);
    }
}

/// A software driver takes over a minute for a whole demo, so this draws every 23rd frame.
pub(crate) fn gpu_agrees_along_the_demo(cart: &CartImage) {
    let mut gpu = GpuChip::headless(Renderer::Gpu).unwrap().unwrap();
    let (mut cpu, mut drawn, mut wanted) = (SoftwareChip::default(), black_frame(), black_frame());
    let mut session = Session::start(cart, Setup::new(Source::demo(cart).unwrap())).unwrap();
    while !session.is_played_out() {
        step(&mut session, &mut cpu);
        let frame = session.frame();
        if frame.is_multiple_of(23) {
            let picture = Picture { cart: session.scene(View::DEFAULT), shell: None };
            gpu.render(&picture, &mut drawn).unwrap();
            cpu.render(&picture, &mut wanted).unwrap();
            assert!(drawn == wanted, "in frame {frame}");
        }
    }
    assert!(session.frame() >= 120);
}

/// A moment that one process wrote goes on in another, under the demo and under random input.
pub(crate) fn moments_go_on(folder: &TempDir, cart: &str) {
    for input in ["--demo", "--monkey --seed 7 --lang ja"] {
        let whole = trace(folder, &format!("{cart} {input} --frames 500"));
        let before = trace(folder, &format!("{cart} {input} --frames 350 --save-state moment"));
        let after = trace(folder, &format!("{cart} {input} --frames 150 --load-state moment"));
        assert_same_trace(&(before + &after), &whole);
    }
}

fn cart_file_agrees(id: &str) {
    let folder = tempdir().unwrap();
    kyotai(&folder, &format!("build ROOT/carts/{id} -o it.cart")).succeeds();
    for input in ["--demo", RANDOM] {
        let [file, linked] = ["it.cart", id].map(|cart| trace(&folder, &format!("{cart} {input}")));
        assert_same_trace(&file, &linked);
    }
    let [file, linked] =
        ["it.cart", id].map(|cart| kyotai(&folder, &format!("info {cart}")).succeeds().output);
    let is_shared = |line: &&str| !line.starts_with("state");
    assert!(
        file.lines().filter(is_shared).eq(linked.lines().filter(is_shared)),
        "{file}\n{linked}"
    );
    let cart = CartImage::load(&folder.path().join("it.cart")).unwrap();
    moments_go_on(&folder, "it.cart");
    snapshots_are_whole(&cart);
    allocates_nothing(&cart, 1000);
}

/// Returns the frames that were run.
pub(crate) fn meters_stay_clean(id: &str, input: &str) -> u64 {
    let ran = kyotai(tempdir().unwrap(), &format!("run {id} --headless --stats {input}"));
    let stats: Value = serde_json::from_str(&ran.succeeds().output).unwrap();
    for meter in ["dropped_commands", "dropped_sounds", "missing_glyphs"] {
        assert_eq!(stats[meter], 0, "{meter} in {stats}");
    }
    stats["frames"].as_u64().unwrap()
}

macro_rules! on_every_target {
    ($($cart:ident)*) => {$(
        mod $cart {
            use super::*;

            fn linked() -> CartImage {
                CartImage::linked::<::$cart::__Cart>()
            }

            #[test]
            fn is_the_same_on_the_gpu() {
                let starts = ["--demo --frames 60", "--monkey --seed 7 --frames 120 --lang ja"];
                gpu_traces_agree(&linked().info.id, starts);
                gpu_agrees_along_the_demo(&linked());
            }

            #[test]
            #[ignore = "long: cargo xtask soak, or cargo xtask agree"]
            fn soak_is_the_same_on_the_gpu_in_every_frame() {
                gpu_traces_agree(&linked().info.id, ["--demo", RANDOM]);
            }

            #[test]
            fn is_the_same_as_a_cart_file() {
                cart_file_agrees(&linked().info.id);
            }

            #[test]
            fn goes_on_the_same_from_a_snapshot() {
                snapshots_are_whole(&linked());
            }

            #[test]
            fn goes_on_the_same_from_a_moment_in_a_new_process() {
                moments_go_on(&tempdir().unwrap(), &linked().info.id);
            }

            #[test]
            fn allocates_nothing_in_ten_thousand_frames() {
                allocates_nothing(&linked(), 10_000);
            }

            #[test]
            fn has_a_demo_of_thirty_to_sixty_seconds_with_clean_meters() {
                for input in ["--demo --lang en", "--demo --lang ja"] {
                    assert!((30 * 60..=60 * 60).contains(&meters_stay_clean(&linked().info.id, input)));
                }
            }

            #[test]
            #[ignore = "long: cargo xtask soak"]
            fn soak_a_million_frames_of_random_input_leave_the_meters_clean() {
                let id = &linked().info.id;
                assert_eq!(meters_stay_clean(id, "--monkey --seed 1 --frames 1000000"), 1_000_000);
                meters_stay_clean(id, "--monkey --seed 2 --frames 100000 --lang ja");
            }
        }
    )*};
}

kyotai_cli::with_bundled_carts!(on_every_target);
