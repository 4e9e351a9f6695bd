import doctest
import re
from importlib.util import find_spec

import pytest
from helpers import ROOT, read_record, review

import letruc

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_PETTINGZOO = pytest.mark.skipif(not find_spec("pettingzoo"), reason="needs PettingZoo")


@pytest.mark.parametrize("page", ["python.md", pytest.param("bots.md", marks=NEEDS_PETTINGZOO)])
def test_the_python_examples_run(page):
    code = "\n".join(re.findall(r"```pycon\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL))
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(code, {}, page, page, 0))
    assert results.attempted > 0
    assert results.failed == 0


def test_the_example_record_reviews_cleanly():
    text = re.search(r"```\n(Le Truc record.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)[1]
    reviewed = review(read_record(text.encode()))
    assert (bool(reviewed.decisions), reviewed.ungraded_rounds) == (True, [])


def test_every_public_name_exists_and_is_documented():
    page = (ROOT / "docs/python.md").read_text()
    assert [name for name in letruc.__all__ if f"`{getattr(letruc, name).__name__}" not in page] == []


def anchors(page):
    """Of its headings, as GitHub makes them."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"
