//! The firmware's main loop.

use kyotai::host::HostScreen;
use kyotai_console::{Host, Progress, Resumed, Room};
use kyotai_format::limits::{FRAME_RATE, FRAME_SAMPLES};
use kyotai_format::rom::Rom;
use kyotai_machine::{Linked, Machine, Program};
use kyotai_shell::{Shell, Stage};

use crate::console::{room, scene};
use crate::deck::{Deck, Keepings, Showing};
use crate::measure::Verdict;
use crate::script::Script;
use crate::{Board, Button, Cart, Console, Controls, Input, Samples};

/// Time lost beyond this is not made up, so the game does not race after a flash erase.
const LATE_FRAMES: u32 = 8;
const START_AND_SELECT: u16 = Button::Start.bit() | Button::Select.bit();
const DIRECTIONS: u16 =
    Button::Up.bit() | Button::Down.bit() | Button::Left.bit() | Button::Right.bit();
const SILENCE: &Samples = &[[0; 2]; FRAME_SAMPLES];
/// Tidying holds up the pictures, so it is spread out.
const TIDYING_GAP_FRAMES: u32 = FRAME_RATE;

/// A console running on a board.
pub struct Player<'a, C: Cart, B> {
    console: &'a mut Console<C>,
    board: &'a mut B,
    session: Session,
}

/// All that goes on while a display list is borrowed.
struct Session {
    keepings: Keepings,
    /// The clock's reading for the last frame run.
    frame: u32,
    /// Its reading when the board was last given a chance to tidy.
    tidied: u32,
    /// A frame has run since the last list was built.
    stale: bool,
    before: Controls,
    /// A press in the menu during a draw. It may need storage, and so the list's room.
    put_off: Option<Controls>,
    /// Of the check just made, with whether the menu has yet to open for it.
    verdict: Option<(Verdict, bool)>,
}

/// The parts of a console that a frame changes.
type Parts<'a, C> = (&'a mut Shell, &'a mut Machine<Linked<C>>, &'a mut Progress);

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
    /// Clears the panel, and starts the cart with its save, or the launcher if there are several.
    /// It is for a port with a loop of its own.
    pub fn new(console: &'a mut Console<C>, board: &'a mut B, seed: u64) -> Self {
        console.strips.blank(|strip| board.show(strip));
        let session = Session {
            keepings: Keepings::new(console.labels, console.language, seed),
            frame: 0,
            tidied: 0,
            stale: false,
            before: Controls::default(),
            put_off: None,
            verdict: None,
        };
        let mut player = Self { console, board, session };
        player.deck().read_settings();
        if !Deck::<C, B>::HAS_LAUNCHER {
            player.deck().begin_game(0);
            player.console.shell.play(Resumed::Done);
        }
        player.start_clock();
        player
    }

    /// Has this cart of the image play its demo as if someone were playing, so as to be timed. A
    /// cart with no demo gets random input. Nothing is saved.
    pub fn rehearse(&mut self, cart: usize) {
        if let Some(script) = self.deck().begin_script(cart, Script::heaviest) {
            self.session.keepings.showing = Showing::Rehearsal(script);
            self.console.shell.play(Resumed::Done);
            self.start_clock();
        }
    }

    /// Waits for a frame to be due and draws it. Updates and sound keep to the clock meanwhile, so
    /// a slow panel shows fewer pictures of a game that runs at full speed.
    pub fn turn(&mut self) {
        loop {
            let Console { shell, machine, progress, canvas, .. } = self.console;
            self.session.catch_up(self.board, (shell, machine, progress), Some(room(canvas)));
            if self.session.stale {
                break;
            }
            self.board.wait();
        }
        self.use_flash();
        if core::mem::take(&mut self.session.keepings.is_check_wanted) {
            return self.check();
        }
        self.session.stale = false;
        self.draw();

        let Self { console, board, session } = self;
        let Console { shell, machine, progress, canvas, strips, labels, .. } = &mut **console;
        let banks = match session.keepings.has_cart() {
            true => machine.program.banks,
            false => Stage::banks().with_user(Rom::reopen(labels)),
        };
        let (picture, room) = strips.picture(scene(canvas, banks));
        board.paint(picture, room, &mut |board| {
            session.catch_up(board, (shell, machine, progress), None);
            session.put_off.is_none()
        });
    }

    fn deck(&mut self) -> Deck<'_, C, B> {
        let Console { machine, progress, canvas, .. } = self.console;
        Deck::new((machine, progress), &mut self.session.keepings, self.board, Some(room(canvas)))
    }

    fn start_clock(&mut self) {
        self.session.frame = self.board.clock();
        self.session.tidied = self.session.frame;
        self.session.stale = false;
    }

    fn use_flash(&mut self) {
        let (is_paused, Session { frame, tidied, keepings, .. }) =
            (self.console.shell.is_open(), &mut self.session);
        let may_tidy = frame.wrapping_sub(*tidied) >= TIDYING_GAP_FRAMES
            && matches!(keepings.showing, Showing::Launcher | Showing::Game);
        if self.deck().is_write_due(is_paused) {
            self.give_sound_early();
        } else if may_tidy {
            self.session.tidied = self.session.frame;
            if self.board.is_untidy() {
                self.give_sound_early();
                self.board.tidy();
            }
        }
        self.deck().settle(is_paused);
    }

    fn give_sound_early(&mut self) {
        if B::EARLY_SOUND_FRAMES == 0 {
            return;
        }
        let (volume, mut frame) = (self.deck().settings().volume, self.session.frame);
        let Console { shell, machine, .. } = &*self.console;
        let game = (!shell.is_open()).then_some::<&Machine<dyn Program>>(machine);
        shell.stage.foresee(game, volume, B::EARLY_SOUND_FRAMES, &mut |samples| {
            frame = frame.wrapping_add(1);
            self.board.play(frame, samples);
        });
    }

    fn check(&mut self) {
        // The demo would take the save RAM in which a save is waiting.
        if self.deck().lend().write_save().is_err() {
            return;
        }
        let Self { console, board, session } = self;
        for ahead in 1..=LATE_FRAMES {
            // A board may repeat what it has queued until frames come again.
            board.play(session.frame.wrapping_add(ahead), SILENCE);
        }
        let about = C::SHELF[session.keepings.inserted].info;
        session.verdict = Some((console.check_trace(about, *board), true));
        self.deck().restart();
        self.start_clock();
    }

    fn draw(&mut self) {
        let Console { shell, machine, progress, canvas, strips, .. } = self.console;
        let (screen, view) = (&mut canvas.screen, shell.stage.view());
        strips.follow(shell.stage.cursor().map(|(_, place)| place));
        screen.name_buttons(self.board.button_names());
        screen.begin(view, 0);
        // As on every host, a cart is not drawn before its first update.
        if self.session.keepings.has_cart() && progress.frame() > 0 {
            machine.program.cartridge.draw(view, screen);
        }
        let mut deck = Deck::new((machine, progress), &mut self.session.keepings, self.board, None);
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

impl Session {
    fn catch_up<C: Cart>(
        &mut self,
        board: &mut impl Board,
        (shell, machine, progress): Parts<C>,
        mut room: Option<&mut Room>,
    ) {
        let now = board.clock();
        for behind in (0..now.wrapping_sub(self.frame).min(LATE_FRAMES)).rev() {
            let held = self.put_off.take().unwrap_or_else(|| board.controls());
            let pressed = choosers(&held.input) & !choosers(&self.before.input);
            if self.keepings.is_check_wanted || room.is_none() && shell.is_open() && pressed != 0 {
                self.put_off = Some(held);
                return;
            }
            (self.frame, self.stale) = (now.wrapping_sub(behind), true);
            let controls = self.read(held);
            let mut deck =
                Deck::new((machine, progress), &mut self.keepings, board, room.as_deref_mut());
            shell.update(&mut deck, &controls);
            if !shell.is_playing() {
                // A save that is failing is still tried again.
                deck.idle();
            }
            self.verdict.take_if(|_| !shell.is_open());
            if let Some((verdict, _)) = self.verdict {
                shell.stage.say(verdict);
            }
            self.keepings.notice.take().inspect(|&words| shell.stage.say(words));
            self.keepings.pass();
            board.play(self.frame, shell.stage.samples());
        }
    }

    fn read(&mut self, mut held: Controls) -> kyotai_console::Controls {
        let pads = held.input.pads;
        held.home |= pads.iter().any(|pad| pad.buttons & START_AND_SELECT == START_AND_SELECT);
        let before = core::mem::replace(&mut self.before, held);
        let mut controls = kyotai_console::Controls::default();
        controls.input = held.input;
        controls.gamepads = 1;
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
