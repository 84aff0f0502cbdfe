//! The building as the player sees it, and what the buttons do.

use std::sync::Arc;

use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOOD, NIGHT};
use v4_field::v4_present::space::{Instance, Mesh, Paint, Surface};
use v4_field::v4_present::{Color, Readout};
use v4_field::view::{
    CameraHint, CameraRig, GenreView, Hud, Input, Painter, Representation, standing_at,
};
use v4_field::{
    Actor, Command, Ground, Look, Point, Side, Square, Status, Vec2, Vec3, World, at_height,
    is_within_arc,
};

use crate::gunplay::{AIM, RELOAD, THROW};
use crate::state::Rounds;
use crate::{Action, Tactical, Tuning, gunplay, verbs};

/// With this few left, they are pointed out.
const STRAGGLERS: usize = 3;
/// On the map with no mouse, the gun finds a foe within so many degrees.
const ASSIST: f32 = 70.0;
/// On the map, a shot that is aimed at nobody is at the height of a chest so many metres off.
const ZEROED: f32 = 12.0;

/// The meshes of the cell's own things.
#[derive(Debug)]
pub struct Props {
    supply: Arc<Mesh>,
}

impl Default for Props {
    fn default() -> Props {
        let (mut supply, glow) = (Mesh::default(), Paint::new(GOOD, Surface::Glow));
        supply.cuboid(Vec3::new(-0.3, 0.0, -0.2), Vec3::new(0.3, 0.42, 0.2), Color::WHITE);
        supply.cuboid(Vec3::new(-0.15, 0.16, -0.21), Vec3::new(0.15, 0.26, 0.21), glow);
        supply.cuboid(Vec3::new(-0.05, 0.06, -0.211), Vec3::new(0.05, 0.36, 0.211), glow);
        Props { supply: supply.into() }
    }
}

/// The map has no up and down, so the gun finds the height of whoever it points at.
fn look_on_the_map(input: Input<'_>, hero: &Actor) -> Option<(Look, Point)> {
    let world = input.world();
    let (way, arc) =
        input.pointer().map_or((hero.facing, ASSIST), |point| (hero.toward(point), 12.0));
    let is_ahead = |other: &Actor| {
        other.side() != hero.side()
            && other.is_up()
            && is_within_arc(way, other.at - hero.at, arc)
            && world.exposed_point(hero, other).is_some()
    };
    let foe = world.nearest(hero, is_ahead);
    let mark = foe.and_then(|foe| world.exposed_point(hero, foe));
    let look =
        Look::toward(hero.aim_at(mark.unwrap_or(hero.chest() + at_height(way * ZEROED, 0.0))));
    let yaw =
        if input.pointer().is_some() { Look::along(way).yaw() } else { foe.map(|_| look.yaw())? };
    let aim = input.pointed_place().or(foe.map(Actor::feet))?;
    Some((Look::new(yaw, look.pitch() - hero.posture.recoil.y), Point::new(aim)))
}

impl GenreView for Tactical {
    const CAMERA: Option<CameraRig> = Some(CameraRig::FirstPerson);
    const REPRESENTATION: Representation = Representation::TacticalThirdPerson;
    const MONTAGES: &'static [(&'static str, &'static str)] = &[
        (RELOAD, "Reload"),
        (THROW, "Throw"),
        ("Tactical.Gadget", "Throw"),
        (verbs::MELEE, "Strike"),
    ];

    type Ui = Props;

    fn controls(&self, _: &mut Props, _: &Tuning, input: Input<'_>) -> Command<Action> {
        let Some(hero) = input.player() else { return Command::IDLE };
        let look = input
            .look()
            .map(|look| (look, input.aim(hero)))
            .or_else(|| look_on_the_map(input, hero));
        let aim = look.map_or(input.aim(hero), |(_, aim)| aim);
        let held = [
            (Button::Modifier, Action::Sprint),
            (Button::Secondary, Action::Aim),
            (Button::Primary, Action::Fire),
            (Button::Action7, Action::Crouch),
            (Button::Action8, Action::LeanLeft),
            (Button::Action9, Action::LeanRight),
        ];
        let pressed = [
            (Button::Action1, Action::Breach),
            (Button::Action2, Action::Reload),
            (Button::Action3, Action::Melee),
            (Button::Action4, Action::Throw(aim)),
            (Button::Action5, Action::UseGadget(aim)),
            (Button::Action6, Action::NextGadget),
        ];
        let command = Command::walking(input.stick())
            .with_all(input.held(held))
            .with_all(input.pressed(pressed));
        look.into_iter().map(|(look, _)| look).fold(command, Command::looking)
    }

    fn camera_hint(&self, _: &Props, _: World<'_>, focus: &Actor) -> CameraHint {
        let mut hint = CameraHint::default();
        hint.is_zoomed = focus.pawn().is_running(AIM) && !focus.pawn().is_running(RELOAD);
        hint
    }

    fn draw(&self, props: &Props, tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        let (world, is_3d) = (painter.world(), painter.is_3d());
        let Some(hero) = painter.focus() else { return };
        let is_known = |other: &Actor| {
            other.is(Status::Revealed)
                || other.side() == hero.side()
                || world.exposed_point(hero, other).is_some()
        };
        self.supplies.iter().for_each(|square| draw_supply(painter, props, *square));
        painter.actors(|actor| !actor.is_up());
        painter.fog(hero);
        let spread = gunplay::spread(hero, tuning);
        if !is_3d {
            let range = world.kind(hero).gun.map_or(0.0, |gun| gun.range);
            painter.fan(hero, hero.facing, 2.0 * spread, range, FRIEND.with_alpha(26));
            painter.crosshair(0.3);
        }
        painter.actors(|actor| actor.is_up() && (is_3d || is_known(actor)));
        painter.moods(|actor| !is_3d && is_known(actor));
        for foe in world
            .standing(Side::Foe)
            .filter(|foe| !world.is_versus() && gunplay::is_pinned(foe) && is_known(foe))
        {
            painter.label(painter.over(foe), &painter.words().say("tactical-pinned"), FRIEND);
        }
        for mate in world.standing(hero.side()).filter(|mate| is_3d && mate.id() != hero.id()) {
            painter.bar(painter.over(mate), 1.0, mate.health(), FRIEND);
        }
        if self.left <= STRAGGLERS && !world.is_versus() {
            world.standing(Side::Foe).for_each(|foe| painter.beacon(foe, DANGER));
        }
        let is_near =
            |ground| world.barrier_near(hero, verbs::KICK, ground).is_some() && !hero.is_held();
        if is_near(Ground::Door) {
            painter.prompt(Control::Action1, &painter.words().say("tactical-kick"));
        } else if is_near(Ground::Panel) && tuning.charge.is_some() {
            painter.prompt(Control::Action1, &painter.words().say("tactical-charge"));
        }
        painter.gun_sight(spread);
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let (world, words, hero) = (hud.world(), hud.words(), hud.focus()?);
        let text = match (name, &self.rounds) {
            ("banner", Some(rounds)) => return round_banner(rounds, hud, hero.side()),
            ("objective", Some(rounds)) => {
                let (own, other) = (
                    usize::from(hero.side() == Side::Foe),
                    usize::from(hero.side() == Side::Friend),
                );
                let wins = [
                    ("won", u32::from(rounds.wins[own]).into()),
                    ("lost", u32::from(rounds.wins[other]).into()),
                ];
                let standing = [
                    ("own", rounds.standing[own].into()),
                    ("other", rounds.standing[other].into()),
                ];
                words.with("tactical-match", &[wins, standing].concat())
            }
            ("objective", None) => words.with(
                "tactical-objective",
                &[("left", self.left.into()), ("grenades", world.charges(hero, THROW).into())],
            ),
            ("Ammo", _) if hero.pawn().is_running(RELOAD) => words.say("tactical-reloading"),
            ("Ammo", _) => {
                words.with("tactical-ammo", &[("rounds", (hero.get("Ammo") as u32).into())])
            }
            _ => return None,
        };
        Some(Readout::Text(text.to_uppercase()))
    }
}

fn round_banner(rounds: &Rounds, hud: Hud<'_>, own: Side) -> Option<Readout<'static>> {
    let id = match (rounds.result, hud.world().is_decided()) {
        (Some((side, _)), true) => {
            ["tactical-match-lost", "tactical-match-won"][usize::from(side == own)]
        }
        (Some((side, _)), false) => {
            ["tactical-round-lost", "tactical-round-won"][usize::from(side == own)]
        }
        (None, _) => Some("tactical-round").filter(|_| rounds.is_frozen(hud.world()))?,
    };
    Some(Readout::Banner(
        hud.words().with(id, &[("round", rounds.number().into())]).to_uppercase(),
        String::new(),
    ))
}

fn draw_supply(painter: &mut Painter<'_, '_>, props: &Props, square: Square) {
    let at = square.center();
    if let Some(space) = painter.space() {
        let facing = v4_field::turned(Vec2::X, space.seconds * 50.0);
        space.add(&props.supply, Instance::new(standing_at(at + Vec3::Y * 0.25, facing, 1.0)));
    } else if painter.shows(at, 1.0) {
        for (x, z, color) in
            [(0.42, 0.34, NIGHT), (0.36, 0.28, Color::WHITE), (0.2, 0.07, GOOD), (0.07, 0.2, GOOD)]
        {
            painter.block(at - Vec3::new(x, 0.0, z), at + Vec3::new(x, 0.0, z), color);
        }
    }
}
