//! A serial port that never keeps the window waiting.

use std::{
    io::{self, ErrorKind},
    path::Path,
    sync::{
        Arc, OnceLock, Weak,
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use eframe::egui::Context;
use serial2::SerialPort;

/// How soon the reading thread lets go of a port that has been dropped.
const READ_TIMEOUT: Duration = Duration::from_millis(100);
const WRITE_TIMEOUT: Duration = Duration::from_millis(2);
/// The reads that can wait for the window.
const BACKLOG: usize = 64;

struct Shared {
    serial: SerialPort,
    /// The window to wake when bytes come.
    window: OnceLock<Context>,
}

pub struct Port {
    shared: Arc<Shared>,
    reads: Receiver<io::Result<Vec<u8>>>,
}

impl Port {
    pub fn open(path: &Path, baud: u32) -> io::Result<Self> {
        let mut serial = SerialPort::open(path, baud)?;
        serial.set_read_timeout(READ_TIMEOUT)?;
        serial.set_write_timeout(WRITE_TIMEOUT)?;
        let shared = Arc::new(Shared {
            serial,
            window: OnceLock::new(),
        });
        let ((sender, reads), weak) = (mpsc::sync_channel(BACKLOG), Arc::downgrade(&shared));
        thread::spawn(move || keep_reading(&weak, &sender));
        Ok(Self { shared, reads })
    }

    /// What has come since the last call.
    pub fn read(&self, window: &Context) -> io::Result<Vec<u8>> {
        self.shared.window.get_or_init(|| window.clone());
        let reads: io::Result<Vec<_>> = self.reads.try_iter().take(BACKLOG).collect();
        Ok(reads?.concat())
    }

    /// Returns how many of the bytes the port has taken.
    pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.is_empty() {
            return Ok(0);
        }
        match self.shared.serial.write(bytes) {
            Err(error) if is_passing(&error) => Ok(0),
            outcome => outcome,
        }
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::TimedOut | ErrorKind::WouldBlock | ErrorKind::Interrupted
    )
}

fn keep_reading(port: &Weak<Shared>, sender: &SyncSender<io::Result<Vec<u8>>>) {
    let mut buffer = [0; 1024];
    while let Some(port) = port.upgrade() {
        let read = match port.serial.read(&mut buffer) {
            Err(error) if is_passing(&error) => continue,
            Ok(0) => Err(io::Error::other("the port has gone")),
            other => other.map(|count| buffer[..count].to_vec()),
        };
        let has_ended = read.is_err() | sender.send(read).is_err();
        port.window
            .get()
            .into_iter()
            .for_each(Context::request_repaint);
        if has_ended {
            return;
        }
    }
}
