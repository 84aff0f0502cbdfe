//! The battlefield as one side's players see it.

use v4_core::Seconds;
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED};
use v4_field::v4_present::{Align, Area, Color, Readout};
use v4_field::view::{
    CameraHint, CameraRig, Framing, GenreView, Hud, Input, Painter, Representation,
};
use v4_field::{
    Actor, Command, Event, IVec2, Side, Terrain, Vec2, Vec3, Vec3Swizzles, World, at_height,
};

use crate::army::Order;
use crate::economy::has_room;
use crate::selection::Selection;
use crate::state::Site;
use crate::tuning::Is;
use crate::{Action, Rts, Tuning, map_view, models};

/// How clear ground is that has been seen and is not now, and ground that never has.
const REMEMBERED: f32 = 0.5;
const UNEXPLORED: f32 = 0.1;
/// Where the control groups are listed.
const GROUPS: IVec2 = IVec2::new(6, 322);

impl GenreView for Rts {
    const FRAMING: Framing = Framing::WholeLevel;
    const DRAWS_FIGURES: bool = false;
    const CAMERA: Option<CameraRig> = Some(CameraRig::Overhead { distance: 42.0 });
    const REPRESENTATION: Representation = Representation::RtsUnit;
    type Ui = Selection;

    fn controls(
        &self,
        selection: &mut Selection,
        tuning: &Tuning,
        input: Input<'_>,
    ) -> Command<Action> {
        Command::IDLE.with_all(selection.update(self, tuning, input))
    }

    /// With nobody steering, it follows the army.
    fn camera_hint(&self, selection: &Selection, world: World<'_>, base: &Actor) -> CameraHint {
        let marching =
            self.army.units.iter().filter(|unit| matches!(unit.order, Order::Assault(_)));
        let own =
            marching.filter_map(|unit| world.actor(unit.id)).filter(|it| it.side() == base.side());
        let mut places = Vec::from_iter(own.map(Actor::feet));
        places.sort_by_cached_key(|at| base.distance(*at) as u32);
        let mut hint = CameraHint::default();
        hint.target = places.get(places.len() * 7 / 8).copied();
        hint.jump = selection.jump.map(|at| at_height(at, 0.0));
        hint
    }

    fn shows(&self, world: World<'_>, side: Side, event: &Event) -> bool {
        match *event {
            Event::Verb { actor, .. } | Event::Refused { actor, .. } => {
                world.actor(actor).is_some_and(|actor| actor.side() == side)
            }
            Event::Shot { to: at, .. } | Event::Hurt { at, .. } | Event::Fell { at, .. } => {
                self.sees(side, at.xz())
            }
            Event::Opened(square) => self.sees(side, square.center().xz()),
            _ => true,
        }
    }

    fn draw(&self, selection: &Selection, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        let (world, side) = (painter.world(), painter.side());
        painter.fog_of_war(|cell| match Terrain::center(cell) {
            at if self.sees(side, at) => 1.0,
            at if self.has_explored(side, at) => REMEMBERED,
            _ => UNEXPLORED,
        });
        let known = |id| world.actor(id).filter(|actor| self.knows(side, actor));
        for (site, actor) in self.sites.iter().filter_map(|site| Some((site, known(site.id)?))) {
            let draw = if painter.is_3d() { models::building } else { map_view::building };
            draw(painter, tuning, site, actor);
            building_marks(painter, tuning, site, actor, selection.units.contains(site.id));
        }
        for (unit, actor) in self.army.units.iter().filter_map(|unit| Some((unit, known(unit.id)?)))
        {
            let is_selected = actor.side() == side && selection.units.contains(unit.id);
            if !painter.is_3d() {
                map_view::unit(painter, unit, actor, is_selected);
            } else if painter.shows(actor, 1.5) {
                let velocity =
                    self.army.crowd.agent(unit.agent).map_or(Vec2::ZERO, |it| it.velocity());
                models::unit(painter, tuning, unit, actor, velocity);
                is_selected.then(|| painter.ring(actor, actor.radius() + 0.2, GOOD));
            }
        }
        if painter.has_hud() {
            self.draw_interface(painter, tuning, selection);
        }
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let (world, words, side) = (hud.world(), hud.words(), hud.side());
        let has_waves = self.waves.earned > 0.0;
        let Seconds(wait) = self.waves.wait(world);
        let text = match name {
            "forces" => words.with(
                "rts-forces",
                &[
                    ("umber", self.umber_of(side).into()),
                    ("own", world.standing(side).count().into()),
                ],
            ),
            "objective" if has_waves => {
                words.with("rts-hives", &[("wait", (wait.ceil() as u32).into())])
            }
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}

fn building_marks(
    painter: &mut Painter<'_, '_>,
    tuning: &Tuning,
    site: &Site,
    actor: &Actor,
    is_selected: bool,
) {
    let built = tuning.role(actor).map_or(1.0, |role| 1.0 - site.work_left / role.takes.0.max(0.1));
    let (share, color) =
        if site.work_left > 0.0 { (built, FRIEND) } else { (actor.health(), GOOD) };
    let above = if painter.is_3d() {
        Vec3::Y * (3.0 + actor.radius())
    } else {
        Vec3::NEG_Z * (actor.radius() + 0.6)
    };
    if share < 1.0 {
        painter.bar(actor.feet() + above, 3.0 * actor.radius(), share, color);
    }
    if is_selected {
        painter.ring(actor, actor.radius() * 1.6, GOOD);
        site.rally.into_iter().for_each(|rally| painter.beacon(rally, GOLD));
    }
}

impl Rts {
    fn draw_interface(
        &self,
        painter: &mut Painter<'_, '_>,
        tuning: &Tuning,
        selection: &Selection,
    ) {
        let (world, side) = (painter.world(), painter.side());
        let selected = self.army.units.iter().filter(|unit| selection.units.contains(unit.id));
        let mut goals = Vec::from_iter(selected.filter_map(|unit| match unit.order {
            Order::Move(spot) => Some((spot.at, GOOD)),
            Order::Assault(spot) => Some((spot.at, DANGER)),
            _ => None,
        }));
        goals.dedup();
        goals.into_iter().take(4).for_each(|(at, color)| painter.beacon(at, color));
        if let Some((kind, at)) = selection.placing.zip(painter.pointer()) {
            let (middle, half) = (
                Terrain::center(Terrain::cell(at)),
                world.level().kinds().get(kind).map_or(1.0, |it| it.radius),
            );
            let fits = has_room(world, kind, at) && self.has_explored(side, at);
            painter.block(
                middle - half,
                middle + half,
                if fits { GOOD } else { DANGER }.with_alpha(140),
            );
        }
        if let Some([one, other]) = selection.drag {
            let (low, high) = (one.min(other), one.max(other));
            painter.scene().fill(
                Area::new(low.as_ivec2(), (high - low).as_ivec2()),
                Color::WHITE.with_alpha(30),
            );
            painter.scene().line(
                [one, one.with_x(other.x), other, one.with_y(other.y), one],
                1.0,
                Color::WHITE,
            );
        }
        if painter.is_3d() {
            let known = world.actors().iter().filter(|actor| self.knows(side, actor));
            painter.minimap(
                known.map(|it| (it.at, if it.side() == Side::Friend { FRIEND } else { DANGER })),
            );
        }
        self.draw_card(painter, tuning, selection);
        for (index, group) in (0..).zip(&selection.groups) {
            let count = world.standing(side).filter(|actor| group.contains(actor.id())).count();
            let key = painter.key(Selection::CONTROLS[index as usize]);
            if count > 0 {
                painter.scene().text(
                    format!("[{key}] {count}"),
                    GROUPS + IVec2::X * 54 * index,
                    Align::Left,
                    1,
                    GOLD,
                );
            }
        }
        selection.under.and_then(|id| describe(painter, tuning, world.actor(id)?));
    }
}

fn describe(painter: &mut Painter<'_, '_>, tuning: &Tuning, actor: &Actor) -> Option<()> {
    let (role, words) = (tuning.role(actor)?, painter.words());
    let prey = role.beats.iter().filter_map(|kind| tuning.roles.get(kind.key().cast()));
    let prey = Vec::from_iter(prey.map(|role| words.name(&role.name))).join(", ");
    let mut text = format!("{} {:.0}", words.name(&role.name), actor.get("Health").ceil());
    if role.is == Is::Fighter && !prey.is_empty() {
        text = format!("{text}  {}", words.with("rts-beats", &[("kinds", (&*prey).into())]));
    }
    painter.hint(&text, MUTED);
    Some(())
}
