//! One montage, playing or blending out.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Name, Seconds};

use super::Event;
use crate::graph::Mark;
use crate::{AnimGraph, Montage, Placement, Section, Warping};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Playing {
    pub montage: Key<Montage>,
    pub section: usize,
    /// In the section. Just beyond its duration, every mark has been passed.
    pub time: f32,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Next {
    AsWritten,
    Section(usize),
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

    fn move_root(&self, section: &Section, from: f32, stage: &mut Stage<'_>) {
        let Some(placement) = &mut stage.placement else { return };
        let [from, to] = [from, self.time].map(|time| time.min(section.duration));
        match (&section.warp, self.target) {
            (Some(warp), Some(target)) if to > from => {
                let mut warping = Warping::resumed(self.start, **placement, from);
                let landing = warping.step_to(warp, Seconds(to), target);
                stage
                    .events
                    .extend(landing.map(|at| Event::Landed { montage: stage.name.clone(), at }));
                **placement = warping.placement();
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
            Next::Section(section) => Some(section),
            Next::End => None,
            Next::AsWritten if self.speed > 0.0 || written == Some(self.section) => written,
            Next::AsWritten => before().or_else(loops_back),
        }
    }
}
