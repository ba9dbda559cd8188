use kyotai::Screen;
use kyotai_console::Room;
use kyotai_machine::{Banks, DrawOrder, Scene};

use crate::game::Game;
use crate::strips::Strips;
use crate::{Cart, Language, Panel};

/// The whole machine with the cart `C` in it. It is far larger than a stack: keep it in a static.
pub struct Console<C> {
    pub(crate) game: Game<C>,
    pub(crate) list: List,
    pub(crate) strips: Strips,
    pub(crate) language: Language,
}

impl<C: Cart> Console<C> {
    /// `language` holds until the player chooses another.
    pub const fn new(panel: Panel, language: Language) -> Self {
        let list = List { screen: Screen::BLANK, order: DrawOrder::EMPTY };
        Self { game: Game::POWER_ON, list, strips: Strips::new(panel), language }
    }
}

pub(crate) struct List {
    pub(crate) screen: Screen,
    order: DrawOrder,
}

impl List {
    /// Room for a save, until the next draw.
    pub(crate) fn room(&mut self) -> &mut Room {
        self.screen.list_mut().lend().first_chunk_mut().expect("a list is larger than a save")
    }

    pub(crate) fn scene<'a>(&'a mut self, banks: &'a Banks) -> Scene<'a> {
        let scene = self.order.arrange(self.screen.list().words(), banks);
        scene.unwrap_or_else(|fault| panic!("{fault}"))
    }
}
