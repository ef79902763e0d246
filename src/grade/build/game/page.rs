//! Puts a compiled game on a page, with the code that the kit's `cargo web` uses.

use std::fs;
use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::grade::build::toolchain::Toolchain;
use crate::grade::work::Work;
use crate::kit::support::tools::page::Page;

pub fn html(toolchain: &Toolchain, work: &Work, wasm: &[u8]) -> Result<String> {
    // The usual level takes twice as long, to save a few parts in a hundred.
    let mut gzip = GzEncoder::new(Vec::new(), Compression::new(3));
    gzip.write_all(wasm)?;
    let mut assets = Vec::new();
    for (path, bytes) in &work.extras {
        if path.starts_with("assets/") {
            assets.push((path.clone(), bytes.clone()));
        }
    }
    let page = Page {
        title: work.solution.kit.title,
        loader: &fs::read_to_string(&toolchain.loader)?,
        gzipped_wasm: &gzip.finish()?,
        assets: &assets,
    };
    Ok(page.html(|name| work.solution.text_of(&format!("support/tools/{name}")).into()))
}
