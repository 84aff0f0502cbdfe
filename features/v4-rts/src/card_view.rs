//! Drawing the card of buttons.

use v4_core::Key;
use v4_field::v4_present::palette::{GOLD, MUTED, NIGHT};
use v4_field::v4_present::{Align, Area, Color};
use v4_field::view::Painter;
use v4_field::{IVec2, Kind, ticks};

use crate::card::{Choice, area};
use crate::selection::Selection;
use crate::{Rts, Tuning};

impl Rts {
    /// Under the buttons, it counts the selected units by kind.
    pub(crate) fn draw_card(
        &self,
        painter: &mut Painter<'_, '_>,
        tuning: &Tuning,
        selection: &Selection,
    ) {
        let (world, words, side) = (painter.world(), painter.words(), painter.side());
        let members = selection.members(world, side);
        let sites = members.clone().filter_map(|actor| Some((self.site(actor.id())?, actor)));
        let choices = selection.choices(world, tuning, side);
        for (row, choice) in choices.iter().enumerate() {
            let role = |kind: Key<Kind>| {
                tuning.roles.get(kind.cast()).map(|it| (words.name(&it.name), Some(it.cost)))
            };
            let (label, share) = match *choice {
                Choice::Build(kind) => (role(kind), f32::from(selection.placing == Some(kind))),
                Choice::Train(kind) => {
                    let is_chosen =
                        sites.clone().any(|(site, it)| site.recruit(tuning, it) == kind);
                    (kind.map_or(Some((words.say("rts-halt"), None)), role), f32::from(is_chosen))
                }
                Choice::Research(key) => {
                    let Some(upgrade) = tuning.upgrades.get(key) else { continue };
                    let spent = sites
                        .clone()
                        .find(|(site, _)| site.research == Some(key))
                        .map_or(0, |(it, _)| it.spent.0);
                    let name = format!(
                        "{} {}/{}",
                        words.name(&upgrade.name),
                        self.level_of(side, key),
                        upgrade.levels
                    );
                    (
                        Some((name, self.price(world, tuning, side, key))),
                        spent as f32 / ticks(upgrade.takes).0.max(1) as f32,
                    )
                }
            };
            let (name, price) = label.unwrap_or_default();
            let is_dear = price.is_some_and(|price| price > self.umber_of(side));
            let price = price.map(|price| price.to_string()).unwrap_or_default();
            line(painter, row, [name, price], share, if is_dear { MUTED } else { Color::WHITE });
        }
        let count = |kind: Key<Kind>| members.clone().filter(|actor| actor.kind() == kind).count();
        let counts = tuning.roles.iter().map(|(kind, role)| (role, count(kind.key().cast())));
        for (row, (role, count)) in (choices.len()..).zip(counts.filter(|(_, count)| *count > 0)) {
            line(painter, row, [words.name(&role.name), format!("x{count}")], 0.0, GOLD);
        }
    }
}

/// `share` of it is lit.
fn line(
    painter: &mut Painter<'_, '_>,
    row: usize,
    [left, right]: [String; 2],
    share: f32,
    color: Color,
) {
    let (Area { at, size }, scene) = (area(row), painter.scene());
    scene.fill(area(row), NIGHT.with_alpha(if color == GOLD { 130 } else { 220 }));
    scene.fill(
        Area::new(at, size.with_x((size.x as f32 * share.min(1.0)) as i32)),
        GOLD.with_alpha(90),
    );
    scene.text(left.to_uppercase(), at + 3, Align::Left, 1, color);
    scene.text(right, at + IVec2::new(size.x - 3, 3), Align::Right, 1, color);
}
