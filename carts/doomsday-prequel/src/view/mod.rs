//! Drawing.

mod actors;
mod arena;
mod arts;
mod detail;
mod hud;
mod labels;
mod ledger;
mod map;
mod naming;
mod result;
mod say;
mod screens;
mod strip;
mod world;

use kyotai::prelude::*;
use kyotai_kit::{Lettered, Panel, PromptBar};

use say::Say;

use crate::assets;
use crate::data::Calling;
use crate::menu::Page;
use crate::state::{DoomsdayPrequel, Scene};
use crate::terrain::Dir;
use crate::words::{Line, Text};

pub(crate) const INK: Color = Color::hex(0x120e1e);
pub(crate) const PAPER: Color = Color::hex(0xf4ecd8);
const NIGHT: Color = Color::hex(0x221c3a);
const DUSK: Color = Color::hex(0x463c6e);
const MIST: Color = Color::hex(0x9c98b8);
const GOLD: Color = Color::hex(0xf8c850);
const RED: Color = Color::hex(0xf05a5a);
const GREEN: Color = Color::hex(0x84d460);
const CYAN: Color = Color::hex(0x6cd8e8);
const BLUE: Color = Color::hex(0x4880d8);

const PANEL: Lettered = Panel { frame: assets::UI_PANEL, paper: NIGHT, ink: PAPER, accent: GOLD }
    .in_font(assets::LETTERS);

/// Creatures take the layers between `GROUND` and `SPARKS`, one for each row.
mod layer {
    pub(super) const GROUND: u8 = 1;
    pub(super) const SPARKS: u8 = 40;
    pub(super) const HUD: u8 = 50;
}

#[derive(Clone, Copy)]
enum Pose {
    Stand,
    Left,
    Right,
    Act,
    Hurt,
}

impl Pose {
    const fn walking(step: u32) -> Self {
        [Self::Stand, Self::Left, Self::Stand, Self::Right][step as usize % 4]
    }
}

const fn hero_sprite(calling: Calling, facing: Dir, pose: Pose) -> Sprite {
    let sheet = [assets::HERO_FIGHTER, assets::HERO_MAGE, assets::HERO_SCOUT][calling as usize];
    sheet.frame(facing as u32 * 5 + pose as u32)
}

/// Any picture, shrunk if need be to 16 pixels, about its middle.
fn icon(screen: &mut Screen, sprite: Sprite, at: (i32, i32)) {
    let side = sprite.width().max(sprite.height()).max(16);
    screen.sprite(sprite, at).centered().scale(Fix::ratio(16, side));
}

/// Buttons and what they do, in a centred row.
fn prompts(screen: &mut Screen, y: i32, prompts: &[(&'static [Button], Text)]) {
    let folder = screen.user_folder();
    let spoken =
        prompts.iter().map(|&(buttons, words)| (buttons, Line::from(words).spoken(folder)));
    PromptBar::new(y).in_font(assets::LETTERS).color(PAPER).gap(10).draw_words(screen, spoken);
}

pub(crate) fn draw(screen: &mut Screen, cart: &DoomsdayPrequel) {
    match (cart.scene, cart.menu.page()) {
        (Scene::Title, None | Some(Page::Title)) => screens::title(screen, cart),
        (_, Some(Page::Help)) => screens::help(screen),
        (Scene::Opening(page), _) => screens::opening(screen, cart, page),
        (Scene::Ending(page), _) => screens::ending(screen, cart, page),
        (Scene::Result { is_record }, _) => result::draw(screen, cart, is_record),
        (_, None) => {
            world::draw(screen, cart);
            hud::draw(screen, cart);
        }
        (_, Some(Page::Arts)) => {
            world::draw(screen, cart);
            hud::gauges(screen, cart);
            arts::draw(screen, cart);
        }
        (_, Some(page)) => ledger::draw(screen, cart, page),
    }
}
