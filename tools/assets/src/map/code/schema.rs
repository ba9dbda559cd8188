//! The Rust types of properties, from all the places where they are set.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use crate::map::plan::{Enum, Properties, Property};
use crate::{Error, Result, code, names};

/// The place in a map's objects of each id.
pub(super) type Places = HashMap<u32, usize>;

#[derive(Clone, PartialEq)]
pub(super) enum Type {
    Bool,
    Int,
    Fix,
    Color,
    Text,
    Link,
    Point,
    Choice(Rc<Enum>),
    List(Box<Field>),
}

#[derive(Clone, PartialEq)]
pub(super) struct Field {
    pub(super) kind: Type,
    /// It has no value somewhere.
    is_ever_unset: bool,
}

impl Field {
    fn of(value: &Property) -> Result<Self> {
        let kind = match value {
            Property::Bool(_) => Type::Bool,
            Property::Int(_) => Type::Int,
            Property::Float(_) => Type::Fix,
            Property::Color(_) => Type::Color,
            Property::Text(_) => Type::Text,
            Property::Object(_) | Property::Place(_) => Type::Link,
            Property::Point(_) => Type::Point,
            Property::Choice(choices, _) => Type::Choice(Rc::clone(choices)),
            Property::List(sample, items) => {
                let mut item = Self { is_ever_unset: false, ..Self::of(sample)? };
                for other in items {
                    item = item.joined(Self::of(other)?).ok_or_else(|| {
                        Error::new("its items are of several types; make them agree")
                    })?;
                }
                Type::List(Box::new(item))
            }
        };
        let is_ever_unset = matches!(value, Property::Point(None) | Property::Choice(_, None));
        Ok(Self { kind, is_ever_unset })
    }

    /// One that holds the values of both.
    fn joined(&self, other: Self) -> Option<Self> {
        let kind = match (&self.kind, other.kind) {
            (Type::Int, Type::Fix) | (Type::Fix, Type::Int) => Type::Fix,
            (Type::List(ours), Type::List(theirs)) => Type::List(Box::new(ours.joined(*theirs)?)),
            (ours, theirs) => (*ours == theirs).then_some(theirs)?,
        };
        Some(Self { kind, is_ever_unset: self.is_ever_unset || other.is_ever_unset })
    }

    /// Only these have no zero to stand for no value.
    fn is_optional(&self) -> bool {
        self.is_ever_unset && matches!(self.kind, Type::Point | Type::Choice(_))
    }

    fn rust_type(&self) -> Result<String> {
        let plain = match &self.kind {
            Type::Bool => "bool".into(),
            Type::Int => "i32".into(),
            Type::Fix => "::kyotai::Fix".into(),
            Type::Color => "::kyotai::Color".into(),
            Type::Text => "&'static str".into(),
            Type::Link => "Option<usize>".into(),
            Type::Point => "::kyotai::Vec2".into(),
            Type::Choice(choices) => format!("enums::{}", names::variant(&choices.name)?),
            Type::List(item) => format!("&'static [{}]", item.rust_type()?),
        };
        Ok(if self.is_optional() { format!("Option<{plain}>") } else { plain })
    }

    fn literal(&self, value: Option<&Property>, places: &Places) -> Result<String> {
        let optional =
            |value: String| if self.is_optional() { format!("Some({value})") } else { value };
        Ok(match (&self.kind, value) {
            (Type::Text, value) => format!("{:?}", value.map_or(String::new(), as_text)),
            (_, Some(Property::Bool(value))) => value.to_string(),
            (Type::Int, Some(Property::Int(value))) => value.to_string(),
            (_, Some(&Property::Int(value))) => code::fix(value as f32),
            (_, Some(&Property::Float(value))) => code::fix(value),
            (_, Some(&Property::Color(color))) => code::color(color),
            (_, Some(Property::Object(id))) => format!("{:?}", places.get(id).filter(|_| *id > 0)),
            (_, Some(Property::Place(place))) => format!("{place:?}"),
            (_, Some(&Property::Point(Some(point)))) => optional(code::vec2(point)),
            (_, Some(Property::Choice(choices, Some(chosen)))) => {
                let name = names::variant(&choices.name)?;
                optional(format!("enums::{name}::{}", variants(choices)[*chosen]))
            }
            (Type::List(item), Some(Property::List(_, items))) => {
                let items = items.iter().map(|value| item.literal(Some(value), places));
                code::slice(items.collect::<Result<Vec<_>>>()?)
            }
            (Type::Bool, _) => "false".into(),
            (Type::Int, _) => "0".into(),
            (Type::Fix, _) => code::fix(0.0),
            (Type::Color, _) => code::color([0; 3]),
            (Type::List(_), _) => "&[]".into(),
            (Type::Link | Type::Point | Type::Choice(_), _) => "None".into(),
        })
    }

    pub(super) fn choices(&self) -> Option<&Rc<Enum>> {
        match &self.kind {
            Type::Choice(choices) => Some(choices),
            Type::List(item) => item.choices(),
            _ => None,
        }
    }
}

pub(super) fn as_text(value: &Property) -> String {
    match value {
        Property::Bool(value) => value.to_string(),
        Property::Int(value) => value.to_string(),
        Property::Float(value) => value.to_string(),
        Property::Color([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Property::Text(text) => text.clone(),
        Property::Object(id) => id.to_string(),
        Property::Place(place) => place.map_or(String::new(), |place| place.to_string()),
        Property::Point(point) => point.map_or(String::new(), |[x, y]| format!("{x},{y}")),
        Property::Choice(all, chosen) => chosen.map_or(String::new(), |it| all.values[it].clone()),
        Property::List(_, items) => Vec::from_iter(items.iter().map(as_text)).join(","),
    }
}

/// A Rust name for each value. One that makes none, or another's, is named by its place.
pub(super) fn variants(choices: &Enum) -> Vec<String> {
    let mut all = Vec::new();
    for (place, value) in choices.values.iter().enumerate() {
        let name = names::variant(value).ok().filter(|name| !all.contains(name));
        all.push(name.unwrap_or_else(|| format!("Value_{place}")));
    }
    all
}

/// The fields of a struct or of a variant.
#[derive(Default)]
pub(super) struct Record {
    pub(super) fields: BTreeMap<String, Field>,
    is_begun: bool,
}

impl Record {
    /// Where a property has several types, it is an error among the objects of a `class`. Things
    /// with no class have nothing in common, so there it becomes text.
    pub(super) fn learn(&mut self, properties: &Properties, class: Option<&str>) -> Result<()> {
        let mut set = BTreeMap::new();
        for (name, value) in properties {
            let complain = |error: Error| error.about(&format!("property `{name}`"));
            let (field, new) = (names::field(name)?, Field::of(value).map_err(complain)?);
            let joined = match self
                .fields
                .get(&field)
                .map(|known| (known, known.joined(new.clone())))
            {
                None => Field { is_ever_unset: new.is_ever_unset || self.is_begun, ..new },
                Some((_, Some(joined))) => joined,
                Some((known, None)) => match class {
                    None => Field { kind: Type::Text, is_ever_unset: false },
                    Some(class) => {
                        return Err(complain(Error::new(format!(
                            "it is a `{}` here, and a `{}` on another `{class}`; make them agree",
                            new.rust_type()?,
                            known.rust_type()?
                        ))));
                    }
                },
            };
            if set.insert(field, joined).is_some() {
                return Err(complain(Error::new("another has the same Rust name; rename one")));
            }
        }
        self.fields.values_mut().for_each(|field| field.is_ever_unset = true);
        self.fields.extend(set);
        self.is_begun = true;
        Ok(())
    }

    /// Its fields in braces, if it has any. `access` is `pub ` in a struct.
    pub(super) fn definition(&self, access: &str) -> Result<String> {
        let fields = self.fields.iter().map(|(name, field)| {
            Ok(format!("\n        /// A property.\n        {access}{name}: {}", field.rust_type()?))
        });
        Ok(braced(fields.collect::<Result<_>>()?))
    }

    pub(super) fn value(&self, properties: &Properties, places: &Places) -> Result<String> {
        let set = properties.iter().map(|(name, value)| Ok((names::field(name)?, value)));
        let set = set.collect::<Result<BTreeMap<_, _>>>()?;
        let fields = self.fields.iter().map(|(name, field)| {
            Ok(format!("{name}: {}", field.literal(set.get(name).copied(), places)?))
        });
        Ok(braced(fields.collect::<Result<_>>()?))
    }
}

fn braced(fields: Vec<String>) -> String {
    if fields.is_empty() { String::new() } else { format!(" {{ {} }}", fields.join(", ")) }
}

/// The module of the enums that these use.
pub(super) fn enums<'a>(records: impl Iterator<Item = &'a Record>) -> Result<String> {
    let mut all = BTreeMap::new();
    for choices in records.flat_map(|record| record.fields.values()).filter_map(Field::choices) {
        if all.insert(names::variant(&choices.name)?, choices).is_some_and(|it| it != choices) {
            let name = &choices.name;
            return Err(Error::new(format!("two enums are named `{name}`; rename one")));
        }
    }
    let mut code = "/// The enums of this cart's maps.\npub mod enums {\n".to_owned();
    for (name, choices) in all {
        let variants = variants(choices).into_iter().map(|it| format!("/// A value.\n{it},\n"));
        code += &format!(
            "/// An enum.\n#[allow(non_camel_case_types)]\n\
             #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\npub enum {name} {{\n{}}}\n",
            String::from_iter(variants)
        );
    }
    Ok(code + "}\n")
}
