//! The save policy, for page/saves.js. A worker cannot reach the browser's storage, so the page
//! makes an instance of this module for itself, and calls only what is here.

use core::fmt::{Display, Write};
use core::mem::MaybeUninit;

use kyotai::Phrase;
use kyotai_console::file::{self, HEADER_BYTES, Refusal};
use kyotai_console::{Keeper, KeptSaves, Room, Why, words};
use kyotai_format::input::{Language, Saved};
use kyotai_format::limits::SAVE_BYTES;

use crate::browser_storage::BrowserStorage;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies as much as fits of the bytes that the page is offering, and gives their length.
    fn take(to: *mut u8, room: usize) -> usize;
    /// Adds to the answer.
    safe fn give(from: *const u8, len: usize);
}

fn take_into(room: &mut [u8]) -> &[u8] {
    // SAFETY: the page writes at most `room.len()` bytes.
    let len = unsafe { take(room.as_mut_ptr(), room.len()) };
    &room[..len.min(room.len())]
}

fn give_text(text: impl Display) {
    let mut whole = heapless::String::<256>::new();
    write!(whole, "{text}").expect("the console's words are short");
    give(whole.as_ptr(), whole.len());
}

fn language(number: usize) -> Language {
    Language::ALL.get(number).copied().unwrap_or_default()
}

/// The cart's latest save, which the worker loses in a crash.
struct Latest {
    /// And its length.
    version: Option<(u16, usize)>,
    bytes: Room,
}

impl Latest {
    fn get(&self) -> Option<Saved<'_>> {
        self.version.map(|(version, len)| Saved { version, bytes: &self.bytes[..len] })
    }

    fn set(&mut self, save: Option<Saved>) {
        let bytes = save.map_or(&[][..], |save| save.bytes);
        self.bytes[..bytes.len()].copy_from_slice(bytes);
        self.version = save.map(|save| (save.version, bytes.len()));
    }
}

/// The page knows only its address.
struct Saves {
    keeper: Keeper,
    latest: Latest,
    room: Room,
    /// As last listed.
    kept: KeptSaves,
    notice: Option<Phrase>,
}

/// # Safety
///
/// It is called once.
#[unsafe(no_mangle)]
unsafe extern "C" fn saves_start(build: u64) -> &'static mut Saves {
    static mut SAVES: MaybeUninit<Saves> = MaybeUninit::uninit();
    // SAFETY: nothing else names the static.
    unsafe { (&raw mut SAVES).as_mut_unchecked() }.write(Saves {
        keeper: Keeper::new::<BrowserStorage>(build),
        latest: Latest { version: None, bytes: [0; SAVE_BYTES] },
        room: [0; SAVE_BYTES],
        kept: KeptSaves::new(),
        notice: None,
    })
}

/// Gives the bytes of the save to start the cart with, if there is one, and returns its version.
#[unsafe(no_mangle)]
extern "C" fn saves_open(saves: &mut Saves) -> u32 {
    saves_flush(saves);
    if !saves.keeper.pace().is_waiting()
        && let Ok(opened) = saves.keeper.open(&mut BrowserStorage, &mut saves.room)
    {
        saves.latest.set(opened.save);
        saves.notice = opened.is_damaged.then_some(words::DAMAGED).or(saves.notice);
    }
    let Some(Saved { version, bytes }) = saves.latest.get() else { return 0 };
    give(bytes.as_ptr(), bytes.len());
    version.into()
}

/// Takes the bytes of a save that the cart has made.
#[unsafe(no_mangle)]
extern "C" fn saves_commit(saves: &mut Saves, version: u16) {
    saves.latest.version = Some((version, take_into(&mut saves.latest.bytes).len()));
    saves.keeper.committed();
}

/// So many frames have passed.
#[unsafe(no_mangle)]
extern "C" fn saves_pass(saves: &mut Saves, frames: u32, is_paused: bool) {
    if is_paused {
        saves.keeper.paused(frames)
    } else {
        saves.keeper.played(frames)
    }
    if saves.keeper.pace().is_due(is_paused) {
        saves_flush(saves);
    }
}

/// Writes what waits.
#[unsafe(no_mangle)]
extern "C" fn saves_flush(saves: &mut Saves) {
    let Some(latest) = saves.latest.get() else { return };
    let was_failing = saves.keeper.pace().is_failing();
    let has_worked = saves.keeper.write(&mut BrowserStorage, latest, &mut saves.room).is_ok();
    let at_last = (was_failing && has_worked).then_some(words::SAVED_AT_LAST);
    saves.notice = saves.keeper.news().map(Why::notice).or(at_last).or(saves.notice);
}

/// Gives what the player has not been told yet, if anything, and returns whether writing is failing.
#[unsafe(no_mangle)]
extern "C" fn saves_news(saves: &mut Saves, in_language: usize) -> bool {
    if let Some(notice) = saves.notice.take() {
        give_text(notice.get(language(in_language)));
    }
    saves.keeper.pace().is_failing()
}

/// Gives three texts for each kept save: why it is kept, its play and its age. Returns whether the
/// cart has a save.
#[unsafe(no_mangle)]
extern "C" fn saves_list(saves: &mut Saves, in_language: usize) -> bool {
    let language = language(in_language);
    saves.kept = Keeper::kept(&mut BrowserStorage, &mut saves.room).unwrap_or_default();
    for kept in &saves.kept {
        give_text(kept.why.label().get(language));
        give_text(kept.play(language));
        give_text(kept.age(language));
    }
    saves.latest.get().is_some()
}

/// Returns whether the save in this row of the last list is the current one now.
#[unsafe(no_mangle)]
extern "C" fn saves_bring_back(saves: &mut Saves, row: usize) -> bool {
    saves_flush(saves);
    let wanted = saves.kept.get(row).filter(|_| !saves.keeper.pace().is_waiting());
    let is_back = wanted.is_some_and(|wanted| {
        saves.keeper.bring_back(&mut BrowserStorage, wanted, &mut saves.room).is_ok()
    });
    saves.notice = Some(if is_back { words::BROUGHT_BACK } else { words::NOT_BROUGHT_BACK });
    is_back
}

/// Gives the latest save as the two parts of a file.
#[unsafe(no_mangle)]
extern "C" fn saves_export(saves: &mut Saves) {
    if let Some(latest) = saves.latest.get() {
        give(file::header(latest).as_ptr(), HEADER_BYTES);
        give(latest.bytes.as_ptr(), latest.bytes.len());
    }
}

/// Takes the bytes of a file, and returns whether that is the latest save now.
#[unsafe(no_mangle)]
extern "C" fn saves_import(saves: &mut Saves) -> bool {
    const NEWER: Phrase = Phrase::new(
        "That save needs a newer page.",
        "そのセーブには 新しいページが ひつようです。",
    );
    const DAMAGED: Phrase =
        Phrase::new("That file is no save, or is damaged.", "セーブでないか、こわれています。");
    let mut room = [0; HEADER_BYTES + SAVE_BYTES + 1];
    let offered = take_into(&mut room);
    let (head, bytes) = offered.split_at(HEADER_BYTES.min(offered.len()));
    match file::parse(head, bytes) {
        Ok(save) => {
            saves_flush(saves);
            saves.latest.set(Some(save));
            saves.keeper.imported();
            return true;
        }
        Err(Refusal::Newer(_)) => saves.notice = Some(NEWER),
        Err(Refusal::Damaged) => saves.notice = Some(DAMAGED),
    }
    false
}
