//! Draws a PNG file by its name, so that a student's function needs no `await` and no cache.

use std::cell::RefCell;
use std::collections::HashMap;
use std::env;
use std::path::Path;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use macroquad::prelude::*;

use super::frame::stay_awake;

type Loading = Pin<Box<dyn Future<Output = Result<Vec<u8>, macroquad::Error>>>>;

enum Picture {
    /// A page hands a file over a moment after it is asked for.
    Loading(Loading),
    Ready(Texture2D),
    Unusable(&'static str),
}

thread_local!(static PICTURES: RefCell<HashMap<String, Picture>> = RefCell::default());

/// Draws a file such as `"assets/1.png"` in the middle of `place`, as large as fits.
#[track_caller]
pub fn draw_picture(path: &str, place: Rect) {
    match texture(path) {
        Ok(Some(texture)) => {
            let size = texture.size() * (place.size() / texture.size()).min_element();
            let corner = place.center() - size / 2.0;
            let params = DrawTextureParams { dest_size: Some(size), ..Default::default() };
            draw_texture_ex(&texture, corner.x, corner.y, WHITE, params);
        }
        Ok(None) => stay_awake(),
        Err(why) => panic!("{path} {why}"),
    }
}

/// `None` until it has loaded.
fn texture(path: &str) -> Result<Option<Texture2D>, &'static str> {
    PICTURES.with_borrow_mut(|pictures| {
        let picture = pictures.entry(path.into()).or_insert_with(|| start_loading(path));
        if let Picture::Loading(loading) = picture {
            match loading.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
                Poll::Ready(Ok(bytes)) => *picture = decoded(&bytes),
                Poll::Ready(Err(_)) => *picture = Picture::Unusable("is not there"),
                Poll::Pending => {}
            }
        }
        match picture {
            Picture::Loading(_) => Ok(None),
            Picture::Ready(texture) => Ok(Some(texture.clone())),
            Picture::Unusable(why) => Err(*why),
        }
    })
}

fn start_loading(path: &str) -> Picture {
    // Only assets/ goes into the page and the zip, so any other file would work here alone.
    if !path.trim_start_matches("./").replace('\\', "/").starts_with("assets/") {
        return Picture::Unusable(
            "must be in the folder assets, and be named like \"assets/1.png\"",
        );
    }
    // `cargo run` names the project's folder, whichever folder it was typed in.
    let project = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
    let path = Path::new(&project).join(path).to_string_lossy().into_owned();
    Picture::Loading(Box::pin(async move { load_file(&path).await }))
}

fn decoded(bytes: &[u8]) -> Picture {
    match Image::from_file_with_format(bytes, Some(ImageFormat::Png)) {
        Ok(image) => Picture::Ready(Texture2D::from_image(&image)),
        Err(_) => Picture::Unusable("is not a PNG picture. Save it as one: renaming is not enough"),
    }
}
