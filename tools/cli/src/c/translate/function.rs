//! One function, in Rust. `m` is its `Call`, `l0` a local, `v0` a value and `'b0` a block.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use wasmparser::{BlockType, FuncType, MemArg, Operator, ValType};

use super::arithmetic::Typed;
use super::check::WIDE_PRODUCT;
use super::module::{Function, Module};

const NO_RETURN: &str = "this is reached, though C says that it cannot be";
const NO_FUNCTION: &str = "this calls a pointer that is null, or to a function of another type";

/// A float that is only passed on is as good as its bits.
fn rust_type(kind: ValType) -> &'static str {
    if matches!(kind, ValType::I64 | ValType::F64) { "u64" } else { "u32" }
}

/// What follows `m` in a definition, up to its body.
fn rest_of_head(signature: &FuncType) -> String {
    let parameters = signature.params().iter().enumerate();
    let parameters =
        parameters.map(|(index, &kind)| format!(", mut l{index}: {}", rust_type(kind)));
    let result = signature.results().first().map_or("()", |&kind| rust_type(kind));
    format!("{}) -> {result}", String::from_iter(parameters))
}

/// The name of the function that calls any pointer of this type.
pub(super) fn by_pointer(signature: &FuncType) -> String {
    let [from, to] = [signature.params(), signature.results()]
        .map(|kinds| String::from_iter(kinds.iter().map(ValType::to_string)));
    format!("__by_pointer_{from}_{to}")
}

/// Its definition.
pub(super) fn dispatcher(module: &Module, signature: &FuncType) -> String {
    let arguments = Vec::from_iter((0..signature.params().len()).map(|index| format!("l{index}")));
    let all = module.pointers.iter().map(|(pointer, &index)| (pointer, &module.functions[index]));
    let arms = all.filter(|(_, function)| function.signature == *signature);
    let arms =
        arms.map(|(pointer, it)| format!("{pointer} => {},\n", call(it, &arguments, "place")));
    format!(
        "pub fn {}(m: &mut Call, place: u32, pointer: u32{} {{\nmatch pointer {{\n{}\
         _ => m.memory.stop_at(place, {NO_FUNCTION:?}),\n}}\n}}\n",
        by_pointer(signature),
        rest_of_head(signature),
        String::from_iter(arms)
    )
}

fn call(function: &Function, arguments: &[String], place: &str) -> String {
    let (Function { name, rust_name, signature, body }, all) = (function, arguments.join(", "));
    if body.is_some() {
        return format!("self::{rust_name}(m, {all})");
    }
    let call = match *name {
        WIDE_PRODUCT => {
            format!("m.memory.multiply_wide({}, [{}])", arguments[0], arguments[1..].join(", "))
        }
        _ => format!("calls::{name}(m, &[{all}])"),
    };
    let end = if signature.results().is_empty() { ";" } else { "" };
    format!("{{ m.memory.place = {place}; {call}{end} }}")
}

/// Nothing for one that no source defines. It adds the types that it calls by pointer.
pub(super) fn definition(
    module: &Module,
    index: usize,
    pointed_at: &mut BTreeMap<String, FuncType>,
) -> Result<String> {
    let Function { rust_name, signature, body, .. } = &module.functions[index];
    let Some(body) = body else { return Ok(String::new()) };
    let mut code = format!("pub fn {rust_name}(m: &mut Call{} {{\n", rest_of_head(signature));
    let mut local = signature.params().len();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        for _ in 0..count {
            code += &format!("let mut l{local} = 0{};\n", rust_type(kind));
            local += 1;
        }
    }
    let (stack, blocks) = (Vec::new(), Vec::new());
    let mut writer = Writer { module, pointed_at, code, stack, blocks, names: 0, skipped: None };
    writer.open(signature.results().first().copied(), false);
    for operator in body.get_operators_reader()?.into_iter_with_offsets() {
        let (operator, offset) = operator?;
        let place = module.places.at(offset);
        writer.write(&operator, place).with_context(|| module.places.shown(place))?;
    }
    Ok(format!("{}{}\n}}\n", writer.code, writer.stack.concat()))
}

struct Block {
    number: usize,
    is_loop: bool,
    has_result: bool,
    /// Of the stack, at its start.
    height: usize,
}

struct Writer<'a> {
    module: &'a Module<'a>,
    pointed_at: &'a mut BTreeMap<String, FuncType>,
    code: String,
    /// Names and literals.
    stack: Vec<String>,
    blocks: Vec<Block>,
    names: usize,
    /// After a jump, up to the end of its block: how many more blocks have begun.
    skipped: Option<usize>,
}

impl Writer<'_> {
    fn line(&mut self, statement: impl AsRef<str>) {
        self.code.extend([statement.as_ref(), "\n"]);
    }

    fn push(&mut self, expression: impl AsRef<str>) {
        self.names += 1;
        self.line(format!("let v{} = {};", self.names, expression.as_ref()));
        self.stack.push(format!("v{}", self.names));
    }

    fn pop(&mut self) -> String {
        self.stack.pop().unwrap_or_default()
    }

    fn top(&self) -> &str {
        self.stack.last().map_or("", String::as_str)
    }

    fn open(&mut self, result: Option<ValType>, is_loop: bool) {
        self.names += 1;
        let (number, kind) = (self.names, result.map_or("()", rust_type));
        self.line(format!(
            "let v{number}: {kind} = 'b{number}: {}{{",
            if is_loop { "loop " } else { "" }
        ));
        self.blocks.push(Block {
            number,
            is_loop,
            has_result: result.is_some(),
            height: self.stack.len(),
        });
    }

    fn close(&mut self) {
        let Some(Block { number, has_result, height, .. }) = self.blocks.pop() else { return };
        if self.skipped.take().is_none() {
            self.line(format!("break 'b{number} {};", if has_result { self.top() } else { "" }));
        }
        self.line("};");
        self.stack.truncate(height);
        self.stack.extend(has_result.then(|| format!("v{number}")));
    }

    fn branch(&self, depth: u32) -> String {
        match self.blocks[self.blocks.len() - 1 - depth as usize] {
            Block { number, is_loop: true, .. } => format!("continue 'b{number}"),
            Block { number, has_result: true, .. } => format!("break 'b{number} {}", self.top()),
            Block { number, .. } => format!("break 'b{number}"),
        }
    }

    fn jump(&mut self, statement: String) {
        self.line(statement + ";");
        self.skipped = Some(0);
    }

    fn write(&mut self, operator: &Operator, place: u32) -> Result<()> {
        match (self.skipped, operator) {
            (None | Some(0), Operator::End) => self.close(),
            (None, _) => self.control(operator, place)?,
            (Some(depth), Operator::End) => self.skipped = Some(depth - 1),
            (Some(depth), Operator::Block { .. } | Operator::Loop { .. } | Operator::If { .. }) => {
                self.skipped = Some(depth + 1);
            }
            _ => {}
        }
        Ok(())
    }

    fn control(&mut self, operator: &Operator, place: u32) -> Result<()> {
        let is_loop = matches!(operator, Operator::Loop { .. });
        match *operator {
            Operator::Block { blockty } | Operator::Loop { blockty } => match blockty {
                BlockType::Empty => self.open(None, is_loop),
                BlockType::Type(kind) => self.open(Some(kind), is_loop),
                BlockType::FuncType(_) => bail!("a cart cannot have a block of several values"),
            },
            Operator::Br { relative_depth } => self.jump(self.branch(relative_depth)),
            Operator::BrIf { relative_depth } => {
                let condition = self.pop();
                self.line(format!("if {condition} != 0 {{ {}; }}", self.branch(relative_depth)));
            }
            Operator::BrTable { ref targets } => {
                let (chosen, mut arms) = (self.pop(), String::new());
                for (number, depth) in targets.targets().enumerate() {
                    arms += &format!("{number} => {}, ", self.branch(depth?));
                }
                self.jump(format!(
                    "match {chosen} {{ {arms}_ => {} }}",
                    self.branch(targets.default())
                ));
            }
            Operator::Return => self.jump(self.branch(self.blocks.len() as u32 - 1)),
            Operator::Unreachable => self.jump(format!("m.memory.stop_at({place}, {NO_RETURN:?})")),
            Operator::Call { function_index } => {
                let function = &self.module.functions[function_index as usize];
                self.call(&function.signature, |arguments| {
                    call(function, arguments, &place.to_string())
                });
            }
            Operator::CallIndirect { type_index, .. } => {
                let signature = &self.module.types[type_index as usize];
                let (name, pointer) = (by_pointer(signature), self.pop());
                self.call(signature, |all| {
                    format!("{name}(m, {place}, {pointer}, {})", all.join(", "))
                });
                self.pointed_at.insert(name, signature.clone());
            }
            _ => self.value(operator, place)?,
        }
        Ok(())
    }

    fn call(&mut self, signature: &FuncType, call: impl FnOnce(&[String]) -> String) {
        let arguments = self.stack.split_off(self.stack.len() - signature.params().len());
        match signature.results() {
            [] => self.line(call(&arguments) + ";"),
            _ => self.push(call(&arguments)),
        }
    }

    fn value(&mut self, operator: &Operator, place: u32) -> Result<()> {
        match *operator {
            Operator::Nop => {}
            Operator::Drop => _ = self.pop(),
            Operator::I32Const { value } => self.stack.push(format!("{}u32", value as u32)),
            Operator::I64Const { value } => self.stack.push(format!("{}u64", value as u64)),
            Operator::LocalGet { local_index } => self.push(format!("l{local_index}")),
            Operator::LocalTee { local_index } => {
                self.line(format!("l{local_index} = {};", self.top()))
            }
            Operator::LocalSet { local_index } => {
                let value = self.pop();
                self.line(format!("l{local_index} = {value};"));
            }
            Operator::GlobalGet { global_index } => {
                match self.module.globals[global_index as usize] {
                    Some(value) => self.stack.push(format!("{value}u32")),
                    None => self.push("m.memory.stack_pointer()"),
                }
            }
            Operator::GlobalSet { .. } => {
                let address = self.pop();
                self.line(format!("m.memory.set_stack_pointer({address}, {place});"));
            }
            Operator::Select => {
                let [condition, second, first] = [(); 3].map(|()| self.pop());
                self.push(format!("if {condition} != 0 {{ {first} }} else {{ {second} }}"));
            }
            _ => {
                let name = format!("{operator:?}");
                let written =
                    Typed::of(&name).and_then(|it| self.number(&it, access(operator), place));
                written.with_context(|| format!("a cart cannot have the instruction {name}"))?;
            }
        }
        Ok(())
    }

    fn number(&mut self, typed: &Typed, access: Option<MemArg>, place: u32) -> Option<()> {
        let Some(access) = access else {
            if typed.divides() {
                let stop = format!("m.memory.stop_at({place}, \"this divides by zero\")");
                self.line(format!("if {} == 0 {{ {stop} }}", self.top()));
            }
            return typed.expression(|| self.pop()).map(|expression| self.push(expression));
        };
        let stored = typed.name.starts_with("Store").then(|| self.pop());
        let shift = (access.offset as u32).wrapping_sub(self.module.ram_start());
        let (offset, cell) = (format!("{}.wrapping_add({shift})", self.pop()), typed.cell());
        match stored {
            Some(value) => {
                self.line(format!("m.memory.store({offset}, {value} as {cell}, {place});"))
            }
            None => {
                self.push(format!("m.memory.load::<{cell}>({offset}, {place}) as u{}", typed.bits))
            }
        }
        Some(())
    }
}

/// Of a load or a store.
fn access(operator: &Operator) -> Option<MemArg> {
    macro_rules! any_of {
        ($($name:ident)*) => {
            match *operator {
                $(Operator::$name { memarg })|* => Some(memarg),
                _ => None,
            }
        };
    }
    any_of! {
        I32Load I32Load8S I32Load8U I32Load16S I32Load16U I32Store I32Store8 I32Store16
        I64Load I64Load8S I64Load8U I64Load16S I64Load16U I64Load32S I64Load32U
        I64Store I64Store8 I64Store16 I64Store32
    }
}
