//! Linking a graph's montages.

use v4_core::content::{Table, UnknownName, loosely};
use v4_core::{Key, Name, Seconds, Tag};

use super::MAX_SPEED;
use super::file::{self, ByName, Times};
use super::link::{Linker, MAX_NUMBER};
use super::{Layer, Mark, Montage, Section};
use crate::rotation::QuatExt;
use crate::{Chooser, PackedPose, Warp};

const MAX_SECTIONS: usize = 64;
/// In seconds.
const DEFAULT_BLEND_IN: f32 = 0.1;
const DEFAULT_BLEND_OUT: f32 = 0.2;
/// As a section's `next`, it ends the montage.
const END: &str = "end";
/// Two poses are one if no joint is turned by more than about a quarter of a degree, or moved by this much.
const SAME: f32 = 1e-3;

/// A section as it is written, or a montage that has its one section's keys as its own.
struct Part<'a> {
    name: &'a str,
    place: String,
    clip: &'a str,
    notifies: &'a ByName<Times>,
    windows: &'a ByName<[f32; 2]>,
    warp: Option<&'a file::Warp>,
    next: Option<&'a str>,
}

fn position(parts: &[Part<'_>], name: &str) -> Result<usize, UnknownName> {
    let found = parts.iter().position(|part| part.name.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| {
        UnknownName::new("section", name, parts.iter().map(|it| it.name).chain([END]))
    })
}

impl Linker<'_> {
    pub(super) fn montages(&mut self, layers: &[Layer]) -> Table<Montage> {
        let mut montages = Table::default();
        for (name, written) in self.entries("montages", &self.written.montages) {
            let place = &format!("montages.{name}");
            if let Some(montage) = self.montage(place, name, written, layers) {
                self.take(place, montages.insert(&**name, montage));
            }
        }
        montages
    }

    fn montage(
        &mut self,
        place: &str,
        name: &str,
        written: &file::Montage,
        layers: &[Layer],
    ) -> Option<Montage> {
        let layer = match &written.slot {
            Some(slot) => {
                let found = layers.iter().position(|it| loosely(it.name.as_str()) == loosely(slot));
                let unknown =
                    || UnknownName::new("layer", slot, layers.iter().map(|it| it.name.as_str()));
                self.take(&format!("{place}.slot"), found.ok_or_else(unknown))?
            }
            None => layers.first().map(|_| 0)?,
        };
        let parts = self.parts(place, name, written)?;
        let sections = Vec::from_iter((0..parts.len()).map(|at| {
            let next = match parts[at].next {
                Some(next) if next.trim().eq_ignore_ascii_case(END) => None,
                Some(next) => {
                    self.take(&format!("{}.next", parts[at].place), position(&parts, next))
                }
                None => Some(at + 1).filter(|next| *next < parts.len() && written.choose.is_none()),
            };
            self.section(&parts[at], &layers[layer], layer, next, next == Some(at))
        }));
        let mut montage = Montage {
            layer,
            sections: Vec::new(),
            choice: written
                .choose
                .as_ref()
                .and_then(|it| self.choice(&format!("{place}.choose"), it, &parts)),
            speed: self.number(
                &format!("{place}.speed"),
                written.speed.unwrap_or(1.0),
                [-MAX_SPEED, MAX_SPEED],
            ),
            blend_in: self.blend_time(
                &format!("{place}.blend-in"),
                written.blend_in,
                DEFAULT_BLEND_IN,
            ),
            blend_out: self.blend_time(
                &format!("{place}.blend-out"),
                written.blend_out,
                DEFAULT_BLEND_OUT,
            ),
            holds: written.hold,
            only_from: written
                .only_from
                .as_ref()
                .map(|it| self.origins(&format!("{place}.only-from"), it, layers)),
        };
        montage.sections = sections.into_iter().collect::<Option<_>>()?;
        self.find_joins(&mut montage.sections);
        Some(montage)
    }

    fn parts<'w>(
        &mut self,
        place: &str,
        name: &'w str,
        written: &'w file::Montage,
    ) -> Option<Vec<Part<'w>>> {
        let file::Montage { clip, notifies, windows, warp, sections, .. } = written;
        let has_keys_of_a_section =
            !notifies.0.is_empty() || !windows.0.is_empty() || warp.is_some();
        match (clip, self.limited(&format!("{place}.sections"), sections, MAX_SECTIONS)) {
            (Some(clip), []) => Some(vec![Part {
                name,
                place: place.into(),
                clip,
                notifies,
                windows,
                warp: warp.as_ref(),
                next: None,
            }]),
            (None, sections @ [_, ..]) if !has_keys_of_a_section => {
                let part = |(at, own): (usize, &'w file::Section)| Part {
                    name: own.name.trim(),
                    place: format!("{place}.sections[{at}]"),
                    clip: &own.clip,
                    notifies: &own.notifies,
                    windows: &own.windows,
                    warp: own.warp.as_ref(),
                    next: own.next.as_deref(),
                };
                self.check_names(&format!("{place}.sections"), sections.iter().map(|it| &*it.name));
                if let Some(at) = sections.iter().position(|it| loosely(&it.name) == END) {
                    let cause = "`end` means something else as a section's `next`";
                    self.fault(&format!("{place}.sections[{at}].name"), cause);
                }
                Some(sections.iter().enumerate().map(part).collect())
            }
            _ => {
                let cause = "a montage has either a `clip`, with any `notifies`, `windows` and `warp`, or `sections` that have them";
                self.fault(place, cause);
                None
            }
        }
    }

    fn section(
        &mut self,
        part: &Part<'_>,
        layer: &Layer,
        index: usize,
        next: Option<usize>,
        loops: bool,
    ) -> Option<Section> {
        let place = &part.place;
        let (clip, source) = self.baked(&format!("{place}.clip"), part.clip, index, loops)?;
        let mut notifies = self.clips[clip].notifies.clone();
        notifies.extend(self.notifies(place, part.notifies, &source));
        let warp = part.warp.and_then(|warp| {
            let place = &format!("{place}.warp");
            self.take(
                place,
                layer
                    .moves_the_root()
                    .then_some(())
                    .ok_or("a warp needs a slot that has no mask and is not additive"),
            )?;
            let marked = notifies
                .iter()
                .fold(source.clone(), |clip, (at, tag)| clip.marked(tag.as_str(), Seconds(*at)));
            let file::WarpWindow::Between(window) = &warp.window;
            let (window, root) = (window.each_ref().map(Tag::as_str), &self.clips[clip].root);
            let warp = Warp::along(&marked, window, warp.align, |time| root.between(0.0, time));
            self.take(place, warp)
        });
        let mut marks =
            Vec::from_iter(notifies.into_iter().map(|(at, tag)| (at, Mark::Notify(tag))));
        for (name, times) in self.entries(&format!("{place}.windows"), part.windows) {
            let place = &format!("{place}.windows.{name}");
            let [from, to] = times.map(|time| self.time(place, time, &source));
            if times[0] >= times[1] {
                self.fault(place, "a window must open before it closes");
            } else if let Some(tag) = self.take(place, name.parse::<Tag>()).filter(|_| from < to) {
                marks.extend([
                    (from, Mark::WindowStart(tag.clone(), to)),
                    (to, Mark::WindowEnd(tag)),
                ]);
            }
        }
        let rank = |mark: &Mark| match mark {
            Mark::WindowEnd(_) => 0,
            Mark::Notify(_) => 1,
            Mark::WindowStart(..) => 2,
        };
        marks.sort_by(|(at, mark), (then, other)| {
            at.total_cmp(then).then(rank(mark).cmp(&rank(other)))
        });
        let duration = self.clips[clip].duration;
        Some(Section {
            name: Name::new(part.name),
            clip,
            duration,
            marks,
            next,
            warp,
            runs_into: Vec::new(),
        })
    }

    fn find_joins(&self, sections: &mut [Section]) {
        let pose = |section: &Section, time: f32| {
            let mut pose = self.motion.skeleton.rest().clone();
            let mut packed = PackedPose::new(&pose);
            packed.sample(&self.clips[section.clip].packed, Seconds(time));
            packed.unpack(&mut pose);
            pose
        };
        let firsts = Vec::from_iter(sections.iter().map(|section| pose(section, 0.0)));
        for section in sections {
            let last = pose(section, section.duration);
            let is_same = |first: &crate::Pose| {
                first.0.iter().zip(&last.0).all(|(first, last)| {
                    first.rotation.after(last.rotation.conjugate()).offset().length() < SAME
                        && first.translation.distance(last.translation) < SAME
                })
            };
            section.runs_into = firsts.iter().map(is_same).collect();
        }
    }

    fn choice(
        &mut self,
        place: &str,
        written: &file::Choose,
        parts: &[Part<'_>],
    ) -> Option<(usize, Chooser<usize>)> {
        let (by, mut rows) = (self.parameter(&format!("{place}.by"), &written.by), Vec::new());
        for (name, from) in self.entries(&format!("{place}.from"), &written.from) {
            let place = &format!("{place}.from.{name}");
            rows.push((
                self.number(place, *from, [0.0, MAX_NUMBER]),
                self.take(place, position(parts, name))?,
            ));
        }
        rows.sort_by(|one, other| one.0.total_cmp(&other.0));
        let bands =
            (0..rows.len()).map(|at| (rows[at].0, rows.get(at + 1).map(|next| next.0), rows[at].1));
        Some((by, self.take(&format!("{place}.from"), Chooser::new(bands))?))
    }

    fn origins(&mut self, place: &str, names: &[String], layers: &[Layer]) -> Vec<Key<()>> {
        let states =
            layers.iter().flat_map(|layer| layer.states.iter().map(|(name, _)| name.as_str()));
        let known =
            Vec::from_iter(states.chain(self.written.montages.0.iter().map(|(name, _)| &**name)));
        let names = self.limited(place, names, MAX_SECTIONS);
        for (at, name) in names.iter().enumerate() {
            if !known.iter().any(|own| own.eq_ignore_ascii_case(name.trim())) {
                self.fault(
                    &format!("{place}[{at}]"),
                    UnknownName::new("state or montage", name, known.iter().copied()),
                );
            }
        }
        names.iter().map(|name| Key::new(name.trim())).collect()
    }
}
