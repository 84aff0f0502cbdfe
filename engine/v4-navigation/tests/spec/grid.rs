//! Paths, fields, rays and map files, on grids made here.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::Rng;
use v4_navigation::*;

fn can_step(grid: &Grid, from: IVec2, step: IVec2) -> bool {
    [step, step.with_x(0), step.with_y(0)].iter().all(|part| grid.is_open(from + *part))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 250, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_path_cuts_no_corner_and_agrees_with_a_field_while_doors_move(seed: u64, size in prop::sample::select(vec![[1, 9], [12, 12], [130, 5], [6, 120]]), walls in 0.0..0.4f32) {
        let (mut rng, mut finder) = (Rng::new(seed), Pathfinder::default());
        let mut grid = Grid::from_fn(size[0], size[1], |_| !rng.chance(walls * walls * 2.5)).unwrap();
        for _ in 0..8 {
            let [from, to, door] = [(); 3].map(|()| IVec2::from(size.map(|side| rng.below(side) as i32)));
            prop_assert!(grid.close(door) || grid.open(door));
            let path = finder.find(&grid, from, to);
            prop_assert_eq!(FlowField::new(&grid, [to]).distance(from).is_some(), path.is_some());
            if let Some(cells) = path.map(|path| path.cells().collect::<Vec<_>>()) {
                prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
                prop_assert!(cells.array_windows().all(|[one, next]| one.chebyshev_distance(*next) == 1 && can_step(&grid, *one, *next - *one)));
            }
        }
        let restored: Grid = serde_json::from_str(&serde_json::to_string(&grid).unwrap()).unwrap();
        prop_assert_eq!((restored.fingerprint(), &restored), (grid.fingerprint(), &grid));
    }

    #[test]
    fn a_ray_is_blocked_if_any_point_along_it_is_in_a_wall(seed: u64) {
        let mut rng = Rng::new(seed);
        let grid = Grid::from_fn(12, 12, |_| rng.chance(0.9)).unwrap().with_cell_size(0.7).unwrap();
        let [from, to] = [(); 2].map(|()| Vec2::new(rng.between(-0.5..9.0), rng.between(-0.5..9.0)));
        let is_clear = (0..=20_000).all(|at| grid.is_open(grid.cell_at(from.lerp(to, at as f32 / 20_000.0))));
        prop_assert_eq!(grid.is_clear(from.extend(0.0), to.extend(5.0)), is_clear);
    }
}

#[test]
fn a_field_points_straight_at_its_goal_across_open_ground() {
    let field = FlowField::new(&open(100, 100).with_cell_size(2.0).unwrap(), [IVec2::ZERO]);
    let cell = IVec2::new(80, 30);
    assert!((field.distance(cell).unwrap() / (2.0 * cell.as_vec2().length()) - 1.0).abs() < 0.02);
    assert!(field.direction(cell).unwrap().dot(-cell.as_vec2().normalize()) > 0.999);
    assert_eq!(
        (field.direction(IVec2::ZERO), field.direction(IVec2::NEG_ONE)),
        (Some(Vec2::ZERO), None)
    );
}

#[test]
fn two_cells_never_point_at_each_other_across_a_ridge() {
    let field = FlowField::new(&open(2, 2), [IVec2::X, IVec2::Y]);
    assert_eq!(
        [IVec2::ZERO, IVec2::ONE].map(|cell| field.direction(cell)),
        [Some(Vec2::X), Some(Vec2::NEG_X)]
    );
}

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.G@\nST.\n";
const SCENARIO: &str = "version 1\n0\tmy maps/a.map\t3\t2\t0\t1\t1\t0\t2\n";

fn read(map: &str, scenario: &str) -> Result<(Grid, Vec<[IVec2; 2]>), String> {
    let grid = Grid::read(&Document::new("a.map", map)).map_err(|error| error.to_string())?;
    let trips = Trip::read_all(&Document::new("a.scen", scenario), &grid)
        .map_err(|error| error.to_string())?;
    Ok((grid, trips.iter().map(|trip| [trip.from, trip.to]).collect()))
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let clean = Ok((drawn(&["..#", ".#."]), vec![[IVec2::Y, IVec2::X]]));
    let changes: [fn(&str) -> String; 7] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| text.replace('\n', "  \n\n").replace('\t', "  "),
        |text| text.trim_end().into(),
        str::to_uppercase,
        str::to_lowercase,
    ];
    changes.iter().for_each(|change| assert_eq!(read(&change(MAP), &change(SCENARIO)), clean));
}

#[test]
fn a_length_matches_if_it_rounds_to_the_decimals_written() {
    let matches = |written: &str, length: f64| {
        let scenario = Document::new("a.scen", &format!("version 1\n0 m 2 2 0 0 1 1 {written}"));
        Trip::read_all(&scenario, &open(2, 2)).unwrap()[0].matches(length)
    };
    for written in ["1.4", "1.41", "1.414", "1.41421", "1.41421356", "1.41e0", "141E-2"] {
        assert!(matches(written, 2f64.sqrt()), "{written}");
    }
    for written in ["1", "1.0", "1.40", "1.42", "1.410", "1.415", "0.140e1", "-1.41"] {
        assert!(!matches(written, 2f64.sqrt()), "{written}");
    }
    assert!(matches("2.83", 8f64.sqrt()) && !matches("2.82", 8f64.sqrt()), "rounded, not cut");
    assert!(matches("1005", 1005.004) && !matches("1005", 1005.4), "six significant digits");
}

#[test]
fn water_is_crossed_from_water_and_no_path_crosses_the_shore() {
    let text = "type octile\nheight 3\nwidth 5\nmap\nWWWTW\n.wG@W\nGS.OW\n";
    let map = MovingAiMap::read(&Document::new("a.map", text)).unwrap();
    let length = |from: [i32; 2], to: [i32; 2]| {
        Some(map.grid_at(from.into()).path(from.into(), to.into())?.length())
    };
    assert_eq!(length([0, 0], [2, 0]), Some(2.0));
    assert_eq!(length([0, 0], [1, 1]), Some(2.0), "a diagonal cuts no corner of land");
    assert_eq!(length([0, 1], [2, 1]), Some(4.0), "round the water, through the swamp");
    assert_eq!([length([0, 1], [0, 0]), length([0, 0], [0, 1])], [None, None]);
    assert_eq!(length([2, 0], [4, 0]), None, "`T`, `@` and `O` close water too");
    assert_eq!(Grid::read(&Document::new("a.map", text)).unwrap(), map.land);
}

#[test]
fn a_ragged_cut_off_or_foreign_file_is_refused_with_its_line() {
    let cases = [
        ("ST.", "ST", "a.map:6:1: this row has 2 cells, and the width is 3"),
        (".G@", ".G@.", "a.map:5:1: this row has 4 cells, and the width is 3"),
        ("ST.\n", "", "a.map:5:1: the file is cut off: it has 1 of 2 rows"),
        ("ST.\n", "ST.\n...", "a.map:7:1: there are more rows than the height of 2"),
        (
            "ST.",
            "S?.",
            "a.map:6:2: '?' is no kind of ground; `.GS` are land, `W` is water and `@OT#` are closed",
        ),
        (
            "height 2",
            "height 99999",
            "a.map:4:1: a grid is 1 to 4096 cells each way, not 3 x 99999",
        ),
        ("height 2", "height two", "a.map:2:1: `two` is no number of cells"),
        ("width 3\n", "", "a.map:3:1: `width` and `height` must come before `map`"),
        (MAP, "", "a.map:1:1: the file is empty"),
        ("version 1", "version 2", "a.scen:1:1: expected `version 1`, not `version 2`"),
        (
            "\t3\t2\t",
            "\t9\t2\t",
            "a.scen:2:1: this row is for a map of 9 x 2, and the map is 3 x 2",
        ),
        ("\t1\t0\t2", "\t1\t7\t2", "a.scen:2:1: the goal 1,7 is off the map"),
        ("\t1\t0\t2", "", "a.scen:2:1: a row has 9 fields, and this has 7"),
    ];
    for (from, to, error) in cases {
        assert_eq!(read(&MAP.replace(from, to), &SCENARIO.replace(from, to)), Err(error.into()));
    }
}

/// Rows of `.` and `#`.
pub(crate) fn drawn(rows: &[&str]) -> Grid {
    let is_open = |cell: IVec2| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'.';
    Grid::from_fn(rows[0].len() as u32, rows.len() as u32, is_open).unwrap()
}

#[test]
fn every_row_of_every_scenario_has_its_published_length() {
    let Some(folder) = crate::shared_data("maps") else { return };
    let names = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().file_name());
    let names = Vec::from_iter(
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".map")?.to_owned())),
    );
    assert!(!names.is_empty());
    let (files, mut finder) = (Files::folder(folder), Pathfinder::default());
    for name in names {
        let grid = Grid::read(&files.document(&format!("{name}.map")).unwrap()).unwrap();
        let scenario = files.document(&format!("{name}.map.scen")).unwrap();
        for trip in Trip::read_all(&scenario, &grid).unwrap() {
            let length = finder.find(&grid, trip.from, trip.to).unwrap().length();
            assert!(
                (length - trip.optimal).abs() <= trip.optimal * 1e-5 && trip.matches(length),
                "{name}: {trip:?} is {length}"
            );
        }
    }
}

fn open(width: u32, height: u32) -> Grid {
    Grid::from_fn(width, height, |_| true).unwrap()
}

#[test]
fn a_repaired_flow_field_is_the_one_that_a_fresh_build_gives_bit_for_bit() {
    for seed in crate::scenes::seeds(40) {
        let mut rng = Rng::new(seed);
        let (size, share) =
            (IVec2::new(3 + rng.below(70) as i32, 3 + rng.below(40) as i32), rng.between(0.6..1.0));
        let mut grid = Grid::from_fn(size.x as u32, size.y as u32, |_| rng.chance(share)).unwrap();
        let anywhere = |rng: &mut Rng| {
            IVec2::new(rng.below(size.x as u32) as i32, rng.below(size.y as u32) as i32)
        };
        let (mut goals, mut marsh) = (vec![anywhere(&mut rng)], anywhere(&mut rng));
        let mut search = FlowSearch::new(&grid.snapshot(), &goals);
        for _ in 0..12 {
            let cost =
                move |cell: IVec2| if cell.chebyshev_distance(marsh) < 4 { 7.5 } else { 1.0 };
            // A change may come before the last has been taken in.
            search.advance(if rng.chance(0.3) { 50 } else { u64::MAX }, &cost);
            if search.is_done() {
                assert!(
                    search.field() == &FlowField::with_costs(&grid, goals.clone(), cost),
                    "seed {seed}"
                );
            }
            for cell in Vec::from_iter((0..rng.below(6)).map(|_| anywhere(&mut rng))) {
                _ = grid.close(cell) || grid.open(cell);
            }
            let old_marsh = marsh;
            match rng.below(4) {
                0 => goals = Vec::from_iter((0..rng.below(3)).map(|_| anywhere(&mut rng))),
                1 => marsh = anywhere(&mut rng),
                _ => {}
            }
            let around =
                |middle: IVec2| (0..49).map(move |at| middle + IVec2::new(at % 7, at / 7) - 3);
            let snapshot: GridSnapshot =
                serde_json::from_str(&serde_json::to_string(&grid.snapshot()).unwrap()).unwrap();
            assert_eq!(snapshot, grid.snapshot());
            search.change(&snapshot, &goals, around(old_marsh).chain(around(marsh)));
        }
    }
}

#[test]
fn sound_goes_round_the_end_of_a_wall_on_a_grid_and_up_the_stairs_of_a_level() {
    let grid = Grid::from_fn(9, 9, |cell| cell.x != 4 || cell.y > 3).unwrap();
    let [from, to] = [Vec3::new(0.5, 1.5, 0.0), Vec3::new(8.5, 1.5, 0.0)];
    // Twice 4 m along and 3 m out is 10 m. Hugging the wall's end would be 9.6.
    let way = grid.way_round(from, to, 11.0).unwrap();
    assert!((9.6..10.5).contains(&way), "{way}");
    assert_eq!(grid.way_round(from, to, 9.5), None);

    let level = Level::new(crate::scenes::two_storeys()).unwrap();
    let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
    let (world, below, above) =
        (level.with_mesh(&mesh), Vec3::new(13.0, 1.6, 4.0), Vec3::new(13.0, 4.6, 4.0));
    // About 7 m to the foot of the stairs, 6.7 m up them, and 2 m on.
    let way = world.way_round(below, above, 30.0).unwrap();
    assert!(!world.is_clear(below, above) && (14.5..17.5).contains(&way), "{way}");
    assert_eq!(world.way_round(below, above, 14.0), None);
    let from_the_ceiling =
        [30.0, 2.0].map(|limit| world.way_round(below.with_y(2.7), above, limit));
    assert_eq!(from_the_ceiling, [Some(way), None]);
}

#[test]
fn a_closed_door_blocks_the_lines_that_cross_it_however_thin_it_is() {
    let level = Level::new(Triangle::box_between([-9.0, -0.2, -9.0], [9.0, 0.0, 9.0])).unwrap();
    let mut mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
    for thickness in [0.1, 0.0] {
        let leaf = Volume::cuboid(Vec3::Y, Vec3::new(thickness, 2.0, 2.0));
        let door = mesh.add_door(leaf, DoorState::Closed).unwrap();
        // Through it, just through, beside it, over it, and short of it.
        let ends =
            [[3.0, 1.0, 0.0], [3.0, 1.0, 1.9], [3.0, 1.0, 2.1], [3.0, 3.1, 0.0], [-0.1, 1.0, 0.0]];
        let are_clear = |mesh: &NavMesh| {
            ends.map(|end| level.with_mesh(mesh).is_clear(Vec3::new(-3.0, 1.0, 0.0), end.into()))
        };
        assert_eq!(are_clear(&mesh), [false, false, true, true, true]);
        mesh.set_door(door, DoorState::Open).unwrap();
        assert_eq!(are_clear(&mesh), [true; 5]);
    }
}
