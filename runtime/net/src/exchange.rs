//! A game under way. ggrs carries each console's moves and guesses those that have not come; this
//! turns them into frames of input, sure and guessed.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use ggrs::{
    GgrsEvent, GgrsRequest, P2PSession, PlayerType, PredictRepeatLast, SessionBuilder, SessionState,
};
use kyotai_format::input::Input;
use kyotai_format::limits::PADS;

use crate::hand::{Check, Move};
use crate::post::{Link, Post};
use crate::{Call, Hand, Presence, Room, Terms};

/// The most frames that are guessed. Past them, the game waits.
pub const MOST_GUESSES: usize = 20;
/// A player's own presses count this much later, which on a local network leaves little to guess.
const DELAY_FRAMES: usize = 2;
const PATIENCE: Duration = Duration::from_secs(10);
/// The longest that a console stays to see its leaving known.
const FAREWELL: Duration = Duration::from_secs(2);
/// Once all have left, it stays for so many updates, in case its last word was lost.
const LAST_WORDS: u32 = 4;
/// A console that is ahead sits out one update in so many.
const SIT_OUT_EVERY: u32 = 10;
const CHECKS: usize = 16;

/// Why a game is no longer shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    /// The player in this seat has left.
    Left(usize),
    /// Someone's moves have stopped coming.
    Lost,
    /// The games differ by this frame.
    Desync(u32),
    /// Someone sent what no console would.
    Nonsense,
}

struct Rules;

impl ggrs::Config for Rules {
    type Input = Move;
    type InputPredictor = PredictRepeatLast;
    type State = ();
    type Address = u8;
}

type Turn = [Move; PADS];

/// One console's end of a game.
pub struct Exchange {
    pub(crate) post: Post,
    ggrs: P2PSession<Rules>,
    terms: Terms,
    seat: usize,
    players: usize,
    /// The turns from `settled` on, some of whose moves are guesses.
    open: VecDeque<Turn>,
    settled: i32,
    /// The turn before those.
    last: Turn,
    /// ggrs has this console's move for the turn that is next.
    has_moved: bool,
    sure: Vec<Input>,
    sure_frames: u32,
    /// Each seat's latest checks.
    checks: [VecDeque<Check>; PADS],
    updates: u32,
    settled_at: Duration,
    parting: Option<(Parting, Duration)>,
    /// Updates since all were seen to have left.
    all_gone: Option<u32>,
}

impl Exchange {
    /// Begins the game, with those who are ready.
    pub fn as_host(mut room: Room) -> Self {
        room.begin();
        Self::new(room.terms.clone(), 0, room.players(), Link::Host(Box::new(room)))
    }

    /// Joins in, if the game [has begun](Call::has_begun).
    pub fn as_guest(call: Call) -> Option<Self> {
        Some(Self::new(
            call.terms()?.clone(),
            call.seat?,
            call.players(),
            Link::Guest(Box::new(call)),
        ))
    }

    fn new(terms: Terms, seat: usize, players: usize, link: Link) -> Self {
        const SOUND: &str = "there are 1 to 4 players, each in a seat";
        let post = Post::new(link);
        let builder = SessionBuilder::new().with_num_players(players).expect(SOUND);
        let seated = (0..players).try_fold(builder, |builder, other| match other == seat {
            true => builder.add_player(PlayerType::Local, other),
            false => builder.add_player(PlayerType::Remote(other as u8), other),
        });
        let builder = seated.expect(SOUND).with_max_prediction_window(MOST_GUESSES);
        // It would play on without whoever is silent, each console from another frame.
        let builder = builder.with_disconnect_timeout(Duration::from_secs(u32::MAX.into()));
        let ggrs = builder.with_input_delay(DELAY_FRAMES).start_p2p_session(post.trays.clone());
        Self {
            settled_at: post.link.now(),
            post,
            ggrs: ggrs.expect(SOUND),
            terms,
            seat,
            players,
            open: VecDeque::new(),
            settled: 0,
            last: Turn::default(),
            has_moved: false,
            sure: Vec::new(),
            sure_frames: 0,
            checks: Default::default(),
            updates: 0,
            parting: None,
            all_gone: None,
        }
    }

    /// What the host said of the game.
    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// This console's, from 0 for the host.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// Listens, and plays a turn if it may. Says whether it took the hand, which is otherwise to be
    /// offered again.
    pub fn update(&mut self, mut hand: Hand) -> bool {
        if self.is_over() {
            return false;
        }
        let mut check = self.checks[self.seat].back().copied().unwrap_or_default();
        match self.parting() {
            Some(Parting::Desync(frame)) => {
                hand.presence = Presence::Desynced;
                check.frames = frame + 1;
            }
            Some(_) => hand.presence = Presence::Gone,
            None => {}
        }
        self.updates = self.updates.wrapping_add(1);
        self.all_gone = self.all_gone.map(|updates| updates + 1);
        self.post.collect();
        // ggrs asserts that its peers keep to the protocol.
        let played = panic::catch_unwind(AssertUnwindSafe(|| self.play(Move::new(hand, check))));
        if played.is_err() {
            self.part(Parting::Nonsense);
            self.all_gone = Some(LAST_WORDS);
            return false;
        }
        self.post.deliver();
        if self.waited() > PATIENCE {
            self.part(Parting::Lost);
        }
        played.unwrap_or(false)
    }

    fn play(&mut self, own: Move) -> bool {
        self.ggrs.poll_remote_clients();
        // It gives up on a peer that sends moves and acknowledges none.
        if self.ggrs.events().any(|event| matches!(event, GgrsEvent::Disconnected { .. })) {
            self.part(Parting::Lost);
        }
        let sits_out = self.ggrs.frames_ahead() >= 2 && self.updates.is_multiple_of(SIT_OUT_EVERY);
        if sits_out || self.ggrs.current_state() != SessionState::Running {
            return false;
        }
        let before = self.ggrs.current_frame();
        self.ggrs.add_local_input(self.seat, own).expect("the seat is this console's");
        for request in self.ggrs.advance_frame().expect("it is running, and has the move") {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, None, None),
                GgrsRequest::LoadGameState { frame, .. } => {
                    self.open.truncate(usize::try_from(frame - self.settled).expect("it is open"));
                }
                GgrsRequest::AdvanceFrame { inputs } => {
                    let of = |seat| inputs.get(seat).map_or_else(Move::default, |it: &(_, _)| it.0);
                    self.open.push_back(std::array::from_fn(of));
                }
            }
        }
        while self.settled <= self.ggrs.confirmed_frame()
            && let Some(turn) = self.open.pop_front()
        {
            self.settle(turn);
        }
        !std::mem::replace(&mut self.has_moved, self.ggrs.current_frame() == before)
    }

    fn settle(&mut self, turn: Turn) {
        self.settled += 1;
        self.last = turn;
        self.settled_at = self.post.link.now();
        let presences = turn.map(|it| it.hand().presence);
        for (seat, check) in turn.map(Move::check).into_iter().enumerate() {
            match presences[seat] {
                Presence::Desynced => self.part(Parting::Desync(check.frames.saturating_sub(1))),
                _ if seat == self.seat || seat >= self.players => {}
                _ => self.compare(seat, check),
            }
        }
        let has_left = |it: &Presence| matches!(it, Presence::Gone | Presence::Desynced);
        if let Some(seat) = presences.iter().position(has_left) {
            self.part(Parting::Left(seat));
        }
        if presences[..self.players].iter().all(has_left) {
            self.all_gone.get_or_insert(0);
        }
        if let Some(input) = self.input(&turn, self.sure_frames).filter(|_| self.parting.is_none())
        {
            self.sure.push(input);
            self.sure_frames += 1;
        }
    }

    /// Unless the game waits in this turn.
    fn input(&self, turn: &Turn, frame: u32) -> Option<Input> {
        let (hands, limit) = (turn.map(Move::hand), self.terms.frames_left);
        hands.iter().all(|hand| hand.presence == Presence::Playing).then(|| Input {
            pads: hands.map(|hand| hand.pad),
            pointer: hands[0].pointer,
            frames_left: limit.saturating_sub(frame).max(limit.min(1)),
            date: self.terms.date,
            apart: 1,
        })
    }

    /// Takes the frames that have become sure.
    pub fn take_sure(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.sure)
    }

    /// The frames after all that are sure, as they are likely to be.
    pub fn guesses(&self) -> impl Iterator<Item = Input> + Clone {
        let turns = self.open.iter().filter(|_| self.parting.is_none());
        let played = turns.filter(|turn| self.input(turn, 0).is_some()).zip(self.sure_frames..);
        played.filter_map(|(turn, frame)| self.input(turn, frame))
    }

    /// Takes the hash of a sure frame. All consoles must check the same frames.
    pub fn check(&mut self, frame: u32, hash: u64) {
        self.compare(self.seat, Check { frames: frame + 1, hash });
    }

    fn compare(&mut self, seat: usize, check: Check) {
        if check.frames == 0 || self.checks[seat].back() == Some(&check) {
            return;
        }
        let differs = |other: &Check| other.frames == check.frames && other.hash != check.hash;
        if self.checks.iter().flatten().any(differs) {
            self.part(Parting::Desync(check.frames - 1));
        }
        if self.checks[seat].len() == CHECKS {
            self.checks[seat].pop_front();
        }
        self.checks[seat].push_back(check);
    }

    /// The first reason stands, unless the games turn out to have differed before it.
    fn part(&mut self, parting: Parting) {
        let (known, _) = self.parting.get_or_insert((parting, self.post.link.now()));
        if matches!((*known, parting), (Parting::Left(_), Parting::Desync(_))) {
            *known = parting;
        }
    }

    /// This player leaves. It is to be updated until it [is over](Self::is_over).
    pub fn leave(&mut self) {
        self.part(Parting::Left(self.seat));
    }

    /// Once there is one, no more frames become sure.
    pub fn parting(&self) -> Option<Parting> {
        self.parting.map(|(parting, _)| parting)
    }

    /// Nobody needs to hear from it any more.
    pub fn is_over(&self) -> bool {
        let has_stayed = |(_, since)| self.post.link.now() > since + FAREWELL;
        self.all_gone >= Some(LAST_WORDS)
            || self.parting() == Some(Parting::Lost)
            || self.parting.is_some_and(has_stayed)
    }

    /// Another player for whom the game waits, and why.
    pub fn awaited(&self) -> Option<(usize, Presence)> {
        let hands = self.open.back().unwrap_or(&self.last).map(Move::hand);
        let mut others = hands.map(|hand| hand.presence).into_iter().enumerate();
        others.find(|&(seat, presence)| seat != self.seat && presence != Presence::Playing)
    }

    fn waited(&self) -> Duration {
        self.post.link.now() - self.settled_at
    }

    /// While moves are overdue, how long it will go on waiting.
    pub fn patience(&self) -> Option<Duration> {
        (self.waited() > PATIENCE / 10).then(|| PATIENCE.saturating_sub(self.waited()))
    }

    /// To the furthest player, once it has been measured.
    pub fn round_trip_ms(&self) -> Option<u32> {
        let stats = (0..self.players).filter_map(|seat| self.ggrs.network_stats(seat).ok());
        stats.map(|it| it.ping.min(9999) as u32).max()
    }
}
