//! Moving a text into the table of translations.

use heck::ToSnakeCase;

use super::{
    Change, EditError, Place,
    draft::{Draft, Outcome},
};
use crate::source::{Node, Path, Snippet};

/// The language of a file that has named none.
const FIRST_LANGUAGE: &str = "en";

/// The words of a text that its name is made of.
const NAME_WORDS: usize = 3;

impl Draft<'_> {
    /// Adds an entry to `texts`, with `text` in the first language.
    pub fn add_text(&mut self, name: &str, text: &str) -> Result<(), EditError> {
        let (path, list) = (Path::of(&["texts", name]), Path::of(&["languages"]));
        if self.source.get(&path).is_some() {
            return Err(EditError::Taken(name.to_owned()));
        }
        let first = self
            .source
            .get(&list.join(0))
            .and_then(Node::as_str)
            .map(String::from);
        if first.is_none() {
            self.source
                .set(&list, Snippet::list([Snippet::string(FIRST_LANGUAGE)]))?;
        }
        let language = first.as_deref().unwrap_or(FIRST_LANGUAGE);
        Ok(self
            .source
            .set(&path, Snippet::object([(language, Snippet::string(text))]))?)
    }

    pub fn make_translatable(&mut self, place: Place, key: Path, text: &str) -> Outcome {
        let plain: String = text
            .split("${")
            .enumerate()
            .map(|(index, part)| match part.split_once('}') {
                Some((_, after)) if index > 0 => after,
                _ => part,
            })
            .collect();
        let snake = plain.to_snake_case();
        let words: Vec<_> = snake.split('_').take(NAME_WORDS).collect();
        let name = self.free_name(
            "texts",
            &if snake.is_empty() {
                "text".to_owned()
            } else {
                words.join("_")
            },
        );
        self.add_text(&name, text)?;
        let reference = Snippet::string(&format!("${{text:{name}}}"));
        self.change(place, vec![Change::Set(key, reference)])
    }
}
