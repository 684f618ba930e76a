//! A screen file: in a window, as a recorded tour, or checked.

use std::{collections::HashSet, path::Path};

use ui_build::Severity;
use ui_core::Key;
use ui_sim::{Board, Harness, Host, LiveScreens, Panel, Recording, ScreenFile, ScreenShape};

use crate::{
    Failure,
    tour::{self, PAUSE},
};

/// A tour shows this many screens at most, and moves the focus this often on each.
const TOUR_SCREENS: usize = 16;
const TOUR_MOVES: usize = 8;

pub fn open(path: &Path) -> Result<ScreenFile, Failure> {
    Ok(ScreenFile::open(path, &Host::new())?)
}

#[cfg(feature = "window")]
pub fn show(path: &Path, panel: Panel) -> Result<(), Failure> {
    use ui_sim::{Window, WindowError};

    // A file with errors is being worked on, but one that is not there is a slip of the hand.
    if !path.is_file() {
        open(path)?;
    }
    let window = Window::on_file(path, Host::new(), LiveScreens::new);
    match window.panel(panel).run() {
        Err(reason @ WindowError::Unavailable(_)) => show_tour(path, panel, &reason.to_string()),
        outcome => Ok(outcome?),
    }
}

#[cfg(not(feature = "window"))]
pub fn show(path: &Path, panel: Panel) -> Result<(), Failure> {
    show_tour(path, panel, tour::NO_WINDOW)
}

fn show_tour(path: &Path, panel: Panel, reason: &str) -> Result<(), Failure> {
    let subject = path.display().to_string();
    tour::show(reason, &subject, || record_tour(open(path)?, panel))
}

/// The start and then each other screen, with the focus going through it.
fn record_tour(file: ScreenFile, panel: Panel) -> Result<Recording, Failure> {
    let mut device = Harness::live(
        Board::new(panel).allow_missing_glyphs(),
        LiveScreens::new(file.clone()),
    )?;
    device.start_recording();
    let start = device.app().screen().to_owned();
    let others = file.screens().map(|it| it.1).filter(|&it| it != start);
    for screen in [&*start].into_iter().chain(others).take(TOUR_SCREENS) {
        device.open(screen)?;
        let mut seen = HashSet::new();
        while seen.len() <= TOUR_MOVES && seen.insert(device.ui().focused()) {
            device.wait(PAUSE)?;
            device.press(Key::Next)?;
        }
    }
    Ok(device.finish_recording().expect("it was started above"))
}

pub fn check(path: &Path, panel: Option<Panel>, denies_warnings: bool) -> Result<(), Failure> {
    let file = open(path)?;
    let size = panel.map(Panel::size).or(file.size());
    let size = size.unwrap_or(Panel::default().size());
    // A file that names no theme has the panel's, whose font differs on a mono one.
    let of_size = Panel::ALL.iter().copied().find(|it| it.size() == size);
    let theme = panel.or(of_size).unwrap_or_default().theme();
    let warnings = file.warnings(panel.map_or(size.into(), ScreenShape::from), theme);
    for warning in &warnings {
        eprintln!("{warning}\n");
    }
    let found = match warnings.len() {
        0 => "no warnings".to_owned(),
        1 => "1 warning".to_owned(),
        count => format!("{count} warnings"),
    };
    let (path, found) = (
        path.display(),
        format!("{found} at {}x{}", size.width, size.height),
    );
    if warnings.iter().any(|it| it.severity() == Severity::Error) {
        return Err(format!("{path} cannot be shown").into());
    }
    if denies_warnings && !warnings.is_empty() {
        return Err(format!("{path} has {found}, which --deny-warnings refuses").into());
    }
    let needs = file.needs();
    let (elements, text, links) = (needs.elements(), needs.text(), needs.links());
    println!("{path}: no errors, {found}");
    match needs.motions() {
        0 => println!(
            "It needs UiBuf<{elements}, {text}, {links}> (elements, bytes of text, links)."
        ),
        motions => println!(
            "It needs UiBuf<{elements}, {text}, {links}, {motions}> (elements, bytes of text, links, timers and tweens)."
        ),
    }
    Ok(())
}

#[cfg(feature = "window")]
pub fn edit(path: &Path, panel: Option<Panel>) -> Result<(), Failure> {
    let editor = panel
        .into_iter()
        .fold(ui_sim::Editor::new(path), ui_sim::Editor::panel);
    Ok(editor.run()?)
}

#[cfg(not(feature = "window"))]
pub fn edit(_: &Path, _: Option<Panel>) -> Result<(), Failure> {
    Err("the editor needs the `window` feature".into())
}
