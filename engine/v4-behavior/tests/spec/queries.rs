//! Position queries.

use v4_behavior::{Anchor, Budget, Measure, Progress, Query, QueryRun, Situation, Test, Vec3};

use crate::scene::HOUSE;

/// The answer, and the ticks that it took with so much budget in each.
fn ask(query: &Query, me: Vec3, threats: &[Vec3], budget: u32) -> (Progress, u32) {
    let (ground, world) = (&HOUSE.mesh, &HOUSE.level.with_mesh(&HOUSE.mesh));
    let situation = Situation { ground, world, me, threats, room: &|_| f32::INFINITY };
    let mut run = QueryRun::default();
    let ticks = (1..).map(|ticks| (run.advance(query, &situation, &mut Budget(budget)), ticks));
    { ticks }.find(|(progress, _)| *progress != Progress::Unfinished).expect("it ends")
}

fn found(query: &Query, me: Vec3, threats: &[Vec3]) -> Vec3 {
    match ask(query, me, threats, u32::MAX).0 {
        Progress::Found(point) => point,
        other => panic!("{other:?}"),
    }
}

const ME: Vec3 = Vec3::new(4.0, 0.0, 15.0);
const THREAT: Vec3 = Vec3::new(15.0, 0.0, 15.0);

#[test]
fn a_small_budget_takes_more_ticks_for_the_same_answer() {
    for query in [Query::cover(), Query::flank(), Query::hide(), Query::flee()] {
        let [(quick, one), (slow, many)] = [u32::MAX, 10].map(|it| ask(&query, ME, &[THREAT], it));
        assert!(matches!(quick, Progress::Found(_)) && quick == slow);
        assert!(one == 1 && many >= u32::from(query.points) / 10, "{many}");
    }
}

#[test]
fn the_nearest_cover_is_behind_the_nearest_crate() {
    // That crate is from x = 8 to 9, and z = 14 to 16; but the one at x = 6 is nearer to z = 19.
    let cover = found(&Query::cover(), ME.with_x(6.5), &[THREAT]);
    assert!((7.2..8.0).contains(&cover.x) && (14.0..16.0).contains(&cover.z), "{cover}");
    let cover = found(&Query::cover(), ME.with_z(19.0), &[THREAT]);
    assert!((5.2..6.0).contains(&cover.x) && (17.5..19.5).contains(&cover.z), "{cover}");
}

#[test]
fn a_crate_is_no_cover_from_upstairs_and_a_hiding_place_is_hidden_from_every_threat() {
    let above = Vec3::new(12.5, 3.0, 11.5);
    let cover = found(&Query::cover(), ME, &[above]);
    assert!(!HOUSE.sees(above + Vec3::Y * 1.6, cover + Vec3::Y), "{cover}");
    let threats = [THREAT, Vec3::new(28.0, 0.0, 3.0)];
    let place = found(&Query::hide(), Vec3::new(10.0, 0.0, 6.0), &threats);
    assert!(
        threats.iter().all(|it| !HOUSE.sees(*it + Vec3::Y * 1.6, place + Vec3::Y * 1.6)),
        "{place}"
    );
}

#[test]
fn a_path_is_measured_on_foot_and_a_query_that_nothing_passes_says_so() {
    let under_the_floor = Vec3::new(25.0, 0.0, 6.0);
    let on_foot = |most| Test::of(Measure::Path(Anchor::Me)).at_most(most);
    let above = Test::of(Measure::Distance(Anchor::Me)).at_least(2.9);
    let query = |most| Query {
        radius: [0.0, 1.0],
        storeys: 1,
        tests: vec![above, on_foot(most)],
        ..Query::default()
    };
    // To the foot of the stairs and back is about 38 m.
    assert_eq!(ask(&query(30.0), under_the_floor, &[], 100).0, Progress::Nothing);
    assert!((found(&query(45.0), under_the_floor, &[]).y - 3.0).abs() < 0.2);
}
