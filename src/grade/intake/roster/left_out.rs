//! An entry of the download that is in no submission. It is for the teacher alone.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};

use crate::grade::intake::finding::shown;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LeftOut {
    pub path: Vec<String>,
    pub why: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    Litter,
    ServicesOwn,
    Nobodys,
}

impl LeftOut {
    pub fn new(folder: &[String], name: &str, why: Reason) -> Self {
        Self { path: [folder, &[name.into()]].concat(), why }
    }

    pub fn needs_look(&self) -> bool {
        self.why == Reason::Nobodys
    }
}

impl Display for LeftOut {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let why = match self.why {
            Reason::Litter => "was passed over: a system or a build left it",
            Reason::ServicesOwn => "was passed over: it is the service's receipt or index",
            Reason::Nobodys => "belongs to nobody, and was not marked",
        };
        write!(out, "{} {why}.", shown(&self.path))
    }
}
