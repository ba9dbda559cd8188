//! The frontend's callbacks, made safe to call.

use std::ffi::{CStr, CString, c_uint};
use std::fmt::Display;
use std::ptr;

use anyhow::{Result, ensure};
use kyotai_format::input::{Language, Prompts, View};
use kyotai_format::limits::{FRAME_RATE, HEIGHT, PADS, WIDTH};
use kyotai_machine::{Frame, Row, Samples};

use crate::abi::{self, InputDescriptor, Message, Variable};
use crate::controls;

const LANGUAGE: &CStr = c"kyotai_language";
const BUTTONS: &CStr = c"kyotai_buttons";
const CALM: &CStr = c"kyotai_calm";
/// The first choice of each is its default.
const OPTIONS: [(&CStr, &CStr); 3] = [
    (LANGUAGE, c"Language; Auto|English|Japanese"),
    (BUTTONS, c"Button pictures; Xbox|Nintendo|PlayStation"),
    (CALM, c"Less shake and flashing; disabled|enabled"),
];

pub(crate) struct Frontend {
    pub(crate) environment: Option<abi::Environment>,
    pub(crate) video: Option<abi::VideoRefresh>,
    pub(crate) audio: Option<abi::AudioBatch>,
    pub(crate) poll: Option<abi::InputPoll>,
    pub(crate) input: Option<abi::InputState>,
    rumble: Option<abi::SetRumble>,
}

impl Frontend {
    pub(crate) const NONE: Self =
        Self { environment: None, video: None, audio: None, poll: None, input: None, rumble: None };

    /// Gives `data` as the frontend has left it, if it knows the command.
    ///
    /// # Safety
    /// `data` must be what `libretro.h` asks for with that command.
    unsafe fn ask<T>(&self, command: c_uint, mut data: T) -> Option<T> {
        // SAFETY: by the caller.
        unsafe { self.environment?(command, (&raw mut data).cast()) }.then_some(data)
    }

    pub(crate) fn declare_options(&self) {
        let option = |place: usize| match OPTIONS.get(place) {
            Some((key, value)) => Variable { key: key.as_ptr(), value: value.as_ptr() },
            None => Variable { key: ptr::null(), value: ptr::null() },
        };
        let options: [_; OPTIONS.len() + 1] = std::array::from_fn(option);
        // SAFETY: an array of variables that ends in a blank one.
        unsafe { self.ask(abi::SET_VARIABLES, options) };
    }

    /// For a game.
    pub(crate) fn prepare(&mut self) -> Result<()> {
        // SAFETY: an enum.
        let format = unsafe { self.ask(abi::SET_PIXEL_FORMAT, abi::PIXEL_FORMAT_RGB565) };
        ensure!(format.is_some(), "this frontend cannot show RGB565");
        let mut named = controls::names();
        let descriptors: [_; controls::NAMED + 1] = std::array::from_fn(|_| match named.next() {
            Some((control, name)) => InputDescriptor { control, description: name.as_ptr() },
            None => InputDescriptor { control: [0; 4], description: ptr::null() },
        });
        // SAFETY: an array of descriptors that ends in a blank one.
        unsafe { self.ask(abi::SET_INPUT_DESCRIPTORS, descriptors) };
        // SAFETY: a struct of one function.
        self.rumble = unsafe { self.ask(abi::GET_RUMBLE_INTERFACE, None) }.flatten();
        Ok(())
    }

    fn option<T>(&self, key: &CStr, read: impl FnOnce(&[u8]) -> T) -> T {
        let asked = Variable { key: key.as_ptr(), value: ptr::null() };
        // SAFETY: a variable, whose value comes back as a string or as null.
        let value = unsafe {
            let answer = self.ask(abi::GET_VARIABLE, asked).filter(|it| !it.value.is_null());
            answer.map(|it| CStr::from_ptr(it.value).to_bytes())
        };
        read(value.unwrap_or_default())
    }

    pub(crate) fn have_options_changed(&self) -> bool {
        // SAFETY: a bool.
        unsafe { self.ask(abi::GET_VARIABLE_UPDATE, false) == Some(true) }
    }

    pub(crate) fn view(&self) -> View {
        // SAFETY: an enum.
        let spoken = unsafe { self.ask::<c_uint>(abi::GET_LANGUAGE, 0) };
        let language = self.option(LANGUAGE, |value| match value {
            b"English" => Language::English,
            b"Japanese" => Language::Japanese,
            _ if spoken == Some(abi::LANGUAGE_JAPANESE) => Language::Japanese,
            _ => Language::English,
        });
        let prompts = self.option(BUTTONS, |value| match value {
            b"Nintendo" => Prompts::Nintendo,
            b"PlayStation" => Prompts::PlayStation,
            _ => Prompts::Pad,
        });
        View { language, prompts: [prompts; PADS], calm: self.option(CALM, |it| it == b"enabled") }
    }

    /// Run-ahead and netplay run many frames that nobody sees.
    pub(crate) fn wants_picture(&self) -> bool {
        // SAFETY: an int, whose lowest bit is for the picture.
        unsafe { self.ask(abi::GET_AUDIO_VIDEO_ENABLE, 1i32) }.is_none_or(|wanted| wanted & 1 == 1)
    }

    /// The state being loaded takes back frames that were only guessed, and is not a player's choice.
    pub(crate) fn is_undoing(&self) -> bool {
        // SAFETY: an enum, of which 1 to 3 are run-ahead and netplay.
        matches!(unsafe { self.ask(abi::GET_SAVESTATE_CONTEXT, 0i32) }, Some(1..=3))
    }

    /// On the screen, and on standard error.
    pub(crate) fn tell(&self, words: impl Display) {
        let words = format!("Kyotai: {}", kyotai_host::printable(words.to_string()));
        kyotai_host::tell(&words);
        let text = CString::new(words).unwrap_or_default();
        // SAFETY: a message, whose text outlasts the call.
        unsafe {
            self.ask(abi::SET_MESSAGE, Message { text: text.as_ptr(), frames: 10 * FRAME_RATE })
        };
    }

    pub(crate) fn show(&self, frame: &Frame) {
        if let Some(video) = self.video {
            // SAFETY: the frame has that many rows of that length.
            unsafe { video(frame.as_ptr().cast(), WIDTH as _, HEIGHT as _, size_of::<Row>()) };
        }
    }

    pub(crate) fn play(&self, samples: &Samples) {
        if let Some(audio) = self.audio {
            // SAFETY: there are that many pairs.
            unsafe { audio(samples.as_ptr().cast(), samples.len()) };
        }
    }

    pub(crate) fn shake(&self, port: usize, strength: u8) {
        for (rumble, motor) in self.rumble.iter().flat_map(|it| [(it, 0), (it, 1)]) {
            rumble(port as c_uint, motor, u16::from(strength) * 257);
        }
    }
}
