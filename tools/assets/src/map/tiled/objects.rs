//! Objects and their templates.

use std::path::Path;
use std::rc::Rc;

use kyotai::Outline;

use super::Reader;
use super::element::Element;
use super::space::Space;
use super::tilesets::Numbering;
use crate::map::beside;
use crate::map::plan::{self, Area, Look, Object};
use crate::map::tiles::Placed;
use crate::{Result, folder};

const SHAPES: [(&str, Outline); 5] = [
    ("ellipse", Outline::Ellipse),
    ("capsule", Outline::Capsule),
    ("point", Outline::Point),
    ("polygon", Outline::Polygon),
    ("polyline", Outline::Polyline),
];
/// The cosines of the sixteenths of a quarter turn and back, written out so that every computer agrees.
const COSINES: [f32; 5] = [1.0, 0.923_879_5, std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43, 0.0];

/// Where an object is found.
pub(super) struct Site<'a> {
    pub(super) file: &'a Path,
    pub(super) numbering: &'a Numbering,
    pub(super) look: Look,
    /// A tile's shapes have none.
    pub(super) space: Option<&'a Space>,
}

impl Reader {
    pub(super) fn object(&mut self, own: &Element, site: &Site) -> Result<Object> {
        let id = own.whole("id", 0..=u32::MAX)?;
        self.object_with_id(id, own, site).map_err(|error| error.about(&format!("object {id}")))
    }

    fn object_with_id(&mut self, id: u32, own: &Element, site: &Site) -> Result<Object> {
        let mut whole = own.clone();
        let mut tile = site.numbering.tile(own.whole("gid", 0..=u32::MAX)?, false)?;
        if let Some(template) = self.template(own, site)? {
            let (base, numbering) = &*template;
            tile = tile.or(numbering.tile(base.whole("gid", 0..=u32::MAX)?, false)?);
            whole.attributes =
                base.attributes.clone().into_iter().chain(whole.attributes).collect();
            whole.children.splice(..0, base.children.iter().cloned());
        }
        let mut object = shape(id, &whole, site)?;
        object.name = whole.get("name").to_owned();
        object.visible = site.look.visible && whole.flag("visible", true);
        let about = tile.and_then(|tile| self.tiles.about(tile));
        object.class = match whole.class() {
            "" => about.map_or("", |about| &about.class),
            class => class,
        }
        .to_owned();
        object.properties = self.project.defaults(&object.class)?;
        for (about, name) in
            about.iter().flat_map(|about| about.own.iter().map(move |it| (about, it)))
        {
            object.properties.insert(name.clone(), about.properties[name].clone());
        }
        self.project.set(&whole, &mut object.properties)?;
        if let Some(tile) = tile {
            let [red, green, blue] = site.look.tint;
            let tile = Placed { tint: [red, green, blue, u8::MAX], ..tile };
            let stated = whole.numbers(["width", "height"], 0.0)?;
            self.stand(&mut object, tile, stated, site.space.is_some_and(Space::is_isometric))?;
        }
        Ok(object)
    }

    fn template(
        &mut self,
        object: &Element,
        site: &Site,
    ) -> Result<Option<Rc<(Element, Numbering)>>> {
        if object.get("template").is_empty() {
            return Ok(None);
        }
        let path = beside(site.file, object.get("template"));
        let name = folder::resolve(&path);
        if let Some(known) = self.templates.get(&name) {
            let endless =
                || object.error("this leads back to itself; detach its template in Tiled");
            return known.clone().ok_or_else(endless).map(Some);
        }
        self.templates.insert(name.clone(), None);
        let file = Element::read(&path, "template")?;
        let numbering = self.tilesets(&file, &path).map_err(|error| error.in_file(&path))?;
        let template = Rc::new((file.child("object").cloned().unwrap_or_default(), numbering));
        self.templates.insert(name, Some(Rc::clone(&template)));
        self.files.push(path);
        Ok(Some(template))
    }

    /// Makes it a tile object, whose position is that of its tileset's anchor.
    fn stand(
        &self,
        object: &mut Object,
        tile: Placed,
        stated: [f32; 2],
        is_isometric: bool,
    ) -> Result<()> {
        let (set, own) = (self.tiles.set(tile), self.tiles.size(tile)?.map(|side| side as f32));
        let size = [0, 1].map(|axis| if stated[axis] > 0.0 { stated[axis] } else { own[axis] });
        let anchor = set.anchor.unwrap_or([if is_isometric { 0.5 } else { 0.0 }, 1.0]);
        let corner = [0, 1].map(|axis| object.pivot[axis] - anchor[axis] * size[axis]);
        let mut scale = [0, 1].map(|axis| size[axis] / own[axis]);
        if set.keeps_shape {
            scale = [scale[0].min(scale[1]); 2];
        }
        let drawn = [0, 1].map(|axis| own[axis] * scale[axis]);
        let drawn_at = [0, 1].map(|axis| {
            corner[axis] + (size[axis] - drawn[axis]) / 2.0 + set.offset[axis] as f32 * scale[axis]
        });
        object.area = [corner, size];
        object.picture = Some((tile, [drawn_at, drawn]));
        Ok(())
    }
}

/// An isometric map lays shapes on its floor, where they become polygons.
fn shape(id: u32, element: &Element, site: &Site) -> Result<Object> {
    let origin = site.space.map_or([0.0; 2], Space::origin);
    let on_screen = |point: [f32; 2]| {
        let point = site.space.map_or(point, |space| space.project(point));
        [0, 1].map(|axis| origin[axis] + site.look.offset[axis] + point[axis])
    };
    let at @ [x, y] = element.numbers(["x", "y"], 0.0)?;
    let size = element.numbers(["width", "height"], 0.0)?;
    let mut object = Object::rectangle(id, [on_screen(at), size]);
    object.degrees = element.number("rotation", 0.0)?;
    let text = element.all("text").last();
    object.text = text.map_or(String::new(), |text| text.text.clone());
    let named = |child: &Element| SHAPES.iter().find(|shape| shape.0 == child.name).map(|it| it.1);
    let found = element.children.iter().rev().find_map(|child| Some((named(child)?, child)));
    object.outline = found.map_or(Outline::Rectangle, |(outline, _)| outline);
    let lies_flat = site.space.is_some_and(Space::is_isometric)
        && text.is_none()
        && element.get("gid").is_empty()
        && size != [0.0; 2];
    let points = match found {
        Some((Outline::Point, _)) => vec![],
        Some((Outline::Polygon | Outline::Polyline, child)) => points(child)?,
        _ if lies_flat => {
            outline([[0.0; 2], size], std::mem::replace(&mut object.outline, Outline::Polygon))
        }
        _ => return Ok(object),
    };
    object.points =
        points.into_iter().map(|[right, down]| on_screen([x + right, y + down])).collect();
    object.area = if object.points.is_empty() {
        [object.pivot, [0.0; 2]]
    } else {
        plan::bounds(&object.points)
    };
    Ok(object)
}

fn points(shape: &Element) -> Result<Vec<[f32; 2]>> {
    let number = |text: &str| text.parse().ok().filter(|number: &f32| number.is_finite());
    let point = |text: &str| text.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
    let points = shape.get("points").split_whitespace().map(point).collect::<Option<_>>();
    points.ok_or_else(|| shape.error("its points are not pairs of numbers; draw it again"))
}

/// The corners of a shape, clockwise.
fn outline([_, size]: Area, shape: Outline) -> Vec<[f32; 2]> {
    let half = size.map(|side| side / 2.0);
    let radius = match shape {
        Outline::Ellipse => half,
        Outline::Capsule => [half[0].min(half[1]); 2],
        _ => [0.0; 2],
    };
    let mut points = Vec::new();
    for (quarter, signs) in
        [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].into_iter().enumerate()
    {
        for step in 0..COSINES.len() {
            let shares = [COSINES[step], COSINES[COSINES.len() - 1 - step]];
            points.push([0, 1].map(|axis| {
                let share = shares[(axis + quarter) % 2];
                half[axis] + signs[axis] * (half[axis] - radius[axis] * (1.0 - share))
            }));
        }
    }
    points.dedup();
    points.pop_if(|last| *last == [0.0, half[1]] && radius[1] == half[1]);
    points
}
