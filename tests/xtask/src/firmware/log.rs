//! The defmt log of a run.

use std::{fmt, time::Duration};

use anyhow::{Context, Result};
use defmt_decoder::{DecodeError, StreamDecoder, Table};
use ui_core::Event;

pub struct Line {
    /// Since power-up.
    pub time: Duration,
    /// A warning or an error.
    pub is_complaint: bool,
    pub text: String,
}

impl Line {
    /// The rest of the line, if its first word is `topic`.
    pub fn about(&self, topic: &str) -> Option<&str> {
        self.text.strip_prefix(topic)?.strip_prefix(' ')
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.6} {}", self.time.as_secs_f64(), self.text)
    }
}

pub struct Reader<'a>(Box<dyn StreamDecoder + Send + Sync + 'a>);

impl<'a> Reader<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self(table.new_stream_decoder())
    }

    /// The lines that these bytes complete.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Vec<Line>> {
        self.0.received(bytes);
        let mut lines = Vec::new();
        loop {
            let frame = match self.0.decode() {
                Err(DecodeError::UnexpectedEof) => return Ok(lines),
                frame => frame.context("the log does not decode")?,
            };
            let seconds = frame.display_timestamp().context("a line has no time")?;
            let level = frame.level().map(|level| level.as_str());
            lines.push(Line {
                time: Duration::try_from_secs_f64(seconds.to_string().parse()?)?,
                is_complaint: matches!(level, Some("warn" | "error")),
                text: frame.display_message().to_string(),
            });
        }
    }
}

/// An event as the chip logs it: the host has an element's name where the chip has only the hash.
pub fn spelling(event: Event) -> String {
    let text = format!("{event:?}");
    match event {
        Event::Pressed(id)
        | Event::LongPressed(id)
        | Event::Changed(id)
        | Event::Edited(id)
        | Event::Dismissed(id)
        | Event::Focused(id)
        | Event::Refused(id)
        | Event::Timer(id) => text.replace(&format!("{id:?}"), &format!("#{:08x}", id.to_hash())),
        _ => text,
    }
}
