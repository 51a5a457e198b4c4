"""The wrapper edits IR correctly, and raises where LLVM would abort."""

import pytest

from lowering.llvm import surgery
from lowering.llvm.builder import Builder
from lowering.llvm.module import Module
from lowering.llvm.types import IRMisuse
from lowering.llvm.values import Program

LOOP = """
define i32 @count(i32 %n) !dbg !3 {
entry:
  switch i32 %n, label %loop [i32 7, label %done]
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %next = add i32 %i, 1, !dbg !6
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %result = phi i32 [7, %entry], [%next, %loop]
  ret i32 %result
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "count.c", directory: "src")
!3 = distinct !DISubprogram(name: "count", file: !2, line: 2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = !DILocation(line: 4, column: 9, scope: !3)
"""


@pytest.fixture
def count():
    with Module.parse(LOOP) as module:
        yield Program(module).function("count")
        module.verify()


def test_splitting_a_self_loop_keeps_its_name_and_phis(count):
    head, tail = surgery.split_before(count.blocks[1].instructions[2], "rest")
    assert [block.name for block in count.blocks] == ["entry", "loop", "rest", "done"]
    assert [block for _, block in head.phis[0].incoming] == [count.entry, tail]


def test_splitting_predecessors_splits_phis(count):
    _, loop, done = count.blocks
    between = surgery.split_predecessors(done, [loop], "exit")
    assert done.phis[0].name == "result"
    assert done.phis[0].incoming[1] == (between.phis[0], between)


def test_a_clone_has_its_own_values_and_the_same_lines(count):
    clone = surgery.clone_function(count, "copy")
    _, step, comparison, _ = clone.blocks[1].instructions
    assert comparison.operands == (step, clone.parameters[0])
    assert str(step.location) == "src/count.c:4:9"
    assert [(value.integer, block.name) for value, block in clone.entry.terminator.cases] == [(7, "done")]
    clone.erase()
    assert count.program.function("copy") is None


def test_misuse_raises(count):
    phi, step, comparison, _ = count.blocks[1].instructions
    for misuse in (
        step.erase,
        lambda: step.replace_uses_with(comparison),
        lambda: step.set_operand(0, comparison),
        lambda: step.arguments,
        lambda: phi.add_incoming(comparison, count.entry),
        lambda: Builder(step).store(step, step),
        lambda: surgery.split_before(phi, "tail"),
    ):
        with pytest.raises(IRMisuse):
            misuse()
