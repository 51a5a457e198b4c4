"""The options that our drivers add to those of Flang and Clang."""

import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from lowering.abi.targets import NVPTX, compute_capability
from lowering.support.diagnostics import LoweringError
from lowering.support.results import Findings

HELP = """\
  --offload-arch=vgpu  build for the virtual GPU; the program then runs by itself, or under `omp-run --check`
  -fsanitize=thread    find races in host code with ThreadSanitizer and Archer; a race gives status 66
  --remarks            print every decision and refusal of the kernel optimizer
  --report=FILE        write each kernel's mode, and why: .json, .html or .dot
  --no-kernel-opt      leave kernels as they were lowered
"""

_ARCHITECTURE, _REPORT, _VIRTUAL_GPU = "--offload-arch=", "--report=", "vgpu"
_TARGET_LISTS = (_ARCHITECTURE, "-fopenmp-targets=", "--offload-targets=")
_OURS = ("--remarks", "--no-kernel-opt")
_SANITIZE, _NO_SANITIZE, _THREAD = "-fsanitize=", "-fno-sanitize=", "thread"
_MAKING_NO_CODE = frozenset(("-E", "-M", "-MM", "-fsyntax-only"))
_DEEPEST_RESPONSE_FILE = 16


@dataclass(frozen=True)
class Options:
    arguments: tuple[str, ...]
    """For the compiler's own driver."""
    for_virtual_gpu: bool
    kernel_opt: bool
    remarks: bool
    report: str | None
    is_verbose: bool
    is_dry_run: bool
    finds_races: bool

    @classmethod
    def of(cls, arguments: Sequence[str], *, has_sanitizers: bool) -> Self:
        """Unless the compiler `has_sanitizers`, `-fsanitize=thread` is one of ours."""
        words = _with_response_files(arguments)
        targets = [name for word in words if word.startswith(_TARGET_LISTS) for name in _values(word)]
        reports = [word.removeprefix(_REPORT) for word in words if word.startswith(_REPORT)]
        kept = [word for word in words if word not in _OURS and not word.startswith(_REPORT)]
        finds_races = asks_for_races(words)
        if not has_sanitizers:
            kept = [word for word in without_thread_sanitizer(kept) if word != f"{_NO_SANITIZE}all"]
        elif finds_races and targets:
            kept = [*without_thread_sanitizer(kept), "-Xarch_host", _SANITIZE + _THREAD]
        if for_virtual_gpu := _VIRTUAL_GPU in targets:
            if others := [name for name in targets if name != _VIRTUAL_GPU and not NVPTX.matches(name)]:
                raise LoweringError(f"a program cannot be for both the virtual GPU and {others[0]}")
            # Its kernels are NVIDIA's until the link. `omp-run` makes a shared object of any objects.
            kept = ["-fPIC", *(word for word in kept if not word.startswith(_TARGET_LISTS))]
            switches = [word for word in words if word.partition("=")[0] in ("-fopenmp", "-fno-openmp")]
            if switches and switches[-1] != "-fno-openmp" and _MAKING_NO_CODE.isdisjoint(words):
                kept = [_ARCHITECTURE + NVPTX.default_cpu, "-nogpulib", *kept]
        else:
            needs_our_runtime = any(NVPTX.matches(name) or compute_capability(name) for name in targets)
            kept = [*["-nogpulib"] * needs_our_runtime, *(arguments if kept == words else kept)]
        is_dry_run = "-###" in words
        return cls(
            tuple(kept),
            for_virtual_gpu,
            "--no-kernel-opt" not in words,
            "--remarks" in words,
            reports[-1] if reports else None,
            is_dry_run or not {"-v", "--verbose"}.isdisjoint(words),
            is_dry_run,
            finds_races,
        )


def asks_for_races(words: Sequence[str]) -> bool:
    """The last option that names the thread sanitizer counts."""
    lists = (word for word in words if word.startswith((_SANITIZE, _NO_SANITIZE)))
    naming = [word for word in lists if not {_THREAD, "all"}.isdisjoint(_values(word))]
    return bool(naming) and naming[-1].startswith(_SANITIZE)


def without_thread_sanitizer(words: Sequence[str]) -> list[str]:
    kept = []
    for before, word in zip(("", *words), words, strict=False):
        if not word.startswith((_SANITIZE, _NO_SANITIZE)) or before.startswith("-X"):
            kept.append(word)
        elif others := [name for name in _values(word) if name != _THREAD]:
            kept.append(f"{word.partition('=')[0]}={','.join(others)}")
    return kept


def tell_of_kernels(found: Sequence[Findings], remarks: bool, report: str | None) -> None:
    for remark in (remark for each in found for remark in each.remarks) if remarks else ():
        print(remark, file=sys.stderr, flush=True)
    if report:
        from lowering.report import write_report

        write_report(report, *found)


def _values(option: str) -> list[str]:
    return option.partition("=")[2].split(",")


def _with_response_files(arguments: Sequence[str], depth: int = 0) -> list[str]:
    """One that cannot be read is left for the compiler, which reports the fault."""
    words = []
    for argument in arguments:
        inner = [argument]
        if argument.startswith("@") and os.path.isfile(argument[1:]) and depth < _DEEPEST_RESPONSE_FILE:
            with suppress(OSError, ValueError), open(argument[1:], "rb") as stream:
                inner = _with_response_files(shlex.split(os.fsdecode(stream.read())), depth + 1)
        words += inner
    return words
