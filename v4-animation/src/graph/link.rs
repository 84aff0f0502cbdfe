//! From the names in a graph's file to the things that they name. Every fault is reported.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use v4_core::content::{Document, Findings, Table, UnknownName, loosely};
use v4_core::{Name, Seconds, Tag};

use super::bake::{GraphClip, Use, with_morphs};
use super::compiled::Aim;
use super::condition::RESERVED;
use super::file::{self, ByName, Mode, Times};
use super::{AnimGraph, Blending, Layer, Parameter, ParameterKind, Value};
use crate::packed::JointWeights;
use crate::{Clip, Joint, Mirror, Motion, Rig};

const MAX_LAYERS: usize = 32;
/// Of each of parameters, montages, the states of a layer, and so on.
const MAX_ENTRIES: usize = 1024;
/// Of all of a graph's packed clips.
const MAX_BYTES: usize = 1 << 30;
/// No blend or smoothing is longer, in seconds.
const MAX_BLEND: f32 = 60.0;
pub(super) const DEFAULT_BLEND: f32 = 0.2;
/// No number in a graph is further from 0.
pub(super) const MAX_NUMBER: f32 = 1e6;

pub(super) struct Linker<'a> {
    pub written: &'a file::Graph,
    pub motion: &'a Motion,
    pub rig: Option<Rig>,
    pub parameters: Table<Parameter>,
    pub clips: Vec<GraphClip>,
    pub bytes: usize,
    file: &'a Document,
    found: Findings,
    /// The index of each clip that has been baked: by name, whether it loops, and its layer if that is additive.
    baked: BTreeMap<(String, bool, Option<usize>), usize>,
}

pub(crate) fn link(
    written: &file::Graph,
    file: &Document,
    motion: &Motion,
) -> Result<AnimGraph, Findings> {
    let (found, parameters, clips, baked) = Default::default();
    let mut linker =
        Linker { written, motion, rig: None, parameters, clips, bytes: 0, file, found, baked };
    linker.rig = linker.make_rig();
    linker.add_parameters();
    for (name, _) in linker.limited("clips", &written.clips.0, MAX_ENTRIES) {
        linker.clip(&format!("clips.{name}"), name);
    }
    let layers = linker.limited("layers", &written.layers, MAX_LAYERS);
    linker.check_names("layers", layers.iter().map(|layer| &*layer.name));
    linker.take("layers", layers.first().ok_or("a graph needs a layer"));
    let layers = Vec::from_iter((0..layers.len()).map(|index| linker.layer(index)));
    let (montages, aim) = (linker.montages(&layers), written.aim.as_ref().map(|it| linker.aim(it)));
    linker.found.or(AnimGraph {
        skeleton: motion.skeleton.clone(),
        rig: linker.rig,
        morphs: motion.morphs.clone(),
        rest: with_morphs(motion.skeleton.rest().clone(), motion.morphs.iter().map(|it| it.rest)),
        parameters: linker.parameters,
        layers,
        montages,
        clips: linker.clips,
        aim,
    })
}

impl<'a> Linker<'a> {
    pub(super) fn fault(&mut self, place: &str, cause: impl Display) {
        self.found.push(self.file.error(place, cause));
    }

    pub(super) fn take<T>(&mut self, place: &str, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|cause| self.fault(place, cause)).ok()
    }

    pub(super) fn limited<'w, T>(&mut self, place: &str, entries: &'w [T], most: usize) -> &'w [T] {
        if entries.len() > most {
            self.fault(place, format!("there are {}, and the limit is {most}", entries.len()));
        }
        &entries[..entries.len().min(most)]
    }

    pub(super) fn entries<'w, T>(
        &mut self,
        place: &str,
        entries: &'w ByName<T>,
    ) -> &'w [(String, T)] {
        if entries.0.iter().any(|(name, _)| name.is_empty()) {
            self.fault(place, "a name cannot be empty");
        }
        self.limited(place, &entries.0, MAX_ENTRIES)
    }

    /// Those of a list's items.
    pub(super) fn check_names<'n>(&mut self, place: &str, names: impl Iterator<Item = &'n str>) {
        let mut seen = BTreeSet::new();
        for (at, name) in names.map(str::trim).enumerate() {
            if name.is_empty() {
                self.fault(&format!("{place}[{at}].name"), "a name cannot be empty");
            } else if !seen.insert(name.to_lowercase()) {
                self.fault(&format!("{place}[{at}].name"), format!("`{name}` is given twice"));
            }
        }
    }

    pub(super) fn number(&mut self, place: &str, number: f32, [least, most]: [f32; 2]) -> f32 {
        if !(least..=most).contains(&number) {
            self.fault(place, format!("it is {number}, and must be from {least} to {most}"));
        }
        number.clamp(least, most)
    }

    pub(super) fn blend_time(&mut self, place: &str, time: Option<Seconds>, default: f32) -> f32 {
        time.map_or(default, |time| self.number(place, time.0, [0.0, MAX_BLEND]))
    }

    fn make_rig(&mut self) -> Option<Rig> {
        let rig = match &self.written.legs {
            Some(legs) => {
                let legs = legs.each_ref().map(|leg| leg.each_ref().map(String::as_str));
                self.take("legs", Rig::new(&self.motion.skeleton, legs))
            }
            None => Rig::guess(&self.motion.skeleton).ok(),
        };
        rig.map(|rig| {
            rig.with_limbs(|limb| limb.fitted_to(&self.motion.skeleton, &self.motion.clips))
        })
    }

    fn add_parameters(&mut self) {
        for (name, written) in self.entries("parameters", &self.written.parameters) {
            let place = &format!("parameters.{name}");
            let (default, kind) = match written {
                file::Parameter::Number(number) => {
                    (self.number(place, *number, [-MAX_NUMBER, MAX_NUMBER]), ParameterKind::Number)
                }
                file::Parameter::Flag(flag) => (f32::from(*flag), ParameterKind::Flag),
                file::Parameter::Word(word) => {
                    if loosely(word) != "trigger" {
                        self.fault(place, "expected a number, true, false or \"trigger\"");
                    }
                    (0.0, ParameterKind::Trigger)
                }
            };
            if RESERVED.contains(&&*name.to_lowercase()) {
                self.fault(place, format!("`{name}` means something else in a condition"));
            }
            let index = self.parameters.iter().len();
            let added = self.parameters.insert(&**name, Parameter { index, default, kind });
            self.take(place, added);
        }
    }

    /// The index of a parameter that is not a trigger. For one that is unknown, it is a stand-in.
    pub(super) fn parameter(&mut self, place: &str, name: &str) -> usize {
        let found = self.parameters.find(name.trim()).cloned();
        let Some(parameter) = self.take(place, found) else { return 0 };
        if parameter.kind == ParameterKind::Trigger {
            self.fault(place, format!("`{name}` is a trigger, and this needs a number"));
        }
        parameter.index
    }

    pub(super) fn value(
        &mut self,
        place: &str,
        written: Option<&file::Value>,
        range: [f32; 2],
    ) -> Value {
        match written {
            None => Value::Constant(1.0),
            Some(file::Value::Number(number)) => {
                Value::Constant(self.number(place, *number, range))
            }
            Some(file::Value::Parameter(name)) => match self.parameters.get(name.trim()) {
                Some(flag) if flag.kind == ParameterKind::Flag => Value::Flag(flag.index),
                _ => Value::Parameter(self.parameter(place, name)),
            },
        }
    }

    /// The file's own clip of that name, with its place.
    fn own_clip(&self, name: &str) -> Option<(String, &'a file::Clip)> {
        let own =
            self.written.clips.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
        own.map(|(name, clip)| (format!("clips.{name}"), clip))
    }

    fn motions_clip(&mut self, place: &str, name: &str) -> Option<Clip> {
        let own_names =
            self.written.clips.0.iter().filter(|it| it.1.source.is_some()).map(|it| &*it.0);
        let names = self.motion.clips.iter().map(Clip::name).chain(own_names);
        let clip = self.motion.clip(name).map_err(|_| UnknownName::new("clip", name, names));
        let clip = self.take(place, clip)?;
        let fits = clip.pose(0.0).0.len() == self.motion.skeleton.joints().len();
        self.take(
            place,
            fits.then(|| clip.clone()).ok_or(format!("`{name}` is of another skeleton")),
        )
    }

    /// One of the file's own clips, or else one of the motion's.
    pub(super) fn clip(&mut self, place: &str, name: &str) -> Option<Clip> {
        let Some((place, own)) = self.own_clip(name) else { return self.motions_clip(place, name) };
        let mut clip = match &own.source {
            Some(source) => self.motions_clip(&format!("{place}.source"), source)?,
            None => self.motions_clip(&place, name)?,
        };
        if own.from.is_some() || own.to.is_some() {
            let from = self.time(&format!("{place}.from"), own.from.map_or(0.0, |it| it.0), &clip);
            let to = self.time(&format!("{place}.to"), own.to.unwrap_or(clip.duration()).0, &clip);
            self.take(
                &format!("{place}.to"),
                (from <= to).then_some(()).ok_or("it ends before it begins"),
            );
            clip = clip.part(Seconds(from), Seconds(to));
        }
        if own.mirror {
            let place = &format!("{place}.mirror");
            self.take(
                place,
                crate::PackedClip::check_size(&clip, self.motion.skeleton.joints().len()),
            )?;
            clip = self.take(place, Mirror::new(&self.motion.skeleton))?.clip(&clip);
        }
        let notifies = self.notifies(&place, &own.notifies, &clip);
        let marked = |clip: Clip, (at, tag): (f32, Tag)| clip.marked(tag.as_str(), Seconds(at));
        Some(notifies.into_iter().fold(clip.named(name.trim()), marked))
    }

    /// A time within a clip. One that is past its end only by rounding is its end.
    pub(super) fn time(&mut self, place: &str, time: f32, clip: &Clip) -> f32 {
        let (name, duration) = (clip.name(), clip.duration().0);
        if !(0.0..=duration + 0.005).contains(&time) {
            self.fault(
                place,
                format!("it is at {time} s, and `{name}` lasts from 0 to {duration:.3} s"),
            );
        }
        time.clamp(0.0, duration)
    }

    pub(super) fn notifies(
        &mut self,
        place: &str,
        written: &ByName<Times>,
        clip: &Clip,
    ) -> Vec<(f32, Tag)> {
        let mut notifies = Vec::new();
        for (name, times) in self.entries(&format!("{place}.notifies"), written) {
            let place = &format!("{place}.notifies.{name}");
            let Some(tag) = self.take(place, name.parse::<Tag>()) else { continue };
            for time in self.limited(place, times.as_slice(), MAX_ENTRIES) {
                notifies.push((self.time(place, *time, clip), tag.clone()));
            }
        }
        notifies
    }

    /// The index of a clip as a layer plays it, and the clip that it was baked from.
    pub(super) fn baked(
        &mut self,
        place: &str,
        name: &str,
        layer: usize,
        loops: bool,
    ) -> Option<(usize, Clip)> {
        let written = &self.written.layers[layer];
        let is_additive = written.mode == Mode::Additive;
        let clip = self.clip(place, name)?;
        let clip = if loops { clip.looping() } else { clip.part(Seconds(0.0), clip.duration()) };
        let key = (clip.name().to_owned(), loops, is_additive.then_some(layer));
        if let Some(index) = self.baked.get(&key) {
            return Some((*index, clip));
        }
        let reference = match &written.reference {
            Some(name) if is_additive => self.clip(&format!("layers[{layer}].reference"), name)?,
            _ => clip.clone(),
        };
        let usage = match self.own_clip(name) {
            _ if is_additive => Use::Additive(&reference),
            Some((_, file::Clip { root_motion: Some(false), .. })) => Use::AsItIs,
            Some((place, file::Clip { speed: Some(speed), .. })) if loops => Use::Striding(
                self.number(&format!("{place}.speed"), *speed, [-MAX_NUMBER, MAX_NUMBER]),
            ),
            _ => Use::Moving,
        };
        self.has_room(place)?;
        let baked =
            self.take(place, GraphClip::bake(self.motion, self.rig.as_ref(), &clip, &usage))?;
        self.bytes += baked.packed.size_in_bytes();
        self.baked.insert(key, self.clips.len());
        self.clips.push(baked);
        Some((self.clips.len() - 1, clip))
    }

    pub(super) fn has_room(&mut self, place: &str) -> Option<()> {
        let cause = format!("the graph's clips are over the limit of {} GiB", MAX_BYTES >> 30);
        self.take(place, (self.bytes <= MAX_BYTES).then_some(()).ok_or(cause))
    }

    fn layer(&mut self, index: usize) -> Layer {
        let written = &self.written.layers[index];
        let place = &format!("layers[{index}]");
        let is_plain =
            written.mask.is_none() && written.mode == Mode::Override && written.weight.is_none();
        if index == 0 && !is_plain {
            self.fault(
                place,
                "the first layer is the whole pose, so it has no `mask`, `mode` or `weight`",
            );
        } else if written.reference.is_some() && written.mode != Mode::Additive {
            self.fault(
                &format!("{place}.reference"),
                "only a layer whose `mode` is `additive` has one",
            );
        } else if written.mode == Mode::ModelSpace && written.mask.is_none() {
            self.fault(&format!("{place}.mode"), "`model-space` needs a `mask`");
        }
        let mask = written.mask.as_ref().map(|mask| self.mask(&format!("{place}.mask"), mask));
        let skeleton = &self.motion.skeleton;
        let begins_the_mask = |joint: &Joint| {
            let is_masked =
                |joint: Joint| mask.as_ref().is_some_and(|mask| mask[joint.index()] > 0.0);
            is_masked(*joint) && !skeleton.ancestors(*joint).skip(1).any(is_masked)
        };
        let blending = match written.mode {
            Mode::Override => Blending::Override,
            Mode::ModelSpace => {
                Blending::ModelSpace(skeleton.joints().filter(begins_the_mask).collect())
            }
            Mode::Additive => Blending::Additive,
        };
        let mut layer = Layer {
            name: Name::new(written.name.trim()),
            mask: mask.as_deref().map(JointWeights::new),
            blending,
            weight: self.value(&format!("{place}.weight"), written.weight.as_ref(), [0.0, 1.0]),
            flag_blend: self.blend_time(&format!("{place}.blend"), written.blend, DEFAULT_BLEND),
            states: Table::default(),
            entry: None,
            transitions: Vec::new(),
        };
        if written.blend.is_some() && !matches!(layer.weight, Value::Flag(_)) {
            self.fault(&format!("{place}.blend"), "only a layer whose `weight` is a flag has one");
        }
        self.add_states(place, index, &mut layer);
        layer
    }

    /// A weight for each joint and then each morph target. A joint passes its own down the tree.
    fn mask(&mut self, place: &str, written: &ByName<f32>) -> Vec<f32> {
        let (skeleton, morphs) = (&self.motion.skeleton, &self.motion.morphs);
        let joints = skeleton.joints().len();
        let mut given = vec![None; joints + morphs.len()];
        for (name, weight) in self.entries(place, written) {
            let place = &format!("{place}.{name}");
            let weight = Some(self.number(place, *weight, [0.0, 1.0]));
            let named =
                morphs.iter().enumerate().filter(|(_, it)| loosely(&it.name) == loosely(name));
            let named = Vec::from_iter(named.map(|(at, _)| joints + at));
            let joint = match skeleton.find(name) {
                Err(_) if !named.is_empty() => None,
                found => self.take(place, found),
            };
            named.into_iter().chain(joint.map(Joint::index)).for_each(|at| given[at] = weight);
        }
        for joint in skeleton.joints() {
            let inherited = skeleton.parent(joint).and_then(|parent| given[parent.index()]);
            given[joint.index()] = given[joint.index()].or(inherited);
        }
        given.into_iter().map(Option::unwrap_or_default).collect()
    }

    fn aim(&mut self, written: &file::Aim) -> Aim {
        let mut joints = Vec::new();
        for (name, share) in self.entries("aim.joints", &written.joints) {
            let place = &format!("aim.joints.{name}");
            let share = self.number(place, *share, [0.0, 1.0]);
            joints.extend(
                self.take(place, self.motion.skeleton.find(name)).map(|joint| (joint, share)),
            );
        }
        joints.sort_by_key(|(joint, _)| *joint);
        Aim { by: written.by.each_ref().map(|name| self.parameter("aim.by", name)), joints }
    }
}
