use std::net::TcpListener;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use tiny_http::{Method, Response};

use crate::rig::{Process, Server, get, knock, play};

#[derive(Default)]
struct Sidecar {
    state: &'static str,
    /// The paths of the requests that were accepted as POSTs.
    posts: Vec<String>,
}

/// A mock of the SDK server, whose first answer is a failure, as while it starts. Returns its port.
fn mock() -> (String, Arc<Mutex<Sidecar>>) {
    let server = tiny_http::Server::http("127.0.0.1:0").expect("a port");
    let port = server.server_addr().to_ip().expect("it is TCP").port().to_string();
    let shared = Arc::<Mutex<Sidecar>>::default();
    let own = shared.clone();
    std::thread::spawn(move || {
        for (index, request) in server.incoming_requests().enumerate() {
            let mut sidecar = own.lock().expect("no panic");
            let state = match (request.method(), request.url()) {
                _ if index == 0 => None,
                (Method::Post, "/ready") => Some("Ready"),
                (Method::Post, "/allocate") => Some("Allocated"),
                (Method::Post, "/shutdown") => Some("Shutdown"),
                (Method::Post, "/health") | (Method::Get, "/gameserver") => Some(sidecar.state),
                _ => None,
            };
            if state.is_some() && *request.method() == Method::Post {
                sidecar.posts.push(request.url().into());
            }
            sidecar.state = state.unwrap_or(sidecar.state);
            let body = format!(r#"{{ "status": {{ "state": "{}" }} }}"#, sidecar.state);
            let status = if state.is_some() { 200 } else { 503 };
            _ = request.respond(Response::from_string(body).with_status_code(status));
        }
    });
    (port, shared)
}

fn besides_health(sidecar: &Mutex<Sidecar>) -> Vec<String> {
    let posts = &sidecar.lock().expect("no panic").posts;
    assert!(posts.iter().any(|path| path == "/health"), "{posts:?}");
    posts.iter().filter(|path| *path != "/health").cloned().collect()
}

#[test]
fn a_server_is_ready_then_allocates_itself_for_a_player_and_shuts_down_after_the_match() {
    let (port, sidecar) = mock();
    let mut server = Server::start("--players 1 --ticks 180", &[("AGONES_SDK_HTTP_PORT", &port)]);
    let lobby = knock(&server.logs("listening"));
    server.logs("ready");
    play(lobby, drop).unwrap();
    assert_eq!(server.status(), Some(0));
    assert_eq!(besides_health(&sidecar), ["/ready", "/allocate", "/shutdown"]);
}

#[test]
fn a_server_that_is_allocated_to_players_who_never_come_gives_itself_back() {
    let (port, sidecar) = mock();
    let mut server = Server::start("--patience 1", &[("AGONES_SDK_HTTP_PORT", &port)]);
    server.logs("ready");
    sidecar.lock().unwrap().state = "Allocated";
    server.logs("no player has come");
    assert_eq!(server.status(), Some(0));
    assert_eq!(besides_health(&sidecar), ["/ready", "/shutdown"]);
}

#[test]
fn agones_own_sdk_server_sees_it_ready_allocated_and_shut_down() {
    let Some(program) = std::env::var_os("AGONES_SDK_SERVER") else {
        return eprintln!("skipped: AGONES_SDK_SERVER is not set");
    };
    let free = [(); 2].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
    let [http, grpc] = free.map(|socket| socket.local_addr().unwrap().port().to_string());
    let flags = ["--local", "--address", "127.0.0.1", "--http-port", &http, "--grpc-port", &grpc];
    let _sdk = Process(Command::new(program).args(flags).stderr(Stdio::null()).spawn().unwrap());
    let state = || {
        let text = get(&format!("http://127.0.0.1:{http}/gameserver")).unwrap();
        serde_json::from_str::<serde_json::Value>(&text).unwrap()["status"]["state"].clone()
    };
    let mut server = Server::start("--players 1 --ticks 240", &[("AGONES_SDK_HTTP_PORT", &http)]);
    let lobby = knock(&server.logs("listening"));
    server.logs("ready");
    assert_eq!(state(), "Ready");
    play(lobby, drop).unwrap();
    server.logs("allocated");
    assert_eq!((server.status(), state()), (Some(0), "Shutdown".into()));
}
