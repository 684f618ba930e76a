//! `#[derive(Model)]`. Use it as `ui_core::model::Model`.

mod attributes;
mod choice;
mod field;
mod literal;
mod object;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Error, Fields, Result, parse_macro_input};

/// Describes a struct, a newtype or an enum without fields as a model, or as a part of one.
///
/// | in `#[model(...)]` | on | means |
/// | --- | --- | --- |
/// | `label = "Fan"` | a field, a variant | What a menu shows: a string or a constant `Label`. Otherwise the name, in words. |
/// | `name = "fan"` | a field, a variant | Its name in paths, in flash and to replicas. Give the old one when you rename it. |
/// | `range = 1..=10` | a number | Otherwise that of its type. |
/// | `step = 0.5` | a number | Otherwise its last digit. |
/// | `wraps` | a number | A step goes on from either end to the other. |
/// | `unit = "°C"` | a number | A string or a constant `Label`. |
/// | `default = 7` | a field | A literal or any expression. Otherwise zero or the nearest to it, `false`, empty, or its type's own. |
/// | `default` | a variant | Otherwise the one with `#[default]`, or the first. |
/// | `editor = Slider` | a field, a type | An `Editor`, in place of a menu's usual one. That of a field beats that of its type. |
/// | `hidden` | a field | Keeps it out of menus. |
/// | `read_only` | a field | A menu shows it, and does not edit it. |
/// | `shown_if = f`, `enabled_if = f` | a field | A menu has its row, or edits it, while `f(&draft)` is true. |
/// | `convert = f` | a number | It is shown by the `Option<Conversion>` that `f(&draft)` gives. |
/// | `check = f` | a struct | No commit goes through while `f(&draft)` is an `Err(Label)`. |
/// | `prototype` | a `Ref<Self>` | The other fields follow that object until they are overridden. |
/// | `not_inherited` | a field | It does not follow the prototype. |
///
/// Such an `f` takes the struct that has the field, or any struct around that.
/// On an array, `range`, `step`, `wraps`, `unit`, `editor` and a literal `default` are for each item.
#[proc_macro_derive(Model, attributes(model))]
pub fn derive_model(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = parse_macro_input!(input as DeriveInput);
    let items = expand(&input).unwrap_or_else(|error| stand_in(&input, error));
    quote! {
        #[allow(clippy::identity_op, long_running_const_eval)]
        const _: () = {
            use ::ui_core::model::schema as __schema;
            #items
        };
    }
    .into()
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    if !input.generics.params.is_empty() {
        return Err(Error::new_spanned(
            &input.generics,
            "a model cannot be generic",
        ));
    }
    let place = match &input.data {
        Data::Struct(data) if matches!(data.fields, Fields::Named(_)) => attributes::Place::Struct,
        _ => attributes::Place::Type,
    };
    let attributes = &attributes::Attributes::parse(&input.attrs, place)?;
    let name = &input.ident;
    match &input.data {
        Data::Enum(data) => choice::expand(name, attributes, data),
        Data::Struct(data) => match (&data.fields, data.fields.iter().next()) {
            (Fields::Named(fields), Some(_)) => object::expand(name, attributes, fields),
            (Fields::Unnamed(_), Some(field)) if data.fields.len() == 1 => {
                object::newtype(name, attributes, field)
            }
            _ => Err(Error::new_spanned(
                name,
                "a model has named fields, or is a newtype of one",
            )),
        },
        Data::Union(_) => Err(Error::new_spanned(name, "a union cannot be a model")),
    }
}

/// The error, with implementations that keep it from being followed by one for every use of the type.
fn stand_in(input: &DeriveInput, error: Error) -> TokenStream {
    let (name, error) = (&input.ident, error.into_compile_error());
    let implementations = input.generics.params.is_empty().then(|| {
        quote! {
            impl __schema::Access for #name {}

            impl ::ui_core::model::Model for #name {
                const SHAPE: __schema::Shape = __schema::Shape::leaf(__schema::Form::Switch);

                fn factory() -> Self {
                    ::core::unreachable!()
                }
            }

            impl ::ui_core::model::Object for #name {
                type Marks = [__schema::Mark; 0];
                const MARKS: Self::Marks = [];
                const INDEX: &'static [__schema::Slot] = &[];
                const ORIGIN: &'static str = "";
            }
        }
    });
    quote!(#error #implementations)
}
