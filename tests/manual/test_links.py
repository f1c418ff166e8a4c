"""Every link between the manual's pages leads somewhere."""

import re

import pytest

from harness import ROOT

PAGES = sorted([ROOT / "README.md", *(
    page for folder in ("docs", "editors", "wads")
    for page in (ROOT / folder).rglob("*.md"))])


def anchors(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")
            for title in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


def broken_links(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for name, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield name + "#" * bool(anchor) + anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_no_link_is_broken(page):
    assert not list(broken_links(page))


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text("# One, two\n[a](a.md#one-two) [b](b.md) [c](#three)\n")
    assert list(broken_links(page)) == ["b.md", "#three"]
