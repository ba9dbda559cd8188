//! Datagrams and a clock.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use if_addrs::IfAddr;

/// A host takes the first of these that is free, and a finder asks at each.
pub const PORTS: RangeInclusive<u16> = 47320..=47323;

/// Where sockets come from.
pub trait Network {
    /// Port 0 is any that is free.
    fn open(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>>;

    /// This computer's addresses, each with the one that reaches all its neighbours.
    fn addresses(&self) -> Vec<(Ipv4Addr, Ipv4Addr)>;
}

/// It never waits, and any datagram may be lost.
pub trait Socket {
    /// Where it is.
    fn address(&self) -> SocketAddr;

    /// Sends a datagram.
    fn send(&mut self, bytes: &[u8], to: SocketAddr);

    /// Takes one, and gives its length and its sender.
    fn receive(&mut self, room: &mut [u8]) -> Option<(usize, SocketAddr)>;

    /// The time since some moment.
    fn now(&self) -> Duration;
}

/// The computer's own network.
pub struct Udp;

struct Bound {
    socket: UdpSocket,
    address: SocketAddr,
    opened: Instant,
}

impl Network for Udp {
    fn open(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        socket.set_broadcast(address.is_ipv4())?;
        Ok(Box::new(Bound { address: socket.local_addr()?, socket, opened: Instant::now() }))
    }

    fn addresses(&self) -> Vec<(Ipv4Addr, Ipv4Addr)> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let with_neighbours = |interface: if_addrs::Interface| match interface.addr {
            IfAddr::V4(own) if own.is_loopback() => Some((own.ip, own.ip)),
            IfAddr::V4(own) => Some((own.ip, own.ip | !own.netmask)),
            IfAddr::V6(_) => None,
        };
        interfaces.into_iter().filter_map(with_neighbours).collect()
    }
}

impl Socket for Bound {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        // One that cannot be sent is as one that was lost.
        let _ = self.socket.send_to(bytes, to);
    }

    fn receive(&mut self, room: &mut [u8]) -> Option<(usize, SocketAddr)> {
        match self.socket.recv_from(room) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => None,
            // Windows reports here that a datagram was too long, or that an earlier one bounced.
            received => Some(received.unwrap_or((0, self.address))),
        }
    }

    fn now(&self) -> Duration {
        self.opened.elapsed()
    }
}

/// On any free port, to reach this address.
pub(crate) fn anywhere_for(peer: SocketAddr) -> SocketAddr {
    match peer {
        _ if peer.ip().is_loopback() => (peer.ip(), 0).into(),
        SocketAddr::V4(_) => (Ipv4Addr::UNSPECIFIED, 0).into(),
        SocketAddr::V6(_) => (std::net::Ipv6Addr::UNSPECIFIED, 0).into(),
    }
}

/// Says when something is to be done again.
#[derive(Default)]
pub(crate) struct Repeat(Option<Duration>);

impl Repeat {
    pub(crate) fn is_due(&mut self, now: Duration, every: Duration) -> bool {
        let is_due = self.0.is_none_or(|last| now >= last + every);
        if is_due {
            self.0 = Some(now);
        }
        is_due
    }
}
