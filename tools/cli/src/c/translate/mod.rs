//! From the module that clang made to safe Rust over `kyotai_c`.
//!
//! Each function of the module is a function, each block a labelled block, and each value a `let`.

mod arithmetic;
mod check;
mod function;
mod module;
mod places;

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use kyotai_c::{
    BLOCK_BYTES, CONSTANTS_START, STACK_BYTES, TASK_HEAD_BYTES, TASK_LEDGER_BYTES, UNDO_BYTES,
};
use kyotai_format::limits::STATE_BYTES;
use wasmparser::{FuncType, ValType};

use self::module::Module;

/// The files of a crate.
pub(super) struct Rust {
    /// Its root, which declares `Game`.
    pub(super) state: String,
    /// Its module `code`.
    pub(super) code: String,
    /// `constants.bin`.
    pub(super) constants: Vec<u8>,
}

pub(super) fn to_rust(wasm: &[u8], echo_frames: u8) -> Result<Rust> {
    let module = Module::parse(wasm)?;
    check::check(&module)?;

    let task_work = FuncType::new([ValType::I32], []);
    let mut pointed_at = BTreeMap::from([(function::by_pointer(&task_work), task_work.clone())]);
    let mut code = "use kyotai_c::{Call, calls};\n".to_owned();
    for index in 0..module.functions.len() {
        code += &function::definition(&module, index, &mut pointed_at)?;
    }
    code.extend(pointed_at.values().map(|signature| function::dispatcher(&module, signature)));

    let (constants, data) = module.image.split_at(module.offset_of(module.ram_start()));
    Ok(Rust {
        state: state(&module, data, &function::by_pointer(&task_work), echo_frames)?,
        code,
        // The last of them share their block with the variables.
        constants: [constants, &data[..data.len().min(BLOCK_BYTES)]].concat(),
    })
}

fn state(module: &Module, data: &[u8], run_task: &str, echo_frames: u8) -> Result<String> {
    let (pool, tasks) = pool(module)?;
    let end = *module.addresses.get("__data_end").context("the linker gives no end of data")?;
    let bytes = end.saturating_sub(module.constants_end) as usize + tasks * TASK_LEDGER_BYTES;
    ensure!(
        bytes <= STATE_BYTES,
        "the cart's static variables and tasks take {bytes} bytes, and may take {STATE_BYTES}: \
         shrink its task pool or its arrays, and mark those that never change `const`"
    );
    let blocks = (end.saturating_sub(module.ram_start()) as usize).div_ceil(BLOCK_BYTES);
    let words = (blocks * BLOCK_BYTES + STACK_BYTES) / size_of::<u64>();
    // What a draw changes need not start or end with a block.
    let kept = blocks.min(UNDO_BYTES / BLOCK_BYTES + 2);
    let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
    let data = Vec::from_iter(data.chunks(size_of::<u64>()).map(word));

    let entry =
        |name| Some(format!("code::{}", module.functions[*module.exports.get(name)?].rust_name));
    let needed =
        |name| entry(name).with_context(|| format!("no file in src defines `void {name}(void)`"));
    let (update, draw) = (needed("ky_update")?, needed("ky_draw")?);
    let boot = ["__wasm_call_ctors", "ky_boot"].into_iter().filter_map(entry);
    let boot = String::from_iter(boot.map(|function| format!("{function}(m); ")));
    let (constants_end, ram_start) = (module.constants_end, module.ram_start());
    let files = &module.places.files;
    Ok(format!(
        r#"// Written by kyotai; changes are lost.
#![no_std]
#![forbid(unsafe_code)]
#![allow(warnings)]
mod code;
static PROGRAM: kyotai_c::Program = kyotai_c::Program {{
    constants: &kyotai::__private::Aligned(*include_bytes!("constants.bin")),
    constants_end: {constants_end},
    ram_start: {ram_start},
    files: &{files:?},
    boot: |m| {{ {boot}}},
    update: {update},
    draw: {draw},
    run_task: |m, work, task| code::{run_task}(m, m.memory.place, work, task),
    pool: {pool},
    assets: &assets::__FOR_C,
    echo_frames: {echo_frames},
}};
kyotai_c::game!(PROGRAM, &{data:?}, {words}, {kept}, {tasks}, {echo_frames});
"#
    ))
}

/// What `KY_TASKS` declared, and for how many.
fn pool(module: &Module) -> Result<(String, usize)> {
    let onwards = |address: u32| {
        let offset = address.checked_sub(CONSTANTS_START);
        offset.and_then(|offset| module.image.get(offset as usize..)).unwrap_or_default()
    };
    let [address, stride, count, kinds] = match module.addresses.get("ky_pool") {
        Some(&at) => {
            bytemuck::cast(*onwards(at).first_chunk::<16>().context("ky_pool is no KyPool")?)
        }
        None => [0, TASK_HEAD_BYTES as u32, 0, 0],
    };
    ensure!(stride as usize >= TASK_HEAD_BYTES, "struct KyTask must start with KY_TASK_HEAD");
    let kinds = onwards(kinds).split(|&byte| byte == 0).next().unwrap_or_default();
    let kinds = String::from_utf8_lossy(kinds).replace(',', " ");
    let kinds = Vec::from_iter(kinds.split_whitespace());
    let pool =
        format!("kyotai_c::Pool {{ address: {address}, stride: {stride}, kinds: &{kinds:?} }}");
    Ok((pool, count as usize))
}
