//! Scripts: their syntax, and what they are once they have been checked.
//!
//! The reader turns each [`Ast`] into an [`Expr`], which is both a closure for the simulator and Rust for firmware.

mod expr;
mod grammar;
mod live;
mod precise;
mod program;
mod syntax;
mod types;

pub use expr::{Expr, Frame, MODEL, RUNTIME, Value};
pub use grammar::{is_name, parse};
pub use live::{LiveScripts, ScriptValue};
pub use program::{Export, Function, Program, Signature, Supplied, Variable};
pub use syntax::{Ast, Form, Operator};
pub use types::{Options, Room, Type};
