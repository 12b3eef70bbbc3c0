//! Reading a page's headings, links and code.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::{files, repo};

#[derive(Default)]
pub struct Page {
    /// From the repository's root.
    pub path: PathBuf,
    pub anchors: Vec<String>,
    /// Each target, of pictures too, with its line.
    pub links: Vec<(usize, String)>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub line: usize,
    pub language: String,
    pub code: String,
    pub mark: Option<Mark>,
}

/// A comment such as `<!-- not run: it installs a program -->`, just before a block.
#[derive(Debug, PartialEq)]
pub enum Mark {
    NotRun,
    /// A test runs it by this name.
    Example(String),
    /// It is this file, which a later command reads.
    File(String),
    /// The commands expect the reader to have these files, and folders that end in `/`.
    Given(Vec<String>),
}

impl Page {
    pub fn all() -> Result<Vec<Self>> {
        let root = repo::root();
        let mut paths = vec![root.join("README.md")];
        paths.extend(files::walk(&root.join("docs"), |_| true)?);
        paths.retain(|path| files::name(path).ends_with(".md"));
        let read = |path: &PathBuf| {
            let text = String::from_utf8(files::read(path)?)?;
            Ok(Self::parse(path.strip_prefix(&root)?, &text.replace("\r\n", "\n")))
        };
        paths.iter().map(read).collect()
    }

    pub fn parse(path: impl Into<PathBuf>, source: &str) -> Self {
        let mut page = Self { path: path.into(), ..Self::default() };
        let (mut text, mut mark) = (String::new(), None);
        for (event, range) in Parser::new_ext(source, Options::ENABLE_TABLES).into_offset_iter() {
            let line = || source[..range.start].matches('\n').count() + 1;
            match event {
                Event::Html(comment) => mark = Mark::parse(&comment),
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push((line(), dest_url.into_string()));
                }
                Event::Start(Tag::CodeBlock(kind)) => {
                    let language = match kind {
                        CodeBlockKind::Fenced(language) => language.into_string(),
                        CodeBlockKind::Indented => String::new(),
                    };
                    let code = String::new();
                    page.blocks.push(Block { line: line(), language, code, mark: mark.take() });
                    text.clear();
                }
                Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::Table(_)) => {
                    (text, mark) = (String::new(), None);
                }
                Event::End(TagEnd::Heading(_)) => page.add_anchor(&text),
                Event::End(TagEnd::CodeBlock) => {
                    if let Some(block) = page.blocks.last_mut() {
                        block.code.clone_from(&text);
                    }
                }
                _ => {}
            }
        }
        page
    }

    pub fn fault(&self, line: usize, cause: impl std::fmt::Display) -> anyhow::Error {
        anyhow!("{}:{line}: {cause}", self.path.display())
    }

    /// As GitHub names a heading.
    fn add_anchor(&mut self, heading: &str) {
        let mut name = heading.to_lowercase().replace(' ', "-");
        name.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        let (mut anchor, mut repeats) = (name.clone(), 0);
        while self.anchors.contains(&anchor) {
            repeats += 1;
            anchor = format!("{name}-{repeats}");
        }
        self.anchors.push(anchor);
    }
}

impl Mark {
    fn parse(comment: &str) -> Option<Self> {
        let words = comment.trim().strip_prefix("<!--")?.strip_suffix("-->")?;
        let (kind, value) = words.trim().split_once(": ")?;
        match kind {
            "not run" => Some(Self::NotRun),
            "example" => Some(Self::Example(value.into())),
            "file" => Some(Self::File(value.into())),
            "given" => Some(Self::Given(value.split(", ").map(String::from).collect())),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_get_the_anchors_that_github_gives_them() {
        let page = Page::parse("a.md", "# C and C++\n## In `game.json`\n## Limits\n## Limits\n");
        assert_eq!(page.anchors, ["c-and-c", "in-gamejson", "limits", "limits-1"]);
    }

    #[test]
    fn a_mark_needs_a_value_and_covers_only_the_block_right_after_it() {
        let block = "```sh\nls\n```\n";
        let (mark, bare) = ("<!-- not run: why -->\n", "<!-- not run: -->\n");
        let page =
            Page::parse("a.md", &format!("{mark}{block}{block}{mark}Text\n{block}{bare}{block}"));
        let marks: Vec<_> = page.blocks.iter().map(|block| &block.mark).collect();
        assert_eq!(marks, [&Some(Mark::NotRun), &None, &None, &None]);
        assert_eq!((page.blocks[1].line, page.blocks[1].code.as_str()), (5, "ls\n"));
    }
}
