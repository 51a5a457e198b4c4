"""Running random programs in each configuration, and comparing what they give with the evaluator."""

import itertools

import hypothesis

from tests.differential import recipes
from tests.differential.evaluator import evaluate
from tests.differential.generator import programs
from tests.differential.printer import to_mlir
from tests.differential.runner import Configuration

HOST = Configuration("host -O0", 0, threads=(1, 2, 3, 5))
HOST_OPTIMIZED = Configuration("host -O2", 2, threads=(1, 4))
GPU = Configuration("vgpu --no-kernel-opt --check", 0, check=True)
GPU_OPTIMIZED = Configuration("vgpu --check", 0, kernel_opt=True, check=True)
GPU_RELEASE = Configuration("vgpu -O2", 2, kernel_opt=True)


def generate(count, seed, *, offloads):
    """That many different programs. The same seed gives the same ones."""
    found = {}

    def collect(program):
        found[program] = None

    # After its first ten examples Hypothesis mostly makes near copies, so each round stops there.
    settings = hypothesis.settings(
        max_examples=10,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        database=None,
        deadline=None,
    )
    test, rounds = settings(hypothesis.given(programs(offloads=offloads))(collect)), itertools.count()
    while len(found) < count:
        hypothesis.seed(f"{seed}.{next(rounds)}")(test)()
    return list(found)[:count]


def compare(runner, program, configuration):
    """Gives the outcome. Its `problem` is empty, or starts with the kind of fault and a colon."""
    expected, outcome = evaluate(program), runner.run(to_mlir(program), program.cell_count, configuration)
    for run, cells in enumerate(outcome.results):
        where = f"with {configuration.threads[run]} threads " if configuration.threads else ""
        ledgers, entries = cells[len(expected) :], len(recipes.LEDGER)
        wrong = [f"cell {i} is {cells[i]}, not {cell}" for i, cell in enumerate(expected) if cells[i] != cell]
        counts = recipes.ledger_faults(ledgers[:entries]) or recipes.ledger_faults(ledgers[entries:])
        if not outcome.problem and (wrong or counts):
            outcome.problem = f"calls: {where}{counts}" if counts else f"values: {where}{wrong[0]}"
    return outcome
