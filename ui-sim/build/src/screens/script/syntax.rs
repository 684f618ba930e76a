//! A script as it is written.

use crate::screens::text::{At, Json};

#[derive(Clone, Debug)]
pub struct Ast {
    pub at: At,
    pub form: Form,
    /// How many levels it has, so that a script can be refused before anything recurses through it.
    pub height: usize,
}

#[derive(Clone, Debug)]
pub enum Form {
    /// Its digits, and how many of them are after the point.
    Number(i64, u8),
    /// A flag or a string, or any value that comes from the JSON around the script.
    Json(Json),
    /// The parts of a string with `${…}` in it.
    Joined(Vec<Ast>),
    /// It may have dots. From `${…}` it may also be `text:name` or `icon:name`.
    Name(String),
    /// `${a-b}`: a parameter of that name, or else the subtraction.
    Dashed(String, Box<Ast>),
    Not(Box<Ast>),
    Negate(Box<Ast>),
    Binary(Operator, Box<Ast>, Box<Ast>),
    If(Box<Ast>, Box<Ast>, Option<Box<Ast>>),
    Block(Vec<Ast>),
    Let(String, Box<Ast>),
    Assign(Box<Ast>, Box<Ast>),
    /// The function's name is a [`Form::Name`].
    Call(Box<Ast>, Vec<Ast>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Ast {
    pub fn new(at: At, form: Form) -> Self {
        let tallest = |all: &[Self]| all.iter().map(|it| it.height).max().unwrap_or(0);
        let below = match &form {
            Form::Number(..) | Form::Json(_) | Form::Name(_) => 0,
            Form::Joined(parts) | Form::Block(parts) | Form::Call(_, parts) => tallest(parts),
            Form::Dashed(_, it) | Form::Not(it) | Form::Negate(it) | Form::Let(_, it) => it.height,
            Form::Binary(_, one, other) | Form::Assign(one, other) => one.height.max(other.height),
            Form::If(condition, then, otherwise) => (condition.height.max(then.height))
                .max(otherwise.as_ref().map_or(0, |it| it.height)),
        };
        Self {
            at,
            form,
            height: below + 1,
        }
    }

    pub fn of_json(json: Json) -> Self {
        Self::new(json.at, Form::Json(json))
    }

    pub fn as_name(&self) -> Option<&str> {
        match &self.form {
            Form::Name(name) => Some(name),
            _ => None,
        }
    }
}
