//! The grammar of scripts. Each alternative is decided by its first token, so parsing takes linear time.

use std::cell::OnceCell;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{Ast, Form, Operator};
use crate::screens::limits;
use crate::screens::problem::Finding;
use crate::screens::text::{Json, ScriptText, Value};

/// The words that cannot be names.
const RESERVED: &[&str] = &[
    "if", "else", "let", "true", "false", "model", "while", "for", "loop", "return",
];

/// Whether a script can write this without quotes.
pub fn is_name(name: &str) -> bool {
    script::is_word(name, &Parser::new(&ScriptText::default())).is_ok() && !RESERVED.contains(&name)
}

pub fn parse(source: &ScriptText) -> Result<Ast, Box<Finding>> {
    let parser = Parser::new(source);
    let parsed = script::whole(&source.text, &parser);
    if let Some(refusal) = parser.refusal.into_inner() {
        return Err(refusal.into());
    }
    parsed.map_err(|error| {
        let start = error.location.offset;
        let found = source.text[start..].chars().next();
        let mut expected: Vec<_> = error
            .expected
            .tokens()
            .map(|it| it.replace("EOF", "the end"))
            .collect();
        expected.sort();
        let last = expected.pop().unwrap_or_default();
        let expected = if expected.is_empty() {
            last
        } else {
            format!("{} or {last}", expected.join(", "))
        };
        let (before, after) = source.text.split_at(start);
        let cause = match found {
            Some(_) if let Some(advice) = habit(before, after) => advice.to_owned(),
            Some(found) => format!("expected {expected} in this script, found {found:?}"),
            None => format!("expected {expected}, but the script ends"),
        };
        Finding::error(source.at(start..start), cause).into()
    })
}

/// What to write in place of a habit from another language, at which parsing has stopped.
fn habit(before: &str, after: &str) -> Option<&'static str> {
    let word = after.split(|it: char| !it.is_alphanumeric()).next();
    Some(match word? {
        "and" | "or" => "write && or || in a script",
        _ if after.starts_with('+') && before.ends_with('+') => "a script has no ++: write += 1",
        _ if after.starts_with('?') && !before.trim_end().ends_with('{') => {
            "a script has no ? : write if … { … } else { … }"
        }
        _ if after.starts_with('=')
            && before
                .rsplit(['{', '}', ';', '\n'])
                .next()?
                .trim_start()
                .starts_with("if ") =>
        {
            "write == to compare"
        }
        _ => return None,
    })
}

struct Parser<'a> {
    source: &'a ScriptText,
    /// An error that says more than what was expected. Nothing matches after it.
    refusal: OnceCell<Finding>,
}

type Parsed<T = Ast> = Result<T, &'static str>;

impl<'a> Parser<'a> {
    fn new(source: &'a ScriptText) -> Self {
        Self {
            source,
            refusal: OnceCell::new(),
        }
    }

    fn refuse<T>(&self, bytes: Range<usize>, cause: impl Into<String>) -> Parsed<T> {
        self.refusal
            .get_or_init(|| Finding::error(self.source.at(bytes), cause));
        Err("a script")
    }

    fn within_limit(&self, depth: usize, bytes: Range<usize>) -> Parsed<()> {
        match depth > limits::SCRIPT_NESTING || self.refusal.get().is_some() {
            true => self.refuse(bytes, limits::too_deep_a_script()),
            false => Ok(()),
        }
    }

    fn node(&self, bytes: Range<usize>, form: Form) -> Parsed {
        let ast = Ast::new(self.source.at(bytes.clone()), form);
        self.within_limit(ast.height, bytes).map(|()| ast)
    }

    fn json(&self, bytes: Range<usize>, value: Value) -> Ast {
        Ast::of_json(Json {
            at: self.source.at(bytes),
            value,
        })
    }

    fn text(&self, bytes: Range<usize>, text: String) -> Ast {
        self.json(bytes, Value::String(text.nfc().collect::<String>().into()))
    }

    fn number(&self, bytes: Range<usize>, written: &str) -> Parsed {
        let decimals = written.split_once('.').map_or(0, |it| it.1.len());
        let digits = written.replace('.', "").parse().unwrap_or(i64::MAX);
        self.node(
            bytes,
            Form::Number(digits, decimals.try_into().unwrap_or(u8::MAX)),
        )
    }

    /// Joins operands from the left. Each comes with where it ends.
    fn chain(&self, start: usize, first: Ast, rest: Vec<(Operator, Ast, usize)>) -> Parsed {
        rest.into_iter()
            .try_fold(first, |left, (operator, right, end)| {
                self.node(
                    start..end,
                    Form::Binary(operator, left.into(), right.into()),
                )
            })
    }
}

peg::parser! {
    grammar script(parser: &Parser<'_>) for str {
        /// An operator must be on the line of its left operand, since a line break ends a statement.
        rule _ = quiet!{ ([it if it.is_whitespace() && it != '\n'] / comment())* }
        rule __ = quiet!{ ([it if it.is_whitespace()] / comment())* }
        rule gap() = quiet!{ ([it if it.is_whitespace() || it == ';'] / comment())* }
        rule comment() = "//" [^ '\n']*
        rule at() -> usize = position!()
        rule letter() = [it if it.is_alphanumeric() || it == '_' || unicode_normalization::char::is_combining_mark(it)]
        rule word() = !['0'..='9'] letter()+
        rule keyword(wanted: &str) = quiet!{ found:$word() {? if found == wanted { Ok(()) } else { Err("") } } }
        rule deeper(depth: usize) = start:at() {? parser.within_limit(depth, start..start) }

        pub rule is_word() = word()
        pub rule whole() -> Ast = items(0)

        rule items(depth: usize) -> Ast
            = start:at() gap() items:(it:item(depth) gap() { it })* end:at() {? parser.node(start..end, Form::Block(items)) }

        rule item(depth: usize) -> Ast
            = branch(depth)
            / !keyword("if") it:statement(depth) _ (quiet!{ [';' | '\n'] / &"}" / ![_] } / expected!("\";\"")) { it }

        rule statement(depth: usize) -> Ast
            = start:at() (keyword("while") / keyword("for") / keyword("loop")) end:at() {?
                parser.refuse(start..end, "a script has no loops: use a timer")
            }
            / start:at() keyword("return") end:at() {?
                parser.refuse(start..end, "a function's result is its last expression, without `return`")
            }
            / keyword("let") _ start:at() name:(quiet!{ $word() } / expected!("a name")) end:at() _ "=" __ value:expression(depth) {?
                parser.node(start..end, Form::Let(name.nfc().collect(), value.into()))
            }
            / !keyword("let") start:at() target:expression(depth) assigned:(_ how:assignment() __ it:expression(depth) { (how, it) })? end:at() {?
                match assigned {
                    None => Ok(target),
                    Some((how, value)) => match how {
                        Some(operator) => parser.chain(start, target.clone(), vec![(operator, value, end)]),
                        None => Ok(value),
                    }
                    .and_then(|value| parser.node(start..end, Form::Assign(target.into(), value.into()))),
                }
            }

        rule assignment() -> Option<Operator>
            = quiet!{ "=" { None } / how:(additive() / multiplicative()) "=" { Some(how) } }

        rule branch(depth: usize) -> Ast
            = start:at() keyword("if") end:at() deeper(depth) __ condition:expression(depth + 1) __ then:block(depth + 1)
              otherwise:(__ keyword("else") __ it:(branch(depth + 1) / block(depth + 1)) { it })? {?
                parser.node(start..end, Form::If(condition.into(), then.into(), otherwise.map(Box::new)))
            }

        rule block(depth: usize) -> Ast = "{" it:items(depth) "}" { it }

        rule chain(operand: rule<Ast>, operator: rule<Operator>) -> Ast
            = start:at() first:operand()
              rest:(_ how:(quiet!{ it:operator() !"=" { it } } / expected!("an operator")) __ it:operand() end:at() { (how, it, end) })* {?
                parser.chain(start, first, rest)
            }

        rule expression(depth: usize) -> Ast = deeper(depth) it:chain(<conjunction(depth)>, <"||" { Operator::Or }>) { it }
        rule conjunction(depth: usize) -> Ast = chain(<comparison(depth)>, <"&&" { Operator::And }>)
        rule comparison(depth: usize) -> Ast = chain(<sum(depth)>, <comparing()>)
        rule sum(depth: usize) -> Ast = chain(<product(depth)>, <additive()>)
        rule product(depth: usize) -> Ast = chain(<operand(depth)>, <multiplicative()>)

        rule comparing() -> Operator
            = "==" { Operator::Equal } / "!=" { Operator::Unequal }
            / "<=" { Operator::AtMost } / ">=" { Operator::AtLeast }
            / "<" { Operator::Less } / ">" { Operator::Greater }
        rule additive() -> Operator = "+" { Operator::Add } / "-" { Operator::Subtract }
        rule multiplicative() -> Operator = "*" { Operator::Multiply } / "/" { Operator::Divide } / "%" { Operator::Remainder }

        rule operand(depth: usize) -> Ast
            = start:at() written:quiet!{ $("-"? ['0'..='9']+ ("." ['0'..='9']+)?) } end:at() {? parser.number(start..end, written) }
            / start:at() sign:quiet!{ ['!' | '-'] } deeper(depth) _ it:operand(depth + 1) end:at() {?
                parser.node(start..end, if sign == '!' { Form::Not(it.into()) } else { Form::Negate(it.into()) })
            }
            / quiet!{ "(" } __ it:expression(depth + 1) __ ")" { it }
            / start:at() flag:(keyword("true") { true } / keyword("false") { false }) end:at() { parser.json(start..end, Value::Flag(flag)) }
            / branch(depth)
            / string(depth, '\'')
            / string(depth, '"')
            / filled(depth)
            / !keyword("if") !keyword("else") start:at() name:name()
              arguments:(_ quiet!{ "(" } __ all:(expression(depth + 1) ** (__ "," __)) __ ")" { all })? end:at() {?
                match arguments {
                    Some(arguments) => parser.node(start..end, Form::Call(name.into(), arguments)),
                    None => Ok(name),
                }
            }
            / expected!("a value")

        rule name() -> Ast
            = start:at() name:quiet!{ $(word() ("." letter()+)*) } end:at() {? parser.node(start..end, Form::Name(name.nfc().collect())) }

        rule filled(depth: usize) -> Ast
            = quiet!{ "${" } it:(
                start:at() name:quiet!{ $(("text:" / "icon:") [^ '}']*) } end:at() {? parser.node(start..end, Form::Name(name.nfc().collect())) }
                / start:at() dashed:quiet!{ &(it:$(word() ("-" letter()+)+) "}" { it }) }? __ it:expression(depth + 1) __ end:at() {?
                    match dashed {
                        Some(name) => parser.node(start..end, Form::Dashed(name.nfc().collect(), it.into())),
                        None => Ok(it),
                    }
                }
            ) "}" { it }

        rule string(depth: usize, quote: char) -> Ast
            = start:at() quiet!{ [it if it == quote] } parts:(it:filled(depth) { (it, true) } / it:literal(quote) { (it, false) })*
              (quiet!{ [it if it == quote] } / expected!("the closing quote")) end:at() {?
                match parts.as_slice() {
                    [] => Ok(parser.text(start..end, String::new())),
                    [(only, false)] => Ok(only.clone()),
                    _ => parser.node(start..end, Form::Joined(parts.into_iter().map(|it| it.0).collect())),
                }
            }

        rule literal(quote: char) -> Ast
            = start:at() text:quiet!{ character(quote)+ } end:at() { parser.text(start..end, text.into_iter().collect()) }

        rule character(quote: char) -> char
            = "$$" { '$' } / "\\n" { '\n' } / "\\" it:['\\' | '\'' | '"'] { it } / !"${" it:[it if it != quote] { it }
    }
}
