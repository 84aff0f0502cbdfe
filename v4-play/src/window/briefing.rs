//! The screen before a mission: what to do, and which gadgets to take.

use v4_core::Seat;
use v4_core::gadgets::Gadget;
use v4_core::text::Translate;
use v4_host::{Component, Setup};
use v4_present::{Color, Scene};

use super::App;
use super::navigate::round;
use super::page::{Item, Page, Screen};
use super::screens::FOOTER;
use super::widgets::{GOLD, MUTED, Widgets};
use crate::exit::CommandError;

impl App {
    /// A mode with nothing to say is played at once, as is a game with others.
    pub(super) fn brief(&mut self, mut setup: Setup) -> Result<(), CommandError> {
        self.host.enter(&setup)?;
        let has_a_word = self.host.campaign().is_some()
            || self.host.mode_info().is_some_and(|it| it.briefing.is_some());
        if !has_a_word || self.online.is_some() {
            return self.play(setup);
        } else if setup.gadgets.is_empty() {
            setup.gadgets = Component::gadgets(self.host.world().on_seat(Seat::FIRST));
        }
        self.end_session();
        self.pose(&setup)?;
        self.show(Screen::Briefing(setup));
        Ok(())
    }

    pub(super) fn start_mission(&mut self) -> Result<(), CommandError> {
        let Some(Screen::Briefing(setup)) = self.screen() else { return Ok(()) };
        self.play(setup.clone())
    }

    pub(super) fn gadget_in(&self, slot: usize) -> Option<&Gadget> {
        let Some(Screen::Briefing(setup)) = self.screen() else { return None };
        self.resources.gadgets.find(setup.gadgets.get(slot)?).ok()
    }

    /// To the next that the points allow. Only the last can be left out, and one is always kept.
    pub(super) fn change_gadget(&mut self, slot: usize, by: i8) {
        let (Some(Page { screen: Screen::Briefing(setup), .. }), Some(mode_info)) =
            (self.pages.last_mut(), self.host.mode_info())
        else {
            return;
        };
        let choices = Vec::from_iter(
            mode_info
                .loadout
                .offered()
                .map(Some)
                .chain((slot + 1 >= setup.gadgets.len()).then_some(None)),
        );
        let held = setup.gadgets.get(slot).map(|it| it.trim());
        let at = choices
            .iter()
            .position(|it| it.map(str::to_lowercase) == held.map(str::to_lowercase))
            .unwrap_or(0);
        let (slot, end) = (slot.min(setup.gadgets.len()), (slot + 1).min(setup.gadgets.len()));
        let with = |choice: Option<&str>| {
            [
                &setup.gadgets[..slot],
                &Vec::from_iter(choice.map(String::from)),
                &setup.gadgets[end..],
            ]
            .concat()
        };
        let mut loadouts = (1..choices.len() as isize)
            .map(|step| with(choices[round(at, step * isize::from(by), choices.len())]));
        if let Some(chosen) =
            loadouts.find(|it| !it.is_empty() && mode_info.loadout.check(it).is_ok())
        {
            setup.gadgets = chosen;
        }
    }

    /// The mode's own words on what to do. Those for a stage have its number after their id.
    pub(super) fn instructions(&self, setup: &Setup) -> String {
        let Some(info) = self.host.mode_info() else { return String::new() };
        let chapter = self.host.campaign().and_then(|it| it.chapter(&setup.stage).ok());
        let stage = chapter.map_or(&setup.stage, |chapter| &chapter.stage);
        let index = stage.among(info.stages.iter().map(String::as_str)).ok();
        let own = info.briefing.as_ref().zip(index).map(|(id, at)| format!("{id}-{}", at + 1));
        let mut ids = own.iter().chain(&info.briefing);
        ids.find_map(|id| self.resources.words.find(id, &[])).unwrap_or_default()
    }

    /// Returns the top of its rows.
    pub(super) fn briefing(&self, scene: &mut Scene<'_>, setup: &Setup, item: Option<Item>) -> i32 {
        let words = &self.resources.words;
        let operator = setup
            .operators
            .first()
            .and_then(|id| self.resources.roster.find(id).ok())
            .map(|it| words.name(it.name()));
        let chapter = self.host.campaign().and_then(|it| it.chapter(&setup.stage).ok());
        let story = chapter.map(|it| {
            words
                .with(&it.briefing, &[("operator", operator.as_deref().unwrap_or_default().into())])
        });
        scene.dim(200);
        scene.heading(&self.title_of(&setup.stage), 26);
        scene.paragraph(
            &Vec::from_iter(story.into_iter().chain([self.instructions(setup)])).join("\n\n"),
            62,
            9,
        );
        let Some((gadget, loadout)) = item
            .and_then(|it| if let Item::Gadget(slot) = it { self.gadget_in(slot) } else { None })
            .zip(self.host.mode_info().map(|it| &it.loadout))
        else {
            self.key_table(scene);
            return 194;
        };
        let spent: u32 = (0..loadout.slots())
            .filter_map(|it| self.gadget_in(it))
            .map(|it| u32::from(it.profile.pick_cost))
            .sum();
        scene.footer(FOOTER);
        for (line, (text, color)) in (0..).zip([
            (describe(gadget, words), Color::WHITE),
            (numbers(gadget, words), MUTED),
            (
                words.with(
                    "gadget-points",
                    &[
                        ("cost", gadget.profile.pick_cost.into()),
                        ("spent", spent.into()),
                        ("points", loadout.points().into()),
                    ],
                ),
                GOLD,
            ),
        ]) {
            scene.caption(&text, FOOTER + 14 + 18 * line, color);
        }
        194
    }
}

/// Each word is a message that is named for its variant, as `does-hurt` is.
fn describe(gadget: &Gadget, words: &dyn Translate) -> String {
    let word = |kind: &str, variant: String| {
        let (name, amount) =
            variant.trim_end_matches(')').split_once('(').unwrap_or((&variant, ""));
        words.with(&format!("{kind}-{}", name.to_lowercase()), &[("amount", amount.into())])
    };
    let does = Vec::from_iter(gadget.does.iter().map(|it| word("does", format!("{it:?}"))));
    format!("{}: {}", word("delivery", format!("{:?}", gadget.delivery)), does.join(", "))
}

fn numbers(gadget: &Gadget, words: &dyn Translate) -> String {
    let it = gadget.profile;
    let figures = [
        ("charges", f32::from(it.charges)),
        ("cooldown", it.cooldown.0),
        ("duration", it.duration.0),
        ("radius", it.radius),
        ("noise", it.noise),
        ("fuse", it.counterplay.0),
    ];
    let figures = figures.into_iter().filter(|it| it.1 > 0.0 && (it.0 != "radius" || it.1 >= 1.0));
    let told = figures.map(|(name, value)| {
        words.with(&format!("gadget-{name}"), &[("value", (&*value.to_string()).into())])
    });
    Vec::from_iter(told).join(", ")
}
