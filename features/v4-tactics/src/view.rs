//! The camp as the player sees it, with the squad's plans.

use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};
use v4_field::v4_present::{Color, Readout};
use v4_field::view::{CameraRig, GenreView, Hud, Input, Painter, Representation};
use v4_field::{Actor, ActorId, Command, Point, Side, Terrain, Vec3, World};

use crate::state::Task;
use crate::{Action, Order, Tactics, Tuning};

const MAX_POINTS: f32 = 8.0;
/// What no specialist can see is this clear.
const UNSEEN: f32 = 0.5;
/// The dots of a way are so many metres apart.
const DOTS: f32 = 0.7;
/// So many of the sentries nearest to the specialist have their cones drawn.
const WHOLE_CONES: usize = 3;

/// What a player's interface remembers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    specialist: Option<ActorId>,
    /// The foe that the mouse is on.
    foe: Option<ActorId>,
}

fn is_known(world: World<'_>, actor: &Actor) -> bool {
    world.standing(Side::Friend).any(|friend| friend.at.distance(actor.at) <= friend.get("Vision"))
}

impl GenreView for Tactics {
    const CAMERA: Option<CameraRig> = Some(CameraRig::Overhead { distance: 32.0 });
    const REPRESENTATION: Representation = Representation::TacticsTopDown;
    const MONTAGES: &'static [(&'static str, &'static str)] =
        &[("Tactics.Gadget", "Throw"), ("Skill.Knife", "Throw")];

    type Ui = Selection;

    fn controls(&self, selected: &mut Self::Ui, _: &Tuning, input: Input<'_>) -> Command<Action> {
        Command::IDLE.with_all(self.action(selected, input))
    }

    fn focus<'a>(&self, selected: &Self::Ui, world: World<'a>) -> Option<&'a Actor> {
        let chosen = selected.specialist;
        let member =
            self.squad.iter().find(|member| Some(member.id) == chosen).or(self.squad.first());
        member.map(|member| member.id).or(chosen).map_or(world.hero(), |id| world.actor(id))
    }

    fn draw(&self, selected: &Self::Ui, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        self.paint(painter, tuning, *selected);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        match name {
            "objective" => Some(Readout::Text(
                hud.words()
                    .with("tactics-objective", &[("left", self.officers.into())])
                    .to_uppercase(),
            )),
            "ActionPoints" => hud.gauge(name, MAX_POINTS),
            _ => None,
        }
    }
}

impl Tactics {
    fn action(&self, selected: &mut Selection, input: Input<'_>) -> Option<Action> {
        let world = input.world();
        let id = *selected.specialist.insert(self.focus(selected, world)?.id());
        selected.foe =
            input.pointed_actor(|it| it.side() == Side::Foe && is_known(world, it)).map(Actor::id);
        let place =
            || input.pointed_place().map(|place| Point::new(world.geometry().floor_under(place)));
        let order = if input.presses(Button::Action2) {
            let index = self.squad.iter().position(|member| member.id == id)?;
            selected.specialist = Some(self.squad[(index + 1) % self.squad.len()].id);
            return None;
        } else if input.presses(Button::Action1) {
            return Some(Action::Execute(id));
        } else if input.presses(Button::Primary) {
            let friend = input.pointed_actor(|it| it.side() == Side::Friend && it.is_up())?;
            selected.specialist = Some(friend.id());
            return None;
        } else if input.presses(Button::Secondary) {
            selected.foe.map(Order::TakeDown).or_else(|| place().map(Order::Move))?
        } else if input.presses(Button::Action3) {
            Order::UseSkill(selected.foe)
        } else {
            Order::UseGadget(place().filter(|_| input.presses(Button::Action5))?)
        };
        let is_planned = input.holds(Button::Modifier);
        Some(if is_planned { Action::Plan(id, order) } else { Action::Order(id, order) })
    }

    fn paint(
        &self,
        painter: &mut Painter<'_, '_>,
        tuning: &Tuning,
        selected: Selection,
    ) -> Option<()> {
        let (world, words, is_3d) = (painter.world(), painter.words(), painter.is_3d());
        let eyes = Vec::from_iter(world.standing(Side::Friend).map(|it| (it.at, it.get("Vision"))));
        painter.fog_of_war(|cell| {
            let is_seen = eyes.iter().any(|(at, far)| at.distance(Terrain::center(cell)) <= *far);
            if is_seen { 1.0 } else { UNSEEN }
        });
        let is_known = |actor: &Actor| is_known(world, actor);
        let hero = painter.focus()?;
        cones(painter, hero);
        for (member, actor) in self.squad.iter().filter_map(|it| Some((it, world.actor(it.id)?))) {
            trail(painter, actor.feet(), member.orders.iter(), FRIEND.with_alpha(190));
            trail(painter, actor.feet(), member.planned.iter(), GOLD);
            painter.ring(actor, 0.8, if hero.id() == member.id { Color::WHITE } else { FRIEND });
            let below = if is_3d { painter.over(actor) } else { actor.feet() + Vec3::Z * 1.1 };
            // The HUD has the points of the one in focus.
            if hero.id() != member.id {
                painter.bar(below, 1.5, actor.get("ActionPoints") / MAX_POINTS, GOLD);
            }
        }
        painter.actors(is_known);
        painter.moods(is_known);
        tuning.officers(world).for_each(|officer| painter.beacon(officer, DANGER));
        let exit = world.nearest_mark(hero, "exit").filter(|_| self.officers == 0);
        exit.into_iter().for_each(|exit| painter.beacon(exit, GOOD));

        let specialist = tuning.specialist(hero)?;
        painter.label(
            painter.over(hero) + Vec3::Y * 0.4,
            &words.name(&specialist.name),
            Color::WHITE,
        );
        if let Some(skill) = &specialist.skill {
            let wait = hero.pawn().cooldown(world.gameplay(), &skill.verb).0.div_ceil(60);
            let text = words.with(
                "tactics-skill",
                &[("skill", (&*words.name(&skill.name)).into()), ("wait", wait.into())],
            );
            painter.prompt(Control::Action3, &text);
        }
        if self.squad.iter().any(|member| !member.planned.is_empty()) {
            painter.prompt(Control::Action1, &words.say("tactics-go"));
        }
        let foe = world.actor(selected.foe?)?;
        painter.ring(foe, 0.8, DANGER);
        let known = Vec::from_iter(specialist.takedowns.iter().map(|way| words.name(way.as_str())));
        painter.prompt(
            Control::Secondary,
            &if foe.is_up() { known.join(" / ") } else { words.say("tactics-drag") },
        );
        painter.ring(hero, specialist.skill.as_ref()?.range?, MUTED);
        Some(())
    }
}

/// All the cones at once would be a tangle. So those of the sentries nearest to the specialist and to the
/// pointer are drawn, with any that is roused, and the rest have a stub that shows where they look.
fn cones(painter: &mut Painter<'_, '_>, hero: &Actor) {
    let world = painter.world();
    let mut sentries = Vec::from_iter(world.standing(Side::Foe).filter(|foe| is_known(world, foe)));
    sentries.sort_by(|one, other| one.distance(hero).total_cmp(&other.distance(hero)));
    let pointed = painter.pointer().and_then(|at| {
        let nearest =
            sentries.iter().min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)));
        nearest.map(|sentry| sentry.id())
    });
    let mut whole = Vec::new();
    for (rank, sentry) in sentries.into_iter().enumerate() {
        let is_roused = world.watch(sentry).is_some_and(|watch| watch.suspicion > 0);
        if rank < WHOLE_CONES || is_roused || pointed == Some(sentry.id()) {
            whole.push(sentry.id());
        } else if painter.shows(sentry, 1.0) {
            painter.fan(sentry, sentry.facing, 70.0, 1.3, GOOD.with_alpha(80));
        }
    }
    painter.cones(|sentry| whole.contains(&sentry.id()));
}

fn trail<'a>(
    painter: &mut Painter<'_, '_>,
    mut from: Vec3,
    orders: impl Iterator<Item = &'a Task>,
    color: Color,
) {
    let world = painter.world();
    let feet = |id| world.actor(id).map(Actor::feet);
    for order in orders {
        let aimed = match *order {
            Task::Gadget(spot) => Some((spot.position(), GOOD)),
            Task::Skill(victim) => Some((victim.and_then(feet).unwrap_or(from), DANGER)),
            _ => None,
        };
        let (to, mark) = match *order {
            Task::Move(spot) => (spot.position(), color),
            Task::Takedown(victim) => (feet(victim).unwrap_or(from), DANGER),
            _ => aimed.unwrap_or((from, color)),
        };
        painter.ring(to, 0.55, mark);
        if aimed.is_some() {
            painter.line(from, to, 0.05, mark);
            continue;
        }
        for &[start, end] in world.geometry().path(from, to).array_windows() {
            let count = (start.distance(end) / DOTS).ceil();
            for dot in (1..=count as u32).map(|at| start.lerp(end, at as f32 / count)) {
                painter.disc(dot, 0.16, NIGHT.with_alpha(140));
                painter.disc(dot + Vec3::Y * 0.01, 0.1, color);
            }
        }
        from = to;
    }
}
