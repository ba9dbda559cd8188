//! Slows the guessing of a code.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

/// After a wrong code, from whichever address.
const WAIT_FOR_ALL: Duration = Duration::from_millis(250);
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(8);
const ADDRESSES: usize = 64;

struct Guesser {
    address: IpAddr,
    wait: Duration,
    until: Duration,
}

#[derive(Default)]
pub(crate) struct Gate {
    shut_until: Duration,
    guessers: VecDeque<Guesser>,
}

impl Gate {
    pub(crate) fn is_open(&self, address: IpAddr, now: Duration) -> bool {
        let must_wait = |it: &Guesser| it.address == address && now < it.until;
        now >= self.shut_until && !self.guessers.iter().any(must_wait)
    }

    pub(crate) fn note_wrong_code(&mut self, address: IpAddr, now: Duration) {
        let known = self.guessers.iter().position(|it| it.address == address);
        let known = known.and_then(|place| self.guessers.remove(place));
        let wait = known.map_or(FIRST_WAIT, |it| (it.wait * 2).min(LONGEST_WAIT));
        self.guessers.truncate(ADDRESSES - 1);
        self.guessers.push_front(Guesser { address, wait, until: now + wait });
        self.shut_until = now + WAIT_FOR_ALL;
    }
}
