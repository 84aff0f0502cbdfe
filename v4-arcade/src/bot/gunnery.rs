//! Whom the bot shoots at, and from where.

use glam::{IVec2, Vec2};
use v4_input::{Button, Pad};

use crate::geometry::Rect;
use crate::hero::gun_of;
use crate::movement::Body;
use crate::{Aim, Battle, Hero, Mission, Stance};

/// What being behind cover adds to a miss, in world units.
const COVERED: f32 = 500.0;
/// A miss larger than this is not worth turning the gun for.
const WORTH_A_TRY: f32 = 90.0;
/// Nearer to a target than this, there is no time to dodge.
const TOO_CLOSE: f32 = 300.0;

/// By how much a shot from `body` along `aim` would miss `target`.
fn miss(mission: &Mission, body: &Body, aim: Aim, target: Rect) -> f32 {
    let pivot = body.feet.as_vec2() + Vec2::Y * gun_of(body).0;
    let nearest = pivot + aim.direction() * (target.center() - pivot).dot(aim.direction()).max(0.0);
    let miss = target.grown(-6).distance(nearest);
    let is_covered = || {
        let end =
            target.crossing(pivot, nearest).map_or(nearest, |along| pivot.lerp(nearest, along));
        mission.stage.terrain.ray(pivot, end).is_some()
    };
    if miss < COVERED && is_covered() { miss + COVERED } else { miss }
}

/// The enemies on the screen that can be hurt, and whether each bars the way.
fn exposed<'a>(mission: &'a Mission, battle: &'a Battle) -> impl Iterator<Item = (Rect, bool)> {
    let open = battle.enemies_in_view(&mission.rules).filter(|(_, enemy, _)| !enemy.is_guarded);
    open.map(|(_, enemy, kind)| {
        (enemy.body(kind), enemy.guards.is_some() || enemy.is_part() || kind.boss.is_some())
    })
}

/// The enemies that must be destroyed before the bot can go on.
pub(super) fn targets(mission: &Mission, battle: &Battle) -> Vec<Rect> {
    let must_fight = battle.locked_at.is_some()
        || battle
            .enemies_in_view(&mission.rules)
            .any(|(_, it, kind)| kind.boss.is_some() && it.guards.is_none());
    let open = exposed(mission, battle).filter(|(_, bars)| *bars && must_fight);
    let mut targets: Vec<_> = open.map(|(body, _)| body).collect();
    if must_fight && targets.is_empty() {
        // It lines up on what is shut, to be ready when that opens.
        let shut = battle.enemies_in_view(&mission.rules).filter(|it| it.1.guards.is_some());
        targets.extend(shut.map(|(_, enemy, kind)| enemy.body(kind)));
    }
    targets
}

/// How poor a place `body` is in for shooting at any of `targets`, in world units.
pub(super) fn awkwardness(mission: &Mission, body: &Body, targets: &[Rect]) -> f32 {
    let aims = || Aim::all().filter(|aim| body.stance == Stance::Standing || aim.signs().y == 0);
    let misses =
        targets.iter().flat_map(|target| aims().map(|aim| miss(mission, body, aim, *target)));
    let crowding = targets
        .iter()
        .map(|target| (TOO_CLOSE - target.distance(body.feet.as_vec2())).max(0.0) / 4.0);
    misses.fold(f32::MAX, f32::min) + crowding.sum::<f32>()
}

/// `pad` with the trigger and the best aim that leaves its movement as it is.
pub(super) fn arm(mission: &Mission, battle: &Battle, hero: &Hero, pad: Pad) -> Pad {
    let way = Aim::of(pad.stick()).map_or(IVec2::ZERO, Aim::signs);
    // Down with a fresh jump means drop, and on a ladder up and down mean climb.
    let is_free = way.y == 0
        && hero.stance() != Stance::Climbing
        && !pad.presses(Button::Secondary, hero.pad);
    let allowed = |aim: &Aim| is_free && (way.x == 0 || aim.signs().x == way.x);
    let (mut best, mut has_target): (Option<(f32, Aim)>, _) = (None, false);
    for (target, _) in exposed(mission, battle) {
        has_target = true;
        for aim in Aim::all().filter(allowed) {
            let miss = miss(mission, &hero.body, aim, target);
            let cost = 4.0 * miss + target.distance(hero.feet().as_vec2()) / 8.0;
            if miss < WORTH_A_TRY && best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, aim));
            }
        }
    }
    let pad = if has_target { pad.with(Button::Primary) } else { pad };
    match best.map(|(_, aim)| pad.with_stick(aim.signs().as_vec2())) {
        Some(aimed) if way.x == 0 => aimed.with(Button::Modifier),
        aimed => aimed.unwrap_or(pad),
    }
}
