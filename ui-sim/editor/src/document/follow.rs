//! Finding an element again in a text that another program has written.

use super::{ParsedFile, Place, parsed::is_element, place::tree_of};
use crate::source::{Node, Path, Source};

/// The place in `new` of what was at `place` in `old`. If in doubt there is none, since the next
/// edit would go to another element.
pub fn follow(place: &Place, old: &ParsedFile, new: &ParsedFile) -> Option<Place> {
    let find = |path| find(path, old.source()?, new.source()?);
    Some(match place {
        Place::Entry(_) => place.clone(),
        Place::Element(path) => Place::Element(find(path)?),
        Place::Inner { instance, key } => Place::Inner {
            instance: find(instance)?,
            key: key.clone(),
        },
    })
}

/// Matches an element by its id, or else its text, or else its index in a list of the same length.
fn find(path: &Path, old: &Source, new: &Source) -> Option<Path> {
    let (element, tree) = (old.get(path)?, tree_of(path));
    let is_same = |it: &Node| match element.word("id") {
        Some(id) => it.word("id") == Some(id),
        None => new.text_of(it) == old.text_of(element),
    };
    let mut same = Vec::new();
    new.get(&tree)?.each(&mut |it| {
        if is_element(it) && is_same(it) {
            same.push(new.path_at(it.span().start));
        }
    });
    if same.len() == 1 {
        return same.pop();
    }
    let now = new.get(path)?;
    let is_alike = ["type", "use", "id"].map(|key| now.word(key) == element.word(key));
    let [before, after] = [old, new].map(|it| Some(it.get(&path.parent())?.items().len()));
    let is_in_place = path.index().is_none() || before == after;
    (is_alike == [true; 3] && is_in_place).then(|| path.clone())
}
