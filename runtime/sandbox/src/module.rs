//! Checking and preparing a cart's WebAssembly, so that memory and globals are all of its state.

use anyhow::{Context, Result, bail, ensure};
use wasm_encoder::{ExportKind, ExportSection, RawSection};
use wasmi::{CompilationMode, Config, Engine, Module};
use wasmparser::{ExternalKind, FunctionBody, Operator, Parser, Payload, TypeRef};

const MEMORY_KIB: u64 = 512;
const PAGE_KIB: u64 = 64;
const GLOBALS: u32 = 256;
/// A call clears its locals without burning fuel for them.
const LOCALS: u64 = 1024;
const CALL_DEPTH: usize = 512;
const VALUE_STACK_BYTES: usize = 512 * 1024;
/// The start of the name under which each mutable global is exported.
pub(crate) const GLOBAL: &str = "kyotai.global.";

pub(crate) fn compile(code: &[u8]) -> Result<Module> {
    let mut config = Config::default();
    config.consume_fuel(true).compilation_mode(CompilationMode::Eager);
    config
        .floats(false)
        .allow_start_fn(false)
        .wasm_multi_memory(false)
        .ignore_custom_sections(true);
    config.set_max_recursion_depth(CALL_DEPTH).set_max_stack_height(VALUE_STACK_BYTES);
    config.set_min_stack_height(VALUE_STACK_BYTES);
    let code = with_globals_exported(code).map_err(printable)?;
    Module::new(&Engine::new(&config), code).map_err(printable)
}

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

/// Parts a module built from Rust into its bare code and the manifest that it carries.
pub fn take_manifest(code: &[u8]) -> Result<(Vec<u8>, String)> {
    let mut manifest = None;
    let bare = rewrite(code, |payload, _| {
        let Payload::CustomSection(section) = payload else { return Ok(true) };
        if section.name() == "kyotai.manifest" {
            manifest = Some(str::from_utf8(section.data())?.to_owned());
        }
        Ok(false)
    })?;
    Ok((bare, manifest.context("the module carries no manifest")?))
}

fn with_globals_exported(code: &[u8]) -> Result<Vec<u8>> {
    let mut mutable = Vec::new();
    rewrite(code, |payload, module| {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports {
                    ensure!(matches!(import?.ty, TypeRef::Func(_)), "it may import only functions");
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    let kib = memory?.initial.saturating_mul(PAGE_KIB);
                    ensure!(
                        kib <= MEMORY_KIB,
                        "it wants {kib} KiB of memory; a cart has {MEMORY_KIB}"
                    );
                }
            }
            Payload::GlobalSection(globals) => {
                ensure!(globals.count() <= GLOBALS, "it has over {GLOBALS} globals");
                for (index, global) in (0u32..).zip(globals) {
                    mutable.extend(global?.ty.mutable.then_some(index));
                }
            }
            Payload::CodeSectionEntry(body) => check_function(&body)?,
            Payload::ExportSection(exports) => {
                let mut section = ExportSection::new();
                for export in exports {
                    let export = export?;
                    match export.kind {
                        ExternalKind::Func => {
                            section.export(export.name, ExportKind::Func, export.index)
                        }
                        ExternalKind::Memory => {
                            section.export(export.name, ExportKind::Memory, export.index)
                        }
                        _ => continue,
                    };
                }
                for &index in &mutable {
                    section.export(&format!("{GLOBAL}{index}"), ExportKind::Global, index);
                }
                module.section(&section);
                return Ok(false);
            }
            _ => {}
        }
        Ok(true)
    })
}

fn check_function(body: &FunctionBody) -> Result<()> {
    let counts = body.get_locals_reader()?.into_iter().map(|group| Ok(u64::from(group?.0)));
    ensure!(counts.sum::<Result<u64>>()? <= LOCALS, "a function has over {LOCALS} locals");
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
