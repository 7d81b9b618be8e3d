//! Markdown tables, printed a row at a time and lined up for a terminal.

use std::fmt::Display;

/// The first column holds names, and the others figures.
pub struct Table {
    widths: Vec<usize>,
}

impl Table {
    /// Prints the heading. A column is as wide as its title, which may be padded for that.
    pub fn start(titles: &[impl AsRef<str>]) -> Self {
        let widths = Vec::from_iter(titles.iter().map(|title| title.as_ref().chars().count()));
        let table = Self { widths };
        table.row(titles.iter().map(AsRef::as_ref));
        let rules = table.widths[1..].iter().map(|&width| format!("{}:|", "-".repeat(width + 1)));
        println!("|{}|{}", "-".repeat(table.widths[0] + 2), String::from_iter(rules));
        table
    }

    pub fn row(&self, cells: impl IntoIterator<Item = impl Display>) {
        let cells = cells.into_iter().zip(&self.widths).enumerate();
        let cells = cells.map(|(column, (cell, &width))| match column {
            0 => format!(" {cell:width$} |"),
            _ => format!(" {cell:>width$} |"),
        });
        println!("|{}", String::from_iter(cells));
    }
}

/// With a decimal only where it is small.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        f64::INFINITY => "∞".into(),
        small if small.abs() < 9.95 => format!("{small:.1}%"),
        large => format!("{large:.0}%"),
    }
}

pub fn megabytes(bytes: f64) -> String {
    format!("{:.1}", bytes / 1e6)
}
