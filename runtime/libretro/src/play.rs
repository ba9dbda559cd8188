//! A cart in the core.

use anyhow::{Context, Result, bail};
use bytemuck::{Pod, Zeroable};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use kyotai_console::moment::{Moment, Origin, Refusal};
use kyotai_console::{About, Game, Pace, Progress};
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::limits::{FRAME_SAMPLES, PADS, SAVE_BYTES};
use kyotai_host::{CartFile, CartImage, black_frame, date_of};
use kyotai_machine::replay::Step;
use kyotai_machine::{Canvas, Frame, Machine, Program};

use crate::frontend::Frontend;
use crate::{controls, save_ram};

const MAGIC: [u8; 4] = *b"KRET";
const VERSION: u32 = 1;
/// More than a moment has beside the cart's memory and its save: the sound chip, echo and tracker.
const SOUND_BYTES: usize = 64 * 1024;

/// A state is this, a moment, and zeros.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    magic: [u8; 4],
    version: u32,
    /// A player who joins after midnight must go on with the same one.
    date: u32,
    len: u32,
}

struct Inserted {
    cart: CartImage,
    machine: Box<Machine<dyn Program>>,
    progress: Progress,
}

impl Inserted {
    fn game(&mut self) -> Game<'_> {
        let Self { cart, machine, progress } = self;
        Game { about: &*cart.info, progress, machine: &mut **machine, saves: None, history: None }
    }
}

pub(crate) struct Play {
    inserted: Inserted,
    canvas: Box<Canvas>,
    pixels: Box<Frame>,
    /// Frontends want one size for all of a game's states.
    pub(crate) state_bytes: usize,
    /// Until it has, the frontend may not have filled the save RAM.
    has_started: bool,
    /// How often the game has been started. `None` if the save RAM cannot be read, and is left alone.
    starts: Option<u32>,
    /// The frame after which the cart last saved.
    saved_at: u32,
    date: u32,
    view: Option<View>,
    rumble_frames: [u8; PADS],
}

impl Play {
    pub(crate) fn load(file: &[u8]) -> Result<Self> {
        let cart = CartFile::parse(file)?.open()?;
        let mut machine = cart.machine(None, 0)?;
        let mut memory_bytes = None;
        machine.program.write_state(&mut |part| {
            memory_bytes.get_or_insert_with(|| bytemuck::pod_read_unaligned::<u32>(part));
        });
        save_ram::clear();
        Ok(Self {
            inserted: Inserted { progress: Progress::new(cart.build, Pace::BRISK), cart, machine },
            canvas: Box::new(Canvas::BLANK),
            pixels: black_frame(),
            state_bytes: memory_bytes.unwrap_or(0) as usize + SAVE_BYTES + SOUND_BYTES,
            has_started: false,
            starts: None,
            saved_at: 0,
            date: 0,
            view: None,
            rumble_frames: [0; PADS],
        })
    }

    pub(crate) fn restart(&mut self) {
        self.has_started = false;
    }

    /// The seed is the number of starts, so each is another game, and a frontend's recording of
    /// one still plays.
    fn power_on(&mut self) {
        let mut room = [0; save_ram::BYTES];
        let kept = save_ram::read(&mut room);
        let (starts, save) = kept.unwrap_or_default();
        self.inserted.game().power_on(&Boot { seed: starts.into(), kiosk: false, save });
        self.starts = kept.map(|_| starts.wrapping_add(1));
        self.saved_at = 0;
        // The database of time zones is never freed, and would be lost each time the core is unloaded.
        self.date = date_of(&Timestamp::now().to_zoned(TimeZone::UTC));
    }

    fn keep_save(&mut self) {
        self.starts
            .inspect(|&starts| save_ram::write(starts, self.inserted.machine.program.saved()));
    }

    pub(crate) fn run(&mut self, frontend: &Frontend) {
        let was_whole = !self.has_started || self.inserted.progress.fault().is_none();
        if !std::mem::replace(&mut self.has_started, true) {
            self.power_on();
            self.keep_save();
            if self.starts.is_none() {
                frontend.tell(
                    "this game's .srm file is damaged or of a later version. It is left as it is, \
                     and nothing is saved until it is moved away.",
                );
            }
        }
        self.view.take_if(|_| frontend.have_options_changed());
        let view = *self.view.get_or_insert_with(|| frontend.view());
        frontend.poll.inspect(|poll| poll());
        let uses_pointer = self.inserted.cart.info.uses_pointer();
        let input = frontend.input.map_or(Input::IDLE, |it| controls::read(it, uses_pointer));

        // The view stays out of the state, which players of any language must share.
        let step = Step { input: Input { date: self.date, ..input }, view: View::DEFAULT };
        let mut game = self.inserted.game();
        game.advance(step, &mut || {});
        game.confirm();
        if frontend.wants_picture() {
            game.scene(view, &mut self.canvas)
                .inspect(|scene| scene.render(&mut self.pixels, None));
        }
        frontend.show(&self.pixels);
        if let Some(fault) = self.inserted.progress.fault() {
            if was_whole {
                frontend.tell(format_args!("the cart has stopped: {fault}"));
            }
            frontend.play(&[[0; 2]; FRAME_SAMPLES]);
            return self.stop_rumble(frontend);
        }
        frontend.play(self.inserted.machine.samples());
        self.rumble(frontend);
        if self.inserted.machine.program.output().saved {
            self.saved_at = self.inserted.progress.frame();
            self.keep_save();
        }
    }

    fn rumble(&mut self, frontend: &Frontend) {
        let asked = self.inserted.machine.program.output().rumble;
        for (port, (left, asked)) in self.rumble_frames.iter_mut().zip(asked).enumerate() {
            match asked {
                Some(rumble) => {
                    frontend.shake(port, if rumble.frames == 0 { 0 } else { rumble.strength })
                }
                None if *left == 1 => frontend.shake(port, 0),
                None => {}
            }
            *left = asked.map_or(left.saturating_sub(1), |rumble| rumble.frames);
        }
    }

    pub(crate) fn stop_rumble(&mut self, frontend: &Frontend) {
        let left = std::mem::take(&mut self.rumble_frames);
        (0..PADS).filter(|&port| left[port] > 0).for_each(|port| frontend.shake(port, 0));
    }

    /// Into zeros.
    pub(crate) fn write_state(&mut self, room: &mut [u8]) -> Option<()> {
        if !self.has_started {
            self.power_on();
        }
        self.inserted.progress.fault().is_none().then_some(())?;
        let (head, rest) = room.split_at_mut_checked(size_of::<Head>())?;
        let (origin, mut len) =
            (Origin { build: self.inserted.cart.build, ..Origin::default() }, 0);
        // No score table is kept here, and whether it would be differs after a load.
        self.inserted.progress.unrank();
        self.inserted.game().write_moment(origin, &mut self.canvas, &mut |part| {
            if let Some(place) = rest.get_mut(len..len + part.len()) {
                place.copy_from_slice(part);
            }
            len += part.len();
        });
        let written = Head { magic: MAGIC, version: VERSION, date: self.date, len: len as u32 };
        (len <= rest.len()).then(|| head.copy_from_slice(bytemuck::bytes_of(&written)))
    }

    /// A player's load leaves the latest save alone. Undoing a guess undoes its save too.
    pub(crate) fn read_state(&mut self, bytes: &[u8], is_undoing: bool) -> Result<()> {
        const DAMAGED: &str = "this state is damaged";
        const NEWER: &str = "this state needs a newer core";
        let (head, rest) = bytes.split_at_checked(size_of::<Head>()).context(DAMAGED)?;
        let head: Head = bytemuck::pod_read_unaligned(head);
        let moment = match rest.get(..head.len as usize).map(Moment::parse) {
            _ if head.magic != MAGIC => bail!(DAMAGED),
            _ if head.version > VERSION => bail!(NEWER),
            Some(Ok(moment)) => moment,
            Some(Err(Refusal::Newer(_))) => bail!(NEWER),
            _ => bail!(DAMAGED),
        };
        if !self.has_started {
            self.power_on();
        }
        let build = self.inserted.cart.build;
        let taken = self.inserted.game().take_up(&moment, build, false, &mut self.canvas);
        taken.context("this state is of another cart, or of another build of this one")?;
        self.has_started = true;
        self.date = head.date;
        if moment.frame() < self.saved_at {
            // A later rollback may go back further still.
            self.saved_at = if is_undoing { moment.frame() } else { 0 };
            if is_undoing {
                self.keep_save();
            }
        }
        Ok(())
    }
}
