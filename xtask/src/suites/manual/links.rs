//! Every relative link leads somewhere, and something leads to every page and picture.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};

use super::page::Page;
use crate::files;
use crate::suites::worst_of;

pub fn check(root: &Path, pages: &[Page]) -> Result<()> {
    let (mut faults, mut linked) = (Vec::new(), BTreeSet::new());
    for page in pages {
        for (line, link) in page.links.iter().filter(|(_, link)| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = resolve(&page.path, file);
            let has_anchor =
                |it: &Page| it.path == target && it.anchors.iter().any(|name| name == anchor);
            if !root.join(&target).exists() {
                faults.push(page.fault(*line, format!("{link} leads to no file")));
            } else if !anchor.is_empty() && !pages.iter().any(has_anchor) {
                faults.push(page.fault(*line, format!("{link} leads to no heading")));
            }
            if target != page.path {
                linked.insert(root.join(target));
            }
        }
    }
    for file in files::walk(&root.join("docs"), |_| true)? {
        if !linked.contains(&file) && !files::name(&file).starts_with('.') {
            faults.push(anyhow!("no page links to {}", file.strip_prefix(root)?.display()));
        }
    }
    worst_of(faults.into_iter().map(Err))
}

fn resolve(page: &Path, link: &str) -> PathBuf {
    let mut target = page.to_owned();
    if !link.is_empty() {
        target.pop();
    }
    for part in Path::new(link).components() {
        if part != Component::CurDir && (part != Component::ParentDir || !target.pop()) {
            target.push(part);
        }
    }
    target
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faults(readme: &str, guide: &str) -> String {
        let root = tempfile::tempdir().unwrap();
        let pages = [("README.md", readme), ("docs/deep/guide.md", guide)].map(|(path, text)| {
            files::replace(&root.path().join(path), text).unwrap();
            Page::parse(path, text)
        });
        check(root.path(), &pages).map_or_else(|error| error.to_string(), |()| String::new())
    }

    #[test]
    fn broken_links_and_lost_pages_are_named() {
        let readme = "# Top\n[a](docs/deep/guide.md#use) [b](https://example.org/x)";
        assert_eq!(faults(readme, "# Use\n[a](../../README.md#top) [b](#use)"), "");
        assert_eq!(
            faults(readme, "# Other"),
            "README.md:2: docs/deep/guide.md#use leads to no heading"
        );
        assert!(
            faults(readme, "# Use\n\n| a |\n|---|\n| ![b](b.png) |")
                .ends_with(":5: b.png leads to no file")
        );
        assert!(faults("# Top", "# Use\n[a](#use)").starts_with("no page links to docs"));
    }
}
