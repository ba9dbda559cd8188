//! What a cart is, and how it declares itself.

use kyotai_format::output::EchoFrame;
use kyotai_format::tracker::Slot;

use crate::{Button, Io, Phrase, Screen, Sprite, TaskList};

/// A game. The struct is all of its state, and may take up to 64 KiB.
///
/// `Sync` rules out `Cell`, so that [`draw`](Self::draw) cannot change anything.
///
/// ```
/// # use kyotai::prelude::*;
/// #[derive(Clone)]
/// struct Counter {
///     presses: u32,
/// }
///
/// impl Cart for Counter {
///     const POWER_ON: Self = Counter { presses: 0 };
///
///     fn update(&mut self, io: &mut Io) {
///         self.presses += u32::from(io.pad(0).pressed(Button::A));
///     }
///
///     fn draw(&self, screen: &mut Screen) {
///         screen.text(self.presses, (160, 114)).center();
///     }
/// }
/// ```
pub trait Cart: Clone + Send + Sync + 'static {
    /// The state at power-on. It is a constant because it would not fit the 16 KiB stack.
    const POWER_ON: Self;

    /// The longest delay that it gives [`Io::echo`], up to 30. Each frame of it takes 490 bytes of a
    /// board's RAM.
    const ECHO_FRAMES: u8 = 0;

    /// Runs once, just before the first update: the place to read [`Io::saved`].
    fn boot(&mut self, _io: &mut Io) {}

    /// Moves the game on by a sixtieth of a second.
    fn update(&mut self, io: &mut Io);

    /// Draws the state on a black screen. A slow host may skip it.
    fn draw(&self, screen: &mut Screen);

    /// Shows the cart's task pool to the meters and the inspector: `Some(&self.tasks)`.
    fn tasks(&self) -> Option<&dyn TaskList> {
        None
    }

    #[doc(hidden)]
    fn __power_on(&mut self) {
        *self = Self::POWER_ON;
    }

    /// A cart in C changes its state as it draws, and then puts it back.
    #[doc(hidden)]
    fn __draw(&mut self, screen: &mut Screen) {
        self.draw(screen);
    }

    /// A cart in C has its stack in its state, so its tools have held the rest to the limit.
    #[doc(hidden)]
    const __IS_MEASURED: bool = false;
}

/// One row of a cart's how-to-play card.
///
/// ```
/// # use kyotai::prelude::*;
/// const CONTROLS: &[Control] = &[
///     Control::new(Control::DPAD, "Move", "うごく"),
///     Control::new(&[Button::A], "Jump", "ジャンプ"),
/// ];
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Control {
    /// The buttons to show.
    pub buttons: &'static [Button],
    /// What they do.
    pub action: Phrase,
}

impl Control {
    /// The four directions.
    pub const DPAD: &'static [Button] = &[Button::Up, Button::Down, Button::Left, Button::Right];

    /// Says what `buttons` do, in English and in Japanese.
    pub const fn new(buttons: &'static [Button], en: &'static str, ja: &'static str) -> Self {
        Self { buttons, action: Phrase::new(en, ja) }
    }
}

/// What [`cart!`](crate::cart!) declares. Each of the macro's keys is a method here.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the macro documents them")]
pub struct Info {
    pub id: &'static str,
    pub title: Phrase,
    pub how_to_play: Phrase,
    pub author: &'static str,
    pub url: &'static str,
    pub players: u8,
    pub controls: &'static [Control],
    pub pointer: bool,
    pub pictures_per_second: u8,
    pub user_files: &'static [&'static str],
    pub user_pictures: (u8, u8),
    pub label: Option<Sprite>,
    pub revision: u64,
    pub demo: &'static str,
    /// What a board's budget is measured on, if not the demo.
    pub heaviest: &'static str,
}

#[allow(missing_docs, reason = "the macro documents them")]
impl Info {
    pub const fn new(
        id: &'static str,
        label: Option<Sprite>,
        revision: u64,
        demo: &'static str,
    ) -> Self {
        assert!(
            Self::is_id(id),
            "a cart's id is 1 to 32 of a-z, 0-9 and `-`, not starting with `-`"
        );
        let (title, how_to_play) = (Phrase::new(id, ""), Phrase::new("", ""));
        Self {
            id,
            title,
            how_to_play,
            author: "",
            url: "",
            players: 1,
            controls: &[],
            pointer: false,
            pictures_per_second: 30,
            user_files: &[],
            user_pictures: (0, 0),
            label,
            revision,
            demo,
            heaviest: "",
        }
    }

    pub const fn __heaviest(self, heaviest: &'static str) -> Self {
        Self { heaviest, ..self }
    }

    /// Ids name save files, so they hold nothing that a file system treats specially.
    pub const fn is_id(id: &str) -> bool {
        let mut rest = id.as_bytes();
        while let [b'a'..=b'z' | b'0'..=b'9' | b'-', more @ ..] = rest {
            rest = more;
        }
        rest.is_empty() && matches!(id.len(), 1..=32) && id.as_bytes()[0] != b'-'
    }

    pub const fn title(self, en: &'static str) -> Self {
        Self { title: Phrase::new(en, self.title.ja), ..self }
    }

    pub const fn title_ja(self, ja: &'static str) -> Self {
        Self { title: Phrase::new(self.title.en, ja), ..self }
    }

    pub const fn how_to_play(self, en: &'static str) -> Self {
        Self { how_to_play: Phrase::new(en, self.how_to_play.ja), ..self }
    }

    pub const fn how_to_play_ja(self, ja: &'static str) -> Self {
        Self { how_to_play: Phrase::new(self.how_to_play.en, ja), ..self }
    }

    pub const fn author(self, author: &'static str) -> Self {
        Self { author, ..self }
    }

    /// Visitors' phones open it, and its QR code must be coarse enough for the screen.
    pub const fn is_url(url: &str) -> bool {
        let ([b'h', b't', b't', b'p', b's', rest @ ..] | [b'h', b't', b't', b'p', rest @ ..]) =
            url.as_bytes()
        else {
            return false;
        };
        matches!(rest, [b':', b'/', b'/', _, ..]) && url.len() <= 120
    }

    pub const fn url(self, url: &'static str) -> Self {
        assert!(
            Self::is_url(url),
            "`url` starts with https:// or http://, and has at most 120 bytes"
        );
        Self { url, ..self }
    }

    pub const fn players(self, players: u8) -> Self {
        assert!(matches!(players, 1..=4), "a cart is for 1 to 4 players");
        Self { players, ..self }
    }

    pub const fn controls(self, controls: &'static [Control]) -> Self {
        assert!(controls.len() <= 8, "the how-to-play card holds 8 controls");
        Self { controls, ..self }
    }

    pub const fn pointer(self, pointer: bool) -> Self {
        Self { pointer, ..self }
    }

    pub const fn pictures_per_second(self, pictures_per_second: u8) -> Self {
        assert!(matches!(pictures_per_second, 1..=60), "a cart asks for 1 to 60 pictures a second");
        Self { pictures_per_second, ..self }
    }

    pub const fn user_files(self, user_files: &'static [&'static str]) -> Self {
        Self { user_files, ..self }
    }

    pub const fn user_pictures(self, user_pictures: (u8, u8)) -> Self {
        Self { user_pictures, ..self }
    }
}

/// A cart that [`cart!`](crate::cart!) has named.
pub trait Declared: Cart {
    /// What it declared.
    const INFO: Info;

    /// [`Cart::ECHO_FRAMES`] long.
    type EchoRoom: EchoRoom;

    /// Enough for the largest of its tracker modules.
    type TrackerRoom: TrackerRoom;

    /// Its ROM bank, aligned to four bytes.
    fn rom() -> &'static [u8];

    /// The carts that take turns in this state's room. Only firmware has more than one.
    const SHELF: &'static [Shelved<Self>] = &[Shelved::of::<Self>(|_| {})];
}

/// Where the sound chip keeps a linked cart's echo. The cart cannot reach it.
pub trait EchoRoom: AsMut<[EchoFrame]> + Clone + Send + Sync {
    /// With no sound in it.
    const SILENT: Self;
}

impl<const FRAMES: usize> EchoRoom for [EchoFrame; FRAMES] {
    const SILENT: Self = [[0; _]; FRAMES];
}

/// Where the sound chip plays a linked cart's tracker modules. The cart cannot reach it.
pub trait TrackerRoom: AsRef<[Slot]> + AsMut<[Slot]> + Clone + Send + Sync {
    /// With nothing playing.
    const IDLE: Self;
    /// Its length.
    const SLOTS: usize;
}

impl<const SLOTS: usize> TrackerRoom for [Slot; SLOTS] {
    const IDLE: Self = [[0; _]; SLOTS];
    const SLOTS: usize = SLOTS;
}

/// One of the carts that a state `S` can be.
pub struct Shelved<S> {
    /// What it declared.
    pub info: &'static Info,
    /// Its ROM bank.
    pub rom: fn() -> &'static [u8],
    /// Makes the state this cart's.
    pub insert: fn(&mut S),
}

impl<S> Shelved<S> {
    /// For the cart `C`.
    pub const fn of<C: Declared>(insert: fn(&mut S)) -> Self {
        Self { info: &C::INFO, rom: C::rom, insert }
    }
}

/// Declares the crate's cart, and makes the module `assets` from the files in `assets/`.
///
/// ```text
/// kyotai::cart!(
///     Game,
///     id = "my-game",
///     title = "My Game",
///     title_ja = "わたしのゲーム",
///     how_to_play = "Catch the stars.",
///     controls = &[Control::new(Control::DPAD, "Move", "うごく")],
/// );
/// ```
///
/// | key | meaning | default |
/// | --- | --- | --- |
/// | `id` | comes first; 1 to 32 of `a-z`, `0-9` and `-`. Saves are kept under it | |
/// | `title`, `title_ja` | the name on the shelf | the id; the English one |
/// | `how_to_play`, `how_to_play_ja` | a few sentences for the how-to-play card | none; the English one |
/// | `author` | who made it, for a kiosk to show | none |
/// | `url` | a web address of up to 120 bytes, which a kiosk shows as a QR code after a go | none |
/// | `controls` | up to 8 [`Control`](crate::Control)s for that card | none |
/// | `players` | the most who can play, 1 to 4 | 1 |
/// | `pointer` | whether it uses the pointer | `false` |
/// | `pictures_per_second` | the fewest at which it plays well, 1 to 60; `kyotai fit` holds a board to it | 30 |
/// | `user_files` | endings, such as `&["item"]`, of the files that it wants from the [`UserFolder`](crate::UserFolder) | none |
/// | `user_pictures` | a size such as `(24, 24)`: it wants the folder's pictures, shrunk to fit that | none |
///
/// The label is `assets/label.png`, 64 by 48 pixels, and the attract demo is `demo.replay`, beside
/// `Cargo.toml`. The crate needs a `build.rs` whose `main` calls `kyotai_assets::build()`.
#[macro_export]
macro_rules! cart {
    ($cart:ty, id = $id:expr $(, $key:ident = $value:expr)* $(,)?) => {
        /// The cart's pictures, maps and sounds.
        pub mod assets {
            include!(concat!(env!("OUT_DIR"), "/assets.rs"));

            pub(super) const __ROM: fn() -> &'static [u8] = __rom;
        }

        /// The cart, under the name that hosts look for.
        #[doc(hidden)]
        pub type __Cart = $cart;

        impl $crate::__private::Declared for $cart {
            const INFO: $crate::__private::Info =
                $crate::__private::Info::new($id, assets::__LABEL, assets::__REVISION, assets::__DEMO)
                    .__heaviest(assets::__HEAVIEST)
                    $(.$key($value))*;

            type EchoRoom =
                [$crate::__private::EchoFrame; <$cart as $crate::Cart>::ECHO_FRAMES as usize];
            type TrackerRoom = [$crate::__private::Slot; assets::__TRACKER_SLOTS];

            fn rom() -> &'static [u8] {
                assets::__ROM()
            }
        }

        const _: $crate::__private::Info = <$cart as $crate::__private::Declared>::INFO;
        const _: () = assert!(
            <$cart as $crate::Cart>::ECHO_FRAMES <= $crate::__private::ECHO_FRAMES,
            "ECHO_FRAMES is at most 30",
        );
        const _: () = assert!(
            <$cart as $crate::Cart>::__IS_MEASURED
                || size_of::<$cart>() <= $crate::__private::STATE_BYTES,
            "the cart's state is over 64 KiB: shrink its task pool or its arrays",
        );
    };
}

#[cfg(feature = "sandbox")]
#[doc(hidden)]
#[macro_export]
macro_rules! __rom {
    ($path:expr) => {
        fn __rom() -> &'static [u8] {
            &[]
        }
    };
}

#[cfg(not(feature = "sandbox"))]
#[doc(hidden)]
#[macro_export]
macro_rules! __rom {
    ($path:expr) => {
        fn __rom() -> &'static [u8] {
            static ROM: &$crate::__private::Aligned<[u8]> =
                &$crate::__private::Aligned(*include_bytes!($path));
            &ROM.0
        }
    };
}

#[cfg(test)]
mod tests {
    use super::Info;

    #[test]
    fn ids_are_safe_file_names() {
        for id in ["a", "salt-order", "2048", &"x".repeat(32)] {
            assert!(Info::is_id(id), "{id}");
        }
        for id in ["", "-a", "A", "../up", "a b", "a.b", "犬", &"x".repeat(33)] {
            assert!(!Info::is_id(id), "{id}");
        }
    }
}
