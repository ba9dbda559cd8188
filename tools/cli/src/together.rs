//! The options of `kyotai run` that share a game with other consoles.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};
use kyotai_format::input::Language;
use kyotai_host::{CartImage, Hosting, Invitation, Joining, Meeting, Session, Setup, fold, warn};
use kyotai_net::{PORTS, Udp};

/// How long a headless run sleeps while it waits for other consoles.
pub(crate) const NAP: Duration = Duration::from_millis(1);

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("meeting").requires("code"))]
#[command(mut_group("meeting", |it| it.conflicts_with_all(["demo", "replay", "load_state", "user_dir"])))]
pub(crate) struct Together {
    /// Host a game at this address, such as 0.0.0.0 or 0.0.0.0:47320
    #[arg(long, group = "meeting", value_name = "ADDRESS")]
    host: Option<String>,
    /// Join the game that is hosted at this address
    #[arg(long, group = "meeting", value_name = "ADDRESS")]
    join: Option<String>,
    /// The number that lets a guest in
    #[arg(long, requires = "meeting", value_name = "N", value_parser = code)]
    code: Option<u64>,
    /// How many the host waits for, with itself [default: 2]
    #[arg(long, requires = "meeting", value_name = "N", value_parser = clap::value_parser!(u8).range(2..=4))]
    players: Option<u8>,
}

fn code(typed: &str) -> Result<u64, &'static str> {
    fold(typed).parse().map_err(|_| "write a number of up to 19 digits")
}

/// A name or an address, with or without its port.
fn resolve(typed: &str) -> Result<SocketAddr> {
    let (place, usual) = (fold(typed).replace('。', "."), *PORTS.start());
    let found = match place.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => return Ok((address, usual).into()),
        Err(_) if place.contains(':') => place.to_socket_addrs(),
        Err(_) => (&*place, usual).to_socket_addrs(),
    };
    // A host listens on IPv4 unless it is told otherwise.
    let first = found.ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    first.with_context(|| {
        format!("cannot find {typed}; write an address such as 192.168.1.5:{usual}")
    })
}

impl Together {
    pub(crate) fn is_wanted(&self) -> bool {
        self.code.is_some()
    }

    /// Starts to host or to call. Gives the code too.
    pub(crate) fn open(
        &self,
        cart: &CartImage,
        setup: Setup,
        language: Language,
        takes_offers: bool,
    ) -> Result<(Meeting, String)> {
        let code = self.code.unwrap_or_default().to_string();
        let address = resolve(self.host.as_ref().or(self.join.as_ref()).map_or("", |it| it))?;
        if self.join.is_some() {
            let carts = vec![cart.clone().into()];
            let joining = Joining::call(&Udp, (address, &code), carts, takes_offers, setup)?;
            return Ok((Meeting::Joining(Box::new(joining)), code));
        }
        let mut invitation = Invitation::new(code.clone(), self.players.unwrap_or(2), language);
        invitation.addresses = vec![address];
        let hosting = Hosting::open(&Udp, &invitation, cart, setup)?;
        kyotai_host::tell(format_args!("hosting at {}", hosting.room().address()));
        Ok((Meeting::Hosting(Box::new(hosting)), code))
    }
}

/// Waits for the game to begin, with no window.
pub(crate) fn wait(mut meeting: Meeting, is_interrupted: impl Fn() -> bool) -> Result<Session> {
    while !meeting.poll(warn)? {
        anyhow::ensure!(!is_interrupted(), "the run was stopped before the game began");
        thread::sleep(NAP);
    }
    meeting.begin()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_and_codes_are_read_as_people_type_them() {
        let read = |typed| resolve(typed).unwrap().to_string();
        assert_eq!(read(" １２７。０.0.1：９ "), "127.0.0.1:9");
        assert_eq!(read("127.0.0.1"), "127.0.0.1:47320");
        assert_eq!(["::1", "[::1]", "[::1]:47320"].map(read), ["[::1]:47320"; 3]);
        assert!(resolve("127.0.0.1:99999").is_err());
        assert_eq!([" 0042", "４２"].map(code), [Ok(42); 2]);
    }
}
