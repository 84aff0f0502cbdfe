//! An evacuation from above.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_core::Point;
use v4_crowd::{Agent, Grid};
use v4_perception::{Alertness, Cone, Mind, Surroundings};
use v4_present::palette;
use v4_present::{Color, Scene};

use super::site::Site;
use super::state::{ALARM, Evacuation, SECOND};
use crate::floor_plan::{self, FloorPlan};
use crate::nav_picture::StoreyPlans;

const CALM: Color = Color::hex(0x6cb8ff);
const PANIC: Color = Color::hex(0xff5a4a);
const CUT_OFF: Color = Color::hex(0xc58cff);
const FLOW: Color = Color::hex(0x56648a);
const CURIOUS: Color = palette::GOLD;
const HOSTILE: Color = Color::hex(0xff9a3c);
/// Between the strokes that show the flow, in pixels.
const FLOW_PITCH: f32 = 16.0;
const CONE_RAYS: u32 = 48;

/// The ground of the picture.
pub(super) enum Backdrop {
    Map(FloorPlan),
    Level(StoreyPlans),
}

impl Backdrop {
    /// About `side` pixels wide.
    pub(super) fn new(site: &Site, side: i32) -> Backdrop {
        match site {
            Site::Map(grid) => Backdrop::Map(FloorPlan::new(grid, side)),
            Site::Level(_, mesh) => Backdrop::Level(StoreyPlans::new(mesh, side)),
        }
    }

    pub(super) fn size(&self) -> IVec2 {
        match self {
            Backdrop::Map(plan) => plan.size,
            Backdrop::Level(plans) => plans.size,
        }
    }

    fn pixel(&self, point: Vec3) -> Vec2 {
        match self {
            Backdrop::Map(plan) => plan.pixel(point.xz()),
            Backdrop::Level(plans) => plans.pixel(point),
        }
    }
}

pub(super) fn draw<'a>(evacuation: &Evacuation, backdrop: &'a Backdrop) -> Scene<'a> {
    let (crowd, mut exits) = (&evacuation.crowd, evacuation.crowd.exit_points().to_vec());
    let (mut scene, metre) = match backdrop {
        Backdrop::Map(plan) => (plan.scene(), plan.length(1.0)),
        Backdrop::Level(plans) => (plans.scene(), plans.length(1.0)),
    };
    if let (Backdrop::Map(plan), Site::Map(grid)) = (backdrop, &evacuation.site) {
        flow(evacuation, grid, plan, &mut scene);
        for mind in evacuation.guards.iter().flat_map(|guards| guards.minds()) {
            guard(mind, grid, plan, &mut scene);
        }
        exits.extend(crowd.exits().iter().map(|exit| grid.center(*exit).y_up()));
    }
    for agent in crowd.agents() {
        let color = if agent.is_cut_off() {
            CUT_OFF
        } else if agent.is_in_panic() {
            PANIC
        } else {
            CALM
        };
        scene.disc(backdrop.pixel(agent.feet()), (metre * agent.radius()).max(1.5), color);
    }
    for exit in exits {
        floor_plan::mark(&mut scene, backdrop.pixel(exit), metre, floor_plan::GOAL);
    }
    for threat in crowd.threat_points() {
        scene.ring(backdrop.pixel(threat), metre.max(7.0), 2.0, Color::WHITE);
    }
    let count =
        |is_so: fn(&Agent) -> bool| crowd.agents().iter().filter(|agent| is_so(agent)).count();
    let calm = count(|agent| !agent.is_cut_off() && !agent.is_in_panic());
    let words = [
        (format!("{} s", crowd.now().0 / SECOND), Color::WHITE),
        (format!("{calm} {}", if crowd.now() > ALARM { "leaving" } else { "calm" }), CALM),
        (format!("{} in panic", count(|agent| !agent.is_cut_off() && agent.is_in_panic())), PANIC),
        (format!("{} cut off", count(Agent::is_cut_off)), CUT_OFF),
        (format!("{} out", evacuation.evacuated()), floor_plan::GOAL),
    ];
    floor_plan::caption(&mut scene, backdrop.size(), words);
    scene
}

fn flow(evacuation: &Evacuation, grid: &Grid, plan: &FloorPlan, scene: &mut Scene<'_>) {
    let Some(field) = evacuation.crowd.way_out() else { return };
    let pitch = (FLOW_PITCH / plan.length(grid.cell_size())).ceil() as i32;
    for cell in grid.open_cells().filter(|cell| *cell % pitch == IVec2::splat(pitch / 2)) {
        if let Some(way) = field.direction(cell).filter(|way| *way != Vec2::ZERO) {
            let at = plan.pixel(grid.center(cell));
            scene.polygon(
                [
                    at + way * 4.0,
                    at - way * 3.5 + way.perp() * 1.7,
                    at - way * 3.5 - way.perp() * 1.7,
                ],
                FLOW,
            );
        }
    }
}

fn guard(mind: &Mind<usize>, grid: &Grid, plan: &FloorPlan, scene: &mut Scene<'_>) {
    let color = match mind.alertness() {
        Alertness::Calm => Color::WHITE,
        Alertness::Curious | Alertness::Alert => CURIOUS,
        Alertness::Hostile => HOSTILE,
    };
    let eye = mind.position().xy();
    for cone in [mind.senses().periphery, mind.senses().focus] {
        let edge = (0..=CONE_RAYS)
            .map(|ray| sight_along(mind, cone, ray as f32 / CONE_RAYS as f32 - 0.5, grid));
        scene.polygon(
            [eye].into_iter().chain(edge).map(|point| plan.pixel(point)),
            color.with_alpha(34),
        );
    }
    scene.disc(plan.pixel(eye), plan.length(0.3).max(3.0), color);
}

/// Where sight ends, at a share of the cone's width from its middle.
fn sight_along(mind: &Mind<usize>, cone: Cone, share: f32, grid: &Grid) -> Vec2 {
    let (sine, cosine) = libm::sincosf((cone.degrees() * share).to_radians());
    let way = Vec2::new(cosine, sine).rotate(mind.facing().xy()).extend(0.0) * cone.range();
    let halves = (1..=10).map(|halving| 1.0 / (1 << halving) as f32);
    let is_clear = |reach: f32| grid.is_clear(mind.position(), mind.position() + way * reach);
    let reach =
        halves.fold(0.0, |reach, more| if is_clear(reach + more) { reach + more } else { reach });
    (mind.position() + way * reach).xy()
}
