//! All that a cart can ask of the host. Every range is checked, and every call burns fuel.

use heapless::{String, Vec};
use kyotai::{Fix, Rect, Vec2};
use kyotai_format::input::Input;
use kyotai_format::limits::{PADS, SAVE_BYTES};
use kyotai_format::list::LIST_WORDS;
use kyotai_format::output::{Effect, Ending, Output, PlayResult, Rumble, SoundCommand, TaskMeter};
use kyotai_format::rom::{AssetId, Rom};
use kyotai_machine::Fault;
use wasmi::{Caller, Error, Linker, Memory, StoreLimits, TrapCode};

const CALL_FUEL: u64 = 50;
const BYTES_A_FUEL: u64 = 4;
const SHOWN_TASKS: usize = 512;

/// The export that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Boot,
    Update,
    Draw,
    Tasks,
}

/// What the host keeps for the cart from one update to the next.
#[derive(Clone, Default)]
pub(crate) struct Kept {
    pub(crate) save_version: Option<u16>,
    pub(crate) save: Vec<u8, SAVE_BYTES>,
    pub(crate) output: Output,
    pub(crate) pool: TaskMeter,
    pub(crate) update_fuel: u64,
}

pub(crate) struct Shown {
    pub(crate) slot: u16,
    pub(crate) area: Rect,
    pub(crate) kind: String<192>,
}

/// The host's side of one instance.
pub(crate) struct Host {
    pub(crate) limits: StoreLimits,
    pub(crate) memory: Option<Memory>,
    pub(crate) rom: Rom<'static>,
    pub(crate) user: &'static [u8],
    pub(crate) phase: Phase,
    pub(crate) input: Input,
    pub(crate) kept: Box<Kept>,
    pub(crate) list: std::vec::Vec<u32>,
    pub(crate) dropped: u32,
    pub(crate) camera: (i32, i32),
    pub(crate) tasks: std::vec::Vec<Shown>,
}

impl Host {
    pub(crate) fn new(limits: StoreLimits, rom: Rom<'static>) -> Self {
        Self {
            limits,
            memory: None,
            rom,
            user: &[],
            phase: Phase::Boot,
            input: Input::default(),
            kept: Box::default(),
            list: std::vec::Vec::with_capacity(LIST_WORDS),
            dropped: 0,
            camera: (0, 0),
            tasks: std::vec::Vec::with_capacity(SHOWN_TASKS),
        }
    }

    fn sound(&mut self, command: SoundCommand) {
        let output = &mut self.kept.output;
        if output.sounds.push(command).is_err() {
            output.dropped_sounds = output.dropped_sounds.saturating_add(1);
        }
    }
}

type Cart<'a> = Caller<'a, Host>;
type Outcome<T = ()> = Result<T, Error>;

/// Lets in a call that only `phase` may make, if it is given, and that touches a range of the cart's
/// memory.
fn enter<'a>(
    cart: &'a mut Cart,
    name: &str,
    phase: Option<Phase>,
    (at, len): (u32, u32),
) -> Outcome<(&'a mut [u8], &'a mut Host)> {
    let now = cart.data().phase;
    if phase.is_some_and(|phase| phase != now) {
        return Err(Error::new(format!("the cart called `{name}` during {now:?}")));
    }
    let memory = cart.data().memory.expect("no export runs before the memory is found");
    let range = at as usize..(at as usize).saturating_add(len as usize);
    if range.end > memory.data_size(&*cart) {
        return Err(Error::new(format!("the cart gave `{name}` bytes outside its memory")));
    }
    let left = cart.get_fuel()?.checked_sub(CALL_FUEL + u64::from(len) / BYTES_A_FUEL);
    cart.set_fuel(left.ok_or(TrapCode::OutOfFuel)?)?;
    let (memory, host) = memory.data_and_store_mut(cart);
    Ok((&mut memory[range], host))
}

/// Lets in a call that only `update` may make.
fn updating<'a>(cart: &'a mut Cart, name: &str) -> Outcome<&'a mut Host> {
    Ok(enter(cart, name, Some(Phase::Update), (0, 0))?.1)
}

fn narrow<T: TryFrom<i32>>(value: i32, what: &str) -> Outcome<T> {
    value.try_into().map_err(|_| Error::new(format!("the cart gave {value} as {what}")))
}

fn asset(number: i32) -> Outcome<AssetId> {
    narrow(number, "an asset").map(AssetId)
}

/// Adds the characters that fit, up to the first byte that is not UTF-8.
fn append<const N: usize>(text: &mut String<N>, bytes: &[u8]) {
    let whole = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    let _ = text.push_str(&whole[..whole.floor_char_boundary(N - text.len())]);
}

pub(crate) fn define(linker: &mut Linker<Host>) -> anyhow::Result<()> {
    macro_rules! imports {
        ($($name:ident)*) => { $(linker.func_wrap("kyotai", stringify!($name), $name)?;)* };
    }
    imports!(input rom user load save play stop music stop_music rumble start_play end_play log);
    imports!(meters show task panic);
    Ok(())
}

fn input(mut cart: Cart, to: u32) -> Outcome {
    let (to, host) =
        enter(&mut cart, "input", Some(Phase::Update), (to, size_of::<Input>() as u32))?;
    to.copy_from_slice(bytemuck::bytes_of(&host.input));
    Ok(())
}

fn rom(mut cart: Cart, at: u32, to: u32, len: u32) -> Outcome {
    let (to, host) = enter(&mut cart, "rom", None, (to, len))?;
    let from = host.rom.bytes().get(at as usize..).and_then(|rest| rest.get(..to.len()));
    to.copy_from_slice(from.ok_or_else(|| Error::new("the cart read past the end of its ROM"))?);
    Ok(())
}

fn user(mut cart: Cart, at: u32, to: u32, len: u32) -> Outcome {
    let (to, host) = enter(&mut cart, "user", None, (to, len))?;
    let from = host.user.get(at as usize..).unwrap_or_default();
    let (there, past) = to.split_at_mut(to.len().min(from.len()));
    there.copy_from_slice(&from[..there.len()]);
    past.fill(0);
    Ok(())
}

fn load(mut cart: Cart, to: u32) -> Outcome<u32> {
    let len = cart.data().kept.save.len() as u32;
    let (to, host) = enter(&mut cart, "load", None, (to, len))?;
    to.copy_from_slice(&host.kept.save);
    Ok(host.kept.save_version.map_or(u32::MAX, |version| u32::from(version) << 16 | len))
}

fn save(mut cart: Cart, version: i32, from: u32, len: u32) -> Outcome {
    let (from, Host { kept, .. }) = enter(&mut cart, "save", Some(Phase::Update), (from, len))?;
    kept.save_version = Some(narrow(version, "the version of a save")?);
    kept.save.clear();
    kept.save.extend_from_slice(from).map_err(|_| Error::new("the cart's save is over 32 KiB"))?;
    kept.output.saved = true;
    Ok(())
}

fn play(mut cart: Cart, sound: i32, volume: i32, pan: i32, pitch: i32, priority: i32) -> Outcome {
    let (volume, priority) = (narrow(volume, "a volume")?, narrow(priority, "a priority")?);
    let (pan, pitch) = (pan.clamp(-127, 127) as i8, pitch.clamp(-48, 48) as i8);
    let effect = Effect { asset: asset(sound)?, volume, pan, pitch, priority };
    updating(&mut cart, "play").map(|host| host.sound(SoundCommand::Effect(effect)))
}

fn stop(mut cart: Cart, sound: i32) -> Outcome {
    let command = SoundCommand::StopEffect(asset(sound)?);
    updating(&mut cart, "stop").map(|host| host.sound(command))
}

fn music(mut cart: Cart, sound: i32) -> Outcome {
    let command = SoundCommand::Music(asset(sound)?);
    updating(&mut cart, "music").map(|host| host.sound(command))
}

fn stop_music(mut cart: Cart, frames: i32) -> Outcome {
    let command = SoundCommand::StopMusic(narrow(frames, "a fade")?);
    updating(&mut cart, "stop_music").map(|host| host.sound(command))
}

fn rumble(mut cart: Cart, player: u32, strength: i32, frames: i32) -> Outcome {
    let rumble =
        Rumble { strength: narrow(strength, "a strength")?, frames: narrow(frames, "frames")? };
    let pads: &mut [_; PADS] = &mut updating(&mut cart, "rumble")?.kept.output.rumble;
    *pads.get_mut(player as usize).ok_or_else(|| Error::new("the cart shook a fifth pad"))? =
        Some(rumble);
    Ok(())
}

fn start_play(mut cart: Cart) -> Outcome {
    updating(&mut cart, "start_play").map(|host| host.kept.output.play_started = true)
}

fn end_play(mut cart: Cart, lost: u32, score: u32) -> Outcome {
    let result =
        PlayResult { ending: if lost == 0 { Ending::Finished } else { Ending::Lost }, score };
    updating(&mut cart, "end_play").map(|host| host.kept.output.play_ended = Some(result))
}

fn log(mut cart: Cart, from: u32, len: u32) -> Outcome {
    let (from, host) = enter(&mut cart, "log", Some(Phase::Update), (from, len))?;
    append(&mut host.kept.output.log, from);
    Ok(())
}

fn meters(mut cart: Cart, used: u32, capacity: u32, refused: u32, dropped_sounds: u32) -> Outcome {
    let kept = &mut updating(&mut cart, "meters")?.kept;
    kept.pool = TaskMeter { used, capacity, refused };
    kept.output.dropped_sounds = kept.output.dropped_sounds.saturating_add(dropped_sounds);
    Ok(())
}

fn show(mut cart: Cart, from: u32, words: u32, dropped: u32, x: i32, y: i32) -> Outcome {
    if words as usize > LIST_WORDS {
        return Err(Error::new("the display list is past the machine's limits"));
    }
    let (from, host) = enter(&mut cart, "show", Some(Phase::Draw), (from, words * 4))?;
    host.list.resize(words as usize, 0);
    bytemuck::cast_slice_mut(&mut host.list).copy_from_slice(from);
    (host.dropped, host.camera) = (dropped, (x, y));
    Ok(())
}

fn task(mut cart: Cart, slot: i32, area: u32, text: u32, len: u32) -> Outcome {
    let (area, _) = enter(&mut cart, "task", Some(Phase::Tasks), (area, 16))?;
    let [x, y, width, height] = bytemuck::pod_read_unaligned::<[i32; 4]>(area).map(Fix::from_bits);
    let area = Rect::at(Vec2::new(x, y), Vec2::new(width, height));
    let mut shown = Shown { slot: narrow(slot, "a slot")?, area, kind: String::new() };
    let (text, host) = enter(&mut cart, "task", None, (text, len))?;
    append(&mut shown.kind, text);
    if host.tasks.len() < SHOWN_TASKS {
        host.tasks.push(shown);
    }
    Ok(())
}

fn panic(mut cart: Cart, from: u32, len: u32) -> Outcome {
    let (from, _) = enter(&mut cart, "panic", None, (from, len))?;
    Err(Error::new(Fault::new(std::string::String::from_utf8_lossy(from)).to_string()))
}
