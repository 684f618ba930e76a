//! Pieces of an app.
