//! Reading `#[model(...)]`.

use heck::ToSnakeCase;
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;
use syn::meta::ParseNestedMeta;
use syn::parse::ParseStream;
use syn::spanned::Spanned;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, LitStr, Result, Token, Type};

/// What an attribute is on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Type,
    Struct,
    Field,
    NewtypeField,
    Variant,
}

impl Place {
    fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Type => &["editor"],
            Self::Struct => &["editor", "check"],
            Self::Field => &[
                "label",
                "name",
                "range",
                "step",
                "wraps",
                "unit",
                "default",
                "editor",
                "convert",
                "hidden",
                "read_only",
                "shown_if",
                "enabled_if",
                "prototype",
                "not_inherited",
            ],
            Self::NewtypeField => &["range", "step", "wraps", "unit", "default"],
            Self::Variant => &["label", "name", "default"],
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Type => "a type",
            Self::Struct => "a struct",
            Self::Field => "a field",
            Self::NewtypeField => "the field of a newtype",
            Self::Variant => "a variant",
        }
    }
}

#[derive(Default)]
pub struct Attributes {
    label: Option<Expr>,
    name: Option<LitStr>,
    pub range: Option<Expr>,
    pub step: Option<Expr>,
    pub wraps: Option<Span>,
    pub unit: Option<Expr>,
    pub default: Option<Expr>,
    editor: Option<Type>,
    pub default_variant: Option<Span>,
    pub convert: Option<Expr>,
    pub check: Option<Expr>,
    pub shown_if: Option<Expr>,
    pub enabled_if: Option<Expr>,
    pub read_only: Option<Span>,
    pub hidden: Option<Span>,
    pub prototype: Option<Span>,
    pub not_inherited: Option<Span>,
}

impl Attributes {
    pub fn parse(attributes: &[Attribute], place: Place) -> Result<Self> {
        let mut parsed = Self::default();
        for attribute in attributes.iter().filter(|it| it.path().is_ident("model")) {
            attribute.parse_nested_meta(|meta| parsed.take(&meta, place))?;
        }
        if let (Some(convert), Some(_)) = (&parsed.convert, &parsed.editor) {
            return Err(Error::new_spanned(
                convert,
                "a field with an `editor` is converted by that",
            ));
        }
        Ok(parsed)
    }

    fn take(&mut self, meta: &ParseNestedMeta<'_>, place: Place) -> Result<()> {
        let key = meta.path.to_token_stream().to_string();
        let is_known = place.keys().contains(&key.as_str());
        let value = || match meta.input.peek(Token![=]) {
            true => meta.value(),
            false => Err(meta.error(format!("`{key}` needs a value: `{key} = ...`"))),
        };
        let flag = || match meta.input.is_empty() || meta.input.peek(Token![,]) {
            true => Ok(meta.path.span()),
            false => Err(meta.error(format!("`{key}` takes no value here"))),
        };
        let is_repeated = match key.as_str() {
            "label" if is_known => self.label.replace(value()?.parse()?).is_some(),
            "name" if is_known => self.name.replace(value()?.parse()?).is_some(),
            "range" if is_known => self.range.replace(value()?.parse()?).is_some(),
            "step" if is_known => self.step.replace(value()?.parse()?).is_some(),
            "wraps" if is_known => self.wraps.replace(flag()?).is_some(),
            "unit" if is_known => self.unit.replace(value()?.parse()?).is_some(),
            "default" if place == Place::Variant => self.default_variant.replace(flag()?).is_some(),
            "default" if is_known => self.default.replace(value()?.parse()?).is_some(),
            "editor" if is_known => self.editor.replace(editor(value()?)?).is_some(),
            "convert" if is_known => self.convert.replace(value()?.parse()?).is_some(),
            "check" if is_known => self.check.replace(value()?.parse()?).is_some(),
            "shown_if" if is_known => self.shown_if.replace(value()?.parse()?).is_some(),
            "enabled_if" if is_known => self.enabled_if.replace(value()?.parse()?).is_some(),
            "read_only" if is_known => self.read_only.replace(flag()?).is_some(),
            "hidden" if is_known => self.hidden.replace(flag()?).is_some(),
            "prototype" if is_known => self.prototype.replace(flag()?).is_some(),
            "not_inherited" if is_known => self.not_inherited.replace(flag()?).is_some(),
            _ => {
                let known = place.keys().join(", ");
                let place = place.description();
                return Err(meta.error(format!(
                    "`{key}` is no attribute of {place}, which has {known}"
                )));
            }
        };
        match is_repeated {
            true => Err(meta.error(format!("`{key}` is given twice"))),
            false => Ok(()),
        }
    }

    /// The `Id` of a field or a variant. `taken` are the names of those before it.
    pub fn id(&self, ident: &Ident, taken: &mut Vec<String>) -> Result<TokenStream> {
        let (name, span) = match &self.name {
            Some(name) => (name.value(), name.span()),
            None => (ident.unraw().to_string().to_snake_case(), ident.span()),
        };
        let is_allowed = |it: char| it.is_alphanumeric() || "_-".contains(it);
        if name.is_empty() || !name.chars().all(is_allowed) {
            return Err(Error::new(span, "a name is letters, digits, `_` and `-`"));
        }
        if taken.contains(&name) {
            return Err(Error::new(span, format!("the name `{name}` is taken")));
        }
        let id = quote!(::ui_core::Id::new(#name));
        taken.push(name);
        Ok(id)
    }

    /// `shape`, which is that of `ty`, with the editor if there is one.
    pub fn with_editor(&self, ty: &dyn ToTokens, shape: TokenStream) -> TokenStream {
        match &self.editor {
            Some(editor) => checked(
                editor,
                quote!(__schema::Shape::editor::<#ty, #editor>(#shape)),
            ),
            None => shape,
        }
    }

    /// The `Label` of a field or a variant.
    pub fn label(&self, ident: &Ident) -> TokenStream {
        self.label.as_ref().map(label).unwrap_or_else(|| {
            let words = ident.unraw().to_string().to_snake_case().replace('_', " ");
            let mut letters = words.chars();
            let capital = letters.next().into_iter().flat_map(char::to_uppercase);
            let words: String = capital.chain(letters).collect();
            quote!(::ui_core::Label::new(#words))
        })
    }
}

fn editor(input: ParseStream<'_>) -> Result<Type> {
    let message = "an editor is a type that implements `Editor`, such as `Slider`";
    (input.parse()).map_err(|error: Error| Error::new(error.span(), message))
}

/// A string, or an expression that is a `Label` already.
pub fn label(expression: &Expr) -> TokenStream {
    match expression {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => {
            quote_spanned!(text.span()=> ::ui_core::Label::new(#text))
        }
        label => label.to_token_stream(),
    }
}

/// The value of a `Checked` expression, or a compile error with its message at `place`.
pub fn checked(place: &dyn ToTokens, expression: TokenStream) -> TokenStream {
    let mut spans = place
        .to_token_stream()
        .into_iter()
        .map(|token| token.span());
    let first = spans.next().unwrap_or_else(Span::call_site);
    // An error covers a macro's call from its first token to its last.
    let (name, arguments) = (
        quote_spanned!(first=> ::core::panic!),
        spans.last().unwrap_or(first),
    );
    let arguments = quote_spanned!(arguments=> ("{}", __message));
    let message = Ident::new("__message", first);
    quote! {
        match #expression {
            ::core::result::Result::Ok(__value) => __value,
            ::core::result::Result::Err(#message) => #name #arguments,
        }
    }
}

/// The same for an expression that fails with a `Clash`.
pub fn unless_clash(place: &Ident, expression: TokenStream) -> TokenStream {
    let fail = quote_spanned!(place.span()=> ::core::panic!("{}", __clash.message()));
    let clash = Ident::new("__clash", place.span());
    quote! {
        match #expression {
            ::core::result::Result::Ok(__value) => __value,
            ::core::result::Result::Err(#clash) => #fail,
        }
    }
}
