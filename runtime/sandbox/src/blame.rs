//! Makes code note which of the author's functions is running, since the interpreter cannot say
//! where it trapped. A call that has trapped is run again on such a copy, so play pays no fuel for it.

use anyhow::Result;
use wasm_encoder::InstructionSink;
use wasmparser::{FunctionBody, Operator};

/// The exported global with 1 more than the place of the function that ran last.
pub(crate) const LAST: &str = "kyotai.last";
/// The same, of the functions that have a loop. Those that it calls are not why it never ends.
pub(crate) const LAST_WITH_A_LOOP: &str = "kyotai.last-with-a-loop";

/// `last` is the index of the first of those globals, and the next is the second.
pub(crate) fn noting(body: &FunctionBody, code: &[u8], place: u32, last: u32) -> Result<Vec<u8>> {
    let mut operators = body.get_operators_reader()?;
    let has_a_loop =
        operators.clone().into_iter().any(|it| matches!(it, Ok(Operator::Loop { .. })));
    let note = |out: &mut Vec<u8>| {
        for global in last..=last + u32::from(has_a_loop) {
            InstructionSink::new(out).i32_const(place as i32 + 1).global_set(global);
        }
    };
    let mut out = code[body.range().start..operators.original_position()].to_vec();
    note(&mut out);
    while !operators.eof() {
        let (operator, start) = operators.read_with_offset()?;
        out.extend(&code[start..operators.original_position()]);
        if let Operator::Call { .. } | Operator::CallIndirect { .. } = operator {
            note(&mut out);
        }
    }
    Ok(out)
}
