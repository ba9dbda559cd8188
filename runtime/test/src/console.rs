use std::fs;
use std::path::Path;

use kyotai::host::{Declared, HostIo, sound_asset, transcribe};
use kyotai::{Button, Language, Saved, Sound};
use kyotai_format::input::{Boot, Input, Prompts, View};
use kyotai_format::limits::SAVE_BYTES;
use kyotai_format::output::{Output, PlayResult, SoundCommand};
use kyotai_format::rom::Rom;
use kyotai_machine::replay::Replay;
use kyotai_machine::{Banks, Canvas, Linked, Machine, Meter, Scene};
use kyotai_pictures::{UserContent, Wants};

use crate::overflows::Overflows;
use crate::recording::Recording;
use crate::{ContactSheet, Loudness, Picture, Reading};

const LINKED: &str = "a linked cart panics where another would give a fault";

/// A console with the cart `C` in it. Updates neither draw nor mix, so they are quick.
#[derive(Clone)]
pub struct Console<C: Declared> {
    machine: Box<Machine<Linked<C>>>,
    view: View,
    date: u32,
    is_apart: bool,
    result: Option<PlayResult>,
    /// `None` once the input alone no longer explains the state.
    recording: Option<Recording>,
    overflows: Overflows,
}

impl<C: Declared> Default for Console<C> {
    fn default() -> Self {
        Self::new()
    }
}

impl<C: Declared> Console<C> {
    /// Just switched on, with seed 0 and no save.
    pub fn new() -> Self {
        Self::booted(Boot::default())
    }

    /// Just switched on, with this seed, save and kiosk flag.
    pub fn booted(boot: Boot) -> Self {
        let mut machine = Box::new(Machine::new(Linked::POWER_ON));
        machine.reset(&boot).expect(LINKED);
        Self {
            machine,
            view: View::DEFAULT,
            date: 0,
            is_apart: false,
            result: None,
            recording: Some(Recording::new(boot)),
            overflows: Overflows::default(),
        }
    }

    /// The same, with the player's files and pictures in `folder`. The play cannot be recorded.
    #[track_caller]
    pub fn with_user_folder(boot: Boot, folder: impl AsRef<Path>) -> Self {
        let mut console = Self { recording: None, ..Self::booted(boot) };
        let (rom, info) = (Linked::<C>::rom(), C::INFO);
        let wants = Wants { rom, endings: info.user_files, picture_size: info.user_pictures };
        let content =
            UserContent::read(folder.as_ref(), wants).unwrap_or_else(|error| panic!("{error}"));
        let keep = |bank: Vec<u32>| {
            Rom::parse(bytemuck::cast_slice(bank.leak())).expect("it was just built")
        };
        console.machine.program.banks =
            Banks::new(content.cart_bank.map_or(rom, keep)).with_user(keep(content.user_bank));
        console.machine.program.cartridge.io.offer(content.directory.leak());
        console
    }

    /// A copy that keeps no recording, for a bot to try a move on.
    #[must_use]
    pub fn fork(&self) -> Self {
        Self {
            machine: self.machine.clone(),
            recording: None,
            overflows: self.overflows.clone(),
            ..*self
        }
    }

    /// Runs one update.
    pub fn step(&mut self, mut input: Input) -> &Output {
        if input.date == 0 {
            input.date = self.date;
        }
        input.apart |= u32::from(self.is_apart);
        if let Some(recording) = &mut self.recording {
            recording.inputs.push(input);
        }
        let output = self.overflows.during(|| self.machine.update(&input)).expect(LINKED);
        self.result = output.play_ended.or(self.result);
        output
    }

    /// What `Io::today` gives from now on, as in 20261229.
    pub fn set_date(&mut self, date: u32) {
        self.date = date;
    }

    /// As over a network: the players are apart from now on, and the pictures are this one's.
    pub fn sit_apart(&mut self, player: usize) {
        self.is_apart = true;
        self.view.prompts.fill(Prompts::Away);
        self.view.prompts[player] = Prompts::Pad;
    }

    /// Holds buttons on the first pad for so many updates.
    pub fn hold(&mut self, buttons: &[Button], frames: u32) {
        for _ in 0..frames {
            self.step(Input::holding(buttons));
        }
    }

    /// Holds a button for one update, and lets go for another.
    pub fn press(&mut self, button: Button) {
        self.hold(&[button], 1);
        self.wait(1);
    }

    /// Holds nothing for so many updates.
    pub fn wait(&mut self, frames: u32) {
        self.hold(&[], frames);
    }

    /// Plays lines of a replay, such as `"30 right\n1 right a"`.
    #[track_caller]
    pub fn play(&mut self, lines: &str) {
        let replay = Replay::parse(format!("kyotai-replay 1\n{lines}"));
        let mut replay = replay.unwrap_or_else(|error| panic!("counting a first line, {error}"));
        while let Some(step) = replay.next_step() {
            self.step(step.input);
        }
    }

    /// Starts again as the replay in this file does, with its seed and save, and plays it. The last
    /// frame is drawn too, so one from `crashes/` panics here, where a debugger can see it.
    #[track_caller]
    pub fn load_replay(&mut self, path: impl AsRef<Path>) {
        let name = path.as_ref().display();
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut replay = Replay::parse(text).unwrap_or_else(|error| panic!("{name}: {error}"));
        if let Some(cart) = &replay.header().cart {
            assert!(**cart == *C::INFO.id, "{name} is of another cart than {}", C::INFO.id);
        }
        self.restart(replay.boot(&mut [0; SAVE_BYTES]));
        while let Some(step) = replay.next_step() {
            self.view = step.view;
            self.step(step.input);
        }
        self.meter();
    }

    /// The cart's state.
    pub fn cart(&self) -> &C {
        &self.machine.program.cartridge.cart
    }

    /// The cart's state, to set up a situation. The play can no longer be recorded.
    pub fn cart_mut(&mut self) -> &mut C {
        self.recording = None;
        &mut self.machine.program.cartridge.cart
    }

    /// Updates so far.
    pub fn frame(&self) -> u32 {
        self.machine.program.cartridge.io.frame()
    }

    /// How the last play ended, once one has.
    pub fn result(&self) -> Option<PlayResult> {
        self.result
    }

    /// Whether the last update asked for this sound, as an effect or as the music.
    pub fn played(&self, sound: Sound) -> bool {
        self.machine.program.cartridge.io.output().sounds.iter().any(|command| match command {
            SoundCommand::Effect(effect) => effect.asset == sound_asset(sound),
            SoundCommand::Music(music) => *music == sound_asset(sound),
            _ => false,
        })
    }

    /// The lines at which a `Fix` has overflowed, in an update or a picture. Each is also printed as
    /// a warning.
    pub fn overflows(&self) -> Vec<String> {
        self.overflows.lines()
    }

    /// The contents of save RAM.
    pub fn saved(&self) -> Option<Saved<'_>> {
        self.machine.program.cartridge.io.saved()
    }

    /// Chooses the language of the pictures that follow.
    pub fn set_language(&mut self, language: Language) {
        self.view.language = language;
    }

    /// Builds the display list, without rasterising it, and reads the meters.
    pub fn meter(&self) -> Meter {
        self.with_scene(|_| ()).1
    }

    /// Fails if the last update or its picture lost anything: a command, a sound, a task or a
    /// character. Returns the meters.
    #[track_caller]
    pub fn assert_clean(&self) -> Meter {
        let meter = self.meter();
        let lost = [
            meter.dropped_commands,
            meter.dropped_sounds,
            meter.tasks.refused,
            meter.list.missing_glyphs,
        ];
        assert!(lost == [0; 4], "something was lost in frame {}: {meter:?}", self.frame());
        meter
    }

    /// A [`fork`](Self::fork) that shows this language.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        let mut console = self.fork();
        console.set_language(language);
        console
    }

    /// What the screen tells the player. It rasterises nothing.
    pub fn read(&self) -> Reading {
        Reading { captions: transcribe(|| _ = self.meter()) }
    }

    /// Checks that the screen is [clean](Self::assert_clean) in both languages. If `KYOTAI_SCREENS`
    /// names a folder, it writes the two there as `NAME.png`, side by side at three times the size.
    #[track_caller]
    pub fn look(&self, name: &str) {
        if let Some(folder) = std::env::var_os("KYOTAI_SCREENS") {
            let mut sheet = ContactSheet::default();
            sheet.add_both(self);
            sheet.save(Path::new(&folder).join(format!("{name}.png")), 3);
        }
        for language in Language::ALL {
            self.in_language(language).assert_clean();
        }
    }

    /// How the play sounded from this frame on. It is played again, with sound.
    #[track_caller]
    pub fn loudness(&self, from_frame: u32) -> Loudness {
        Loudness::of(&self.recording().sound::<C>(from_frame))
    }

    /// What the screen shows.
    pub fn picture(&self) -> Picture {
        self.with_scene(Picture::of).0
    }

    /// Fails unless the screen equals the PNG file at `path`, and then leaves what it did show
    /// beside that file.
    #[track_caller]
    pub fn assert_picture(&self, path: impl AsRef<Path>) {
        self.picture().assert_equals(path.as_ref());
    }

    /// The play so far as the text of a replay, for `kyotai run --replay`.
    #[track_caller]
    pub fn replay(&self) -> String {
        self.recording().text::<C>(self.view)
    }

    /// Fails unless the play so far is the cart's attract demo, `demo.replay`.
    #[track_caller]
    pub fn assert_demo(&self) {
        self.assert_replay("demo.replay", C::INFO.demo);
    }

    /// Fails unless the play so far is `heaviest.replay`: the scenes that cost a board most, which
    /// the demo need not give away.
    #[track_caller]
    pub fn assert_heaviest(&self) {
        const NAME: &str = "heaviest.replay";
        self.assert_replay(NAME, &fs::read_to_string(NAME).unwrap_or_default());
    }

    #[track_caller]
    fn assert_replay(&self, name: &str, kept: &str) {
        let replay = self.replay();
        if replay.lines().eq(kept.lines()) {
            return;
        }
        assert!(crate::blessing(), "{name} is out of date; test with KYOTAI_BLESS=1");
        fs::write(name, replay).unwrap_or_else(|error| panic!("cannot write {name}: {error}"));
    }

    #[track_caller]
    fn recording(&self) -> &Recording {
        self.recording.as_ref().expect("a console that was forked or changed has no replay")
    }

    /// Switches off and on again, keeping the save and the user folder.
    pub fn reboot(&mut self) {
        let mut room = Vec::with_capacity(SAVE_BYTES);
        let save = self.saved().map(|save| {
            room.extend(save.bytes);
            Saved { version: save.version, bytes: &room }
        });
        let kiosk = self.machine.program.cartridge.io.is_kiosk();
        self.restart(Boot { seed: 0, kiosk, save });
    }

    fn restart(&mut self, boot: Boot) {
        self.machine.reset(&boot).expect(LINKED);
        self.result = None;
        self.recording = Some(Recording::new(boot));
    }

    fn with_scene<T>(&self, read: impl FnOnce(Scene) -> T) -> (T, Meter) {
        let (mut machine, mut canvas) = (self.machine.clone(), Canvas::BLANK);
        let scene = self.overflows.during(|| machine.draw(self.view, &mut canvas));
        let found = read(scene.expect("the API builds sound lists"));
        let mut meter = machine.meter();
        // Nothing is mixed, so no voice would ever end.
        meter.voices = 0;
        (found, meter)
    }
}
