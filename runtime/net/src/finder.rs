//! Lists the games that are hosted on the local network.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use crate::network::Repeat;
use crate::wire::Packet;
use crate::{Advert, Network, PORTS, Socket};

const ASK_EVERY: Duration = Duration::from_millis(500);
const FORGET_AFTER: Duration = Duration::from_secs(3);
const MOST_FOUND: usize = 16;
/// More than any advert.
pub(crate) const PADDING: usize = 400;

/// A game that can be joined.
pub struct Found {
    /// What its host says.
    pub advert: Advert,
    /// Where to call.
    pub address: SocketAddr,
    heard: Duration,
}

/// It asks for as long as it lasts.
pub struct Finder {
    socket: Box<dyn Socket>,
    neighbours: Vec<Ipv4Addr>,
    circle: u64,
    asking: Repeat,
    found: Vec<Found>,
}

impl Finder {
    /// For the games of a [circle](Advert::circle).
    pub fn start(network: &dyn Network, circle: u64) -> io::Result<Self> {
        Ok(Self {
            socket: network.open((Ipv4Addr::UNSPECIFIED, 0).into())?,
            neighbours: network.addresses().into_iter().map(|(_, all)| all).collect(),
            circle,
            asking: Repeat::default(),
            found: Vec::new(),
        })
    }

    /// Asks and listens.
    pub fn poll(&mut self) {
        let now = self.socket.now();
        if self.asking.is_due(now, ASK_EVERY) {
            let question = Packet::Seek { circle: self.circle, padding: vec![0; PADDING] };
            for to in self.neighbours.iter().flat_map(|&all| PORTS.map(move |port| (all, port))) {
                question.send(&mut *self.socket, to.into());
            }
        }
        for (address, packet) in Packet::receive(&mut *self.socket) {
            let Packet::Here(advert) = packet else { continue };
            if let Some(known) = self.found.iter_mut().find(|it| it.advert.number == advert.number)
            {
                known.heard = now;
            } else if advert.is_sound() && self.found.len() < MOST_FOUND {
                self.found.push(Found { advert, address, heard: now });
            }
        }
        self.found.retain(|it| now < it.heard + FORGET_AFTER);
    }

    /// In the order in which they were first heard of.
    pub fn found(&self) -> &[Found] {
        &self.found
    }
}
