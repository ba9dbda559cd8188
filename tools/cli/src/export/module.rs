//! Making a cart's WebAssembly, which the sandbox has checked, fit to run in a browser's engine.

use anyhow::Result;
use wasm_encoder::{ExportKind, ExportSection, MemorySection, MemoryType, Module, RawSection};
use wasmparser::{Parser, Payload};

/// Its memory cannot grow. It exports what the page calls, and every mutable global, so that the
/// page can undo a draw.
pub(super) fn confine(code: &[u8]) -> Result<Vec<u8>> {
    let (mut module, mut exports) = (Module::new(), ExportSection::new());
    for payload in Parser::new(0).parse_all(code) {
        let payload = payload?;
        let whole = payload.as_section();
        match payload {
            Payload::CustomSection(_) => continue,
            Payload::MemorySection(memories) => {
                let mut fixed = MemorySection::new();
                for memory in memories {
                    let pages = memory?.initial;
                    fixed.memory(MemoryType {
                        minimum: pages,
                        maximum: Some(pages),
                        memory64: false,
                        shared: false,
                        page_size_log2: None,
                    });
                }
                module.section(&fixed);
                continue;
            }
            Payload::GlobalSection(globals) => {
                for (index, global) in (0..).zip(globals) {
                    if global?.ty.mutable {
                        exports.export(&format!("global{index}"), ExportKind::Global, index);
                    }
                }
            }
            Payload::ExportSection(own) => {
                for export in own {
                    let export = export?;
                    let kind = match export.name {
                        "memory" => ExportKind::Memory,
                        "boot" | "update" | "draw" => ExportKind::Func,
                        _ => continue,
                    };
                    exports.export(export.name, kind, export.index);
                }
                module.section(&exports);
                continue;
            }
            _ => {}
        }
        if let Some((id, range)) = whole {
            module.section(&RawSection { id, data: &code[range] });
        }
    }
    Ok(module.finish())
}
