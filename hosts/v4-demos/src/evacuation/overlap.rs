//! How far any two people are inside each other.

use glam::Vec2;
use v4_crowd::Agent;

/// The depth of the deepest overlap in metres, among those whose heights differ by less than
/// `storey`. It takes nothing from the crowd but positions and radii.
pub(super) fn deepest(agents: &[Agent], storey: f32) -> f32 {
    let reach = 2.0 * agents.iter().map(Agent::radius).fold(0.0, f32::max);
    let row = |position: Vec2| (position.y / reach).floor() as i32;
    let mut sorted = Vec::from_iter(
        agents.iter().map(|agent| (row(agent.position()), agent.position().x, agent)),
    );
    sorted.sort_unstable_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
    let (mut deepest, mut below) = (0.0f32, 0);
    for (at, &(row, x, one)) in sorted.iter().enumerate() {
        below += sorted[below..]
            .iter()
            .take_while(|other| (other.0, other.1) < (row + 1, x - reach))
            .count();
        for (first, row) in [(at + 1, row), (below, row + 1)] {
            let near =
                sorted[first..].iter().take_while(|other| other.0 == row && other.1 <= x + reach);
            for (.., other) in
                near.filter(|(.., other)| (one.height() - other.height()).abs() < storey)
            {
                deepest = deepest
                    .max(one.radius() + other.radius() - one.position().distance(other.position()));
            }
        }
    }
    deepest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_an_overlap_in_any_direction_and_none_between_storeys() {
        for (x, z) in [(0.3, 0.0), (0.0, 0.3), (-0.18, 0.24), (0.18, -0.24)] {
            let with = |y: f32| {
                deepest(
                    &[
                        Agent::at([1.0, 0.0, 1.1]),
                        Agent::at([9.0, 0.0, 1.1]),
                        Agent::at([1.0 + x, y, 1.1 + z]),
                    ],
                    1.4,
                )
            };
            assert!((with(0.5) - 0.1).abs() < 1e-5 && with(3.0) == 0.0, "{x}, {z}");
        }
    }
}
