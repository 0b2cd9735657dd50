//! A study's pictures. Each is in the study or beside the site, so none is fetched from another host.

use super::Design;
use super::shape::{Shape, Text, record};
use super::steps::NAME;

/// These are the endings of a picture's file, each with its media type.
const KINDS: [(&str, &str); 6] = [
    (".png", "image/png"),
    (".jpg", "image/jpeg"),
    (".jpeg", "image/jpeg"),
    (".gif", "image/gif"),
    (".webp", "image/webp"),
    (".svg", "image/svg+xml"),
];

record! {
    #[derive(serde::Serialize)]
    Picture {
        name: String => NAME, "Name", "A text shows it with ![what it shows](name). An agent can wear it as its face.";
        source: String => Shape::Text(Text::Picture),
            "Picture", "Open a small picture to carry it in the study, or type the name of a file beside the site.";
    }
}

impl Picture {
    /// The name of its file beside the site. `None` if the study carries it.
    pub fn file_name(&self) -> Option<&str> {
        (!self.source.starts_with("data:")).then_some(&self.source)
    }

    /// Makes the source of a picture that a study carries. `None` if the file's name is not that of a picture.
    pub fn carried(file_name: &str, bytes: &[u8]) -> Option<String> {
        Some(format!("data:{};base64,{}", media_type(file_name)?, data_encoding::BASE64.encode(bytes)))
    }
}

impl Design {
    pub fn picture(&self, name: &str) -> Option<&Picture> {
        self.pictures.iter().find(|picture| picture.name == name)
    }
}

fn media_type(file_name: &str) -> Option<&'static str> {
    KINDS.iter().find(|(ending, _)| file_name.to_ascii_lowercase().ends_with(ending)).map(|&(_, kind)| kind)
}

pub(super) fn check_source(source: &str) -> Result<(), String> {
    let is_carried = KINDS.iter().any(|(_, kind)| source.starts_with(&format!("data:{kind};base64,")));
    if is_carried || (crate::delivery::is_neighbor(source) && media_type(source).is_some()) {
        Ok(())
    } else {
        Err("must be a PNG, JPEG, GIF, WebP or SVG picture, in the study or in a file beside the site. \
             No picture is fetched from another host"
            .into())
    }
}
