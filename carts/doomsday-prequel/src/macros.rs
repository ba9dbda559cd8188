//! Shorthand for the tables.

/// A plain enum with the list `ALL`. Saves hold a variant's place, so new ones go at the end.
macro_rules! listed {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($(#[$note])* $variant),* }

        impl $name {
            pub(crate) const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];
        }

        impl $crate::codec::Stored for $name {
            fn write(&self, out: &mut $crate::codec::Writer) {
                out.put(&(*self as u8));
            }

            fn read(from: &mut $crate::codec::Reader) -> Option<Self> {
                Self::ALL.get(usize::from(from.take::<u8>()?)).copied()
            }
        }
    };
}

/// Words in English and in Japanese.
macro_rules! t {
    ($en:literal, $ja:literal) => {
        $crate::words::Text::BuiltIn(&const { kyotai::Phrase::new($en, $ja) })
    };
}

/// Named words: `NAME "English" "Japanese";`.
macro_rules! phrases {
    ($($name:ident $en:literal $ja:literal;)*) => {
        $(pub(crate) const $name: $crate::words::Text = t!($en, $ja);)*
    };
}

/// Words with what goes in their `{0}`, `{1}` and `{2}`.
macro_rules! fill {
    ($template:expr $(, $part:expr)*) => {
        $crate::words::Line::from($template)$(.with($part))*
    };
}

/// The stats that are not zero: `stats![Physical 6, Hit -5]`.
macro_rules! stats {
    ($($stat:ident $amount:literal),*) => {
        $crate::data::Stats::ZERO$(.with($crate::data::Stat::$stat, $amount))*
    };
}
