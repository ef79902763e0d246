use std::sync::Arc;

use super::made_up::{memory, with_body};
use crate::grade::marks::Marks;
use crate::grade::summary::Summary;
use crate::grade::summary::own_code::OwnCode;
use crate::grade::work::Work;

/// The solution's files, with one function given another body and perhaps helpers.
pub fn solution_with(function: &str, body: &str, helpers: &str) -> Vec<String> {
    memory().files.iter().map(|file| with_body(&file.text, function, body, helpers)).collect()
}

pub fn own_code(files: &[String], steps_done: usize) -> OwnCode {
    let files = files.iter().cloned().map(Some).collect();
    let work = Work { solution: memory(), files, extras: Default::default() };
    OwnCode::of(&Marks { work: Some(work), ..Marks::default() }, steps_done)
}

/// `number` counts from 1.
pub fn summary(number: usize, name: &str, files: &[String]) -> Summary {
    Summary {
        name: name.into(),
        page: format!("{number:03}-{name}"),
        version: format!("v{}", files.concat().len()),
        code: Arc::new(own_code(files, 0)),
        ..Summary::default()
    }
}
