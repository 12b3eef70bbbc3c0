use std::thread;

use evoforge_server::Config;
use tempfile::TempDir;

use crate::harness::on_both;
use crate::http::Client;
use crate::postgres;

on_both! {
    fn a_newer_database_is_refused_untouched(server) {
        // A migration that this version would apply is missing, so any change would show.
        server.sql("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 2");
        let versions = || server.sql("SELECT CAST(version AS TEXT) FROM _sqlx_migrations ORDER BY 1");
        let before = versions();
        let error = evoforge_server::Server::start(server.config.clone()).err().unwrap();
        assert!(error.to_string().contains("newer Evoforge"), "{error}");
        assert_eq!(versions(), before);
    }

    fn the_openapi_document_is_whole(server) {
        let reply = server.get("/openapi.json");
        let (document, text) = (reply.ok(), reply.text());
        assert!(document["paths"]["/api/listings"]["get"]["parameters"].is_array());
        for rest in text.split("\"$ref\":\"#").skip(1) {
            let pointer = rest.split('"').next().unwrap();
            assert!(document.pointer(pointer).is_some(), "{pointer} is missing");
        }
    }
}

#[test]
fn instances_may_start_at_once_on_an_empty_database() {
    for database in [None].into_iter().chain(postgres::new_database().map(Some)) {
        let folder = TempDir::new().unwrap();
        let mut config = Config::new(folder.path().join("a ?#% folder"));
        config.database = database;
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| {
                    let server = evoforge_server::Server::start(config.clone()).unwrap();
                    Client::new(&server.url()).get("/api/listings").ok();
                });
            }
        });
    }
}
