use kyotai::Saved;
use kyotai::host::Declared;
use kyotai_format::input::{Boot, Input, View};
use kyotai_format::limits::{HEIGHT, WIDTH};
use kyotai_machine::replay::{Step, Writer};
use kyotai_machine::{Canvas, Fingerprint, Linked, Machine};

const INFALLIBLE: &str = "a linked cart has no faults, and a string no errors";

/// How a cart started, and all that it was given since.
#[derive(Clone)]
pub(crate) struct Recording {
    seed: u64,
    kiosk: bool,
    save: Option<(u16, Vec<u8>)>,
    pub(crate) inputs: Vec<Input>,
}

impl Recording {
    pub(crate) fn new(boot: Boot) -> Self {
        let save = boot.save.map(|save| (save.version, save.bytes.to_vec()));
        Self { seed: boot.seed, kiosk: boot.kiosk, save, inputs: Vec::new() }
    }

    fn start<C: Declared>(&self) -> (Boot<'_>, Box<Machine<Linked<C>>>) {
        let save = self.save.as_ref().map(|(version, bytes)| Saved { version: *version, bytes });
        let boot = Boot { seed: self.seed, kiosk: self.kiosk, save };
        let mut machine = Box::new(Machine::new(Linked::<C>::POWER_ON));
        machine.reset(&boot).expect(INFALLIBLE);
        (boot, machine)
    }

    /// Plays it again, and keeps the sound from this frame on.
    pub(crate) fn sound<C: Declared>(&self, from: u32) -> Vec<[i16; 2]> {
        let (_, mut machine) = self.start::<C>();
        let mut sound = Vec::new();
        for (frame, input) in (0..).zip(&self.inputs) {
            machine.update(input).expect(INFALLIBLE);
            let samples = machine.mix();
            if frame >= from {
                sound.extend(samples);
            }
        }
        sound
    }

    /// Plays it again on the whole machine, for the checks. It names no revision, so that a demo
    /// stays current through edits that change neither picture nor sound.
    pub(crate) fn text<C: Declared>(&self, view: View) -> String {
        let (boot, mut machine) = self.start::<C>();
        let (mut text, mut frame) = (String::new(), Box::new([[0; WIDTH]; HEIGHT]));
        let mut canvas = Box::new(Canvas::BLANK);
        let mut writer = Writer::start(&mut text, C::INFO.id, None, &boot).expect(INFALLIBLE);
        for &input in &self.inputs {
            machine.update(&input).expect(INFALLIBLE);
            machine.mix();
            machine.draw(view, &mut canvas).expect(INFALLIBLE).render(&mut frame, None);
            let check = Fingerprint::new(&frame, machine.samples()).check();
            writer.frame(&mut text, Step { input, view }, Some(check)).expect(INFALLIBLE);
        }
        writer.flush(&mut text).expect(INFALLIBLE);
        text
    }
}
