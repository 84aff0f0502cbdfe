//! Puts Tiled's JSON into the shape of its XML.

use std::rc::Rc;

use serde::de::IgnoredAny;
use serde_json::Value;
use v4_core::content::ContentError;

use crate::Result;
use crate::element::{Element, Place, Source};

pub(crate) fn read(source: &Rc<Source>) -> Result<Element> {
    let document = &source.document;
    document.read::<IgnoredAny>()?;
    // Tiled writes many keys that a game has no use for, so unknown ones are not errors here.
    let root: Value = serde_json::from_str(document.text())
        .map_err(|error| ContentError::new(document.name(), error))?;
    let kind = match get(&root, "type").and_then(Value::as_str) {
        Some(kind) => &kind.to_lowercase(),
        None if get(&root, "layers").is_some() => "map",
        None if get(&root, "tilewidth").is_some() => "tileset",
        None => "",
    };
    Ok(convert(kind, &root, String::new(), source))
}

fn get<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    object
        .as_object()?
        .iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(key))
        .map(|(_, value)| value)
}

fn scalar(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

fn convert(name: &str, object: &Value, path: String, source: &Rc<Source>) -> Element {
    let mut element = Element::new(name, source, Place::Path(path.clone()));
    for (key, value) in object.as_object().into_iter().flatten() {
        let (key, path) =
            (key.to_lowercase(), format!("{path}.{key}").trim_start_matches('.').to_owned());
        let child = |name| Element::new(name, source, Place::Path(path.clone()));
        let list = |name: &dyn Fn(&Value) -> &'static str| -> Vec<Element> {
            let items = value.as_array().into_iter().flatten().enumerate();
            items
                .map(|(at, item)| convert(name(item), item, format!("{path}[{at}]"), source))
                .collect()
        };
        let copied = |pairs: &[(&str, &str)]| -> Vec<(String, String)> {
            pairs
                .iter()
                .filter_map(|(from, to)| Some(((*to).into(), scalar(get(object, from)?))))
                .collect()
        };
        let packing = || copied(&[("encoding", "encoding"), ("compression", "compression")]);
        let children = match (&*key, value) {
            ("layers", _) => list(&layer_kind),
            ("tilesets", _) => list(&|_| "tileset"),
            ("tiles", _) => list(&|_| "tile"),
            ("objects", _) => list(&|_| "object"),
            ("properties", _) => {
                vec![Element { children: list(&|_| "property"), ..child("properties") }]
            }
            ("animation", _) => {
                vec![Element { children: list(&|_| "frame"), ..child("animation") }]
            }
            ("chunks", _) => vec![Element {
                attributes: packing(),
                children: list(&|_| "chunk"),
                ..child("data")
            }],
            ("data", _) if name == "chunk" => {
                element.text = cells(value);
                continue;
            }
            ("data", _) => {
                vec![Element { attributes: packing(), text: cells(value), ..child("data") }]
            }
            ("image", _) => {
                vec![Element {
                    attributes: copied(&[
                        ("image", "source"),
                        ("transparentcolor", "trans"),
                        ("imagewidth", "width"),
                        ("imageheight", "height"),
                    ]),
                    ..child("image")
                }]
            }
            ("polygon" | "polyline", _) => {
                vec![Element { attributes: vec![("points".into(), points(value))], ..child(&key) }]
            }
            ("ellipse" | "capsule" | "point", Value::Bool(true)) => vec![child(&key)],
            (_, Value::Object(_)) => vec![convert(&key, value, path.clone(), source)],
            // A layer's `type` is the name of its element, and not its class.
            ("type", _) if !matches!(name, "object" | "tile") => continue,
            (_, Value::Array(_) | Value::Null) => continue,
            _ => {
                element.attributes.push((key, scalar(value)));
                continue;
            }
        };
        element.children.extend(children);
    }
    element
}

fn layer_kind(layer: &Value) -> &'static str {
    let kind = get(layer, "type").and_then(Value::as_str).unwrap_or_default();
    let others = ["objectgroup", "imagelayer", "group"];
    others.into_iter().find(|other| other.eq_ignore_ascii_case(kind)).unwrap_or("layer")
}

fn cells(data: &Value) -> String {
    match data {
        Value::Array(cells) => cells.iter().map(|cell| scalar(cell) + ",").collect(),
        other => scalar(other),
    }
}

fn points(polygon: &Value) -> String {
    let axis = |point, key| get(point, key).map(scalar).unwrap_or_default();
    let points = polygon.as_array().into_iter().flatten();
    points.map(|point| format!("{},{} ", axis(point, "x"), axis(point, "y"))).collect()
}
