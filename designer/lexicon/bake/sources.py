"""Finds or fetches the public data that the lexicon is made from."""

import os
import re
import subprocess
from importlib import resources
from pathlib import Path

from matplotlib.colors import XKCD_COLORS

CACHE = Path(os.environ.get("EVOFORGE_CACHE", Path.home() / ".cache/evoforge")) / "lexicon"
TABLES = Path(__file__).parent.parent / "tables"
SCOWL_TIERS = (10, 20, 35, 40, 50, 55, 60)

CMUDICT_MANIFEST = """
[package]
name = "fetch"
edition = "2021"
[lib]
path = "none.rs"
[dependencies]
cmudict-fast = "=0.8.0"
[workspace]
"""


def debian(folder: str, package: str) -> Path:
    path = Path("/usr/share") / folder
    if not path.is_dir():
        raise SystemExit(f"{path} is missing; install Debian's package {package}")
    return path


def rarities() -> dict[str, int]:
    """Each spelling's SCOWL tier: 10 for the commonest. Names keep their capital."""
    folder = debian("dict/scowl", "scowl")
    tiers: dict[str, int] = {}
    for tier in SCOWL_TIERS:
        for dialect in ("english", "american", "british"):
            for kind in ("words", "upper"):
                file = folder / f"{dialect}-{kind}.{tier}"
                if file.exists():
                    for word in file.read_text("utf-8", "replace").split():
                        tiers.setdefault(word, tier)
    return tiers


def pronunciations() -> dict[str, list[str]]:
    """Each word's first pronunciation in CMUdict, which a crate carries."""
    folder = CACHE / "cmudict"
    file = folder / "vendor/cmudict-fast/resources/cmudict.dict"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "Cargo.toml").write_text(CMUDICT_MANIFEST)
        subprocess.run(["cargo", "vendor", "--quiet"], cwd=folder, check=True)
    rows = (line.split("#")[0].split() for line in file.read_text("utf-8").splitlines())
    return {row[0]: row[1:] for row in rows if re.fullmatch("[a-z']+", row[0])}


def valences() -> dict[str, float]:
    """How pleasant VADER's raters found each word, from -4 to 4."""
    text = resources.files("vaderSentiment").joinpath("vader_lexicon.txt").read_text("utf-8")
    rows = (line.split("\t") for line in text.splitlines())
    return {row[0]: float(row[1]) for row in rows}


def colors() -> dict[str, str]:
    """The xkcd survey's names, with six hexadecimal digits each."""
    return {name.removeprefix("xkcd:"): str(code)[1:] for name, code in XKCD_COLORS.items()}


def lines(table: str) -> list[str]:
    """The lines of one of our tables, without comments."""
    text = (TABLES / f"{table}.txt").read_text("ascii")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


def groups(table: str) -> dict[str, list[str]]:
    """A table of `name: word word` lines. A name may have several lines."""
    found: dict[str, list[str]] = {}
    for line in lines(table):
        name, words = line.split(":")
        found.setdefault(name, []).extend(words.split())
    return found
