"""The time of `omp-translate` over that of `mlir-translate-22`, and of `omp-fc` over Flang's."""

import argparse
import random
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from timing import ROOT, Command, Cost, interleaved, machine, measure, ours, print_table

from lowering.drivers.flang.front_end import emit_mlir

_DECLARATIONS = """
omp.private {type = private} @index : i32
omp.private {type = firstprivate} @scale : i32 copy {
^bb0(%original: !llvm.ptr, %copy: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> i32
  llvm.store %value, %copy : i32, !llvm.ptr
  omp.yield(%copy : !llvm.ptr)
}
omp.declare_reduction @add : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  %sum = llvm.add %left, %right : i32
  omp.yield(%sum : i32)
}
"""
_REGION = """
  omp.parallel {
    omp.wsloop private(@scale %scale -> %own_scale, @index %index -> %own_index : !llvm.ptr, !llvm.ptr)
        reduction(@add %total -> %own_total : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%one) to (%n) inclusive step (%one) {
        llvm.store %i, %own_index : i32, !llvm.ptr
        %factor = llvm.load %own_scale : !llvm.ptr -> i32
        %term = llvm.mul %factor, %i : i32
        %old = llvm.load %own_total : !llvm.ptr -> i32
        %new = llvm.add %old, %term : i32
        llvm.store %new, %own_total : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
"""
_CLAUSES = (
    *("", "private(t)", "reduction(+:s)", "reduction(max:s)", "private(t) reduction(+:s)", "firstprivate(c)"),
    *("firstprivate(c) private(t) reduction(+:s)", "schedule(dynamic)"),
)
_SUBROUTINE = """
subroutine step{0}(n, a, b, total)
  integer, intent(in) :: n
  real(8), intent(inout) :: a(n, n), total
  real(8), intent(in) :: b(n, n)
  real(8) :: weights(4)
  integer :: i, j
  weights = [1, 2, 3, {0}]
  !$omp parallel
  !$omp do collapse(2) firstprivate(weights)
  do j = 2, n - 1
    do i = 2, n - 1
      a(i, j) = weights(1) * b(i - 1, j) + weights(4) * b(i + 1, j)
    end do
  end do
  !$omp do reduction(+:total) schedule(dynamic)
  do j = 1, n
    total = total + sum(a(:, j))
  end do
  !$omp end parallel
end subroutine
"""


def synthetic_module(functions: int, regions: int) -> str:
    """Each region is a parallel loop with a private, a firstprivate and a reduction."""
    parameters = "%scale: !llvm.ptr, %index: !llvm.ptr, %total: !llvm.ptr, %n: i32"
    body = f"  %one = llvm.mlir.constant(1 : i32) : i32\n{_REGION * regions}  llvm.return\n"
    return _DECLARATIONS + "".join(f"llvm.func @f{i}({parameters}) {{\n{body}}}\n" for i in range(functions))


def varied_subroutines(count: int) -> str:
    """Parallel loops with one of eight sets of clauses, two to four arrays, and constants of their own."""
    dice, subroutines = random.Random(0), []
    for number in range(count):
        clauses, arrays = dice.choice(_CLAUSES), ("a", "b", "d", "e")[: dice.randint(2, 4)]
        term = f"c * ({' + '.join(f'{dice.randint(2, 99)} * {array}(i)' for array in arrays[1:])})"
        body = f"t = {term}; a(i) = t" if "private(t)" in clauses else f"a(i) = {term}"
        body += "; s = s + a(i)" * ("+:s" in clauses) + "; s = max(s, a(i))" * ("max:s" in clauses)
        subroutines.append(
            f"subroutine f{number}(n, c, s, {', '.join(arrays)})\n"
            f"real(8) :: c, s, t, {', '.join(f'{array}(n)' for array in arrays)}\n"
            f"!$omp parallel do {clauses}\ndo i = {dice.randint(1, 2)}, n\n{body}\nend do\nend\n"
        )
    return "".join(subroutines)


def _upstream(module: Path) -> Command:
    return "mlir-translate-22", "--mlir-to-llvmir", "--allow-unregistered-dialect", module


def _row(name: str, costs: Sequence[Cost], bar: str) -> Sequence[str]:
    own, peer = costs
    return name, f"{own.seconds:.3f}", f"{peer.seconds:.3f}", f"{own.seconds / peer.seconds:.2f}x", bar


def _real_modules(folder: Path) -> list[Path]:
    """Thirty of the fixtures, which upstream translates too."""
    modules = []
    for source in sorted((ROOT / "flang_fixtures" / "host").glob("*.f90")):
        module = folder / f"{source.stem}.mlir"
        module.write_bytes(
            emit_mlir(str(source), ("-fopenmp", "-fopenmp-version=52", "-module-dir", str(folder)))
        )
        if subprocess.run(_upstream(module), capture_output=True, check=False).returncode == 0:
            modules.append(module)
    return modules[:30]


def _rows(folder: Path, rounds: int, large: bool) -> Iterator[Sequence[str]]:
    translate, modules = ours("omp-translate"), _real_modules(folder)
    ordinary = folder / "private_copy_and_reduction_together.mlir"
    yield _row(
        "One ordinary file, cold",
        interleaved([[(translate, ordinary)], [_upstream(ordinary)]], 4 * rounds),
        "4x",
    )
    batch = [(translate, *modules, "--output-dir", folder / "out")]
    costs = interleaved([batch, [_upstream(module) for module in modules]], rounds)
    yield _row(f"{len(modules)} files with `--output-dir`", costs, "0.5x")
    for name, shape, bar in (
        ("functions with one region each", (1, 0), "5.5x"),
        ("regions in one function", (0, 1), "0.2x"),
    ):
        module = folder / "synthetic.mlir"
        module.write_text(synthetic_module(*(1000 if scaled else 1 for scaled in shape)))
        costs = interleaved([[(translate, module)], [_upstream(module)]], rounds)
        yield _row(f"1,000 {name}", costs, bar)
        if large:
            module.write_text(synthetic_module(*(10_000 if scaled else 1 for scaled in shape)))
            small, big = costs[0], measure([(translate, module)])
            time, memory = big.seconds / small.seconds, big.megabytes / small.megabytes
            growth = f"{time:.1f}x the time, {memory:.1f}x the memory"
            yield f"10,000 {name}, over 1,000", f"{big.seconds:.3f}", "", growth, "12x"
    source = folder / "long.f90"
    source.write_text(varied_subroutines(1000))
    for name, text in (("varied subroutines from Flang", emit_mlir(str(source), ("-fopenmp",))),):
        module.write_bytes(text)
        yield _row(f"1,000 {name}", interleaved([[(translate, module)], [_upstream(module)]], rounds), "")
    compilers = [[(fc, "-fopenmp", "-O2", "-c", source)] for fc in (ours("omp-fc"), "flang-22")]
    for kind, fortran in (
        ("plain parallel loops", varied_subroutines(150)),
        ("collapsed and dynamic loops", "".join(_SUBROUTINE.format(index) for index in range(50))),
    ):
        source.write_text(fortran)
        name = f"`omp-fc -O2 -c` on {len(fortran.splitlines()):,} lines of {kind}"
        yield _row(name, interleaved(compilers, 2 * rounds + 1, cwd=folder), "1.5x")


def main(rounds: int = 5, large: bool = True) -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_table(
            ("Input", "Our seconds", "Upstream's", "Ratio", "Aim"), _rows(Path(folder), rounds, large)
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--small", action="store_true", help="leave out the inputs of 10,000 regions")
    options = parser.parse_args()
    print(machine())
    main(options.rounds, not options.small)
