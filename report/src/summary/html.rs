//! The report as one page that needs no other file. Its script builds it from the JSON report,
//! and sets the application's text only as text.

use std::io::{self, Write};

use super::Summary;
use crate::printable::PrintableJson;

impl Summary {
    /// Writes the report as HTML.
    pub fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let page = format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            report = '\0',
        );
        let (before, after) = page.split_once('\0').expect("the page has a place for the report");
        out.write_all(before.as_bytes())?;
        PrintableJson::write_with(&mut *out, |json| serde_json::to_writer(json, &self.document()))?;
        out.write_all(after.as_bytes())
    }
}
