//! The functions of the headers. Each takes the words that C passed, and gives the word for C.

/// Declares functions in Rust's types, and `SIGNATURES` for them. Their bodies know the
/// [`Call`](crate::Call) by the name that comes first.
macro_rules! calls {
    ($call:ident; $(fn $name:ident($($argument:ident: $kind:ty),*) $(-> $answer:ty)? $body:block)*) => {
        $(
            #[doc = concat!("`", stringify!($name), "` of the header.")]
            #[allow(unused_mut, unused_parens, unused_variables)]
            pub fn $name(call: &mut $crate::Call, words: &[u32]) -> u32 {
                use $crate::values::Answer;

                #[inline(always)]
                fn work($call: &mut $crate::Call, $($argument: $kind),*) $(-> $answer)? $body

                let (file, line) = call.memory.file_and_line();
                kyotai::__private::blame_overflows_on(file, line);
                let mut words = words.iter().copied();
                let mut next = || words.next().unwrap_or(0);
                let to = if <($($answer)?) as Answer>::IS_STRUCT { next() } else { 0 };
                $(let $argument = <$kind as $crate::values::Argument>::take(&call.memory, next());)*
                work(call, $($argument),*).give(&mut call.memory, to)
            }
        )*

        #[allow(unused_parens)]
        pub(super) const SIGNATURES: &[$crate::calls::Signature] = &[$($crate::calls::Signature {
            name: stringify!($name),
            answer: <($($answer)?) as $crate::values::Answer>::C,
            answers_a_struct: <($($answer)?) as $crate::values::Answer>::IS_STRUCT,
            arguments: &[$((<$kind as $crate::values::Argument>::C, stringify!($argument))),*],
        }),*];
    };
}

macro_rules! modules {
    ($($module:ident)*) => {
        $(pub use self::$module::*;)*

        /// Every function.
        pub fn signatures() -> impl Iterator<Item = &'static Signature> {
            [$($module::SIGNATURES),*].into_iter().flatten()
        }
    };
}

mod drawing;
mod input;
mod library;
mod looks;
mod lookups;
mod numbers;
mod plays;
mod sound;
mod tasks;

modules!(drawing input library looks lookups numbers plays sound tasks);

/// A function, in C's types.
pub struct Signature {
    /// In both languages.
    pub name: &'static str,
    /// What it returns.
    pub answer: &'static str,
    /// That is written to an address, which comes before the arguments.
    pub answers_a_struct: bool,
    /// The type and the name of each.
    pub arguments: &'static [(&'static str, &'static str)],
}
