"""A short run of the comparison, with fixed seeds, and proof that it notices faults."""

import pytest

from tests.differential import comparison
from tests.differential import syntax as s
from tests.differential.printer import to_mlir
from tests.differential.runner import Runner
from tests.differential.shrinking import shrink


@pytest.mark.parametrize(
    ("configuration", "count"),
    [
        (comparison.HOST, 60),
        (comparison.HOST_OPTIMIZED, 8),
        (comparison.GPU, 6),
        (comparison.GPU_OPTIMIZED, 15),
        (comparison.GPU_RELEASE, 3),
    ],
    ids=lambda value: getattr(value, "name", None),
)
def test_programs_give_what_the_evaluator_does(configuration, count):
    with Runner() as runner:
        for program in comparison.generate(count, configuration.name, offloads=not configuration.threads):
            problem = comparison.compare(runner, program, configuration).problem
            assert not problem, f"{problem}\n{to_mlir(program)}"


# For each fault: where to run, what a program must hold to be worth trying, and how the fault shows.
_HUNTS = {
    "dropped barrier": (comparison.GPU, "omp.barrier", ("checker", "values")),
    "copy before init": (comparison.HOST, "@firstprivate_counted", "calls"),
    "skipped dealloc": (comparison.HOST, "dealloc", "calls"),
    "missing guard": (comparison.GPU_OPTIMIZED, "omp.parallel", ("checker", "values")),
    "no barrier after a guard": (comparison.GPU_OPTIMIZED, "omp.parallel", ("checker", "values")),
}


@pytest.mark.parametrize("fault", _HUNTS)
def test_a_planted_fault_is_caught(fault):
    configuration, needs, kinds = _HUNTS[fault]
    programs = (
        program
        for seed in range(30)
        for program in comparison.generate(10, seed, offloads=not configuration.threads)
        if needs in to_mlir(program)
    )
    with Runner(fault=fault) as faulty, Runner() as sound:
        caught = (
            p for p in programs if comparison.compare(faulty, p, configuration).problem.startswith(kinds)
        )
        assert (program := next(caught, None)), "no program noticed"
        assert not comparison.compare(sound, program, configuration).problem


def test_shrinking_keeps_the_failure_and_little_else():
    def fails(program):
        return "omp.sections" in to_mlir(program)

    large = max(filter(fails, comparison.generate(30, 0, offloads=False)), key=lambda p: len(to_mlir(p)))
    small = shrink(large, fails)
    assert fails(small)
    assert s.Store.__name__ not in repr(small)
    assert len(to_mlir(small)) < len(to_mlir(large)) / 3
