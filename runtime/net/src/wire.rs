//! Datagrams: what is in them, and their sealing.

use std::net::SocketAddr;

use bincode::Options;
use chacha20poly1305::aead::rand_core::RngCore;
use chacha20poly1305::aead::{Aead, KeyInit, OsRng};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use kyotai_format::limits::{CART_FILE_BYTES, SAVE_BYTES};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use crate::{Advert, Socket};

const MAGIC: &[u8] = b"KNET";
/// It changes with anything that two consoles must do alike.
const VERSION: u8 = 1;
pub(crate) const LARGEST_DATAGRAM: usize = 2048;
/// A flood costs a console no more than this many in an update.
const DATAGRAMS_AT_ONCE: usize = 256;
pub(crate) const CHUNK_BYTES: usize = 1024;
pub(crate) const CHUNKS_AT_ONCE: usize = 32;

/// Why a guest has no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The code is not the host's.
    WrongCode,
    /// Every seat is taken, or the game has begun.
    Full,
    /// The host has given up the game, or the guest.
    Closed,
    /// Nothing has come from the host for too long.
    NoAnswer,
    /// The host's Kyotai plays in another way.
    OtherVersion,
    /// The host sent what no console would.
    Nonsense,
}

/// `call` is a guest's random name for its handshake.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Packet {
    /// Padded, so that a forged one cannot have more sent to its victim than it cost.
    Seek {
        circle: u64,
        padding: Vec<u8>,
    },
    Here(Advert),
    Hello {
        call: u64,
        share: Vec<u8>,
    },
    Challenge {
        call: u64,
        share: Vec<u8>,
    },
    Sealed {
        call: u64,
        count: u64,
        bytes: Vec<u8>,
    },
    Refused {
        call: u64,
        why: Refusal,
    },
    /// Of a later or earlier protocol.
    #[serde(skip)]
    Foreign {
        is_asking: bool,
    },
}

/// What a guest may fetch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Part {
    Terms,
    Cart,
}

impl Part {
    pub(crate) const fn most_bytes(self) -> usize {
        match self {
            Self::Terms => SAVE_BYTES + 1024,
            Self::Cart => CART_FILE_BYTES,
        }
    }
}

/// What is sealed.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Letter {
    /// A guest is still there.
    Knock {
        is_ready: bool,
    },
    /// The host's answer: how many players are ready, and once the game has begun, the guest's seat.
    Welcome {
        players: u8,
        seat: Option<u8>,
    },
    Want {
        part: Part,
        chunks: Vec<u16>,
    },
    Chunk {
        part: Part,
        whole: u32,
        number: u16,
        bytes: Vec<u8>,
    },
    Bye {
        has_other_build: bool,
    },
    /// A message of ggrs. To the host, `seat` is whom it is for; from the host, whom it is from.
    Game {
        seat: u8,
        bytes: Vec<u8>,
    },
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::options().serialize(value).expect("it is plain data")
}

pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    bincode::options().deserialize(bytes).ok()
}

pub(crate) fn random() -> u64 {
    OsRng.next_u64()
}

/// A code of six digits that nobody can foresee.
pub fn new_code() -> u32 {
    100_000 + (random() % 900_000) as u32
}

impl Packet {
    pub(crate) fn send(&self, socket: &mut dyn Socket, to: SocketAddr) {
        let body = if matches!(self, Self::Foreign { .. }) { Vec::new() } else { encode(self) };
        socket.send(&[MAGIC, &[VERSION], &body].concat(), to);
    }

    /// Those that have come and can be read.
    pub(crate) fn receive(socket: &mut dyn Socket) -> Vec<(SocketAddr, Self)> {
        let mut room = [0; LARGEST_DATAGRAM];
        let read = |_| {
            let (len, from) = socket.receive(&mut room)?;
            Some(Self::parse(&room[..len]).map(|packet| (from, packet)))
        };
        (0..DATAGRAMS_AT_ONCE).map_while(read).flatten().collect()
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        match bytes.strip_prefix(MAGIC)?.split_first()? {
            (&VERSION, body) => decode(body),
            (_, body) => Some(Self::Foreign { is_asking: !body.is_empty() }),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Host,
    Guest,
}

/// Half of a key. Both halves give the same one only from the same secret, and whoever sees them
/// or takes part without it can test no more than one guess.
pub(crate) struct Handshake(Spake2<Ed25519Group>, Side);

impl Handshake {
    /// With the share for the other side.
    pub(crate) fn start(side: Side, secret: &[u8]) -> (Self, Vec<u8>) {
        let [guest, host] = [&b"kyotai guest"[..], b"kyotai host"].map(Identity::new);
        let (state, share) = match side {
            Side::Guest => Spake2::start_a(&Password::new(secret), &guest, &host),
            Side::Host => Spake2::start_b(&Password::new(secret), &guest, &host),
        };
        (Self(state, side), share)
    }

    pub(crate) fn finish(self, call: u64, peer: SocketAddr, share: &[u8]) -> Option<Channel> {
        let cipher = ChaCha20Poly1305::new_from_slice(&self.0.finish(share).ok()?).ok()?;
        Some(Channel { call, peer, cipher, side: self.1, sent: 0 })
    }
}

/// Between a host and one guest.
pub(crate) struct Channel {
    pub(crate) call: u64,
    pub(crate) peer: SocketAddr,
    cipher: ChaCha20Poly1305,
    side: Side,
    sent: u64,
}

fn nonce(sender: u8, count: u64) -> Nonce {
    let mut nonce = Nonce::from([sender; 12]);
    nonce[..8].copy_from_slice(&count.to_le_bytes());
    nonce
}

impl Channel {
    pub(crate) fn send(&mut self, socket: &mut dyn Socket, letter: &Letter) {
        self.sent += 1;
        let sealed = self.cipher.encrypt(&nonce(self.side as u8, self.sent), &*encode(letter));
        let bytes = sealed.expect("a letter is far below 256 GiB");
        Packet::Sealed { call: self.call, count: self.sent, bytes }.send(socket, self.peer);
    }

    /// For a last word, which nobody answers.
    pub(crate) fn insist(&mut self, socket: &mut dyn Socket, letter: &Letter) {
        (0..3).for_each(|_| self.send(socket, letter));
    }

    pub(crate) fn open(&self, count: u64, bytes: &[u8]) -> Option<Letter> {
        decode(&self.cipher.decrypt(&nonce(self.side as u8 ^ 1, count), bytes).ok()?)
    }
}
