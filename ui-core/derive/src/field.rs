//! One field: its shape, and its factory default.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::spanned::Spanned;
use syn::visit_mut::VisitMut;
use syn::{Expr, ExprLit, Ident, Lit, Result, Type};

use crate::attributes::{Attributes, checked, label};
use crate::literal;

pub struct Field {
    /// Its type, without `Self`, which the constants below cannot name.
    pub ty: Type,
    /// The constant that is its `Shape`.
    pub shape: Ident,
    /// The constants that it needs. The compiler checks the attributes as it evaluates them.
    pub items: TokenStream,
    pub default: TokenStream,
}

impl Field {
    pub fn new(owner: &Ident, index: usize, ty: &Type, attributes: &Attributes) -> Result<Self> {
        let mut ty = ty.clone();
        NameSelf(owner).visit_type_mut(&mut ty);
        let (mut item, mut lengths) = (&ty, Vec::new());
        while let Type::Array(array) = item {
            lengths.push(&array.len);
            item = &array.elem;
        }
        let (item_shape, shape) = (
            format_ident!("__ITEM_{index}"),
            format_ident!("__SHAPE_{index}"),
        );

        let mut described = attributes.with_editor(item, describe(item, attributes)?);
        let mut items = TokenStream::new();
        if let Some(convert) = &attributes.convert {
            let editor = format_ident!("__Converted{index}");
            items = converting_editor(&editor, item, &with_owner(owner, convert));
            described = checked(
                convert,
                quote!(__schema::Shape::converted::<#item, #editor>(#described)),
            );
        }
        let arrayed = lengths
            .iter()
            .rev()
            .fold(quote!(#item_shape), |inner, length| {
                let count = checked(length, quote!(__schema::array_length(#length)));
                quote!(__schema::Shape::array(const { &#inner }, #count))
            });
        items.extend(quote! {
            const #item_shape: __schema::Shape = #described;
            const #shape: __schema::Shape = #arrayed;
        });

        let constant = format_ident!("__DEFAULT_{index}");
        let each =
            |value| (lengths.iter()).fold(value, |it, _| quote!(::core::array::from_fn(|_| #it)));
        let default = match &attributes.default {
            None if attributes.range.is_some() => {
                each(quote_spanned!(item.span()=> __schema::within_range::<#item>(&#item_shape)))
            }
            None => quote_spanned!(ty.span()=> <#ty as ::ui_core::model::Model>::factory()),
            Some(Expr::Lit(ExprLit {
                lit: Lit::Bool(value),
                ..
            })) => each(quote!(#value)),
            Some(
                text @ Expr::Lit(ExprLit {
                    lit: Lit::Str(_), ..
                }),
            ) => {
                let text = checked(text, quote!(#item_shape.default_text(#text)));
                items.extend(quote!(const #constant: &str = #text;));
                each(quote_spanned!(item.span()=> __schema::with_text::<#item>(#constant)))
            }
            Some(expression) => match literal::number(expression)? {
                Some(number) => {
                    let word = checked(expression, quote!(#item_shape.default_number(#number)));
                    items.extend(quote!(const #constant: i32 = (#word) as i32;));
                    each(quote_spanned!(item.span()=> __schema::with_word::<#item>(#constant)))
                }
                None => quote!(#expression),
            },
        };
        Ok(Self {
            ty: ty.clone(),
            shape,
            items,
            default,
        })
    }
}

/// The shape of a type, with the attributes that are for numbers.
fn describe(ty: &Type, attributes: &Attributes) -> Result<TokenStream> {
    let mut shape = quote_spanned!(ty.span()=> <#ty as ::ui_core::model::Model>::SHAPE);
    if let Some(range) = &attributes.range {
        let ends = literal::range(range)?;
        shape = checked(range, quote!(__schema::Shape::range(#shape, #ends)));
    }
    if let Some(step) = &attributes.step {
        let size = literal::number_or_constant(step)?;
        shape = checked(step, quote!(__schema::Shape::step(#shape, #size)));
    }
    if let Some(span) = attributes.wraps {
        shape = checked(
            &syn::Ident::new("wraps", span),
            quote!(__schema::Shape::wraps(#shape)),
        );
    }
    if let Some(unit) = &attributes.unit {
        let text = label(unit);
        shape = checked(unit, quote!(__schema::Shape::unit(#shape, #text)));
    }
    Ok(shape)
}

/// The usual editor of a number, with the text that `convert` asks for.
fn converting_editor(name: &Ident, ty: &Type, convert: &Expr) -> TokenStream {
    quote! {
        struct #name;

        impl ::ui_core::model::Editor<#ty> for #name {
            fn build(
                ui: &mut ::ui_core::Ui,
                row: ::ui_core::Handle,
                cx: &::ui_core::model::EditorContext<'_>,
            ) -> ::core::result::Result<(), ::ui_core::Error> {
                __schema::number_editor(ui, row, cx)
            }

            fn write(
                _: &#ty,
                cx: &::ui_core::model::EditorContext<'_>,
                writer: &mut ::ui_core::format::TextWriter<'_>,
            ) {
                cx.write_converted(|value| __schema::ask(value, #convert), writer);
            }
        }
    }
}

/// An attribute's function as an optional pointer that takes any struct.
pub fn question(owner: &Ident, function: Option<&Expr>) -> TokenStream {
    match function.map(|it| with_owner(owner, it)) {
        Some(it) => {
            quote_spanned!(it.span()=> ::core::option::Option::Some(|value| __schema::ask(value, #it)))
        }
        None => quote!(::core::option::Option::None),
    }
}

fn with_owner(owner: &Ident, expression: &Expr) -> Expr {
    let mut expression = expression.clone();
    NameSelf(owner).visit_expr_mut(&mut expression);
    expression
}

struct NameSelf<'a>(&'a Ident);

impl VisitMut for NameSelf<'_> {
    fn visit_ident_mut(&mut self, ident: &mut Ident) {
        if ident == "Self" {
            let span = ident.span();
            *ident = self.0.clone();
            ident.set_span(span);
        }
    }
}
