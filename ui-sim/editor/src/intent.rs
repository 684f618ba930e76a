//! The user's requests. Panes only read the document, and return intents for the app to apply.

use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers, Popup};

use super::document::{Edit, FileRequest, Place};

#[derive(Clone, Debug)]
pub enum Intent {
    Edit(Edit),
    /// An edit that is one step of undo with others of the same drag or field.
    Adjust(Edit),
    Select(Vec<Place>),
    /// Adds a place to the selection, or removes it.
    ToggleSelected(Place),
    /// Puts elements, as JSON, at the selection.
    Paste(String),
    PickFile(FileRequest),
    Command(Command),
}

/// An action with a button or a shortcut, which needs only the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Open,
    Save,
    SaveAs,
    Undo,
    Redo,
    Cut,
    Copy,
    Duplicate,
    Delete,
    Rename,
    Prefab,
    SwitchMode,
}

/// The payload of a drag.
#[derive(Clone, Debug)]
pub enum Dragged {
    /// Elements from the tree. The grabbed one is last.
    Places(Vec<Place>),
    /// A new element from the palette, as JSON.
    New(String),
}

const COMMAND_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

/// Shortcuts with Shift come first, since the others also match when Shift is held.
const SHORTCUTS: [(Command, KeyboardShortcut); 12] = [
    (
        Command::SaveAs,
        KeyboardShortcut::new(COMMAND_SHIFT, Key::S),
    ),
    (
        Command::Open,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::O),
    ),
    (Command::Redo, KeyboardShortcut::new(COMMAND_SHIFT, Key::Z)),
    (
        Command::Redo,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::Y),
    ),
    (
        Command::Undo,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::Z),
    ),
    (
        Command::Save,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::S),
    ),
    (
        Command::Duplicate,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::D),
    ),
    (
        Command::Prefab,
        KeyboardShortcut::new(Modifiers::COMMAND, Key::G),
    ),
    (
        Command::Delete,
        KeyboardShortcut::new(Modifiers::NONE, Key::Delete),
    ),
    (
        Command::Delete,
        KeyboardShortcut::new(Modifiers::NONE, Key::Backspace),
    ),
    (
        Command::Rename,
        KeyboardShortcut::new(Modifiers::NONE, Key::F2),
    ),
    (
        Command::SwitchMode,
        KeyboardShortcut::new(Modifiers::NONE, Key::F5),
    ),
];

impl Command {
    pub fn shortcut(self, context: &Context) -> String {
        let shortcut = match self {
            Self::Cut => Some(KeyboardShortcut::new(Modifiers::COMMAND, Key::X)),
            Self::Copy => Some(KeyboardShortcut::new(Modifiers::COMMAND, Key::C)),
            _ => SHORTCUTS.iter().find(|it| it.0 == self).map(|it| it.1),
        };
        shortcut
            .map(|it| context.format_shortcut(&it))
            .unwrap_or_default()
    }
}

/// Whether keys are meant for a field or a menu.
pub fn is_typing(context: &Context) -> bool {
    context.egui_wants_keyboard_input() || Popup::is_any_open(context)
}

/// In play mode, keys without a modifier go to the device.
pub fn read_keyboard(context: &Context, is_playing: bool) -> Vec<Intent> {
    let (is_typing, mut intents) = (is_typing(context), Vec::new());
    for (command, shortcut) in SHORTCUTS {
        let is_global = matches!(
            command,
            Command::Open | Command::Save | Command::SaveAs | Command::SwitchMode
        );
        let is_taken = is_typing || is_playing && shortcut.modifiers.is_none();
        if (is_global || !is_taken) && context.input_mut(|it| it.consume_shortcut(&shortcut)) {
            // The focused field must commit its text before the command runs.
            context.memory_mut(|it| it.stop_text_input());
            intents.push(Intent::Command(command));
        }
    }
    let events = context.input(|it| it.events.clone());
    intents.extend(
        events
            .into_iter()
            .filter(|_| !is_typing)
            .filter_map(|event| match event {
                Event::Cut => Some(Intent::Command(Command::Cut)),
                Event::Copy => Some(Intent::Command(Command::Copy)),
                Event::Paste(text) => Some(Intent::Paste(text)),
                _ => None,
            }),
    );
    intents
}
