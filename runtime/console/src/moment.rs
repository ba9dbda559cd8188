//! A game at one frame, as bytes that another process can take up.
//!
//! A `.cart`'s state is in it. A linked cart has no such form, and is run to that frame again from
//! the replay. Either way a moment belongs to one build.

use bytemuck::{Pod, Zeroable};
use kyotai::host::HostScreen;
use kyotai::{SAVE_BYTES, Saved};
use kyotai_format::input::View;
use kyotai_format::tracker::Slot;
use kyotai_machine::replay::Replay;
use kyotai_machine::{Canvas, Machine, Program, SoundChip};
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::Game;

const MAGIC: [u8; 4] = *b"KMOM";
/// The second adds to the sound chip, and has its echo after it, and then any tracker module's state.
const VERSION: u32 = 2;
const NO_SAVE: u32 = u32::MAX;
const PARTS: usize = 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: u32,
    build: u64,
    /// Of the display list and the save, to tell whether a replay has led to the same place.
    check: u64,
    frame: u32,
    is_ranked: u32,
    view: [u32; 3],
    save_version: u32,
}

/// It comes last, so that the parts can be written as they are made.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Trailer {
    /// Of the cart's id, the sound chip, the save, the cart's state, the replay and the `.cart`.
    lengths: [u32; PARTS],
    /// XXH64 of all before it.
    checksum: u64,
}

/// What a host adds to a game's own state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Origin<'a> {
    /// Tells the cart, with its user files, from any other with its id.
    pub build: u64,
    /// The input so far, or nothing.
    pub replay: &'a str,
    /// The `.cart` file, or nothing.
    pub cart_file: &'a [u8],
}

/// Why bytes give no moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// They are of this later version.
    Newer(u32),
    /// They are damaged, or never were one.
    Damaged,
}

/// A moment that is whole.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    /// Its cart's id.
    pub cart: &'a str,
    /// What its host added.
    pub origin: Origin<'a>,
    /// What was in save RAM.
    pub save: Option<Saved<'a>>,
    header: Header,
    sound: &'a [u8],
    state: &'a [u8],
}

impl<'a> Moment<'a> {
    /// Checks the bytes.
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let version = bytes.strip_prefix(&MAGIC).and_then(|rest| rest.first_chunk());
        match u32::from_le_bytes(*version.ok_or(Refusal::Damaged)?) {
            1..=VERSION => Self::split(bytes).ok_or(Refusal::Damaged),
            0 => Err(Refusal::Damaged),
            newer => Err(Refusal::Newer(newer)),
        }
    }

    fn split(bytes: &'a [u8]) -> Option<Self> {
        let (mut rest, trailer) = bytes.split_at(bytes.len().checked_sub(size_of::<Trailer>())?);
        let trailer: Trailer = bytemuck::pod_read_unaligned(trailer);
        (trailer.checksum == xxh64(&bytes[..bytes.len() - size_of::<u64>()], 0)).then_some(())?;
        let header: Header = bytemuck::pod_read_unaligned(rest.split_off(..size_of::<Header>())?);
        let [cart, sound, save, state, replay, cart_file] =
            trailer.lengths.map(|length| rest.split_off(..length as usize));
        let save = save.filter(|save| save.len() <= SAVE_BYTES)?;
        let replay = str::from_utf8(replay?).ok()?;
        Some(Self {
            cart: str::from_utf8(cart?).ok()?,
            origin: Origin { build: header.build, replay, cart_file: cart_file? },
            save: header.save_version.try_into().ok().map(|version| Saved { version, bytes: save }),
            header,
            sound: sound?,
            state: state?,
        })
    }

    /// The updates before it.
    pub const fn frame(&self) -> u32 {
        self.header.frame
    }

    /// It needs its replay.
    pub const fn is_of_a_linked_cart(&self) -> bool {
        self.state.is_empty()
    }
}

/// A draw that faults gives a check too.
fn check(machine: &mut Machine<dyn Program>, frame: u32, canvas: &mut Canvas) -> u64 {
    let is_drawn = frame > 0 && machine.program.draw(View::DEFAULT, &mut canvas.screen).is_ok();
    let list = if is_drawn { canvas.screen.list().words() } else { &[] };
    let save = machine.program.saved().map_or(0, |save| xxh64(save.bytes, save.version.into()));
    xxh64(bytemuck::cast_slice(list), save)
}

fn run_again(
    machine: &mut Machine<dyn Program>,
    moment: &Moment,
    canvas: &mut Canvas,
) -> Option<()> {
    let mut replay = Replay::parse(moment.origin.replay).ok()?;
    machine.reset(&replay.boot(&mut [0; SAVE_BYTES])).ok()?;
    for _ in 0..moment.frame() {
        machine.update(&replay.next_step()?.input).ok()?;
    }
    (check(machine, moment.frame(), canvas) == moment.header.check).then_some(())
}

impl Game<'_> {
    /// Gives this moment to `out`, in parts. The cart must not have crashed.
    pub fn write_moment(
        &mut self,
        origin: Origin,
        canvas: &mut Canvas,
        out: &mut dyn FnMut(&[u8]),
    ) {
        let (progress, machine) = (&*self.progress, &mut *self.machine);
        let header = Header {
            magic: MAGIC,
            version: VERSION,
            build: origin.build,
            check: check(machine, progress.frame, canvas),
            frame: progress.frame,
            is_ranked: progress.is_ranked.into(),
            view: progress.view.to_numbers(),
            save_version: machine.program.saved().map_or(NO_SAVE, |save| save.version.into()),
        };
        let (mut checksum, mut lengths) = (Xxh64::new(0), [0; PARTS]);
        let mut put = |bytes: &[u8]| {
            checksum.update(bytes);
            out(bytes);
            bytes.len() as u32
        };
        put(bytemuck::bytes_of(&header));
        lengths[0] = put(self.about.id().as_bytes());
        machine.sound.write_state(&mut |part| lengths[1] += put(part));
        lengths[1] += put(machine.echo_state());
        lengths[1] += put(machine.program.tracker().map_or(&[], |tracker| tracker.state()));
        lengths[2] = put(machine.program.saved().map_or(&[], |save| save.bytes));
        machine.program.write_state(&mut |part| lengths[3] += put(part));
        lengths[4] = put(origin.replay.as_bytes());
        lengths[5] = put(origin.cart_file);
        put(bytemuck::bytes_of(&lengths));
        out(&checksum.digest().to_le_bytes());
    }

    /// Goes to a moment, if it is of this `build`. If not, it gives `None`, and a game with a history
    /// is as it was. Only a game that is resumed, and not gone back to, `may_rank` still.
    pub fn take_up(
        &mut self,
        moment: &Moment,
        build: u64,
        may_rank: bool,
        canvas: &mut Canvas,
    ) -> Option<()> {
        (moment.origin.build == build && moment.cart == self.about.id()).then_some(())?;
        let (sound, rest) = SoundChip::from_state(moment.sound)?;
        let room = self.machine.program.echo_room().get(..sound.echo_frames());
        let (echo, tracked) = rest.split_at_checked(size_of_val(room.unwrap_or_default()))?;
        let room = self.machine.program.tracker_mut().map(|(tracker, _)| tracker.room().len());
        (tracked.len() <= room.unwrap_or(0) && tracked.len().is_multiple_of(size_of::<Slot>()))
            .then_some(())?;
        self.write_save_if_due(true);
        self.or_back(|machine| match moment.is_of_a_linked_cart() {
            true => run_again(machine, moment, canvas),
            false => machine.program.read_state(moment.state),
        })?;
        self.machine.sound = sound;
        self.machine.echo_state().copy_from_slice(echo);
        if let Some((tracker, _)) = self.machine.program.tracker_mut() {
            let (used, unused) = tracker.room().split_at_mut(tracked.len());
            used.copy_from_slice(tracked);
            unused.fill(0);
        }
        self.progress.view = View::from_numbers(moment.header.view);
        self.arrive(moment.frame(), may_rank && moment.header.is_ranked != 0);
        Some(())
    }
}
