//! The settings model, through the public API.

mod clipboard;
mod derive;
mod drafts;
mod flash;
mod history;
mod power_cut;
mod prototypes;
mod storage;
mod support;
