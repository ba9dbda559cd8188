//! What a cart draws, through the software chip: the screen's limits, and the fonts.

use kyotai::host::HostScreen;
use kyotai::prelude::*;
use kyotai_format::command::{self, Blend, Bounds, Head, Op, Source};
use kyotai_format::input::View;
use kyotai_format::list::DisplayList;
use kyotai_format::rom::{AssetId, Entry, Header, Kind, Rom, RomError};
use kyotai_machine::{Banks, DrawOrder, Frame, ListMeter};

struct Drawn {
    frame: Box<Frame>,
    meter: ListMeter,
    dropped: u32,
}

fn draw(draw: impl FnOnce(&mut Screen)) -> Drawn {
    let (mut screen, mut order) = (Box::new(Screen::BLANK), DrawOrder::EMPTY);
    screen.begin(View::DEFAULT, 0);
    draw(&mut screen);
    let (mut frame, banks) = (Box::new([[0; 320]; 240]), Banks::new(Rom::EMPTY));
    let scene = order.arrange(screen.list().words(), &banks).unwrap();
    scene.render(&mut frame, None);
    Drawn { frame, meter: scene.meter(), dropped: screen.list().dropped() }
}

impl Drawn {
    fn count(&self, color: Color) -> usize {
        self.frame.as_flattened().iter().filter(|&&pixel| pixel == color.bits()).count()
    }
}

#[test]
fn commands_past_the_count_are_dropped() {
    let drawn = draw(|screen| {
        for dot in 0..2_100 {
            screen.rect((dot % 320, dot / 320, 1, 1), Color::RED);
        }
    });
    assert_eq!((drawn.meter.commands, drawn.dropped), (2_048, 52));
    assert_eq!(drawn.count(Color::RED), 2_048);
}

#[test]
fn a_small_command_fits_after_a_large_one_is_dropped() {
    let drawn = draw(|screen| {
        for _ in 0..400 {
            screen.text("x".repeat(53), (0, 0)).font(Font::Small);
        }
        screen.rect((0, 100, 2, 2), Color::RED);
    });
    assert_eq!((drawn.meter.commands, drawn.dropped), (372 + 1, 28));
    assert!(drawn.meter.bytes <= 48 * 1024);
    assert_eq!(drawn.count(Color::RED), 4);
}

#[test]
fn fill_past_sixteen_screens_is_dropped() {
    let drawn = draw(|screen| {
        for _ in 0..16 {
            screen.rect((-1_000, -1_000, 3_000, 3_000), Color::BLUE);
        }
        screen.rect((0, 0, 1, 1), Color::RED);
    });
    assert_eq!((drawn.meter.fill, drawn.dropped), (16 * 320 * 240, 1));
    assert_eq!(drawn.count(Color::BLUE), 320 * 240);
}

#[test]
fn what_cannot_be_seen_costs_nothing() {
    let drawn = draw(|screen| {
        screen.circle((-50, 0), 10, Color::RED);
        screen.text("far", (Fix::MAX, Fix::MIN));
        screen.rect((0, 0, 9, 9), Color::RED).alpha(0);
        screen.set_clip((400, 0, 9, 9));
        screen.clear(Color::RED);
    });
    assert_eq!((drawn.meter, drawn.dropped), (ListMeter::default(), 0));
}

#[test]
fn layers_come_before_call_order_and_the_clip_ignores_the_camera() {
    let drawn = draw(|screen| {
        screen.set_camera((100, 100));
        screen.rect((100, 100, 4, 4), Color::RED).layer(1);
        screen.set_clip((0, 0, 10, 10));
        screen.clear(Color::GREEN);
        screen.clear(Color::BLUE);
    });
    assert_eq!(
        [Color::RED, Color::GREEN, Color::BLUE].map(|color| drawn.count(color)),
        [16, 0, 84]
    );
}

#[test]
fn extreme_shapes_make_a_sound_list() {
    let mut rng = Rng::new(1);
    for _ in 0..300 {
        let mut number = || {
            let (near, far) = (rng.between(-50, 400), rng.between(Fix::MIN, Fix::MAX));
            *rng.pick(&[Fix::MIN, Fix::MAX, Fix::ZERO, near, near, near, far]).unwrap()
        };
        let [a, b, c, camera] = [(); 4].map(|()| Vec2::new(number(), number()));
        let width = number().bits();
        let drawn = draw(|screen| {
            screen.set_camera(camera);
            screen.rect(Rect::at(a, b), Color::RED).border(width);
            screen.line(a, b, Color::RED).width(width);
            screen.ellipse(a, b, Color::RED).border(width);
            screen.polygon([a, b, c], Color::RED);
            screen.text("犬 dog", c).scale(width).wrap(width).line_gap(width).right();
        });
        assert_eq!(drawn.dropped, 0);
    }
}

#[test]
fn the_fonts_have_what_the_manual_says() {
    let kana: String = ('ぁ'..='ん').chain('ァ'..='ヶ').collect();
    let latin: String = ('!'..='~').chain('¡'..='ÿ').filter(|&sign| sign != '\u{ad}').collect();
    let signs = "、。「」『』…々ー・！？（）～←↑→↓◀▲▶▼★☆♥♪○●□■△◆※日本語冒険勝利敗北設定終了";
    for (font, text) in [
        (Font::Normal, &*kana),
        (Font::Normal, &latin),
        (Font::Normal, signs),
        (Font::Small, &latin),
    ] {
        for sign in text.chars() {
            let drawn = draw(|screen| drop(screen.text(sign, (0, 0)).font(font)));
            assert_eq!(drawn.meter.missing_glyphs, 0, "{sign} in {font:?}");
            assert!(drawn.count(Color::WHITE) > 0, "{sign} in {font:?}");
        }
    }
}

#[test]
fn a_missing_glyph_is_a_box_and_is_counted() {
    let drawn = draw(|screen| drop(screen.text("🐕", (0, 0))));
    assert_eq!((drawn.meter.missing_glyphs, drawn.count(Color::WHITE)), (1, 2 * 11 + 2 * 8));
    let drawn = draw(|screen| drop(screen.text("aあい", (0, 0)).font(Font::Small)));
    assert_eq!(drawn.meter.missing_glyphs, 2);
}

#[test]
fn text_is_as_large_as_it_measures() {
    let mut size = Vec2::ZERO;
    let drawn = draw(|screen| {
        size = screen.text("ab犬\nc", (0, 0)).scale(2).measure();
        screen.text("ab犬", (0, 0)).scale(2);
    });
    assert_eq!(size, Vec2::pixels(48, 50));
    assert_eq!((drawn.meter.commands, drawn.meter.fill), (1, 48 * 24));
}

/// A bank of one picture, of two pixels, with its table row changed by `change`.
fn bank(change: fn(&mut Entry)) -> Result<Rom<'static>, RomError> {
    let mut builder = kyotai_assets::RomBuilder::new();
    let picture = Entry { kind: Kind::PICTURE, bits: 16, ..bytemuck::Zeroable::zeroed() };
    builder.push(Entry { frames: 1, width: 2, height: 1, ..picture }, &[1, 0, 2, 0]);
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(builder.finish().leak());
    change(bytemuck::from_bytes_mut(&mut bytes[size_of::<Header>()..][..size_of::<Entry>()]));
    Rom::parse(bytes)
}

#[test]
fn a_table_that_points_outside_its_bank_is_refused() {
    let changes: [fn(&mut Entry); 6] = [
        |entry| entry.offset += 4,
        |entry| entry.offset = u32::MAX - 3,
        |entry| entry.len = u32::MAX,
        |entry| entry.width = 4_096,
        |entry| entry.frames = 2,
        |entry| (entry.bits, entry.width) = (8, 4),
    ];
    for change in changes {
        assert_eq!(bank(change).err(), Some(RomError::Entry(0)));
    }
}

#[test]
fn a_command_that_names_what_is_not_there_is_refused() {
    let banks = Banks::new(bank(|_| ()).unwrap());
    let passes = |picture, frame, bounds| {
        let (mut list, mut order) = (DisplayList::EMPTY, DrawOrder::EMPTY);
        let source = Source { picture: AssetId(picture), frame, palette: AssetId::NONE, tint: 0 };
        let head =
            Head { op: Op::SPRITE, layer: 0, blend: Blend::OPAQUE, flags: 0, bounds, words: 0 };
        list.push(head, command::Sprite { source, at: [0, 0] }, 0);
        order.arrange(list.words(), &banks).is_ok()
    };
    assert!(passes(0, 0, Bounds::SCREEN));
    assert!(!passes(0, 1, Bounds::SCREEN));
    assert!(!passes(0, 0, Bounds { right: 321, ..Bounds::SCREEN }));
    for picture in [1, 0x4000, 0x8000, 0xffff] {
        assert!(!passes(picture, 0, Bounds::SCREEN));
    }
}
