//! Checking and preparing a cart's WebAssembly, so that memory and globals are all of its state.

use anyhow::{Context, Result, bail, ensure};
use kyotai_format::limits::{MODULE_GLOBALS, MODULE_LOCALS, MODULE_MEMORY_BYTES};
use wasm_encoder::{
    CodeSection, ConstExpr, ExportKind, ExportSection, GlobalSection, GlobalType, MemorySection,
    MemoryType, RawSection, ValType,
};
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

use crate::blame;
use crate::metering::metered;
use crate::names::{self, Names};

const PAGE_KIB: u64 = 64;
/// Each mutable global is exported under this and its number among them.
pub(crate) const GLOBAL: &str = "kyotai.global.";
/// In a browser, so is the fuel that is left, under this.
const FUEL: &str = "kyotai.fuel";

/// Errors quote the cart's own names, which must not steer a terminal.
pub(crate) fn printable(error: impl std::fmt::Display) -> anyhow::Error {
    kyotai_machine::Fault::new(error).into()
}

/// Copies a module section by section. `keep` may add a section of its own in place of one.
fn rewrite(
    code: &[u8],
    mut keep: impl FnMut(Payload, &mut wasm_encoder::Module) -> Result<bool>,
) -> Result<Vec<u8>> {
    ensure!(Parser::is_core_wasm(code), "this is not a WebAssembly module");
    let mut module = wasm_encoder::Module::new();
    for payload in Parser::new(0).parse_all(code) {
        let payload = payload?;
        let section = payload.as_section();
        if let (true, Some((id, range))) = (keep(payload, &mut module)?, section) {
            module.section(&RawSection { id, data: code.get(range).context("it is cut short")? });
        }
    }
    Ok(module.finish())
}

/// Parts a module built from Rust into its code, with the names of its functions, and the manifest
/// that it carries.
pub fn take_manifest(code: &[u8]) -> Result<(Vec<u8>, String)> {
    let mut manifest = None;
    let bare = rewrite(code, |payload, module| {
        let Payload::CustomSection(section) = payload else { return Ok(true) };
        if section.name() == "kyotai.manifest" {
            manifest = Some(str::from_utf8(section.data())?.to_owned());
        } else if section.name() == "name" {
            module.section(&names::demangled(&section));
        }
        Ok(false)
    })?;
    Ok((bare, manifest.context("the module carries no manifest")?))
}

pub(crate) enum Purpose<'a> {
    Interpreter,
    /// For the interpreter too, to find which of these functions traps.
    Blame(&'a Names<'a>),
    Browser,
}

/// Code that has [compiled](crate::Code::compile), for an engine with no limits of its own: its
/// memory cannot grow, and it counts its fuel.
pub fn for_browser(code: &[u8]) -> Result<Vec<u8>> {
    prepare(code, &Purpose::Browser)
}

/// Exports every mutable global, so that a snapshot can copy it.
pub(crate) fn prepare(code: &[u8], purpose: &Purpose) -> Result<Vec<u8>> {
    let is_for_browser = matches!(purpose, Purpose::Browser);
    let is_rewritten = !matches!(purpose, Purpose::Interpreter);
    let (mut globals, mut mutable, mut bodies) =
        (GlobalSection::new(), Vec::new(), CodeSection::new());
    let (mut own_globals, mut functions) = (0, 0);
    rewrite(code, |payload, module| {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports {
                    ensure!(matches!(import?.ty, TypeRef::Func(_)), "it may import only functions");
                }
            }
            Payload::MemorySection(memories) => {
                let mut fixed = MemorySection::new();
                for memory in memories {
                    let (pages, most) = (memory?.initial, MODULE_MEMORY_BYTES as u64 / 1024);
                    let kib = pages.saturating_mul(PAGE_KIB);
                    ensure!(kib <= most, "it wants {kib} KiB of memory; a cart has {most}");
                    fixed.memory(MemoryType {
                        minimum: pages,
                        maximum: Some(pages),
                        memory64: false,
                        shared: false,
                        page_size_log2: None,
                    });
                }
                if is_for_browser {
                    module.section(&fixed);
                    return Ok(false);
                }
            }
            // It is written with the exports, which follow it and which every cart has.
            Payload::GlobalSection(section) => {
                own_globals = section.count();
                ensure!(
                    own_globals as usize <= MODULE_GLOBALS,
                    "it has over {MODULE_GLOBALS} globals"
                );
                for (index, global) in (0u32..).zip(section.into_iter_with_offsets()) {
                    let (start, global) = global?;
                    globals.raw(&code[start..global.init_expr.get_binary_reader().range().end]);
                    mutable.extend(global.ty.mutable.then_some(index));
                }
                return Ok(false);
            }
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    let kind = match export.kind {
                        _ if export.name.starts_with("kyotai.") => continue,
                        ExternalKind::Func => ExportKind::Func,
                        ExternalKind::Memory => ExportKind::Memory,
                        _ => continue,
                    };
                    section.export(export.name, kind, export.index);
                }
                for (number, &index) in mutable.iter().enumerate() {
                    section.export(&format!("{GLOBAL}{number}"), ExportKind::Global, index);
                }
                if is_rewritten {
                    let counter =
                        GlobalType { val_type: ValType::I32, mutable: true, shared: false };
                    (0..2).for_each(|_| _ = globals.global(counter, &ConstExpr::i32_const(0)));
                }
                let added: &[_] = match purpose {
                    Purpose::Interpreter => &[],
                    Purpose::Blame(_) => &[blame::LAST, blame::LAST_WITH_A_LOOP],
                    Purpose::Browser => &[FUEL],
                };
                for (name, index) in added.iter().zip(own_globals..) {
                    section.export(name, ExportKind::Global, index);
                }
                module.section(&globals).section(&section);
                return Ok(false);
            }
            Payload::CodeSectionStart { count, .. } if is_rewritten => {
                functions = count;
                return Ok(false);
            }
            Payload::CodeSectionEntry(body) if is_rewritten => {
                let place = bodies.len();
                bodies.raw(&match purpose {
                    Purpose::Blame(names)
                        if names.get(place).is_some_and(|it| it.is_the_authors()) =>
                    {
                        blame::noting(&body, code, place, own_globals)?
                    }
                    Purpose::Browser => metered(&body, code, own_globals)?,
                    _ => code[body.range()].to_vec(),
                });
                if bodies.len() == functions {
                    module.section(&bodies);
                }
            }
            Payload::CodeSectionEntry(body) => check_function(&body)?,
            Payload::CustomSection(_) => return Ok(false),
            _ => {}
        }
        Ok(true)
    })
}

fn check_function(body: &FunctionBody) -> Result<()> {
    let counts = body.get_locals_reader()?.into_iter().map(|group| Ok(u64::from(group?.0)));
    ensure!(
        counts.sum::<Result<u64>>()? <= MODULE_LOCALS,
        "a function has over {MODULE_LOCALS} locals"
    );
    for operator in body.get_operators_reader()? {
        use Operator::*;
        if let TableSet { .. }
        | TableGrow { .. }
        | TableFill { .. }
        | TableCopy { .. }
        | TableInit { .. }
        | ElemDrop { .. }
        | DataDrop { .. } = operator?
        {
            bail!("it changes a table or drops a segment, which a snapshot could not undo");
        }
    }
    Ok(())
}
