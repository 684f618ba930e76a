//! Checking scripts: each name is resolved and each type is known before anything runs.

mod assign;
mod builtins;
mod following;
mod functions;
mod model;
mod names;
mod operators;
mod texts;
mod timers;
mod variables;

pub use functions::Functions;
pub use timers::Timers;

use ui_core::storyboard::script::{Built, Scripts};

use super::Reader;
use super::actions::{SEND, Step};
use super::tree::Wiring;
use crate::screens::dual::{Dual, call};
use crate::screens::limits;
use crate::screens::problem::Finding;
use crate::screens::script::{Ast, Expr, Form, RUNTIME, Type, is_name, parse};
use crate::screens::text::{At, Json, ScriptText, Value};

/// What one run of a script takes at most, with the functions that it calls.
#[derive(Clone, Copy, Default)]
struct Cost {
    steps: usize,
    nesting: usize,
    messages: usize,
    /// It assigns, acts, asks the app or reads an element, so a key cannot follow it.
    has_effects: bool,
}

/// Checks one script. A method that returns `None` has reported why.
pub struct Checker<'w, 'a> {
    wiring: &'w mut Wiring<'a>,
    /// Those in scope, each with its slot.
    locals: Vec<(String, Type, usize)>,
    slots: usize,
    depth: usize,
    cost: Cost,
    /// It is the expression of a key, which is worked out again and again.
    is_followed: bool,
}

impl Reader {
    /// A string, or a list of lines.
    pub(super) fn script(&mut self, json: &Json) -> Option<Ast> {
        let lines = match &json.value {
            Value::Array(lines) if !lines.is_empty() => lines,
            _ => std::slice::from_ref(json),
        };
        let mut source = ScriptText::default();
        for line in lines {
            let written = line
                .value
                .phrases()
                .and_then(|_| ScriptText::written_at(line.at, &self.sources));
            source.push_line(
                written
                    .or_else(|| self.mismatch(line, "a script: a string, or a list of lines"))?,
            );
            if source.text.len() > limits::TEXT_BYTES {
                return self.fail(
                    json.at,
                    format!(
                        "a script is longer than the limit of {} bytes",
                        limits::TEXT_BYTES
                    ),
                );
            }
        }
        self.parse_script(&source)
    }

    /// A block of one expression is that expression.
    fn parse_script(&mut self, source: &ScriptText) -> Option<Ast> {
        self.charge(source.text.len() / 4, source.at(0..0))?;
        let ast = parse(source).map_err(|it| self.report(*it)).ok()?;
        Some(match &ast.form {
            Form::Block(items) if items.len() == 1 && !matches!(items[0].form, Form::Let(..)) => {
                items[0].clone()
            }
            _ => ast,
        })
    }

    /// The name of a variable, a function, a parameter or an option.
    fn script_name<'j>(&mut self, json: &'j Json) -> Option<&'j str> {
        let expected = "a name of letters, digits and _, which starts with a letter and is no word of the script language";
        json.as_str()
            .filter(|it| is_name(it))
            .or_else(|| self.mismatch(json, expected))
    }
}

impl<'a> Wiring<'a> {
    fn checker(&mut self) -> Checker<'_, 'a> {
        Checker {
            wiring: self,
            locals: Vec::new(),
            slots: 0,
            depth: 0,
            cost: Cost::default(),
            is_followed: false,
        }
    }

    /// The action of `{ "run": … }`.
    pub fn run(&mut self, json: &Json) -> Option<Step> {
        let ast = self.reader.script(json)?;
        self.handler(ast.at, |checker| checker.statement(&ast))
    }

    /// The action that has keys follow now. A `focus` needs that, since its element may just have been enabled.
    pub fn follow_first(&mut self, at: At) -> Option<Step> {
        self.follows_state
            .then(|| self.handler(at, |_| Some(follow_now())))?
    }

    fn handler(
        &mut self,
        at: At,
        check: impl FnOnce(&mut Checker<'_, 'a>) -> Option<Expr>,
    ) -> Option<Step> {
        let mut checker = self.checker();
        let (body, cost) = (check(&mut checker)?, checker.cost);
        self.messages += cost.messages;
        let handlers = &mut self.reader.program.handlers;
        let Ok(number) = u16::try_from(handlers.len()) else {
            return self
                .reader
                .give_up(at, format!("more scripts than the limit of {}", u16::MAX));
        };
        handlers.push(body);
        Some(call!(storyboard::Action::run(number)).map(Some))
    }
}

fn decimals(count: u8) -> String {
    format!("{count} decimal{}", if count == 1 { "" } else { "s" })
}

fn follow_now() -> Expr {
    let source = format!("{RUNTIME}::Scripts::follow(self, cx, {RUNTIME}::Built::Nothing)?");
    Expr::apply(Type::Nothing, [], source, |frame, []| {
        frame.scripts.follow(frame.cx, Built::Nothing)
    })
}

impl Checker<'_, '_> {
    fn reader(&mut self) -> &mut Reader {
        self.wiring.reader
    }

    fn fail<T>(&mut self, at: At, cause: impl Into<String>) -> Option<T> {
        self.reader().fail(at, cause)
    }

    fn fail_with_help<T>(
        &mut self,
        at: At,
        cause: impl Into<String>,
        help: impl Into<Option<String>>,
    ) -> Option<T> {
        self.reader().report(Finding::error(at, cause).help(help));
        None
    }

    fn mismatch<T>(&mut self, at: At, expected: impl std::fmt::Display, found: &Type) -> Option<T> {
        self.fail(at, format!("expected {expected}, found {}", found.noun()))
    }

    /// Adds what a step or a call takes.
    fn spend(&mut self, at: At, more: Cost) -> Option<()> {
        if more.has_effects && self.is_followed {
            let cause = "an expression that a key follows cannot read an element, assign, act or call the app";
            return self.fail_with_help(
                at,
                cause,
                "have a handler put the result into a variable".to_owned(),
            );
        }
        let cost = &mut self.cost;
        let was_within = cost.steps <= limits::SCRIPT_STEPS;
        cost.steps += more.steps;
        cost.nesting = cost.nesting.max(self.depth + more.nesting);
        cost.messages += more.messages;
        cost.has_effects |= more.has_effects;
        if self.depth + more.nesting > limits::SCRIPT_NESTING {
            return self.fail(at, limits::too_deep_a_script());
        }
        if cost.steps > limits::SCRIPT_STEPS {
            let cause = format!(
                "with the functions that it calls, this script has more steps than the limit of {}",
                limits::SCRIPT_STEPS
            );
            return was_within.then(|| self.fail(at, cause))?;
        }
        self.reader().charge(1, at)
    }

    fn note_effect(&mut self, at: At) -> Option<()> {
        self.spend(
            at,
            Cost {
                has_effects: true,
                ..Cost::default()
            },
        )
    }

    /// `hint` is the type that is wanted. It says what a bare option or a property of the model is.
    fn expr(&mut self, ast: &Ast, hint: Option<&Type>) -> Option<Expr> {
        self.depth += 1;
        let expr = self
            .spend(
                ast.at,
                Cost {
                    steps: 1,
                    ..Cost::default()
                },
            )
            .and_then(|()| self.form(ast, hint));
        self.depth -= 1;
        expr
    }

    fn form(&mut self, ast: &Ast, hint: Option<&Type>) -> Option<Expr> {
        match &ast.form {
            &Form::Number(digits, decimals) => self.number_literal(ast.at, digits, decimals),
            Form::Json(json) => self.json(json, hint),
            Form::Joined(parts) => self.each(parts, Self::shown).map(Expr::joined),
            Form::Name(name) => self.name(ast.at, name, hint),
            Form::Dashed(name, difference) => match self.argument(ast.at, name) {
                Some(json) => self.json(&json, hint),
                None => self.expr(difference, hint),
            },
            Form::Not(operand) => self.typed(operand, &Type::Switch).map(Expr::negated),
            Form::Negate(operand) => Some(Expr::calculate_exactly(
                self.numbers([operand], hint)?,
                ("i32::saturating_neg", |[it]| it.saturating_neg()),
                ("negated", |[it]| it.negated()),
            )),
            Form::Binary(operator, left, right) => {
                self.binary(ast.at, *operator, [left, right], hint)
            }
            Form::If(condition, then, otherwise) => {
                self.branch(condition, then, otherwise.as_deref(), hint)
            }
            Form::Block(items) => self.block(items, hint),
            Form::Let(name, value) => self.declare(ast.at, name, value),
            Form::Assign(target, value) => self.assign(target, value),
            Form::Call(name, arguments) => self.call(ast.at, name, arguments, hint),
        }
    }

    /// Goes on after an error, so that one run finds all.
    fn each(
        &mut self,
        all: &[Ast],
        mut check: impl FnMut(&mut Self, &Ast) -> Option<Expr>,
    ) -> Option<Vec<Expr>> {
        let checked: Vec<_> = all.iter().map(|it| check(self, it)).collect();
        checked.into_iter().collect()
    }

    /// An expression of this type. A number may have fewer decimals.
    fn typed(&mut self, ast: &Ast, wanted: &Type) -> Option<Expr> {
        let expr = self.expr(ast, Some(wanted))?;
        match (&expr.kind, wanted) {
            (&Type::Number(has), &Type::Number(most)) if has > most => {
                let (cause, help) = match most {
                    0 => (
                        "expected a whole number".to_owned(),
                        "write round(…)".to_owned(),
                    ),
                    _ => (
                        format!("expected a number with at most {}", decimals(most)),
                        format!("write round(…, {most})"),
                    ),
                };
                self.fail_with_help(
                    ast.at,
                    format!("{cause}, found one with {}", decimals(has)),
                    help,
                )
            }
            (Type::Number(_), &Type::Number(decimals)) => Some(expr.rescaled(decimals)),
            (found, _) if found.is_like(wanted) => Some(expr),
            (found, _) => self.mismatch(ast.at, wanted, found),
        }
    }

    /// A number, and its decimals.
    fn number(&mut self, ast: &Ast, hint: Option<&Type>) -> Option<(Expr, u8)> {
        let expr = self.expr(
            ast,
            Some(
                hint.filter(|it| it.decimals().is_some())
                    .unwrap_or(&Type::WHOLE),
            ),
        )?;
        let decimals = expr
            .kind
            .decimals()
            .or_else(|| self.mismatch(ast.at, Type::WHOLE, &expr.kind))?;
        Some((expr, decimals))
    }

    fn number_literal(&mut self, at: At, digits: i64, decimals: u8) -> Option<Expr> {
        match i32::try_from(digits) {
            Ok(digits) if decimals <= limits::SCRIPT_DECIMALS => {
                Some(Expr::number(digits, decimals))
            }
            _ => self.fail(
                at,
                format!(
                    "a number has at most {} decimals, and fits 32 bits without its point",
                    limits::SCRIPT_DECIMALS
                ),
            ),
        }
    }

    fn statement(&mut self, ast: &Ast) -> Option<Expr> {
        let expr = self.expr(ast, None)?;
        self.discard(ast, expr)
    }

    /// A value that nothing uses is a slip, such as `==` for `=`.
    fn discard(&mut self, ast: &Ast, expr: Expr) -> Option<Expr> {
        match (&ast.form, expr.is_statement) {
            (_, true) => Some(expr.discarded()),
            (Form::Block(items), _) => self.discard(items.last()?, expr),
            _ => self.fail(
                ast.at,
                "this value is not used: a statement assigns, branches or calls",
            ),
        }
    }

    fn block(&mut self, items: &[Ast], hint: Option<&Type>) -> Option<Expr> {
        let outer = self.locals.len();
        let (last, earlier) = match items.split_last() {
            Some((last, earlier)) if !matches!(last.form, Form::Let(..)) => (Some(last), earlier),
            _ => (None, items),
        };
        let earlier = self.each(earlier, Self::statement);
        let last = last.map_or(Some(Expr::nothing()), |it| self.expr(it, hint));
        self.locals.truncate(outer);
        Some(Expr::block(earlier?.into_iter().chain([last?]).collect()))
    }

    fn declare(&mut self, at: At, name: &str, value: &Ast) -> Option<Expr> {
        let checked = self.expr(value, None).and_then(|it| match it.kind {
            Type::Nothing => self.mismatch(value.at, "a value", &it.kind),
            _ => self.short(value, it),
        });
        self.reader().script_name(&Json {
            at,
            value: Value::String(name.into()),
        })?;
        let kind = match checked.as_ref().map(|it| &it.kind) {
            // It may be given a longer one.
            Some(Type::Text(_)) => Type::any_text(),
            // A local without a type has had an error, and its uses cause no more.
            other => other.cloned().unwrap_or_default(),
        };
        let slot = self.add_local(name, kind);
        Some(Expr::declaring(slot, checked?))
    }

    fn add_local(&mut self, name: &str, kind: Type) -> usize {
        self.locals.push((name.to_owned(), kind, self.slots));
        self.slots += 1;
        self.slots - 1
    }

    fn branch(
        &mut self,
        condition: &Ast,
        then: &Ast,
        otherwise: Option<&Ast>,
        hint: Option<&Type>,
    ) -> Option<Expr> {
        let condition = self.typed(condition, &Type::Switch);
        let Some(otherwise) = otherwise else {
            let then = self.expr(then, hint).and_then(|it| match it.is_statement {
                true => Some(it.discarded()),
                false => self.fail(then.at, "an `if` that gives a value needs an `else`"),
            });
            return Some(Expr::branch(condition?, then?, Expr::nothing()));
        };
        // Only one of the branches sends its messages.
        let (before, mut most) = (self.cost.messages, 0);
        let both = self.alike([then, otherwise], hint, |checker, ast, hint| {
            checker.cost.messages = before;
            let expr = checker.expr(ast, hint);
            most = checker.cost.messages.max(most);
            expr
        });
        self.cost.messages = most.max(before);
        let [one, other] = match both? {
            both if both[0].kind.is_like(&both[1].kind) => operators::aligned(both),
            both if both.iter().all(|it| it.is_statement) => both.map(Expr::discarded),
            [one, other] => {
                return self.mismatch(
                    otherwise.at,
                    format!("{} as in the other branch", one.kind),
                    &other.kind,
                );
            }
        };
        Some(Expr::branch(condition?, one, other))
    }

    /// Carries out actions. Each becomes a rule, by whose number a player keeps what it has set.
    fn act(&mut self, at: At, steps: impl IntoIterator<Item = Step>) -> Option<Expr> {
        let mut acts = Vec::new();
        for step in steps {
            let messages = step.code.source.starts_with(SEND).into();
            self.spend(
                at,
                Cost {
                    messages,
                    has_effects: !self.is_followed,
                    ..Cost::default()
                },
            )?;
            let (tree, is_shared) = (&self.wiring.tree, self.wiring.is_shared);
            let (live, compiled) = (tree.rules.len(), tree.rule_codes.len());
            self.wiring.rule_for(
                call!(Id::NONE),
                &call!(storyboard::Trigger::Script),
                step,
                at,
            );
            let source = format!(
                "cx.{}({compiled})?",
                if is_shared { "act_shared" } else { "act" }
            );
            acts.push(Expr::apply(
                Type::Nothing,
                [],
                source,
                move |frame, []| match is_shared {
                    true => frame.cx.act_shared(live),
                    false => frame.cx.act(live),
                },
            ));
        }
        Some(Expr::block(acts))
    }
}
