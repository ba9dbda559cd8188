//! The C types and initialisers of properties.

use std::collections::{BTreeMap, BTreeSet};

use crate::c::Files;
use crate::map::code::schema::{Field, Places, Record, Type, as_text};
use crate::map::plan::{Properties, Property};
use crate::{Result, code, names};

/// The words of C and C++, and the macros of their headers, that a property may be called.
const RESERVED: &str = "alignas alignof and and_eq asm auto bitand bitor bool break case catch char \
    char16_t char32_t char8_t class co_await co_return co_yield compl concept const const_cast consteval \
    constexpr constinit continue decltype default delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq \
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict return \
    short signed sizeof static static_assert static_cast struct switch template this thread_local throw \
    true try typedef typeid typename typeof union unsigned using virtual void volatile wchar_t while xor \
    xor_eq";

/// From the name of a field in Rust.
pub(super) fn identifier(field: &str) -> String {
    let name = field.trim_start_matches("r#");
    let is_reserved = RESERVED.split_whitespace().any(|word| word == name);
    format!("{name}{}", if is_reserved { "_" } else { "" })
}

pub(super) fn braced(items: impl IntoIterator<Item = String>) -> String {
    format!("{{ {} }}", Vec::from_iter(items).join(", "))
}

/// C has no literal for the lowest `int`.
fn int(value: i32) -> String {
    if value == i32::MIN { format!("{} - 1", value + 1) } else { value.to_string() }
}

pub(super) fn point(point: [f32; 2]) -> String {
    braced(point.map(code::bits).map(int))
}

pub(super) fn color([red, green, blue]: [u8; 3]) -> String {
    format!("KY_RGB(0x{red:02x}{green:02x}{blue:02x})")
}

pub(super) fn text(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' | '?' => format!("\\{character}"),
        _ if character.is_ascii_control() => format!("\\{:03o}", character as u8),
        _ => character.into(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}

pub(super) struct Writer<'a> {
    pub(super) files: &'a mut Files,
    arrays: usize,
    lists: BTreeSet<String>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(files: &'a mut Files) -> Self {
        Self { files, arrays: 0, lists: BTreeSet::new() }
    }

    /// Defines an array, and gives its name, or 0 for one with no items.
    pub(super) fn array(&mut self, c_type: &str, items: Vec<String>) -> String {
        if items.is_empty() {
            return "0".into();
        }
        self.arrays += 1;
        let name = format!("table_{}", self.arrays);
        self.files.source += &format!("static {c_type} const {name}[] = {};\n", braced(items));
        name
    }

    /// The same, and then how many they are.
    pub(super) fn counted(&mut self, c_type: &str, items: Vec<String>) -> String {
        let count = items.len();
        format!("{}, {count}", self.array(c_type, items))
    }

    fn field_type(&mut self, field: &Field) -> String {
        let item = match &field.kind {
            Type::Bool | Type::Int | Type::Link | Type::Choice(_) => return "int".into(),
            Type::Fix => return "KyFix".into(),
            Type::Color => return "KyColor".into(),
            Type::Text => return "const char *".into(),
            Type::Point => return "KyVec".into(),
            Type::List(item) => self.field_type(item),
        };
        let name = match &*item {
            "int" => "KyIntList".into(),
            "const char *" => "KyTextList".into(),
            other => format!("{other}List"),
        };
        if self.lists.insert(name.clone()) {
            self.files.header +=
                &format!("typedef struct {{ {item} const *items; int count; }} {name};\n");
        }
        name
    }

    /// `None` with no fields, since C has no empty struct.
    pub(super) fn record_type(&mut self, record: &Record) -> Option<String> {
        let fields = record.fields.iter();
        let fields =
            fields.map(|(name, it)| format!("{} {}; ", self.field_type(it), identifier(name)));
        (!record.fields.is_empty()).then(|| format!("struct {{ {}}}", String::from_iter(fields)))
    }

    /// A value of that type.
    pub(super) fn record(
        &mut self,
        record: &Record,
        properties: &Properties,
        places: &Places,
    ) -> Result<Option<String>> {
        let set = properties.iter().map(|(name, value)| Ok((names::field(name)?, value)));
        let set = set.collect::<Result<BTreeMap<_, _>>>()?;
        let fields = record.fields.iter();
        let fields =
            fields.map(|(name, field)| self.literal(field, set.get(name).copied(), places));
        Ok((!record.fields.is_empty()).then(|| braced(fields)))
    }

    fn literal(&mut self, field: &Field, value: Option<&Property>, places: &Places) -> String {
        let place = |place: Option<&usize>| place.map_or("-1".into(), usize::to_string);
        match (&field.kind, value) {
            (Type::Text, value) => text(&value.map_or(String::new(), as_text)),
            (_, Some(&Property::Bool(value))) => int(value.into()),
            (Type::Int, Some(&Property::Int(value))) => int(value),
            (_, Some(&Property::Int(value))) => int(code::bits(value as f32)),
            (_, Some(&Property::Float(value))) => int(code::bits(value)),
            (_, Some(&Property::Color(value))) => color(value),
            (_, Some(Property::Object(id))) => place(places.get(id).filter(|_| *id > 0)),
            (_, Some(Property::Place(at) | Property::Choice(_, at))) => place(at.as_ref()),
            (_, Some(&Property::Point(Some(value)))) => point(value),
            (Type::List(item), Some(Property::List(_, items))) => {
                let items = items.iter().map(|value| self.literal(item, Some(value), places));
                let (items, c_type) = (items.collect(), self.field_type(item));
                braced([self.counted(&c_type, items)])
            }
            (Type::Bool | Type::Int | Type::Fix | Type::Color, _) => "0".into(),
            (Type::Link | Type::Choice(_), _) => "-1".into(),
            (Type::Point, _) => braced([i32::MIN; 2].map(int)),
            (Type::List(_), _) => "{ 0, 0 }".into(),
        }
    }
}
