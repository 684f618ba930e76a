//! The settings model, through the public API.

mod clipboard;
mod derive;
mod drafts;
mod history;
mod prototypes;
mod support;
