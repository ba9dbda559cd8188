//! `kyotai.trace()`, which runs in an instance of its own.

use kyotai_machine::replay::Replay;
use kyotai_machine::{Canvas, Fingerprint, Frame};

use crate::browser::{self, OrStop};
use crate::cart::Cart;
use crate::inserted::Playback;

struct Tracer {
    playback: Playback,
    canvas: &'static mut Canvas,
    frame: &'static mut Frame,
}

/// Takes the replay that is on offer.
#[unsafe(no_mangle)]
extern "C" fn trace_start(cart: usize) -> &'static mut Tracer {
    let replay = Replay::parse(str::from_utf8(browser::take_all()).or_stop()).or_stop();
    let mut playback = Playback::new(Cart::read(cart), replay);
    playback.power_on();
    let (canvas, frame) = (browser::keep(Canvas::BLANK), &mut browser::claim(1)[0]);
    browser::keep(Tracer { playback, canvas, frame })
}

/// Gives the next line, and returns whether there was one.
#[unsafe(no_mangle)]
extern "C" fn trace_step(Tracer { playback, canvas, frame }: &mut Tracer) -> bool {
    if playback.is_played_out() {
        return false;
    }
    let number = playback.inserted.progress.frame();
    playback.step(None);
    let view = playback.inserted.progress.view();
    playback.inserted.game().scene(view, canvas).inspect(|scene| scene.render(frame, None));
    playback.inserted.progress.fault().inspect(|fault| browser::stop(fault));
    let print = Fingerprint::new(frame, playback.inserted.game().machine.samples());
    browser::give_text(format_args!("{number} {print}\n"));
    true
}
