"""Patterns, kernel passes, stages, and use from threads and for a long time."""

import gc
import os
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest

import lowering
from lowering import frontend
from lowering.extension import (
    InstructionBuilder,
    KernelPass,
    Opcode,
    Pattern,
    Predicate,
    builtin_pattern,
    signature,
)
from tests.support import succeed

OFFLOADING = """
func.func @f(%p: !llvm.ptr) {
  %map = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %q : !llvm.ptr) {
    %one = arith.constant 1 : i32
    llvm.store %one, %q : i32, !llvm.ptr
    omp.parallel {
      omp.barrier
      omp.terminator
    }
    omp.terminator
  }
  return
}"""


class Triple(Pattern):
    op_name = "mine.triple"

    def rewrite(self, op, b):
        b.replace(op.result, b.mul(op.operation.operands[0], 3))


def test_a_pattern_for_an_own_operation_sees_converted_types():
    source = """func.func @f(%n: index) -> index {
      %a = "mine.triple"(%n) : (index) -> index
      %b = "mine.triple"(%a) : (index) -> index
      %c = arith.addi %a, %b : index
      return %c : index
    }"""
    assert lowering.jit(source, patterns=[Triple()]).f(2) == 24
    with pytest.raises(lowering.LoweringError, match=r"<input>:2:\d+: error: 'mine.triple'"):
        lowering.translate(source)
    with pytest.raises(TypeError, match="not an instance"):
        lowering.translate(source, patterns=[Triple])


def test_a_pattern_replaces_ours_for_one_call_only():
    class Announce(Pattern):
        op_name = "omp.barrier"

        def rewrite(self, op, b):
            b.run(signature("announce", "void"))
            builtin_pattern(self.op_name).rewrite(op, b)

    text = lowering.translate(OFFLOADING, patterns=[Announce()]).llvm_ir
    assert 0 < text.index("call void @announce") < text.index("call void @__kmpc_barrier")
    assert "announce" not in lowering.translate(OFFLOADING).llvm_ir


def test_kernel_passes_run_before_or_after_the_optimizer():
    class After(KernelPass):
        def run(self, module):
            for kernel in module.kernels:
                function = module.function(kernel)
                InstructionBuilder(function.entry.terminator).call(signature("probe", "void"))
                module.remark("MINE1", function, kernel.mode)

    class Before(KernelPass):
        runs_first = True

        def run(self, module):
            module.remark("MINE0", module.function(module.kernels[0]), module.kernels[0].mode)

    device = lowering.translate_offloading(OFFLOADING, kernel_passes=[After(), Before()]).device
    mine = [(r.id, r.message, r.location.file) for r in device.remarks if r.id.startswith("MINE")]
    assert mine == [("MINE0", "generic", "<input>"), ("MINE1", "generic-spmd", "<input>")]
    assert "call void @probe()" in device.llvm_ir


def test_a_pass_can_do_arithmetic():
    class Reciprocals(KernelPass):
        """Makes `x / c` into `-(x * (1 / c)) + (x < 0.5) * 8`."""

        def run(self, module):
            blocks = module.function(module.kernels[0]).blocks
            for old in [each for block in blocks for each in block if each.opcode is Opcode.FDIV]:
                b, (x, divisor) = InstructionBuilder(old), old.operands
                flag = b.convert(b.compare(Predicate.SLT, x, 0.5), module.program.type("i32"), signed=False)
                eight = b.convert(b.arithmetic(Opcode.SHL, flag, 3), module.program.type("float"))
                product = b.negate(b.arithmetic(Opcode.FMUL, x, 1 / divisor.real))
                old.replace_uses_with(b.arithmetic(Opcode.FADD, product, b.convert(eight, x.type)))
                with pytest.raises(AssertionError, match="no arithmetic"):
                    b.arithmetic(Opcode.XOR, x, x)

    def quarter(b, x):
        with b.target():
            x[0], x[1] = x[0] / 4, x[1] / 4

    (m := frontend.Module()).define("quarter", {"x": frontend.Array[frontend.f64]}, None, quarter)
    lowering.jit(m, device="vgpu", kernel_passes=[Reciprocals()]).quarter(x := np.array([0.0, 2.0]))
    assert x.tolist() == [8, -0.5]


def test_a_pass_that_breaks_the_module_is_named():
    class Vandal(KernelPass):
        def run(self, module):
            module.function(module.kernels[0]).entry.terminator.erase()

    with pytest.raises(lowering.LoweringError, match="Vandal left invalid LLVM IR"):
        lowering.translate_offloading(OFFLOADING, kernel_passes=[Vandal()])


def test_each_stage_shows_its_own_form():
    found = {
        stage: lowering.translate_offloading(OFFLOADING, stop_after=stage, optimization_level=2).device
        for stage in lowering.Stage
    }
    words = "func.func", "omp.target map_entries", "llvm.func", "define", "omp.kernel:"
    assert {stage: [w for w in words if w in r.mlir + r.llvm_ir] for stage, r in found.items() if r.mlir} == {
        "parse": ["func.func", "omp.target map_entries"],
        "convert": ["omp.target map_entries", "llvm.func"],
        "rewrite": ["llvm.func"],
    }
    modes = [found[stage].kernels[0].mode for stage in ("export", "kernel-opt", "optimize")]
    assert modes == ["generic", "generic-spmd", "generic-spmd"]
    assert found["kernel-opt"].llvm_ir == found["optimize"].analyzed_ir != found["optimize"].llvm_ir


def test_one_module_gives_both_sides(tmp_path):
    host, device = lowering.translate_offloading(OFFLOADING)
    (kernel,) = device.kernels
    assert "@__tgt_target_kernel" in host.llvm_ir
    assert f'c"{kernel.name}\\00"' in host.llvm_ir
    outputs = "-o", tmp_path / "host.o", f"--device-output={tmp_path / 'device.ptx'}"
    succeed("omp-translate", "--emit=obj", *outputs, input=OFFLOADING)
    assert kernel.name.encode() in (tmp_path / "host.o").read_bytes()
    assert f".entry {kernel.name}" in (tmp_path / "device.ptx").read_text()


def test_translations_in_threads_give_the_same_results():
    def work(index):
        sides = lowering.translate_offloading(OFFLOADING.replace("constant 1", f"constant {index % 4}"))
        return sides.host.llvm_ir, sides.device.llvm_ir, sides.device.remarks

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, range(32))) == [work(index) for index in range(4)] * 8


def test_translations_do_not_grow_the_process():
    """`benchmarks/memory.py` runs ten thousand."""

    def resident_after(count):
        for _ in range(count):
            lowering.translate_offloading(OFFLOADING, isolated=False)  # What a worker does.
        gc.collect()
        with open("/proc/self/statm") as stream:
            return int(stream.read().split()[1]) * os.sysconf("SC_PAGESIZE")

    # The allocator takes a step now and then, and a leak shows in every round.
    sizes = [resident_after(count) for count in (15, 30, 30)]
    assert min(after - before for before, after in pairwise(sizes)) < 2**19


WITH_A_REGION = """func.func @f(%n: i64, %p: !llvm.ptr) {
  "mine.scope"(%n) ({
  ^bb0(%a: i64):
    llvm.store %a, %p : i64, !llvm.ptr
    omp.terminator
  }) : (i64) -> ()
  "mine.plain"() : () -> ()
  return
}"""


def patterns_of(scope=lambda op, b: b.inline(op.region, *op.operation.operands), plain=lambda op, b: None):
    def pattern(name, rewrite):
        return type("Mine", (Pattern,), {"op_name": name, "rewrite": lambda _, op, b: rewrite(op, b)})()

    return [pattern("mine.scope", scope), pattern("mine.plain", plain)]


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        ({"plain": lambda op, b: b.inline(op.region)}, ":7:.*has no region"),
        ({"plain": lambda op, b: op.operation.detach_from_parent()}, ":7:.*removes it"),
        ({"scope": lambda op, b: op.operation.erase()}, ":2:.*removes it"),
        ({"plain": lambda op, b: b.alloca(b.types.void)}, ":7:.*type void"),
        ({"plain": builtin_pattern("omp.parallel").rewrite}, ":7:.*cannot lower 'mine.plain'"),
        ({"scope": lambda op, b: b.add(op.region.arguments[0], 1)}, ":2:.*did not inline"),
        ({"scope": lambda op, b: b.replace(*[op.operation.operands[0]] * 2)}, ":2:.*with itself"),
    ],
)
def test_a_slip_in_a_pattern_is_an_error(slip, message):
    with pytest.raises(lowering.LoweringError, match=message):
        lowering.jit(WITH_A_REGION, patterns=patterns_of(**slip))


def test_what_patterns_and_passes_keep_does_not_dangle():
    kept = []

    class Collect(KernelPass):
        def run(self, module):
            kept.append(module.program.functions[0])

    def collect(op, b):
        kept.extend((op, b.constant(7), b))

    lowering.translate(WITH_A_REGION, patterns=patterns_of(plain=collect))
    lowering.translate(WITH_A_REGION, patterns=patterns_of())
    lowering.translate_offloading(OFFLOADING, kernel_passes=[Collect()])
    gc.collect()
    op, constant, builder, function = kept
    assert (op.location.start_line, str(constant.type)) == (7, "i64")
    for use in (lambda: builder.constant(1), lambda: function.blocks):
        with pytest.raises(RuntimeError, match="was valid only while"):
            use()
