//! Summaries of times that a few disturbed ones do not move.

use fastrand::Rng;

const RESAMPLINGS: usize = 2_000;

/// The value that `share` of the others lie below. `values` must not be empty.
pub fn quantile(values: &[f64], share: f64) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

/// `values` must not be empty.
pub fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() - 1) / 2].midpoint(sorted[sorted.len() / 2])
}

/// The median distance from the median, as a share of it.
pub fn spread(values: &[f64]) -> f64 {
    let centre = median(values);
    median(&values.iter().map(|value| (value - centre).abs()).collect::<Vec<_>>()) / centre
}

pub fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}

/// A figure, and the interval that holds it in nine of ten resamplings of what it was taken from.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    pub fn of<T: Copy>(items: &[T], figure: impl Fn(&[T]) -> f64) -> Self {
        let mut random = Rng::with_seed(1);
        let mut resample =
            || Vec::from_iter(items.iter().map(|_| items[random.usize(..items.len())]));
        let figures = Vec::from_iter((0..RESAMPLINGS).map(|_| figure(&resample())));
        let [low, high] = [0.05, 0.95].map(|share| quantile(&figures, share));
        Self { value: figure(items), low, high }
    }
}
