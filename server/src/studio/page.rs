//! The page's files, which are part of the program.

use axum::Router;
use axum::http::header::{CONTENT_SECURITY_POLICY, CONTENT_TYPE, X_FRAME_OPTIONS};
use axum::routing::get;

use crate::app::App;

/// Trusted types make the browser itself refuse to turn a string into markup.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

macro_rules! files {
    ($($name:literal)*) => { &[$(($name, include_str!(concat!("../../studio/", $name)))),*] };
}

const FILES: &[(&str, &str)] = files! {
    "api.js" "bench.js" "card.js" "cards.css" "dom.js" "frame.css" "gallery.js" "glb.js"
    "icon.svg" "index.html" "main.js" "memory.js" "photo.js" "ratings.js" "renderer.js" "room.js"
    "rooms.js" "set.js" "stage.js" "turntable.js"
};

pub fn router() -> Router<App> {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let path = if name == "index.html" { "/".into() } else { format!("/studio/{name}") };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let headers =
            [(CONTENT_TYPE, kind), (CONTENT_SECURITY_POLICY, POLICY), (X_FRAME_OPTIONS, "DENY")];
        router.route(&path, get(move || async move { (headers, text) }))
    })
}
