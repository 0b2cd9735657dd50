//! The elements and attributes of an XML file. No entity is ever defined, fetched or expanded, but for XML's own five.

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

const MOST_DEPTH: usize = 32;
const MOST_ELEMENTS: usize = 100_000;
const MOST_ATTRIBUTES: usize = 64;

#[derive(Debug)]
pub struct Element {
    /// The names of elements and attributes are in small letters.
    pub name: String,
    line: usize,
    attributes: Vec<(String, String)>,
    children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.trim())
    }

    pub fn text(&self, attribute: &str) -> Result<&str, String> {
        self.attribute(attribute).ok_or_else(|| self.fault(&format!("<{}> has no {attribute}", self.name)))
    }

    pub fn number(&self, attribute: &str) -> Result<f64, String> {
        let text = self.text(attribute)?;
        let number = text.parse().ok().filter(|number: &f64| number.is_finite());
        number
            .ok_or_else(|| self.fault(&format!("the {attribute} of <{}> must be a number, not \"{text}\"", self.name)))
    }

    pub fn children<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// Returns the first element that passes a test, at any depth from this one down.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if test(self) { Some(self) } else { self.children.iter().find_map(|child| child.find(test)) }
    }

    pub fn fault(&self, cause: &str) -> String {
        at_line(self.line, cause)
    }

    fn of(tag: &BytesStart, line: usize) -> Result<Self, String> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes() {
            if attributes.len() == MOST_ATTRIBUTES {
                return Err(format!("an element is past the limit of {MOST_ATTRIBUTES} attributes"));
            }
            let attribute = attribute.map_err(malformed)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
            attributes.push((attribute.key.into_inner().to_lowercase(), value.into_owned()));
        }
        Ok(Self { name: tag.local_name().into_inner().to_lowercase(), line, attributes, children: Vec::new() })
    }
}

/// Returns the root. A fault names its line.
pub fn parse(text: &str) -> Result<Element, String> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    let mut root = None;
    let (mut line, mut counted_to, mut elements) = (1, 0, 0);
    loop {
        let position = (reader.buffer_position() as usize).clamp(counted_to, text.len());
        line += text.as_bytes()[counted_to..position].iter().filter(|&&byte| byte == b'\n').count();
        counted_to = position;
        let fault = |cause: &str| at_line(line, cause);
        match reader.read_event().map_err(|error| fault(&malformed(error)))? {
            Event::Start(_) if root.is_some() => return Err(fault(&malformed("there is a second root element"))),
            Event::Start(_) if open.len() == MOST_DEPTH => {
                return Err(fault(&format!("its elements are nested past the limit of {MOST_DEPTH} levels")));
            }
            Event::Start(_) if elements == MOST_ELEMENTS => {
                return Err(fault(&format!("it is past the limit of {MOST_ELEMENTS} elements")));
            }
            Event::Start(tag) => {
                elements += 1;
                open.push(Element::of(&tag, line).map_err(|cause| fault(&cause))?);
            }
            Event::End(_) => match (open.pop(), open.last_mut()) {
                (Some(element), Some(parent)) => parent.children.push(element),
                (element, _) => root = element,
            },
            Event::DocType(_) => return Err(fault("a <!DOCTYPE> can define entities, so it is not read; remove it")),
            Event::Eof => return root.ok_or_else(|| fault(&malformed("it ends before its elements are closed"))),
            _ => {}
        }
    }
}

fn at_line(line: usize, cause: &str) -> String {
    format!("line {line}: {cause}")
}

fn malformed(cause: impl ToString) -> String {
    format!("it is not valid XML: {}", cause.to_string())
}
