"""The checker on kernels from Clang, and on good IR that is broken on purpose."""

import mmap
import re
from contextlib import suppress
from pathlib import Path

import pytest

from lowering.execution.device import DeviceError
from lowering.execution.vgpu import VirtualGpu
from tests.vgpu.tools import Kernels, clang, functions_of, lines_of, linked


@pytest.mark.parametrize("seed", [None, 1, 2])
def test_each_fault_is_found_once_in_any_order(seed):
    wrong = {}
    with VirtualGpu(check=True, schedule_seed=seed) as gpu:
        kernels = Kernels(gpu, linked(clang("checker.c")))
        for name, lines in functions_of("checker.c").items():
            marks = {number: line.partition(" // ")[2] for number, line in lines if " // " in line}
            known = len(gpu.findings)
            kernels.run(name, teams=2)
            found = gpu.findings[known:]
            texts = [re.sub(" // .*", "", finding.render()) for finding in found]
            is_told = all(
                number in lines_of(finding) and words in text
                for finding, text in zip(found, texts, strict=True)
                for number, words in marks.items()
            )
            if len(found) != bool(marks) or not is_told:
                wrong[name] = texts
    assert wrong == {}


def findings(llvm_ir, function):
    with VirtualGpu(check=True) as gpu, suppress(DeviceError):
        Kernels(gpu, linked(llvm_ir)).run(function)
    return gpu.findings


def test_upstream_puts_a_race_into_a_stale_read():
    assert findings(clang("stale_read.c"), "stale_read") == []
    (race,) = findings(clang("stale_read.c", ("-O2",)), "stale_read")
    assert race.message.startswith("data race on 'out'")
    assert lines_of(race) == {5, 6}


def mutated(llvm_ir, pattern, replacement):
    result, count = re.subn(pattern, replacement, llvm_ir)
    assert count
    return result


def with_configuration(llvm_ir, state_machine, mode):
    return mutated(
        llvm_ir,
        r"(ConfigurationEnvironmentTy \{) i8 \d, (i8 \d), i8 \d",
        rf"\1 i8 {state_machine}, \2, i8 {mode}",
    )


@pytest.mark.parametrize("function", ["generic", "spmd"])
def test_good_kernels_are_clean(function):
    assert findings(clang("good.c"), function) == []


@pytest.mark.parametrize("function", ["generic", "spmd"])
def test_a_removed_barrier_is_a_race(function):
    broken = mutated(clang("good.c"), r"call void @__kmpc_barrier\(.*", "")
    assert [finding.message[:9] for finding in findings(broken, function)] == ["data race"]


@pytest.mark.parametrize(
    ("source", "function", "state_machine", "mode"),
    [
        (("good.c",), "generic", 1, 2),
        (("good.c",), "generic", 0, 2),
        (("good.c",), "generic", 1, 3),
        (("good.c",), "counts_atomically", 0, 3),
        (("good.c",), "generic", 0, 1),
        (("good.c",), "spmd", 0, 1),
        (("good.c",), "spmd", 1, 1),
        (("stale_read.c", ("-O2",)), "stale_read", 0, 1),
    ],
)
def test_a_flipped_mode_is_noticed(source, function, state_machine, mode):
    found = findings(with_configuration(clang(*source), state_machine, mode), function)
    assert any(finding.message.startswith("wrong mode") for finding in found), found


def test_a_shared_local_left_on_the_stack_is_noticed():
    on_stack = mutated(
        clang("good.c"),
        r"call align \d+ ptr @__kmpc_alloc_shared\(i64 (\d+)\)",
        r"alloca [\1 x i8], align 16",
    )
    found = findings(mutated(on_stack, r"call void @__kmpc_free_shared\(.*", ""), "generic")
    assert found
    assert all("another thread's stack" in finding.message for finding in found)
    assert "a local variable of the main thread" in found[0].message


def test_globalized_memory_must_be_freed():
    found = findings(mutated(clang("good.c"), r"call void @__kmpc_free_shared\(.*", ""), "generic")
    assert all(finding.message.startswith("globalized memory is never freed") for finding in found)
    assert {finding.location.line for finding in found} == {4, 7}  # Of `out`, and of the two locals.


def test_globalized_memory_must_be_freed_in_order():
    free = r"  call void @__kmpc_free_shared\(.*\n"
    (finding,) = findings(mutated(clang("good.c"), f"({free})({free})", r"\2\1"), "generic")
    assert "freed out of order" in finding.message


def test_the_records_of_a_large_block_go_with_it():
    def mapped_bytes():
        return int(Path("/proc/self/statm").read_text().split()[0]) * mmap.PAGESIZE

    with VirtualGpu(check=True) as gpu:
        gpu.free(gpu.allocate(1 << 24))
        before = mapped_bytes()
        for _ in range(50):
            gpu.free(gpu.allocate(1 << 24))
        assert mapped_bytes() - before < 1 << 27
