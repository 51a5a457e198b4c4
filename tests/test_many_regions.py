"""Parallel regions of one module that differ in little, and that each mean their own."""

from string import Template

import numpy as np
import pytest

import lowering
from lowering.drivers.flang.front_end import emit_mlir
from lowering.extension import Pattern
from tests.support import require, succeed

COUNT = 6
_FUNCTION = Template("""
omp.private {type = firstprivate} @scale$k : i32 copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> i32
  %more = llvm.mlir.constant($added : i32) : i32
  %sum = llvm.add %value, %more : i32
  llvm.store %sum, %copy : i32, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
}
llvm.func @f$k(%scale: !llvm.ptr, %total: !llvm.ptr, %n: i32) $attributes {
  %one = llvm.mlir.constant(1 : i32) : i32
  %own = llvm.mlir.constant($k : i32) : i32
  %step = llvm.mlir.constant($step : i32) : i32
  %limit = llvm.mlir.constant($limit : i32) : i32
  omp.parallel {
    $before
    omp.wsloop $clauses private(@scale$k %scale -> %factor_at : !llvm.ptr)
        reduction(@add %total -> %sum_at : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%one) to ($upper) inclusive step (%step) {
        %factor = llvm.load %factor_at : !llvm.ptr -> i32
        %scaled = llvm.mul %factor, %i : i32
        $body
        %old = llvm.load %sum_at : !llvm.ptr -> i32
        %new = llvm.add %old, %term : i32
        llvm.store %new, %sum_at : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}
""")
_DEFAULTS = {"added": 0, "step": 1, "limit": 9, "upper": "%n", "body": "%term = llvm.add %scaled, %own : i32"}
_REDUCTION = """
omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}
llvm.func @keep(!llvm.ptr)
"""
_LOCAL = "%local = llvm.alloca %one x i32 : (i32) -> !llvm.ptr"
_BRANCHES = """
        %is_low = llvm.icmp "slt" %i, %own : i32
        llvm.cond_br %is_low, ^skip, ^add(%scaled : i32)
      ^skip:
        omp.yield
      ^add(%term: i32):"""


def module(choose=lambda k: {}, **common):
    blank = dict.fromkeys(_FUNCTION.get_identifiers(), "")
    each = ({**blank, **_DEFAULTS, **common, **choose(k), "k": k} for k in range(COUNT))
    return _REDUCTION + "".join(map(_FUNCTION.substitute, each))


def translated(text, **options):
    return lowering.translate(text, isolated=False, **options).llvm_ir


def body_of(llvm_ir, function):
    return llvm_ir.partition(f"define internal void @{function}.omp.parallel(")[2].partition("\n}\n")[0]


def plain_sum(k):
    return sum(3 * i + k for i in range(1, 21))


# How the functions differ, and each one's sum for a scale of 3 and 20 trips.
_VARIANTS = {
    "constants in the body": (lambda k: {}, plain_sum),
    "other operations": (
        lambda k: {"body": f"%term = llvm.{('add', 'mul')[k % 2]} %scaled, %own : i32"},
        lambda k: sum(3 * i * k for i in range(1, 21)) if k % 2 else plain_sum(k),
    ),
    "constant bounds and steps": (
        lambda k: {"upper": "%limit", "limit": 30 + k, "step": 2 + k},
        lambda k: sum(3 * i + k for i in range(1, 31 + k, 2 + k)),
    ),
    "steps of either sign": (
        lambda k: {"upper": "%limit", "limit": (-9, 9)[k % 2], "step": (-2, -2, 3)[k % 3]},
        lambda k: sum(3 * i + k for i in range(1, (-9, 9)[k % 2] + (-1, -1, 1)[k % 3], (-2, -2, 3)[k % 3])),
    ),
    "a bound that the region computes": (
        lambda k: {"before": "%less = llvm.sub %n, %own : i32", "upper": "%less"},
        lambda k: sum(3 * i + k for i in range(1, 21 - k)),
    ),
    "branches": (lambda k: {"body": _BRANCHES}, lambda k: sum(3 * i for i in range(k, 21))),
    "locals": (
        lambda k: {
            "before": "\n".join(_LOCAL.replace("%local", f"%local{n}") for n in range(1 + k % 3)),
            "body": f"""llvm.store %scaled, %local{k % 3} : i32, !llvm.ptr
                %again = llvm.load %local{k % 3} : !llvm.ptr -> i32
                %term = llvm.add %again, %own : i32""",
        },
        plain_sum,
    ),
    "privatizers that differ in one constant": (
        lambda k: {"added": k % 2},
        lambda k: sum((3 + k % 2) * i + k for i in range(1, 21)),
    ),
    "schedules": (
        lambda k: {
            "clauses": ("", "schedule(dynamic = %limit : i32)", "schedule(static = %one : i32)")[k % 3]
        },
        plain_sum,
    ),
    "one more capture": (
        lambda k: {
            "upper": "%limit",
            "limit": 20,
            "body": f"%term = llvm.add %scaled, {('%own', '%n')[k % 2]} : i32",
        },
        lambda k: plain_sum(20 if k % 2 else k),
    ),
    "rare ones among them": (lambda k: {"clauses": "schedule(guided)" * (k < 2)}, plain_sum),
}


@pytest.mark.parametrize("variant", _VARIANTS)
def test_each_function_gives_its_own_sum(variant):
    choose, expected = _VARIANTS[variant]
    text = module(choose)
    library, sums = lowering.jit(text.replace("llvm.func @keep(!llvm.ptr)", "")), []
    for k in range(COUNT):
        getattr(library, f"f{k}")(np.array([3], np.int32), total := np.zeros(1, np.int32), 20)
        sums.append(int(total[0]))
    assert sums == list(map(expected, range(COUNT)))


def test_a_region_keeps_the_processor_of_its_own_function():
    text = module(lambda k: {"attributes": f'attributes {{target_cpu = "{("x86-64", "znver3")[k % 2]}"}}'})
    lines = [line for line in translated(text).split("\n") if line.startswith("define")]
    groups = {line.partition("@")[2].partition("(")[0]: line.rpartition("#")[2] for line in lines}
    assert groups["f0"] == groups["f2.omp.parallel"] != groups["f1"] == groups["f3.omp.parallel"]


def test_the_last_barrier_stays_only_where_a_local_is_handed_on():
    uses = "llvm.store %own, %local : i32, !llvm.ptr", "llvm.call @keep(%local) : (!llvm.ptr) -> ()"
    llvm_ir = translated(module(lambda k: {"before": f"{_LOCAL}\n{uses[k % 2]}"}))
    assert ["__kmpc_barrier" in body_of(llvm_ir, f"f{k}") for k in range(4)] == [False, True, False, True]


def test_a_pattern_of_the_caller_sees_every_operation():
    seen = []

    class CountFlushes(Pattern):
        op_name = "omp.flush"

        def rewrite(self, op, b):
            seen.append(b.frame.source_name)

    translated(module(before="omp.flush"), patterns=[CountFlushes()])
    assert seen == [f"f{k}" for k in range(COUNT)]


def test_an_error_names_the_region_that_has_it():
    text = module(lambda k: {"step": 0 if k > 3 else 2})
    with pytest.raises(lowering.LoweringError, match="step cannot be zero") as caught:
        translated(text)
    before = text.split("\n")[: caught.value.diagnostics[0].location.line]
    assert "omp.loop_nest" in before[-1]
    assert [line for line in before if line.startswith("llvm.func")][-1].startswith("llvm.func @f4(")


_SUBROUTINE = """
  subroutine step{k}(n, a, total)
    integer, intent(in) :: n
    integer, intent(inout) :: a(n), total
    integer :: i, j, weights(3), turn
    weights = [{k}, 1, 2]
    turn = 0
    !$omp parallel num_threads({threads}) if(n > {k} * 5) private(j) firstprivate(weights)
    !$omp single
    a = 0
    !$omp end single
    !$omp do reduction(+:total) ordered
    do i = 1, n
      do j = 1, 3
        if (mod(i, j) == 0) a(i) = a(i) + weights(j) * {k}
      end do
      total = total + a(i)
    end do
    !$omp sections
    !$omp section
    a(1) = -{k}
    !$omp section
    a(2) = omp_get_num_threads()
    !$omp end sections
    !$omp critical
    turn = turn + 1
    !$omp end critical
    !$omp end parallel
    if (a(1) /= -{k} .or. a(2) /= merge({threads}, 1, n > {k} * 5) .or. turn /= a(2)) error stop {k}
    if (total /= {k} * (n * {k} + n / 2 + 2 * (n / 3))) error stop {k}
  end subroutine"""


def test_a_fortran_program_with_many_regions(tmp_path):
    require("flang-22")
    numbers = range(2, 2 + COUNT)
    calls = "".join(f"  total = 0\n  call step{k}(50, a, total)\n" for k in numbers)
    routines = "".join(_SUBROUTINE.format(k=k, threads=2 + k % 3) for k in numbers)
    source = (
        f"module steps\n  use omp_lib\ncontains{routines}\nend module\n"
        f"program many\n  use steps\n  integer :: a(50), total\n{calls}  print '(a)', 'ok'\nend program\n"
    )
    (tmp_path / "many.f90").write_text(source)
    mlir = emit_mlir(str(tmp_path / "many.f90"), ("-fopenmp", "-module-dir", str(tmp_path)))
    llvm_ir = translated(mlir)
    # Each copy of `weights` still names the line of its own declaration, for the library's messages.
    lines = [n for n, line in enumerate(source.split("\n"), 1) if "weights(3)" in line]
    calls = [line for line in llvm_ir.split("\n") if "call void @omp.copy.array(" in line]
    assert [int(call.rpartition(" ")[2].rstrip(")")) for call in calls] == lines
    succeed("omp-fc", "-fopenmp", "many.f90", "-o", "many", cwd=tmp_path)
    assert succeed(tmp_path / "many") == "ok\n"
