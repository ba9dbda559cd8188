//! Tiled's files as a tree of elements, named as in its XML.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use kyotai_pictures::Place;
use kyotai_pictures::names::narrow;
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::from_json;
use crate::map::json;
use crate::{Error, Result};

const NESTING: usize = 64;
/// Attributes whose case and spaces are their author's.
const FREE_TEXT: [&str; 8] =
    ["name", "value", "default", "source", "template", "type", "class", "propertytype"];

#[derive(Clone, Default)]
pub(super) struct Element {
    pub(super) name: String,
    pub(super) attributes: BTreeMap<String, String>,
    pub(super) children: Vec<Element>,
    pub(super) text: String,
    /// Those of a layer or a chunk, where they are listed one by one.
    pub(super) cells: Vec<u32>,
    place: Option<Place>,
}

impl Element {
    pub(super) fn new(name: &str) -> Self {
        Self { name: name.to_lowercase(), ..Self::default() }
    }

    /// XML or JSON, whatever the file's name. `kind` is the element that JSON is taken for.
    pub(super) fn read(path: &Path, kind: &str) -> Result<Self> {
        let text = json::text(path)?;
        let tree = match text.trim_start().starts_with(['{', '[']) {
            true => json::parse(&text, "Tiled").and_then(|json| from_json::element(kind, &json)),
            false => parse(&text.replace("\r\n", "\n")),
        };
        let other =
            |it: Self| it.error(format!("this is a {}, and no {kind}; name another file", it.name));
        let tree =
            tree.and_then(|tree| if tree.name == kind { Ok(tree) } else { Err(other(tree)) });
        tree.map_err(|error| error.in_file(path))
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        let name = name.to_lowercase();
        let value = match FREE_TEXT.contains(&&*name) {
            true => value.to_owned(),
            false => value.trim().chars().map(narrow).collect::<String>().to_lowercase(),
        };
        self.attributes.insert(name, value);
    }

    pub(super) fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub(super) fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Tiled has called it both.
    pub(super) fn class(&self) -> &str {
        self.attributes.get("class").map_or(self.get("type"), String::as_str).trim()
    }

    pub(super) fn flag(&self, name: &str, otherwise: bool) -> bool {
        match self.get(name) {
            "" => otherwise,
            value => !matches!(value, "0" | "false"),
        }
    }

    pub(super) fn number(&self, name: &str, otherwise: f32) -> Result<f32> {
        match self.get(name) {
            "" => Ok(otherwise),
            value => (value.parse().ok().filter(|number: &f32| number.is_finite()))
                .ok_or_else(|| self.error(format!("`{name}` is `{value}`; make it a number"))),
        }
    }

    pub(super) fn numbers(&self, names: [&str; 2], otherwise: f32) -> Result<[f32; 2]> {
        Ok([self.number(names[0], otherwise)?, self.number(names[1], otherwise)?])
    }

    /// One that is left out is zero.
    pub(super) fn whole<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + Display,
    {
        let value = self.attributes.get(name).map_or("0", String::as_str);
        value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (tag, value, (least, most)) = (&self.name, self.get(name), range.into_inner());
            self.error(format!("`{name}` of the {tag} is `{value}`; make it {least} to {most}"))
        })
    }

    pub(super) fn wholes(&self, names: [&str; 2], range: RangeInclusive<i32>) -> Result<[i32; 2]> {
        Ok([self.whole(names[0], range.clone())?, self.whole(names[1], range)?])
    }

    pub(super) fn error(&self, message: impl Into<String>) -> Error {
        self.locate(Error::new(message))
    }

    pub(super) fn locate(&self, error: Error) -> Error {
        self.place.into_iter().fold(error, Error::at)
    }
}

fn parse(text: &str) -> Result<Element> {
    let mut reader = Reader::from_str(text);
    reader.expand_empty_elements(true);
    let mut open = vec![Element::default()];
    let (mut place, mut counted) = (Place { line: 1, column: 1 }, 0);
    loop {
        let position = text.floor_char_boundary(reader.buffer_position());
        for character in text[counted..position].chars() {
            place = match character {
                '\n' => Place { line: place.line + 1, column: 1 },
                _ => Place { column: place.column + 1, ..place },
            };
        }
        counted = position;
        let event = reader.read_event().map_err(damaged);
        if let Some(top) =
            event.and_then(|it| step(it, place, &mut open)).map_err(|it| it.at(place))?
        {
            return Ok(top);
        }
    }
}

/// Gives the top element, once the text is at its end. `open` starts with one that holds it.
fn step(event: Event, place: Place, open: &mut Vec<Element>) -> Result<Option<Element>> {
    let depth = open.len();
    match (event, &mut open[..]) {
        (Event::Start(_), _) if depth > NESTING => {
            return Err(Error::new("groups nest too deep here; flatten them"));
        }
        (Event::Start(start), _) => open.push(Element { place: Some(place), ..tag(&start)? }),
        (Event::End(_), [.., parent, ended]) => {
            if ended.name == "tile" && matches!(&*parent.name, "data" | "chunk") {
                parent.cells.push(ended.whole("gid", 0..=u32::MAX)?);
            } else {
                parent.children.push(std::mem::take(ended));
            }
            open.pop();
        }
        (Event::Text(text), [.., last]) => last.text += &text.unescape().map_err(damaged)?,
        (Event::CData(text), [.., last]) => last.text += &String::from_utf8_lossy(&text),
        (Event::Eof, [holder]) => {
            return holder.children.pop().map(Some).ok_or_else(|| damaged("it holds no XML"));
        }
        (Event::Eof, _) => return Err(damaged("it is cut short")),
        _ => {}
    }
    Ok(None)
}

fn tag(start: &BytesStart) -> Result<Element> {
    let mut element = Element::new(&String::from_utf8_lossy(start.name().as_ref()));
    for attribute in start.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        let name = String::from_utf8_lossy(attribute.key.as_ref());
        element.set(&name, &attribute.unescape_value().map_err(damaged)?);
    }
    Ok(element)
}

pub(super) fn damaged(error: impl Display) -> Error {
    Error::new(format!("cannot read it ({error}); open it in Tiled and save it again"))
}
