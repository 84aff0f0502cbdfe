//! A client and a server, with a link between them.

use std::collections::BTreeMap;

use v4_core::Rng;
use v4_gameplay::prediction::{Authority, Predictor, Request, Update};
use v4_gameplay::{
    Cue, CuePhase, Definitions, Document, Event, Key, Lineage, Pawn, Refusal, StepContext,
    StepStatus, Ticks,
};

const RULES: &str = r#"{ "version": 2,
"stat_blocks": { "Creature": { "attributes": { "Health": { "base": 100, "min": 0, "max": 200 }, "Barrier": { "base": 0 },
  "Speed": { "base": 600, "max": 1000 }, "Free": { "base": 1000 }, "Mana": { "base": 0 } } } },
"damage": [{ "name": "Critical", "chance": 0.5, "multiply": "1 + hit.roll" }, { "name": "Barrier", "absorb": "Barrier" }],
"healing": [{ "name": "Lucky", "chance": 0.5, "add": 1 }],
"diminishing": { "Stuns": { "factors": [1, 0.5], "resets": 0.5 } },
"effects": {
  "Haste": { "lasts": 0.5, "add": { "Speed": 700, "Health": 2 }, "cues": ["Wind"], "stacking": { "limit": "2 * level" } },
  "Mend": { "lasts": 0.3, "period": 0.075, "heal": 60, "cues": ["Sparkle"] },
  "Venom": { "lasts": 0.6, "period": 0.2, "damage": 0.3, "cues": ["Drip"], "tags": ["Poison"], "suspended_by": ["Stunned"] },
  "Purge": { "removes": ["Poison"] },
  "Stun": { "lasts": 0.2, "grants_tags": ["Stunned"], "cues": ["Stars"], "diminishes": "Stuns", "interrupts": ["Spell"] },
  "Taunt": { "lasts": 0.3, "taunts": ["Spell"] }, "Shield": { "lasts": 0.4, "add": { "Barrier": 0.5 }, "chance": 0.7 },
  "Salve": { "heal": 0.01 }, "Spark": { "add": { "Mana": "caller.Amount" } },
  "Banner": { "lasts": 0.3, "aura": { "effect": "Bold", "radius": 1 } }, "Bold": { "lasts": "forever", "add": { "Speed": 100 } } },
"abilities": {
  "Dash": { "cost": { "Free": 1 }, "cooldown": 0.4, "charges": "1 + level", "steps": [{ "cue": "Whoosh" }, { "gain": "Haste" }] },
  "Heal": { "cost": { "Free": 1 }, "blocked_by": ["Stunned"], "shared_cooldowns": { "Magic": 0.3 },
    "steps": [{ "wait": 0.2 }, { "cue": "Chime" }, { "gain": "Mend" }] },
  "Cure": { "cost": { "Free": 1 }, "cooldown": 1, "steps": [{ "gain": "Purge" }] },
  "Rally": { "cost": { "Free": 1 }, "buffer": 0.2, "shared_cooldowns": { "Magic": 0.3 },
    "steps": [{ "cue": "Horn" }, { "reset": "Cure" }, { "refund": { "ability": "Dash", "seconds": 0.1 } }] },
  "Hex": { "cost": { "Free": 1 }, "tags": ["Spell"], "if": "source.Health > 10", "interrupted_by": ["Healing.Taken"], "steps": [
    { "custom": "Gather" }, { "wait": "60 / source.Speed" }, { "gain": "Spark", "chance": 0.5 },
    { "gain": "Shield" }, { "gain": "Banner" }, { "launch": { "kind": "Orb", "hit": ["Venom"] } }] },
  "Grit": { "activation": { "on": "Damage.Taken" }, "chance": 0.5, "steps": [{ "gain": "Spark", "with": { "Amount": "event.amount" } }, { "gain": "Salve" }] },
  "Glow": { "activation": { "on": "Healing.Taken" }, "if": "event.is_from(Grit)", "chains": true, "steps": [{ "gain": "Salve", "if": "source.Health < 99" }] } } }"#;

fn gather(step: &mut StepContext<'_>) -> StepStatus {
    step.set("Amount", step.value("Amount").unwrap_or(0.0) + 1.0);
    if step.ticks().0 < 3 { StepStatus::Running } else { StepStatus::Done }
}

struct Pair {
    defs: Definitions,
    pawn: Pawn,
    server: Authority,
    client: Predictor,
}

/// The client's clock is `lead` ticks ahead.
fn pair(lead: u32) -> Pair {
    let builder = Definitions::builder().document(Document::new("rules.json", RULES));
    let defs = builder.custom_step("Gather", &["Amount"], gather).build().expect("valid");
    let mut pawn = Pawn::new(&defs, 1, "Creature").expect("defined").seeded(lead.into());
    defs.abilities().iter().for_each(|(name, _)| _ = pawn.grant(&defs, name));
    pawn.take_events().for_each(drop);
    let mut client = Predictor::new(pawn.clone());
    (0..lead).for_each(|_| drop(client.step(&defs)));
    Pair { defs, pawn, server: Authority::new(), client }
}

/// Messages with the tick of their arrival. They cross it as JSON.
#[derive(Default)]
struct Link(Vec<(u32, String)>);

impl Link {
    /// Late by up to 20 ticks, and at times lost or doubled.
    fn send(&mut self, rng: &mut Rng, now: u32, message: &impl serde::Serialize) {
        for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][rng.below(8) as usize] {
            self.0.push((now + rng.below(20), serde_json::to_string(message).expect("plain data")));
        }
    }

    fn arrivals<T: serde::de::DeserializeOwned>(&mut self, now: u32) -> Vec<T> {
        self.0
            .extract_if(.., |(at, _)| *at <= now)
            .map(|(_, json)| serde_json::from_str(&json).expect("plain data"))
            .collect()
    }
}

type Counts = BTreeMap<(Lineage, Key<Cue>), u32>;

fn count_plays(counts: &mut Counts, events: &[Event<u32>]) {
    for event in events {
        if let Event::Cue { cue, phase: CuePhase::Played, lineage, .. } = event {
            *counts.entry((*lineage, *cue)).or_default() += 1;
        }
    }
}

fn play(seed: u64) -> usize {
    let (mut rng, mut up, mut down) = (Rng::new(seed), Link::default(), Link::default());
    let lead = rng.below(16);
    let Pair { defs, mut pawn, mut server, mut client } = pair(lead);
    let (mut seen, mut real, mut loops, mut asked, mut refused, mut shown) =
        (Counts::new(), Counts::new(), BTreeMap::new(), 0, 0, 1000.0);
    for now in 0..800 {
        let is_busy = now < 400;
        let ability = ["Dash", "Heal", "Cure", "Rally", "Hex"][rng.below(5) as usize];
        if is_busy && rng.chance(0.2) && client.activate(&defs, ability, []).is_ok() {
            asked += 1;
        } else if is_busy && rng.chance(0.01) {
            drop(client.cancel(&defs, "Heal"));
        }
        client
            .pending()
            .iter()
            .filter(|_| now % 3 == 0)
            .for_each(|request| up.send(&mut rng, now, request));
        up.arrivals::<Request<u32>>(now).into_iter().for_each(|request| server.receive(request));
        if is_busy && rng.chance(0.04) {
            pawn.apply(&defs, ["Venom", "Stun", "Taunt"][rng.below(3) as usize]).expect("defined");
        }
        let auras = Vec::from_iter(pawn.auras(&defs));
        pawn.set_auras(&defs, &auras);
        count_plays(&mut real, &server.step(&defs, &mut pawn, |_| rng.chance(0.8)));
        down.send(&mut rng, now, &server.update(&pawn));
        let events = client.step(&defs);
        down.arrivals::<Update<u32>>(now)
            .into_iter()
            .for_each(|update| client.reconcile(&defs, update));
        count_plays(&mut seen, &events);
        if now % 16 == 0 {
            assert_eq!(client.clone().restore(&defs).as_ref(), Ok(&client));
            assert_eq!(server.clone().restore().as_ref(), Ok(&server));
        }
        for event in events {
            match event {
                Event::Refused(_) => refused += 1,
                Event::Launched(_) => panic!("seed {seed}: a client launched something"),
                Event::Cue { cue, phase: CuePhase::Played, cause, .. } if cue == "Drip".into() => {
                    assert_eq!((cause.source(), cause.effect()), (Some(1), Some("Venom".into())));
                }
                Event::Changed { attribute, old, new, .. } if attribute == "Free".into() => {
                    assert_eq!(std::mem::replace(&mut shown, new), old)
                }
                Event::Cue { cue, phase, .. } if phase != CuePhase::Played => {
                    assert_ne!(
                        loops.insert(cue, phase).unwrap_or(CuePhase::Stopped),
                        phase,
                        "seed {seed}"
                    );
                }
                _ => {}
            }
        }
        let get = |attribute| client.pawn().get(attribute).expect("a creature has it");
        assert!(get("Free") >= 1000.0 - asked as f32, "seed {seed}: a cost shows twice");
        assert!(
            get("Speed") <= 1000.0 && get("Health") <= 200.0,
            "seed {seed}: a value escapes its bounds"
        );
    }
    (0..lead).for_each(|_| pawn.step(&defs).for_each(drop));
    assert_eq!(
        (client.pawn(), client.pending().len(), Some(shown)),
        (&pawn, 0, pawn.get("Free")),
        "seed {seed}"
    );
    assert!(
        real.iter().all(|(cue, count)| seen.get(cue) >= Some(count)),
        "seed {seed}: a cue was lost"
    );
    // One use plays these once, and an effect pulses three or four times.
    let plays = [("Whoosh", 1), ("Chime", 1), ("Horn", 1), ("Drip", 3), ("Sparkle", 4)];
    let most = |cue| plays.iter().find(|(name, _)| cue == Key::new(name)).map_or(0, |it| it.1);
    assert!(
        seen.iter().all(|((_, cue), count)| *count <= most(*cue)),
        "seed {seed}: a cue shows twice"
    );
    assert!(loops.values().all(|phase| *phase == CuePhase::Stopped));
    refused
}

#[test]
fn over_a_bad_link_with_rejections_they_end_equal_and_nothing_shows_twice() {
    let refused: usize = (0..40).map(play).sum();
    assert!(refused > 100, "only {refused} requests were refused");
}

#[test]
fn with_a_lead_a_cooldown_a_periodic_effect_and_a_removal_need_no_correction() {
    let Pair { defs, mut pawn, mut server, mut client } = pair(6);
    pawn.apply(&defs, "Venom").unwrap();
    server.step(&defs, &mut pawn, |_| true);
    client.reconcile(&defs, server.update(&pawn));
    ["Cure", "Heal"]
        .into_iter()
        .for_each(|ability| server.receive(client.activate(&defs, ability, []).unwrap()));
    assert_eq!(
        (client.pawn().stacks("Venom"), client.pawn().cooldown(&defs, "Cure")),
        (0, Ticks(60))
    );
    for _ in 0..90 {
        client.step(&defs);
        server.step(&defs, &mut pawn, |_| true);
        let guess = client.pawn().clone();
        client.reconcile(&defs, server.update(&pawn));
        assert_eq!(client.pawn(), &guess);
    }
    assert_eq!((client.pawn().get("Health"), client.lead()), (Some(200.0), Ticks(5)));
}

#[test]
fn with_a_lead_chances_stages_triggers_and_custom_steps_need_no_correction() {
    let Pair { defs, mut pawn, mut server, mut client } = pair(6);
    let mut sparks = Vec::new();
    for round in 0..20 {
        pawn.apply(&defs, ["Venom", "Taunt"][round % 2]).unwrap();
        client.reconcile(&defs, server.update(&pawn));
        let before = client.pawn().get("Mana").unwrap();
        server.receive(client.activate(&defs, "Hex", [2]).unwrap());
        for _ in 0..60 {
            client.step(&defs);
            server.step(&defs, &mut pawn, |_| true);
            let guess = client.pawn().clone();
            client.reconcile(&defs, server.update(&pawn));
            assert_eq!(client.pawn(), &guess);
        }
        sparks.push(client.pawn().get("Mana").unwrap() - before >= 3.9);
    }
    assert!(sparks.contains(&true) && sparks.contains(&false) && pawn.get("Health") < Some(100.0));
}

#[test]
fn a_rejection_gives_everything_back_and_says_why() {
    let Pair { defs, mut pawn, mut server, mut client } = pair(0);
    server.receive(client.activate(&defs, "Dash", []).unwrap());
    client.step(&defs);
    server.step(&defs, &mut pawn, |_| false);
    client.reconcile(&defs, server.update(&pawn));
    assert_eq!(
        (client.pawn().get("Speed"), client.pawn().charges(&defs, "Dash")),
        (Some(600.0), 2)
    );
    let events = client.step(&defs);
    assert_eq!(events[0], Event::Refused(Box::new(Refusal::Denied)));
    assert!(matches!(events.last(), Some(Event::Cue { phase: CuePhase::Stopped, .. })));
}
