"""A target region maps only what it names. A function that it calls would see another copy of a global."""

from collections import defaultdict

from lowering.frontend.errors import misuse
from lowering.llvm.graphs import reached
from lowering.support.diagnostics import SourceLocation


class GlobalsInKernels:
    """All three are keyed by the symbol of the definition that does it."""

    def __init__(self) -> None:
        self.calls = defaultdict[str, set[str]](set)
        self.calls_in_kernels = defaultdict[str, dict[str, SourceLocation]](dict)
        self.accesses: dict[str, str] = {}

    def check(self) -> None:
        for calls in self.calls_in_kernels.values() if self.accesses else ():
            for callee, place in calls.items():
                functions = {callee, *reached([callee], lambda name: self.calls.get(name, ()))}
                for name in sorted(functions & self.accesses.keys()):
                    problem = f"a target region cannot call '{name}', which uses '{self.accesses[name]}'"
                    raise misuse(f"{problem}: pass that variable as an argument", place)

    def forget(self, symbol: str) -> None:
        for table in (self.calls, self.calls_in_kernels, self.accesses):
            table.pop(symbol, None)
