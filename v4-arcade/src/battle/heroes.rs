//! Pads into heroes, and heroes into and out of play.

use glam::IVec2;
use v4_core::{Key, PlayerInput, Ticks};
use v4_input::{Button, Pad};

use super::BattleMut;
use crate::Event;
use crate::geometry::ABYSS;
use crate::geometry::{HALF_VIEW, Rect, TILE};
use crate::hero::Life;
use crate::movement::{Body, Command, JumpRequest};
use crate::state::Progress;
use crate::terrain::Footing;
use crate::{Harm, Hit, RATE, Stance};

/// A hero comes back this high over the ground, where there is room.
const RETURN_HEIGHT: i32 = 4 * TILE;
/// A place to come back that is this near a foe counts as `CROWDING` further away.
const BREATHING_ROOM: i32 = 2 * TILE;
const CROWDING: i32 = 10 * TILE;
/// So that a player who is still tapping as the last life goes does not spend a continue unawares.
const DECIDING_GUARD: Ticks = Ticks(20);

impl BattleMut<'_> {
    pub(super) fn play_hero(&mut self, index: usize, input: Option<&PlayerInput<Pad>>) {
        let (away, seat) = (&mut self.battle.away.0, 1 << index);
        match input {
            Some(PlayerInput::Dropped) => *away |= seat,
            Some(PlayerInput::Present(_)) if *away & seat != 0 => self.take_seat(index),
            _ => {}
        }
        let pad = match input {
            Some(PlayerInput::Dropped) => return self.battle.heroes[index].life = Life::Out,
            Some(PlayerInput::Present(pad)) if self.battle.act == Progress::Playing => *pad,
            _ => Pad::IDLE,
        };
        match self.battle.heroes[index].life {
            Life::Playing => self.play(index, pad),
            Life::Down(time) => self.lie_down(index, time),
            Life::Deciding(time) => self.decide(index, time, pad),
            Life::Out => {}
        }
        self.battle.heroes[index].pad = pad;
    }

    /// A player who joins or comes back comes in as after a death, beside a partner, with the lives
    /// and the score of its seat.
    pub(super) fn take_seat(&mut self, index: usize) {
        let heroes = &mut self.battle.heroes;
        let partner = heroes.iter().find(|hero| hero.life != Life::Out).map(|hero| hero.refuge);
        let Some(hero) = heroes.get_mut(index) else { return };
        self.battle.away.0 &= !(1 << index);
        if hero.life == Life::Out {
            hero.refuge = partner.unwrap_or(hero.refuge);
            hero.life = Life::Down(RATE.ticks(self.rules.tuning.lives.time_down));
        }
    }

    /// A jump that is pressed in a hit pause is made when the pause ends.
    pub(super) fn keep_presses(&mut self, inputs: &[PlayerInput<Pad>]) {
        for (hero, input) in self.battle.heroes.iter_mut().zip(inputs) {
            let Some(&pad) = input.present().filter(|_| hero.is_playing()) else { continue };
            if pad.presses(Button::Secondary, hero.pad) {
                hero.body.buffer_jump(&self.rules.tuning.movement);
            }
            hero.pad = pad;
        }
    }

    fn play(&mut self, index: usize, pad: Pad) {
        let (rules, ground) = (self.rules, self.battle.ground_for(self.rules, self.stage, index));
        let hero = &mut self.battle.heroes[index];
        let (seat, command) = (hero.seat(), Command::of(pad, hero.pad));
        // A refused jump stays in the buffer, and is tried again on the next tick.
        match hero.body.jump_request(ground.tuning, command) {
            Some(JumpRequest::Jump) if hero.jump(rules).is_ok() => {
                self.events.push(Event::Jumped { seat, at: hero.feet().as_vec2() })
            }
            Some(JumpRequest::Drop) => drop(hero.drop_platform(rules)),
            _ => {}
        }
        let was_falling = hero.stance() == Stance::Airborne && hero.body.velocity.y < 0.0;
        if hero.body.is_on_a_spring() {
            self.events.push(Event::Sprung { seat, at: hero.feet().as_vec2() });
        }
        hero.body.advance(&ground, command);
        hero.take_aim(command);
        if was_falling && hero.body.footing.is_some() {
            self.events.push(Event::Landed { seat, at: hero.feet().as_vec2() });
        }
        let is_on_fixed_ground =
            matches!(hero.body.footing, Some(Footing::Solid | Footing::OneWay));
        if is_on_fixed_ground
            && hero.refuge != hero.feet()
            && ground.terrain.is_safe(hero.feet(), ground.tuning.size())
        {
            hero.refuge = hero.feet();
        }
        if pad.holds(Button::Primary)
            && let Ok(weapon) = hero.shoot(rules)
        {
            self.fire(index, weapon);
        }
    }

    fn lie_down(&mut self, index: usize, time: Ticks) {
        let ground = self.battle.ground_for(self.rules, self.stage, index);
        let hero = &mut self.battle.heroes[index];
        if hero.feet().y > ABYSS {
            hero.body.advance(&ground, Command::default());
        }
        if time < RATE.ticks(self.rules.tuning.lives.time_down) {
            hero.life = Life::Down(Ticks(time.0 + 1));
        } else if hero.lives() > 0 {
            self.bring_back(index);
        } else {
            hero.life = if hero.is_game_over() { Life::Out } else { Life::Deciding(Ticks::ZERO) };
        }
    }

    fn decide(&mut self, index: usize, time: Ticks, pad: Pad) {
        let hero = &mut self.battle.heroes[index];
        let presses = pad.presses(Button::Primary, hero.pad);
        // A shot still in the air can earn a life.
        if hero.lives() > 0
            || (presses && time >= DECIDING_GUARD && hero.use_continue(self.rules).is_ok())
        {
            self.bring_back(index);
        } else if time < RATE.ticks(self.rules.tuning.lives.time_to_continue) {
            hero.life = Life::Deciding(Ticks(time.0 + 1));
        } else {
            hero.life = Life::Out;
        }
    }

    fn bring_back(&mut self, index: usize) {
        let (feet, rules) = (self.place_to_return(index), self.rules);
        let hero = &mut self.battle.heroes[index];
        let room = self.stage.terrain.sweep(
            Rect::standing(feet, rules.tuning.movement.size()),
            1,
            RETURN_HEIGHT,
        );
        let headroom = (self.stage.terrain.size.y - feet.y).max(0);
        if hero.respawn(rules, feet + IVec2::Y * room.min(headroom)) {
            (hero.refuge, hero.body.last_level) = (feet, feet.y);
            self.events.push(Event::Returned { seat: hero.seat(), at: feet.as_vec2() });
        } else {
            hero.life = Life::Out;
        }
    }

    /// Moves a hero that the screen has left behind to its partner.
    pub(super) fn regroup(&mut self, index: usize) {
        let feet = self.place_to_return(index);
        let hero = &mut self.battle.heroes[index];
        (hero.body, hero.refuge) = (Body::at(feet, 1), feet);
        self.events.push(Event::Returned { seat: hero.seat(), at: feet.as_vec2() });
    }

    /// The safe ground nearest to a partner, or to where the hero last stood safely, that the
    /// screen allows.
    fn place_to_return(&self, index: usize) -> IVec2 {
        let (heroes, size) = (&self.battle.heroes, self.rules.tuning.movement.size());
        let partner = self.battle.playing().find(|other| other.seat().index() != index);
        let wanted = partner.unwrap_or(&heroes[index]).refuge;
        let limits = self.battle.ground_for(self.rules, self.stage, index).limits;
        let from = wanted.x.min(*limits.end()).max(*limits.start());
        let steps = 0..2 * HALF_VIEW.x as i32 / TILE;
        let columns = steps
            .flat_map(|step| [from - step * TILE, from + step * TILE])
            .filter(|x| limits.contains(x));
        let places = columns.flat_map(|x| self.stage.terrain.safe_places(x, size));
        let foes = self.battle.enemies.values().filter(|it| it.nature.hurts_to_touch());
        let foes: Vec<_> =
            foes.filter_map(|it| Some(it.extent(self.rules.enemies.get(it.kind)?))).collect();
        let cost = |place: &IVec2| {
            let near = Rect::standing(*place, size).grown(BREATHING_ROOM);
            let crowding = if foes.iter().any(|foe| foe.overlaps(near)) { CROWDING } else { 0 };
            // Further on may be past a door, a trap or a pit that was the challenge.
            let way =
                (place - wanted).abs().dot(IVec2::new(if place.x > wanted.x { 4 } else { 1 }, 3));
            (way + crowding, place.x, place.y)
        };
        places.min_by_key(cost).unwrap_or(wanted)
    }

    pub(super) fn touch_enemies_and_hazards(&mut self) {
        for index in 0..self.battle.heroes.len() {
            let hero = &self.battle.heroes[index];
            if !hero.is_playing() {
                continue;
            }
            let body = hero.body.hurt_box(&self.rules.tuning.movement);
            if hero.feet().y < ABYSS && self.battle.act == Progress::Playing {
                self.battle.heroes[index].die(self.rules);
                self.report_hit(index, Hit::Fatal, Harm::Pit);
            } else if hero.body.is_in_peril(&self.rules.tuning.movement, &self.stage.terrain) {
                self.hit_hero(index, Harm::Hazard);
            } else if let Some(harm) = self.meet_enemies(index, body) {
                self.hit_hero(index, harm);
            }
        }
    }

    pub(super) fn hit_hero(&mut self, index: usize, by: Harm) {
        if self.battle.act == Progress::Playing && !self.is_a_prediction {
            let hit = self.battle.heroes[index].hit(self.rules);
            self.report_hit(index, hit, by);
        }
    }

    fn report_hit(&mut self, index: usize, hit: Hit, by: Harm) {
        let (hero, tuning) = (&mut self.battle.heroes[index], &self.rules.tuning.movement);
        if hit == Hit::Fatal {
            // Thrown up and back, and out of any ladder or slide.
            hero.body = Body::at(hero.feet(), hero.body.facing);
            hero.body.velocity.y = tuning.jump_speed.0 * 0.8;
        }
        if hit != Hit::Ignored {
            self.events.push(Event::Harmed { seat: hero.seat(), by });
            self.events.push(Event::HeroHit {
                seat: hero.seat(),
                at: hero.body.bounds(tuning).center(),
                hit,
            });
            self.pause(self.rules.tuning.hit_pause.hero);
        }
    }

    /// Steps each pawn, and passes on what the game's hosts care about.
    pub(super) fn report_lives(&mut self) {
        const LIVES: Key<v4_gameplay::Attribute> = Key::new("Lives");
        for hero in &mut self.battle.heroes {
            let seat = hero.seat();
            for event in hero.pawn_mut().step(&self.rules.gameplay) {
                if let v4_gameplay::Event::Changed { attribute, old, new, .. } = event
                    && attribute == LIVES
                {
                    self.events.push(Event::LivesChanged {
                        seat,
                        old: old as u32,
                        new: new as u32,
                    });
                }
            }
        }
    }
}
