//! A guest's side: it proves that it has the code, and fetches what it needs.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use crate::network::{Repeat, anywhere_for};
use crate::wire::{
    self, CHUNK_BYTES, CHUNKS_AT_ONCE, Channel, Handshake, Letter, Packet, Part, Side,
};
use crate::{Network, Refusal, Socket, Terms};

const KNOCK_EVERY: Duration = Duration::from_millis(50);
const WANT_EVERY: Duration = Duration::from_millis(250);
/// Longer than a host makes anyone wait after a wrong code.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_INSIDE: Duration = Duration::from_secs(10);
/// Each lets a false host test one guess.
const MOST_HANDSHAKES: u32 = 4;

struct Fetch {
    part: Part,
    bytes: Vec<u8>,
    /// For each chunk. There is one until the length is known.
    is_missing: Vec<bool>,
    /// Of those last asked for, how many have not come.
    awaited: usize,
    asking: Repeat,
}

impl Fetch {
    fn of(part: Part) -> Self {
        Self {
            part,
            bytes: Vec::new(),
            is_missing: vec![true],
            awaited: 0,
            asking: Repeat::default(),
        }
    }

    fn missing(&self) -> impl Iterator<Item = u16> {
        (0..).zip(&self.is_missing).filter_map(|(number, &is_missing)| is_missing.then_some(number))
    }

    fn take(&mut self, whole: usize, number: usize, bytes: &[u8]) -> Option<()> {
        if self.bytes.is_empty() && whole <= self.part.most_bytes() {
            self.bytes = vec![0; whole];
            self.is_missing = vec![true; whole.div_ceil(CHUNK_BYTES)];
        }
        let place = self.bytes.chunks_mut(CHUNK_BYTES).nth(number)?;
        (place.len() == bytes.len()).then(|| place.copy_from_slice(bytes))?;
        if std::mem::take(&mut self.is_missing[number]) {
            self.awaited = self.awaited.saturating_sub(1);
        }
        Some(())
    }

    fn request(&mut self, now: Duration) -> Option<Letter> {
        let wait = if self.awaited == 0 { Duration::ZERO } else { WANT_EVERY };
        self.asking.is_due(now, wait).then_some(())?;
        let chunks = Vec::from_iter(self.missing().take(CHUNKS_AT_ONCE));
        self.awaited = chunks.len();
        (self.awaited > 0).then_some(Letter::Want { part: self.part, chunks })
    }
}

/// From calling a host until its game begins.
pub struct Call {
    pub(crate) socket: Box<dyn Socket>,
    host: SocketAddr,
    secret: Vec<u8>,
    call: u64,
    handshake: Option<(Handshake, Vec<u8>)>,
    handshakes: u32,
    pub(crate) channel: Option<Channel>,
    is_inside: bool,
    heard: Duration,
    knocking: Repeat,
    fetch: Fetch,
    terms: Option<Terms>,
    is_ready: bool,
    has_other_build: bool,
    players: usize,
    pub(crate) seat: Option<usize>,
}

impl Call {
    /// Starts to call.
    pub fn make(network: &dyn Network, host: SocketAddr, secret: &[u8]) -> io::Result<Self> {
        let socket = network.open(anywhere_for(host))?;
        Ok(Self {
            heard: socket.now(),
            socket,
            host,
            secret: secret.into(),
            call: wire::random(),
            handshake: Some(Handshake::start(Side::Guest, secret)),
            handshakes: 1,
            channel: None,
            is_inside: false,
            knocking: Repeat::default(),
            fetch: Fetch::of(Part::Terms),
            terms: None,
            is_ready: false,
            has_other_build: false,
            players: 0,
            seat: None,
        })
    }

    /// Whom it calls.
    pub fn host(&self) -> SocketAddr {
        self.host
    }

    /// Once they have come.
    pub fn terms(&self) -> Option<&Terms> {
        self.terms.as_ref()
    }

    /// Starts to fetch the host's `.cart`.
    pub fn fetch_cart(&mut self) {
        self.fetch = Fetch::of(Part::Cart);
    }

    /// How much of it has come, out of how much.
    pub fn fetched(&self) -> (usize, usize) {
        let whole = self.fetch.is_missing.len();
        (whole - self.fetch.missing().count(), whole)
    }

    /// Its bytes, once they have all come.
    pub fn cart(&self) -> Option<&[u8]> {
        let is_whole = self.fetch.part == Part::Cart && self.fetch.missing().next().is_none();
        is_whole.then_some(&self.fetch.bytes)
    }

    /// The guest has the cart, and waits for the game to begin.
    pub fn get_ready(&mut self) {
        self.is_ready = true;
    }

    /// The host will be told so when this is dropped.
    pub fn note_other_build(&mut self) {
        self.has_other_build = true;
    }

    /// Those who are ready, with the host.
    pub fn players(&self) -> usize {
        self.players
    }

    /// It is time to make an [`Exchange`](crate::Exchange) of it.
    pub fn has_begun(&self) -> bool {
        self.seat.is_some()
    }

    /// Listens and speaks. After an error there is no more to be done.
    pub fn poll(&mut self) -> Result<(), Refusal> {
        let now = self.socket.now();
        for (from, packet) in Packet::receive(&mut *self.socket) {
            self.hear(from, packet, now)?;
        }
        if now > self.heard + if self.is_inside { PATIENCE_INSIDE } else { PATIENCE } {
            return Err(Refusal::NoAnswer);
        }
        let (socket, is_due) = (&mut *self.socket, self.knocking.is_due(now, KNOCK_EVERY));
        match (&mut self.channel, &self.handshake) {
            (Some(channel), _) => {
                let knock = is_due.then_some(Letter::Knock { is_ready: self.is_ready });
                let want = self.is_inside.then(|| self.fetch.request(now)).flatten();
                knock.iter().chain(&want).for_each(|letter| channel.send(socket, letter));
            }
            (_, Some((_, share))) if is_due => {
                Packet::Hello { call: self.call, share: share.clone() }.send(socket, self.host);
            }
            _ => {}
        }
        Ok(())
    }

    fn hear(&mut self, from: SocketAddr, packet: Packet, now: Duration) -> Result<(), Refusal> {
        match packet {
            Packet::Challenge { call, share } if call == self.call => {
                if let Some((handshake, _)) = self.handshake.take() {
                    let channel = handshake.finish(call, self.host, &share);
                    self.channel = Some(channel.ok_or(Refusal::Nonsense)?);
                }
            }
            Packet::Refused { call, why } if call == self.call => {
                // A crowd at the door has made the host forget the handshake.
                if why != Refusal::Closed || self.is_inside || self.handshakes == MOST_HANDSHAKES {
                    return Err(why);
                }
                self.handshakes += 1;
                self.call = wire::random();
                self.handshake = Some(Handshake::start(Side::Guest, &self.secret));
                self.channel = None;
            }
            Packet::Sealed { count, bytes, .. } => {
                if let Some(letter) = self.channel.as_ref().and_then(|it| it.open(count, &bytes)) {
                    self.is_inside = true;
                    self.heard = now;
                    return self.read(letter);
                }
            }
            Packet::Foreign { .. } if from == self.host && self.channel.is_none() => {
                return Err(Refusal::OtherVersion);
            }
            _ => {}
        }
        Ok(())
    }

    fn read(&mut self, letter: Letter) -> Result<(), Refusal> {
        match letter {
            Letter::Welcome { players, seat } if self.seat.is_none() => {
                let seats = self.terms.as_ref().filter(|_| self.is_ready).map_or(0, |it| it.seats);
                if seat.is_some_and(|seat| !(1..players).contains(&seat) || players > seats) {
                    return Err(Refusal::Nonsense);
                }
                self.players = players.into();
                self.seat = seat.map(usize::from);
            }
            Letter::Chunk { part, whole, number, bytes } if part == self.fetch.part => {
                self.fetch.take(whole as usize, number.into(), &bytes).ok_or(Refusal::Nonsense)?;
                if self.terms.is_none() && self.fetch.missing().next().is_none() {
                    let terms = wire::decode(&self.fetch.bytes).filter(Terms::is_sound);
                    self.terms = Some(terms.ok_or(Refusal::Nonsense)?);
                }
            }
            Letter::Bye { .. } => return Err(Refusal::Closed),
            _ => {}
        }
        Ok(())
    }

    pub(crate) fn send(&mut self, to: u8, bytes: Vec<u8>) {
        if let Some(channel) = &mut self.channel {
            channel.send(&mut *self.socket, &Letter::Game { seat: to, bytes });
        }
    }

    /// Gives the game's messages, each with its sender's seat.
    pub(crate) fn collect(&mut self) -> Vec<(u8, Vec<u8>)> {
        let packets = Packet::receive(&mut *self.socket).into_iter();
        let open = |(_, packet)| {
            let Packet::Sealed { count, bytes, .. } = packet else { return None };
            match self.channel.as_ref()?.open(count, &bytes)? {
                Letter::Game { seat, bytes } => Some((seat, bytes)),
                _ => None,
            }
        };
        packets.filter_map(open).collect()
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if let Some(channel) = self.channel.as_mut().filter(|_| self.is_inside) {
            let bye = Letter::Bye { has_other_build: self.has_other_build };
            channel.insist(&mut *self.socket, &bye);
        }
    }
}
