//! Properties, with the classes and the enums of a Tiled project.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use kyotai_pictures::names::narrow;
use serde_json::Value;

use super::element::Element;
use super::from_json;
use crate::map::plan::{self, Enum, Properties, Property};
use crate::map::{beside, json};
use crate::{Error, Result};

/// Bounds the work on classes that hold each other.
const MOST_MEMBERS: usize = 4096;
const DEEPEST: usize = 16;

/// The files in a folder that may give classes: projects, and Tiled 1.8's list of object types.
pub(crate) fn class_files(folder: &Path) -> Vec<PathBuf> {
    let folder = if folder.as_os_str().is_empty() { Path::new(".") } else { folder };
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut files = Vec::from_iter(paths.filter(|path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        !name.starts_with('.') && (name.ends_with(".tiled-project") || name == "objecttypes.xml")
    }));
    files.sort();
    files
}

#[derive(Default)]
pub(super) struct Project {
    /// The members of each, as a list of properties.
    classes: BTreeMap<String, Element>,
    /// With whether several of its values can be set.
    enums: BTreeMap<String, (Rc<Enum>, bool)>,
    pub(super) files: Vec<PathBuf>,
}

impl Project {
    /// The nearest one: beside the map, in a folder above it up to `top`, or in the cart's own.
    pub(super) fn find(map: &Path, top: &Path) -> Result<Self> {
        let within = map.ancestors().skip(1).take_while(|folder| folder.starts_with(top));
        let cart = top.parent().filter(|cart| cart.join("Cargo.toml").exists());
        let mut folders = within.chain(cart).map(class_files);
        let mut project = Self::default();
        for file in folders.find(|files| !files.is_empty()).unwrap_or_default() {
            project.add(&file).map_err(|error| error.in_file(&file))?;
        }
        Ok(project)
    }

    fn add(&mut self, file: &Path) -> Result<()> {
        if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("xml")) {
            return self.add_object_types(file);
        }
        self.files.push(file.to_owned());
        let project = json::parse(&json::text(file)?, "Tiled")?;
        for kind in json::items(&project["propertyTypes"]) {
            let name = kind["name"].as_str().unwrap_or_default().to_owned();
            if let Some(values) = kind["values"].as_array() {
                let values = values.iter().filter_map(Value::as_str).map(String::from).collect();
                let choices = Rc::new(Enum { name: name.clone(), values });
                self.enums.insert(name, (choices, kind["valuesAsFlags"] == true));
            } else {
                self.classes.insert(name, from_json::properties(&kind["members"], &Value::Null));
            }
        }
        let older = beside(file, project["objectTypesFile"].as_str().unwrap_or_default());
        if older.is_file() { self.add_object_types(&older) } else { Ok(()) }
    }

    fn add_object_types(&mut self, file: &Path) -> Result<()> {
        self.files.push(file.to_owned());
        for kind in Element::read(file, "objecttypes")?.children {
            let members = kind.child("properties").unwrap_or(&kind).clone();
            self.classes.entry(kind.get("name").to_owned()).or_insert(members);
        }
        Ok(())
    }

    /// Those that are set on an element, over the defaults of its class.
    pub(super) fn properties(&self, element: &Element) -> Result<Properties> {
        let mut all = self.defaults(element.class())?;
        self.set(element, &mut all)?;
        Ok(all)
    }

    pub(super) fn defaults(&self, class: &str) -> Result<Properties> {
        let mut all = Properties::new();
        if let Some(members) = self.classes.get(class) {
            self.gather(members, None, ("", 0), &mut all)?;
        }
        Ok(all)
    }

    pub(super) fn set(&self, element: &Element, all: &mut Properties) -> Result<()> {
        element.all("properties").try_for_each(|list| self.gather(list, None, ("", 0), all))
    }

    /// `class` has the types that a list of members leaves out.
    fn gather(
        &self,
        list: &Element,
        class: Option<&Element>,
        (prefix, depth): (&str, usize),
        all: &mut Properties,
    ) -> Result<()> {
        for property in list.all("property") {
            let name = format!("{prefix}{}", property.get("name"));
            let complain =
                |error: Error| property.locate(error.about(&format!("property `{name}`")));
            let is_member = |member: &&Element| member.get("name") == property.get("name");
            let member = class.and_then(|class| class.all("property").find(is_member));
            let typed = member.filter(|_| !property.get("guess").is_empty()).unwrap_or(property);
            let custom = typed.get("propertytype");
            if depth > DEEPEST || all.len() > MOST_MEMBERS {
                return Err(complain(Error::new("its classes hold each other; simplify them")));
            }
            if kind_of(typed) == "class" {
                let (class, inner) = (self.classes.get(custom), (&*format!("{name} "), depth + 1));
                let mut defaults = Properties::new();
                class.map_or(Ok(()), |class| self.gather(class, None, inner, &mut defaults))?;
                defaults.append(all);
                *all = defaults;
                property.all("properties").try_for_each(|it| self.gather(it, class, inner, all))?;
            } else if let Some((choices, true)) = self.enums.get(custom) {
                let value = value_of(property);
                let mask = value.trim().parse::<u64>().ok().filter(|_| kind_of(typed) == "int");
                for (place, flag) in choices.values.iter().enumerate() {
                    let is_set = match mask {
                        Some(mask) => mask.checked_shr(place as u32).is_some_and(|it| it & 1 == 1),
                        None => value.split(',').any(|set| set == flag),
                    };
                    all.insert(format!("{name} {flag}"), Property::Bool(is_set));
                }
            } else {
                let value = self.value(property, typed).map_err(complain)?;
                all.insert(name, value);
            }
        }
        Ok(())
    }

    fn value(&self, property: &Element, typed: &Element) -> Result<Property> {
        let (text, kind) = (value_of(property), kind_of(typed));
        let word = String::from_iter(text.trim().chars().map(narrow)).to_lowercase();
        let wrong = |what: &str| Error::new(format!("`{text}` is no {what}; set it again"));
        let number = || {
            let number = if word.is_empty() { Some(0.0) } else { word.parse().ok() };
            number.filter(|number: &f64| number.is_finite()).ok_or_else(|| wrong("number"))
        };
        if let Some((choices, _)) = self.enums.get(typed.get("propertytype")) {
            let chosen = match &*kind {
                "int" => Some(number()? as usize).filter(|&place| place < choices.values.len()),
                _ => choices.values.iter().position(|value| value == text),
            };
            if chosen.is_none() && !text.is_empty() {
                return Err(wrong(&format!("value of `{}`", choices.name)));
            }
            return Ok(Property::Choice(Rc::clone(choices), chosen));
        }
        Ok(match &*kind {
            "bool" => Property::Bool(matches!(&*word, "true" | "1")),
            "int" => Property::Int(number()? as i32),
            "float" => Property::Float(number()? as f32),
            "object" => Property::Object(number()? as u32),
            "color" if word.is_empty() => Property::Color([0; 3]),
            "color" => Property::Color(plan::rgb(&word).ok_or_else(|| wrong("colour"))?),
            "list" => {
                let items = property.all("item").map(|item| self.value(item, item));
                let items = items.collect::<Result<Vec<_>>>()?;
                let sample = items.first().cloned().unwrap_or(Property::Text(String::new()));
                Property::List(Box::new(sample), items)
            }
            "" | "string" | "file" => Property::Text(text.to_owned()),
            _ => {
                return Err(Error::new(format!(
                    "a {kind} has no Rust type here; use separate properties"
                )));
            }
        })
    }
}

fn kind_of(property: &Element) -> String {
    [property.get("type"), property.get("guess")].concat().trim().to_lowercase()
}

/// Text of several lines is the element's own.
fn value_of(property: &Element) -> &str {
    let written = ["value", "default"].into_iter().find_map(|name| property.attributes.get(name));
    written.unwrap_or(&property.text)
}
