//! The uses of templates, each of which has ids of its own.

use std::rc::Rc;

use super::text::{At, ScopeId, Span};

/// Starts the prefix of an instance without an id. No id may start with it.
pub const ANONYMOUS: char = '#';

#[derive(Debug)]
pub struct Scope {
    pub template: Rc<str>,
    /// The template's name in its `use`, unless it is only being checked.
    pub used_at: Option<At>,
    /// The prefix of every id in the scope: the instance's id and a dot.
    pub prefix: String,
}

#[derive(Debug, Default)]
pub struct Scopes(Vec<Scope>);

impl Scopes {
    pub fn add(&mut self, scope: Scope) -> ScopeId {
        self.0.push(scope);
        ScopeId(self.0.len())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    fn get(&self, id: ScopeId) -> Option<&Scope> {
        self.0.get(id.0.checked_sub(1)?)
    }

    pub fn prefix(&self, id: ScopeId) -> &str {
        self.get(id).map_or("", |it| &it.prefix)
    }

    /// This scope, the one in which its `use` is written, and so on, but not the top.
    pub fn outwards(&self, id: ScopeId) -> impl Iterator<Item = &Scope> {
        std::iter::successors(self.get(id), |it| self.get(it.used_at?.scope))
    }

    /// The prefixes with which a name in this scope is looked for, in that order.
    pub fn prefixes(&self, id: ScopeId) -> impl Iterator<Item = &str> {
        self.outwards(id).map(|it| it.prefix.as_str()).chain([""])
    }

    /// The templates that led here, each with where it was used.
    pub fn uses(&self, id: ScopeId) -> impl Iterator<Item = (&str, Span)> {
        (self.outwards(id)).filter_map(|it| Some((&*it.template, it.used_at?.span)))
    }
}
