//! The rows of a document's tree. They follow the text, so they are there when it has errors too.

use ui_window::tree::{Row, Tone, detail};

use super::{
    document::{ParsedFile, Place},
    source::{Node, Path},
};

pub fn of(parsed: &ParsedFile, file_name: &str) -> Vec<Row<Place>> {
    let mut rows = Rows {
        parsed,
        rows: Vec::new(),
    };
    let Some(top) = parsed.source().map(|it| it.root()) else {
        return Vec::new();
    };
    rows.push(
        Place::file(),
        0,
        file_name,
        "settings".into(),
        Tone::Heading,
    );
    for (section, noun) in [("screens", "screen"), ("templates", "template")] {
        for entry in top
            .get(section)
            .filter(|it| it.is_object())
            .map_or(&[][..], Node::items)
        {
            let path = Path::of(&[section, entry.key()]);
            rows.push(
                Place::Entry(path.clone()),
                0,
                entry.key(),
                noun.into(),
                Tone::Heading,
            );
            match entry.get("body").filter(|_| section == "templates") {
                Some(body) => rows.element(path.join("body"), body, 1),
                None if section == "screens" => rows.element(path, entry, 1),
                None => {}
            }
        }
        if let Some(shared) = top.get("shared").filter(|_| section == "screens") {
            rows.push(
                Place::Entry(Path::of(&["shared"])),
                0,
                "shared",
                "under every screen".into(),
                Tone::Heading,
            );
            rows.element(Path::of(&["shared"]), shared, 1);
        }
    }
    rows.rows
}

struct Rows<'a> {
    parsed: &'a ParsedFile,
    rows: Vec<Row<Place>>,
}

impl Rows<'_> {
    fn push(&mut self, item: Place, level: usize, title: &str, detail: String, tone: Tone) {
        let (title, starts_open) = (title.to_owned(), tone != Tone::Instance);
        self.rows.push(Row {
            item,
            level,
            title,
            detail,
            tone,
            starts_open,
        });
    }

    /// Adds the rows of an element, or of each element of a list.
    fn element(&mut self, path: Path, node: &Node, level: usize) {
        if node.is_list() {
            for (index, item) in node.items().iter().enumerate() {
                self.element(path.join(index), item, level);
            }
            return;
        }
        let place = Place::Element(path.clone());
        let kind = node
            .word("use")
            .or(node.word("type"))
            .or(node.as_str())
            .unwrap_or("?");
        let tone = if node.get("use").is_some() {
            Tone::Instance
        } else {
            Tone::Plain
        };
        let text = node.word("text").or(node.word("label"));
        let detail = detail(node.word("id").map(|_| kind), text);
        self.push(
            place.clone(),
            level,
            node.word("id").unwrap_or(kind),
            detail,
            tone,
        );
        match (node.get("children"), self.parsed.element_of(&place)) {
            (Some(children), _) => self.element(path.join("children"), children, level + 1),
            (None, Some(root)) if tone == Tone::Instance => self.inside(root, level + 1),
            _ => {}
        }
    }

    /// Adds the rows that an instance gets from its template, or as arguments.
    fn inside(&mut self, parent: usize, level: usize) {
        let parsed = self.parsed;
        let later = parsed
            .outline()
            .elements
            .iter()
            .enumerate()
            .skip(parent + 1);
        let within = later.take_while(|(_, it)| it.parent.is_some_and(|it| it >= parent));
        for (index, element) in within.filter(|(_, it)| it.parent == Some(parent)) {
            match parsed.place_of(index) {
                Some(Place::Element(path)) => parsed
                    .node(path)
                    .into_iter()
                    .for_each(|it| self.element(path.clone(), it, level)),
                Some(place @ Place::Inner { key, .. }) => {
                    let kind = element.widget().unwrap_or("?");
                    let name = Some(key.as_str()).filter(|it| !it.contains('#'));
                    let mut detail = detail(name.map(|_| kind), None);
                    if parsed.node(&place.object()).is_some() {
                        detail += " overridden";
                    }
                    self.push(
                        place.clone(),
                        level,
                        name.unwrap_or(kind),
                        detail,
                        Tone::Faint,
                    );
                    self.inside(index, level + 1);
                }
                _ => {}
            }
        }
    }
}
