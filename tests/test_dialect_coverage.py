"""Every operation of the `omp` dialect is ours to lower, and none reaches MLIR's own translation."""

import inspect

import pytest
from mlir import ir
from mlir.dialects import openmp

import lowering
from lowering import pipeline
from lowering.input.source import Source
from lowering.mlir_ir import modules
from lowering.mlir_ir.operand_groups import group_names, spans
from lowering.patterns import PATTERNS
from lowering.patterns.module import DECLARATIONS, lower_module
from lowering.rewrite import export
from lowering.rewrite.pattern import Pattern
from lowering.rewrite.unit import REGION_ENDS
from tests.support import FIXTURES

OPERATIONS = {
    cls.OPERATION_NAME: cls
    for cls in vars(openmp).values()
    if inspect.isclass(cls) and issubclass(cls, ir.OpView) and hasattr(cls, "OPERATION_NAME")
}
# The verifier allows these only inside an operation whose pattern lowers them too.
PARTS = {"omp.loop_nest", "omp.section", *REGION_ENDS}
PARALLEL = (
    "llvm.func @f(%n: i32) {\n omp.parallel num_threads(%n : i32) {\n omp.terminator\n }\n llvm.return\n}"
)


def test_every_operation_has_a_pattern():
    assert len(OPERATIONS) > 50
    assert {pattern.op_name for pattern in PATTERNS} | PARTS | set(DECLARATIONS) == set(OPERATIONS)
    assert all(pattern.load().op_name == pattern.op_name for pattern in PATTERNS)


def test_operand_groups_come_from_the_bindings():
    assert group_names("omp.map.info") == ("var_ptr", "var_ptr_ptr", "members", "bounds")
    for name, cls in OPERATIONS.items():
        assert len(getattr(cls, "_ODS_OPERAND_SEGMENTS", None) or group_names(name)) == len(group_names(name))
    with pytest.raises(ValueError, match="shorter"):  # As if a later MLIR had dropped a group.
        spans("omp.map.info", 1, (1, 0, 0))


@pytest.mark.parametrize("name", ["private_copies", "kernels"])
def test_nothing_of_the_dialect_reaches_the_translator(name, monkeypatch):
    seen, translate = [], modules.translate

    def record(operation):
        seen.extend([operation.name, *operation.attributes])
        seen.extend(str(operation.attributes[key]) for key in operation.attributes)
        return ir.WalkResult.ADVANCE

    def spy(module):
        module.walk(record)
        return translate(module)

    monkeypatch.setattr(modules, "translate", spy)
    lowering.translate(FIXTURES / "modules" / f"{name}.mlir", isolated=False)
    assert "llvm.call" in seen
    assert not [text for text in seen if text.startswith("omp.") or "#omp" in text]


def test_export_refuses_what_is_left():
    with pipeline.lowered(Source(b"")) as unit:
        ir.Operation.parse(PARALLEL, context=unit.context).clone(ir.InsertionPoint(unit.body))
        with pytest.raises(lowering.LoweringError, match=r"'omp\.parallel' cannot be lowered"):
            export.export(unit)


@pytest.mark.parametrize(
    ("has_pattern", "message"),
    [(False, "'omp.parallel' cannot be lowered"), (True, "'num_threads' cannot be lowered")],
)
def test_an_operation_or_clause_that_no_pattern_reads_is_an_error(has_pattern, message):
    class Forgetful(Pattern):
        op_name = "omp.parallel"

        def rewrite(self, op, b):
            b.inline(op.region)

    module = ir.Module.parse(PARALLEL, ir.Context())
    with pytest.raises(lowering.LoweringError, match=message) as raised:
        lower_module(module.operation, [Forgetful()] * has_pattern)
    assert raised.value.diagnostics[0].location.line == 2
