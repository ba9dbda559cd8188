//! The vector kernels draw what the scalar code does. This needs no GPU, so `cargo xtask ports` can
//! run it for NEON under an emulator.

#[path = "../../gpu/src/trial/banks.rs"]
mod banks;
#[allow(dead_code, reason = "the GPU chip's tests use the rest")]
#[path = "../../gpu/src/trial/lists.rs"]
mod lists;

use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::DrawOrder;
use libtest_mimic::{Arguments, Trial};

/// Without the instructions both ways are the scalar code, which would pass and show nothing. The
/// usual harness cannot skip a test at run time.
fn main() {
    let trial = Trial::test("whole_frames_equal_strips", || {
        whole_frames_equal_strips();
        Ok(())
    });
    libtest_mimic::run(&Arguments::from_args(), vec![trial.with_ignored_flag(!has_vectors())])
        .exit();
}

fn has_vectors() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2");
    #[cfg(not(target_arch = "x86_64"))]
    return cfg!(target_arch = "aarch64");
}

fn whole_frames_equal_strips() {
    let all_banks = [11, 12, 13, 14].map(banks::random);
    let [mut whole, mut strip] = [(); 2].map(|()| Box::new([[0; WIDTH]; HEIGHT]));
    let mut lit = 0;
    for seed in 0..600 {
        let (banks, mut order) = (&all_banks[seed % all_banks.len()], DrawOrder::EMPTY);
        let list = lists::Lists::new(seed as u64, banks).mixed(1 + seed % 30, false);
        let scene = order.arrange(list.words(), banks).unwrap();
        scene.render(&mut whole, None);
        scene.render_strip(0, &mut *strip);
        assert!(whole == strip, "seed {seed}");
        lit += usize::from(whole.as_flattened().iter().any(|&pixel| pixel != 0));
    }
    assert!(lit > 500, "most lists should draw something");
}
