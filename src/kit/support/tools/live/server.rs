//! Serves the page, its state and the game, to this computer only. No address names a file on disk.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io, thread};

use tiny_http::{Header, Method, Request, Response};

use crate::state::{Game, SharedState};

/// .devcontainer forwards the first of these. With 0, the system picks one that is free.
const PORTS: [u16; 5] = [7878, 7879, 7880, 7881, 0];
/// The page asks again after this, before a proxy would give up on it.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const TEXT: &str = "text/plain; charset=utf-8";
const BYTES: &str = "application/octet-stream";

const INDEX: &str = include_str!("page/index.html");
const PARTS: [(&str, &str, &str); 8] = [
    ("/page.css", "text/css; charset=utf-8", include_str!("page/page.css")),
    ("/page.js", SCRIPT, include_str!("page/page.js")),
    ("/elements.js", SCRIPT, include_str!("page/elements.js")),
    ("/news.js", SCRIPT, include_str!("page/news.js")),
    ("/player.js", SCRIPT, include_str!("page/player.js")),
    ("/frame.html", HTML, include_str!("page/frame.html")),
    ("/frame.js", SCRIPT, include_str!("page/frame.js")),
    ("/trouble.js", SCRIPT, include_str!("page/trouble.js")),
];

struct Site {
    title: String,
    port: u16,
    state: Arc<SharedState>,
}

/// Serves from now on, and returns the port.
pub fn start(title: &str, state: Arc<SharedState>) -> io::Result<u16> {
    let listener = TcpListener::bind(&PORTS.map(|port| (Ipv4Addr::LOCALHOST, port).into())[..])?;
    let port = listener.local_addr()?.port();
    let server = tiny_http::Server::from_listener(listener, None).map_err(io::Error::other)?;
    let site = Arc::new(Site { title: title.to_owned(), port, state });
    thread::spawn(move || {
        for request in server.incoming_requests() {
            let site = Arc::clone(&site);
            // A request for the state waits for a change, and must not hold up the others.
            thread::spawn(move || site.answer(request));
        }
    });
    Ok(port)
}

/// The name under which GitHub forwards a port of a codespace.
pub fn codespace_host(port: u16) -> Option<String> {
    let name = env::var("CODESPACE_NAME").ok()?;
    let domain = env::var("GITHUB_CODESPACES_PORT_FORWARDING_DOMAIN").ok()?;
    Some(format!("{name}-{port}.{domain}"))
}

impl Site {
    fn answer(&self, request: Request) {
        let (status, kind, body) = if !self.is_own_host(&request) {
            (403, TEXT, format!("Open http://127.0.0.1:{} instead.", self.port).into())
        } else if !matches!(request.method(), Method::Get | Method::Head) {
            (405, TEXT, "This page can only be read.".into())
        } else {
            match self.find(request.url()) {
                Some((kind, body)) => (200, kind, body),
                None => (404, TEXT, "There is nothing here.".into()),
            }
        };
        let mut response = Response::from_data(body).with_status_code(status);
        let headers = [
            ("Content-Type", kind),
            ("Cache-Control", "no-store"),
            ("X-Content-Type-Options", "nosniff"),
            ("Cross-Origin-Resource-Policy", "same-origin"),
        ];
        for (name, value) in headers {
            response.add_header(Header::from_bytes(name, value).expect("these are ASCII"));
        }
        // The page may have been closed.
        let _ = request.respond(response.with_chunked_threshold(usize::MAX));
    }

    /// Another site could point a name of its own at this computer, and read the student's code.
    /// The port does not matter, as an editor or ssh may forward this one from any other.
    fn is_own_host(&self, request: &Request) -> bool {
        let Some(host) = request.headers().iter().find(|header| header.field.equiv("Host")) else {
            return false;
        };
        let host = host.value.as_str().to_lowercase();
        let name = match host.rsplit_once(':') {
            Some((name, port)) if port.parse::<u16>().is_ok() => name,
            _ => &host,
        };
        ["127.0.0.1", "localhost", "[::1]"].contains(&name)
            || codespace_host(self.port).is_some_and(|own| own.eq_ignore_ascii_case(name))
    }

    /// The type and contents of what is at `url`.
    fn find(&self, url: &str) -> Option<(&'static str, Vec<u8>)> {
        let path = url.split('?').next()?;
        if let Some((_, kind, text)) = PARTS.iter().find(|(own, ..)| *own == path) {
            return Some((kind, text.as_bytes().to_vec()));
        }
        match path.split('/').collect::<Vec<_>>()[..] {
            ["", ""] => {
                let title = self.title.replace('&', "&amp;").replace('<', "&lt;");
                Some((HTML, INDEX.replace("{{title}}", &title).into()))
            }
            ["", "state", seen] => {
                let state = self.state.read_after(seen.parse().ok()?, LONGEST_WAIT);
                Some(("application/json", state.to_json(&self.title).to_string().into()))
            }
            ["", "loader.js"] => {
                Some((SCRIPT, self.state.read().game.as_ref()?.1.loader.clone().into()))
            }
            ["", "game", id] => Some((BYTES, self.game(id)?.wasm.clone())),
            ["", "asset", id, index] => {
                let game = self.game(id)?;
                let file = game.assets.get(index.parse::<usize>().ok()?)?;
                Some((BYTES, fs::read(file).ok()?))
            }
            _ => None,
        }
    }

    fn game(&self, id: &str) -> Option<Arc<Game>> {
        let (save, game) = self.state.read().game.clone()?;
        if save.to_string() == id { Some(game) } else { None }
    }
}
