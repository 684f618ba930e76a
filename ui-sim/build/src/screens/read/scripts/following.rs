//! Keys that follow an expression, and controls that are bound to a variable.

use ui_core::{Angle, Easing, Id, Tween};

use super::super::tree::Wiring;
use super::super::{Props, Reader};
use super::Checker;
use super::assign::{set_text, set_value};
use super::names::{as_kind, typed_text, value_or};
use crate::screens::dual::{Dual, call, maybe};
use crate::screens::script::{Ast, Expr, Form, Type};
use crate::screens::table::{Children, FOLLOWED, Shows};
use crate::screens::text::{At, Json, Value};

/// A key's expression, and how it moves to a new value.
struct Followed {
    ast: Ast,
    tween: Option<Dual<Tween>>,
}

impl Props {
    /// The timing that `duration` and `easing` say.
    fn tween(&self) -> Option<Dual<Tween>> {
        let mut tween = call!(Tween::new(call!(Millis::new(
            self.integer::<u32>("duration")?
        ))));
        maybe!(tween.easing(self.variant::<Easing>("easing")));
        Some(tween)
    }
}

impl Reader {
    fn followed(&mut self, key: &str, json: &Json) -> Option<Followed> {
        if key == "bind" {
            return Some(Followed {
                ast: Ast::new(json.at, Form::Name(json.as_str()?.into())),
                tween: None,
            });
        }
        let props = matches!(json.value, Value::Object(_))
            .then(|| self.record(&FOLLOWED, json))
            .flatten();
        if let Some(props) = &props {
            if !["value", "x", "y", "width", "height", "angle"].contains(&key) {
                self.refuse(props, &["duration", "easing"], "a key that is a number");
            } else if !props.has("duration") {
                self.refuse(props, &["easing"], "\"duration\"");
            }
        }
        Some(Followed {
            ast: self.expression(json)?,
            tween: props.and_then(|it| it.tween()),
        })
    }
}

impl Wiring<'_> {
    pub fn follow_keys(&mut self, node: usize, props: &Props) {
        for (key, json) in props.followed() {
            self.reader.program.is_active |= !self.is_unused;
            let Some(followed) = self.reader.followed(key, json) else {
                continue;
            };
            let mut checker = self.checker();
            checker.is_followed = true;
            if let Some(follow) = checker.follow(node, props, key, &followed) {
                let follow = if_there(self.id(node), follow);
                self.tree.follows.push(follow);
            }
        }
    }

    /// An action must not set a key that something else decides.
    pub fn check_is_free(&mut self, props: &Props, key: &str, at: At) -> Option<()> {
        let is_shown = |wanted| (props.record.traits.shows.is_text()) == wanted;
        let is_bound = props.is_followed("bind")
            && (key == "text" && is_shown(true) || key == "value" && is_shown(false));
        let is_moved =
            matches!(key, "x" | "y") && (props.is_followed("x") || props.is_followed("y"));
        // The user can close what floats, so its expression only opens and closes it as it changes.
        let floats = key == "visible" && props.record.traits.floats;
        if is_bound {
            return self
                .reader
                .fail(at, "this element is bound: set its variable");
        } else if is_moved || props.is_followed(key) && !floats {
            return self.reader.fail(
                at,
                format!("{key:?} of this element follows an expression: set the variables in that"),
            );
        }
        match key == "value" && props.has("bind") {
            true => self
                .reader
                .fail(at, "this element is bound: set the model's property"),
            false => Some(()),
        }
    }
}

/// The app may have removed the element.
fn if_there(Dual { value: id, code }: Dual<Id>, statement: Expr) -> Expr {
    let is_there = Expr::apply(
        Type::Switch,
        [],
        format!("cx.ui.get({}).is_ok()", code.source),
        move |frame, []| Ok(frame.cx.ui.get(id).is_ok()),
    );
    Expr::branch(is_there, statement, Expr::nothing())
}

fn is_new() -> Expr {
    Expr::new(Type::Switch, "is_new", |frame| Ok(frame.is_new.into()))
}

impl Checker<'_, '_> {
    fn follow(
        &mut self,
        node: usize,
        props: &Props,
        key: &str,
        followed: &Followed,
    ) -> Option<Expr> {
        let (ast, traits) = (&followed.ast, props.record.traits);
        let Dual { value: id, code } = self.wiring.id(node);
        if key == "bind" {
            let other = if traits.shows.is_text() {
                "text"
            } else {
                "value"
            };
            if props.is_written(other) {
                return self.fail(
                    ast.at,
                    format!(
                        "{other:?} cannot go with a bound variable, which has its own first value"
                    ),
                );
            }
            return self.follow(node, props, other, followed);
        }
        match key {
            "value" => self.follow_value(node, props, followed),
            "text" | "label" => self.follow_text(node, props, key, ast),
            "visible" if traits.floats => self.follow_floating(node, ast),
            "visible" | "enabled" => {
                let (is_visibility, source) = (
                    key == "visible",
                    format!("cx.ui.set_{key}({}, a0)?", code.source),
                );
                Some(Expr::apply(
                    Type::Nothing,
                    [self.typed(ast, &Type::Switch)?],
                    source,
                    move |frame, [it]| match is_visibility {
                        true => frame.cx.ui.set_visible(id, it.is_true()),
                        false => frame.cx.ui.set_enabled(id, it.is_true()),
                    },
                ))
            }
            // The two are one offset.
            "y" if props.is_followed("x") => None,
            "x" | "y" => {
                let mut tween = followed.tween.clone();
                let [x, y] =
                    ["x", "y"].map(|axis| match props.followed().find(|it| it.0 == axis) {
                        Some((_, json)) => self.reader().followed(axis, json).and_then(|it| {
                            tween = tween.take().or(it.tween);
                            self.whole(&it.ast)
                        }),
                        None => Some(Expr::number(props.number(axis), 0)),
                    });
                let ends = [x?, y?];
                let set = Expr::apply(
                    Type::Nothing,
                    ends.clone(),
                    format!("cx.ui.set_offset({}, a0, a1)?", code.source),
                    move |frame, [x, y]| frame.cx.ui.set_offset(id, x.number(), y.number()),
                );
                Some(self.tweened(
                    set,
                    tween,
                    ends,
                    |Dual {
                         value: tween,
                         code: how,
                     },
                     ends| {
                        Expr::apply(
                            Type::Nothing,
                            ends,
                            format!(
                                "cx.ui.animate_offset({}, a0, a1, {})?",
                                code.source, how.source
                            ),
                            move |frame, [x, y]| {
                                frame
                                    .cx
                                    .ui
                                    .animate_offset(id, x.number(), y.number(), tween)
                            },
                        )
                    },
                ))
            }
            _ => self.follow_measure(node, key, followed),
        }
    }

    fn whole(&mut self, ast: &Ast) -> Option<Expr> {
        Some(self.number(ast, None)?.0.rescaled(0))
    }

    /// A new element gets its value at once. A tween starts only when one of `ends` changes, since
    /// the element may never reach an end that is out of its range.
    fn tweened<const N: usize>(
        &mut self,
        set: Expr,
        tween: Option<Dual<Tween>>,
        ends: [Expr; N],
        animate: impl FnOnce(Dual<Tween>, [Expr; N]) -> Expr,
    ) -> Expr {
        let Some(tween) = tween else {
            return set;
        };
        self.wiring.tree.motions += 1;
        let program = &mut self.wiring.reader.program;
        let memories = [(); N].map(|()| program.remember(Type::WHOLE));
        let noted = Expr::block(
            memories
                .iter()
                .zip(&ends)
                .map(|(&memory, end)| program.write(memory, end.clone()))
                .collect(),
        );
        let moved = Expr::block(vec![
            noted.clone(),
            animate(tween, memories.map(|it| program.read(it))),
        ]);
        let unless_same = |rest, (memory, end)| {
            Expr::branch(Expr::equal(end, program.read(memory)), rest, moved.clone())
        };
        let if_changed = memories
            .into_iter()
            .zip(ends)
            .fold(Expr::nothing(), unless_same);
        Expr::branch(is_new(), Expr::block(vec![set, noted]), if_changed)
    }

    /// A width, a height or an angle.
    fn follow_measure(&mut self, node: usize, key: &str, followed: &Followed) -> Option<Expr> {
        let (Dual { value: id, code }, value) = (self.wiring.id(node), self.whole(&followed.ast)?);
        let (key, operand) = match key {
            "width" => ("width", "a0"),
            "height" => ("height", "a0"),
            _ => ("angle", "::ui_core::Angle::degrees(a0)"),
        };
        if key == "angle" {
            self.reader().nodes[node].part.as_mut()?.turned();
        }
        let set = Expr::apply(
            Type::Nothing,
            [value.clone()],
            format!("cx.ui.set_{key}({}, {operand})?", code.source),
            move |frame, [it]| match key {
                "width" => frame.cx.ui.set_width(id, it.number()),
                "height" => frame.cx.ui.set_height(id, it.number()),
                _ => frame.cx.ui.set_angle(id, Angle::degrees(it.number())),
            },
        );
        Some(self.tweened(
            set,
            followed.tween.clone(),
            [value],
            |Dual {
                 value: tween,
                 code: how,
             },
             ends| {
                let source = format!(
                    "cx.ui.animate_{key}({}, {operand}, {})?",
                    code.source, how.source
                );
                Expr::apply(Type::Nothing, ends, source, move |frame, [it]| match key {
                    "width" => frame.cx.ui.animate_width(id, it.number(), tween),
                    "height" => frame.cx.ui.animate_height(id, it.number(), tween),
                    _ => frame
                        .cx
                        .ui
                        .animate_angle(id, Angle::degrees(it.number()), tween),
                })
            },
        ))
    }

    /// The variable that an expression is, if it is no more than that.
    fn bare_variable(&mut self, ast: &Ast) -> Option<usize> {
        let inner = match &ast.form {
            Form::Json(Json {
                value: Value::Formatted(phrases),
                ..
            }) => match &**phrases {
                [only]
                    if only.end.is_empty()
                        && only.holes.len() == 1
                        && only.holes[0].0.is_empty() =>
                {
                    self.reader().parse_script(&only.holes[0].1)?
                }
                _ => return None,
            },
            _ => ast.clone(),
        };
        match self.argument(inner.at, inner.as_name()?) {
            Some(json) if json.is_expression() => self
                .reader()
                .expression(&json)
                .and_then(|it| self.bare_variable(&it)),
            Some(_) => None,
            None => self.reader().program.variable(inner.as_name()?),
        }
    }

    fn follow_value(
        &mut self,
        node: usize,
        props: &Props,
        Followed { ast, tween }: &Followed,
    ) -> Option<Expr> {
        if props.has("bind") {
            return self.fail(ast.at, "an expression cannot go with \"bind\"");
        }
        let (id, kind) = self.value_of(ast.at, node)?;
        let value = self.widget_value(ast, &kind)?;
        let is_control = self.wiring.node(node).is_focusable()
            || props.record.traits.children == Children::Pages;
        if is_control && ast.as_name().is_some_and(|it| it.starts_with("model.")) {
            return self.fail(
                ast.at,
                "the user could not change this: use \"bind\" for a property of the model",
            );
        }
        let set = set_value(id.clone(), value.clone());
        let Some(variable) = self.bare_variable(ast).filter(|_| is_control) else {
            let Dual { value: id, code } = id;
            return Some(self.tweened(
                set,
                tween.clone(),
                [value.index()],
                |Dual {
                     value: tween,
                     code: how,
                 },
                 ends| {
                    let source = format!("cx.animate_value({}, a0, {})?", code.source, how.source);
                    Expr::apply(Type::Nothing, ends, source, move |frame, [it]| {
                        frame.cx.animate_value(id, it.number(), tween)
                    })
                },
            ));
        };
        let own = self.reader().program.variables[variable].kind.clone();
        if tween.is_some() {
            return self.fail(
                ast.at,
                "a control that sets its variable cannot have \"duration\"",
            );
        } else if own.decimals().unwrap_or(0) != kind.decimals().unwrap_or(0) {
            return self.fail(
                ast.at,
                "a control must have the decimals of the variable that it sets",
            );
        }
        let memory = self.reader().program.remember(Type::WHOLE);
        let now = value_or(id.clone(), self.reader().program.read(memory));
        Some(self.both_ways(id, set, [memory, variable], now, own))
    }

    fn follow_text(&mut self, node: usize, props: &Props, key: &str, ast: &Ast) -> Option<Expr> {
        if key == "text" && props.has("bind") && props.record.traits.shows.is_text() {
            return self.fail(ast.at, "an expression cannot go with \"bind\"");
        }
        let (id, text) = (self.wiring.id(node), self.shown(ast)?);
        if let Type::Text(room) = &text.kind {
            self.reader().nodes[node].part.as_mut()?.add_text_room(room);
        }
        let levels = match (key, props.record.traits.children) {
            ("label", _) => 1,
            (_, Children::Answers) => 2,
            _ => 0,
        };
        let set = set_text(id.clone(), levels, text);
        if key == "label" || props.record.traits.shows != Shows::Typing {
            return Some(set);
        }
        let variable = self
            .bare_variable(ast)
            .map(|it| (it, self.reader().program.variables[it].kind.clone()));
        let Some((variable, kind @ Type::Text(_))) = variable else {
            return self.fail(
                ast.at,
                "what the user types needs a text variable of its own",
            );
        };
        let memory = self.reader().program.remember(kind.clone());
        let now = typed_text(id.clone());
        Some(self.both_ways(id, set, [memory, variable], now, kind))
    }

    /// The variable takes the control's value whenever that is not what the control was last given.
    fn both_ways(
        &mut self,
        id: Dual<Id>,
        set: Expr,
        [memory, variable]: [usize; 2],
        now: Expr,
        kind: Type,
    ) -> Expr {
        let program = &self.wiring.reader.program;
        let remember = program.write(memory, now.clone());
        let taken = Expr::block(vec![
            program.write(variable, as_kind(now.clone(), kind)),
            remember.clone(),
        ]);
        let take = Expr::branch(
            Expr::equal(now, program.read(memory).written_out()),
            Expr::nothing(),
            taken,
        );
        self.wiring.tree.takes.push(if_there(id, take));
        Expr::block(vec![set, remember])
    }

    /// A dialog, a popup menu or a toast opens as its expression becomes true, and closes as that becomes false.
    /// If the expression is a variable alone, closing it clears that.
    fn follow_floating(&mut self, node: usize, ast: &Ast) -> Option<Expr> {
        let (now, variable) = (self.typed(ast, &Type::Switch)?, self.bare_variable(ast));
        let [show, hide] = [true, false].map(|it| {
            let step = self.wiring.set_visible(node, it).map(Some);
            self.act(ast.at, [step])
        });
        let program = &mut self.wiring.reader.program;
        let memory = program.remember(Type::Switch);
        let closed = program.write(memory, Expr::constant(Type::Switch, "false", false.into()));
        let change = Expr::block(vec![
            program.write(memory, now.clone()),
            Expr::branch(program.read(memory), show?, hide?),
        ]);
        let was_open = program.read(memory);
        if let Some(clear) = variable
            .map(|it| program.write(it, Expr::constant(Type::Switch, "false", false.into())))
        {
            let id = self.wiring.id(node);
            let (source, value) = (
                format!("cx.ui.get({})?.is_hidden()", id.code.source),
                id.value,
            );
            let is_closed = Expr::apply(Type::Switch, [], source, move |frame, []| {
                Ok(frame.cx.ui.get(value)?.is_hidden())
            });
            let take = Expr::branch(
                is_closed,
                Expr::block(vec![clear, closed.clone()]),
                Expr::nothing(),
            );
            self.wiring.tree.takes.push(if_there(
                id,
                Expr::branch(was_open.clone(), take, Expr::nothing()),
            ));
        }
        Some(Expr::block(vec![
            Expr::branch(is_new(), closed, Expr::nothing()),
            Expr::branch(Expr::equal(now, was_open), Expr::nothing(), change),
        ]))
    }
}
