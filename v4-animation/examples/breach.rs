//! A figure walks up to a door by motion matching, and kicks it with a warp that lands on its mark.

use v4_animation::{
    Cell, Character, Manifest, Placement, Seconds, Stick, Vec2, Vec3, WarpContext, Warping, figure,
};

const TICK: Seconds = Seconds(1.0 / 60.0);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let manifest = Manifest::read(&figure::manifest(), &figure::library())?;
    let (database, kick) =
        (manifest.database(Cell::TACTICAL)?, manifest.warp(WarpContext::Breach)?);
    let door = Placement::new(Vec3::new(0.6, 0.0, 8.0), 170_f32.to_radians());

    let mut hero = Character::new(&database, Placement::default());
    while hero.placement().position.distance(door.position) > 2.5 {
        if let Some(pose) = hero.step(&database, &Stick::new(Vec2::Y * 1.3), TICK) {
            println!(
                "at {:.2}, it goes on from {:?}",
                hero.placement().position,
                database.source(pose)
            );
        }
    }

    let (mut warping, wanted) =
        (Warping::new(hero.placement()), kick.alignment().place(hero.placement(), door));
    while warping.time() < kick.clip().duration() {
        let landing = warping.step(kick, TICK, door);
        // Draw this at `warping.placement()`.
        let _pose =
            kick.clip().sample_in_place(database.skeleton(), database.rig().hips(), warping.time());
        landing.into_iter().for_each(|it| {
            println!("it kicks from {:.3}, and should from {:.3}", it.position, wanted.position)
        });
    }
    Ok(())
}
