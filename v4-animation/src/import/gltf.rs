//! The nodes and animations of glTF 2.0. Every node is a joint; meshes and skins are passed over.

use std::cell::{Cell, OnceCell};
use std::sync::Arc;

use base64::Engine;
use glam::{Mat3, Quat, Vec3};
use serde::Deserialize;
use v4_core::content::{ContentError, Files};

use super::Motion;
use crate::clip::{Keys, MAX_DURATION};
use crate::curve::{Curve, Interpolation, Property};
use crate::skeleton::MAX_JOINTS;
use crate::{Clip, Joint, Skeleton, Transform, rotation};

/// Over all the animations, since many can share one accessor.
const MAX_KEYS: usize = 16 << 20;
const MAX_CLIPS: usize = 4096;
const BYTE: u32 = 5120;
const UNSIGNED_BYTE: u32 = 5121;
const SHORT: u32 = 5122;
const UNSIGNED_SHORT: u32 = 5123;
const FLOAT: u32 = 5126;

type Read<T> = Result<T, String>;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct File {
    asset: Asset,
    nodes: Vec<Node>,
    animations: Vec<Animation>,
    accessors: Vec<Accessor>,
    buffer_views: Vec<View>,
    buffers: Vec<Buffer>,
}

#[derive(Default, Deserialize)]
struct Asset {
    version: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Node {
    name: Option<String>,
    children: Vec<usize>,
    matrix: Option<[f32; 16]>,
    translation: Vec3,
    rotation: Option<[f32; 4]>,
    scale: Option<Vec3>,
}

#[derive(Deserialize)]
struct Animation {
    name: Option<String>,
    channels: Vec<Channel>,
    samplers: Vec<Sampler>,
}

#[derive(Deserialize)]
struct Channel {
    sampler: usize,
    target: Target,
}

#[derive(Deserialize)]
struct Target {
    node: Option<usize>,
    path: String,
}

#[derive(Deserialize)]
struct Sampler {
    input: usize,
    output: usize,
    interpolation: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Accessor {
    buffer_view: Option<usize>,
    byte_offset: usize,
    component_type: u32,
    count: usize,
    r#type: String,
    sparse: Option<serde::de::IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct View {
    buffer: usize,
    byte_offset: usize,
    byte_length: usize,
    byte_stride: Option<usize>,
    extensions: serde_json::Map<String, serde_json::Value>,
}

#[derive(Deserialize)]
struct Buffer {
    uri: Option<String>,
    #[serde(skip)]
    bytes: OnceCell<Read<Arc<[u8]>>>,
}

struct Source<'a> {
    file: File,
    files: &'a Files,
    path: &'a str,
    /// A GLB's binary chunk.
    blob: Option<&'a [u8]>,
    keys: Cell<usize>,
}

fn item<'a, T>(list: &'a [T], kind: &str, index: usize) -> Read<&'a T> {
    list.get(index).ok_or(format!("there is no {kind} {index}"))
}

/// A GLB's JSON and its binary chunk.
fn chunks(glb: &[u8]) -> Option<(&[u8], Option<&[u8]>)> {
    fn chunk(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.get(8..)?.split_at_checked(u32::from_le_bytes(*bytes.first_chunk()?) as usize)
    }
    let (json, rest) = chunk(glb.get(12..)?)?;
    Some((json, if rest.is_empty() { None } else { Some(chunk(rest)?.0) }))
}

/// Undoes `%20` and the like.
fn unescaped(uri: &str) -> String {
    let mut parts = uri.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part.bytes().skip(2))),
            None => bytes.extend(format!("%{part}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into()
}

impl Node {
    fn rest(&self) -> Transform {
        let turn = rotation::of_array;
        let Some(matrix) = self.matrix else {
            let rotation = self.rotation.map_or(Quat::IDENTITY, turn);
            return Transform {
                translation: self.translation,
                rotation,
                scale: self.scale.unwrap_or(Vec3::ONE),
            };
        };
        let [x, y, z, translation] = [0, 4, 8, 12].map(|at| Vec3::from_slice(&matrix[at..]));
        let scale = Vec3::new(x.length() * x.cross(y).dot(z).signum(), y.length(), z.length());
        let axes = Mat3::from_cols(x / scale.x, y / scale.y, z / scale.z);
        Transform { translation, rotation: turn(Quat::from_mat3(&axes).to_array()), scale }
    }
}

impl Source<'_> {
    /// With the joint of each node.
    fn skeleton(&self) -> Read<(Skeleton, Vec<Joint>)> {
        let (nodes, mut parents) = (&self.file.nodes, vec![None; self.file.nodes.len()]);
        if nodes.len() > MAX_JOINTS {
            return Err(format!("over the limit of {MAX_JOINTS} nodes"));
        }
        for (parent, child) in nodes
            .iter()
            .enumerate()
            .flat_map(|(at, node)| node.children.iter().map(move |it| (at, *it)))
        {
            item(nodes, "node", child)?;
            parents[child]
                .replace(parent)
                .map_or(Ok(()), |_| Err(format!("node {child} has two parents")))?;
        }
        let mut waiting =
            Vec::from_iter((0..nodes.len()).rev().filter(|at| parents[*at].is_none()));
        let (mut order, mut joints) = (Vec::new(), vec![Joint(0); nodes.len()]);
        while let Some(at) = waiting.pop() {
            joints[at] = Joint(order.len() as u16);
            order.push(at);
            waiting.extend(nodes[at].children.iter().rev());
        }
        if order.len() < nodes.len() {
            return Err("some nodes are their own ancestors".into());
        }
        let name = |at: usize| nodes[at].name.clone().unwrap_or(format!("node {at}"));
        let all = order
            .into_iter()
            .map(|at| (name(at), parents[at].map(|it| joints[it].index()), nodes[at].rest()));
        Ok((Skeleton::new(all).map_err(|cause| cause.0)?, joints))
    }

    fn buffer(&self, index: usize) -> Read<Arc<[u8]>> {
        let buffer = item(&self.file.buffers, "buffer", index)?;
        let load = || match buffer
            .uri
            .as_deref()
            .map(|uri| (uri, uri.strip_prefix("data:").and_then(|it| it.split_once(','))))
        {
            None => self.blob.map(Arc::from).ok_or(format!("buffer {index} has no `uri`")),
            Some((_, Some((_, data)))) => base64::engine::general_purpose::STANDARD
                .decode(data)
                .map(Arc::from)
                .map_err(|cause| format!("buffer {index}: {cause}")),
            Some((uri, None)) => self
                .files
                .bytes(&Files::beside(self.path, &unescaped(uri)))
                .map_err(|cause| cause.to_string()),
        };
        buffer.bytes.get_or_init(load).clone()
    }

    fn values(&self, index: usize, (kind, width): (&str, usize)) -> Read<Vec<[f32; 4]>> {
        let accessor = item(&self.file.accessors, "accessor", index)?;
        let fault = |cause: &str| format!("accessor {index} {cause}");
        let view = accessor
            .buffer_view
            .filter(|_| accessor.sparse.is_none())
            .ok_or(fault("is sparse or has no view, which is not read"))?;
        let view = item(&self.file.buffer_views, "buffer view", view)?;
        let (size, number): (usize, fn(&[u8]) -> f32) = match accessor.component_type {
            _ if accessor.r#type != kind => return Err(fault(&format!("should be a {kind}"))),
            _ if !view.extensions.is_empty() => {
                return Err(fault("is compressed, which is not read"));
            }
            FLOAT => (4, |it| f32::from_le_bytes([it[0], it[1], it[2], it[3]])),
            BYTE => (1, |it| (f32::from(it[0] as i8) / 127.0).max(-1.0)),
            UNSIGNED_BYTE => (1, |it| f32::from(it[0]) / 255.0),
            SHORT => (2, |it| (f32::from(i16::from_le_bytes([it[0], it[1]])) / 32767.0).max(-1.0)),
            UNSIGNED_SHORT => (2, |it| f32::from(u16::from_le_bytes([it[0], it[1]])) / 65535.0),
            _ => return Err(fault("has an unknown component type")),
        };
        self.keys.update(|keys| keys.saturating_add(accessor.count));
        if accessor.count == 0 || self.keys.get() > MAX_KEYS {
            return Err(fault(&format!(
                "is empty, or takes the file over the limit of {MAX_KEYS} keys"
            )));
        }
        let (buffer, stride) =
            (self.buffer(view.buffer)?, view.byte_stride.unwrap_or(0).max(size * width));
        let bytes = buffer
            .get(view.byte_offset..)
            .and_then(|it| it.get(..view.byte_length)?.get(accessor.byte_offset..));
        let value = |at: usize| {
            let mut numbers = bytes?
                .get(at.checked_mul(stride)?..)?
                .get(..size * width)?
                .chunks(size)
                .map(number);
            Some([(); 4].map(|()| numbers.next().unwrap_or(0.0)))
                .filter(|it| it.iter().all(|it| it.is_finite()))
        };
        (0..accessor.count)
            .map(value)
            .collect::<Option<_>>()
            .ok_or(fault("reaches past its buffer, or is not finite"))
    }

    /// `None` for one of something other than a joint, such as a morph target.
    fn curve(
        &self,
        animation: &Animation,
        channel: &Channel,
        joints: &[Joint],
    ) -> Read<Option<Curve>> {
        let (node, property, shape) = match (channel.target.node, &*channel.target.path) {
            (Some(node), "translation") => (node, Property::Translation, ("VEC3", 3)),
            (Some(node), "rotation") => (node, Property::Rotation, ("VEC4", 4)),
            (Some(node), "scale") => (node, Property::Scale, ("VEC3", 3)),
            _ => return Ok(None),
        };
        let sampler = item(&animation.samplers, "sampler", channel.sampler)?;
        let (interpolation, each) = match sampler.interpolation.as_deref() {
            Some("STEP") => (Interpolation::Step, 1),
            Some("LINEAR") | None => (Interpolation::Linear, 1),
            Some("CUBICSPLINE") => (Interpolation::Cubic, 3),
            Some(other) => {
                return Err(format!("the interpolation `{}` is not known", other.escape_debug()));
            }
        };
        let times =
            Vec::from_iter(self.values(sampler.input, ("SCALAR", 1))?.into_iter().map(|it| it[0]));
        let values = self.values(sampler.output, shape)?;
        if !times.is_sorted() || !times.iter().all(|time| (0.0..=MAX_DURATION).contains(time)) {
            return Err("its times do not rise, or are not within a day".into());
        } else if values.len() != each * times.len() {
            return Err(format!("it has {} times and {} values", times.len(), values.len()));
        }
        Ok(Some(Curve {
            joint: *item(joints, "node", node)?,
            property,
            interpolation,
            times,
            values,
        }))
    }

    fn motion(&self) -> Read<Motion> {
        if !self.file.asset.version.starts_with("2.") {
            return Err("this is not glTF 2".into());
        } else if self.file.animations.len()
            > MAX_CLIPS.min(MAX_KEYS / 4 / self.file.nodes.len().max(1))
        {
            return Err("it has too many animations".into());
        }
        let (skeleton, joints) = self.skeleton()?;
        let clip = |(at, animation): (usize, &Animation)| {
            let curves = animation.channels.iter().enumerate().filter_map(|(number, channel)| {
                self.curve(animation, channel, &joints)
                    .map_err(|cause| format!("animations[{at}].channels[{number}]: {cause}"))
                    .transpose()
            });
            let curves = curves.collect::<Read<Vec<_>>>()?;
            let duration =
                curves.iter().flat_map(|it| it.times.last()).fold(0.0, |end, it| it.max(end));
            let name = animation.name.clone().unwrap_or(format!("animation {at}"));
            Ok(Clip::of(&name, Keys::Curves { rest: skeleton.rest().clone(), curves }, duration))
        };
        let clips = self.file.animations.iter().enumerate().map(clip).collect::<Read<_>>()?;
        Ok(Motion::new(skeleton, clips))
    }
}

pub(super) fn read(files: &Files, path: &str) -> Result<Motion, ContentError> {
    let bytes = files.bytes(path)?;
    let (file, blob) = match bytes.starts_with(b"glTF") {
        true => {
            let (json, blob) =
                chunks(&bytes).ok_or(ContentError::new(path, "the file is cut off"))?;
            (serde_json::from_slice(json), blob)
        }
        false => (serde_json::from_str(files.document(path)?.text()), None),
    };
    let file =
        file.map_err(|cause| ContentError::new(path, format!("this is not valid glTF: {cause}")))?;
    Source { file, files, path, blob, keys: Cell::new(0) }
        .motion()
        .map_err(|cause| ContentError::new(path, cause))
}
