//! Two fonts of the cart's own: one from a grid picture, and one from a BDF file.
#![no_std]
use assets::{STORY, TITLE};
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "fonts",
    title = "Fonts",
    title_ja = "フォント",
    controls = &[Control::new(&[Button::A], "Turn the page", "ページをめくる")],
);

/// Each with its heading.
const PAGES: [(&str, &str); 2] = [
    (
        "THE LIGHTHOUSE",
        "Every night the keeper climbed ninety steps, wiped the glass, and woke the lamp. \
         No ship had passed for years.\nThen, one quiet evening, something blinked back!",
    ),
    (
        "THE ANSWER",
        "Two long flashes, and a short one. She looked it up in her grandfather's book.\n\
         It meant, more or less, Is the kettle on?",
    ),
];
const NIGHT: Color = Color::hex(0x141838);
const SEA: Color = Color::hex(0x24407c);
const ROCK: Color = Color::hex(0x484468);
const LIGHT: Color = Color::hex(0xffe088);

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// Which of the pages.
    pub page: usize,
    /// Updates since it was turned.
    age: u32,
}

impl Cart for Game {
    const POWER_ON: Self = Game { page: 0, age: 0 };

    fn update(&mut self, io: &mut Io) {
        self.age = self.age.saturating_add(1);
        if io.pad(0).pressed(Button::A) {
            *self = Game { page: (self.page + 1) % PAGES.len(), age: 0 };
        }
    }

    fn draw(&self, screen: &mut Screen) {
        draw_coast(screen);
        let (heading, story) = PAGES[self.page];
        let title = screen.text(heading, (WIDTH / 2, 14)).font(TITLE).center();
        title.color(LIGHT).outline(Color::BROWN).shadow(Color::BLACK);

        screen.rect((16, 158, 288, 72), NIGHT).alpha(24);
        screen.rect((16, 158, 288, 72), LIGHT).border(1);
        screen.text(story, (28, 168)).font(STORY).wrap(264).line_gap(4).reveal(self.age * 2);
        screen.text("Next", (296, 216)).font(STORY).right().color(LIGHT).buttons(&[Button::A]);
    }
}

fn draw_coast(screen: &mut Screen) {
    for band in 0..7 {
        screen.rect((0, band * 19, WIDTH, 19), NIGHT.mix(Color::PURPLE, band * 2));
    }
    for star in 0..40 {
        let twinkle = Angle::cycle(screen.frame() + star as u32 * 37, 150).sin() * 8 + 22;
        let at = (star * star * 29 % 317, star * 47 % 120, 1, 1);
        screen.rect(at, Color::WHITE).alpha(twinkle.floor());
    }
    screen.rect((0, 130, WIDTH, 110), SEA);
    for wave in 0..16 {
        let sway = Angle::cycle(screen.frame() + wave as u32 * 40, 200).sin() * 4;
        screen.rect((sway + wave * 83 % 300, 134 + wave * 3 / 2, 8 + wave, 1), Color::BLUE);
    }
    let spread = Angle::cycle(screen.frame(), 240).sin() * 6 + 20;
    let beam = [
        (Fix::int(70), Fix::int(66)),
        (Fix::int(WIDTH), -spread + 76),
        (Fix::int(WIDTH), spread + 76),
    ];
    screen.polygon(beam, LIGHT).lighten(8);
    screen.polygon([(14, 150), (34, 134), (52, 128), (92, 130), (108, 141), (128, 150)], NIGHT);
    screen.polygon([(34, 134), (52, 128), (92, 130), (104, 139), (70, 142), (48, 138)], ROCK);
    screen.polygon([(63, 74), (77, 74), (82, 134), (58, 134)], Color::WHITE);
    screen.polygon([(62, 88), (78, 88), (79, 100), (61, 100)], Color::RED);
    screen.polygon([(60, 112), (80, 112), (81, 124), (59, 124)], Color::RED);
    screen.polygon([(63, 74), (67, 74), (65, 134), (58, 134)], NIGHT).alpha(10);
    screen.circle((70, 66), 13, LIGHT).lighten(6);
    screen.rect((65, 61, 10, 11), LIGHT);
    screen.rect((60, 72, 20, 3), Color::BLACK);
    screen.polygon([(70, 52), (79, 62), (61, 62)], Color::RED);
}
