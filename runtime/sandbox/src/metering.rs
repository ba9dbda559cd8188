//! Makes code count its own fuel, since a browser's engine counts none.
//!
//! Each straight run of instructions takes its length from a global, and each function and loop
//! starts by trapping if that has gone below zero.

use anyhow::Result;
use wasm_encoder::{BlockType, InstructionSink};
use wasmparser::{FunctionBody, Operator};

/// Copying or filling memory burns one fuel for 2 to this power bytes.
const BULK_SHIFT: i32 = 6;

/// `fuel` is the index of a mutable `i32` global, and the next is one to spare.
pub(crate) fn metered(body: &FunctionBody, code: &[u8], fuel: u32) -> Result<Vec<u8>> {
    let mut operators = body.get_operators_reader()?;
    let mut out = code[body.range().start..operators.original_position()].to_vec();
    let (mut run, mut length) = (Vec::new(), 0);
    check(&mut out, fuel);
    while !operators.eof() {
        use Operator::*;
        let (operator, start) = operators.read_with_offset()?;
        if let MemoryFill { .. } | MemoryCopy { .. } | MemoryInit { .. } = operator {
            let spare = fuel + 1;
            let mut sink = InstructionSink::new(&mut run);
            sink.global_set(spare).global_get(fuel).global_get(spare).i32_const(BULK_SHIFT);
            sink.i32_shr_u().i32_sub().global_set(fuel).global_get(spare);
        }
        run.extend(&code[start..operators.original_position()]);
        length += 1;
        if let Loop { .. } | If { .. } | Else | End | BrIf { .. } = operator {
            // A lone `end`, of which there are many, does no work.
            if length > 1 {
                let mut sink = InstructionSink::new(&mut out);
                sink.global_get(fuel).i32_const(length).i32_sub().global_set(fuel);
            }
            out.append(&mut run);
            length = 0;
        }
        if let Loop { .. } = operator {
            check(&mut out, fuel);
        }
    }
    Ok(out)
}

/// It burns one too, so that no loop or call is free.
fn check(out: &mut Vec<u8>, fuel: u32) {
    let mut sink = InstructionSink::new(out);
    sink.global_get(fuel).i32_const(1).i32_sub().global_set(fuel);
    sink.global_get(fuel).i32_const(0).i32_lt_s().if_(BlockType::Empty).unreachable().end();
}
