//! Enums.

use proc_macro2::TokenStream;
use quote::quote;
use syn::{DataEnum, Error, Fields, Ident, Result, Variant};

use crate::attributes::{Attributes, Place, unless_clash};

pub fn expand(name: &Ident, own: &Attributes, data: &DataEnum) -> Result<TokenStream> {
    let (mut ids, mut labels, mut names, mut default) = (Vec::new(), Vec::new(), Vec::new(), None);
    for variant in &data.variants {
        if !matches!(variant.fields, Fields::Unit) {
            return Err(Error::new_spanned(
                &variant.fields,
                "a variant of a model has no fields",
            ));
        }
        let attributes = Attributes::parse(&variant.attrs, Place::Variant)?;
        if let Some(span) = attributes.default_variant
            && default.replace(&variant.ident).is_some()
        {
            return Err(Error::new(span, "another variant is the default already"));
        }
        ids.push(attributes.id(&variant.ident, &mut names)?);
        labels.push(attributes.label(&variant.ident));
    }
    let variants: Vec<&Ident> = data.variants.iter().map(|it| &it.ident).collect();
    let is_marked = |it: &&Variant| it.attrs.iter().any(|it| it.path().is_ident("default"));
    let marked = data.variants.iter().find(is_marked).map(|it| &it.ident);
    let Some(default) = default.or(marked).or(variants.first().copied()) else {
        return Err(Error::new_spanned(
            name,
            "an enum of a model has at least one variant",
        ));
    };
    let indices: Vec<i32> = (0..).take(variants.len()).collect();
    let shape = quote!(__schema::Shape::leaf(__schema::Form::Choice(
        __NAMES, __LABELS
    )));
    let shape = own.with_editor(name, shape);
    let ids = quote!(__schema::distinct(const { &[#(#ids),*] }, &[#(#names),*]));
    let ids = unless_clash(name, ids);
    Ok(quote! {
        const __NAMES: &[::ui_core::Id] = #ids;
        const __LABELS: &[::ui_core::Label] = &[#(#labels),*];
        const __SHAPE: __schema::Shape = #shape;

        impl __schema::Access for #name {
            fn word(&self, _: u8) -> i32 {
                match self {
                    #(Self::#variants => #indices,)*
                }
            }

            fn set_word(&mut self, _: u8, word: i32) {
                *self = match word {
                    #(#indices => Self::#variants,)*
                    _ => Self::#default,
                };
            }
        }

        impl ::ui_core::model::Model for #name {
            const SHAPE: __schema::Shape = __SHAPE;

            fn factory() -> Self {
                Self::#default
            }
        }
    })
}
