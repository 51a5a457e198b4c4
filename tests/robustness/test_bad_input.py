"""No input ends in a signal or a traceback, and the message says where and what to do."""

import os
import signal
from functools import partial
from pathlib import Path

import pytest
from mlir import ir

import lowering
from lowering import pipeline
from lowering.llvm.module import Module
from lowering.patterns.parallel import LowerParallel
from lowering.support.isolation.forking import in_child
from lowering.support.isolation.workers import in_worker
from tests.robustness import mutants
from tests.robustness.samples import ABORTS_THE_PARSER, FORTRAN, LLVM_IR, PROGRAM
from tests.support import run


def in_function(line):
    return f"llvm.func @f(%p: !llvm.ptr, %n: i32) {{\n{line}\nllvm.return\n}}"


REFUSED = {
    "unknown op": (in_function('"llvm.addd"() : () -> ()'), 2, "'llvm.addd' is not an operation"),
    "unknown dialect": (in_function('"my.op"() ({}) : () -> ()'), 2, "'my.op' is not an operation"),
    "dominance": (in_function("%a = llvm.add %b, %n : i32\n%b = llvm.add %n, %n : i32"), 2, "dominate"),
    "load alignment": (
        in_function("%0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i32"),
        2,
        "power of two",
    ),
    "huge alignment": (
        in_function("%0 = llvm.alloca %n x i8 {alignment = 8589934592} : (i32) -> !llvm.ptr"),
        2,
        "power of two",
    ),
    "parameter alignment": ("\nllvm.func @f(!llvm.ptr {llvm.align = 3})", 2, "power of two"),
    "index in memory": (in_function("%0 = llvm.alloca %n x index : (i32) -> !llvm.ptr"), 2, "not a type of"),
    "initial value": ("\nllvm.mlir.global @g(0 : i64) : f32", 2, "initial value"),
    "dangling symbol": (
        in_function("omp.parallel private(@gone %p -> %q : !llvm.ptr) {\nomp.terminator\n}"),
        2,
        "gone",
    ),
    "runtime declaration": (
        in_function("omp.barrier") + "\nllvm.func @__kmpc_barrier(f32)",
        5,
        "belongs to the OpenMP runtime",
    ),
    "mistyped flag": ("module attributes {omp.is_gpu = 3} {}", 1, "true or false"),
    "stray terminator": ('llvm.func @f()\n"omp.terminator"() : () -> ()', 2, "outside any function"),
    "stray call": ("llvm.func @f()\nllvm.call @f() : () -> ()", 2, "outside any function"),
    "name": ('\nllvm.func @"\\FF"()', 2, "not UTF-8"),
    "truncated": (PROGRAM[:200], 7, "expected"),
    "Fortran": (FORTRAN, 1, "Fortran source: compile it with omp-fc"),
    "LLVM IR": (LLVM_IR, 1, "LLVM IR, not MLIR: give it to omp-kernel-opt"),
    "HLFIR": ("func.func @f() {\n%0 = fir.alloca i32\nreturn\n}", 2, "HLFIR or FIR.*omp-fc"),
    "generic HLFIR": (in_function('%0 = "hlfir.declare"() : () -> !fir.ref<i32>'), 2, "HLFIR or FIR.*omp-fc"),
    "older private": (
        "omp.private {type = private} @x : !llvm.ptr alloc {\n"
        "^bb0(%a: !llvm.ptr):\nomp.yield(%a : !llvm.ptr)\n}",
        1,
        "older `omp.private ... alloc` syntax.*`init`",
    ),
    "binary": (b"\x7fELF\x02\x01\x01\0\0\xff", 0, "binary data"),
    "bitcode": (b"BC\xc0\xde\x35\x14\0\0", 0, "LLVM IR, not MLIR"),
    "bytecode": (b"ML\xefR\x0dMLIR22", 0, "bytecode is damaged"),
    "abort": (ABORTS_THE_PARSER, 0, "MLIR or LLVM cannot handle this input: .*bitwidth"),
}


@pytest.mark.parametrize(("source", "line", "message"), REFUSED.values(), ids=REFUSED)
def test_the_api_refuses(source, line, message):
    with pytest.raises(lowering.LoweringError, match=message) as caught:
        lowering.translate(source)
    place = caught.value.diagnostics[0].location
    assert (place.file, place.line) == ("<input>", line)


def test_the_command_refuses_each_and_goes_on():
    for name, (source, _, _) in {**REFUSED, "good": (PROGRAM, 0, "")}.items():
        Path(f"{name}.mlir").write_bytes(source if isinstance(source, bytes) else source.encode())
    result = run("omp-translate", "--output-dir=out", *(f"{name}.mlir" for name in (*REFUSED, "good")))
    assert result.returncode == 1
    for name, (_, line, _) in REFUSED.items():
        assert f"\n{name}.mlir:{line or ' error'}:" in "\n" + result.stderr
    assert result.stderr.endswith(f"{len(REFUSED)} of {len(REFUSED) + 1} files failed\n")
    assert os.listdir("out") == ["good.ll"]


@pytest.mark.parametrize(
    ("source", "line", "message"),
    [
        (PROGRAM, 1, "MLIR, not LLVM IR: give it to omp-translate"),
        (FORTRAN, 1, "Fortran source"),
        (LLVM_IR[:-5], 3, "expected"),
        ("define void @f() {\n%a = add i32 %b, 1\n%b = add i32 1, 1\nret void\n}", 2, "does not dominate"),
        (b"BC\xc0\xde\x35\x14\0\0", 0, "bitcode is damaged"),
        (bytes(range(1, 256)) + b"\0", 0, "binary data"),
    ],
    ids=["MLIR", "Fortran", "truncated", "invalid", "bitcode", "binary"],
)
def test_the_optimizer_refuses(source, line, message):
    with pytest.raises(lowering.LoweringError, match=message) as caught:
        lowering.optimize_kernels(source)
    assert caught.value.diagnostics[0].location.line == line


def test_a_missing_host_file_is_never_opened():
    attributes = 'omp.host_ir_filepath = "/no/such.bc", omp.is_target_device = true'
    assert "openmp-device" in lowering.translate(f"module attributes {{{attributes}}} {{}}").llvm_ir


def test_an_abort_ends_neither_omp_run_nor_a_caller():
    Path("abort.mlir").write_text(ABORTS_THE_PARSER)
    result = run("omp-run", "abort.mlir")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith("abort.mlir: error: MLIR or LLVM cannot handle")
    for call in (lowering.jit, partial(lowering.translate, patterns=[LowerParallel()])):
        with pytest.raises(lowering.LoweringError, match="cannot handle"):
            call(ABORTS_THE_PARSER)
    assert "@__kmpc_fork_call" in lowering.translate(PROGRAM).llvm_ir


@pytest.mark.parametrize("isolated", [in_child, in_worker])
@pytest.mark.parametrize(
    ("work", "message"),
    [
        (partial(signal.raise_signal, signal.SIGKILL), "x: error: the translation was killed"),
        (partial(bytearray, 1 << 60), "x: error: out of memory"),
        (partial(int, "?"), "x: error: internal error on this input: ValueError"),
    ],
    ids=["killed", "memory", "exception"],
)
def test_other_ends_of_the_other_process(isolated, work, message):
    with pytest.raises(lowering.LoweringError, match=message):
        isolated(work, "x")


def test_an_exception_in_our_pattern_names_the_operation(monkeypatch):
    monkeypatch.setattr(LowerParallel, "rewrite", lambda *_: [][0])
    with pytest.raises(lowering.LoweringError, match=r"<input>:6:3: error: internal error .*'omp\.parallel'"):
        lowering.translate(PROGRAM, isolated=False)
    monkeypatch.setenv("OMP_LOWERING_DEBUG", "1")
    with pytest.raises(IndexError):
        lowering.translate(PROGRAM)


def test_every_cut_of_binary_input_is_refused():
    with pipeline.parsed(pipeline.Source(PROGRAM.encode())) as module, open("whole", "wb") as stream:
        module.write_bytecode(stream)
    with Module.parse(LLVM_IR) as module:
        bitcode = module.bitcode()
    bytecode = Path("whole").read_bytes()
    assert (
        lowering.translate(bytecode).llvm_ir
        == lowering.translate(ir.Module.parse(PROGRAM, ir.Context())).llvm_ir
    )
    for call, data in ((lowering.translate, bytecode), (lowering.optimize_kernels, bitcode[:800])):
        for length in range(4, len(data), 13):
            with pytest.raises(lowering.LoweringError):
                call(data[:length])


def test_mutants_get_a_result_or_a_proper_error():
    outcomes = dict(mutants.outcomes(range(400)))
    assert set(mutants.SOUND) <= set(outcomes.values())
    for number, outcome in outcomes.items():
        if outcome not in mutants.SOUND:  # Aborts are beyond our checks, and users are shielded from them.
            assert outcome == mutants.PARSER_ABORT or outcome.startswith("crash"), number
            with pytest.raises(lowering.LoweringError):
                in_child(partial(mutants.try_mutant, number), "mutant")
