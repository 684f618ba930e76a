//! Numbers in attributes, which are taken digit for digit and never as floats.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, Expr, ExprLit, ExprRange, ExprUnary, Lit, RangeLimits, Result, UnOp};

/// The `Literal` of a number that is written out, or `None` for any other expression.
pub fn number(expression: &Expr) -> Result<Option<TokenStream>> {
    let Some(text) = digits(expression) else {
        return Ok(None);
    };
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = fraction.trim_end_matches('0');
    match (
        format!("{whole}{fraction}").parse::<i64>(),
        u8::try_from(fraction.len()),
    ) {
        (Ok(digits), Ok(decimals)) => Ok(Some(quote!(__schema::Literal(#digits, #decimals)))),
        _ => Err(Error::new_spanned(
            expression,
            "write this with at most 18 digits, and no exponent",
        )),
    }
}

/// The same, where any other expression is a constant whole number.
pub fn number_or_constant(expression: &Expr) -> Result<TokenStream> {
    // Through a shift, which only integers have, so that a float is not cut without a word.
    let constant =
        || quote_spanned!(expression.span()=> __schema::Literal(((#expression) << 0) as i64, 0));
    Ok(number(expression)?.unwrap_or_else(constant))
}

/// The two ends of `a..=b`.
pub fn range(expression: &Expr) -> Result<TokenStream> {
    match expression {
        Expr::Group(group) => range(&group.expr),
        Expr::Range(ExprRange {
            start: Some(start),
            end: Some(end),
            limits: RangeLimits::Closed(_),
            ..
        }) => {
            let (start, end) = (number_or_constant(start)?, number_or_constant(end)?);
            Ok(quote!(#start, #end))
        }
        _ => Err(Error::new_spanned(
            expression,
            "write a range with both its ends and `..=`, as in `1..=10`",
        )),
    }
}

fn digits(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(ExprLit {
            lit: Lit::Int(it), ..
        }) => Some(it.base10_digits().to_owned()),
        Expr::Lit(ExprLit {
            lit: Lit::Float(it),
            ..
        }) => Some(it.base10_digits().to_owned()),
        Expr::Unary(ExprUnary {
            op: UnOp::Neg(_),
            expr,
            ..
        }) => Some(format!("-{}", digits(expr)?)),
        Expr::Group(group) => digits(&group.expr),
        _ => None,
    }
}
