//! Areas that cost more or less.

use v4_navigation::*;

use crate::scenes::*;

fn wader(cost: f32) -> Filter {
    Filter::default().with_cost(WATER, cost).unwrap()
}

#[test]
fn a_path_refracts_where_the_cost_changes() {
    // By Snell's law, with costs of 3 and 4 the sines are 4/5 and 3/5. So it goes 8 along for 6
    // across on the ground, and 6 along for 8 across in the water: 10 m in each.
    let mut mesh = floor(40.0, 20.0);
    mesh.add_area(block([-1.0, 8.0], [41.0, 21.0]), WATER).unwrap();
    let filter = wader(4.0).with_cost(Area::GROUND, 3.0).unwrap();
    let path = mesh.filtered(&filter).path(at(3.0, 2.0), at(17.0, 16.0)).unwrap();
    assert_eq!(path.points().len(), 3);
    assert_near(path.points()[1].x, 11.0, 0.02);
    assert_near(path.cost(), 70.0, 1e-3);
    assert_eq!(mesh.path(at(3.0, 2.0), at(17.0, 16.0)).unwrap().points().len(), 2);
}

#[test]
fn a_pond_is_waded_or_walked_round_as_each_agent_prices_it() {
    let mut mesh = floor(20.0, 20.0);
    let pond = mesh.add_area(block([8.0, 6.0], [12.0, 14.0]), WATER).unwrap();
    let cost = |mesh: &NavMesh, filter: &Filter| {
        mesh.filtered(filter).path(at(5.0, 10.0), at(15.0, 10.0)).unwrap().cost()
    };
    // Round it is 5 + 4 + 5, and through it 6 + 4 × the cost.
    for (filter, expected) in [
        (wader(1.5), 12.0),
        (wader(2.5), 14.0),
        (Filter::default().without(WATER), 14.0),
        (wader(0.5), 8.0),
    ] {
        assert_near(cost(&mesh, &filter), expected, 1e-3);
    }
    mesh.remove_area(pond).unwrap();
    assert_eq!(cost(&mesh, &wader(2.5)), 10.0);
}

#[test]
fn a_cheap_road_is_joined_at_the_critical_angle() {
    // At 0.6 of the cost, the road is joined 3 along for 4 across: 5 + 0.6 × 24 + 5.
    let mut mesh = floor(40.0, 10.0);
    mesh.add_area(block([-1.0, 6.0], [41.0, 11.0]), WATER).unwrap();
    let filter = wader(0.6);
    let path = mesh.filtered(&filter).path(at(5.0, 2.0), at(35.0, 2.0)).unwrap();
    assert_near(path.cost(), 24.4, 0.05);
    let field = mesh.filtered(&filter).distance_field(&[at(35.0, 2.0)]);
    assert_near(field.heading(mesh.nearest(at(5.0, 2.0)).unwrap()).unwrap().distance, 24.4, 0.5);
}

#[test]
fn a_weighted_path_costs_what_it_says_and_no_more_than_the_shortest_one_does() {
    for seed in seeds(20) {
        let (mut rng, mut mesh) = (Rng::new(seed), floor(30.0, 30.0));
        for number in 0..10 {
            let size = Vec3::new(rng.between(1.0..12.0), 2.0, rng.between(1.0..6.0));
            let volume = Volume::cuboid(at(rng.between(0.0..30.0), rng.between(0.0..30.0)), size)
                .turned(rng.unit() * 3.0);
            assert!(if number < 7 {
                mesh.add_area(volume, WATER).is_ok()
            } else {
                mesh.add_obstacle(volume).is_ok()
            });
        }
        let filter = wader(rng.between(1.05..6.0));
        // By samples. Within a millimetre of a border, it is the cheaper side.
        let measured = |path: &NavPath| {
            let rate = |point: Vec3| {
                let around = [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z]
                    .map(|side| mesh.nearest(point + side * 1e-3).unwrap());
                around
                    .iter()
                    .map(|point| filter.cost(mesh.area_at(*point).unwrap()).unwrap())
                    .fold(f32::MAX, f32::min)
            };
            let line = |[from, to]: &[Vec3; 2]| {
                (0..200)
                    .map(|step| rate(from + (to - from) * ((step as f32 + 0.5) / 200.0)))
                    .sum::<f32>()
                    * from.distance(*to)
                    / 200.0
            };
            path.points().array_windows().map(line).sum::<f32>()
        };
        let [from, to] = [(); 2].map(|()| mesh.random_point(&mut rng).unwrap().position);
        let (cheapest, shortest) =
            (mesh.filtered(&filter).path(from, to).unwrap(), mesh.path(from, to).unwrap());
        assert_walkable(&mesh, &cheapest);
        assert_near(measured(&cheapest), cheapest.cost(), cheapest.cost() * 0.02);
        assert!(
            cheapest.cost() <= measured(&shortest) * 1.02,
            "seed {seed}: {cheapest:?} and {shortest:?}"
        );
    }
}

#[test]
fn a_filter_refuses_a_cost_that_would_break_a_search_and_is_saved_whole() {
    for cost in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert!(Filter::default().with_cost(WATER, cost).is_err());
    }
    let filter = wader(2.5).without(LADDER);
    assert_eq!(serde_json::to_string(&filter).unwrap(), "[[1,2.5],[2,null]]");
    assert_eq!(serde_json::from_str::<Filter>("[[1,2.5],[2,null]]").unwrap(), filter);
    assert!(
        serde_json::from_str::<Filter>("[[1,-2]]").is_err()
            && serde_json::from_str::<Filter>("[[32,2]]").is_err()
    );
}

#[test]
fn agents_who_follow_a_field_round_dear_areas_all_arrive() {
    for seed in seeds(5).chain([14, 285, 1927]) {
        let (mut rng, mut mesh) = (Rng::new(seed), floor(20.0, 20.0));
        for _ in 0..1 + seed % 4 {
            let middle = at(rng.between(4.0..16.0), rng.between(4.0..16.0));
            let volume = Volume::cylinder(middle, rng.between(1.0..4.0), 1.0).turned(rng.unit());
            mesh.add_area(volume, *rng.pick(&[WATER, LADDER]).unwrap()).unwrap();
        }
        let filter = wader(rng.between(1.2..6.0)).with_cost(LADDER, rng.between(0.5..3.0)).unwrap();
        let (ground, goal) =
            (mesh.filtered(&filter), mesh.random_point(&mut rng).unwrap().position);
        let field = ground.distance_field(&[goal]);
        for _ in 0..30 {
            let (mut agent, pace) = (mesh.random_point(&mut rng).unwrap(), rng.between(0.03..0.3));
            let arrives = |_| {
                let toward = (field.heading(agent).unwrap().next - agent.position).xz();
                agent = ground.move_along(agent, toward.clamp_length_max(pace));
                agent.position.distance(goal) < 0.01
            };
            assert!((0..(60.0 / pace) as u32).any(arrives), "seed {seed}: stuck at {agent:?}");
        }
    }
}
