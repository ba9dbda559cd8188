//! The firmware's main loop.

use kyotai::{Phrase, Rect, Screen, Vec2};
use kyotai_console::{KeptSaves, words};
use kyotai_format::input::{Boot, View};

use crate::console::List;
use crate::game::Game;
use crate::menu::{Choice, Menu};
use crate::saves::{Records, Saves};
use crate::strips::STRIPS;
use crate::{Board, Button, Cart, Console, Controls, Input, Language, signs};

/// Time lost beyond this is not made up, so the game does not race after a flash erase.
const LATE_FRAMES: u32 = 8;
const NOTICE_FRAMES: u32 = 6 * 60;
const START_AND_SELECT: u16 = Button::Start.bit() | Button::Select.bit();

/// A console running on a board.
pub struct Player<'a, C, B> {
    console: &'a mut Console<C>,
    session: Session<'a, B>,
}

/// All that goes on while a display list is borrowed.
struct Session<'a, B> {
    records: Records<'a, B>,
    saves: Saves,
    kept: KeptSaves,
    /// With the frames that it has left.
    notice: Option<(Phrase, u32)>,
    seed: u64,
    /// The clock's reading for the last frame run.
    frame: u32,
    /// A frame has run since the last list was built.
    stale: bool,
    menu: Option<Menu>,
    /// A choice that has to wait for the draw to end.
    pending: Option<Choice>,
    before: Controls,
    /// Buttons held in the menu, which the cart does not see until they are let go.
    masked: u16,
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
            records: Records { board, cart: C::INFO.id, language: console.language },
            saves: Saves::new::<B>(C::INFO.revision),
            kept: KeptSaves::new(),
            notice: None,
            seed,
            frame: 0,
            stale: false,
            menu: None,
            pending: None,
            before: Controls::default(),
            masked: 0,
        };
        session.restart(&mut console.game, &mut console.list);
        Self { console, session }
    }

    /// Waits for a frame to be due and draws it. Updates and sound keep to the clock meanwhile, so
    /// a slow panel shows fewer pictures of a game that runs at full speed.
    pub fn turn(&mut self) {
        let Self { console, session } = self;
        session.catch_up(&mut console.game);
        while !session.stale {
            session.records.board.wait();
            session.catch_up(&mut console.game);
        }
        session.keep(&console.game, &mut console.list);
        if let Some(choice) = session.pending.take() {
            return session.obey(choice, console);
        }
        session.stale = false;

        let Console { game, list, strips, .. } = console;
        session.draw(game, &mut list.screen, strips.panel.visible());
        let banks = game.banks();
        let scene = list.scene(&banks);
        for number in 0..STRIPS {
            strips.rasterise(scene, number);
            if strips.changed(number)
                && let Some(strip) = strips.fit(number)
            {
                session.records.board.show(strip);
            }
            session.catch_up(game);
        }
    }
}

impl<B: Board> Session<'_, B> {
    fn keep<C: Cart>(&mut self, game: &Game<C>, list: &mut List) {
        let (ram, is_paused) = (game.cartridge.io.saved(), self.menu.is_some());
        if let Some(why) = self.saves.write_if_due(&mut self.records, ram, is_paused, list.room()) {
            self.notice = Some((why.notice(), NOTICE_FRAMES));
            self.kept = Saves::kept(&mut self.records, list.room());
        }
    }

    fn obey<C: Cart>(&mut self, choice: Choice, console: &mut Console<C>) {
        self.silence(&mut console.game);
        self.menu = match choice {
            // The demo would take the save RAM in which a save is waiting.
            Choice::CheckTrace if self.saves.keeper.pace().is_waiting() => return,
            Choice::CheckTrace => Some(Menu::showing(console.check_trace(self.records.board))),
            Choice::BringBack(kept) => {
                if !self.saves.bring_back(&mut self.records, &kept, console.list.room()) {
                    self.notice = Some((words::NOT_BROUGHT_BACK, NOTICE_FRAMES));
                    return;
                }
                self.notice = Some((words::BROUGHT_BACK, NOTICE_FRAMES));
                None
            }
            _ => None,
        };
        self.restart(&mut console.game, &mut console.list);
    }

    fn restart<C: Cart>(&mut self, game: &mut Game<C>, list: &mut List) {
        self.seed = self.seed.wrapping_add(self.frame.into());
        self.kept = Saves::kept(&mut self.records, list.room());
        let save = self.saves.open(&mut self.records, game.cartridge.io.saved(), list.room());
        game.reset(&Boot { seed: self.seed, save, ..Boot::default() });
        self.frame = self.records.board.clock();
        self.stale = false;
    }

    /// Fills whatever the board has queued, which it may repeat until frames come again.
    fn silence<C: Cart>(&mut self, game: &mut Game<C>) {
        game.samples.fill([0; 2]);
        for ahead in 1..=LATE_FRAMES {
            self.records.board.play(self.frame.wrapping_add(ahead), &game.samples);
        }
    }

    fn catch_up<C: Cart>(&mut self, game: &mut Game<C>) {
        let now = self.records.board.clock();
        for behind in (0..now.wrapping_sub(self.frame).min(LATE_FRAMES)).rev() {
            (self.frame, self.stale) = (now.wrapping_sub(behind), true);
            self.run_frame(game);
        }
    }

    fn run_frame<C: Cart>(&mut self, game: &mut Game<C>) {
        let mut controls = self.records.board.controls();
        let pads = controls.input.pads;
        controls.home |= pads.iter().any(|pad| pad.buttons & START_AND_SELECT == START_AND_SELECT);
        let before = core::mem::replace(&mut self.before, controls);
        let held = any_pad(&controls.input);
        let was_open = self.menu.is_some();
        if controls.home && !before.home {
            self.menu = self.menu.xor(Some(Menu::default()));
        }
        let pressed = held & !any_pad(&before.input);
        let choice = self.menu.as_mut().and_then(|menu| menu.update(pressed, &self.kept));
        match choice {
            Some(Choice::Resume) => self.menu = None,
            Some(Choice::Language) => {
                self.records.language = next(self.records.language);
                self.saves.language_pace.ask();
            }
            _ => self.pending = self.pending.or(choice),
        }

        let paused = was_open || self.menu.is_some();
        self.masked = if paused { held } else { self.masked & held };
        if paused {
            game.samples.fill([0; 2]);
            self.saves.keeper.paused(1);
        } else {
            controls.input.pads.iter_mut().for_each(|pad| pad.buttons &= !self.masked);
            self.saves.keeper.played(1);
            if game.update(&controls.input) {
                self.saves.keeper.committed();
            }
            game.mix();
        }
        self.records.board.play(self.frame, &game.samples);
        self.saves.language_pace.pass(1);
        self.notice = self.notice.and_then(|(words, left)| Some((words, left.checked_sub(1)?)));
    }

    fn draw<C: Cart>(&self, game: &Game<C>, screen: &mut Screen, visible: Rect) {
        let view = View { language: self.records.language, ..View::DEFAULT };
        screen.begin(view, 0);
        // As on every host, a cart is not drawn before its first update.
        if game.cartridge.io.frame() > 0 {
            game.cartridge.draw(view, screen);
        }
        let dropped = screen.list().dropped();
        self.draw_over(screen, visible);
        // The cart left no room in the list.
        if self.menu.is_some() && screen.list().dropped() > dropped {
            screen.begin(view, 0);
            self.draw_over(screen, visible);
        }
    }

    fn draw_over(&self, screen: &mut Screen, visible: Rect) {
        screen.set_layer(u8::MAX);
        screen.set_camera(Vec2::ZERO);
        screen.set_clip(Rect::SCREEN);
        if let Some(menu) = &self.menu {
            menu.draw(screen, &self.kept);
        }
        if let Some((words, _)) = self.notice {
            signs::notice(screen, visible, words);
        }
        if self.saves.is_failing() {
            signs::not_saved(screen, visible);
        }
    }
}

fn any_pad(input: &Input) -> u16 {
    input.pads.iter().fold(0, |held, pad| held | pad.buttons)
}

fn next(language: Language) -> Language {
    Language::ALL[(language as usize + 1) % Language::ALL.len()]
}
