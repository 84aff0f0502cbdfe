//! A pawn with its definitions, so that a test's set-up is only what it is about.

use v4_gameplay::{Cast, Definitions, Event, Pawn, Receipt, Refusal, Tag};

pub(crate) const HERO: u32 = 1;
pub(crate) const FOE: u32 = 2;

const CREATURE: &str = r#""Creature": { "attributes": {
    "Health": { "base": 100, "min": 0, "max": "MaxHealth" }, "MaxHealth": { "base": 200 },
    "Mana": { "base": 50, "min": 0 }, "Armor": { "base": 25 }, "Power": { "base": 10 },
    "Speed": { "base": 600, "min": 150, "max": 1000 },
    "Free": { "base": 100 }, "Capped": { "base": 100, "max": 300 } } }"#;

pub(crate) fn definitions(effects: &str, abilities: &str) -> Definitions {
    let text = format!(
        r#"{{ "version": 1, "stat_blocks": {{ {CREATURE} }},
            "effects": {{ {effects} }}, "abilities": {{ {abilities} }} }}"#
    );
    Definitions::from_json("test.json", &text).expect("the test's definitions are valid")
}

pub(crate) struct Rig {
    pub defs: Definitions,
    pub hero: Pawn,
    pub foe: Pawn,
}

impl Rig {
    /// Both pawns are creatures, and the hero is granted every ability.
    pub(crate) fn new(effects: &str, abilities: &str) -> Rig {
        let defs = definitions(effects, abilities);
        let [mut hero, foe] =
            [HERO, FOE].map(|id| Pawn::new(&defs, id, "Creature").expect("defined"));
        for (name, _) in defs.abilities().iter() {
            hero.grant(&defs, name).expect("defined");
        }
        Rig { defs, hero, foe }
    }

    pub(crate) fn apply(&mut self, effect: &str) -> Option<Receipt<u32>> {
        self.hero.apply(&self.defs, effect).expect("the hero takes it")
    }

    pub(crate) fn apply_all(&mut self, effects: &[&str]) {
        for effect in effects {
            self.apply(effect);
        }
    }

    pub(crate) fn tag(&mut self, name: &'static str) -> Receipt<u32> {
        self.hero.grant_tag(&self.defs, Tag::new(name))
    }

    pub(crate) fn revoke(&mut self, receipt: impl Into<Option<Receipt<u32>>>) -> bool {
        self.hero.revoke(&self.defs, receipt.into().expect("a receipt was given"))
    }

    pub(crate) fn deliver(&mut self, cast: Cast<u32>) -> Vec<Result<(), Refusal>> {
        let results = cast.deliver(&self.defs, &mut [&mut self.hero, &mut self.foe]);
        results.into_iter().map(|delivered| delivered.result.map(drop)).collect()
    }

    /// The foe sends an effect to the hero.
    pub(crate) fn suffer(&mut self, effect: &str) -> Vec<Result<(), Refusal>> {
        self.deliver(self.foe.send(&self.defs, effect, [HERO]).expect("the foe can send it"))
    }

    /// The hero uses an ability on the foe. A refusal is returned as its tag.
    pub(crate) fn cast(&mut self, ability: &str) -> Result<(), &'static str> {
        let cast =
            self.hero.activate(&self.defs, ability, [FOE]).map_err(|refusal| refusal.tag())?;
        self.deliver(cast);
        Ok(())
    }

    /// Steps both, delivers what the hero casts, and returns the hero's other events.
    pub(crate) fn run(&mut self, ticks: u32) -> Vec<Event<u32>> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.foe.step(&self.defs).for_each(drop);
            for event in self.hero.step(&self.defs).collect::<Vec<_>>() {
                match event {
                    Event::Cast(cast) => drop(self.deliver(cast)),
                    other => events.push(other),
                }
            }
        }
        events
    }

    /// One of the hero's attributes.
    pub(crate) fn get(&self, attribute: &str) -> f32 {
        self.hero.get(attribute).expect("a creature has it")
    }

    pub(crate) fn foe_health(&self) -> f32 {
        self.foe.get("Health").expect("a creature has it")
    }
}
