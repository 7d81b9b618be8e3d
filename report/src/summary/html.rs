//! The report as one page that needs no other file. Its script builds it from the JSON report,
//! and sets the application's text only as text.

use super::Summary;
use crate::printable::printable_json;

impl Summary {
    /// The report as HTML.
    pub fn html(&self) -> String {
        let json = serde_json::to_string(&self.document()).expect("every key is a string");
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            script = include_str!("page.js"),
            report = printable_json(&json),
        )
    }
}
