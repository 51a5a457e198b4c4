"""Loops that threads or lanes share, and what orders their iterations."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Literal, TypeAlias

from lowering.frontend.blocks import Space, block, bounds_of, loop_block
from lowering.frontend.clauses import Directive, Places, Privates, Reductions, Steps
from lowering.frontend.errors import describe, misuse
from lowering.frontend.exits import Cleanup
from lowering.frontend.integers import i64, u64
from lowering.frontend.scalars import Whole, boolean
from lowering.frontend.synchronization import Synchronization
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value

Schedule: TypeAlias = Literal["static", "dynamic", "guided", "auto", "runtime"]
Bounds: TypeAlias = Sequence[tuple[Value, Value, Value]]

_SCHEDULES = ("static", "dynamic", "guided", "auto", "runtime")


class Loops(Synchronization):
    @loop_block
    def for_(
        self,
        space: Space,
        *,
        schedule: Schedule | None = None,
        chunk: Whole | None = None,
        nowait: bool = False,
        simd: bool = False,
        ordered: bool = False,
        doacross: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        lastprivate: Places = (),
        linear: Steps = None,
        reduction: Reductions = None,
        scan: Reductions = None,
    ) -> Iterator[Any]:
        """Shares a loop's iterations among the threads of the team. A tuple of dimensions is collapsed."""
        bounds = bounds_of(self._cursor, space)
        if (ordered and doacross) or (simd and (ordered or doacross)):
            raise misuse("a loop can have only one of `simd`, `ordered` and `doacross`")
        loop = self._shared_loop(schedule, chunk).flag("nowait", nowait)
        if ordered or doacross:
            loop.attribute("ordered", f"{len(bounds) if doacross else 0} : i64")
        self._reducing(loop.last(lastprivate, private, firstprivate).linear(linear), reduction, scan)
        with self._nest(space, bounds, [loop], simd, doacross=doacross, scan=scan) as index:
            yield index

    @loop_block
    def simd(
        self,
        space: Space,
        *,
        simdlen: int | None = None,
        safelen: int | None = None,
        private: Privates = (),
        lastprivate: Places = (),
        linear: Steps = None,
        reduction: Reductions = None,
        scan: Reductions = None,
    ) -> Iterator[Any]:
        """A loop whose iterations may run in the lanes of vector instructions."""
        bounds = bounds_of(self._cursor, space)
        loop = Directive(self, "omp.simd").last(lastprivate, private, ()).linear(linear)
        self._reducing(loop, reduction, scan)
        for name, length in (("simdlen", simdlen), ("safelen", safelen)):
            if length is not None:
                if not isinstance(length, int) or not 0 < length < 2**31:
                    raise misuse(f"`{name}` is a positive Python integer, not {describe(length)}")
                loop.attribute(name, f"{length:d} : i64")
        with self._nest(space, bounds, [loop], scan=scan) as index:
            yield index

    @block
    def ordered(self) -> Iterator[None]:
        """Runs the block in the order of the iterations, at most once in each."""
        around = self._cursor.constructs
        if around and not (around[-1] == "omp.loop_nest" and self._in_loop("ordered")):
            raise misuse("`ordered` must be directly inside a loop with `ordered=True`")
        with Directive(self, "omp.ordered.region").region():
            yield

    def doacross_wait(self, *offsets: int) -> None:
        """Waits until the iteration that lies so many trips away in each dimension has posted."""
        indices, steps = self._doacross()
        if len(offsets) != len(indices) or not all(type(offset) is int for offset in offsets):
            raise misuse(f"expected {len(indices)} offsets, which are Python integers")
        if next(filter(None, offsets), 0) >= 0:
            raise misuse("an iteration can wait only for an earlier one: the first offset but 0 is negative")
        earlier = (index + step * offset for index, step, offset in zip(indices, steps, offsets, strict=True))
        self._depend("dependsink", list(earlier))

    def doacross_post(self) -> None:
        """Lets those that wait for this iteration go on, as its end does."""
        self._depend("dependsource", self._doacross()[0])

    def scan(self, *, exclusive: bool = False) -> None:
        """An iteration updates the variables before this, and reads after; if `exclusive`, the reverse."""
        if not (places := self._cursor.made.get(("scan", self._cursor.scopes[-1].op))):
            raise misuse("`scan` must be directly in a loop with `scan=`, and under no condition")
        directive = Directive(self, "omp.scan")
        directive.groups["exclusive_vars" if exclusive else "inclusive_vars"] = places
        directive.create()

    def _in_loop(self, key: str) -> Any:
        """What the innermost construct, if it is a shared loop, has noted under this key."""
        constructs = [each.op for each in self._cursor.scopes if each.op and each.op.name.startswith("omp.")]
        return self._cursor.made.get((key, constructs[-1])) if constructs else None

    def _doacross(self) -> tuple[list[i64], list[i64]]:
        if not (found := self._in_loop("doacross")):
            raise misuse("this must be directly inside a loop with `doacross=True`")
        return list(found[0]), found[1]

    def _depend(self, kind: str, indices: list[i64]) -> None:
        directive = Directive(self, "omp.ordered").attribute("doacross_num_loops", f"{len(indices)} : i64")
        directive.groups["doacross_depend_vars"] = list(indices)
        directive.attribute("doacross_depend_type", f"#omp<clause_depend({kind})>").create()

    @staticmethod
    def _reducing(loop: Directive, reduction: Reductions, scan: Reductions) -> None:
        if scan and reduction:
            raise misuse("a loop with `scan` can have no other `reduction`")
        if scan:
            loop.attribute("reduction_mod", "#omp<reduction_modifier(inscan)>")
        loop.reduction(scan or reduction)

    def _shared_loop(self, schedule: Schedule | None, chunk: Whole | None) -> Directive:
        if chunk is not None and schedule not in ("static", "dynamic", "guided"):
            raise misuse("`chunk` needs a `schedule` of 'static', 'dynamic' or 'guided'")
        loop = Directive(self, "omp.wsloop").choice("schedule_kind", "schedulekind", schedule, _SCHEDULES)
        return loop.number("schedule_chunk", chunk, type=i64)

    @contextmanager
    def _nest(
        self,
        space: Space,
        bounds: Bounds,
        wrappers: list[Directive],
        simd: bool = False,
        *,
        doacross: bool = False,
        scan: Reductions = None,
        team: Directive | None = None,
    ) -> Iterator[Any]:
        """The loop inside its wrappers, outermost first."""
        cursor, is_composite = self._cursor, len(wrappers) + simd > 1
        nest = Directive(self, "omp.loop_nest").attribute(
            "collapse_num_loops", f"{1 if doacross else len(bounds)} : i64"
        )
        names = "loop_lower_bounds", "loop_upper_bounds", "loop_steps"
        nest.groups = dict(zip(names, map(list, zip(*bounds, strict=True)), strict=True))
        with ExitStack() as scopes:
            for wrapper in wrappers:
                scopes.enter_context(
                    wrapper.flag("omp.composite", is_composite).region(binds=False, end=None)
                )
            if simd:
                lanes = Directive(self, "omp.simd").flag("omp.composite", True).reduce_copies_of(wrappers[-1])
                scopes.enter_context(lanes.region(binds=False, end=None))
                wrappers = [*wrappers, lanes]
            indices = scopes.enter_context(nest.region(*[cursor.types.i64] * len(bounds), end="omp.yield"))
            for wrapper in wrappers:
                wrapper.bind()
            typed = tuple(i64(index, cursor) for index in indices)
            (team or wrappers[0]).copy_out(lambda: self._is_last(typed, bounds))
            op = Op.of(nest.op)
            cursor.made["ordered", op] = "ordered" in wrappers[0].attributes and not doacross
            if doacross:
                cursor.made["doacross", op] = typed, [i64(step, cursor) for _, _, step in bounds]
                cursor.scopes[-1].cleanups.append(Cleanup(self.doacross_post))
            if scan:
                cursor.made["scan", op] = [wrappers[-1]._copies[place] for place in scan]
            yield typed if isinstance(space, tuple) else typed[0]

    def _is_last(self, indices: Sequence[i64], bounds: Bounds) -> Whole:
        is_last = self.constant(boolean, True)
        for index, (_, end, by) in zip(indices, bounds, strict=True):
            stop, step = i64(end, self._cursor), i64(by, self._cursor)
            is_last &= u64(self.select(step < 0, index - stop, stop - index)) <= u64(abs(step))
        return is_last
