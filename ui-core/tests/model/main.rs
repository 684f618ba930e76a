//! The settings model, through the public API.

mod clipboard;
mod derive;
mod drafts;
mod flash;
mod formats;
mod history;
mod lossy;
mod power_cut;
mod prototypes;
mod replicas;
mod storage;
mod streams;
mod support;
mod updates;
