//! The server's routes and their JSON, from the OpenAPI document of a running server.

use std::io::{self, Write};
use std::net::TcpStream;

use anyhow::{Context, Result};
use serde_json::Value;

use super::json::{elements, members, text};
use super::listing::Lines;
use crate::demo::server::Server;
use crate::{files, repo};

pub fn routes() -> Result<Lines> {
    let folder = repo::target()?.join("tmp/surface-server");
    files::create_empty_folder(&folder)?;
    let server = Server::start(&folder, &[])?;
    let mut stream = TcpStream::connect(server.address())?;
    write!(stream, "GET /openapi.json HTTP/1.0\r\nHost: {}\r\n\r\n", server.address())?;
    let answer = io::read_to_string(stream)?;
    let (_, body) = answer.split_once("\r\n\r\n").context("the server's answer has no body")?;
    Ok(lines_of(&serde_json::from_str(body)?))
}

fn lines_of(document: &Value) -> Lines {
    let mut lines = Lines::new();
    for (path, methods) in members(&document["paths"]) {
        for (method, operation) in members(methods) {
            add_operation(&format!("{path} {}", method.to_uppercase()), operation, &mut lines);
        }
    }
    for (name, schema) in members(&document["components"]["schemas"]) {
        add_schema(name, schema, &mut lines);
    }
    lines
}

fn add_operation(route: &str, operation: &Value, lines: &mut Lines) {
    let needs_token = elements(&operation["security"]).any(|way| way.get("token").is_some());
    lines.insert(format!("{route}{}", if needs_token { " with a token" } else { "" }));
    for parameter in elements(&operation["parameters"]) {
        let optional = if parameter["required"] == true { "" } else { "?" };
        let (place, name) = (text(&parameter["in"]), text(&parameter["name"]));
        add_schema(&format!("{route} {place} {name}{optional}"), &parameter["schema"], lines);
    }
    // Every route has the same `default`, a refusal.
    let answers = members(&operation["responses"]).filter(|(status, _)| *status != "default");
    let answers = answers.map(|(status, answer)| (format!("{route} {status}"), answer));
    let request = operation.get("requestBody").map(|body| (format!("{route} takes"), body));
    for (label, message) in answers.chain(request) {
        if message["content"].is_null() {
            lines.insert(label.clone());
        }
        for (media, content) in members(&message["content"]) {
            add_schema(&format!("{label} {media}"), &content["schema"], lines);
        }
    }
}

fn add_schema(label: &str, schema: &Value, lines: &mut Lines) {
    let named = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next());
    let types = elements(&schema["type"]).map(text).chain(schema["type"].as_str()).chain(named);
    let types = types.map(String::from).chain(elements(&schema["enum"]).map(Value::to_string));
    lines.extend(types.map(|kind| format!("{label}: {kind}")));
    if schema.is_null() {
        lines.insert(label.into());
    }
    for (name, field) in members(&schema["properties"]) {
        let optional = if elements(&schema["required"]).any(|it| it == name) { "" } else { "?" };
        add_schema(&format!("{label}.{name}{optional}"), field, lines);
    }
    for (key, suffix) in [("items", "[]"), ("additionalProperties", ".*")] {
        if schema[key].is_object() {
            add_schema(&format!("{label}{suffix}"), &schema[key], lines);
        }
    }
    for part in ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| elements(&schema[key])) {
        add_schema(label, part, lines);
    }
}
