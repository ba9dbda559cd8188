//! The program's own share of a frame: everything but OpenGL's. tests/window.rs times the whole.

use std::time::{Duration, Instant};

use eframe::egui::{
    Context, Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, RawInput, Rect, pos2, vec2,
};
use image::RgbImage;

use super::App;
use crate::session::Session;

#[test]
#[ignore = "a measurement: see docs/manual-matching.md"]
fn bench_frames_without_opengl() {
    let (folder, mut random) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let photo = folder.path().join("photo.bmp");
    RgbImage::from_pixel(6000, 4000, [90, 120, 150].into()).save(&photo).unwrap();
    let mut session = Session::start(&[photo.clone(), photo], folder.path().join("out")).unwrap();
    for _ in 0..5000 {
        session.document.add_id();
        let point = [random.u32(..6000), random.u32(..4000)];
        (0..2).for_each(|side| session.document.place(side, point));
    }

    let context = Context::default();
    let app = &mut App::new(&context, session);
    let frame = |app: &mut App, events| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1360.0, 800.0)));
        let (input, start) =
            (RawInput { screen_rect, events, ..Default::default() }, Instant::now());
        let output = context.run(input, |context| app.frame(context));
        context.tessellate(output.shapes, output.pixels_per_point);
        start.elapsed()
    };
    while app.panes.iter().any(|pane| pane.shown().is_none()) {
        frame(app, Vec::new());
        std::thread::sleep(Duration::from_millis(50));
    }

    let (pos, modifiers) = (pos2(300.0, 550.0), Modifiers::NONE);
    let button = PointerButton::Middle;
    frame(app, vec![Event::PointerButton { pos, button, pressed: true, modifiers }]);
    let pan =
        |index: i16| Event::PointerMoved(pos + vec2(f32::from((index % 40 - 20).abs() * 9), 0.0));
    let zoom = |index: i16| {
        let delta = vec2(0.0, if index % 20 < 10 { 1.0 } else { -1.0 });
        Event::MouseWheel { unit: MouseWheelUnit::Line, delta, modifiers }
    };
    for (what, step) in [("pan", &pan as &dyn Fn(_) -> _), ("zoom", &zoom)] {
        let mut times: Vec<_> = (0..1000).map(|index| frame(app, vec![step(index)])).collect();
        times.sort();
        println!("{what}: median {:.2?}, 99th percentile {:.2?}", times[500], times[990]);
    }
}
