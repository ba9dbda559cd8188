//! Stereo PWM. DMA goes round a ring of levels for ever, so no interrupt is needed, and the count
//! of samples played is the console's clock, so the two never drift apart.

use core::sync::atomic::{AtomicU32, Ordering};

use kyotai_boards::Samples;
use rp235x_hal::dma::{CH1, Channel, SingleChannel};
use rp235x_hal::pac;
use rp235x_hal::pwm::{FreeRunning, Pwm5, Slice};

use super::Timer;

/// Levels of ten bits put the carrier at 146 kHz.
const LEVEL_BITS: u32 = 10;
const FRAME_SAMPLES: u32 = (size_of::<Samples>() / size_of::<[i16; 2]>()) as u32;
const RING_SAMPLES: usize = 4096;
/// A frame runs at some time in its sixtieth of a second, so it is heard two later.
const LAG_FRAMES: u32 = 2;
/// This share of 150 MHz is 44,099.96 Hz.
const PACE: (u16, u16) = (11, 37_415);
const CYCLES_A_MICROSECOND: u64 = 150;

/// DMA wraps by masking the address, so the ring is aligned to its size.
#[repr(align(16384))]
struct Ring([AtomicU32; RING_SAMPLES]);

static RING: Ring = Ring([const { AtomicU32::new(0) }; RING_SAMPLES]);

const _: () = assert!(size_of::<Ring>() == align_of::<Ring>());

pub(super) struct Sound {
    timer: Timer,
    started_microseconds: u64,
}

impl Sound {
    pub(super) fn start(
        mut speaker: Slice<Pwm5, FreeRunning>,
        channel: Channel<CH1>,
        timer: Timer,
    ) -> Self {
        hush();
        speaker.set_top((1 << LEVEL_BITS) - 1);
        speaker.enable();
        let channel = channel.ch();
        // SAFETY: the HAL has no rings. The channel and the slice are ours, no other channel is
        // paced by a timer, and this one only reads the static ring and writes the slice's levels.
        unsafe {
            pac::DMA::steal().timer0().write(|pace| pace.x().bits(PACE.0).y().bits(PACE.1));
            let levels = pac::PWM::steal().ch(5).cc().as_ptr();
            channel.ch_read_addr().write(|from| from.bits(RING.0.as_ptr() as u32));
            channel.ch_write_addr().write(|to| to.bits(levels as u32));
            channel.ch_trans_count().write(|count| count.mode().endless().count().bits(1));
            channel.ch_ctrl_trig().write(|control| {
                control.data_size().size_word().incr_read().set_bit().treq_sel().timer0();
                control.ring_size().bits(size_of::<Ring>().ilog2() as u8);
                // Chaining to itself means to none.
                control.chain_to().bits(1).high_priority().set_bit().en().set_bit()
            });
        }
        Self { timer, started_microseconds: timer.get_counter().ticks() }
    }

    pub(super) fn frames_played(&self) -> u32 {
        let cycles =
            (self.timer.get_counter().ticks() - self.started_microseconds) * CYCLES_A_MICROSECOND;
        (cycles * u64::from(PACE.0) / (u64::from(PACE.1) * u64::from(FRAME_SAMPLES))) as u32
    }

    pub(super) fn queue(&mut self, frame: u32, samples: &Samples) {
        let first =
            frame.wrapping_add(LAG_FRAMES).wrapping_mul(FRAME_SAMPLES) as usize % RING_SAMPLES;
        for (at, &sample) in (first..).zip(samples) {
            RING.0[at % RING_SAMPLES].store(levels(sample), Ordering::Relaxed);
        }
    }
}

/// Empties the ring, which would repeat while no frames come.
pub(super) fn hush() {
    RING.0.iter().for_each(|sample| sample.store(levels([0; 2]), Ordering::Relaxed));
}

fn levels(sample: [i16; 2]) -> u32 {
    let [left, right] = sample.map(|side| u32::from(side as u16 ^ 0x8000) >> (16 - LEVEL_BITS));
    left | right << 16
}
