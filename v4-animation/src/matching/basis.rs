//! From raw features to those that are searched: centred, scaled, and turned to their principal axes.
//!
//! Turning changes no distance. It puts most of every distance in the first few numbers, so that boxes
//! are tight and a search can give up on a block early.

use super::features::{Dataset, FEATURES, Features};

/// So that what hardly varies, as facing does in clips with no turn, is not blown up.
const MIN_SPREAD: f64 = 0.05;
const SWEEPS: usize = 10;

type Matrix = [[f64; FEATURES]; FEATURES];

#[derive(Clone, Debug)]
pub(super) struct Basis {
    mean: Features,
    /// For each raw feature, what it adds to each that is searched.
    rows: Box<[Features; FEATURES]>,
}

impl Basis {
    pub(super) fn of(dataset: &Dataset, poses: &[Features]) -> Basis {
        let count = poses.len() as f64;
        let mean: [f64; FEATURES] =
            std::array::from_fn(|at| poses.iter().map(|it| f64::from(it[at])).sum::<f64>() / count);
        let mut covariance: Matrix = [[0.0; FEATURES]; FEATURES];
        for pose in poses {
            let centred: [f64; FEATURES] = std::array::from_fn(|at| f64::from(pose[at]) - mean[at]);
            for (row, own) in covariance.iter_mut().zip(centred) {
                row.iter_mut().zip(centred).for_each(|(sum, other)| *sum += own / count * other);
            }
        }
        let mut scales = Vec::new();
        for (weight, length) in dataset.groups() {
            let spread = (scales.len()..scales.len() + length)
                .map(|at| covariance[at][at])
                .sum::<f64>()
                .sqrt();
            scales.extend(std::iter::repeat_n(f64::from(weight) / spread.max(MIN_SPREAD), length));
        }
        let axes = principal_axes(std::array::from_fn(|row| {
            std::array::from_fn(|at| covariance[row][at] * scales[row] * scales[at])
        }));
        let rows = std::array::from_fn(|raw| axes.map(|axis| (axis[raw] * scales[raw]) as f32));
        Basis { mean: mean.map(|it| it as f32), rows: Box::new(rows) }
    }

    pub(super) fn apply(&self, raw: &Features) -> Features {
        let mut turned = [0.0; FEATURES];
        for ((raw, mean), row) in raw.iter().zip(&self.mean).zip(&*self.rows) {
            turned.iter_mut().zip(row).for_each(|(sum, share)| *sum += (raw - mean) * share);
        }
        turned
    }
}

/// By Jacobi's method, with that of the most variance first.
fn principal_axes(mut matrix: Matrix) -> Matrix {
    let mut axes: Matrix =
        std::array::from_fn(|row| std::array::from_fn(|at| f64::from(row == at)));
    for (p, q) in (0..SWEEPS).flat_map(|_| 0..FEATURES).flat_map(|q| (0..q).map(move |p| (p, q))) {
        let (sine, cosine) =
            libm::sincos(libm::atan2(2.0 * matrix[p][q], matrix[p][p] - matrix[q][q]) / 2.0);
        let turn = |a: f64, b: f64| (cosine * a + sine * b, cosine * b - sine * a);
        for at in 0..FEATURES {
            (matrix[p][at], matrix[q][at]) = turn(matrix[p][at], matrix[q][at]);
            (axes[p][at], axes[q][at]) = turn(axes[p][at], axes[q][at]);
        }
        matrix.iter_mut().for_each(|row| (row[p], row[q]) = turn(row[p], row[q]));
    }
    let mut order: [usize; FEATURES] = std::array::from_fn(|at| at);
    order.sort_by(|a, b| matrix[*b][*b].total_cmp(&matrix[*a][*a]));
    order.map(|at| axes[at])
}
