//! Random fights between three pawns, against an implementation that is slow and obvious. The model
//! cannot roll, so it takes from each real hit what its two rolls gave, and works out all else.

use std::collections::VecDeque;

use v4_core::Rng;
use v4_gameplay::{
    Call, Cast, Definitions, Document, Event, Launch, Pawn, StepContext, StepStatus, Tag,
};

use crate::fight::file;

/// Its times are in ticks, since its definitions run at one tick a second.
const RULES: &str = r#""damage_types": ["Fire", "Steel", "Thorn"],
  "damage": [
    { "name": "Power", "multiply": "source.Power" }, { "name": "Range", "add": "floor(2 * hit.roll)" },
    { "name": "Critical", "chance": 0.3, "multiply": 2, "tag": "Critical" },
    { "name": "Armor", "types": ["Steel"], "if": "not target.has(Stunned)", "add": "-target.Armor" },
    { "name": "Barrier", "absorb": "Barrier" }],
  "healing": [{ "name": "Dazed", "if": "target.has(Stunned)", "multiply": 0.5 }],
  "diminishing": { "Stuns": { "factors": [1, 0.5, 0], "resets": 10 } },
  "effects": {
    "Blow": { "damage": "caller.Damage", "type": "Steel" }, "Prick": { "damage": "event.amount / 4", "type": "Thorn" },
    "Burn": { "lasts": 8, "period": "4 / source.Haste", "damage": 3, "type": "Fire" }, "Leech": { "heal": "event.amount / 2" },
    "Ember": { "damage": 1 }, "Shield": { "if": "target.Health > 20", "lasts": 7, "add": { "Barrier": 12 } },
    "Stun": { "lasts": 4, "diminishes": "Stuns", "interrupts": ["Attack"], "grants_tags": ["Stunned"] },
    "Taunt": { "lasts": 9, "taunts": ["Attack"], "stacking": { "limit": 1 } },
    "Banner": { "lasts": "forever", "aura": { "effect": "Bold", "radius": 1 } },
    "Bold": { "lasts": "forever", "multiply": { "Power": 1.5 }, "stacking": { "limit": 1 } } },
  "abilities": {
    "Strike": { "tags": ["Attack"], "cooldown": 9, "shared_cooldowns": { "Hands": 2 }, "buffer": 3, "interrupted_by": ["Healing.Taken"], "steps": [
      { "custom": "Charge" }, { "wait": "4 / source.Haste" }, { "hit": "Blow", "with": { "Damage": "8 * caller.Charge" } }] },
    "Throw": { "targets": { "up-to": "source.Haste" }, "shared_cooldowns": { "Hands": 5 }, "steps": [
      { "launch": { "kind": "Pot", "hit": ["Burn"] } }, { "refund": { "ability": "Strike", "seconds": 2 }, "if": "source.Armor > 0" }] },
    "Cinder": { "activation": { "on": "Damage.Dealt" }, "if": "event.has(Thorn)", "chains": true, "steps": [{ "hit": "Ember" }] },
    "Thorns": { "activation": { "on": "Damage.Taken" }, "if": "not event.has(Periodic)", "steps": [{ "hit": "Prick" }] },
    "Lifesteal": { "activation": { "on": "Damage.Dealt" }, "steps": [{ "gain": "Leech" }] },
    "Triumph": { "activation": { "on": "Damage.Killed" }, "steps": [{ "reset": "Strike" }] } }"#;

/// Takes two ticks, and counts its three calls.
fn charge(step: &mut StepContext<'_>) -> StepStatus {
    step.set("Charge", step.value("Charge").unwrap_or(0.0) + 1.0);
    if step.ticks().0 < 2 { StepStatus::Running } else { StepStatus::Done }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Fire,
    Steel,
    Thorn,
}

#[derive(Clone, Copy)]
struct Burn {
    source: usize,
    damage: f64,
    period: u64,
    began: u64,
}

#[derive(Clone, Copy)]
struct Strike {
    target: usize,
    began: u64,
    /// Known once it is charged.
    lands: Option<u64>,
}

/// Each time is the tick on which something is over.
#[derive(Clone, Default)]
struct Fighter {
    health: f64,
    armor: f64,
    haste: u64,
    is_bold: bool,
    /// What is left of each, and its end.
    shields: Vec<(f64, u64)>,
    burns: Vec<Burn>,
    stunned: u64,
    /// How many there have been, and when that is forgotten.
    stuns: (usize, u64),
    taunt: Option<(usize, u64)>,
    strike: Option<Strike>,
    cooldown: u64,
    hands: u64,
    buffered: Option<(usize, u64)>,
}

enum Message {
    Hit { from: usize, to: usize, damage: f64, kind: Kind },
    Report { from: usize, to: usize, kind: Kind, amount: f64, is_fatal: bool },
}

#[derive(Clone, Default)]
struct Model {
    now: u64,
    fighters: [Fighter; 3],
    /// In flight, with no time yet.
    pots: Vec<Burn>,
    /// What the range added and the critical hit multiplied by, in each real hit on each pawn that
    /// the model has still to make.
    rolls: [VecDeque<(f64, f64)>; 3],
}

impl Model {
    fn power(&self, id: usize) -> f64 {
        if self.fighters[id].is_bold { 1.5 } else { 1.0 }
    }

    fn hit(&mut self, from: usize, to: usize, mut damage: f64, kind: Kind) -> Vec<Message> {
        let (power, victim) = (self.power(to), &mut self.fighters[to]);
        if victim.health == 0.0 {
            return Vec::new();
        }
        let (more, factor) = self.rolls[to].pop_front().expect("the pawn was hit too");
        damage = (damage + more) * factor;
        if kind == Kind::Steel && victim.stunned <= self.now {
            damage = (damage - victim.armor).max(0.0);
        }
        for (left, _) in &mut victim.shields {
            let taken = damage.min(*left);
            (*left, damage) = (*left - taken, damage - taken);
        }
        victim.shields.retain(|(left, _)| *left > 0.0);
        let amount = damage.min(victim.health);
        victim.health -= amount;
        let report =
            Message::Report { from: to, to: from, kind, amount, is_fatal: victim.health == 0.0 };
        let prick =
            Message::Hit { from: to, to: from, damage: amount / 4.0 * power, kind: Kind::Thorn };
        [report].into_iter().chain((kind == Kind::Steel).then_some(prick)).collect()
    }

    fn deliver(&mut self, messages: Vec<Message>) {
        let mut queue = VecDeque::from(messages);
        while let Some(message) = queue.pop_front() {
            match message {
                Message::Hit { from, to, damage, kind } => {
                    queue.extend(self.hit(from, to, damage, kind))
                }
                Message::Report { from, to, kind, amount, is_fatal } => {
                    let ember = Message::Hit {
                        from: to,
                        to: from,
                        damage: self.power(to),
                        kind: Kind::Fire,
                    };
                    queue.extend((kind == Kind::Thorn).then_some(ember));
                    let attacker = &mut self.fighters[to];
                    let share = if attacker.stunned > self.now { 0.25 } else { 0.5 };
                    if attacker.health > 0.0 {
                        attacker.health = (attacker.health + amount * share).min(200.0);
                        attacker.strike = None;
                    }
                    attacker.cooldown *= u64::from(!is_fatal);
                }
            }
        }
    }

    fn try_strike(&mut self, id: usize, target: usize) -> bool {
        let (now, own) = (self.now, &mut self.fighters[id]);
        if own.strike.is_some() || own.cooldown.max(own.hands) > now {
            return false;
        }
        let target = own.taunt.filter(|(_, ends)| *ends > now).map_or(target, |(source, _)| source);
        (own.cooldown, own.hands, own.buffered) = (now + 9, now + 2, None);
        own.strike = Some(Strike { target, began: now, lands: None });
        true
    }

    fn throw(&mut self, id: usize, targets: u64) {
        let (damage, now, own) = (3.0 * self.power(id), self.now, &mut self.fighters[id]);
        if own.hands <= now && targets <= own.haste {
            let refund = if own.armor > 0.0 { 2 } else { 0 };
            (own.hands, own.cooldown, own.buffered) =
                (now + 5, own.cooldown.saturating_sub(refund), None);
            self.pots.push(Burn { source: id, damage, period: 4 / own.haste, began: 0 });
        }
    }

    fn stun(&mut self, id: usize) {
        let (now, own) = (self.now, &mut self.fighters[id]);
        let count = if own.stuns.1 > now { own.stuns.0 } else { 0 };
        if let Some(lasts) = [4, 2].get(count) {
            own.stuns = (count + 1, own.stuns.1.max(now + lasts + 10));
            (own.stunned, own.strike) = (own.stunned.max(now + lasts), None);
        }
    }

    /// Returns what the fighter sends, to be delivered once all have stepped.
    fn step(&mut self, id: usize) -> Vec<Message> {
        let (now, power, mut sent) = (self.now, self.power(id), Vec::new());
        for burn in self.fighters[id].burns.clone() {
            if (now - burn.began).is_multiple_of(burn.period) {
                sent.extend(self.hit(burn.source, id, burn.damage, Kind::Fire));
            }
        }
        let own = &mut self.fighters[id];
        own.burns.retain(|burn| burn.began + 8 > now);
        own.shields.retain(|(_, ends)| *ends > now);
        if let Some(strike) = own.strike.as_mut().filter(|strike| strike.began + 2 == now) {
            strike.lands = Some(now + 4 / own.haste);
        }
        if let Some(Strike { target, .. }) = own.strike.take_if(|strike| strike.lands == Some(now))
        {
            sent.push(Message::Hit {
                from: id,
                to: target,
                damage: 24.0 * power,
                kind: Kind::Steel,
            });
        }
        if let Some((target, until)) = own.buffered
            && !self.try_strike(id, target)
            && until <= now
        {
            self.fighters[id].buffered = None;
        }
        sent
    }
}

/// The real pawns and the model, side by side.
struct Both {
    defs: Definitions,
    pawns: Vec<Pawn<usize>>,
    pots: Vec<Launch<usize>>,
    model: Model,
}

impl Both {
    fn new(seed: u64) -> Both {
        let builder = Definitions::builder().rate(v4_gameplay::TickRate::new(1).expect("not zero"));
        let builder = builder.document(Document::new("model.json", &file(RULES)));
        let defs = builder.custom_step("Charge", &["Charge"], charge).build().expect("valid");
        let (mut pawns, mut model) = (Vec::new(), Model::default());
        for id in 0..3 {
            let mut pawn =
                Pawn::new(&defs, id, "Fighter").expect("defined").seeded(3 * seed + id as u64);
            defs.abilities().iter().for_each(|(name, _)| _ = pawn.grant(&defs, name));
            pawn.apply(&defs, "Banner").expect("defined");
            pawn.set_base(&defs, "Armor", 5.0 * id as f32).expect("defined");
            pawns.push(pawn);
            model.fighters[id] =
                Fighter { health: 100.0, armor: 5.0 * id as f64, haste: 1, ..Fighter::default() };
        }
        Both { defs, pawns, pots: Vec::new(), model }
    }

    /// Notes what each hit rolled, and returns the casts.
    fn note(&mut self, id: usize, events: Vec<Event<usize>>) -> Vec<Cast<usize>> {
        let mut casts = Vec::new();
        for event in events {
            match event {
                Event::Hit(hit) if hit.kind() == v4_gameplay::HitKind::Damage => {
                    let range = &hit.explain(&self.defs).stages[1];
                    let more =
                        f64::from(range.after.expect("it always applies") - range.before).round();
                    let is_critical = hit.cause().has_tag(&self.defs, &Tag::new("Critical"));
                    self.model.rolls[id].push_back((more, if is_critical { 2.0 } else { 1.0 }));
                }
                Event::Launched(pot) => self.pots.push(*pot),
                Event::Cast(cast) => casts.push(cast),
                _ => {}
            }
        }
        casts
    }

    fn deliver(&mut self, cast: Cast<usize>) {
        cast.deliver(&self.defs, &mut self.pawns);
        for id in 0..3 {
            let events = self.pawns[id].take_events().collect();
            assert_eq!(self.note(id, events), []);
        }
    }

    fn send<'a>(
        &mut self,
        from: usize,
        effect: impl Into<Call<'a, v4_gameplay::Effect>>,
        to: usize,
    ) {
        self.deliver(self.pawns[from].send(&self.defs, effect, [to]).expect("defined"));
    }

    fn press(&mut self, id: usize, ability: &str, targets: &[usize]) {
        if let Ok(cast) = self.pawns[id].activate(&self.defs, ability, targets.iter().copied()) {
            self.deliver(cast);
        }
    }

    fn tick(&mut self) {
        self.model.now += 1;
        let sent = [0, 1, 2].map(|id| {
            let events = self.pawns[id].step(&self.defs).collect();
            (self.note(id, events), self.model.step(id))
        });
        for (casts, messages) in sent {
            casts.into_iter().for_each(|cast| self.deliver(cast));
            self.model.deliver(messages);
        }
    }

    fn act(&mut self, rng: &mut Rng) {
        let (id, now) = (rng.below(3) as usize, self.model.now);
        let other = (id + 1 + rng.below(2) as usize) % 3;
        match rng.below(20) {
            0..4 => {
                self.press(id, "Strike", &[other]);
                if !self.model.try_strike(id, other) {
                    self.model.fighters[id].buffered = Some((other, now + 3));
                }
            }
            4 => {
                let targets = &[other, id][..1 + rng.below(2) as usize];
                self.press(id, "Throw", targets);
                self.model.throw(id, targets.len() as u64);
            }
            5 if self.model.pots.last().is_some_and(|pot| pot.source != id) => {
                let cast = self.pots.pop().expect("one was thrown").hit([id]);
                self.deliver(cast);
                let pot = self.model.pots.pop().map(|pot| Burn { began: now, ..pot });
                self.model.fighters[id].burns.extend(pot);
            }
            6 => {
                self.send(other, "Stun", id);
                self.model.stun(id);
            }
            7 => {
                self.send(other, "Taunt", id);
                self.model.fighters[id].taunt = Some((other, now + 9));
            }
            8 => {
                self.send(other, "Shield", id);
                let own = &mut self.model.fighters[id];
                own.shields.extend((own.health > 20.0).then_some((12.0, now + 7)));
            }
            9 => {
                let owners = Vec::from_iter((0..3).filter(|_| rng.chance(0.4)));
                let auras = Vec::from_iter(
                    owners.iter().flat_map(|owner| self.pawns[*owner].auras(&self.defs)),
                );
                self.pawns[id].set_auras(&self.defs, &auras);
                self.model.fighters[id].is_bold =
                    owners.iter().any(|owner| self.model.fighters[*owner].health > 0.0);
            }
            10 => {
                let (own, haste) = (&mut self.model.fighters[id], 1 + rng.below(2));
                (own.haste, own.health) = (haste.into(), 40.0);
                for (attribute, value) in [("Haste", haste as f32), ("Health", 40.0)] {
                    self.pawns[id].set_base(&self.defs, attribute, value).expect("defined");
                }
                // A pawn dies at most once in a tick.
                self.tick();
            }
            _ => self.tick(),
        }
    }

    fn assert_alike(&self, seed: u64) {
        let now = self.model.now;
        for (pawn, own) in self.pawns.iter().zip(&self.model.fighters) {
            let barrier = own.shields.iter().map(|(left, _)| left).sum();
            for (attribute, expected) in [("Health", own.health), ("Barrier", barrier)] {
                let real = f64::from(pawn.get(attribute).expect("defined"));
                assert!(
                    (real - expected).abs() < 0.01,
                    "seed {seed}: {attribute} {real} is not {expected}"
                );
            }
            assert_eq!(
                (
                    pawn.running("Strike").map(|run| run.targets()[0]),
                    u64::from(pawn.cooldown(&self.defs, "Strike").0),
                    [pawn.buffered().is_some(), pawn.tags().has(&Tag::new("Stunned"))],
                    [pawn.stacks("Burn"), pawn.stacks("Shield"), pawn.stacks("Bold")],
                ),
                (
                    own.strike.map(|strike| strike.target),
                    own.cooldown.max(own.hands).saturating_sub(now),
                    [own.buffered.is_some(), own.stunned > now],
                    [own.burns.len(), own.shields.len(), own.is_bold.into()],
                ),
                "seed {seed}"
            );
        }
        assert!(
            self.model.rolls.iter().all(VecDeque::is_empty),
            "seed {seed}: a pawn took a hit too many"
        );
    }

    /// These pawns as they would be loaded from a save.
    fn reloaded(&self) -> Both {
        let json = serde_json::to_string(&(&self.pawns, &self.pots)).expect("plain data");
        let (pawns, pots): (Vec<Pawn<usize>>, _) = serde_json::from_str(&json).expect("plain data");
        let pawns =
            pawns.into_iter().map(|pawn| pawn.restore(&self.defs).expect("undamaged")).collect();
        Both { defs: self.defs.clone(), pawns, pots, model: self.model.clone() }
    }
}

#[test]
fn a_fight_agrees_with_the_model_and_goes_the_same_way_from_any_save() {
    let mut deaths = 0;
    for seed in 0..60 {
        let (mut both, mut rng) = (Both::new(seed), Rng::new(seed));
        for turn in 0..400 {
            let mut loaded = (turn % 4 == 0).then(|| both.reloaded());
            loaded.iter_mut().for_each(|loaded| loaded.act(&mut rng.clone()));
            both.act(&mut rng);
            both.assert_alike(seed);
            assert!(loaded.is_none_or(|loaded| loaded.pawns == both.pawns), "seed {seed}");
        }
        deaths += both.pawns.iter().filter(|pawn| pawn.is_dead(&both.defs)).count();
    }
    assert!(deaths > 10, "only {deaths} fights ended with a death");
}
