//! The firmware's main loop.

use kyotai::host::HostScreen;
use kyotai_console::{Host, Progress, Resumed, Room};
use kyotai_format::limits::FRAME_SAMPLES;
use kyotai_machine::{Machine, Program};
use kyotai_shell::Shell;

use crate::console::{room, scene};
use crate::deck::{Deck, Keepings};
use crate::measure::Verdict;
use crate::strips::STRIPS;
use crate::{Board, Button, Cart, Console, Controls, Input, Samples};

/// Time lost beyond this is not made up, so the game does not race after a flash erase.
const LATE_FRAMES: u32 = 8;
const START_AND_SELECT: u16 = Button::Start.bit() | Button::Select.bit();
const DIRECTIONS: u16 =
    Button::Up.bit() | Button::Down.bit() | Button::Left.bit() | Button::Right.bit();
const SILENCE: &Samples = &[[0; 2]; FRAME_SAMPLES];

/// A console running on a board.
pub struct Player<'a, C, B> {
    console: &'a mut Console<C>,
    session: Session<'a, B>,
}

/// All that goes on while a display list is borrowed.
struct Session<'a, B> {
    keepings: Keepings<'a, B>,
    /// The clock's reading for the last frame run.
    frame: u32,
    /// A frame has run since the last list was built.
    stale: bool,
    before: Controls,
    /// A press in the menu during a draw. It may need storage, and so the list's room.
    put_off: Option<Controls>,
    /// Of the check just made, with whether the menu has yet to open for it.
    verdict: Option<(Verdict, bool)>,
}

/// The parts of a console that a frame changes.
type Parts<'a> = (&'a mut Shell, &'a mut Machine<dyn Program>, &'a mut Progress);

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
        let start = (console.language, seed);
        let session = Session {
            keepings: Keepings::read(board, const { &C::INFO }, start, room(&mut console.canvas)),
            frame: 0,
            stale: false,
            before: Controls::default(),
            put_off: None,
            verdict: None,
        };
        let mut player = Self { console, session };
        player.deck().restart();
        player.console.shell.play(Resumed::Done);
        player.session.frame = player.session.board().clock();
        player
    }

    /// Waits for a frame to be due and draws it. Updates and sound keep to the clock meanwhile, so
    /// a slow panel shows fewer pictures of a game that runs at full speed.
    pub fn turn(&mut self) {
        loop {
            let Console { shell, machine, progress, canvas, .. } = self.console;
            self.session.catch_up((shell, machine, progress), Some(room(canvas)));
            if self.session.stale {
                break;
            }
            self.session.board().wait();
        }
        let is_paused = self.console.shell.is_open();
        self.deck().write_what_is_due(is_paused);
        if core::mem::take(&mut self.session.keepings.is_check_wanted) {
            return self.check();
        }
        self.session.stale = false;
        self.draw();

        let Console { shell, machine, progress, canvas, strips, .. } = self.console;
        let scene = scene(canvas, machine.program.banks);
        for number in 0..STRIPS {
            strips.rasterise(scene, number);
            if strips.changed(number)
                && let Some(strip) = strips.fit(number)
            {
                self.session.board().show(strip);
            }
            self.session.catch_up((shell, machine, progress), None);
            if self.session.put_off.is_some() {
                break;
            }
        }
    }

    fn deck(&mut self) -> Deck<'_, 'a, B> {
        let Console { machine, progress, canvas, .. } = self.console;
        Deck { machine, progress, keepings: &mut self.session.keepings, room: Some(room(canvas)) }
    }

    fn check(&mut self) {
        // The demo would take the save RAM in which a save is waiting.
        if self.deck().lend().write_save().is_err() {
            return;
        }
        let Self { console, session } = self;
        for ahead in 1..=LATE_FRAMES {
            // A board may repeat what it has queued until frames come again.
            let frame = session.frame.wrapping_add(ahead);
            session.board().play(frame, SILENCE);
        }
        session.verdict = Some((console.check_trace(session.board()), true));
        self.deck().restart();
        (self.session.frame, self.session.stale) = (self.session.board().clock(), false);
    }

    fn draw(&mut self) {
        let Console { shell, machine, progress, canvas, strips, .. } = self.console;
        let (screen, view) = (&mut canvas.screen, shell.stage.view());
        strips.follow(shell.stage.cursor().map(|(_, place)| place));
        screen.begin(view, 0);
        // As on every host, a cart is not drawn before its first update.
        if progress.frame() > 0 {
            machine.program.cartridge.draw(view, screen);
        }
        let mut deck = Deck { machine, progress, keepings: &mut self.session.keepings, room: None };
        let mut draw_over = |screen: &mut kyotai::Screen| {
            let dropped = screen.list().dropped();
            shell.stage.draw_on(screen);
            shell.draw(&mut deck, screen);
            shell.stage.draw_notices(screen, strips.panel.visible());
            screen.list().dropped() == dropped
        };
        // The cart may have left no room in the list.
        if !draw_over(screen) && shell.is_open() {
            screen.begin(view, 0);
            draw_over(screen);
        }
    }
}

impl<B: Board> Session<'_, B> {
    fn board(&mut self) -> &mut B {
        self.keepings.records.board
    }

    fn catch_up(&mut self, (shell, machine, progress): Parts, mut room: Option<&mut Room>) {
        let now = self.board().clock();
        for behind in (0..now.wrapping_sub(self.frame).min(LATE_FRAMES)).rev() {
            let held = self.put_off.take().unwrap_or_else(|| self.board().controls());
            let pressed = choosers(&held.input) & !choosers(&self.before.input);
            if self.keepings.is_check_wanted || room.is_none() && shell.is_open() && pressed != 0 {
                self.put_off = Some(held);
                return;
            }
            (self.frame, self.stale) = (now.wrapping_sub(behind), true);
            let controls = self.read(held);
            let (keepings, room) = (&mut self.keepings, room.as_deref_mut());
            shell.update(&mut Deck { machine, progress, keepings, room }, &controls);
            self.verdict.take_if(|_| !shell.is_open());
            if let Some((verdict, _)) = self.verdict {
                shell.stage.say(verdict);
            }
            self.keepings.pass();
            self.keepings.records.board.play(self.frame, shell.stage.samples());
        }
    }

    fn read(&mut self, mut held: Controls) -> kyotai_console::Controls {
        let pads = held.input.pads;
        held.home |= pads.iter().any(|pad| pad.buttons & START_AND_SELECT == START_AND_SELECT);
        let before = core::mem::replace(&mut self.before, held);
        let mut controls = kyotai_console::Controls::default();
        controls.input = held.input;
        controls.home = held.home && !before.home;
        controls.has_left =
            self.verdict.as_mut().is_some_and(|(_, is_new)| core::mem::take(is_new));
        controls
    }
}

/// The buttons that are down and can choose a row, with each pad's and the pointer's apart.
fn choosers(input: &Input) -> u128 {
    let pads = input.pads.iter().map(|pad| pad.buttons & !DIRECTIONS);
    pads.chain([input.pointer.buttons]).fold(0, |all, buttons| all << 16 | u128::from(buttons))
}
