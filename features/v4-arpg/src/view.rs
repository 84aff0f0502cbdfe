//! The fight as the player sees it: above all, where and when the next blow falls.

use v4_core::{Seconds, Tag};
use v4_field::v4_input::{Button, Control};
use v4_field::v4_present::palette::{DANGER, FRIEND, GOLD, MUTED, NIGHT};
use v4_field::v4_present::space::Cutout;
use v4_field::v4_present::{Align, Area, CANVAS, Color, Readout};
use v4_field::view::{
    Acting, CameraHint, CameraRig, GenreView, Hud, Input, Painter, Representation,
};
use v4_field::{Actor, Command, IVec2, Look, STEP, Vec3, Vec3Swizzles, World, at_height, turned};

use crate::foes::lunge_ticks;
use crate::hero::LUNGE;
use crate::state::{Swing, is_broken, is_warded};
use crate::swing::Moment;
use crate::tuning::PARRY_WINDOW;
use crate::{Action, ActionRpg, Move, Tuning};

/// The hero has this tag while a blow would be parried.
const PARRYING: Tag = Tag::new("Guarding.Parry");
const UMBER: Color = Color::hex(0xb080ff);
/// A blade's trail is so many pieces, each of so many seconds.
const TRAIL: (u8, f32) = (8, 0.012);
/// A lesser foe turns to motes between so many seconds after it falls, and so is never underfoot.
const CRUMBLING: std::ops::Range<f32> = 1.3..2.5;
const MASTERS_BAR: Area = Area::new(IVec2::new(CANVAS.x / 2 - 130, 42), IVec2::new(260, 5));

const BUTTONS: [(Button, Action); 9] = [
    (Button::Primary, Action::Begin(Move::Light)),
    (Button::Secondary, Action::Begin(Move::Heavy)),
    (Button::Modifier, Action::Begin(Move::Parry)),
    (Button::Action1, Action::Begin(Move::Dodge)),
    (Button::Action2, Action::NextTarget),
    (Button::Action3, Action::Begin(Move::Finisher)),
    (Button::Action5, Action::Begin(Move::Spell)),
    (Button::Action6, Action::NextSpell),
    (Button::Action7, Action::ToggleLock),
];

impl GenreView for ActionRpg {
    const CAMERA: Option<CameraRig> = Some(CameraRig::ThirdPerson { distance: 3.6, shoulder: 1.3 });
    const REPRESENTATION: Representation = Representation::ArpgThirdPerson;
    const MATCHES_MOTION: bool = true;

    type Ui = ();

    fn camera_hint(&self, (): &(), world: World<'_>, _: &Actor) -> CameraHint {
        let mut hint = CameraHint::default();
        hint.target = self.locked_on().and_then(|id| world.actor(id)).map(Actor::feet);
        hint
    }

    fn acting(&self, tuning: &Tuning, world: World<'_>, actor: &Actor) -> Option<Acting> {
        if is_broken(actor) || is_warded(actor) {
            return Some(Acting::new("crouch", Seconds(world.now().0 as f32 * STEP)));
        } else if let Some(Moment { stroke, time }) = self.moment(tuning, world, actor) {
            return Some(Acting::new(stroke.name(), time));
        }
        let own = Move::of(actor)?;
        let age = STEP * actor.pawn().running(own.verb())?.elapsed().0 as f32;
        match own {
            Move::Dodge => Some(Acting::new("roll", Seconds(0.15 + 2.4 * age))),
            Move::Parry => Some(Acting::new("parry", Seconds(0.05 + age.min(0.25)))),
            _ => None,
        }
    }

    fn controls(&self, (): &mut (), _: &Tuning, input: Input<'_>) -> Command<Action> {
        Command::walking(input.stick()).with_all(input.pressed(BUTTONS))
    }

    fn draw(&self, (): &(), tuning: &Tuning, painter: &mut Painter<'_, '_>) {
        let world = painter.world();
        for body in world.actors().iter().filter(|actor| !actor.is_up()) {
            match painter.time_down(body).filter(|_| tuning.lesser(body).is_some()) {
                Some(Seconds(time)) if time > CRUMBLING.start => crumble(painter, body, time),
                _ => painter.actor(body, 0.0),
            }
        }
        for actor in world.actors().iter().filter(|actor| actor.is_up()) {
            let swing = self.fighter(actor.id()).and_then(|fighter| fighter.coming());
            swing.and_then(|swing| telegraph(painter, tuning, actor, swing));
            let angle =
                self.moment(tuning, world, actor).map(|moment| blade(painter, actor, &moment));
            painter.actor(actor, angle.unwrap_or(0.0));
            self.paint_state(painter, actor);
        }
        self.paint_lock(painter);
        if let Some(master) = world.actor(self.master.id).filter(|_| self.master.is_awake) {
            masters_bar(painter, tuning, master);
        }
    }

    fn readout(&self, hud: Hud<'_>, name: &str) -> Option<Readout<'static>> {
        let id = match hud.world().actor(self.master.id).filter(|_| name == "objective")? {
            master if is_warded(master) => "arpg-warded",
            _ if !self.master.is_awake => "arpg-climb",
            _ => return None,
        };
        Some(Readout::Text(hud.words().say(id).to_uppercase()))
    }
}

impl ActionRpg {
    fn moment<'w>(&self, tuning: &Tuning, world: World<'w>, actor: &Actor) -> Option<Moment<'w>> {
        if let Some(swing) = self.swing_of(actor).filter(|_| actor.id() == self.hero) {
            return tuning.blow(swing.step).shape().moment(world, [swing.began, swing.lands]);
        }
        let swing = self.fighter(actor.id())?.swing?;
        tuning.attacks.get(swing.attack)?.shape().moment(world, [swing.began, swing.lands])
    }

    fn paint_state(&self, painter: &mut Painter<'_, '_>, actor: &Actor) {
        if is_warded(actor) {
            painter.disc(actor, 1.3, UMBER.with_alpha(70));
            painter.ring(actor, 1.3, UMBER);
            painter.space().into_iter().for_each(|scene| {
                scene.particle(actor.chest(), 2.2, UMBER.with_alpha(150), Cutout::Glow)
            });
        } else if is_broken(actor) {
            painter.beacon(actor.eyes() - Vec3::Y * 1.55, GOLD);
        } else if Move::of(actor) == Some(Move::Parry) {
            let alpha = if actor.pawn().tags().has(&PARRYING) { 150 } else { 40 };
            painter.fan(actor, actor.facing, 150.0, 1.0, FRIEND.with_alpha(alpha));
        }
        let is_lesser = actor.id() != self.hero && actor.id() != self.master.id;
        if is_lesser && actor.health() < 1.0 {
            painter.bar(painter.over(actor), 1.2, actor.health(), DANGER);
        }
    }

    fn paint_lock(&self, painter: &mut Painter<'_, '_>) -> Option<()> {
        let (world, words) = (painter.world(), painter.words());
        let (hero, foe) = world.actor(self.hero).zip(self.opponent(world))?;
        if self.locked_on().is_some() && !foe.is_held() {
            let (at, radius) =
                (painter.pixel(foe.chest()), if painter.is_3d() { 4.0 } else { 22.0 });
            painter.scene().ring(at, radius, 3.0, NIGHT.with_alpha(120));
            painter.scene().ring(at, radius, 1.0, Color::WHITE);
        }
        if is_broken(foe) && foe.is_up() && !hero.is_held() {
            match hero.gap(foe) < LUNGE {
                true => painter.prompt(Control::Action3, &words.say("arpg-finish")),
                false => painter.hint(&words.say("arpg-closer"), MUTED),
            }
        }
        Some(())
    }
}

fn crumble(painter: &mut Painter<'_, '_>, body: &Actor, time: f32) {
    let along = (time - CRUMBLING.start) / (CRUMBLING.end - CRUMBLING.start);
    let Some(scene) = painter.space().filter(|_| along < 1.0) else { return };
    for mote in (0..24_u8).map(f32::from) {
        let lying = -body.facing * (mote / 16.0 - 0.3) + turned(body.facing * 0.25, 137.5 * mote);
        let at = body.feet() + at_height(lying, 0.2 + along * (0.5 + mote % 5.0 * 0.25));
        scene.particle(at, 0.45 * (1.0 - along), UMBER, Cutout::Glow);
    }
}

/// His health, with a notch where each phase begins, and his posture.
fn masters_bar(painter: &mut Painter<'_, '_>, tuning: &Tuning, master: &Actor) {
    if !painter.has_hud() {
        return;
    }
    let Area { at, size } = MASTERS_BAR;
    let name = painter.words().say("arpg-master").to_uppercase();
    let along = |share: f32| (size.x as f32 * share.clamp(0.0, 1.0)) as i32;
    let scene = painter.scene();
    scene.text(name, at + IVec2::new(size.x / 2, -11), Align::Center, 1, Color::WHITE);
    scene.fill(Area::new(at - 1, size + IVec2::new(2, 5)), NIGHT);
    scene.fill(
        Area::new(at, size.with_x(along(master.health()))),
        if is_warded(master) { UMBER } else { DANGER },
    );
    scene.fill(
        Area::new(at + IVec2::Y * 6, IVec2::new(along(master.get("Posture") / 100.0), 2)),
        GOLD,
    );
    for phase in &tuning.phases {
        scene.fill(Area::new(at + IVec2::X * along(phase.below), size.with_x(1)), Color::WHITE);
    }
}

/// It fills as the blow nears, and turns white while a parry would work.
fn telegraph(
    painter: &mut Painter<'_, '_>,
    tuning: &Tuning,
    foe: &Actor,
    swing: Swing,
) -> Option<()> {
    let world = painter.world();
    let (attack, left) =
        (tuning.attacks.get(swing.attack)?, swing.lands.since(world.now()).0 as f32);
    let along = 1.0 - left / swing.lands.since(swing.began).0 as f32;
    let color = match attack.perilous {
        true => DANGER,
        false if left <= world.knob(PARRY_WINDOW) + 2.0 => Color::WHITE,
        false => GOLD,
    };
    let lunge = attack.lunge * lunge_ticks(foe).map_or(1.0, |(left, all)| left / all);
    let reach = foe.radius() + attack.reach + lunge;
    painter.fan(foe, foe.facing, attack.arc, reach, color.with_alpha(70));
    painter.fan(foe, foe.facing, attack.arc, reach * along, color.with_alpha(80));
    Some(())
}

/// Draws the trail of a blade that is cutting. Returns the degrees that it points off straight ahead.
fn blade(
    painter: &mut Painter<'_, '_>,
    actor: &Actor,
    &Moment { stroke, time }: &Moment<'_>,
) -> f32 {
    let (world, window) = (painter.world(), stroke.window());
    let earlier = |piece: u8| Seconds(time.0 - f32::from(piece) * TRAIL.1);
    let color = if actor.side() == v4_field::Side::Foe { UMBER } else { FRIEND };
    for piece in (0..TRAIL.0)
        .filter(|piece| (window.start.0 - 0.03..window.end.0 + 0.03).contains(&earlier(*piece).0))
    {
        let [[hilt, tip], [last_hilt, last_tip]] =
            [piece, piece + 1].map(|at| world.blade(actor, stroke, earlier(at)));
        let color = color.mixed(Color::WHITE, 0.6).with_alpha(130 - 16 * piece);
        match painter.space() {
            Some(scene) => {
                let [inner, last_inner]: [Vec3; 2] =
                    [hilt.lerp(tip, 0.3), last_hilt.lerp(last_tip, 0.3)];
                scene.triangle([inner, tip, last_tip], color);
                scene.triangle([inner, last_tip, last_inner], color);
            }
            None => painter.line(tip, last_tip, 0.15, color),
        }
    }
    let [_, tip] = world.blade(actor, stroke, time);
    let way = tip.xz() - actor.at;
    -Look::new(Look::along(way).yaw() - Look::along(actor.facing).yaw(), 0.0).yaw().to_degrees()
}
