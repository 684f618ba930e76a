//! The editor's egui app: it owns the project and the previews, and applies intents.

mod layout;

use std::time::Duration;

use eframe::egui::{Context, Key, Ui, ViewportCommand};
use ui_build::ScreenFile;
use ui_harness::Panel;
use ui_window::{
    keypad::{Device, Keypad},
    wake_after,
};

use super::{
    Start,
    catalog::Thumbnails,
    document::{Gesture, Place, Revision},
    intent::{self, Command, Intent},
    outliner::Outliner,
    pages::Page,
    preview::{Mode, Preview, View},
    project::Project,
    rows,
    status::{self, Finding},
    toolbar::Settings,
};

/// How often the file is polled for changes.
const POLL: Duration = Duration::from_millis(400);

/// How long a large file must be left alone before it is checked for warnings.
const CHECK_DELAY: Duration = Duration::from_millis(800);

pub struct EditorApp {
    pub project: Project,
    pub previews: Vec<Preview>,
    start: Start,
    settings: Settings,
    outliner: Outliner,
    page: Page,
    thumbnails: Thumbnails,
    keypad: Keypad,
    /// The last version of the file that had no errors.
    file: Option<ScreenFile>,
    screen: String,
    problems: Vec<Finding>,
    /// The inputs from which the rows, and the warnings, were last computed.
    listed: Option<Revision>,
    checked: Option<(Revision, [Option<Panel>; 2])>,
    gesture: Gesture,
    next_look: Duration,
    next_check: Duration,
    title: String,
}

impl EditorApp {
    pub fn new(project: Project, start: Start, panel: Panel) -> Self {
        Self {
            project,
            previews: Vec::new(),
            start,
            settings: Settings::new(panel),
            outliner: Outliner::default(),
            page: Page::Properties,
            thumbnails: Thumbnails::default(),
            keypad: Keypad::default(),
            file: None,
            screen: String::new(),
            problems: Vec::new(),
            listed: None,
            checked: None,
            gesture: Gesture::default(),
            next_look: POLL,
            next_check: Duration::ZERO,
            title: String::new(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let (context, now) = (
            ui.ctx().clone(),
            Duration::from_secs_f64(ui.input(|it| it.time)),
        );
        let is_held = ui.input(|it| it.pointer.any_down());
        if now >= self.next_look {
            if !is_held {
                self.project.poll_disk();
            }
            self.project.keep_recovery_copy();
            self.next_look = now + POLL;
        }
        wake_after(&context, POLL);
        self.refresh(&context, now, is_held);
        if context.input(|it| it.viewport().close_requested()) {
            // Commit the focused field, so that its text counts as unsaved work.
            context.memory_mut(|it| it.stop_text_input());
        }
        let (is_asking, is_playing) = (
            self.project.prompt.is_some(),
            self.settings.mode == Mode::Play,
        );
        let commands = if is_asking {
            Vec::new()
        } else {
            intent::read_keyboard(&context, is_playing)
        };
        if is_playing && !is_asking {
            self.keypad
                .read_keyboard(&context, &mut Previews(&mut self.previews));
        }

        let mut intents = self.lay_out(ui);
        self.keypad.end_pass(&context);
        // Apply a field's edit before a change of the selection, or a save.
        intents.sort_by_key(|it| !matches!(it, Intent::Adjust(_) | Intent::Edit(_)));
        for intent in intents.into_iter().chain(commands) {
            self.carry_out(&context, intent);
            context.request_repaint();
        }
        if ui.input(|it| {
            it.pointer.any_released() || it.key_pressed(Key::Enter) || it.key_pressed(Key::Tab)
        }) {
            self.gesture = self.gesture.next();
        }
        if let Some(project) = self.project.ask(&context) {
            let panel = project.document.parsed().fitting_panel();
            *self = Self::new(
                project,
                self.start.clone(),
                panel.unwrap_or(self.settings.panel),
            );
        }
    }

    /// Updates everything that is derived from the document.
    fn refresh(&mut self, context: &Context, now: Duration, is_held: bool) {
        let (document, settings) = (&self.project.document, &self.settings);
        let (parsed, revision) = (document.parsed(), document.revision());
        if self.listed.replace(revision) != Some(revision) {
            self.outliner.rows = rows::of(parsed, &self.project.name());
            self.file = parsed.file().ok().cloned().or(self.file.take());
            let is_slow = parsed.file().is_ok() && parsed.is_large();
            self.next_check = if is_slow { now + CHECK_DELAY } else { now };
        }
        let panels = [Some(settings.panel), settings.second_panel];
        // Checking lays out every screen, which can wait for the end of a drag or of the typing.
        if !is_held
            && now >= self.next_check
            && self.checked.replace((revision, panels)) != Some((revision, panels))
        {
            self.problems = status::findings(parsed, settings.panel, settings.second_panel);
        }
        let mut old = std::mem::take(&mut self.previews).into_iter();
        let preview = |panel| {
            old.next()
                .filter(|it| it.panel() == panel)
                .unwrap_or_else(|| Preview::new(panel))
        };
        self.previews = panels.into_iter().flatten().map(preview).collect();

        let selected = document.selection().last();
        let shown = self.previews[0]
            .harness()
            .map(|it| it.app().screen().to_owned());
        // An element of a template is shown in an instance: on this screen, if that has one.
        let elements = selected
            .map(|it| parsed.elements_of(it))
            .unwrap_or_default();
        let screen_of = |it: &usize| parsed.place_of(*it)?.screen_name();
        let element = elements
            .iter()
            .find(|it| screen_of(it) == shown)
            .or(elements.first());
        let wanted = selected
            .and_then(Place::screen_name)
            .or(element.and_then(screen_of));
        self.screen = wanted
            .filter(|_| settings.mode == Mode::Edit)
            .or(shown)
            .unwrap_or(std::mem::take(&mut self.screen));
        let is_editing = settings.mode == Mode::Edit;
        let view = View {
            revision,
            mode: settings.mode,
            screen: self.screen.clone(),
            selected: element
                .filter(|_| is_editing)
                .map(|&it| parsed.outline().elements[it].id),
            focuses_selection: settings.focuses_selection,
            language: settings.language,
        };
        for preview in &mut self.previews {
            if let Some(file) = &self.file {
                preview.follow(document, file, &view, &*self.start);
            }
            preview
                .tick(now, settings.mode)
                .into_iter()
                .for_each(|it| wake_after(context, it));
        }
        if self.screen.is_empty() {
            self.screen = self.previews[0]
                .harness()
                .map_or("", |it| it.app().screen())
                .to_owned();
        }
        let title = format!(
            "{}{} – ui-sim",
            if self.project.is_saved() { "" } else { "• " },
            self.project.name()
        );
        if title != self.title {
            context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    fn carry_out(&mut self, context: &Context, intent: Intent) {
        if matches!(intent, Intent::Command(Command::SwitchMode)) {
            self.project.notice = None;
        }
        let selected = self.project.document.selection().last();
        match intent {
            Intent::Command(Command::Rename) => selected
                .into_iter()
                .for_each(|it| self.outliner.start_renaming(it.clone())),
            Intent::Command(Command::SwitchMode) if self.settings.mode == Mode::Edit => {
                self.settings.mode = Mode::Play
            }
            Intent::Command(Command::SwitchMode) => {
                // Editing goes on where playing has led.
                if selected
                    .and_then(Place::screen_name)
                    .is_some_and(|it| it != self.screen)
                {
                    self.project
                        .document
                        .select(vec![Place::screen(&self.screen)]);
                }
                self.settings.mode = Mode::Edit;
            }
            intent => self
                .project
                .carry_out(context, intent, self.gesture, &self.screen),
        }
    }
}

/// The editor's previews. All of them get the same keys.
struct Previews<'a>(&'a mut [Preview]);

impl Device for Previews<'_> {
    fn key_down(&mut self, key: ui_core::Key) {
        self.0
            .iter_mut()
            .filter_map(Preview::session)
            .for_each(|it| it.key_down(key));
    }

    fn key_up(&mut self, key: ui_core::Key) {
        self.0
            .iter_mut()
            .filter_map(Preview::session)
            .for_each(|it| it.key_up(key));
    }

    fn is_held(&self, key: ui_core::Key) -> bool {
        self.0.iter().any(|it| it.is_held(key))
    }
}

impl eframe::App for EditorApp {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
