//! The firmware's main loop.

use kyotai_format::input::{Boot, View};

use crate::game::Game;
use crate::menu::{Choice, Menu};
use crate::strips::STRIPS;
use crate::{Board, Button, Cart, Console, Controls, Input, Language, Record};

/// Time lost beyond this is not made up, so the game does not race after a flash erase.
const LATE_FRAMES: u32 = 8;
/// Flash wears out, so a cart that saves all the time is written no more often than this.
const KEEP_EVERY_FRAMES: u32 = 5 * 60;
const START_AND_SELECT: u16 = Button::Start.bit() | Button::Select.bit();

/// A console running on a board.
pub struct Player<'a, C, B> {
    console: &'a mut Console<C>,
    session: Session<'a, B>,
}

/// All that goes on while a display list is borrowed.
struct Session<'a, B> {
    board: &'a mut B,
    seed: u64,
    /// The clock's reading for the last frame run.
    frame: u32,
    /// A frame has run since the last list was built.
    stale: bool,
    language: Language,
    menu: Option<Menu>,
    /// A choice that has to wait for the draw to end.
    pending: Option<Choice>,
    before: Controls,
    /// Buttons held in the menu, which the cart does not see until they are let go.
    masked: u16,
    unkept: bool,
    frames_until_keep: u32,
    keep_failed: bool,
}

impl<C: Cart> Console<C> {
    /// Plays the cart for ever. `seed` should differ at each power-on.
    pub fn play(&mut self, board: &mut impl Board, seed: u64) -> ! {
        let mut player = Player::new(self, board, seed);
        loop {
            player.turn();
        }
    }
}

impl<'a, C: Cart, B: Board> Player<'a, C, B> {
    /// Clears the panel, loads the save and starts the cart, for a port with a loop of its own.
    pub fn new(console: &'a mut Console<C>, board: &'a mut B, seed: u64) -> Self {
        console.strips.blank(|strip| board.show(strip));
        let mut session = Session {
            board,
            seed,
            frame: 0,
            stale: false,
            language: console.language,
            menu: None,
            pending: None,
            before: Controls::default(),
            masked: 0,
            unkept: false,
            frames_until_keep: 0,
            keep_failed: false,
        };
        session.restart(&mut console.game);
        Self { console, session }
    }

    /// Waits for a frame to be due and draws it. Updates and sound keep to the clock meanwhile, so
    /// a slow panel shows fewer pictures of a game that runs at full speed.
    pub fn turn(&mut self) {
        let Self { console, session } = self;
        session.catch_up(&mut console.game);
        while !session.stale {
            session.board.wait();
            session.catch_up(&mut console.game);
        }
        if let Some(choice) = session.pending.take() {
            session.silence(&mut console.game);
            let verdict =
                (choice == Choice::CheckTrace).then(|| console.check_trace(session.board));
            session.menu = verdict.map(Menu::showing);
            session.restart(&mut console.game);
            return;
        }
        session.stale = false;

        let Console { game, list, strips, .. } = console;
        session.draw(game, &mut list.screen);
        let banks = game.banks();
        let scene = list.scene(&banks);
        for number in 0..STRIPS {
            strips.rasterise(scene, number);
            if strips.changed(number)
                && let Some(strip) = strips.fit(number)
            {
                session.board.show(strip);
            }
            session.catch_up(game);
        }
    }
}

impl<B: Board> Session<'_, B> {
    fn restart<C: Cart>(&mut self, game: &mut Game<C>) {
        self.seed = self.seed.wrapping_add(self.frame.into());
        game.reset(Boot { seed: self.seed, ..Boot::default() }, |room| {
            let record = self.board.load(C::INFO.id, room)?;
            self.language = record.language;
            record.save
        });
        (self.frame, self.stale) = (self.board.clock(), false);
    }

    /// Fills whatever the board has queued, which it may repeat until frames come again.
    fn silence<C: Cart>(&mut self, game: &mut Game<C>) {
        game.samples.fill([0; 2]);
        for ahead in 1..=LATE_FRAMES {
            self.board.play(self.frame.wrapping_add(ahead), &game.samples);
        }
    }

    fn catch_up<C: Cart>(&mut self, game: &mut Game<C>) {
        let now = self.board.clock();
        for behind in (0..now.wrapping_sub(self.frame).min(LATE_FRAMES)).rev() {
            (self.frame, self.stale) = (now.wrapping_sub(behind), true);
            self.run_frame(game);
        }
    }

    fn run_frame<C: Cart>(&mut self, game: &mut Game<C>) {
        let mut controls = self.board.controls();
        let pads = controls.input.pads;
        controls.home |= pads.iter().any(|pad| pad.buttons & START_AND_SELECT == START_AND_SELECT);
        let before = core::mem::replace(&mut self.before, controls);
        let held = any_pad(&controls.input);
        let was_open = self.menu.is_some();
        if controls.home && !before.home {
            self.menu = self.menu.xor(Some(Menu::default()));
        }
        let pressed = held & !any_pad(&before.input);
        let choice = self.menu.as_mut().and_then(|menu| menu.update(pressed));
        match choice {
            Some(Choice::Resume) => self.menu = None,
            Some(Choice::Language) => (self.language, self.unkept) = (next(self.language), true),
            _ => self.pending = self.pending.or(choice),
        }

        let paused = was_open || self.menu.is_some();
        self.masked = if paused { held } else { self.masked & held };
        if paused {
            game.samples.fill([0; 2]);
        } else {
            controls.input.pads.iter_mut().for_each(|pad| pad.buttons &= !self.masked);
            self.unkept |= game.update(&controls.input);
            game.mix();
        }
        self.board.play(self.frame, &game.samples);

        self.frames_until_keep = self.frames_until_keep.saturating_sub(1);
        if self.unkept && (paused || self.frames_until_keep == 0) {
            let record = Record { language: self.language, save: game.cartridge.io.saved() };
            self.keep_failed = !self.board.keep(C::INFO.id, record);
            (self.unkept, self.frames_until_keep) = (false, KEEP_EVERY_FRAMES);
        }
    }

    fn draw<C: Cart>(&self, game: &Game<C>, screen: &mut kyotai::Screen) {
        let view = View { language: self.language, ..View::DEFAULT };
        screen.__begin(view, 0);
        // As on every host, a cart is not drawn before its first update.
        if game.cartridge.io.frame() > 0 {
            game.cartridge.draw(view, screen);
        }
        if let Some(menu) = &self.menu {
            menu.draw(screen, self.keep_failed);
            // The cart left no room in the list.
            if screen.__list().dropped() > 0 {
                screen.__begin(view, 0);
                menu.draw(screen, self.keep_failed);
            }
        }
    }
}

fn any_pad(input: &Input) -> u16 {
    input.pads.iter().fold(0, |held, pad| held | pad.buttons)
}

fn next(language: Language) -> Language {
    Language::ALL[(language as usize + 1) % Language::ALL.len()]
}
