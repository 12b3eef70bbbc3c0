use std::fs;
use std::path::Path;

use crate::harness::Server;

#[test]
fn every_file_of_the_page_is_served_under_a_strict_policy() {
    let server = Server::sqlite(&[]);
    let page = server.get("/");
    assert!(page.text().contains("/studio/main.js"));
    let policy = page.header("content-security-policy");
    assert!(policy.contains("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
    assert!(!policy.contains("unsafe"));
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("studio")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if name != "index.html" && !name.ends_with(".d.ts") {
            let served = server.get(&format!("/studio/{name}")).text();
            assert_eq!(served, fs::read_to_string(&path).unwrap(), "list {name} in page.rs");
        }
    }
}

#[test]
fn each_start_has_a_key_of_its_own() {
    let server = Server::sqlite(&[]);
    let key = |server: &Server| server.studio_link.split_once("#key=").unwrap().1.to_owned();
    assert_ne!(key(&server), key(&server.twin()));
}
