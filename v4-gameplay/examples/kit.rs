//! A mage and a knight fight an ogre. Every rule is in `kit.json`. This only says who stands where,
//! presses the buttons of `kit-presses.json`, and times the flight of the mage's bolt.

use std::collections::BTreeMap;

use v4_gameplay::{Definitions, Document, Event, Pawn};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let defs = Definitions::from_json("kit.json", include_str!("kit.json"))?;
    let script = Document::new("kit-presses.json", include_str!("kit-presses.json"));
    let presses: Vec<(u32, String, String, String)> = script.read()?;
    let places = BTreeMap::from([("Mage", 0.0_f32), ("Knight", 6.0), ("Ogre", 15.0)]);
    let gap = |one, other| (places[one] - places[other]).abs();
    let (mut pawns, mut bolts) = (BTreeMap::new(), Vec::new());
    for (seed, &name) in (6..).zip(places.keys()) {
        let pawn = pawns.entry(name).or_insert(Pawn::new(&defs, name, "Fighter")?.seeded(seed));
        pawn.apply(&defs, name)?;
    }
    for tick in 0..420 {
        let auras = Vec::from_iter(pawns.values().flat_map(|pawn| pawn.auras(&defs)));
        let mut casts = Vec::new();
        for (&name, pawn) in &mut pawns {
            pawn.set_auras(&defs, auras.iter().filter(|it| gap(it.source(), name) <= it.radius()));
            for (.., verb, foe) in presses.iter().filter(|it| it.0 == tick && it.1 == name) {
                casts.push(pawn.activate(&defs, verb, [foe.as_str()])?);
            }
            for event in pawn.step(&defs) {
                match event {
                    Event::Cast(cast) => casts.push(cast),
                    Event::Launched(bolt) => bolts.push((gap(name, bolt.targets()[0]), bolt)),
                    Event::Hit(hit) if hit.is_fatal() => println!("{}", hit.explain(&defs)),
                    Event::Hit(hit) => println!("{tick:3}  {}", hit.display(&defs)),
                    _ => {}
                }
            }
        }
        bolts.iter_mut().for_each(|(far, bolt)| *far -= bolt.value("Speed").unwrap_or(0.0) / 60.0);
        let arrived = bolts.extract_if(.., |(far, _)| *far <= 0.0);
        casts.extend(arrived.map(|(_, mut bolt)| bolt.hit(bolt.targets().to_vec())));
        casts.into_iter().for_each(|cast| _ = cast.deliver(&defs, &mut pawns));
    }
    println!("\n{}", pawns["Knight"].display(&defs));
    Ok(())
}
