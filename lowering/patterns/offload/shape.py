"""How many teams and threads a target region asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import Self

from mlir import ir

from lowering.abi import device, device_runtime, offload
from lowering.abi.device import ExecutionMode
from lowering.mlir_ir.nodes import Op, Region, users
from lowering.mlir_ir.types import Value
from lowering.patterns.loops.dimension import Dimension
from lowering.rewrite.builder import Builder
from lowering.rewrite.construct import Construct
from lowering.rewrite.emitter import Int, constant_value

_ARITHMETIC = {
    f"llvm.{name}"
    for name in ["add", "sub", "mul", "and", "or", "xor", "icmp", "select", "sext", "zext", "trunc"]
}
_LEFT_TO_RUNTIME = 0
_NO_LIMIT = -1


def directly_inside(region: Region, name: str) -> Construct | None:
    return next(map(Construct, region.find(name)), None)


def _parallel_regions(region: Region) -> Iterator[Construct]:
    for op in region.ops:
        if op.name == "omp.parallel":
            yield Construct(op)
        elif op.regions:
            yield from _parallel_regions(op.region)


class HostValues:
    """Works out, before a launch, values that the region computes from what the host passes it."""

    def __init__(self, b: Builder, values: dict[Value, Value], contents: dict[Value, Value]) -> None:
        """`values` are those of region arguments; `contents` are what is stored where arguments point."""
        self.b, self._values, self._contents = b, values, contents

    def find(self, value: Value) -> Value | None:
        if value in self._values:
            return self._values[value]
        if (number := constant_value(value)) is not None:
            return self.b.constant(number, value.type)
        source = Op.defining(value)
        if source and source.name == "llvm.load":
            address = source.operand(0)
            stored = (
                None if any(op.name == "llvm.store" for op in users(address)) else self._contents.get(address)
            )
            return stored if stored is not None and stored.type == value.type else None
        if source is None or source.name not in _ARITHMETIC:
            return None
        operands = [found for operand in source.operands if (found := self.find(operand)) is not None]
        return self.b.repeat(source, operands) if len(operands) == len(source.operands) else None


@dataclass(frozen=True)
class LaunchShape:
    """The clauses that size a launch, wherever in the region they stand."""

    op: Construct
    teams: Construct | None
    team_sizes: list[Value | None]
    """The `num_threads` of each outermost parallel region."""

    @classmethod
    def of(cls, op: Construct) -> Self:
        sizes = [parallel.number("num_threads") for parallel in _parallel_regions(op.region)]
        return cls(op, directly_inside(op.region, "omp.teams"), sizes)

    def most_teams(self) -> int:
        """What the device can know when it is compiled."""
        if self.teams is None:
            return 1
        count = self.teams.number("num_teams_upper")
        return _NO_LIMIT if count is None else self._constant(count) or _NO_LIMIT

    def most_threads(self, mode: ExecutionMode, warp_size: int) -> int:
        """The largest block that the kernel must be able to run with."""
        clauses = self.op.number("thread_limit"), self.teams.number("thread_limit") if self.teams else None
        limits = [self._constant(limit) for limit in clauses if limit is not None]
        if any(size is not None for size in self.team_sizes):
            sizes = [device.DEFAULT_THREAD_LIMIT if s is None else self._constant(s) for s in self.team_sizes]
            if not limits or all(size is not None for size in self.team_sizes):
                limits.append(max(sizes) if all(sizes) else 0)
        if not limits:
            return device.DEFAULT_THREAD_LIMIT
        if not any(limits):
            return _NO_LIMIT
        main_warp = warp_size if mode == ExecutionMode.GENERIC else 0
        return min(min(filter(None, limits)) + main_warp, device_runtime.MAX_BLOCK_THREADS)

    def _constant(self, value: Value) -> int:
        """0 if only the host knows the value."""
        passed = dict(zip(self.op.arguments("host_eval_vars"), self.op.values("host_eval_vars"), strict=True))
        return min(max(constant_value(passed.get(value, value)) or 0, 0), 2**31 - 1)

    def team_count(self, host: HostValues) -> Int:
        if self.teams is None:
            return offload.NO_TEAMS
        count = self._required(host, "num_teams_upper") or _LEFT_TO_RUNTIME
        if (condition := self.teams.value("if_expr")) is None:
            return count
        if (known := host.find(condition)) is not None:
            return host.b.select(known, count, 1)
        # A combined construct's `if` is on both, and a launch means that it held.
        return count if self.op.value("if_expr") is not None else self._required(host, "if_expr") or 1

    def thread_count(self, host: HostValues) -> Int:
        b, own = host.b, self.op.number("thread_limit")
        # Flang puts a combined construct's clause on both, and computes it again inside the region.
        is_repeated = own is not None and self.teams is not None and self.teams.location == self.op.location
        inner = None if is_repeated else self._required(host, "thread_limit")
        clauses = own if own is None else b.widen(own), inner
        limits = [limit for limit in clauses if limit is not None]
        sizes = [None if size is None else host.find(size) for size in self.team_sizes]
        known = [b.widen(size) for size in sizes if size is not None]
        if known and len(known) == len(sizes):
            limits.append(reduce(b.smax, known))
        elif known and not limits:
            limits.append(reduce(b.smax, known, device.DEFAULT_THREAD_LIMIT))
        return reduce(b.umin, limits) if limits else _LEFT_TO_RUNTIME

    def trip_count(self, host: HostValues, threads: Int, is_spmd: bool) -> Int:
        """What the runtime chooses the number of teams from; 0 if it is not known."""
        b = host.b
        parallel = self.teams and directly_inside(self.teams.region, "omp.parallel")
        holder = parallel or self.teams
        loop = holder and directly_inside(holder.region, "omp.distribute")
        if loop is None:
            return 0
        while loop.name != "omp.loop_nest":
            loop = Construct(loop.region.ops[0])
        trips: Int = 1
        bounds = list(
            zip(*map(loop.values, ("loop_lower_bounds", "loop_upper_bounds", "loop_steps")), strict=True)
        )
        for dimension in bounds[: loop.integer("collapse_num_loops") or 1]:
            lower, upper, step = map(host.find, dimension)
            if lower is None or upper is None or step is None or not isinstance(lower.type, ir.IntegerType):
                return 0
            trips = b.mul(trips, Dimension.between(b, lower, upper, step, loop.flag("loop_inclusive")).trips)
        if parallel is None or is_spmd:
            return trips
        # A runtime gives a kernel that is not SPMD a team for each trip, although here threads share them.
        return b.ceil_udiv(trips, b.select(b.compare("eq", threads, 0), device.DEFAULT_THREAD_LIMIT, threads))

    def _required(self, host: HostValues, clause: str) -> Int | None:
        value = self.teams.number(clause) if self.teams else None
        if self.teams is None or value is None:
            return None
        if (found := host.find(value)) is None:
            raise self.teams.error(
                f"the host must know '{clause}' to launch the kernel: pass it in 'host_eval'"
            )
        return host.b.widen(found)
