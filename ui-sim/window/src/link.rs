//! The window's end of a serial link, which keeps its app's settings the same as those at the other end.

mod port;

use std::{fmt, io, path::PathBuf, time::Duration};

use eframe::egui::{Context, RichText, Ui};
use ui_core::{App, Millis, model::Replica};

use self::port::Port;
use super::{WindowError, look, session::Session, wake_after};

pub const DEFAULT_BAUD: u32 = 115_200;

/// How often the other end is asked whether it is there, and a port that has failed is opened again.
const PING: Duration = Duration::from_secs(1);
/// How long the other end may be silent. A board does not answer while it draws or erases its flash.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, PartialEq, Eq)]
enum State {
    Connecting,
    Up,
    Down(String),
}

pub struct Link {
    path: PathBuf,
    baud: u32,
    port: io::Result<Port>,
    /// There is none until the next exchange, after a new store or a new port.
    replica: Option<Replica<Vec<u8>>>,
    state: State,
    /// These are on the window's clock.
    exchanged_at: Option<Duration>,
    pinged_at: Duration,
    heard_at: Duration,
    /// Damaged frames have come since the last good one.
    hears_noise: bool,
}

impl Link {
    pub fn open(
        path: PathBuf,
        baud: u32,
        session: &mut Session<impl App>,
    ) -> Result<Self, WindowError> {
        let refusal =
            |cause: &dyn fmt::Display| WindowError::Link(format!("{}: {cause}", path.display()));
        if session.settings().is_none() {
            return Err(refusal(&"the app has no settings to share"));
        }
        Ok(Self {
            port: Ok(Port::open(&path, baud).map_err(|it| refusal(&it))?),
            path,
            baud,
            replica: None,
            state: State::Connecting,
            exchanged_at: None,
            pinged_at: Duration::ZERO,
            heard_at: Duration::ZERO,
            hears_noise: false,
        })
    }

    /// Forgets what it knows of the store, since the app has started again.
    pub fn restart(&mut self) {
        self.replica = None;
    }

    pub fn exchange(&mut self, context: &Context, session: &mut Session<impl App>) {
        let now = session.now();
        let before = self.exchanged_at.replace(now).unwrap_or_else(|| {
            self.heard_at = now;
            now
        });
        let is_ping_due = now - self.pinged_at >= PING;
        if is_ping_due {
            self.pinged_at = now;
            if self.port.is_err() {
                // The port may now lead to another device.
                (self.port, self.replica) = (Port::open(&self.path, self.baud), None);
            }
        }
        let elapsed = Millis::new(
            (now.as_millis() - before.as_millis())
                .try_into()
                .unwrap_or(u32::MAX),
        );
        if let Err(error) = self.transfer(context, session, elapsed, is_ping_due) {
            self.port = Err(error);
        }
        // A window that has not been drawn for a while has not asked either.
        if now - before > PATIENCE {
            self.heard_at = now;
        }
        match &self.port {
            Err(error) => self.change_to(State::Down(error.to_string())),
            Ok(_) if now - self.heard_at <= PATIENCE => {}
            Ok(_) if self.hears_noise => self.change_to(State::Down(
                "what comes cannot be read; check the baud rate".into(),
            )),
            Ok(_) => self.change_to(State::Down("there is no answer".into())),
        }
        wake_after(context, PING - (now - self.pinged_at));
    }

    fn transfer(
        &mut self,
        context: &Context,
        session: &mut Session<impl App>,
        elapsed: Millis,
        pings: bool,
    ) -> io::Result<()> {
        if let (None, Some(store)) = (&self.replica, session.settings()) {
            let buffer = vec![0; store.buffer_size()];
            self.replica = Replica::new(store, buffer.clone(), buffer).ok();
        }
        let (Ok(port), Some(replica)) = (&mut self.port, &mut self.replica) else {
            return Ok(());
        };
        let (bytes, counts) = (
            port.read(context)?,
            (replica.received_frames(), replica.rejected_frames()),
        );
        if !bytes.is_empty() {
            session.receive(|store| replica.receive(store, &bytes));
        }
        let is_heard = replica.received_frames() != counts.0;
        self.hears_noise = !is_heard && (self.hears_noise || replica.rejected_frames() != counts.1);
        if pings {
            replica.ping();
        }
        if let Some(store) = session.settings() {
            let count = port.write(replica.outgoing(store, elapsed))?;
            replica.sent(count);
            if let Some(deadline) = replica.deadline(store) {
                wake_after(context, Duration::from_millis(deadline.get().into()));
            }
        }
        if is_heard {
            self.heard_at = session.now();
            self.change_to(State::Up);
        }
        Ok(())
    }

    fn change_to(&mut self, state: State) {
        if std::mem::replace(&mut self.state, state) != self.state {
            eprintln!("{self}");
        }
    }

    pub fn is_down(&self) -> bool {
        matches!(self.state, State::Down(_))
    }

    pub fn show(&self, ui: &mut Ui) {
        let (text, color) = match self.state {
            State::Connecting => ("Link: connecting", look::MUTED),
            State::Up => ("Link: up", look::ACCENT),
            State::Down(_) => ("Link: down", look::ALERT),
        };
        ui.label(RichText::new(text).color(color))
            .on_hover_text(self.to_string());
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "The link on {} is ", self.path.display())?;
        match &self.state {
            State::Connecting => write!(f, "waiting for an answer."),
            State::Up => write!(f, "up."),
            State::Down(cause) => write!(f, "down: {cause}. Both ends catch up when it is back."),
        }
    }
}
