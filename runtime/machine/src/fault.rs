use core::fmt::{self, Display, Write};

use kyotai_format::abi::Export;

/// Why a cart was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(heapless::String<250, u8>);

impl Fault {
    /// A long message is cut. It may come from a stranger's cart and go to a terminal, so control
    /// characters become spaces.
    pub fn new(message: impl Display) -> Self {
        let mut fault = Self(heapless::String::new());
        // Running out of room only cuts the message short.
        let _ = write!(Printable(&mut fault), "{message}");
        fault
    }

    /// A `.cart` has used up its fuel.
    pub fn out_of_fuel(export: Export) -> Self {
        Self::new(format_args!(
            "the cart ran out of fuel in {export:?}: an endless loop, or too much work for one frame"
        ))
    }
}

/// A line of a cart at which a `Fix` wrapped round. It stops nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overflow(Fault);

impl Overflow {
    /// In this file.
    pub fn at(file: &str, line: u32) -> Self {
        Self(Fault::new(format_args!("{file}:{line}")))
    }
}

impl Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: a Fix went past 32768 and wrapped round", self.0)
    }
}

struct Printable<'a>(&'a mut Fault);

impl Write for Printable<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| {
            let shown = if character.is_control() { ' ' } else { character };
            self.0.0.push(shown).map_err(|_| fmt::Error)
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl core::error::Error for Fault {}
