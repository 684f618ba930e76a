//! Making a template of elements.

use super::{
    EditError, Place,
    draft::{Draft, Outcome, id_from, ids_inside, outermost},
    rename::Renaming,
    structure::{POSITION, has_flow},
};
use crate::source::{Path, Snippet, Source};

impl Draft<'_> {
    pub fn make_prefab(&mut self, places: &[Place], name: &str) -> Outcome {
        let paths = outermost(&self.source, places)?;
        if name.is_empty() {
            return Err(EditError::NoName);
        } else if self
            .parsed()
            .outline()
            .definitions("templates")
            .any(|it| it.0 == name)
        {
            return Err(EditError::Taken(name.to_owned()));
        } else if paths.iter().any(|it| it.parent() != paths[0].parent()) {
            return Err(EditError::NotSiblings);
        }
        let (path, is_group) = (&paths[0], paths.len() > 1);
        if is_group && path.index().is_none() {
            return Err(EditError::NotSiblings);
        }
        let own_id = self.node(path)?.get("id").filter(|_| !is_group);
        let id = own_id.and_then(|it| it.as_str()).map(String::from);
        let id = id.unwrap_or_else(|| self.ids_near(path).take(&id_from(name)));
        let is_named_inside = self.qualify_references(&paths, &id)?;
        if is_group {
            self.group(&paths)?;
        }

        let snippet = self.source.snippet(path).ok_or(EditError::NoElement)?;
        let mut body = Source::parse(snippet.json())?;
        let mut instance = vec![("use", Snippet::name(name)), ("id", Snippet::string(&id))];
        // These keys position one instance, so they do not belong in the template.
        for key in POSITION.into_iter().chain(["links"]) {
            instance.extend(body.snippet(&Path::of(&[key])).map(|it| (key, it)));
            body.remove(&Path::of(&[key]))?;
        }
        if !is_named_inside {
            body.remove(&Path::of(&["id"]))?;
        }
        self.source.set(path, Snippet::object(instance))?;
        let template = Path::of(&["templates", name, "body"]);
        self.source.set(&template, Snippet::raw(body.text()))?;
        Ok(Some(vec![Place::Element(path.clone())]))
    }

    /// From outside, an id inside is now `instance.id`. Returns whether a lone root's own id is
    /// used inside it.
    fn qualify_references(&mut self, paths: &[Path], instance: &str) -> Result<bool, EditError> {
        let nodes = paths
            .iter()
            .map(|it| self.node(it))
            .collect::<Result<Vec<_>, _>>()?;
        let root = nodes.first().filter(|_| nodes.len() == 1);
        let leaving = root
            .and_then(|it| it.get("links"))
            .map(|it| it.span())
            .unwrap_or_default();
        let is_inside =
            |at: usize| nodes.iter().any(|it| it.span().contains(&at)) && !leaving.contains(&at);
        let (mut renaming, mut is_named_inside) = (Renaming::default(), false);
        for id in nodes.iter().flat_map(|it| ids_inside(it)) {
            let references = self.parsed().outline().references_to_id(&id.span());
            let (inside, outside): (Vec<_>, Vec<_>) = references
                .into_iter()
                .partition(|it| is_inside(it.span.start));
            if root
                .and_then(|it| it.get("id"))
                .is_some_and(|it| it.span() == id.span())
            {
                is_named_inside = !inside.is_empty();
            } else {
                let name = format!("{instance}.{}", id.as_str().unwrap_or_default());
                renaming.add(outside, &name.replace("$$", "$"));
            }
        }
        self.source.splice(renaming.pieces(&self.source))?;
        Ok(is_named_inside)
    }

    /// Puts siblings into a panel that lays them out as their parent did.
    fn group(&mut self, paths: &[Path]) -> Result<(), EditError> {
        let (first, parent) = (&paths[0], paths[0].parent().parent());
        let mut panel = vec![("type", Snippet::string("panel"))];
        let node = self.node(&parent)?;
        let fills: &[_] = match node.word("layout") {
            Some("row") => &["height"],
            _ if has_flow(node) => &["width"],
            _ => &["width", "height"],
        };
        if has_flow(node) {
            panel.push((
                "layout",
                Snippet::string(
                    node.word("layout")
                        .filter(|&it| it != "grid")
                        .unwrap_or("column"),
                ),
            ));
            panel.extend(
                self.source
                    .snippet(&parent.join("gap"))
                    .map(|it| ("gap", it)),
            );
        }
        panel.extend(fills.iter().map(|&it| (it, Snippet::string("fill"))));
        panel.push(("children", Snippet::raw("[]")));

        let elements = paths
            .iter()
            .filter_map(|it| self.source.snippet(it))
            .collect();
        self.source.insert(
            &first.parent(),
            first.index().unwrap_or(0),
            Snippet::object(panel),
        )?;
        for path in paths.iter().rev() {
            self.source
                .take(&path.parent().join(path.index().unwrap_or(0) + 1))?;
        }
        self.put(&first.join("children").join(0), elements)
            .map(drop)
    }
}
