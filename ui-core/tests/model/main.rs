//! The settings model, through the public API.

mod bindings;
mod calendar;
mod clipboard;
mod derive;
mod device;
mod drafts;
mod flash;
mod formats;
mod history;
mod lossy;
mod menu;
mod numbers;
mod prototypes;
mod replicas;
mod runner;
mod storage;
mod streams;
mod support;
mod updates;
mod wiring;
