//! Measures walking speed against density and the flow through doors, and prints them as SVG.

#[path = "../tests/spec/scenes.rs"]
#[expect(dead_code, clippy::unwrap_used, reason = "these are the tests' own scenes")]
mod scenes;

use scenes::{Ring, SECOND, door_flow};

const BLUE: &str = "#1f6fd0";
const ORANGE: &str = "#d9730d";
const GREY: &str = "#777";

/// One chart's place in the picture, and the largest value on each axis.
struct Chart {
    left: f32,
    most: [f32; 2],
}

impl Chart {
    const SIZE: [f32; 2] = [360.0, 240.0];
    const BOTTOM: f32 = 280.0;

    fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [
            self.left + x / self.most[0] * Chart::SIZE[0],
            Chart::BOTTOM - y / self.most[1] * Chart::SIZE[1],
        ]
    }

    fn text(
        &self,
        at: [f32; 2],
        [right, down]: [f32; 2],
        anchor: &str,
        color: &str,
        words: impl std::fmt::Display,
    ) {
        let [x, y] = self.place(at);
        println!(
            r#"<text x="{:.0}" y="{:.0}" text-anchor="{anchor}" fill="{color}">{words}</text>"#,
            x + right,
            y + down
        );
    }

    fn line(&self, points: impl IntoIterator<Item = [f32; 2]>, color: &str) {
        let points: Vec<_> = points
            .into_iter()
            .map(|it| self.place(it))
            .map(|[x, y]| format!("{x:.1},{y:.1}"))
            .collect();
        println!(
            r#"<polyline points="{}" fill="none" stroke="{color}" stroke-width="1.5"/>"#,
            points.join(" ")
        );
    }

    fn dot(&self, at: [f32; 2], color: &str) {
        let [x, y] = self.place(at);
        println!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="4" fill="{color}"><title>{:.2}</title></circle>"#,
            at[1]
        );
    }

    fn axes(&self, title: &str, across: &str) {
        let [right, top] = self.most;
        for y in (0..).map(|half| half as f32 / 2.0).take_while(|y| *y <= top) {
            self.line([[0.0, y], [right, y]], "#e4e4e4");
            self.text([0.0, y], [-8.0, 4.0], "end", GREY, y);
        }
        (0..=right as u8).for_each(|x| self.text([x.into(), 0.0], [0.0, 18.0], "middle", GREY, x));
        self.text([0.0, top], [0.0, -16.0], "start", "#222", title);
        self.text([right / 2.0, 0.0], [0.0, 38.0], "middle", GREY, across);
    }
}

fn main() {
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 860 330" font-family="sans-serif" font-size="13">"#
    );
    println!(r#"<rect width="860" height="330" fill="white"/>"#);

    let speed = Chart { left: 44.0, most: [5.4, 1.5] };
    speed.axes("Speed in a corridor, m/s", "people to a square metre");
    let weidmann =
        |density: f32| [density, 1.34 * (1.0 - libm::expf(-1.913 * (1.0 / density - 1.0 / 5.4)))];
    speed.line((1..=54).map(|tenths| weidmann(tenths as f32 / 10.0)), GREY);
    for (against, color, most) in [(0.0, BLUE, 8), (0.5, ORANGE, 5)] {
        for density in (1..=most).map(|halves| halves as f32 / 2.0) {
            let mut ring = Ring::new(density, against);
            ring.run(40 * SECOND);
            speed.dot([density, ring.run(20 * SECOND)], color);
        }
    }
    for (row, (color, words)) in
        (0u8..).zip([(GREY, "Weidmann's curve"), (BLUE, "one way"), (ORANGE, "half each way")])
    {
        speed.text([5.4, 1.35], [0.0, 18.0 * f32::from(row)], "end", color, words);
    }

    let doors = Chart { left: 480.0, most: [4.5, 2.0] };
    doors.axes("Flow through a door, people a second for each metre", "width of the door, m");
    [1.2, 1.9].into_iter().for_each(|bound| doors.line([[0.0, bound], [4.5, bound]], GREY));
    for (is_in_panic, color) in [(false, BLUE), (true, ORANGE)] {
        (1..=4).for_each(|width| doors.dot([width as f32, door_flow(width, is_in_panic)], color));
    }
    for (row, (color, words)) in
        (0u8..).zip([(GREY, "the range for people"), (BLUE, "calm"), (ORANGE, "in panic")])
    {
        doors.text([4.5, 0.38], [0.0, 18.0 * f32::from(row)], "end", color, words);
    }
    println!("</svg>");
}
