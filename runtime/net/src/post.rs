//! Carries the messages of ggrs, and keeps from it those that would have it allocate without end.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{Message, NonBlockingSocket};
use kyotai_format::limits::PADS;
use serde::{Deserialize, Serialize};

use crate::hand::MOVE_BYTES;
use crate::network::Repeat;
use crate::wire::{decode, encode};
use crate::{Call, Room};

/// ggrs waits 200 ms to send a lost message again, which a player would feel.
const AGAIN_AFTER: Duration = Duration::from_millis(30);
/// ggrs holds back 128 moves at most, and puts two bytes before each.
const MOST_UNPACKED: u64 = 128 * (2 + MOVE_BYTES as u64);

/// A [`Message`], whose fields are private.
#[derive(Serialize, Deserialize)]
pub(crate) struct Layout {
    pub(crate) magic: u16,
    pub(crate) body: Body,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input { others: Vec<(bool, i32)>, is_leaving: bool, first: i32, acked: i32, packed: Vec<u8> },
    InputAck(i32),
    QualityReport(i16, u128),
    QualityReply(u128),
    ChecksumReport(u128, i32),
    KeepAlive,
}

/// The length of what was packed by `bitfield-rle`, if it is well formed.
fn unpacked_len(mut packed: &[u8]) -> Option<u64> {
    let mut len = 0;
    while !packed.is_empty() {
        let last = packed.iter().take(3).position(|byte| byte & 0x80 == 0)?;
        let digits = packed.split_off(..=last)?.iter().rev();
        let run = digits.fold(0, |run, digit| run << 7 | u64::from(digit & 0x7f));
        len += match run & 1 {
            0 => packed.split_off(..run as usize >> 1)?.len() as u64,
            _ => run >> 2,
        };
    }
    Some(len)
}

fn vetted(bytes: &[u8]) -> Option<Message> {
    let is_sound = match decode::<Layout>(bytes)?.body {
        Body::Input { others, is_leaving, first, packed, .. } => {
            // Leaving is a move, so that all see it in the same turn.
            let has_left = is_leaving || others.iter().any(|&(has_left, _)| has_left);
            !has_left && first < i32::MAX / 2 && unpacked_len(&packed)? <= MOST_UNPACKED
        }
        Body::ChecksumReport(..) => false,
        _ => true,
    };
    is_sound.then(|| decode(bytes))?
}

pub(crate) enum Link {
    Host(Box<Room>),
    Guest(Box<Call>),
}

impl Link {
    pub(crate) fn now(&self) -> Duration {
        match self {
            Self::Host(room) => room.socket.now(),
            Self::Guest(call) => call.socket.now(),
        }
    }

    pub(crate) fn send(&mut self, to: u8, bytes: Vec<u8>) {
        match self {
            Self::Host(room) => room.send(0, to, bytes),
            Self::Guest(call) => call.send(to, bytes),
        }
    }
}

/// What ggrs takes for its socket.
#[derive(Clone, Default)]
pub(crate) struct Trays {
    incoming: Tray,
    outgoing: Tray,
}

type Tray = Rc<RefCell<Vec<(u8, Message)>>>;

impl NonBlockingSocket<u8> for Trays {
    fn send_to(&mut self, message: &Message, &seat: &u8) {
        self.outgoing.borrow_mut().push((seat, message.clone()));
    }

    fn receive_all_messages(&mut self) -> Vec<(u8, Message)> {
        self.incoming.take()
    }
}

pub(crate) struct Post {
    pub(crate) link: Link,
    pub(crate) trays: Trays,
    /// For each seat, the last message that it cannot go on without.
    vital: [Option<(Vec<u8>, Repeat)>; PADS],
}

impl Post {
    pub(crate) fn new(link: Link) -> Self {
        Self { link, trays: Trays::default(), vital: Default::default() }
    }

    pub(crate) fn collect(&mut self) {
        let mail = match &mut self.link {
            Link::Host(room) => room.collect(),
            Link::Guest(call) => call.collect(),
        };
        let vetted = mail.into_iter().filter_map(|(seat, bytes)| Some((seat, vetted(&bytes)?)));
        self.trays.incoming.borrow_mut().extend(vetted);
    }

    pub(crate) fn deliver(&mut self) {
        let mut is_acked = [false; PADS];
        let outgoing = self.trays.outgoing.take();
        // From the latest, which makes any earlier acknowledgement needless.
        let mut latest = [const { None }; PADS];
        for (seat, message) in outgoing.into_iter().rev() {
            let (bytes, place) = (encode(&message), usize::from(seat));
            match decode::<Layout>(&bytes).expect("it is as the pinned ggrs has it").body {
                Body::Input { .. } | Body::SyncRequest(_) if latest[place].is_none() => {
                    latest[place] = Some((bytes, Repeat::default()));
                }
                Body::InputAck(_) if std::mem::replace(&mut is_acked[place], true) => {}
                _ => self.link.send(seat, bytes),
            }
        }
        let now = self.link.now();
        for (seat, (vital, latest)) in (0..).zip(self.vital.iter_mut().zip(latest)) {
            *vital = latest.or(vital.take());
            if let Some((bytes, repeat)) = vital
                && repeat.is_due(now, AGAIN_AFTER)
            {
                self.link.send(seat, bytes.clone());
            }
        }
    }
}
