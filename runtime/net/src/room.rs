//! A host's side: it lets guests in, and then passes their messages on.

use std::collections::VecDeque;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use crate::finder::PADDING;
use crate::gate::Gate;
use crate::wire::{self, CHUNK_BYTES, CHUNKS_AT_ONCE, Channel, Handshake, Letter, Packet, Side};
use crate::{Advert, Network, Refusal, Socket, Terms};

const MOST_STRANGERS: usize = 16;
const SILENCE: Duration = Duration::from_secs(5);
/// Of the things that are costly to answer, a poll answers so many.
const HELLOS_AT_ONCE: u32 = 2;
const WANTS_AT_ONCE: u32 = 3;

/// A visit that came to nothing, for the host to be told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Someone gave the wrong code.
    WrongCode,
    /// A guest's cart would play differently.
    OtherBuild,
}

/// Someone who has not yet shown that they have the code.
struct Stranger {
    channel: Channel,
    share: Vec<u8>,
    /// Each has one guess.
    was_wrong: bool,
}

pub(crate) struct Guest {
    pub(crate) channel: Channel,
    is_ready: bool,
    heard: Duration,
}

/// It listens for as long as it lasts.
pub struct Room {
    pub(crate) socket: Box<dyn Socket>,
    pub(crate) terms: Terms,
    advert: Advert,
    secret: Vec<u8>,
    /// By `Part`.
    parts: [Vec<u8>; 2],
    gate: Gate,
    strangers: VecDeque<Stranger>,
    /// In the order of their seats, from 1.
    pub(crate) guests: Vec<Guest>,
    has_begun: bool,
    visit: Option<Visit>,
}

fn is_nearby(address: IpAddr) -> bool {
    match address.to_canonical() {
        IpAddr::V4(it) => it.is_private() || it.is_link_local() || it.is_loopback(),
        IpAddr::V6(it) => it.is_unique_local() || it.is_unicast_link_local() || it.is_loopback(),
    }
}

impl Room {
    /// At the first of `addresses` that is free. `cart` is the `.cart` to offer, or nothing.
    pub fn open(
        network: &dyn Network,
        addresses: &[SocketAddr],
        secret: &[u8],
        advert: Advert,
        terms: Terms,
        cart: &[u8],
    ) -> io::Result<Self> {
        let none = Err(io::ErrorKind::AddrNotAvailable.into());
        Ok(Self {
            socket: addresses.iter().fold(none, |open, &it| open.or_else(|_| network.open(it)))?,
            parts: [wire::encode(&terms), cart.into()],
            terms,
            advert: Advert { number: wire::random(), ..advert },
            secret: secret.into(),
            gate: Gate::default(),
            strangers: VecDeque::new(),
            guests: Vec::new(),
            has_begun: false,
            visit: None,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.socket.address()
    }

    /// What finders are told.
    pub fn advert(&self) -> &Advert {
        &self.advert
    }

    /// What guests are told.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Those who are ready to play, with the host.
    pub fn players(&self) -> usize {
        1 + self.guests.iter().filter(|guest| guest.is_ready).count()
    }

    /// Whether anyone has got in, ready or not.
    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    /// Answers whatever has come, and says if a visit has come to nothing.
    pub fn poll(&mut self) -> Option<Visit> {
        self.collect();
        let now = self.socket.now();
        self.guests.retain(|guest| now < guest.heard + SILENCE);
        self.visit.take()
    }

    /// Those who are not ready are left out.
    pub(crate) fn begin(&mut self) {
        self.guests.retain(|guest| guest.is_ready);
        self.has_begun = true;
    }

    pub(crate) fn send(&mut self, from: u8, to: u8, bytes: Vec<u8>) {
        if let Some(guest) = usize::from(to).checked_sub(1).and_then(|it| self.guests.get_mut(it)) {
            guest.channel.send(&mut *self.socket, &Letter::Game { seat: from, bytes });
        }
    }

    /// Gives the game's messages for the host, each with its sender's seat.
    pub(crate) fn collect(&mut self) -> Vec<(u8, Vec<u8>)> {
        let (mut hellos, mut wants, mut mail) = (0, 0, Vec::new());
        for (from, packet) in Packet::receive(&mut *self.socket) {
            let answer = match packet {
                Packet::Seek { circle, padding } => {
                    let is_heard = circle == self.advert.circle && padding.len() >= PADDING;
                    let is_shown = is_heard && is_nearby(from.ip()) && self.has_a_seat();
                    is_shown.then(|| Packet::Here(self.advert.clone()))
                }
                Packet::Hello { call, share } => self.greet(from, call, &share, &mut hellos),
                Packet::Sealed { call, count, bytes } => {
                    match self.guests.iter().position(|guest| guest.channel.call == call) {
                        Some(guest) => {
                            let letter = self.guests[guest].channel.open(count, &bytes);
                            mail.extend(letter.and_then(|it| self.read(guest, it, &mut wants)));
                            None
                        }
                        None => self.vet(from, call, count, &bytes),
                    }
                }
                Packet::Foreign { is_asking: true } => Some(Packet::Foreign { is_asking: false }),
                _ => None,
            };
            answer.inspect(|answer| answer.send(&mut *self.socket, from));
        }
        mail
    }

    fn has_a_seat(&self) -> bool {
        !self.has_begun && self.guests.len() + 1 < self.terms.seats.into()
    }

    fn greet(
        &mut self,
        from: SocketAddr,
        call: u64,
        share: &[u8],
        hellos: &mut u32,
    ) -> Option<Packet> {
        if let Some(known) = self.strangers.iter().find(|it| it.channel.call == call) {
            let share = (share.len() == known.share.len()).then(|| known.share.clone())?;
            return Some(Packet::Challenge { call, share });
        }
        // A copy that came late.
        self.guests.iter().all(|guest| guest.channel.call != call).then_some(())?;
        if !self.has_a_seat() {
            return Some(Packet::Refused { call, why: Refusal::Full });
        }
        *hellos += 1;
        let (handshake, own) =
            (*hellos <= HELLOS_AT_ONCE).then(|| Handshake::start(Side::Host, &self.secret))?;
        let channel = handshake.finish(call, from, share)?;
        self.strangers.truncate(MOST_STRANGERS - 1);
        self.strangers.push_front(Stranger { channel, share: own.clone(), was_wrong: false });
        Some(Packet::Challenge { call, share: own })
    }

    /// A stranger's first sealed packet opens only if they had the code.
    fn vet(&mut self, from: SocketAddr, call: u64, count: u64, bytes: &[u8]) -> Option<Packet> {
        let (now, refuse) = (self.socket.now(), |why| Some(Packet::Refused { call, why }));
        if !self.has_a_seat() {
            return refuse(Refusal::Full);
        }
        let is_theirs = |it: &Stranger| (it.channel.call, it.channel.peer) == (call, from);
        let Some(place) = self.strangers.iter().position(is_theirs) else {
            return refuse(Refusal::Closed);
        };
        let stranger = &mut self.strangers[place];
        if !stranger.was_wrong {
            self.gate.is_open(from.ip(), now).then_some(())?;
            if stranger.channel.open(count, bytes).is_some() {
                let channel = self.strangers.remove(place)?.channel;
                self.guests.push(Guest { channel, is_ready: false, heard: now });
                return None;
            }
            stranger.was_wrong = true;
            self.gate.note_wrong_code(from.ip(), now);
            self.visit = Some(Visit::WrongCode);
        }
        refuse(Refusal::WrongCode)
    }

    fn read(&mut self, place: usize, letter: Letter, wants: &mut u32) -> Option<(u8, Vec<u8>)> {
        let own_seat = place as u8 + 1;
        self.guests[place].heard = self.socket.now();
        match letter {
            Letter::Knock { is_ready } => {
                self.guests[place].is_ready |= is_ready;
                let seat = self.has_begun.then_some(own_seat);
                let welcome = Letter::Welcome { players: self.players() as u8, seat };
                self.guests[place].channel.send(&mut *self.socket, &welcome);
            }
            Letter::Want { part, chunks } if *wants < WANTS_AT_ONCE && !self.has_begun => {
                *wants += 1;
                let all = &self.parts[part as usize];
                for number in chunks.into_iter().take(CHUNKS_AT_ONCE) {
                    let bytes = all.chunks(CHUNK_BYTES).nth(number.into())?.to_vec();
                    let chunk = Letter::Chunk { part, whole: all.len() as u32, number, bytes };
                    self.guests[place].channel.send(&mut *self.socket, &chunk);
                }
            }
            Letter::Bye { has_other_build } if !self.has_begun => {
                self.guests.remove(place);
                self.visit = has_other_build.then_some(Visit::OtherBuild).or(self.visit);
            }
            Letter::Game { seat: 0, bytes } if self.has_begun => return Some((own_seat, bytes)),
            Letter::Game { seat, bytes } if self.has_begun => self.send(own_seat, seat, bytes),
            _ => {}
        }
        None
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        for guest in &mut self.guests {
            guest.channel.insist(&mut *self.socket, &Letter::Bye { has_other_build: false });
        }
    }
}
