//! The results as a Markdown table.

use crate::kinds::Kind;
use crate::rounds::Outcome;
use crate::statistics::{median, spread};
use crate::trial::Subject;

pub const HEADER: &str = "\
| kind             |      native, ms |     Khronos, ms |       vksan, ms | Khronos / native | vksan / native | added time |
|------------------|----------------:|----------------:|----------------:|-----------------:|---------------:|-----------:|";

pub fn row(kind: &Kind, outcome: &Outcome) -> String {
    let subjects = [Subject::Native, Subject::Khronos, Subject::Vksan];
    let [native, peer, ours] =
        subjects.map(|subject| outcome.seconds.get(&subject).map(|s| median(s)));
    let times = subjects.map(|subject| match outcome.seconds.get(&subject) {
        Some(all) if all.len() > 2 => {
            format!("{:.2} ±{:.0}%", median(all) * 1e3, spread(all) * 100.0)
        }
        Some(all) => format!("{:.2}", median(all) * 1e3),
        None if outcome.failures.contains_key(&subject) => "failed".into(),
        None => String::new(),
    });
    let [peer_factor, our_factor] = [peer, ours].map(|time| {
        time.zip(native).map_or(String::new(), |(time, native)| format!("{:.2}", time / native))
    });
    let share = match (native, peer, ours) {
        (Some(native), Some(peer), Some(ours)) if peer > native => {
            format!("{:.1}%", (ours - native) / (peer - native) * 100.0)
        }
        _ => String::new(),
    };
    let times = times.map(|time| format!("{time:>15}")).join(" | ");
    format!("| {:16} | {times} | {peer_factor:>16} | {our_factor:>14} | {share:>10} |", kind.name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::KINDS;

    #[test]
    fn added_time_is_a_share_of_the_peers_and_ignores_a_disturbed_round() {
        let seconds = [
            (Subject::Native, vec![0.010, 0.500, 0.010]),
            (Subject::Khronos, vec![0.055, 0.045, 0.050]),
            (Subject::Vksan, vec![0.019, 0.021]),
        ];
        let row = row(&KINDS[0], &Outcome { seconds: seconds.into(), ..Default::default() });
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        assert_eq!(cells[2..8], ["10.00 ±0%", "50.00 ±10%", "20.00", "5.00", "2.00", "25.0%"]);
    }
}
