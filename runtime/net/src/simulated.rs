//! A network in memory, as bad as it is told to be, for tests.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::Duration;

use crate::{Network, Socket};

const EVERYONE: Ipv4Addr = Ipv4Addr::new(10, 0, 0, 255);

/// What becomes of datagrams.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weather {
    /// Half of this is each one's delay.
    pub round_trip_ms: u64,
    /// Each comes up to this much sooner or later, so they overtake each other.
    pub jitter_ms: u64,
    /// So many in a hundred are lost, and a fifth as many come twice.
    pub loss_percent: u32,
}

impl Weather {
    /// What play is meant to stand.
    pub const BAD: Self = Self { round_trip_ms: 150, jitter_ms: 20, loss_percent: 5 };
    /// Nothing gets through.
    pub const CUT: Self = Self { loss_percent: 100, ..Self::BAD };
}

type Inbox = BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>;

struct World {
    weather: Weather,
    dice: fastrand::Rng,
    now: Duration,
    sent: u64,
    inboxes: BTreeMap<SocketAddr, Inbox>,
}

/// One computer's view of it. Its time stands still until it is [passed](Self::pass).
#[derive(Clone)]
pub struct Simulated {
    world: Rc<RefCell<World>>,
    own: Ipv4Addr,
}

impl Simulated {
    /// From the computer 10.0.0.1.
    pub fn new(weather: Weather, seed: u64) -> Self {
        let dice = fastrand::Rng::with_seed(seed);
        let world = World { weather, dice, now: Duration::ZERO, sent: 0, inboxes: BTreeMap::new() };
        Self { world: Rc::new(world.into()), own: Ipv4Addr::new(10, 0, 0, 1) }
    }

    /// The same network, from the computer whose address ends in this number.
    #[must_use]
    pub fn computer(&self, number: u8) -> Self {
        Self { world: self.world.clone(), own: Ipv4Addr::new(10, 0, 0, number) }
    }

    /// Lets a sixtieth of a second go by.
    pub fn pass(&self) {
        self.world.borrow_mut().now += Duration::from_secs(1) / 60;
    }

    /// From now on.
    pub fn set_weather(&self, weather: Weather) {
        self.world.borrow_mut().weather = weather;
    }

    /// How many are open, on all computers.
    pub fn sockets(&self) -> usize {
        self.world.borrow().inboxes.len()
    }
}

impl Network for Simulated {
    fn open(&self, address: SocketAddr) -> io::Result<Box<dyn Socket>> {
        let inboxes = &mut self.world.borrow_mut().inboxes;
        let ports =
            if address.port() == 0 { 50_000..=u16::MAX } else { address.port()..=address.port() };
        let mut wanted = ports.map(|port| SocketAddr::from((self.own, port)));
        let address =
            wanted.find(|it| !inboxes.contains_key(it)).ok_or(io::ErrorKind::AddrInUse)?;
        inboxes.insert(address, Inbox::new());
        Ok(Box::new(Plug { world: self.world.clone(), address }))
    }

    fn addresses(&self) -> Vec<(Ipv4Addr, Ipv4Addr)> {
        vec![(self.own, EVERYONE)]
    }
}

struct Plug {
    world: Rc<RefCell<World>>,
    address: SocketAddr,
}

impl Socket for Plug {
    fn address(&self) -> SocketAddr {
        self.address
    }

    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        let World { weather, dice, now, sent, inboxes } = &mut *self.world.borrow_mut();
        let is_for = |it: &SocketAddr| *it == to || to == (EVERYONE, it.port()).into();
        for (_, inbox) in inboxes.iter_mut().filter(|(address, _)| is_for(address)) {
            let is_lost = dice.u32(..100) < weather.loss_percent;
            let copies =
                if is_lost { 0 } else { 1 + u32::from(dice.u32(..500) < weather.loss_percent) };
            for _ in 0..copies {
                let latest = weather.round_trip_ms / 2 + weather.jitter_ms;
                let delay_ms = latest.saturating_sub(dice.u64(..=2 * weather.jitter_ms));
                *sent += 1;
                let arrival = *now + Duration::from_millis(delay_ms);
                inbox.insert((arrival, *sent), (self.address, bytes.into()));
            }
        }
    }

    fn receive(&mut self, room: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let World { now, inboxes, .. } = &mut *self.world.borrow_mut();
        let first = inboxes.get_mut(&self.address)?.first_entry()?;
        let (from, bytes) = (first.key().0 <= *now).then(|| first.remove())?;
        let len = bytes.len().min(room.len());
        room[..len].copy_from_slice(&bytes[..len]);
        Some((len, from))
    }

    fn now(&self) -> Duration {
        self.world.borrow().now
    }
}

impl Drop for Plug {
    fn drop(&mut self) {
        self.world.borrow_mut().inboxes.remove(&self.address);
    }
}
