//! Valid glTF that the `gltf` crate cannot parse, written another way.
//!
//! The crate demands `nodes` of every scene and `node` of every animation target, and it drops a
//! target's extensions. Edits are made in the text, and keep its lines, so that errors stay placed.

use std::borrow::Cow;
use std::ops::Range;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

#[derive(Deserialize)]
struct Outline<'a> {
    #[serde(default, borrow)]
    scenes: Vec<&'a RawValue>,
    #[serde(default, borrow)]
    animations: Vec<Animation<'a>>,
}

#[derive(Deserialize)]
struct Scene {
    nodes: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Animation<'a> {
    #[serde(borrow)]
    channels: Vec<Channel<'a>>,
}

#[derive(Deserialize)]
struct Channel<'a> {
    #[serde(borrow)]
    target: &'a RawValue,
}

#[derive(Deserialize)]
struct Target {
    node: Option<IgnoredAny>,
    extensions: Option<TargetExtensions>,
}

#[derive(Deserialize)]
struct TargetExtensions {
    #[serde(rename = "KHR_animation_pointer")]
    pointer: Option<Pointer>,
}

#[derive(Deserialize)]
struct Pointer {
    pointer: String,
}

struct Edit {
    replaced: Range<usize>,
    text: String,
}

/// Whatever is not valid is left as it is, for the crate to report.
pub(crate) fn for_the_gltf_crate(json: &[u8]) -> serde_json::Result<Cow<'_, [u8]>> {
    let outline: Outline<'_> = serde_json::from_slice(json)?;
    let edit = |old: &RawValue, new: Option<String>| {
        let (new, old) = (new?, old.get());
        let start = old.as_ptr().addr() - json.as_ptr().addr();
        let lost_lines = old.matches('\n').count().saturating_sub(new.matches('\n').count());
        Some(Edit { replaced: start..start + old.len(), text: new + &"\n".repeat(lost_lines) })
    };
    let channels = outline.animations.iter().flat_map(|animation| &animation.channels);
    let targets = channels.filter_map(|channel| edit(channel.target, with_node(channel.target)));
    let scenes = outline.scenes.iter().filter_map(|scene| edit(scene, with_nodes(scene)));
    let mut edits = Vec::from_iter(targets.chain(scenes));
    if edits.is_empty() {
        return Ok(json.into());
    }
    edits.sort_by_key(|edit| edit.replaced.start);
    let (mut respelled, mut copied) = (Vec::new(), 0);
    for Edit { replaced, text } in edits {
        respelled.extend(&json[copied..replaced.start]);
        respelled.extend(text.bytes());
        copied = replaced.end;
    }
    respelled.extend(&json[copied..]);
    Ok(respelled.into())
}

/// An empty scene with its list of nodes spelled out. `None` if it has one.
fn with_nodes(scene: &RawValue) -> Option<String> {
    let Scene { nodes: None } = serde_json::from_str(scene.get()).ok()? else { return None };
    let rest = scene.get().strip_prefix('{')?;
    let comma = if rest.trim_start().starts_with('}') { "" } else { "," };
    Some(format!(r#"{{"nodes":[]{comma}{rest}"#))
}

/// A plain target in place of one that names no node. `None` if it names one.
fn with_node(target: &RawValue) -> Option<String> {
    let Target { node: None, extensions } = serde_json::from_str(target.get()).ok()? else {
        return None;
    };
    let pointer = extensions.and_then(|extensions| extensions.pointer);
    // The crate reads a path that it does not know as `Checked::Invalid`.
    let (node, path) =
        pointer.as_ref().and_then(|it| node_property(&it.pointer)).unwrap_or((0, "pointer"));
    Some(format!(r#"{{"node":{node},"path":"{path}"}}"#))
}

/// Splits a pointer such as `/nodes/3/scale`, if a plain target can say the same.
fn node_property(pointer: &str) -> Option<(u32, &str)> {
    let (node, path) = pointer.strip_prefix("/nodes/")?.split_once('/')?;
    ["translation", "rotation", "scale", "weights"]
        .contains(&path)
        .then_some((node.parse().ok()?, path))
}
