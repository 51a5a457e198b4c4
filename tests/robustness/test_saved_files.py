"""Files as people save and name them give what a clean file gives."""

import codecs
import json
from pathlib import Path

import pytest

import lowering
from tests.robustness.samples import FORTRAN, LLVM_IR, PROGRAM
from tests.support import require, run, succeed

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-32-be": lambda text: codecs.BOM_UTF32_BE + text.encode("utf-32-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "latin-1": lambda text: text.encode("latin-1", errors="replace"),
    "no newline": lambda text: text.rstrip().encode(),
}
NAMES = ("with space.mlir", "größe 数.mlir", "UPPER.MLIR", "$(x) 'q' \"d\";.mlir", "\udcff.mlir")


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_encodings(save):
    assert lowering.translate(save(PROGRAM)).llvm_ir == lowering.translate(PROGRAM).llvm_ir
    assert lowering.optimize_kernels(save(LLVM_IR)).llvm_ir == lowering.optimize_kernels(LLVM_IR).llvm_ir
    with pytest.raises(lowering.LoweringError, match=r"<input>:7:5: .*\n    omp.singel \{\n    \^"):
        lowering.translate(save(PROGRAM.replace("single", "singel")))


def test_stray_bytes_survive_in_strings_and_do_no_harm_in_comments():
    assert 'c"\\E9"' in lowering.optimize_kernels(b'@text = constant [1 x i8] c"\xe9"').llvm_ir
    half_a_pair = (PROGRAM + "// \ud800 \n").encode("utf-16", errors="surrogatepass")
    assert lowering.translate(half_a_pair).llvm_ir == lowering.translate(PROGRAM).llvm_ir


def test_names_and_pipes_do_not_change_the_output():
    for name in NAMES:
        Path(name).write_text(PROGRAM)
    succeed("omp-translate", "--output-dir=out dir", *NAMES)
    outputs = [path.read_text() for path in Path("out dir").iterdir()]
    assert outputs == [succeed("omp-translate", "/dev/stdin", input=PROGRAM)] * len(NAMES)
    assert succeed("omp-kernel-opt", "/dev/stdin", input=LLVM_IR) == succeed(
        "omp-kernel-opt", input=LLVM_IR
    ).replace("<stdin>", "/dev/stdin")


def test_running():
    Path("ä b.MLIR").write_bytes(SAVED["utf-16"](PROGRAM))
    assert succeed("omp-run", "ä b.MLIR") == succeed("omp-run", "/dev/stdin", input=PROGRAM) == "k"


@pytest.mark.parametrize("form", ["mark", "utf-16"])
def test_fortran(form):
    require("flang-22")
    (folder := Path("ä $(b) 'c'")).mkdir()
    (folder / "count.inc").write_text("integer :: n = 0\n")
    (source := folder / "P q.F90").write_bytes(SAVED[form](FORTRAN))
    succeed("omp-fc", "-fopenmp", source, "-o", folder / "p q")
    assert succeed(folder.absolute() / "p q") == "3\n"
    source.write_bytes(SAVED[form](FORTRAN.replace("n + 1", "n +")))
    result = run("omp-run", source)
    assert result.returncode == 1 and f"{source}:4:" in result.stderr


def test_symbol_names_stay_data():
    name = "a\\22 <script>&é\\0A{|}"
    source = f"""llvm.func @"{name}"() {{
      omp.target {{ omp.parallel {{ omp.terminator }} omp.terminator }} loc("</pre><script>.f90":1:1)
      llvm.return
    }}"""
    Path("<script>.mlir").write_text(source)
    for report in ("r.json", "r.dot", "r.html"):
        device = succeed(
            "omp-translate", "<script>.mlir", "--device-triple=nvptx64-nvidia-cuda", f"--report={report}"
        )
    (kernel,) = json.loads(Path("r.json").read_text())["kernels"]
    assert kernel["location"]["file"] == "</pre><script>.f90"
    assert "&lt;script&gt;" in Path("r.html").read_text() and "<script>." not in Path("r.html").read_text()
    assert succeed(require("dot"), "-Tplain", "r.dot").startswith("graph")
    assert lowering.optimize_kernels(device).kernels[0].name == kernel["name"]
    assert (
        '@"a\\22 <script>&\\C3\\A9\\0A{|}'
        in lowering.optimize_kernels(lowering.translate(source).llvm_ir).llvm_ir
    )
