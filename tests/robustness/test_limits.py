"""Input at a limit works, and input past it is refused within a cap on memory and processor time."""

import resource
from pathlib import Path

import pytest

import lowering
from lowering.support import limits
from tests.robustness.samples import PROGRAM, nested
from tests.support import run


def capped(*command):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    return run(*command, preexec_fn=cap)


@pytest.mark.parametrize("construct", ["omp.parallel", "omp.task", "omp.taskgroup"])
def test_constructs(construct):
    assert "define void @f" in lowering.translate(nested(limits.CONSTRUCT_DEPTH, construct)).llvm_ir
    with pytest.raises(lowering.LoweringError, match=r"<input>:202:1: .* nested more than 200 deep"):
        lowering.translate(nested(limits.CONSTRUCT_DEPTH + 1, construct))


def test_the_callers_own_recursion_limit_gives_an_error_too():
    with pytest.raises(lowering.LoweringError, match="nested too deeply"):
        lowering.translate(nested(limits.CONSTRUCT_DEPTH), isolated=False)


def test_brackets_up_to_the_limit_and_in_strings_and_comments():
    depth = limits.BRACKET_DEPTH - 1
    noise = "(" * 2 * depth
    attributes = f'x.deep = {"[" * depth}{"]" * depth}, x.text = "\\"{noise}"'
    assert "ModuleID" in lowering.translate(f"// {noise}\nmodule attributes {{{attributes}}} {{}}").llvm_ir


@pytest.mark.parametrize(
    ("command", "text", "place"),
    [
        ("omp-translate", nested(100_000), "1001:14"),
        ("omp-run", nested(100_000), "1001:14"),
        ("omp-kernel-opt", "@x = global " + "{" * 100_000, "1:1013"),
    ],
    ids=["omp-translate", "omp-run", "omp-kernel-opt"],
)
def test_brackets_past_the_limit(command, text, place):
    Path("deep.mlir").write_text(text)
    result = capped(command, "deep.mlir")
    assert result.returncode == 1
    assert result.stderr.startswith(f"deep.mlir:{place}: error: brackets are nested more than 1000 deep")


def test_depth_without_brackets_is_survived():
    aliases = "".join(f"!t{n + 1} = !llvm.array<1 x !t{n}>\n" for n in range(100_000))
    Path("chain.mlir").write_text(f"!t0 = i8\n{aliases}llvm.mlir.global @g() : !t100000")
    result = capped("omp-translate", "chain.mlir")
    assert result.returncode == 1 and result.stderr.startswith("chain.mlir: error:")


@pytest.mark.parametrize("command", ["omp-translate", "omp-kernel-opt"])
def test_endless_input(command):
    result = capped(command, "/dev/zero")
    assert (result.returncode, result.stderr) == (
        1,
        "/dev/zero: error: this input is larger than 256 MiB, which is the limit\n",
    )


def test_a_module_larger_than_any_seen():
    body = PROGRAM[PROGRAM.index("  omp.parallel") : PROGRAM.index("  llvm.return")]
    filler = "".join(f"%v{n} = llvm.add %zero, %letter : i32\n" for n in range(100_000))
    Path("large.mlir").write_text(PROGRAM.replace(body, filler + body))
    assert capped("omp-translate", "large.mlir", "-o", "large.ll").returncode == 0
