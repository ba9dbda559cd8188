//! What the linker's module holds.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, bail};
use kyotai_c::{BLOCK_BYTES, CONSTANTS_START};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

use super::places::Places;

pub(super) struct Function<'a> {
    /// In C.
    pub(super) name: &'a str,
    pub(super) rust_name: String,
    pub(super) signature: FuncType,
    /// `None` if no source defines it.
    pub(super) body: Option<FunctionBody<'a>>,
}

#[derive(Default)]
pub(super) struct Module<'a> {
    pub(super) types: Vec<FuncType>,
    pub(super) functions: Vec<Function<'a>>,
    /// The function that each pointer is to.
    pub(super) pointers: BTreeMap<u32, usize>,
    /// `None` for the stack pointer, which alone changes.
    pub(super) globals: Vec<Option<u32>>,
    pub(super) exports: BTreeMap<&'a str, usize>,
    /// Of exported data.
    pub(super) addresses: BTreeMap<&'a str, u32>,
    /// The memory from the constants on, as far as it is not all zeros.
    pub(super) image: Vec<u8>,
    pub(super) constants_end: u32,
    pub(super) places: Places,
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("the linker's module has {other:?} for a constant"),
    }
}

impl<'a> Module<'a> {
    pub(super) fn parse(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self { constants_end: CONSTANTS_START, ..Self::default() };
        let (mut sections, mut code_start, mut segment_ends) = (BTreeMap::new(), 0, Vec::new());
        let mut next_body = 0;
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionStart { range, count, .. } => {
                    code_start = range.start;
                    next_body = module.functions.len() - count as usize;
                }
                Payload::CodeSectionEntry(body) => {
                    module.functions[next_body].body = Some(body);
                    next_body += 1;
                }
                Payload::DataSection(segments) => {
                    for segment in segments {
                        segment_ends.push(module.add_data(&segment?)?);
                    }
                }
                Payload::CustomSection(section) => {
                    if let KnownCustom::Name(names) = section.as_known() {
                        names
                            .into_iter()
                            .try_for_each(|it| module.add_names(it?, &segment_ends))?;
                    }
                    sections.insert(section.name(), section.data());
                }
                other => module.add(other)?,
            }
        }
        module.places =
            Places::read(&sections, code_start).context("cannot read clang's line numbers")?;
        module.name_functions();
        Ok(module)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                for import in imports {
                    let import = import?;
                    let TypeRef::Func(signature) = import.ty else {
                        bail!("no file in src defines `{}`", import.name)
                    };
                    self.add_function(import.name, signature);
                }
            }
            Payload::FunctionSection(signatures) => {
                for signature in signatures {
                    self.add_function("", signature?);
                }
            }
            Payload::GlobalSection(globals) => {
                for global in globals {
                    let global = global?;
                    self.globals
                        .push(Some(constant(&global.init_expr)?).filter(|_| !global.ty.mutable));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    let (name, index) = (export.name, export.index as usize);
                    match export.kind {
                        ExternalKind::Func => self.exports.extend([(name, index)]),
                        ExternalKind::Global => {
                            self.addresses.extend(self.globals[index].map(|at| (name, at)))
                        }
                        _ => {}
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    if let ElementKind::Active { offset_expr, .. } = element.kind
                        && let ElementItems::Functions(functions) = element.items
                    {
                        for (pointer, function) in (constant(&offset_expr)?..).zip(functions) {
                            self.pointers.insert(pointer, function? as usize);
                        }
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_function(&mut self, name: &'a str, signature: u32) {
        let signature = self.types[signature as usize].clone();
        self.functions.push(Function { name, rust_name: String::new(), signature, body: None });
    }

    /// Gives the address of its end.
    fn add_data(&mut self, segment: &wasmparser::Data) -> Result<u32> {
        let DataKind::Active { offset_expr, .. } = &segment.kind else {
            bail!("a cart has no threads, and so no thread-local variables")
        };
        let address = constant(offset_expr)?;
        let (start, end) = (self.offset_of(address), self.offset_of(address) + segment.data.len());
        self.image.resize(end.max(self.image.len()), 0);
        self.image[start..end].copy_from_slice(segment.data);
        Ok(address + segment.data.len() as u32)
    }

    fn add_names(&mut self, names: Name<'a>, segment_ends: &[u32]) -> Result<()> {
        match names {
            Name::Function(names) => {
                for naming in names {
                    let naming = naming?;
                    let function = &mut self.functions[naming.index as usize];
                    if function.name.is_empty() {
                        function.name = naming.name;
                    }
                }
            }
            // The linker puts these first.
            Name::Data(names) => {
                for naming in
                    names.into_iter().flatten().filter(|it| it.name.starts_with(".rodata"))
                {
                    self.constants_end = segment_ends[naming.index as usize];
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// As in C where they can be, since a cart that runs out of fuel is told of by them.
    fn name_functions(&mut self) {
        let mut taken =
            BTreeSet::from(["", "_", "self", "Self", "super", "crate"].map(String::from));
        for (index, function) in self.functions.iter_mut().enumerate() {
            let name = function.name.split('(').next().unwrap_or_default();
            let mut name = name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
            while !taken.insert(name.clone()) {
                name += &format!("_{index}");
            }
            function.rust_name = format!("r#{name}");
        }
    }

    /// In the [`image`](Self::image).
    pub(super) fn offset_of(&self, address: u32) -> usize {
        (address - CONSTANTS_START) as usize
    }

    /// Where the memory that can change starts.
    pub(super) fn ram_start(&self) -> u32 {
        self.constants_end - self.constants_end % BLOCK_BYTES as u32
    }
}
