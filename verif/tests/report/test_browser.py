"""report.html as headless Chromium lays it out."""

import html
import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

import pytest
from conftest import HOSTILE

SKIPPED = 77  # CTest shows this status as skipped.
VERDICTS = {
    "passed": "Passed",
    "failed": "Failed",
    "incomplete": "Incomplete",
    "nothing_checked": "Nothing checked",
}
SCHEMES = {1280: "light", 400: "dark"}

every_width = pytest.mark.parametrize("width", SCHEMES)
every_run = pytest.mark.parametrize("run", VERDICTS)


@pytest.fixture(scope="module")
def pages(request, tmp_path_factory):
    """What measure.html finds, by run and width."""
    names = ("chromium", "chromium-browser", "google-chrome")
    browser = next(filter(None, map(shutil.which, names)), None)
    if browser is None:
        pytest.exit(f"none of {', '.join(names)} is on PATH", returncode=SKIPPED)
    views = {
        (run, width): {
            "url": request.getfixturevalue(run).report.as_uri(),
            "width": width,
            "scheme": scheme,
        }
        for run in VERDICTS
        for width, scheme in SCHEMES.items()
    }
    measure = Path(__file__).with_name("measure.html").as_uri()
    command = [browser, "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars"]
    command += ["--allow-file-access-from-files", "--host-resolver-rules=MAP * ~NOTFOUND"]
    command += [f"--user-data-dir={tmp_path_factory.mktemp('profile')}", "--dump-dom"]
    command += [f"{measure}?{quote(json.dumps(list(views.values())))}"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    measured = re.search(r'<pre id="measured">(.+?)</pre>', done.stdout)
    assert measured, done.stderr
    return dict(zip(views, json.loads(html.unescape(measured[1])), strict=True))


@every_run
@every_width
def test_the_verdict_comes_first(pages, run, width):
    page = pages[run, width]
    assert page["verdict"] == VERDICTS[run]
    assert page["verdict_box"]["height"] > 20
    assert 0 < page["verdict_box"]["top"] < 100
    assert ("not a pass" in page["header"]) == (run in ("incomplete", "nothing_checked"))


@every_run
@every_width
def test_nothing_overflows_sideways(pages, run, width):
    page = pages[run, width]
    assert page["width"] == page["closed_width"] == page["open_width"] == width


@every_width
def test_each_bug_has_a_waveform_that_opens_on_its_failure(pages, failed, width):
    page = pages["failed", width]
    assert len(page["waves"]) == len(page["values"]) == len(failed.bugs) > 0
    for wave, values in zip(page["waves"], page["values"], strict=True):
        assert wave["width"] > 300
        assert wave["height"] > 250
        assert 0 < values["left"] < values["right"] < width


@every_width
def test_each_core_has_a_curve(pages, passed, width):
    curves = pages["passed", width]["curves"]
    assert len(curves) == len(passed.results["cores"])
    for curve in curves:
        assert curve["width"] > 200
        assert curve["height"] > 20
        assert 0 < curve["left"] < curve["right"] < width


def test_the_page_follows_the_colour_scheme(pages):
    def brightness(colour):
        return sum(map(int, re.findall(r"\d+", colour))) / 3

    light, dark = (pages["passed", width] for width in SCHEMES)
    assert brightness(light["background"]) > 200 > 60 > brightness(light["ink"])
    assert brightness(dark["ink"]) > 200 > 60 > brightness(dark["background"])


def test_a_folder_name_stays_text(pages):
    page = pages["failed", 1280]
    assert page["images"] == 0
    assert page["commands"]
    assert all(HOSTILE in command for command in page["commands"])
