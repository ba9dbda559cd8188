//! What C can say and a cart cannot do.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use wasmparser::{Operator, ValType};

use super::module::{Function, Module};
use crate::c::clang::NO_LIBRARY;

/// The compiler calls this for some loops and checked products of 64 bits.
pub(super) const WIDE_PRODUCT: &str = "__multi3";
const FLOATS: &str = "a cart cannot have floating-point numbers: use KyFix, with ky_mul and ky_div, \
    and KY_FIX(1.5) for a constant";
const MOST_ERRORS: usize = 10;

/// Fails with an error for each line that has floats, or calls what is not there.
pub(super) fn check(module: &Module) -> Result<()> {
    let mut errors = BTreeMap::new();
    for body in module.functions.iter().filter_map(|function| function.body.as_ref()) {
        for operator in body.get_operators_reader()?.into_iter_with_offsets() {
            let (operator, offset) = operator?;
            let trouble = match operator {
                Operator::Call { function_index } => {
                    trouble(&module.functions[function_index as usize])
                }
                // Every such instruction has its type in its name.
                other => Some(format!("{other:?}"))
                    .filter(|name| name.contains("F32") || name.contains("F64"))
                    .map(|_| FLOATS.into()),
            };
            errors.extend(trouble.map(|trouble| (module.places.at(offset), trouble)));
        }
    }
    let placed =
        errors.into_iter().map(|(at, it)| format!("{}: error: {it}", module.places.shown(at)));
    let pointed_at = module.pointers.values().filter_map(|&it| trouble(&module.functions[it]));
    let all = placed
        .chain(pointed_at.map(|it| format!("error: a pointer is taken to a function, but {it}")));
    match Vec::from_iter(all.take(MOST_ERRORS)).join("\n") {
        all if all.is_empty() => Ok(()),
        all if all.contains("is defined nowhere") => bail!("{all}\nnote: {NO_LIBRARY}"),
        all => bail!("{all}"),
    }
}

/// Why it cannot be called.
fn trouble(function: &Function) -> Option<String> {
    let Function { name, signature, body, .. } = function;
    if body.is_some() || *name == WIDE_PRODUCT {
        return None;
    }
    let Some(ours) = kyotai_c::calls::signatures().find(|ours| ours.name == *name) else {
        let is_for_long_doubles = name.starts_with("__") && name.contains("tf");
        return Some(if is_for_long_doubles {
            FLOATS.into()
        } else {
            format!("`{name}` is defined nowhere")
        });
    };
    let words = ours.arguments.len() + usize::from(ours.answers_a_struct);
    let answers = usize::from(ours.answer != "void" && !ours.answers_a_struct);
    let is_right = signature.params() == vec![ValType::I32; words]
        && signature.results() == vec![ValType::I32; answers];
    (!is_right).then(|| format!("`{name}` is declared wrongly: include its header instead"))
}
