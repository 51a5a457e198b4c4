"""The page and the graph of `--report`."""

import json
import os
from html.parser import HTMLParser

import pytest

import lowering
from lowering.frontend import Array, Module, Privatizer, Variable, f64
from lowering.report.flow import Role, control_flow
from tests.support import require, succeed

HOSTILE = '<img src=x onerror="alert(1)">&amp;\\N"</svg>'

# Added to a copy of the page: what the browser made of it.
PROBE = """<script>
const all = selector => [...document.querySelectorAll(selector)];
const fill = shape => getComputedStyle(shape).fill;
const report = document.querySelector(".omp-report");
document.body.textContent = JSON.stringify({
  text: report.textContent,
  foreign: all(".omp-report img, .omp-report script, [src], [href]").length,
  modes: all(".mode").map(each => each.innerText),
  fills: Object.fromEntries(all("g.node path").map(p => [p.parentNode.classList[1], fill(p)])),
  heights: all("svg").map(each => each.getBoundingClientRect().height),
  overflow: document.documentElement.scrollWidth - window.innerWidth,
});
</script>"""


@pytest.fixture(scope="module")
def result():
    m = Module()
    outside = m.declare(HOSTILE, {"x": f64})

    def clear(b, private, original):
        private.value = 0

    @m.function
    def guarded(b, x: Array[f64], scale: Variable[f64]):
        with b.target():
            x[0] = 1  # <script>alert(2)</script>
            with b.parallel_for(x.size, firstprivate={scale: Privatizer(init=clear)}) as i:
                x[i] *= scale.value

    @m.function
    def generic(b, x: Array[f64]):
        with b.target():
            b.call(outside, x[0])
            with b.parallel_for(x.size) as i:
                x[i] = 0

    return lowering.translate_offloading(m, optimization_level=2).device


class _Body(HTMLParser):
    text = ""

    def handle_data(self, data):
        self.text = data if data.startswith("{") else self.text


def test_the_page_in_a_browser(result, tmp_path):
    require("dot")
    result.write_report(page := tmp_path / "report.html")
    page.write_text(page.read_text().replace("</body>", f"{PROBE}</body>"))
    options = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    options += " --disable-component-update --disable-sync --window-size=1000,800"
    options += " --no-sandbox" * (os.geteuid() == 0)
    profile = f"--user-data-dir={tmp_path / 'profile'}"
    (body := _Body()).feed(
        succeed(require("chromium"), *options.split(), profile, "--dump-dom", page.as_uri())
    )
    seen = json.loads(body.text)
    assert seen["modes"] == ["generic", "generic-spmd", "generic", "generic"]
    assert result.kernels[1].reasons[0] in seen["text"]
    assert f"{HOSTILE}()" in seen["text"]
    assert "x[0] = 1  # <script>alert(2)</script>OMP201" in seen["text"]
    assert seen["foreign"] == 0
    fills = [seen["fills"][role] for role in ("alloc", "init", "copy", "guarded", "single_thread", "other")]
    assert len(set(fills)) == len(fills)
    assert len(seen["heights"]) == len(control_flow(result))
    assert min(seen["heights"]) > 20
    assert seen["overflow"] <= 0


def test_the_graph_alone(result, tmp_path):
    result.write_report(graph := tmp_path / "report.dot")
    nodes = json.loads(succeed(require("dot"), "-Tjson0", graph))["objects"]
    guards = [node for node in nodes if node.get("class") == "guarded"]
    assert [node["fillcolor"] for node in guards] == [Role.GUARDED.colour] * result.kernels[0].guards


def test_without_graphviz_the_page_says_so(result, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    inline = result._repr_html_()
    assert "install graphviz" in inline
    assert "generic-spmd" in inline
    assert "<svg" not in inline


def test_the_optimizer_alone_reports_too(result, tmp_path):
    require("dot")
    succeed("omp-kernel-opt", f"--report={tmp_path / 'report.html'}", input=result.analyzed_ir)
    page = (tmp_path / "report.html").read_text()
    assert all(kernel.name in page for kernel in result.kernels)
    assert "<svg" in page
