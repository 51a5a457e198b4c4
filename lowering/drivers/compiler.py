"""What the runner of jobs needs of Flang and of Clang."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from lowering.abi.carried import HOST_ONLY_SECTION
from lowering.drivers import toolchain
from lowering.drivers.jobs import Job
from lowering.llvm.text import byte_array, kept_by_linkers
from lowering.support.results import Findings

if TYPE_CHECKING:
    from lowering.llvm.module import Module


class Goal(NamedTuple):
    """What is asked of the bitcode of one side of a source."""

    kernel_opt: bool
    keeps_analyzed_ir: bool
    keeps_debug_info: bool
    is_for_virtual_gpu: bool
    """Without debug info it gets line tables, for the checker."""
    finds_races: bool
    """It is host code under ThreadSanitizer."""


class Compiler(ABC):
    command: str
    """The name of our command that stands in for it."""
    has_sanitizers: bool
    """Its own driver takes `-fsanitize`."""

    @abstractmethod
    def program(self) -> str: ...

    @abstractmethod
    def describe(self, job: Job) -> list[Job]:
        """What `front_end` runs, for `-v`."""

    @abstractmethod
    def front_end(self, job: Job, goal: Goal) -> Callable[[], tuple[bytes, Findings]]:
        """Runs it for a job that `compiles_source`. Gives a function that makes the back end's input."""

    def tuned(self, job: Job) -> Job:
        """With our choices of LLVM's options, for a job that `translates_openmp`."""
        return job

    def run_without_openmp(self, words: tuple[str, ...], job: Job) -> int:
        return toolchain.run(words)


def note_host_only(module: "Module", places: Iterable[str]) -> None:
    """Lets a link or a run for a device find the target constructs that would escape it."""
    if data := "".join(f"{place}\0" for place in places).encode(errors="surrogateescape"):
        note = f'@note = {byte_array(data)}, section "{HOST_ONLY_SECTION}", align 1'
        module.link_in(f"{note}\n{kept_by_linkers('note')}", "the note on target constructs")
