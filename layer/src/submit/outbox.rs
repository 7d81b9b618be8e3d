//! Findings and printed lines on their way to the application's callbacks.
//!
//! A callback may end the process, and may be called only during one of the application's Vulkan
//! calls. So all that is known is decoded and recorded first, and waits here.
//!
//! One thread at a time calls them, so messages keep their order. Its callback may wait for a lock that another thread
//! holds during a Vulkan call. So that one waits for its turn only while the callbacks get on.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::{Mutex, ReentrantMutex, ReentrantMutexGuard};
use vksan_report::{Finding, PRINTF, Recorded, Severity};

use crate::context::instance::Instance;
use crate::context::messenger::CallbackData;

/// A callback that takes longer is taken to be blocked.
const LONGEST_CALLBACK: Duration = Duration::from_millis(500);

/// What a thread does if another is calling callbacks. That one goes on until no message is left.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Patience {
    None,
    /// It waits, since the application will expect to have heard of its work.
    WhileMoving,
    /// It calls them even so, since nobody may do that later.
    Last,
}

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
pub struct Outbox {
    waiting: Mutex<Waiting>,
    /// Held while callbacks are called. One of them may exit, and the exit handler comes here again.
    turn: ReentrantMutex<()>,
    /// How many messages have been taken, and how many had been when a callback was last seen to be blocked.
    taken: AtomicU64,
    blocked_at: AtomicU64,
}

impl Outbox {
    pub(super) fn add_finding(&self, instance: &Instance, finding: Finding) {
        if let Some(recorded) = instance.reporter.record(&finding) {
            self.waiting.lock().messages.push_back(Message::Finding(finding.into(), recorded));
        }
    }

    pub fn add_line(&self, line: &str) {
        let Waiting { messages, text } = &mut *self.waiting.lock();
        messages.push_back(Message::Line(text.len()..text.len() + line.len()));
        text.push_str(line);
    }

    pub(super) fn is_announcing(&self) -> bool {
        self.turn.is_locked()
    }

    pub(super) fn turn_within(&self, time: Duration) -> Option<ReentrantMutexGuard<'_, ()>> {
        self.turn.try_lock_for(time)
    }

    fn turn_while_moving(&self) -> Option<ReentrantMutexGuard<'_, ()>> {
        loop {
            let taken = self.taken.load(Ordering::SeqCst);
            let is_blocked = self.blocked_at.load(Ordering::SeqCst) == taken + 1;
            let turn = self.turn_within(if is_blocked { Duration::ZERO } else { LONGEST_CALLBACK });
            if turn.is_some() || is_blocked {
                return turn;
            }
            self.blocked_at.store(taken + 1, Ordering::SeqCst);
        }
    }

    pub(super) fn announce(&self, instance: &Instance, mut patience: Patience) {
        // A thread that found the turn taken may have added a message just as that ended.
        while patience == Patience::WhileMoving || !self.waiting.lock().messages.is_empty() {
            let turn = match patience {
                Patience::WhileMoving => self.turn_while_moving(),
                _ => self.turn.try_lock(),
            };
            if turn.is_none() && patience != Patience::Last {
                return;
            }
            self.announce_all(instance);
            patience = if patience == Patience::Last { patience } else { Patience::None };
        }
    }

    /// Takes one message at a time, so that the exit handler finds the rest if a callback exits.
    fn announce_all(&self, instance: &Instance) {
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
        let Waiting { messages, text } = &mut *self.waiting.lock();
        let message = messages.pop_front();
        self.taken.fetch_add(1, Ordering::Relaxed);
        match &message {
            Some(Message::Line(place)) => text[place.clone()].clone_into(line),
            Some(Message::Finding(..)) => {}
            None => text.clear(),
        }
        message
    }
}
