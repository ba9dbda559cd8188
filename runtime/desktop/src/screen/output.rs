//! How the picture reaches the window, and what is done when that fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use kyotai_gpu::{DRIVER_HELP, Gpu};
use kyotai_host::{Picture, Renderer, VideoChip};
use kyotai_machine::Frame;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::accelerated::Accelerated;
use super::effects::Effect;
use super::unaccelerated::Unaccelerated;
use super::{Software, Viewport};
use crate::Options;

/// After so many losses close together, the driver is done without.
const MOST_LOSSES: u32 = 3;
const LOSSES_APART: Duration = Duration::from_secs(60);

enum Way {
    Accelerated(Box<Accelerated>),
    Unaccelerated(Unaccelerated),
    /// With why.
    Lost(anyhow::Error),
}

pub(crate) struct Output {
    way: Way,
    software: Software,
    /// Effects that a driver has failed at. They are not tried again, since that may have lost the device.
    refused: Vec<Effect>,
    losses: u32,
    opened: Instant,
    /// What the console has not been told yet.
    pub(super) troubles: Vec<String>,
}

impl Output {
    pub(super) fn open(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        options: &Options,
    ) -> Result<Self> {
        let (renderer, memory) = (options.renderer, options.data.as_ref());
        let way = match Accelerated::open(window, display, renderer, memory) {
            Ok(accelerated) => Way::Accelerated(Box::new(accelerated)),
            Err(error) if renderer == Renderer::Gpu => {
                return Err(anyhow!("{error:#}\n{DRIVER_HELP}\nThe other renderers need none."));
            }
            Err(_) => Way::Unaccelerated(Unaccelerated::open(window)?),
        };
        Ok(Self {
            way,
            software: Software::default(),
            refused: Vec::new(),
            losses: 0,
            opened: Instant::now(),
            troubles: Vec::new(),
        })
    }

    pub(crate) fn gpu(&self) -> Option<&Gpu> {
        match &self.way {
            Way::Accelerated(accelerated) => Some(&accelerated.gpu),
            _ => None,
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        matches!(self.way, Way::Lost(_))
    }

    /// Opens a device again, or does without. The software chip draws from now on: the GPU chip may
    /// have been the cause, and to compile it again would stop the game for a while.
    pub(super) fn recover(
        &mut self,
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
    ) -> Result<()> {
        let Way::Lost(why) = &self.way else { return Ok(()) };
        self.losses = if self.opened.elapsed() < LOSSES_APART { self.losses + 1 } else { 1 };
        let again = (self.losses < MOST_LOSSES)
            .then(|| Accelerated::open(window, display, Renderer::Cpu, None));
        let (way, how) = match again {
            Some(Ok(accelerated)) => (Way::Accelerated(Box::new(accelerated)), "the software chip"),
            _ => (Way::Unaccelerated(Unaccelerated::open(window)?), "no graphics driver"),
        };
        self.troubles.push(format!("the graphics device was lost ({why:#}); going on with {how}"));
        self.way = way;
        self.opened = Instant::now();
        Ok(())
    }

    pub(super) fn present(
        &mut self,
        picture: &Picture,
        look @ (_, effect): (Viewport, Effect),
        window: &Window,
    ) -> Result<()> {
        match &mut self.way {
            Way::Accelerated(accelerated) => {
                if !self.refused.contains(&effect)
                    && let Err(error) = accelerated.prepare(effect)
                {
                    self.refused.push(effect);
                    self.troubles.push(format!("a display effect is left out: {error:#}"));
                }
                if let Err(error) = accelerated.present(picture, &mut self.software, look, window) {
                    self.lose(error);
                }
                Ok(())
            }
            Way::Unaccelerated(plain) => plain.present(self.software.draw(picture)?, look, window),
            Way::Lost(_) => Ok(()),
        }
    }

    fn lose(&mut self, why: anyhow::Error) {
        let lost = std::mem::replace(&mut self.way, Way::Lost(why));
        // wgpu waits for the device as it lets go of it, and panics at some answers.
        let _ = catch_unwind(AssertUnwindSafe(|| drop(lost)));
    }
}

/// A trace or a capture goes on through a loss, since both chips draw the same.
impl VideoChip for Output {
    fn render(&mut self, picture: &Picture, frame: &mut Frame) -> Result<()> {
        if let Way::Accelerated(accelerated) = &mut self.way {
            match accelerated.render(picture, frame) {
                Some(Ok(())) => return Ok(()),
                Some(Err(error)) => self.lose(error),
                None => {}
            }
        }
        self.software.chip.render(picture, frame)
    }
}
