use v4_perception::*;

pub(crate) const GUARDS: Tag = Tag::new("Guards");
pub(crate) const SPIES: Tag = Tag::new("Spies");
pub(crate) const SPY: u32 = 1000;

/// Guards 0, 1, … at these places on the x axis, each facing along it.
pub(crate) fn guards(places: &[f32]) -> Perception {
    guards_with(Settings::default(), places)
}

pub(crate) fn guards_with(settings: Settings, places: &[f32]) -> Perception {
    let mut perception = Perception::new(settings).unwrap();
    for (id, x) in (0..).zip(places) {
        perception.add_observer(id, Observer::new(GUARDS).at([*x, 0.0])).unwrap();
    }
    perception
}

/// A tenth of a second each.
pub(crate) fn batches(
    perception: &mut Perception,
    count: usize,
    world: &impl Surroundings,
) -> Vec<Event<u32>> {
    (0..count * 6).flat_map(|_| perception.step(world).collect::<Vec<_>>()).collect()
}

pub(crate) fn suspicions(perception: &Perception) -> Vec<f32> {
    perception.observers().map(|(_, mind)| mind.suspicion()).collect()
}

/// A wall across the x axis.
pub(crate) fn wall_at(x: f32) -> impl Surroundings {
    move |from: Vec3, to: Vec3| (from.x < x) == (to.x < x)
}
