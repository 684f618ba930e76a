//! Two windows on a pair of pseudo-terminals.

use std::{
    fs,
    os::{fd::AsRawFd, unix::fs::symlink},
    path::PathBuf,
    time::{Duration, Instant},
};

use egui_kittest::kittest::Queryable;
use serial2::SerialPort;
use tempfile::TempDir;
use ui_core::UiBuf;
use ui_harness::Harness;

use super::{
    Desktop, Spy, desktop_of,
    heater::{Heater, LEVEL},
};
use crate::Window;

struct End {
    desktop: Desktop<Heater>,
    /// The far side of its port, and the near side, which must stay open.
    terminal: (SerialPort, SerialPort),
    folder: TempDir,
}

/// Makes a pseudo-terminal, and gives it a name that outlasts it, as a USB adapter has.
fn plug(folder: &TempDir) -> ((SerialPort, SerialPort), PathBuf) {
    let (mut far, near) = SerialPort::pair().unwrap();
    far.set_read_timeout(Duration::from_millis(2)).unwrap();
    let name = folder.path().join("port");
    fs::remove_file(&name).ok();
    symlink(
        fs::read_link(format!("/proc/self/fd/{}", near.as_raw_fd())).unwrap(),
        &name,
    )
    .unwrap();
    ((far, near), name)
}

impl End {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (terminal, name) = plug(&folder);
        let window = Window::new(|panel| Harness::new(panel, UiBuf::<2>::new(), Heater::default()));
        Self {
            desktop: desktop_of(window.link(name).into_workbench().unwrap()),
            terminal,
            folder,
        }
    }

    fn set(&mut self, property: &str, value: &str) {
        self.desktop
            .state_mut()
            .session
            .harness_now()
            .set(property, value)
            .unwrap();
    }

    /// The brightness on its screen, and the room in its settings.
    fn values(&self) -> (&str, &str) {
        let harness = self.desktop.state().session.harness();
        (
            harness.text(LEVEL).unwrap(),
            harness.app().store.get().room.as_str(),
        )
    }

    fn says(&self, text: &str) -> bool {
        self.desktop
            .query_all_by_label_contains(text)
            .next()
            .is_some()
    }
}

#[derive(Clone, Copy)]
enum Cable {
    Whole,
    Pulled,
    /// The ends differ in their baud rates.
    Garbling,
}

#[track_caller]
fn run_until(ends: &mut [End; 2], cable: Cable, holds: impl Fn(&End) -> bool) {
    let (start, mut buffer) = (Instant::now(), [0; 4096]);
    while !ends.iter().all(&holds) {
        assert!(
            start.elapsed() < Duration::from_secs(60),
            "{:?}",
            ends.each_ref().map(End::values)
        );
        for (from, to) in [(0, 1), (1, 0)] {
            ends[from].desktop.step();
            let count = ends[from].terminal.0.read(&mut buffer).unwrap_or(0);
            let bytes: Vec<_> = match cable {
                Cable::Whole => buffer[..count].to_vec(),
                Cable::Pulled => Vec::new(),
                Cable::Garbling => buffer[..count].iter().map(|it| it.rotate_left(1)).collect(),
            };
            ends[to].terminal.0.write_all(&bytes).unwrap();
        }
    }
}

#[test]
fn both_screens_follow_both_ends_and_catch_up_after_a_pulled_cable() {
    let mut ends = [End::new(), End::new()];
    ends[0].set("display.brightness", "3");
    ends[1].set("room", "Loft");
    run_until(&mut ends, Cable::Whole, |it| {
        it.values() == ("3", "Loft") && it.says("Link: up")
    });

    run_until(&mut ends, Cable::Pulled, |it| {
        it.says("is down: there is no answer")
    });
    ends[0].set("room", "Shed");
    ends[1].set("display.brightness", "9");
    run_until(&mut ends, Cable::Garbling, |it| {
        it.says("check the baud rate")
    });
    assert_eq!(
        ends.each_ref().map(End::values),
        [("3", "Shed"), ("9", "Loft")]
    );
    run_until(&mut ends, Cable::Whole, |it| {
        it.values() == ("9", "Shed") && it.says("Link: up") && !it.says("is down")
    });
}

#[test]
fn an_app_that_restarts_and_a_port_that_comes_back_get_everything() {
    let mut ends = [End::new(), End::new()];
    ends[0].set("room", "Loft");
    run_until(&mut ends, Cable::Whole, |it| it.values() == ("7", "Loft"));
    ends[0].desktop.get_by_label("Restart").click();
    ends[0].desktop.step();
    run_until(&mut ends, Cable::Pulled, |it| it.says("Link: down"));
    assert_eq!(ends[0].values(), ("7", "Hall"));

    ends[1].terminal = plug(&ends[1].folder).0;
    ends[1].set("display.brightness", "2");
    run_until(&mut ends, Cable::Whole, |it| it.values() == ("2", "Loft"));
}

#[test]
fn a_port_that_is_missing_and_an_app_without_settings_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missing");
    let heater = Window::new(|panel| Harness::new(panel, UiBuf::<2>::new(), Heater::default()));
    let error = heater.link(&path).run().unwrap_err().to_string();
    assert!(
        error.starts_with(&format!("cannot link to {}: No such file", path.display())),
        "{error}"
    );
    let spy = Window::new(|panel| Harness::new(panel, UiBuf::<4>::new(), Spy::default()));
    assert!(
        spy.link(&path)
            .run()
            .unwrap_err()
            .to_string()
            .ends_with("no settings to share")
    );
}
