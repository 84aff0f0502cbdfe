//! The sync test finds a field that a save leaves out; then an old save is migrated.

use serde::{Deserialize, Serialize};
use std::{convert::Infallible, error::Error, path::Path};
use v4_core::save::{Payload, Slot, Value};
use v4_core::{Cell, PlayerInput, Rng, Simulation, StateHash, sync_test};

const SEED: u64 = 7;
const RICHEST_SEAM_COINS: u32 = 6;
const SHIFT_TICKS: usize = 60;
const ROLLBACK_TICKS: usize = 4;
const COPPER_PER_COIN: u64 = 100;

#[derive(Clone, Serialize, Deserialize)]
struct Mine {
    rng: Rng,
    coins: u32,
    // The planted bug: a step reads this, and a restored state has forgotten it.
    #[serde(skip)]
    streak: u32,
}

impl Simulation for Mine {
    const NAME: &'static str = "mine";
    const VERSION: u32 = 1;
    type Definitions = ();
    type Setup = u64;
    type Input = bool;
    type Event = ();
    type Error = Infallible;

    fn content_hash(definitions: &()) -> StateHash {
        StateHash::of(definitions)
    }

    fn start(_: &(), seed: &u64) -> Result<Self, Infallible> {
        Ok(Mine { rng: Rng::new(*seed), coins: 0, streak: 0 })
    }

    fn step(&mut self, _: &(), inputs: &[PlayerInput<bool>]) -> Vec<()> {
        if inputs.contains(&PlayerInput::Present(true)) {
            self.coins += self.rng.below(RICHEST_SEAM_COINS) + self.streak;
            self.streak += 1;
        }
        Vec::new()
    }
}

#[derive(Serialize, Deserialize)]
struct OldPurse {
    coins: u32,
}

impl Payload for OldPurse {
    const SCHEMA: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct Purse {
    copper: u64,
}

impl Payload for Purse {
    const SCHEMA: u32 = 2;

    fn migrate(from: u32, old: Value) -> Result<Value, Box<dyn Error + Send + Sync>> {
        let coins = old["coins"].as_u64().ok_or(format!("schema {from} should have coins"))?;
        Ok(Value::from_iter([("copper", coins * COPPER_PER_COIN)]))
    }
}

fn upgrade_a_save(folder: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (slot, old) = (Slot::new(folder, "purse")?, OldPurse { coins: 12 });
    slot.write(Cell::NONE, &old)?;
    println!("The old game saves {} coins.", old.coins);

    let saved = slot.load::<Purse>()?.ok_or("the slot is empty")?;
    println!("The new one reads schema {} as {} copper.", saved.schema, saved.payload.copper);
    slot.write(Cell::NONE, &saved.payload)?;

    let refusal = slot.write(Cell::NONE, &old).err().ok_or("a newer save was overwritten")?;
    println!("The old game may not save over that: {refusal}");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error + Send + Sync>> {
    let digging = [[PlayerInput::Present(true)]; SHIFT_TICKS];
    let tested = sync_test(Mine::start(&(), &SEED)?, &(), digging, ROLLBACK_TICKS);
    let desync = tested.err().ok_or("the sync test missed the bug")?;
    println!("The sync test objects: {desync}");

    let folder = std::env::temp_dir().join(format!("v4-purse-{}", std::process::id()));
    upgrade_a_save(&folder)?;
    Ok(std::fs::remove_dir_all(&folder)?)
}
