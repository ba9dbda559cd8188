//! The protocol, over a simulated network and against peers that do not keep to it.

use std::net::SocketAddr;

use kyotai_format::input::{Input, PadInput};

use crate::post::{Body, Layout};
use crate::wire::{Letter, Packet, Part, encode};
use crate::*;

const CODE: &[u8] = b"123456";
const SECOND: u32 = 60;

fn room(network: &Simulated, seats: u8, cart: &[u8]) -> Room {
    let terms = Terms { seats, save: Some((3, vec![7; 5000])), ..Terms::default() };
    let addresses = Vec::from_iter(PORTS.map(|port| SocketAddr::from(([0; 4], port))));
    Room::open(network, &addresses, CODE, Advert::default(), terms, cart).unwrap()
}

/// Gives the updates that it took.
fn until(network: &Simulated, mut is_done: impl FnMut() -> bool) -> u32 {
    (0..60 * SECOND).inspect(|_| network.pass()).find(|_| is_done()).expect("it never came")
}

/// Calls, until there are terms or a refusal.
fn visit(network: &Simulated, room: &mut Room, code: &[u8]) -> (Result<Call, Refusal>, u32) {
    let mut call = Call::make(network, room.address(), code).unwrap();
    let mut heard = Ok(());
    let updates = until(network, || {
        room.poll();
        heard = call.poll();
        heard.is_err() || call.terms().is_some()
    });
    (heard.map(|()| call), updates)
}

fn game(network: &Simulated, players: u8) -> Vec<Exchange> {
    let mut room = room(network, players, &[]);
    let call = |guest| Call::make(&network.computer(guest), room.address(), CODE).unwrap();
    let mut calls = Vec::from_iter((2..=players).map(call));
    let poll = |calls: &mut [Call]| {
        for call in calls {
            call.poll().unwrap();
            if call.terms().is_some() {
                call.get_ready();
            }
        }
    };
    until(network, || {
        poll(&mut calls);
        room.poll();
        room.players() == usize::from(players)
    });
    let mut sides = vec![Exchange::as_host(room)];
    until(network, || {
        poll(&mut calls);
        sides[0].update(Hand::default());
        calls.iter().all(Call::has_begun)
    });
    sides.extend(calls.into_iter().filter_map(Exchange::as_guest));
    sides.sort_by_key(Exchange::seat);
    sides
}

fn holding(buttons: u16) -> Hand {
    Hand { pad: PadInput { buttons, ..PadInput::default() }, ..Hand::default() }
}

/// Each side counts on its pad. Gives each one's sure frames, and the hands that it got rid of.
fn play(network: &Simulated, sides: &mut [Exchange], updates: u32) -> Vec<(Vec<Input>, u16)> {
    let mut seen = vec![(Vec::new(), 0); sides.len()];
    for _ in 0..updates {
        network.pass();
        for (side, (frames, count)) in sides.iter_mut().zip(&mut seen) {
            *count += u16::from(side.update(holding(*count % 4096)));
            assert!(side.guesses().count() <= MOST_GUESSES);
            frames.extend(side.take_sure());
        }
    }
    seen
}

#[test]
fn all_get_the_same_frames_with_every_hand_once_and_hardly_wait_on_a_bad_network() {
    for players in 2..=4 {
        let network = Simulated::new(Weather::BAD, players.into());
        let mut sides = game(&network, players);
        until(&network, || sides.iter_mut().map(|it| it.update(holding(0))).min() == Some(true));
        let seen = play(&network, &mut sides, 10 * SECOND);
        for (frames, count) in &seen {
            // By its own clock, ggrs may have a console sit out one update in ten.
            assert!(*count > 510, "{players} players: {count} of 600 updates ran");
            let pads = |frames: &[Input]| {
                let begun = frames.iter().skip_while(|it| it.pads[0].buttons < 40);
                Vec::from_iter(begun.take(400).map(|it| it.pads.map(|pad| pad.buttons)))
            };
            let own = pads(frames);
            assert!(own.len() == 400 && own == pads(&seen[0].0));
            for (pair, seat) in own.windows(2).zip((0..players.into()).cycle()) {
                assert_eq!(pair[1][seat], pair[0][seat] + 1);
            }
        }
    }
}

#[test]
fn only_the_code_gets_in_and_each_wrong_one_costs_more() {
    let network = Simulated::new(Weather::default(), 0);
    let (mut room, guesser) = (room(&network, 2, &[]), network.computer(2));
    let waits = [0; 6].map(|_| {
        let (refused, updates) = visit(&guesser, &mut room, b"123457");
        assert_eq!(refused.err(), Some(Refusal::WrongCode));
        (updates + SECOND / 2) / SECOND
    });
    assert_eq!(waits, [0, 1, 2, 4, 8, 8]);
    let (call, updates) = visit(&network.computer(3), &mut room, CODE);
    assert_eq!(call.as_ref().unwrap().terms(), Some(room.terms()));
    assert!((SECOND / 4..SECOND).contains(&updates), "{updates}");
    assert_eq!(visit(&network.computer(4), &mut room, CODE).0.err(), Some(Refusal::Full));
}

#[test]
fn a_cart_comes_whole_over_a_bad_network() {
    let network = Simulated::new(Weather::BAD, 1);
    let cart = Vec::from_iter((0..100_001).map(|place| (place % 251) as u8));
    let mut room = room(&network, 2, &cart);
    let mut call = visit(&network.computer(2), &mut room, CODE).0.unwrap();
    call.fetch_cart();
    until(&network, || {
        room.poll();
        call.poll().unwrap();
        call.cart().is_some()
    });
    assert!(call.cart() == Some(&cart));
}

#[test]
fn a_finder_lists_the_open_rooms_of_its_circle_while_they_last() {
    let network = Simulated::new(Weather::BAD, 2);
    let mut rooms = vec![room(&network, 2, &[]), room(&network, 2, &[])];
    let mut finders = [0, 9].map(|circle| Finder::start(&network.computer(2), circle).unwrap());
    for open in [2, 1] {
        rooms.truncate(open);
        until(&network, || {
            rooms.iter_mut().for_each(|room| _ = room.poll());
            finders.iter_mut().for_each(Finder::poll);
            finders[0].found().len() == open
        });
    }
    assert_eq!(finders[0].found()[0].address, rooms[0].address());
    assert!(finders[1].found().is_empty());
}

#[test]
fn all_see_a_leaving_in_the_same_frame_and_a_cut_after_ten_seconds() {
    let network = Simulated::new(Weather::BAD, 3);
    let mut sides = game(&network, 3);
    let before = play(&network, &mut sides, 4 * SECOND);
    sides[2].leave();
    let after = play(&network, &mut sides, 2 * SECOND - 10);
    assert!(sides.iter().all(|side| side.parting() == Some(Parting::Left(2))));
    assert!(sides.iter().any(Exchange::is_over));
    let [host, guest] = [0, 1].map(|side| before[side].0.len() + after[side].0.len());
    assert!(host == guest && host > 0);

    drop(sides);
    let mut sides = game(&network, 2);
    play(&network, &mut sides, 3 * SECOND);
    network.set_weather(Weather::CUT);
    play(&network, &mut sides, 5 * SECOND);
    assert!(sides.iter().all(|side| side.patience().is_some()));
    network.set_weather(Weather::BAD);
    assert!(play(&network, &mut sides, SECOND).iter().all(|(frames, _)| frames.len() > 40));
    network.set_weather(Weather::CUT);
    play(&network, &mut sides, 11 * SECOND);
    assert!(sides.iter().all(|side| side.parting() == Some(Parting::Lost) && side.is_over()));
}

#[test]
fn a_check_that_differs_stops_every_side() {
    let network = Simulated::new(Weather::BAD, 4);
    let mut sides = game(&network, 3);
    for (frame, hashes) in [(19, [5, 5, 5]), (39, [6, 6, 7])] {
        play(&network, &mut sides, 3 * SECOND);
        assert!(sides.iter().all(|side| side.parting().is_none()));
        sides.iter_mut().zip(hashes).for_each(|(side, hash)| side.check(frame, hash));
    }
    play(&network, &mut sides, SECOND);
    assert!(sides.iter().all(|side| side.parting() == Some(Parting::Desync(39))));
}

fn noise(dice: &mut fastrand::Rng, most: usize) -> Vec<u8> {
    (0..dice.usize(..most)).map(|_| dice.u8(..)).collect()
}

#[test]
fn a_stranger_s_nonsense_does_not_keep_a_guest_out() {
    let (network, mut dice) = (Simulated::new(Weather::default(), 0), fastrand::Rng::with_seed(5));
    let mut room = room(&network, 2, &[]);
    let mut stranger = network.computer(9).open(([0; 4], 0).into()).unwrap();
    for call in 0..2000 {
        let start: &[u8] = [&b""[..], b"KNET\x01", b"KNET\x01\x04"][call as usize % 3];
        stranger.send(&[start, &noise(&mut dice, 3000)].concat(), room.address());
        if call % 50 == 0 {
            Packet::Hello { call, share: noise(&mut dice, 40) }
                .send(&mut *stranger, room.address());
        }
    }
    assert!(visit(&network.computer(2), &mut room, CODE).0.is_ok());

    let mut answer = [0; 64];
    while stranger.receive(&mut answer).is_some() {}
    stranger.send(b"KNET\x02hello", room.address());
    room.poll();
    let (len, _) = stranger.receive(&mut answer).unwrap();
    assert_eq!(&answer[..len], b"KNET\x01");
}

#[test]
fn a_host_s_nonsense_is_refused() {
    let chunk =
        |whole, number, len| Letter::Chunk { part: Part::Cart, whole, number, bytes: vec![0; len] };
    let welcome = |players, seat| Letter::Welcome { players, seat: Some(seat) };
    for letter in
        [chunk(u32::MAX, 0, 1024), chunk(10, 1, 10), chunk(10, 0, 11), welcome(9, 1), welcome(2, 0)]
    {
        let network = Simulated::new(Weather::default(), 0);
        let mut room = room(&network, 2, &[]);
        let mut call = visit(&network.computer(2), &mut room, CODE).0.unwrap();
        call.fetch_cart();
        call.get_ready();
        room.guests[0].channel.send(&mut *room.socket, &letter);
        assert_eq!(call.poll(), Err(Refusal::Nonsense), "{letter:?}");
    }
    for terms in [
        Terms { date: 20261301, seats: 2, ..Terms::default() },
        Terms { seats: 9, ..Terms::default() },
    ] {
        let network = Simulated::new(Weather::default(), 0);
        let address = [([0; 4], 1).into()];
        let mut room = Room::open(&network, &address, CODE, Advert::default(), terms, &[]).unwrap();
        assert_eq!(visit(&network, &mut room, CODE).0.err(), Some(Refusal::Nonsense));
    }
}

#[test]
fn a_guest_s_nonsense_ends_the_game_or_is_passed_over() {
    let mut partings = Vec::new();
    for seed in 0..12 {
        let (network, mut dice) =
            (Simulated::new(Weather::default(), 0), fastrand::Rng::with_seed(seed));
        let mut sides = game(&network, 2);
        // Until ggrs has met its peer, it takes a message from anyone.
        for _ in 0..20 {
            let packed = match dice.u8(..4) {
                0 => vec![0xfd, 0xff, 0xff, 0xff, 0xff, 0xff, 0x7f],
                1 => noise(&mut dice, 60),
                _ => [&[58, 27, 0][..], &[dice.u8(..); 27]].concat().repeat(dice.usize(..4)),
            };
            let first = [0, 2, 500, i32::MAX, -1][dice.usize(..5)];
            let others = vec![(dice.u8(..20) == 0, dice.i32(..)); 2];
            let body = match dice.u8(..8) {
                0 => Body::ChecksumReport(0, dice.i32(..)),
                1 => Body::QualityReply(0),
                2 => Body::QualityReport(dice.i16(..), u128::MAX),
                _ => Body::Input { others, is_leaving: false, first, acked: dice.i32(..), packed },
            };
            sides[1].post.link.send(dice.u8(..2) * dice.u8(..), encode(&Layout { magic: 1, body }));
        }
        let seen = play(&network, &mut sides, SECOND);
        assert!(
            seen[0].0.iter().all(|it| it.pads[1].buttons < 4096 && it.pads[1].left_stick[0] > -128)
        );
        partings.push(sides[0].parting());
    }
    assert!(partings.contains(&Some(Parting::Nonsense)), "{partings:?}");
}
