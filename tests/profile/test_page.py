"""The profile's page, in a browser."""

import html
import json
import os

from lowering.report.profile import write_profile
from lowering.report.profile.model import (
    Access,
    Advice,
    KernelProfile,
    Machine,
    Profile,
    Seconds,
    Span,
    Transfer,
)
from lowering.report.profile.summary import summary
from lowering.support.diagnostics import SourceLocation
from tests.support import require, succeed

HOSTILE = '<img src=x onerror="alert(1)">&amp;\'"<script>\x1b[2J'

# Added to a copy of the page: what the browser made of it.
PROBE = """<script>
const all = selector => [...document.querySelectorAll(selector)];
const width = each => each.getBoundingClientRect().width;
document.body.textContent = JSON.stringify({
  shown: document.body.innerText,
  foreign: all("img, link, script, [src], [href]:not([href^='#'])").length - 1,
  leading: all("body > .advice h3").map(each => each.firstChild.textContent.trim()),
  time: all("section:first-of-type > .bar rect").map(each => [width(each), getComputedStyle(each).fill]),
  sectors: all(".accesses rect").map(width),
  overflow: document.documentElement.scrollWidth - window.innerWidth,
});
</script>"""


def hostile_profile(folder):
    (source := folder / f"{HOSTILE}.f90").write_text(f"!$omp target\nu = v ! {HOSTILE}\n")
    directive, line = (SourceLocation(str(source), number) for number in (1, 2))
    kinds = "data-region", "uncoalesced", "generic-mode", "idle-lanes"
    advice = [Advice(kind, line, f"in {HOSTILE}", f"`{HOSTILE}`", 1e-3, [HOSTILE]) for kind in kinds]
    transfer = Transfer(HOSTILE, "to", directive, 50, 4000, 49, 3920, 49, 0, 5e-3, 4e-3, HOSTILE)
    access, machine = (
        Access(line, HOSTILE, "read", 9, 32, 8, 800, 0),
        Machine("sm_90", 40, 0, 0, 0, 0.75, "registers"),
    )
    counts = 3, 79, 128, 0.1, 9, 32, 8, 0, 0, 3e-3, 2e-3
    kernel = KernelProfile(HOSTILE, directive, "generic", [HOSTILE], *counts, machine, [access])
    spans = [Span("to", HOSTILE, directive, 1e-5, True), Span("kernel", HOSTILE, None, 1e-5)]
    return Profile(str(source), False, advice, Seconds(1e-3, 4e-3, 1e-3, 2e-3), [transfer], [kernel], spans)


def test_the_page_in_a_browser(tmp_path):
    write_profile(str(page := tmp_path / "profile.html"), hostile_profile(tmp_path))
    page.write_text(page.read_text().replace("</body>", f"{PROBE}</body>"))
    options = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    options += " --disable-component-update --disable-sync --window-size=600,800"
    options += " --no-sandbox" * (os.geteuid() == 0)
    folder = f"--user-data-dir={tmp_path / 'browser'}"
    document = succeed(require("chromium"), *options.split(), folder, "--dump-dom", page.as_uri())
    seen = json.loads(html.unescape(document.partition("<body>")[2].rpartition("</body>")[0]))
    assert seen["foreign"] == 0
    assert f"u = v ! {HOSTILE}" in seen["shown"]
    assert "40 registers" in seen["shown"]
    assert seen["leading"] == [
        "Data goes back and forth",
        "Threads reach memory out of order",
        "A kernel runs in generic mode",
    ]
    widths, fills = zip(*seen["time"], strict=True)
    assert [round(8 * width / sum(widths)) for width in widths] == [4, 1, 1, 2]
    assert len(set(fills)) == 4
    assert round(seen["sectors"][1] / seen["sectors"][0]) == 3
    assert seen["overflow"] <= 0


def test_the_summary_sends_no_control_characters(tmp_path):
    assert "\x1b" not in summary(hostile_profile(tmp_path), "profile.html")


def test_a_run_without_kernels_has_a_page(tmp_path):
    write_profile(str(page := tmp_path / "profile.html"), Profile("p", False, [], Seconds(), [], [], []))
    assert "no kernel finished" in page.read_text()
