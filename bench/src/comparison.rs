//! What the rounds of one kind say of vksan's cost, and whether that meets the goal.
//!
//! Differences are taken within a round, so that a slow spell of the machine cancels out.
//! What a layer adds is the median of those differences. A share's interval comes from resampling
//! the rounds, so with three rounds it is little more than their range.

use crate::rounds::Outcome;
use crate::statistics::{Estimate, median};

/// The goal for each kind: this share of what the Khronos layer adds,
pub const SHARE_GOAL: f64 = 0.25;
/// or this share of the native time.
const NATIVE_GOAL: f64 = 0.1;
/// The goal for the geometric mean of the shares.
pub const MEAN_GOAL: f64 = 0.1;
/// No share counts for less in the mean, so that one tiny figure cannot make up for the others.
const LEAST_COUNTED: f64 = 0.01;

#[derive(Clone, Copy)]
struct Round {
    native: f64,
    /// What each layer added.
    peer: Option<f64>,
    ours: f64,
}

pub struct Comparison {
    /// What vksan adds, as a share of what the Khronos layer adds: infinite where that is nothing.
    pub share: Option<Estimate>,
    /// What vksan adds, as a share of what the goal allows.
    allowance_used: Estimate,
}

fn middle(rounds: &[Round], time: fn(&Round) -> f64) -> f64 {
    median(&Vec::from_iter(rounds.iter().map(time)))
}

/// What the Khronos layer and vksan add.
fn added(rounds: &[Round]) -> (f64, f64) {
    (middle(rounds, |round| round.peer.unwrap_or(0.0)), middle(rounds, |round| round.ours))
}

fn share(rounds: &[Round]) -> f64 {
    let (peer, ours) = added(rounds);
    if peer > 0.0 { ours / peer } else { f64::INFINITY }
}

fn allowance_used(rounds: &[Round]) -> f64 {
    let (peer, ours) = added(rounds);
    ours / (SHARE_GOAL * peer).max(NATIVE_GOAL * middle(rounds, |round| round.native))
}

impl Comparison {
    /// `None` without times for native and vksan.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        let [native, peer, ours] = outcome.seconds();
        let rounds = native?.into_iter().zip(ours?).enumerate().map(|(at, (native, ours))| Round {
            native,
            peer: peer.as_ref().map(|peer| peer[at] - native),
            ours: ours - native,
        });
        let rounds = Vec::from_iter(rounds);
        Some(Self {
            share: peer.map(|_| Estimate::of(&rounds, share)),
            allowance_used: Estimate::of(&rounds, allowance_used),
        })
    }

    /// `None` where that depends on a time of the Khronos layer that there is not.
    pub fn meets_goal(&self) -> Option<bool> {
        let meets = self.allowance_used.value <= 1.0;
        (meets || self.share.is_some()).then_some(meets)
    }

    /// Whether the whole interval lies on one side of the goal.
    pub fn is_clear(&self) -> bool {
        self.allowance_used.high <= 1.0 || self.allowance_used.low > 1.0
    }

    /// The share that goes into the mean. Noise always counts against vksan.
    pub fn counted_share(&self) -> Option<f64> {
        let Estimate { value, low, high } = self.share?;
        let counted = if high.is_infinite() {
            // The Khronos layer may add nothing.
            if value.is_finite() { value.max(1.0) } else { 1.0 }
        } else if low <= 0.0 {
            // vksan may add nothing.
            high
        } else {
            value
        };
        Some(counted.max(LEAST_COUNTED))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the goal is met, whether that is clear, and the counted share in percent.
    fn judge(times: [&[f64]; 3]) -> (Option<bool>, bool, Option<f64>) {
        let comparison = Comparison::of(&Outcome::of(times)).unwrap();
        let counted = comparison.counted_share().map(|share| (share * 100.0).round());
        (comparison.meets_goal(), comparison.is_clear(), counted)
    }

    #[test]
    fn a_slow_spell_cancels_out_within_its_round() {
        let times = [&[10., 30., 10.][..], &[50., 70., 50.], &[18., 38., 18.]];
        assert_eq!(judge(times), (Some(true), true, Some(20.)));
    }

    #[test]
    fn the_goal_is_a_quarter_or_a_tenth_of_native() {
        assert_eq!(judge([&[100.], &[140.], &[112.]]), (Some(false), true, Some(30.)));
        assert_eq!(judge([&[100.], &[104.], &[108.]]), (Some(true), true, Some(200.)));
        assert_eq!(judge([&[100.], &[], &[108.]]), (Some(true), true, None));
        assert_eq!(judge([&[100.], &[], &[112.]]), (None, true, None));
        assert!(!judge([&[100.; 3], &[140.; 3], &[105., 109., 115.]]).1);
    }

    #[test]
    fn noise_and_tiny_shares_never_flatter_the_mean() {
        assert_eq!(judge([&[100.; 3], &[120.; 3], &[98., 99., 104.]]).2, Some(20.));
        assert_eq!(judge([&[100.; 3], &[99., 110., 110.], &[101.; 3]]).2, Some(100.));
        assert_eq!(judge([&[100.], &[99.], &[101.]]).2, Some(100.));
        assert_eq!(judge([&[1.], &[1001.], &[2.]]).2, Some(1.));
    }
}
