//! Undo and redo without a limit. A step keeps only the bytes that it changed.

use super::Place;

/// One drag, or the typing in one field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture(u64);

impl Gesture {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Default)]
pub struct History {
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    /// The gesture of the last step, while later edits may still join that step.
    gesture: Option<Gesture>,
}

struct UndoStep {
    start: usize,
    before: State,
    after: State,
}

struct State {
    piece: String,
    selection: Vec<Place>,
}

type Snapshot<'a> = (&'a str, &'a [Place]);

impl UndoStep {
    /// `None` if the texts are the same.
    fn between(
        (old, old_selection): Snapshot<'_>,
        (new, new_selection): Snapshot<'_>,
    ) -> Option<Self> {
        let head = old
            .bytes()
            .zip(new.bytes())
            .take_while(|(a, b)| a == b)
            .count();
        let start = old.floor_char_boundary(head);
        let (old, new) = (&old[start..], &new[start..]);
        let tail = old
            .bytes()
            .rev()
            .zip(new.bytes().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let state = |text: &str, selection: &[Place]| State {
            piece: text[..text.ceil_char_boundary(text.len() - tail)].to_owned(),
            selection: selection.to_vec(),
        };
        (old != new).then(|| Self {
            start,
            before: state(old, old_selection),
            after: state(new, new_selection),
        })
    }

    /// Reverts the step, and turns it into its own inverse.
    fn reverse(&mut self, text: &mut String) -> Vec<Place> {
        text.replace_range(
            self.start..self.start + self.after.piece.len(),
            &self.before.piece,
        );
        std::mem::swap(&mut self.before, &mut self.after);
        self.after.selection.clone()
    }
}

impl History {
    pub fn record(&mut self, old: Snapshot<'_>, new: Snapshot<'_>, gesture: Option<Gesture>) {
        let is_joined = gesture.is_some() && gesture == self.gesture;
        let step = match self.done.pop_if(|_| is_joined) {
            Some(mut last) => {
                let mut text = old.0.to_owned();
                let selection = last.reverse(&mut text);
                UndoStep::between((&text, &selection), new)
            }
            None => UndoStep::between(old, new),
        };
        self.gesture = gesture.filter(|_| step.is_some());
        if let Some(step) = step {
            self.done.push(step);
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns what was selected before the step.
    pub fn undo(&mut self, text: &mut String) -> Option<Vec<Place>> {
        self.gesture = None;
        travel(&mut self.done, &mut self.undone, text)
    }

    pub fn redo(&mut self, text: &mut String) -> Option<Vec<Place>> {
        travel(&mut self.undone, &mut self.done, text)
    }
}

fn travel(
    from: &mut Vec<UndoStep>,
    to: &mut Vec<UndoStep>,
    text: &mut String,
) -> Option<Vec<Place>> {
    let mut step = from.pop()?;
    let selection = step.reverse(text);
    to.push(step);
    Some(selection)
}
