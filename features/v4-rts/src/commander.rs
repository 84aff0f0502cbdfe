//! A computer's commander. It leads the foes of a level with a `rival`, and is the bot. It gives the
//! same actions as a player, and knows only where the bases are and what its side can see.

use v4_core::Key;
use v4_field::{Actor, Kind, Point, Side, Vec2, Vec3Swizzles, World, turned};

use crate::army::Order;
use crate::economy::has_room;
use crate::state::Commander;
use crate::tuning::{Is, Style};
use crate::{Action, Group, Rts, Tuning};

/// It acts every so many ticks, which leaves time for an order to cross a network.
pub(crate) const PONDER: u64 = 60;
/// In metres from its base: where its army waits, and how near a foe must come to be met.
const PICKET: f32 = 19.0;
const HOME: f32 = 27.0;

/// What a commander has before it.
#[derive(Clone, Copy)]
pub(crate) struct Post<'a> {
    pub rts: &'a Rts,
    pub world: World<'a>,
    pub tuning: &'a Tuning,
    pub side: Side,
    pub style: Style,
}

impl<'a> Post<'a> {
    fn own(self, role: Is) -> impl Iterator<Item = &'a Actor> + Clone {
        self.world.standing(self.side).filter(move |actor| self.tuning.is(actor) == role)
    }

    fn group(self, role: Is) -> Group {
        self.own(role).map(Actor::id).collect()
    }

    fn seen(self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.world.standing(self.side.other()).filter(move |foe| self.rts.sees(self.side, foe.at))
    }

    /// Idle workers are shared out among the seams near its base.
    fn gather(self, base: &Actor) -> Vec<Action> {
        let seams = self.world.level().marked("umber").map(v4_field::Terrain::center);
        let nearest =
            self.world.nearest_mark(base, "umber").map_or(0.0, |at| at.xz().distance(base.at));
        let seams =
            Vec::from_iter(seams.filter(|seam| seam.distance(base.at) < nearest + 4.0).take(6));
        let units = self.rts.army.units.iter().filter(|unit| unit.order == Order::Hold);
        let idle = units.filter_map(|unit| self.world.actor(unit.id));
        let idle = Vec::from_iter(
            idle.filter(|it| it.side() == self.side && self.tuning.is(it) == Is::Worker),
        );
        let share = |(index, seam): (usize, &Vec2)| {
            let workers = idle.iter().skip(index).step_by(seams.len()).map(|worker| worker.id());
            Action::Order(workers.collect(), Point::on_ground(*seam))
        };
        seams.iter().enumerate().take(idle.len()).map(share).collect()
    }

    /// One at a time, round the menu.
    fn build(self, base: &Actor) -> Option<Action> {
        let mut buildings = self.own(Is::Building);
        let count =
            Some(buildings.clone().count()).filter(|count| *count < self.style.buildings.into())?;
        buildings.all(|building| self.rts.is_built(building.id())).then_some(())?;
        let last = self.tuning.menu.len() - 1;
        let kind = self.tuning.menu[[0, last, 0, last, 0, last.min(1)][count % 6]].key();
        self.tuning
            .roles
            .get(kind.cast())
            .filter(|role| role.cost <= self.rts.umber_of(self.side))?;
        let turns = [-75.0, 75.0, -45.0, 45.0, -20.0, 20.0];
        let mut plots = (8..18)
            .flat_map(|far| turns.map(|turn| base.at + turned(base.facing, turn) * far as f32));
        let plot = plots
            .find(|at| has_room(self.world, kind, *at) && self.rts.has_explored(self.side, *at))?;
        Some(Action::Build(self.group(Is::Worker), kind, Point::on_ground(plot)))
    }

    fn research(self) -> Option<Action> {
        let done = self.rts.upgrades.iter().filter(|(side, _)| *side == self.side).count();
        let upgrades = self.tuning.upgrades.iter().filter(|_| done < self.style.upgrades.into());
        let mut affordable = upgrades.filter(|(name, _)| {
            let price = self.rts.price(self.world, self.tuning, self.side, name.key());
            price.is_some_and(|price| price <= self.rts.umber_of(self.side))
        });
        affordable.find_map(|(name, upgrade)| {
            let is_free = |it: &&Actor| {
                self.rts
                    .site(it.id())
                    .is_some_and(|site| site.work_left <= 0.0 && site.research.is_none())
            };
            let building =
                self.own(Is::Building).filter(is_free).find(|it| it.kind() == upgrade.at.key())?;
            Some(Action::Research([building.id()].into_iter().collect(), name.key()))
        })
    }
}

impl Commander {
    pub(crate) fn economy(&mut self, post: Post<'_>) -> Vec<Action> {
        let Some(base) = post.own(Is::Base).next() else { return Vec::new() };
        self.note_sightings(post);
        let mut actions = post.gather(base);
        if actions.is_empty() {
            actions.extend(post.build(base).or_else(|| post.research()));
        }
        actions.extend(
            post.own(Is::Building)
                .enumerate()
                .filter_map(|(index, it)| self.train(post, it, index))
                .take(4),
        );
        actions
    }

    fn note_sightings(&mut self, post: Post<'_>) {
        let mut sightings = Vec::new();
        for (name, _) in post.tuning.roles.iter().filter(|(_, role)| role.is == Is::Fighter) {
            let (kind, seen) = (name.key().cast(), post.seen());
            let before =
                self.sightings.iter().find(|(own, _)| *own == kind).map_or(0, |(_, count)| *count);
            sightings.push((
                kind,
                (before - before / 16).max(seen.filter(|foe| foe.kind() == kind).count() as u16),
            ));
        }
        self.sightings = sightings;
    }

    /// Every other building trains the best counter to what has been seen, and the rest a mixture.
    fn train(&self, post: Post<'_>, building: &Actor, index: usize) -> Option<Action> {
        let offers = &post.tuning.role(building)?.offers;
        let prey = |kind: Key<Kind>| -> u32 {
            let beaten = self.sightings.iter().filter(|(other, _)| post.tuning.beats(kind, *other));
            beaten.map(|(_, count)| u32::from(*count)).sum()
        };
        let counter =
            offers.iter().max_by_key(|offer| prey(offer.key())).filter(|it| prey(it.key()) > 0);
        let turn = index / 2 + (post.world.now().0 / (10 * PONDER)) as usize;
        let kind = counter
            .filter(|_| index % 4 < 2)
            .or(offers.get(turn.checked_rem(offers.len())?))?
            .key();
        let is_new = post.rts.site(building.id())?.recruit(post.tuning, building) != Some(kind);
        is_new.then(|| Action::Train([building.id()].into_iter().collect(), Some(kind)))
    }

    /// It meets whoever comes near its base, and otherwise marches once it has an army and `may_march`.
    pub(crate) fn war(&mut self, post: Post<'_>, may_march: bool) -> Option<Action> {
        let (fighters, army) = (post.own(Is::Fighter).count(), usize::from(post.style.army));
        self.is_marching =
            if self.is_marching { fighters >= army / 3 } else { fighters >= army && may_march };
        let base = post.own(Is::Base).next()?;
        let nearest = |foes: &mut dyn Iterator<Item = &Actor>| {
            foes.map(|it| it.at).min_by_key(|at| at.distance(base.at) as u32)
        };
        let raider = nearest(&mut post.seen()).filter(|at| at.distance(base.at) < HOME);
        let goal = match self.is_marching {
            true => nearest(&mut post.tuning.bases(post.world, post.side.other()))?,
            // To the nearest four metres, so that orders share their flow fields.
            false => raider.map_or(base.at + base.facing * PICKET, |at| (at / 4.0).round() * 4.0),
        };
        Some(Action::Assault(post.group(Is::Fighter), Point::on_ground(goal)))
    }
}
