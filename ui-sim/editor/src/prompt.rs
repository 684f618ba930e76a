//! The editor's modal dialogs.

use eframe::egui::{Context, Frame, Id, Key, Modal, RichText, TextEdit, Ui};
use ui_window::look;

pub enum Prompt {
    /// The window is to close, and there is unsaved work.
    Close,
    /// The file now has this text, which conflicts with unsaved edits.
    Conflict(String),
    /// Asks for a name, and holds the text typed so far.
    PrefabName(String),
}

pub enum Answer {
    SaveAndClose,
    Discard,
    KeepOurs,
    TakeTheirs,
    MakePrefab,
    Cancel,
}

impl Prompt {
    pub fn ask(&mut self, context: &Context, file_name: &str) -> Option<Answer> {
        let frame = Frame::popup(&context.global_style()).inner_margin(20);
        let modal = Modal::new(Id::unique("question")).frame(frame);
        let modal = modal.show(context, |ui| {
            ui.set_width(400.0);
            match self {
                Self::Close => ask_to_save(ui, file_name),
                Self::Conflict(_) => ask_which(ui, file_name),
                Self::PrefabName(name) => ask_for_name(ui, name),
            }
        });
        let is_dismissed = !matches!(self, Self::Conflict(_)) && modal.should_close();
        modal.inner.or(is_dismissed.then_some(Answer::Cancel))
    }
}

fn ask_to_save(ui: &mut Ui, file_name: &str) -> Option<Answer> {
    let title = format!("Save the changes to {file_name}?");
    heading(ui, &title, "They are lost if they are not saved.");
    let answers = [
        ("Save and close", Answer::SaveAndClose),
        ("Discard", Answer::Discard),
        ("Cancel", Answer::Cancel),
    ];
    buttons(ui, answers)
}

fn ask_which(ui: &mut Ui, file_name: &str) -> Option<Answer> {
    let title = format!("{file_name} has been changed from outside");
    let text = "Its changes are in the same lines as yours. \
                Whichever you go on with, Undo brings back the other.";
    heading(ui, &title, text);
    let answers = [
        ("Keep mine", Answer::KeepOurs),
        ("Take the file's", Answer::TakeTheirs),
    ];
    buttons(ui, answers)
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
    let answers = [
        ("Make prefab", Answer::MakePrefab),
        ("Cancel", Answer::Cancel),
    ];
    buttons(ui, answers).or(is_entered.then_some(Answer::MakePrefab))
}

fn heading(ui: &mut Ui, title: &str, text: &str) -> Id {
    let id = ui.label(RichText::new(title).size(17.0)).id;
    ui.label(look::muted(text));
    id
}

fn buttons<const N: usize>(ui: &mut Ui, answers: [(&str, Answer); N]) -> Option<Answer> {
    ui.add_space(10.0);
    let row = ui.horizontal(|ui| {
        answers
            .into_iter()
            .filter(|it| ui.button(it.0).clicked())
            .last()
    });
    row.inner.map(|it| it.1)
}
