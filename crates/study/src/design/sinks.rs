//! Where a study's data goes.

use serde::Deserialize;

use super::shape::{Shape, Text, Variant, record};
use super::steps::LINE;
use crate::formats::address;

pub(super) const ADDRESS: Shape = Shape::Text(Text::Address);

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Sink {
    Download {},
    Code {},
    Datapipe(Datapipe),
    Jatos {},
    Qualtrics(Qualtrics),
    Post(Post),
}

pub(super) const SINK: Shape = Shape::Tagged {
    common: &[],
    variants: &[
        Variant { tag: "datapipe", label: "DataPipe", fields: Datapipe::FIELDS },
        Variant { tag: "download", label: "A file that the participant downloads", fields: &[] },
        Variant { tag: "code", label: "A result code, for a class", fields: &[] },
        Variant { tag: "jatos", label: "JATOS", fields: &[] },
        Variant { tag: "qualtrics", label: "The Qualtrics survey that frames the study", fields: Qualtrics::FIELDS },
        Variant { tag: "post", label: "A POST to your own address", fields: Post::FIELDS },
    ],
};

record! {
    Datapipe {
        experiment: String => LINE, "Experiment ID", "From your DataPipe dashboard. Leave Psych-DS metadata off there.";
        kept_in: Option<String> = null => LINE,
            "Where DataPipe keeps the data",
            "The consent step names it. For example: the lab's Google Drive, or Harvard Dataverse.";
        checkpoints: bool = true => Shape::Switch,
            "Send checkpoints", "One file after each game and survey. Each counts toward DataPipe's session limit.";
        address: String = "https://pipe.jspsych.org" => ADDRESS, "DataPipe's address", "Change it only for a stand-in.";
    }
}

record! {
    Qualtrics {
        address: String => ADDRESS,
            "The survey's link",
            "Paste the whole link that participants open, such as https://school.eu.qualtrics.com/jfe/form/SV_x. \
             Only a survey on exactly that host is sent the data.";
    }
}

record! {
    Post {
        address: String => ADDRESS, "Address", "It gets each session as JSON, and must allow cross-origin requests.";
        checkpoints: bool = true => Shape::Switch, "Send checkpoints", "One after each game and survey.";
    }
}

impl Sink {
    /// The host that gets the data. `site` is the one that serves the study.
    pub fn host(&self, site: &str) -> Option<String> {
        match self {
            Self::Download {} | Self::Code {} => None,
            Self::Jatos {} => Some(site.into()),
            Self::Datapipe(Datapipe { address, .. })
            | Self::Qualtrics(Qualtrics { address })
            | Self::Post(Post { address, .. }) => address::host(address),
        }
    }

    /// The browser sends it the data. Otherwise the participant hands that in.
    pub fn is_remote(&self) -> bool {
        !matches!(self, Self::Download {} | Self::Code {})
    }

    /// It is the survey that frames the study, which is told of every ending and is sent no files.
    pub fn is_survey(&self) -> bool {
        matches!(self, Self::Qualtrics(_))
    }

    pub fn takes_checkpoints(&self) -> bool {
        matches!(
            self,
            Self::Jatos {}
                | Self::Datapipe(Datapipe { checkpoints: true, .. })
                | Self::Post(Post { checkpoints: true, .. })
        )
    }
}
