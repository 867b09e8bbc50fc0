"""What report.html and junit.xml say, against results.json."""

import html
import re
from xml.etree import ElementTree

import pytest
from conftest import HOSTILE


def text_of(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def between(start, end, markup):
    return re.findall(f"{start}(.*?){end}", markup, re.DOTALL)


def listed_bins(section, heading, noun):
    names = []
    for tile in between(r'<details class="(?:full|part|none|never)', "</details>", section):
        instruction = between("</i>", "[ <]", tile)[0]
        for items in between(f"<h4>{heading}</h4><ul><li>", "</ul>", tile):
            names += [f"{instruction}: {text_of(item)}" for item in items.split("<li>")]
    for items in between(f"{noun} bins?</summary><ul><li>", "</ul>", section):
        names += map(text_of, items.split("<li>"))
    return sorted(names)


@pytest.mark.parametrize(
    ("heading", "status"), [("Empty", "empty"), ("Proved unreachable", "unreachable")]
)
def test_every_bin_that_was_not_hit_is_named(failed, heading, status):
    sections = between('<section id="core-', "</section>", failed.report.read_text())
    cores = failed.results["cores"]
    assert any(core["coverage"][status] for core in cores)
    for section, core in zip(sections, cores, strict=True):
        assert listed_bins(section, heading, status) == sorted(core["coverage"][status])


def test_the_report_stays_small(passed):
    # So short a run leaves most bins empty, and the report lists each.
    bins = sum(core["coverage"]["bins"] for core in passed.results["cores"])
    assert passed.report.stat().st_size < 70 * bins


def test_the_report_needs_no_script_and_no_other_file(failed):
    page = failed.report.read_text().replace("img src=x", "")
    assert not re.search(r'<script|<link|src=|href="[^#]|url\(|@import', page)


def test_each_bug_has_what_it_takes_to_debug(failed):
    articles = between("<article", "</article>", failed.report.read_text())
    assert articles
    for article, bug in zip(articles, failed.bugs, strict=True):
        for part in (bug["cause"], bug["report"], bug["waits"], bug["replay"], bug["waves"]):
            assert part in text_of(article)
        for part in bug["listing"] + bug["tests"]:
            assert part in text_of(article)


def test_the_waveform_marks_the_commit_that_differs_with_both_values(failed):
    articles = between("<article", "</article>", failed.report.read_text())
    mismatches = 0
    for article, bug in zip(articles, failed.bugs, strict=True):
        [wave] = between('<svg class="traces"', "</svg>", article)
        mismatch = re.match(
            r"mismatch .*? pc (\w+): (.*)\n  (.*): rtl (\w+).*, model (\w+)", bug["report"]
        )
        assert ('class="failing"' in wave) == bool(mismatch)
        if mismatch:
            mismatches += 1
            pc, instruction, subject, rtl, model = mismatch.groups()
            assert between("<title>", "</title>", wave)[-1] == pc
            assert between('class="retired bad"[^>]*>', "<", wave) == [instruction]
            [values] = between('<g class="values">', "</g>", wave)
            assert text_of(values) == f"✗ {subject}rtl   {rtl}model {model}"
    assert mismatches


def test_a_folder_name_stays_text_in_junit(failed):
    root = ElementTree.parse(failed.folder / "junit.xml").getroot()
    failures = list(root.iter("failure"))
    assert failures
    for failure in failures:
        assert HOSTILE in failure.text
        assert len(failure) == 0
