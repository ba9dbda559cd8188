//! Parts, panels, planes and what comes from the state, each against a plainer way to draw the same.

use bytemuck::Zeroable;
use kyotai::host::HostScreen;
use kyotai::prelude::*;
use kyotai_assets::RomBuilder;
use kyotai_format::input::View;
use kyotai_format::rom::{Entry, Kind, NO_KEY, Rom};
use kyotai_machine::{Banks, DrawOrder, Frame};

/// Each pixel has a colour of its own, which says where it is.
const ATLAS: Sprite = Sprite::__new(0, 0, 24, 18);
/// What that has in [`PIECE`].
const CUT_OUT: Sprite = Sprite::__new(1, 0, 7, 9);
const PIECE: Rect = Rect::pixels(5, 3, 7, 9);
/// Pixel n of each is the palette's entry n.
const FOUR_BITS: Sprite = Sprite::__new(3, 0, 16, 1).__of_few_colors();
const EIGHT_BITS: Sprite = Sprite::__new(4, 0, 256, 1);
/// Three tiles, which are the rows of [`ATLAS`] cut up.
const TILESET: Sheet = Sheet::__new(Sprite::__new(5, 0, 12, 12), 3, &[]);
const GRID: [Tile; 6] = {
    let [a, b, c] = [Tile::new(0), Tile::new(1), Tile::new(2)];
    [a, b.flip_x(), Tile::EMPTY, c, a.flip_y(), b]
};

fn color_at(x: i32, y: i32) -> u16 {
    (1 + x + y * 24) as u16
}

fn banks() -> Banks<'static> {
    let mut rom = RomBuilder::new();
    let picture = |bits, width, height, frames| {
        let link = if bits == 16 { 0 } else { 2 };
        Entry {
            kind: Kind::PICTURE,
            bits,
            width,
            height,
            frames,
            link,
            key: NO_KEY,
            ..Entry::zeroed()
        }
    };
    let atlas: Vec<_> = (0..24 * 18).map(|at| color_at(at % 24, at / 24)).collect();
    let cut_out: Vec<_> = (0..7 * 9).map(|at| color_at(5 + at % 7, 3 + at / 7)).collect();
    rom.push(picture(16, 24, 18, 1), bytemuck::cast_slice(&atlas));
    rom.push(picture(16, 7, 9, 1), bytemuck::cast_slice(&cut_out));
    rom.push(Entry { kind: Kind::PALETTE, ..Entry::zeroed() }, &[0xff; 512]);
    rom.push(picture(4, 16, 1, 1), &0xfedc_ba98_7654_3210_u64.to_le_bytes());
    rom.push(picture(8, 256, 1, 1), &Vec::from_iter(0..=255));
    rom.push(picture(16, 12, 12, 3), bytemuck::cast_slice(&atlas));
    Banks::new(Rom::parse(bytemuck::cast_slice(rom.finish().leak())).unwrap())
}

struct Drawn {
    frame: Box<Frame>,
    commands: u32,
    dropped: u32,
}

fn draw<T>(draw: impl FnOnce(&mut Screen) -> T) -> Drawn {
    let (mut screen, mut order) = (Box::new(Screen::BLANK), DrawOrder::EMPTY);
    screen.begin(View::DEFAULT, 0);
    draw(&mut screen);
    let mut frame = Box::new([[0; 320]; 240]);
    let scene = order.arrange(screen.list().words(), &banks()).unwrap();
    scene.render(&mut frame, None);
    Drawn { frame, commands: scene.meter().commands, dropped: screen.list().dropped() }
}

#[track_caller]
fn assert_alike(one: impl FnOnce(&mut Screen), other: impl FnOnce(&mut Screen)) {
    let (one, other) = (draw(one).frame, draw(other).frame);
    assert!(one.as_flattened().iter().any(|&pixel| pixel != 0), "nothing shows");
    let differs = |&at: &usize| one.as_flattened()[at] != other.as_flattened()[at];
    assert_eq!((0..320 * 240).find(differs).map(|at| (at % 320, at / 320)), None);
}

#[test]
fn a_part_is_drawn_as_that_picture_by_itself_would_be() {
    for (scale, degrees) in [(1, 0), (3, 0), (4, 50)] {
        for (at, flips) in [((-2, -3), 0), ((40, 30), 1), ((316, 9), 2), ((90, 236), 3)] {
            macro_rules! posed {
                ($picture:expr) => {
                    |screen: &mut Screen| {
                        let flipped = screen.sprite($picture, at).flip_x_if(flips & 1 != 0);
                        flipped
                            .flip_y_if(flips & 2 != 0)
                            .scale(scale)
                            .rotate(Angle::degrees(degrees));
                    }
                };
            }
            assert_alike(posed!(ATLAS.part(PIECE)), posed!(CUT_OUT));
        }
    }
}

#[test]
fn a_part_ends_where_its_picture_does() {
    assert_eq!(ATLAS.part((-4, 10, 10, 100)), ATLAS.part((0, 10, 6, 8)));
    assert_eq!(ATLAS.part(PIECE).part((2, 2, 99, 1)), ATLAS.part((7, 5, 5, 1)));
    let outside = ATLAS.part((30, 0, 4, 4));
    let drawn = draw(|screen| {
        screen.sprite(outside, (9, 9));
        screen.sprite(outside, (9, 9)).scale(9).rotate(Angle::degrees(30));
        screen.panel(outside, (0, 0, 50, 50));
    });
    assert!(drawn.frame.as_flattened().iter().all(|&pixel| pixel == 0));
}

#[test]
fn a_panel_keeps_its_corners_and_stretches_or_repeats_the_rest() {
    // The middle is 4 by 4, and its room 12 by 8.
    let (area, cases) = ((-3, 10, 15, 13), [false, true]);
    for is_tiled in cases {
        let drawn = draw(|screen| {
            let panel = screen.panel(ATLAS.part(PIECE), area).borders(1, 2, 2, 3);
            drop(if is_tiled { panel.tiled() } else { panel });
        });
        let source = |at: i32, before: i32, room: i32| match at - before {
            ..0 => at,
            inner if inner >= room => at - room + 4,
            inner if is_tiled => before + inner % 4,
            inner => before + inner * 4 / room,
        };
        for (x, y) in (0..20).flat_map(|x| (0..30).map(move |y| (x, y))) {
            let is_inside = x < 12 && (10..23).contains(&y);
            let wanted =
                is_inside.then(|| color_at(5 + source(x + 3, 1, 12), 3 + source(y - 10, 2, 8)));
            assert_eq!(drawn.frame[y as usize][x as usize], wanted.unwrap_or(0), "({x}, {y})");
        }
    }
}

#[test]
fn a_panel_smaller_than_its_borders_keeps_their_outsides() {
    let drawn = draw(|screen| drop(screen.panel(ATLAS, (0, 0, 4, 2))));
    assert_eq!(
        drawn.frame[1][..5],
        [color_at(0, 17), color_at(1, 17), color_at(22, 17), color_at(23, 17), 0]
    );
}

#[test]
fn colors_stand_for_a_palette_and_are_sent_once() {
    let colors = [Color::RED, Color::GREEN, Color::BLUE];
    let drawn = draw(|screen| {
        screen.clear(Color::WHITE);
        for row in 0..4 {
            screen
                .sprite(if row % 2 == 0 { FOUR_BITS } else { EIGHT_BITS }, (0, row))
                .colors(&colors);
        }
        screen.sprite(FOUR_BITS, (0, 4)).colors(&colors[..1]);
    });
    let [red, green, blue] = colors.map(Color::bits);
    assert!(drawn.frame[..4].iter().all(|row| row[..5] == [red, green, blue, 0, 0]));
    assert_eq!(drawn.frame[4][..2], [red, 0]);
    assert_eq!(drawn.commands, 6 + 3);
}

#[test]
fn pixels_from_the_state_are_drawn_as_a_picture_is() {
    let numbers: [[u8; 7]; 9] = std::array::from_fn(|y| std::array::from_fn(|x| (x + y * 7) as u8));
    let colors: [Color; 63] =
        std::array::from_fn(|at| bytemuck::cast(color_at(5 + at as i32 % 7, 3 + at as i32 / 7)));
    let direct = numbers.map(|row| row.map(|number| colors[usize::from(number)]));
    let (at, angle) = ((50, 40), Angle::degrees(20));
    let in_rom = |screen: &mut Screen| drop(screen.sprite(CUT_OUT, at).scale(5).rotate(angle));
    assert_alike(|screen| drop(screen.pixels(&direct, at).scale(5).rotate(angle)), in_rom);
    assert_alike(
        |screen| drop(screen.pixels(&numbers, at).colors(&colors).scale(5).rotate(angle)),
        in_rom,
    );

    let drawn = draw(|screen| {
        screen.clear(Color::RED);
        screen.pixels(&[[0u8, 7, 255]], (0, 0)).clear_where(7);
    });
    assert_eq!(drawn.frame[0][..3], [0, Color::RED.bits(), 0xffff]);
}

#[test]
fn what_has_no_room_for_its_colors_or_pixels_is_dropped() {
    let large = [[Color::RED; 160]; 120];
    let drawn = draw(|screen| {
        screen.pixels(&large, (0, 0));
        screen.pixels(&[[Color::BLUE; 160]; 120], (0, 0));
        for shade in 1..=30 {
            screen.sprite(EIGHT_BITS, (0, 200 + shade)).colors(&[Color::rgb(
                shade as u8 * 8,
                0,
                0,
            )]);
        }
    });
    assert_eq!(drawn.frame[0][0], Color::RED.bits());
    let shown = drawn.frame[200..].iter().filter(|row| row[0] != 0).count();
    assert_eq!((shown, drawn.dropped), (18, 1 + 12));
}

#[test]
fn a_plane_that_is_not_changed_is_the_plain_layer() {
    for at in [(30, 20), (-7, -30_000)] {
        assert_alike(
            |screen| drop(screen.grid(TILESET, &GRID, 3).at(at).wrap_y().scale(1)),
            |screen| drop(screen.grid(TILESET, &GRID, 3).at(at).wrap_y()),
        );
    }
}

#[test]
fn a_layer_is_scaled_and_turned_as_a_sprite_is() {
    for (scale, degrees) in [(fix!(4), 0), (fix!(0.5), 90), (fix!(2), 180), (fix!(8), 270)] {
        let angle = Angle::degrees(degrees);
        let tile = [Tile::new(1)];
        assert_alike(
            |screen| {
                drop(
                    screen
                        .grid(TILESET, &tile, 1)
                        .origin((2, 4))
                        .at((99, 80))
                        .scale(scale)
                        .rotate(angle),
                )
            },
            |screen| {
                drop(
                    screen
                        .sprite(TILESET.frame(1), (99, 80))
                        .origin((2, 4))
                        .scale(scale)
                        .rotate(angle),
                )
            },
        );
    }
}

#[test]
fn each_line_moves_by_its_offset() {
    let offset = |row: i32| Vec2::pixels(row % 50 - 30, row % 7);
    assert_alike(
        |screen| drop(screen.grid(TILESET, &GRID, 3).wrap_y().line_offsets(&offset)),
        |screen| {
            for row in 0..HEIGHT {
                screen.set_clip((0, row, WIDTH, 1));
                screen.grid(TILESET, &GRID, 3).wrap_y().at(offset(row));
            }
        },
    );
}

#[test]
fn the_ground_shows_each_point_where_the_perspective_puts_it() {
    let flat = draw(|screen| drop(screen.grid(TILESET, &GRID, 3))).frame;
    let mut seen = 0;
    for degrees in (0..360).step_by(25) {
        let heading = Angle::degrees(degrees);
        // Far from the first lap.
        let eye = Vec2::pixels(-36 * 500, 24 * 700);
        let view = Perspective::new(eye, heading, 60).height(12).focal_length(140).center(100);
        let ground =
            draw(|screen| drop(screen.grid(TILESET, &GRID, 3).wrap_x().wrap_y().perspective(view)))
                .frame;
        assert!(ground[..60].as_flattened().iter().all(|&pixel| pixel == 0), "the sky is drawn on");
        for (x, y) in (-20..20).flat_map(|x| (-20..20).map(move |y| (x, y))) {
            let Some((at, scale)) = view.project(eye + (x, y) + (fix!(0.5), fix!(0.5))) else {
                continue;
            };
            if Rect::SCREEN.contains(at) && scale > Fix::int(7) {
                let (column, row) = at.floor();
                let wanted = flat[y.rem_euclid(24) as usize][x.rem_euclid(36) as usize];
                assert_eq!(ground[row as usize][column as usize], wanted, "{degrees}°, ({x}, {y})");
                seen += 1;
            }
        }
    }
    assert!(seen > 1_000, "{seen}");
}

#[test]
fn a_layer_that_does_not_wrap_is_seen_only_once() {
    for height in [1, 32, 1024] {
        let view =
            Perspective::new((-32_000, 10), Angle::HALF, 0).height(height).focal_length(1024);
        let drawn = draw(|screen| drop(screen.grid(TILESET, &GRID, 3).perspective(view)));
        assert!(drawn.frame.as_flattened().iter().all(|&pixel| pixel == 0), "from {height}");
    }
}

#[test]
fn a_protected_layer_is_drawn_whichever_limit_the_rest_reach() {
    let floods: [fn(&mut Screen); 3] = [
        |screen| (0..3_000).for_each(|_| drop(screen.rect((9, 9, 1, 1), Color::BLUE))),
        |screen| (0..3_000).for_each(|_| drop(screen.sprite(CUT_OUT, (9, 9)).scale(2))),
        |screen| (0..20).for_each(|_| screen.clear(Color::BLUE)),
    ];
    for flood in floods {
        for protected in [None, Some(5)] {
            let drawn = draw(|screen| {
                protected.inspect(|&layer| screen.protect(layer));
                flood(screen);
                screen.rect((0, 0, WIDTH, 20), Color::RED).layer(5);
            });
            assert_eq!(drawn.frame[0][0] == Color::RED.bits(), protected.is_some());
        }
    }
}
