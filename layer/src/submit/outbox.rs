//! Findings and printed lines on their way to the application's callbacks.
//!
//! A callback may end the process, and may be called only during one of the application's Vulkan
//! calls. So all that is known is decoded and recorded first, and waits here.

use std::collections::VecDeque;
use std::ops::Range;

use parking_lot::Mutex;
use vksan_report::{Finding, PRINTF, Recorded, Severity};

use crate::context::instance::Instance;
use crate::context::messenger::CallbackData;

enum Message {
    Finding(Box<Finding>, Recorded),
    /// A part of [`Waiting::text`].
    Line(Range<usize>),
}

#[derive(Default)]
struct Waiting {
    messages: VecDeque<Message>,
    /// Lines come by the thousand, so they share one allocation.
    text: String,
}

#[derive(Default)]
pub struct Outbox(Mutex<Waiting>);

impl Outbox {
    pub(super) fn add_finding(&self, instance: &Instance, finding: Finding) {
        if let Some(recorded) = instance.reporter.record(&finding) {
            self.0.lock().messages.push_back(Message::Finding(finding.into(), recorded));
        }
    }

    pub fn add_line(&self, line: &str) {
        let Waiting { messages, text } = &mut *self.0.lock();
        messages.push_back(Message::Line(text.len()..text.len() + line.len()));
        text.push_str(line);
    }

    /// Takes one message at a time, so that the exit handler finds the rest if a callback exits.
    pub(super) fn announce(&self, instance: &Instance) {
        let (mut line, mut data) = (String::new(), None);
        while let Some(message) = self.take(&mut line) {
            if let Message::Finding(finding, recorded) = message {
                instance.announce(&finding, recorded);
                continue;
            }
            let data = data.get_or_insert_with(|| {
                let (severity, id) = (Severity::Info, PRINTF.into());
                CallbackData::new(&Finding { severity, id, ..Finding::default() })
            });
            instance.reporter.print(&line, &mut |text| instance.messengers.deliver(data, text));
        }
        if data.is_some() {
            instance.reporter.flush();
        }
    }

    /// The next message. If it is a line, its text is copied to `line`.
    fn take(&self, line: &mut String) -> Option<Message> {
        let Waiting { messages, text } = &mut *self.0.lock();
        let message = messages.pop_front();
        match &message {
            Some(Message::Line(place)) => text[place.clone()].clone_into(line),
            Some(Message::Finding(..)) => {}
            None => text.clear(),
        }
        message
    }
}
