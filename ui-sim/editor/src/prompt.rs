//! The editor's modal dialogs.

use std::path::PathBuf;

use eframe::egui::{Context, Frame, Id, Key, Modal, RichText, TextEdit, Ui};
use ui_window::look;

use super::{
    document::FileRequest,
    file_picker::{FilePicker, Picked},
    recovery::RecoveryCopy,
};

pub enum Prompt {
    /// The file is to be left, and there is unsaved work.
    Unsaved(Leaving),
    /// The file now has this text, which conflicts with unsaved edits.
    Conflict(String),
    /// A save would replace this text, which is not JSON and so cannot be merged.
    Overwrite(String, Option<Leaving>),
    /// An editor has ended without saving this.
    Recover(RecoveryCopy),
    /// Asks for a name, and holds the text typed so far.
    PrefabName(String),
    File(FilePicker, Pick),
}

/// What follows once the work is saved or discarded.
#[derive(Clone)]
pub enum Leaving {
    Close,
    Open(PathBuf),
}

/// What a file is chosen for.
pub enum Pick {
    Open,
    SaveAs(Option<Leaving>),
    Use(FileRequest),
}

#[derive(PartialEq, Eq)]
pub enum Answer {
    /// The first button.
    Yes,
    /// The second button.
    No,
    Cancel,
    File(PathBuf),
}

impl Prompt {
    pub fn ask(&mut self, context: &Context, file_name: &str) -> Option<Answer> {
        let frame = Frame::popup(&context.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique("question")).frame(frame);
        let modal = modal.show(context, |ui| {
            ui.set_width(420.0);
            self.show(ui, file_name)
        });
        let is_dismissed =
            !matches!(self, Self::Conflict(_) | Self::Recover(_)) && modal.should_close();
        modal.inner.or(is_dismissed.then_some(Answer::Cancel))
    }

    fn show(&mut self, ui: &mut Ui, name: &str) -> Option<Answer> {
        let (title, text, answers): (_, _, &[_]) = match self {
            Self::Unsaved(then) => (
                format!("Save the changes to {name}?"),
                "They are lost if they are not saved.",
                match then {
                    Leaving::Close => &["Save and close", "Discard", "Cancel"],
                    Leaving::Open(_) => &["Save and open", "Discard", "Cancel"],
                },
            ),
            Self::Conflict(_) => (
                format!("{name} has been changed from outside"),
                "Its changes are in the same lines as yours. Whichever you go on with, Undo brings back the other.",
                &["Keep mine", "Take the file's"],
            ),
            Self::Overwrite(..) => (
                format!("{name} is not valid JSON"),
                "What another program has written there cannot be merged. If you replace it, Undo brings it back.",
                &["Replace it", "Save elsewhere…", "Cancel"],
            ),
            Self::Recover(_) => (
                format!("Recover the unsaved changes to {name}?"),
                "The editor ended before they were saved.",
                &["Recover", "Discard", "Not now"],
            ),
            Self::PrefabName(name) => return ask_for_name(ui, name),
            Self::File(picker, pick) => return ask_for_file(ui, picker, pick),
        };
        heading(ui, &title, text);
        buttons(ui, answers)
    }
}

fn ask_for_file(ui: &mut Ui, picker: &mut FilePicker, pick: &Pick) -> Option<Answer> {
    let (title, verb) = match pick {
        Pick::Open => ("Open a screen file", "Open"),
        Pick::SaveAs(_) => ("Save as", "Save here"),
        Pick::Use(_) => ("Choose a file", "Choose"),
    };
    ui.label(RichText::new(title).size(17.0));
    picker.show(ui, verb).map(|it| match it {
        Picked::File(path) => Answer::File(path),
        Picked::Nothing => Answer::Cancel,
    })
}

fn ask_for_name(ui: &mut Ui, name: &mut String) -> Option<Answer> {
    let text = "The selection becomes a template, and an instance takes its place.";
    let label = heading(ui, "Prefab name", text);
    let field = TextEdit::singleline(name).desired_width(f32::INFINITY);
    let field = ui.add(field).labelled_by(label);
    let is_entered = field.lost_focus() && ui.input(|it| it.key_pressed(Key::Enter));
    if !field.has_focus() && !is_entered {
        field.request_focus();
    }
    buttons(ui, &["Make prefab", "Cancel"]).or(is_entered.then_some(Answer::Yes))
}

fn heading(ui: &mut Ui, title: &str, text: &str) -> Id {
    let id = ui.label(RichText::new(title).size(17.0)).id;
    ui.label(look::muted(text));
    id
}

fn buttons(ui: &mut Ui, faces: &[&str]) -> Option<Answer> {
    ui.add_space(10.0);
    let answers = faces.iter().zip([Answer::Yes, Answer::No, Answer::Cancel]);
    let row = ui.horizontal(|ui| answers.filter(|it| ui.button(*it.0).clicked()).last());
    row.inner.map(|it| it.1)
}
