//! One montage, playing or blending out.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Name, Seconds};

use super::Event;
use crate::graph::Mark;
use crate::{AnimGraph, Montage, Placement, Section, Warping};

/// A warp that ends this near its place has landed, in metres.
const MAX_SHORTFALL: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Playing {
    pub montage: Key<Montage>,
    /// Its index, and its name for when the graph is read again.
    pub section: usize,
    pub section_name: Key<Section>,
    /// In the section. Just beyond its duration, every mark has been passed.
    pub time: f32,
    /// The time when nothing in the animator was last fading, or at which the section began.
    pub settled: f32,
    pub speed: f32,
    /// Where it goes after this section, if the game has said: to a section, or to its end.
    pub next: Next,
    /// From 0 to 1, before easing.
    pub weight: f32,
    /// One that has ended only blends out. It sends no events, and does not move the root.
    pub has_ended: bool,
    /// Where the character was as the section began, and what its warp aims for.
    pub start: Placement,
    pub target: Option<Placement>,
    /// How far the game has pushed the character back, which the warp has not yet made up.
    pub held_back: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Next {
    AsWritten,
    Section(Key<Section>),
    End,
}

/// What a montage reads and writes as it plays.
pub(super) struct Stage<'a> {
    pub graph: &'a AnimGraph,
    pub name: &'a Name<Montage>,
    pub montage: &'a Montage,
    /// `None` if the montage does not move the character.
    pub placement: Option<&'a mut Placement>,
    pub events: &'a mut Vec<Event>,
}

impl Playing {
    /// Begins a section, from the end that its speed leads away from.
    pub(super) fn begin(
        &mut self,
        section: usize,
        name: &Name<Montage>,
        montage: &Montage,
        events: &mut Vec<Event>,
    ) {
        let own = &montage.sections[section];
        (self.section, self.next) = (section, Next::AsWritten);
        self.time = if self.speed < 0.0 { own.duration.next_up() } else { 0.0 };
        (self.section_name, self.settled) = (own.name.key(), self.time);
        self.held_back = Vec3::ZERO;
        events.push(Event::SectionBegan { montage: name.clone(), section: own.name.clone() });
    }

    pub(super) fn close_windows(&self, section: &Section, events: &mut Vec<Event>) {
        events.extend(self.open_windows(section).cloned().map(Event::WindowClosed));
    }

    pub(super) fn open_windows<'a>(
        &self,
        section: &'a Section,
    ) -> impl Iterator<Item = &'a v4_core::Tag> + use<'a> {
        let time = self.time;
        section.marks.iter().filter_map(move |(start, mark)| match mark {
            Mark::WindowStart(tag, end) if *start < time && time <= *end => Some(tag),
            _ => None,
        })
    }

    /// Plays for `seconds`, or to an end of its section. If it gets there, it returns the seconds left over.
    pub(super) fn play_section(&mut self, seconds: f32, stage: &mut Stage<'_>) -> Option<f32> {
        let (section, from) = (&stage.montage.sections[self.section], self.time);
        let wanted = from + seconds * self.speed;
        let beyond = match self.speed {
            speed if speed > 0.0 && wanted >= section.duration => Some(wanted - section.duration),
            speed if speed < 0.0 && wanted <= 0.0 => Some(wanted),
            _ => None,
        };
        self.time = match beyond {
            Some(_) if self.speed > 0.0 => section.duration.next_up(),
            Some(_) => 0.0,
            None => wanted,
        };
        self.move_root(section, from, stage);
        let passed = section.marks.iter().filter(|(at, _)| (from <= *at) != (self.time <= *at));
        let is_forward = self.time > from;
        let event = |(_, mark): &(f32, Mark)| match (mark, is_forward) {
            (Mark::Notify(tag), _) => Event::Notify(tag.clone()),
            (Mark::WindowStart(tag, _), true) | (Mark::WindowEnd(tag), false) => {
                Event::WindowOpened(tag.clone())
            }
            (Mark::WindowStart(tag, _), false) | (Mark::WindowEnd(tag), true) => {
                Event::WindowClosed(tag.clone())
            }
        };
        if is_forward {
            stage.events.extend(passed.map(event));
        } else {
            stage.events.extend(passed.rev().map(event));
        }
        beyond.map(|beyond| (beyond / self.speed).min(seconds))
    }

    fn move_root(&mut self, section: &Section, from: f32, stage: &mut Stage<'_>) {
        let Some(placement) = &mut stage.placement else { return };
        let [from, to] = [from, self.time].map(|time| time.min(section.duration));
        match (&section.warp, self.target) {
            (Some(warp), Some(target)) if to > from => {
                let mut warping = Warping::resumed(self.start, **placement, from);
                let aim = Placement { position: target.position + self.held_back, ..target };
                let landing = warping.step_to(warp, Seconds(to), aim);
                // It makes up for lost ground at no more than twice its speed, so never through a wall.
                let way = warping.placement().position.distance(placement.position);
                let made_up =
                    self.held_back.clamp_length_max(if from < warp.sync() { way } else { 0.0 });
                self.held_back -= made_up;
                **placement = warping.placement();
                placement.position -= made_up;
                if let Some(mut at) = landing {
                    at.position -= made_up;
                    let montage = stage.name.clone();
                    stage.events.push(if self.held_back.length() > MAX_SHORTFALL {
                        Event::FellShort { montage, at }
                    } else {
                        Event::Landed { montage, at }
                    });
                    self.held_back = Vec3::ZERO;
                }
            }
            _ => {
                **placement = placement.then(stage.graph.clips[section.clip].root.between(from, to))
            }
        }
    }

    /// The section that follows this one in the direction that it is going.
    pub(super) fn following(&self, montage: &Montage) -> Option<usize> {
        let written = montage.sections[self.section].next;
        let before = || {
            montage.sections[..self.section].iter().rposition(|it| it.next == Some(self.section))
        };
        let loops_back = || montage.sections.iter().rposition(|it| it.next == Some(self.section));
        match self.next {
            Next::Section(name) => montage.index_of(name),
            Next::End => None,
            Next::AsWritten if self.speed > 0.0 || written == Some(self.section) => written,
            Next::AsWritten => before().or_else(loops_back),
        }
    }
}
