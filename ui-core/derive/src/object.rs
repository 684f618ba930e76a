//! Structs.

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;
use syn::{Error, FieldsNamed, Ident, Result, Type};

use crate::attributes::{Attributes, Place, checked, unless_clash};
use crate::field::{Field, question};

pub fn expand(name: &Ident, own: &Attributes, fields: &FieldsNamed) -> Result<TokenStream> {
    let (mut items, mut descriptions, mut defaults) = (TokenStream::new(), Vec::new(), Vec::new());
    let (mut names, mut types, mut has_prototype) = (Vec::new(), Vec::new(), false);
    let idents: Vec<&Ident> = fields.named.iter().flat_map(|it| &it.ident).collect();
    for (index, (source, ident)) in fields.named.iter().zip(&idents).enumerate() {
        let attributes = Attributes::parse(&source.attrs, Place::Field)?;
        let field = Field::new(name, index, &source.ty, &attributes)?;
        let role = match (attributes.prototype, attributes.not_inherited) {
            (Some(span), _) if std::mem::replace(&mut has_prototype, true) => {
                return Err(Error::new(span, "a struct has only one prototype"));
            }
            (Some(span), _) => {
                let ty = &field.ty;
                items.extend(quote_spanned! {span=>
                    const _: fn(#ty) -> ::ui_core::model::Ref<#name> = |prototype| prototype;
                });
                quote!(Prototype)
            }
            (None, Some(_)) => quote!(NotInherited),
            (None, None) => quote!(Inherited),
        };
        let (id, label) = (attributes.id(ident, &mut names)?, attributes.label(ident));
        let (shape, is_hidden) = (&field.shape, attributes.hidden.is_some());
        let rules = rules(name, &attributes);
        descriptions.push(quote! {
            __schema::Field {
                id: #id,
                label: #label,
                shape: &#shape,
                first: 0,
                is_hidden: #is_hidden,
                role: __schema::Role::#role,
                rules: #rules,
            }
        });
        items.extend(field.items);
        defaults.push(field.default);
        types.push(field.ty);
    }
    let (count, indices) = (idents.len(), (0..idents.len()).collect::<Vec<_>>());
    let check = question(name, own.check.as_ref());
    let shape = checked(
        name,
        quote!(__schema::Shape::object::<#name>(&__FIELDS, #check)),
    );
    let shape = own.with_editor(name, shape);
    let index = unless_clash(name, quote!(__schema::index::<#name, _>()));
    let inner_names = types.iter().map(names_inside);
    Ok(quote! {
        #items
        const __FIELDS: [__schema::Field; #count] = __schema::numbered([#(#descriptions),*]);
        const __SHAPE: __schema::Shape = #shape;
        const __INDEX: [__schema::Slot; __schema::index_length(&__SHAPE)] = #index;

        impl __schema::Access for #name {
            fn part(&self, index: usize) -> ::core::option::Option<&dyn __schema::Access> {
                match index {
                    #(#indices => ::core::option::Option::Some(&self.#idents),)*
                    _ => ::core::option::Option::None,
                }
            }

            fn part_mut(&mut self, index: usize) -> ::core::option::Option<&mut dyn __schema::Access> {
                match index {
                    #(#indices => ::core::option::Option::Some(&mut self.#idents),)*
                    _ => ::core::option::Option::None,
                }
            }
        }

        impl ::ui_core::model::Model for #name {
            const SHAPE: __schema::Shape = __SHAPE;
            const NAMES: &'static [__schema::Name] = &[#(__schema::Name(#names, #inner_names)),*];

            fn factory() -> Self {
                Self { #(#idents: #defaults),* }
            }
        }

        impl ::ui_core::model::Object for #name {
            type Marks = [__schema::Mark; __SHAPE.leaves()];
            const MARKS: Self::Marks = [__schema::Mark::FACTORY; __SHAPE.leaves()];
            const INDEX: &'static [__schema::Slot] = &__INDEX;
            const ORIGIN: &'static str =
                ::core::concat!(::core::module_path!(), ::core::stringify!(#name), ::core::line!());
        }
    })
}

fn rules(owner: &Ident, attributes: &Attributes) -> TokenStream {
    let conditions = [&attributes.shown_if, &attributes.enabled_if].map(Option::as_ref);
    let is_read_only = attributes.read_only.is_some();
    if !is_read_only && conditions.iter().all(Option::is_none) {
        return quote!(::core::option::Option::None);
    }
    let [shown_if, enabled_if] = conditions.map(|it| question(owner, it));
    quote! {
        ::core::option::Option::Some(&__schema::Rules {
            is_read_only: #is_read_only,
            shown_if: #shown_if,
            enabled_if: #enabled_if,
        })
    }
}

fn names_inside(ty: &Type) -> TokenStream {
    quote_spanned!(ty.span()=> <#ty as ::ui_core::model::Model>::NAMES)
}

/// A newtype is to a model what its field is.
pub fn newtype(name: &Ident, own: &Attributes, source: &syn::Field) -> Result<TokenStream> {
    let attributes = Attributes::parse(&source.attrs, Place::NewtypeField)?;
    let Field {
        ty,
        shape,
        items,
        default,
    } = Field::new(name, 0, &source.ty, &attributes)?;
    let shape = own.with_editor(name, quote!(#shape));
    let names = names_inside(&ty);
    Ok(quote! {
        #items
        const __SHAPE: __schema::Shape = #shape;

        impl __schema::Access for #name {
            fn part(&self, index: usize) -> ::core::option::Option<&dyn __schema::Access> {
                __schema::Access::part(&self.0, index)
            }

            fn part_mut(&mut self, index: usize) -> ::core::option::Option<&mut dyn __schema::Access> {
                __schema::Access::part_mut(&mut self.0, index)
            }

            fn word(&self, index: u8) -> i32 {
                __schema::Access::word(&self.0, index)
            }

            fn set_word(&mut self, index: u8, word: i32) {
                __schema::Access::set_word(&mut self.0, index, word);
            }

            fn text(&self) -> &str {
                __schema::Access::text(&self.0)
            }

            fn wrapped(&self) -> ::core::option::Option<&dyn __schema::Access> {
                ::core::option::Option::Some(&self.0)
            }
        }

        impl ::ui_core::model::Model for #name {
            const SHAPE: __schema::Shape = __SHAPE;
            const NAMES: &'static [__schema::Name] = #names;

            fn factory() -> Self {
                Self(#default)
            }
        }
    })
}
