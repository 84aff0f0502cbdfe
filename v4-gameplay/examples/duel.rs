//! A duel defined in Rust: stacking venom, a channel that a stun cuts short, a shared cooldown, an
//! input buffer, a refund by chance, a step of the game's own, a range of damage, a fall, and refusals.

use std::error::Error;
use v4_gameplay::{
    Ability, Activation, Attribute, Channel, Definitions, Effect, Event, Formula, HitKind,
    HitStage, Op, Pawn, Seconds, Stacking, StatBlock, Step, StepContext, StepStatus, Tag,
};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const ROGUE: usize = 0;
const WITCH: usize = 1;
const NAMES: [&str; 2] = ["rogue", "witch"];
const STUNNED: Tag = Tag::new("State.Stunned");
const FELL: Tag = Tag::new("Event.Fell");
const TURN: Seconds = Seconds(0.5);
const RECOVERY: Seconds = Seconds(0.6);
const EARLY_BY: Seconds = Seconds(0.3);
const STAB_COOLDOWN: Seconds = Seconds(1.2);
const DRAIN_EVERY: Seconds = Seconds(0.5);
const VENOM_SECONDS: f32 = 6.0;
const STUN_SECONDS: f32 = 2.0;
const MOVES: [(usize, &str); 10] = [
    (ROGUE, "Stab"),
    (WITCH, "Drain"),
    (ROGUE, "Stab"),
    (ROGUE, "Kick"),
    (WITCH, "Drain"),
    (ROGUE, "Stab"),
    (ROGUE, "Kick"),
    (WITCH, "Curse"),
    (ROGUE, "Stab"),
    (WITCH, "Curse"),
];

/// Gathers spite for a third of a second, the faster the more the witch is hurt. The pawn keeps
/// what it sets, so it rewinds.
fn gather(step: &mut StepContext<'_>) -> StepStatus {
    let wounds = 100.0 - step.get("Health").unwrap_or(100.0);
    step.set("Spite", step.value("Spite").unwrap_or(0.0) + wounds / 20.0);
    if step.ticks().0 < 19 { StepStatus::Running } else { StepStatus::Done }
}

fn define() -> Fallible<Definitions> {
    let duellist = StatBlock::new()
        .attribute("Health", Attribute::new(100.0).min(0.0))
        .attribute("Energy", Attribute::new(100.0).min(0.0))
        .attribute("Speed", Attribute::new(6.0));
    let venom = Effect::lasts(VENOM_SECONDS)
        .modify("Speed", Op::Add, -1.0)
        .stacking(Stacking::up_to(Formula::level() + 1.0));
    let attack = || Ability::new().shared_cooldown("Recovery", RECOVERY).buffer(EARLY_BY);
    let stab = [Step::Hit("Wound".into()), Step::Hit("Venom".into())];
    let kick = [Step::Hit("Stun".into()), Step::Reset("Stab".into())];
    let drain = Channel::new("Wound", DRAIN_EVERY).cost("Energy", 5.0);
    let refund = Step::Refund { ability: "Curse".into(), seconds: 0.5.into() };
    let curse = [Step::Custom("Gather".into()), Step::Hit("Hex".into())];
    let definitions = Definitions::builder()
        .stage(
            HitKind::Damage,
            HitStage::new("Range").add("floor(3 * hit.roll)".parse::<Formula>()?),
        )
        .effect("Bruise", Effect::instant().damage("2 * event.amount".parse::<Formula>()?))
        .ability(
            "Land",
            Ability::new().activation(Activation::On(FELL)).steps([Step::Gain("Bruise".into())]),
        )
        .custom_step("Gather", &["Spite"], gather)
        .effect("Hex", Effect::instant().damage(Formula::caller("Spite")))
        .ability("Curse", Ability::new().cooldown(2.0).steps(curse).step(refund.chance(0.5)))
        .stat_block("Duellist", duellist)
        .effect("Wound", Effect::instant().damage(8.0))
        .effect("Venom", venom)
        .effect("Stun", Effect::lasts(STUN_SECONDS).grants_tags(STUNNED))
        .ability("Stab", attack().cost("Energy", 15.0).cooldown(STAB_COOLDOWN).steps(stab))
        .ability("Kick", attack().cost("Energy", 40.0).steps(kick))
        .ability("Drain", Ability::new().blocked_by(STUNNED).steps([Step::Channel(drain)]));
    Ok(definitions.build()?)
}

fn tick(definitions: &Definitions, pawns: &mut [Pawn<usize>]) {
    let mut casts = Vec::new();
    for pawn in pawns.iter_mut() {
        let name = NAMES[pawn.id()];
        for event in pawn.step(definitions) {
            match event {
                Event::Cast(cast) => casts.push(cast),
                other => println!("  {name}: {}", other.display(definitions)),
            }
        }
    }
    for cast in casts {
        cast.deliver(definitions, pawns);
    }
}

fn main() -> Fallible<()> {
    let definitions = define()?;
    let duellist = |id| Pawn::new(&definitions, id, "Duellist").map(|pawn| pawn.seeded(id as u64));
    let mut pawns = [duellist(ROGUE)?, duellist(WITCH)?];
    for (owner, ability) in [(ROGUE, "Stab"), (ROGUE, "Kick"), (WITCH, "Drain"), (WITCH, "Curse")] {
        pawns[owner].grant(&definitions, ability)?;
    }

    for (actor, ability) in MOVES {
        let foe = if actor == ROGUE { WITCH } else { ROGUE };
        println!("The {} tries {ability}.", NAMES[actor]);
        match pawns[actor].activate(&definitions, ability, [foe]) {
            Ok(cast) => _ = cast.deliver(&definitions, &mut pawns),
            Err(refusal) => println!("  refused: {refusal}"),
        }
        for _ in 0..definitions.rate().ticks(TURN).0 {
            tick(&definitions, &mut pawns);
        }
    }

    println!("The witch falls three metres.");
    pawns[WITCH].grant(&definitions, "Land")?;
    pawns[WITCH].signal_amount(&definitions, FELL, WITCH, 3.0)?.deliver(&definitions, &mut pawns);
    tick(&definitions, &mut pawns);

    let wound = pawns[ROGUE].send(&definitions, "Wound", [WITCH])?;
    if let Some(hit) = pawns[WITCH].preview(&definitions, &wound.deliveries()[0])? {
        println!("One more wound would be: {}", hit.explain(&definitions));
    }
    println!("{}", pawns[WITCH].display(&definitions));
    Ok(())
}
