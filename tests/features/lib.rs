//! This crate has no code: its manifest turns on features of dependencies.
//!
//! Cargo chooses features apart for `cargo test`, for `cargo xtask` and for the build scripts of
//! each, and builds a crate again whenever a feature differs anywhere below it.
