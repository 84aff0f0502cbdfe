//! A battle under a server. A client predicts its hero, its shots, the screen, moving platforms and
//! enemies' bullets, so that what it dodges and lands on is where the server will have it.

use glam::Vec2;
use v4_core::{PlayerInput, Replicated, Rng, Seat, Viewer};
use v4_input::Pad;

use super::BattleMut;
use crate::hero::Life;
use crate::state::Shot;
use crate::{Battle, Event, MAX_PLAYERS, Mission};

/// What has moved further than this between two snapshots has jumped there, and is not slid.
const LEAP: f32 = 400.0;

fn slid(from: Vec2, to: Vec2, share: f32) -> Vec2 {
    if from.distance(to) < LEAP { from.lerp(to, share) } else { from }
}

impl Replicated for Battle {
    /// All share one screen, and an enemy exists only once it is near that. What comes next is the secret.
    fn view(&self, _: &Mission, _: Viewer) -> Battle {
        Battle { rng: Rng::new(0), ..self.clone() }
    }

    fn shows(&self, _: &Mission, _: &Event, _: Viewer) -> bool {
        true
    }

    fn predict(&mut self, mission: &Mission, seat: Seat, pad: &Pad) -> Vec<Event> {
        let inputs: [_; MAX_PLAYERS as usize] = std::array::from_fn(|at| {
            if at == seat.index() { PlayerInput::Present(*pad) } else { PlayerInput::Dropped }
        });
        let mut world = BattleMut { is_a_prediction: true, ..BattleMut::new(self, mission) };
        if seat.index() < world.battle.heroes.len() && !world.count_down_pause(&inputs) {
            world.battle.tick.0 += 1;
            world.battle.shots.retain(|shot| shot.owner == seat);
            world.play_hero(seat.index(), inputs.get(seat.index()));
            world.follow_heroes();
            world.fly_shots();
            world.fly_bullets();
            world.report_lives();
        }
        world.events.retain(|event| world.battle.is_predicted(event, seat));
        world.events
    }

    fn overlay(&mut self, predicted: &Battle, seat: Seat) {
        if let Some((hero, own)) =
            self.heroes.get_mut(seat.index()).zip(predicted.heroes.get(seat.index()))
        {
            hero.clone_from(own);
        }
        self.shots.retain(|shot| shot.owner != seat);
        self.shots.extend(predicted.shots.iter().filter(|shot| shot.owner == seat).cloned());
        self.bullets.clone_from(&predicted.bullets);
        // The clock places the platforms. An enemy's flash is timed by it too, and must not be skipped.
        let lead = predicted.tick.since(self.tick);
        self.enemies
            .iter_mut()
            .flat_map(|(_, enemy)| &mut enemy.hurt_at)
            .for_each(|at| *at += lead);
        (self.tick, self.view) = (predicted.tick, predicted.view);
    }

    fn interpolate(&mut self, next: &Battle, share: f32) {
        for (hero, next) in self.heroes.iter_mut().zip(&next.heroes) {
            hero.body.feet =
                slid(hero.feet().as_vec2(), next.feet().as_vec2(), share).round().as_ivec2();
        }
        for (id, enemy) in self.enemies.iter_mut() {
            enemy.position = next
                .enemies
                .get(id)
                .map_or(enemy.position, |next| slid(enemy.position, next.position, share));
        }
        // A shot has no id. Of those that its owner fired on the same tick, it is the one that flies most like it.
        let passed = next.tick.since(self.tick).0;
        for shot in &mut self.shots {
            let volley = next.shots.iter().filter(|it| {
                it.owner == shot.owner && it.age.0 == shot.age.0.saturating_add(passed)
            });
            let likeness = |it: &&Shot| it.direction.dot(shot.direction);
            let same = volley.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            shot.position =
                same.map_or(shot.position, |next| slid(shot.position, next.position, share));
        }
    }

    fn is_predicted(&self, event: &Event, own: Seat) -> bool {
        use Event::{Fired, Jumped, Landed, Sprung};
        matches!(event, Fired { seat, .. } | Jumped { seat, .. } | Landed { seat, .. } | Sprung { seat, .. } if *seat == own)
    }

    fn step_rewound(
        &mut self,
        mission: &Mission,
        inputs: &[PlayerInput<Pad>],
        seen: &[Option<&Battle>],
    ) -> Vec<Event> {
        BattleMut { seen, ..BattleMut::new(self, mission) }.step(inputs)
    }

    fn join(&mut self, mission: &Mission, seat: Seat) {
        BattleMut::new(self, mission).take_seat(seat.index());
    }

    fn leave(&mut self, _: &Mission, seat: Seat) {
        self.heroes.get_mut(seat.index()).into_iter().for_each(|hero| hero.life = Life::Out);
    }
}
