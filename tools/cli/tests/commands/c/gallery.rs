//! A cart of its own, which gallery.c must look and sound like.
#![no_std]
use assets::*;
use kyotai::prelude::*;

kyotai::cart!(Game, id = "rust-gallery");

const COLORS: [Color; 6] =
    [Color::RED, Color::CYAN, Color::YELLOW, Color::PINK, Color::GREEN, Color::BLUE];

#[derive(Clone)]
pub struct Game(EffectId);

impl Cart for Game {
    const POWER_ON: Self = Self(EffectId::NONE);
    const ECHO_FRAMES: u8 = 4;

    fn update(&mut self, io: &mut Io) {
        match io.frame() {
            0 => {
                io.music(THEME);
                io.echo(4, fix!(0.5), fix!(0.25));
            }
            5 => self.0 = io.play(SFX_END).volume(fix!(0.5)).pan(-Fix::ONE).pitch(3).priority(4).handle(),
            8 => {
                io.bend(self.0, 2);
                io.set_volume(self.0, 1);
                io.set_pan(self.0, 1);
            }
            15 => {
                io.silence(self.0);
                io.mute_tracks("A");
                io.play(SFX_START);
            }
            20 => io.stop(SFX_START),
            30 => io.stop_music(5),
            _ => {}
        }
    }

    fn draw(&self, screen: &mut Screen) {
        let turn = Angle::cycle(screen.frame(), 50);
        screen.clear(Color::NAVY);
        match screen.frame() / 10 % 6 {
            0 => shapes(screen, turn),
            1 => pictures(screen, turn),
            2 => layers(screen, turn),
            3 => ground(screen, turn),
            4 => words(screen),
            _ => {
                screen.set_camera((160, 200));
                screen.map_with_objects(ISLAND);
                screen.object(&ISLAND.objects[2]);
            }
        }
    }
}

fn shapes(screen: &mut Screen, turn: Angle) {
    screen.set_camera((-4, -2));
    screen.shake((1, 1));
    screen.rect(Rect::pixels(10, 10, 80, 50).grown(2), Color::RED).layer(1).border(3);
    let hand = Vec2::pixels(70, 0).rotated(turn) + (160, 120);
    screen.line(screen.camera(), hand, Color::WHITE).width(4);
    screen.circle((200, 60), 30, Color::RED.mix(Color::BLUE, 9)).border(2);
    screen.ellipse((220, 160), (60, 30), Color::GRAY).darken(12);
    screen.polygon([(10, 200), (60, 150), (90, 230)], Color::GREEN).lighten(20);
    screen.set_layer(2);
    screen.set_clip((100, 0, 60, 240));
    screen.fade(Color::ORANGE, 8);
    screen.flash(Color::WHITE, 6);
}

fn pictures(screen: &mut Screen, turn: Angle) {
    screen.sprite(KART, (60, 60)).origin((4, 8)).scale(2).rotate(turn).flip_x();
    screen.sprite(KART.once(900), (170, 20)).stretch((3, 1)).flip_y().tint(Color::RED, 12);
    screen.sprite(KART.looped(7), (270, 20)).palette(BLUE);
    screen.sprite(KART.frame(1).part((8, 4, 20, 20)), (200, 90)).colors(&COLORS).centered().alpha(20);
    screen.panel(WINDOW, (10, 150, 90, 60));
    screen.panel(WINDOW, (110, 150, 90, 60)).borders(4, 5, 6, 7).tiled();
    let [a, b, c, d, e, f] = COLORS;
    screen.pixels(&[[a, b, c], [d, e, f]], (230, 170)).scale(9).clear_where(Color::CYAN);
    screen.pixels(&[[0, 1], [2, 3], [4, 5]], (280, 170)).scale(9).colors(&COLORS).clear_where(4);
}

fn layers(screen: &mut Screen, turn: Angle) {
    let ripple = |row: i32| Vec2::new(Angle::cycle(row as u32, 40).sin() * 4, Fix::ZERO);
    screen.set_camera((20, 0));
    screen.backdrop(SKY, (0, 10)).parallax((fix!(0.5), 1)).line_offsets(&ripple);
    let garden = screen.tiles(GARDEN_GROUND).at((160, 160)).origin((160, 120));
    garden.scale(fix!(0.5)).rotate(turn).tint(Color::BLUE, 6);
    let tiles = [Tile::new(0), Tile::EMPTY, Tile::new(1).flip_x(), Tile::new(1).flip_y()];
    screen.grid(FROG, &tiles, 2).wrap_y().at((30, 0));
}

fn ground(screen: &mut Screen, turn: Angle) {
    let view = Perspective::new((160, 200), turn, 60).height(20).focal_length(140).center(150);
    screen.tiles(GARDEN_GROUND).perspective(view).wrap_x().wrap_y();
    let (at, scale) = view.project(turn.direction() * 60 + (160, 200)).unwrap();
    screen.sprite(FROG, at).scale(scale);
}

fn words(screen: &mut Screen) {
    let story = screen.text("The quick brown fox jumps over the lazy dog", (10, 10));
    story.wrap(120).line_gap(6).reveal(30).shadow(Color::RED);
    screen.text("THE END", (10, 100)).font(TITLE).outline(Color::BLUE);
    let size = screen.text("0042", (0, 0)).font(Font::Small).measure();
    screen.text(size.x.floor(), (10, 160)).buttons(&[Button::A, Button::X]).player(1);
    screen.text(Phrase::new("Move", "うごく"), (300, 200)).buttons(Control::DPAD).right();
}
