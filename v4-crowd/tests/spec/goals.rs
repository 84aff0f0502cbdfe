//! What calm agents do.

use v4_crowd::*;

use crate::scenes::*;

#[test]
fn an_agent_walks_at_its_own_speed_at_any_tick_rate_and_arrives_once() {
    for (hertz, speed) in [(60, 1.34), (60, 0.5), (60, 7.0), (10, 1.34), (50, 1.34), (240, 1.34)] {
        let mut settings = Settings::default();
        settings.rate = TickRate::new(hertz).unwrap();
        let (mut crowd, goal) = (Crowd::new(settings), Vec2::new(3.0, 4.0) * 2.0 * speed);
        let id = crowd
            .add(Agent::at(Vec2::ZERO).with_speed(speed).with_goal(Goal::Point(goal)))
            .unwrap();
        let mut events = Vec::new();
        for tick in 1..=hertz * 16 {
            events.extend(crowd.step_in_the_open());
            let velocity = crowd.agent(id).unwrap().velocity();
            assert!(
                tick != hertz * 5 || (velocity.length() - speed).abs() < 0.01,
                "{velocity} at {hertz} Hz"
            );
        }
        assert_eq!(events, [Event::Arrived(id)]);
        assert!(crowd.agent(id).unwrap().position().distance(goal) < 0.25);
    }
}

#[test]
fn two_who_meet_exactly_head_on_pass_and_one_goes_round_another_who_stands() {
    for other in [Goal::Velocity(Vec2::NEG_X), Goal::Stand] {
        let mut crowd = crowd_of([Vec2::X * 5.0], other);
        let id = crowd.add(Agent::at(Vec2::ZERO).with_goal(Goal::Velocity(Vec2::X))).unwrap();
        for _ in 0..10 * SECOND {
            drop(crowd.step_in_the_open());
            assert_eq!(worst_overlap(&crowd), 0.0);
        }
        assert!(crowd.agent(id).unwrap().position().x > 8.5);
    }
}

#[test]
fn those_who_roam_wander_stand_and_gather() {
    let (grid, spot) = (open(30, 30), IVec2::new(15, 15));
    let survey = |gatherings: &[IVec2]| {
        let mut crowd = crowd_of(scatter(Vec2::splat(30.0), 0.1, 8), Goal::Roam);
        crowd.set_gatherings(gatherings.iter().copied());
        let mut counts = [0; 3];
        for _ in 0..30 {
            run(&mut crowd, &grid, 4 * SECOND);
            for agent in crowd.agents() {
                let speed = agent.velocity().length();
                let tests =
                    [speed == 0.0, speed > 0.5, agent.position().distance(grid.center(spot)) < 3.5];
                counts
                    .iter_mut()
                    .zip(tests)
                    .for_each(|(count, is_so)| *count += usize::from(is_so));
            }
        }
        counts.map(|count| count as f32 / 30.0 / crowd.agents().len() as f32)
    };
    let ([standing, walking, near], [.., gathered]) = (survey(&[]), survey(&[spot]));
    assert!(
        standing > 0.15 && walking > 0.5 && gathered > 2.0 * near,
        "{standing} {walking} {near} {gathered}"
    );
}

#[test]
fn ids_hold_while_agents_come_and_go() {
    let (grid, mut crowd) = (open(20, 20), Crowd::default());
    let mut known: Vec<(AgentId, f32)> = Vec::new();
    for (number, spot) in scatter(Vec2::splat(20.0), 1.0, 9).into_iter().enumerate() {
        let speed = number as f32 / 400.0;
        known.push((crowd.add(Agent::at(spot).with_speed(speed)).unwrap(), speed));
        if number % 3 == 2 {
            let (id, speed) = known.swap_remove(number * 7 % known.len());
            assert_eq!(
                (crowd.remove(id).map(|agent| agent.speed()), crowd.remove(id)),
                (Some(speed), None)
            );
        }
        run(&mut crowd, &grid, number % 2);
        assert!(known.iter().all(|(id, speed)| crowd.agent(*id).unwrap().speed() == *speed));
    }
    assert_eq!(crowd.agents().len(), known.len());
}

#[test]
fn one_that_is_scared_or_put_away_from_its_place_goes_back() {
    let (grid, mut crowd) = (open(30, 30), Crowd::default());
    let goal = Goal::Place(crowd.add_place([IVec2::splat(5)]));
    let id = crowd.add(Agent::at([5.5, 5.5]).with_goal(goal)).unwrap();
    run(&mut crowd, &grid, SECOND);
    crowd.set_position(id, [20.0, 20.0]).unwrap();
    assert_eq!(run(&mut crowd, &grid, 30 * SECOND), [Event::Arrived(id)]);
    crowd.scare(id, [4.0, 4.0]).unwrap();
    assert_eq!(run(&mut crowd, &grid, 90 * SECOND)[2..], [Event::Calmed(id), Event::Arrived(id)]);
}

#[test]
fn all_who_are_sent_to_a_place_just_inside_a_door_come_to_rest() {
    let (grid, mut crowd) =
        (Grid::from_fn(30, 11, |cell| cell.x != 15 || cell.y == 5).unwrap(), Crowd::default());
    let goal = Goal::Place(crowd.add_place([IVec2::new(16, 1)]));
    (0..100).for_each(|at| {
        _ = crowd
            .add(Agent::at([(2 + at % 10) as f32, (1 + at / 10) as f32]).with_goal(goal))
            .unwrap()
    });
    assert_eq!(run(&mut crowd, &grid, 200 * SECOND).len(), 100);
    assert!(crowd.agents().iter().filter(|agent| agent.position().x > 15.0).count() > 33);
}
