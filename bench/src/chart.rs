//! The shares as an SVG chart. It has a background of its own, so it can be read on any page.

use crate::comparison::SHARE_GOAL;
use crate::table::percent;

const ROW: usize = 16;
const FIRST_ROW: usize = 78;
/// Where the bars begin, and the length of a share of 100%. Longer ones are cut off there.
const LEFT: f64 = 160.0;
const WHOLE: f64 = 520.0;

pub struct Bar {
    pub name: &'static str,
    pub share: f64,
    pub meets_goal: bool,
}

impl Bar {
    fn svg(&self, row: usize, emphasis: &str) -> String {
        let Self { name, share, meets_goal } = *self;
        let (y, length) = (FIRST_ROW + row * ROW, share.min(1.0) * WHOLE);
        let colour = match meets_goal {
            true if share > SHARE_GOAL => "near",
            true => "met",
            false => "missed",
        };
        format!(
            "<g class=\"{emphasis}\" transform=\"translate({LEFT} {y})\">\
             <text x=\"-8\" y=\"10\" text-anchor=\"end\">{name}</text>\
             <rect class=\"{colour}\" width=\"{length:.1}\" height=\"12\"/>\
             <text class=\"figure\" x=\"{:.1}\" y=\"10\">{}</text></g>\n",
            length + 5.0,
            percent(share),
        )
    }
}

pub fn svg(mut bars: Vec<Bar>, mean: Bar) -> String {
    bars.sort_by(|one, other| one.share.total_cmp(&other.share));
    let rows = bars.iter().enumerate().map(|(row, bar)| bar.svg(row, "kind"));
    let bottom = FIRST_ROW + (bars.len() + 2) * ROW;
    format!(
        include_str!("chart.svg"),
        bars = String::from_iter(rows.chain([mean.svg(bars.len() + 1, "mean")])),
        top = FIRST_ROW - 4,
        bottom = bottom,
        height = bottom + 12,
        goal = LEFT + SHARE_GOAL * WHOLE,
        whole = LEFT + WHOLE,
    )
}
