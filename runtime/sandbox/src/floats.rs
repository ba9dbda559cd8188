//! Says where a module that was refused uses floating point.

use std::fmt;

use wasmparser::{FunctionBody, Parser, Payload};

use crate::module::printable;
use crate::names::Names;

/// The error for such a module.
#[derive(Debug)]
pub struct UsesFloats(Option<String>);

impl UsesFloats {
    /// If any function of the module does. It is slow.
    pub fn find(code: &[u8]) -> Option<Self> {
        let payloads = Parser::new(0).parse_all(code).map_while(Result::ok);
        let bodies = payloads.filter_map(|payload| match payload {
            Payload::CodeSectionEntry(body) => Some(body),
            _ => None,
        });
        let users = (0..).zip(bodies).filter(|(_, body)| has_floats(body));
        let names = Names::of(code);
        let users = Vec::from_iter(users.map(|(place, _)| names.get(place)));
        let authors = users.iter().flatten().find(|function| function.is_the_authors());
        let named = authors.or(users.first()?.as_ref()).map(|function| {
            let of_crate = function.crate_name().map(|name| format!(" of the crate {name}"));
            printable(format_args!("{function}{}", of_crate.unwrap_or_default())).to_string()
        });
        Some(Self(named))
    }

    pub(crate) const SOMEWHERE: Self = Self(None);
}

/// Every such instruction has its type in its name.
fn has_floats(body: &FunctionBody) -> bool {
    let operators = body.get_operators_reader().into_iter().flatten().map_while(Result::ok);
    operators.map(|it| format!("{it:?}")).any(|name| name.contains("F32") || name.contains("F64"))
}

impl fmt::Display for UsesFloats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{} uses floating-point numbers, which a cart cannot have: use `Fix` in place of f32 and \
             f64, and `fix!(1.5)` for a constant",
            self.0.as_deref().unwrap_or("it")
        )
    }
}

impl std::error::Error for UsesFloats {}
