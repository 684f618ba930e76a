//! The path from the root of a JSON text to one of its values.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    Key(String),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.to_owned())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(Vec<Step>);

impl Path {
    pub fn of(keys: &[&str]) -> Self {
        Self(keys.iter().map(|&it| it.into()).collect())
    }

    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    pub fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    pub fn join(&self, step: impl Into<Step>) -> Self {
        Self(self.0.iter().cloned().chain([step.into()]).collect())
    }

    pub fn concat(&self, rest: &Self) -> Self {
        Self([&self.0[..], &rest.0].concat())
    }

    /// A prefix of the path.
    pub fn head(&self, length: usize) -> Self {
        Self(self.0.iter().take(length).cloned().collect())
    }

    pub fn parent(&self) -> Self {
        self.head(self.0.len().saturating_sub(1))
    }

    /// The last step, if it is a key.
    pub fn key(&self) -> Option<&str> {
        self.key_at(self.0.len().checked_sub(1)?)
    }

    pub fn key_at(&self, position: usize) -> Option<&str> {
        match self.0.get(position)? {
            Step::Key(key) => Some(key),
            Step::Index(_) => None,
        }
    }

    /// The last step, if it is an index.
    pub fn index(&self) -> Option<usize> {
        match self.0.last()? {
            Step::Index(index) => Some(*index),
            Step::Key(_) => None,
        }
    }

    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// Adjusts the path after a list item was removed, so that it names the same value.
    pub fn follow_removal(&mut self, removed: &Self) {
        let list = removed.parent();
        if self.starts_with(&list)
            && let Some(Step::Index(index)) = self.0.get_mut(list.0.len())
            && removed.index().is_some_and(|it| it < *index)
        {
            *index -= 1;
        }
    }
}
