//! A shop drawn from one picture: parts of any size, and panels that fill any box.
#![no_std]
use assets::ATLAS;
use kyotai::prelude::*;

kyotai::cart!(
    Game,
    id = "atlas",
    title = "Atlas",
    title_ja = "アトラス",
    controls = &[Control::new(Control::DPAD, "Choose", "えらぶ")],
);

/// Where things are in the atlas. An Aseprite file's slices would give these boxes by name.
const FRAME: Rect = Rect::pixels(0, 24, 24, 24);
const SLOT: Rect = Rect::pixels(24, 24, 9, 9);
const WALL: Rect = Rect::pixels(36, 24, 32, 16);
const BAR: Rect = Rect::pixels(24, 42, 56, 6);
/// Each with its name and its worth, in pixels of the bar.
const GOODS: [(Rect, Phrase, i32); 5] = [
    (Rect::pixels(0, 0, 11, 24), Phrase::new("Sword", "つるぎ"), 56),
    (Rect::pixels(12, 0, 14, 20), Phrase::new("Cherry potion", "さくらんぼのくすり"), 24),
    (Rect::pixels(27, 0, 21, 11), Phrase::new("Cellar key", "ちかしつのかぎ"), 36),
    (Rect::pixels(49, 0, 17, 20), Phrase::new("Shield of the north", "きたぐにのたて"), 44),
    (Rect::pixels(67, 0, 13, 13), Phrase::new("Coin", "コイン"), 6),
];
const INK: Color = Color::hex(0x241828);

/// All of the game's state.
#[derive(Clone)]
pub struct Game {
    /// Which of the goods.
    pub chosen: usize,
    /// As much of the bar as shows.
    bar: i32,
}

impl Cart for Game {
    const POWER_ON: Self = Game { chosen: 0, bar: 0 };

    fn update(&mut self, io: &mut Io) {
        let pad = io.pad(0);
        let forward = usize::from(pad.repeated(Button::Right));
        let back = usize::from(pad.repeated(Button::Left));
        self.chosen = (self.chosen + forward + GOODS.len() - back) % GOODS.len();
        self.bar += (GOODS[self.chosen].2 - self.bar).signum();
    }

    fn draw(&self, screen: &mut Screen) {
        screen.panel(ATLAS.part(WALL), Rect::SCREEN).borders(0, 0, 0, 0).tiled();

        let (picture, name, _) = GOODS[self.chosen];
        let sway = Angle::turns(Angle::cycle(screen.frame(), 120).sin() / 16);
        screen.panel(ATLAS.part(FRAME), (96, 10, 128, 128));
        screen.sprite(ATLAS.part(picture), (160, 66)).centered().scale(4).rotate(sway);
        screen.panel(ATLAS.part(SLOT), (129, 116, 62, 12));
        screen.sprite(ATLAS.part(BAR).part((0, 0, self.bar, 6)), (132, 119));

        // This panel is as wide as its words.
        let words = screen.text(name, (0, 0)).measure();
        screen.panel(ATLAS.part(FRAME), Rect::around(Vec2::pixels(160, 158), words + (32, 18)));
        screen.text(name, (160, 152)).center().color(INK);

        screen.panel(ATLAS.part(FRAME), (46, 178, 228, 54));
        for (place, &(picture, ..)) in GOODS.iter().enumerate() {
            let slot = Rect::pixels(60 + 41 * place as i32, 188, 36, 34);
            screen.panel(ATLAS.part(SLOT), slot);
            screen.sprite(ATLAS.part(picture), slot.center()).centered();
            if place == self.chosen {
                screen.rect(slot.grown(2), Color::RED).border(2);
            }
        }
    }
}
