"""Teams of threads: parallel regions, shared loops, synchronization and tasks."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Generic, Literal, NoReturn, TypeAlias

from mlir import ir

from lowering.abi import common
from lowering.frontend.clauses import Directive, Places, Privates, Reductions
from lowering.frontend.code import Code, N, Space, block, bounds_of, loop_block
from lowering.frontend.errors import describe, misuse
from lowering.frontend.places import Variable
from lowering.frontend.scalars import Number, Scalar, Whole, i32, i64
from lowering.mlir_ir.nodes import Op
from lowering.mlir_ir.types import Value

Schedule: TypeAlias = Literal["static", "dynamic", "guided", "auto", "runtime"]
Order: TypeAlias = Literal["relaxed", "seq_cst"]

_SCHEDULES = ("static", "dynamic", "guided", "auto", "runtime")
_ORDERS = ("relaxed", "seq_cst")

Bounds: TypeAlias = Sequence[tuple[Value, Value, Value]]


class Atomic(Generic[N]):
    """Inside `Builder.atomic`: `.value` starts as the variable's, and what it ends as is stored."""

    __slots__ = ("value",)

    def __init__(self, value: N) -> None:
        self.value = value

    def __eq__(self, other: object) -> NoReturn:
        raise misuse("this is an atomic's cell: its content is `.value`")

    __ne__, __hash__ = __eq__, object.__hash__


class Constructs(Code):
    _sections: Directive | None = None
    _held_locks: tuple[str | None, ...] = ()

    # Queries

    def thread_num(self) -> i32:
        return i32(self._call_runtime(common.GET_THREAD_NUM).result, self._cursor)

    def num_threads(self) -> i32:
        return i32(self._call_runtime(common.GET_NUM_THREADS).result, self._cursor)

    # Parallel regions and loops

    @block
    def parallel(
        self,
        *,
        num_threads: Whole | None = None,
        if_: Whole | None = None,
        proc_bind: Literal["primary", "close", "spread"] | None = None,
        private: Privates = (),
        firstprivate: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[None]:
        """Runs the block on each thread of a new team."""
        team = self._team(num_threads, if_, private, firstprivate).reduction(reduction)
        with team.choice(
            "proc_bind_kind", "procbindkind", proc_bind, ("primary", "close", "spread")
        ).region():
            yield

    @loop_block
    def for_(
        self,
        space: Space,
        *,
        schedule: Schedule | None = None,
        chunk: Whole | None = None,
        nowait: bool = False,
        simd: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """Shares a loop's iterations among the threads of the team. A tuple of dimensions is collapsed."""
        bounds = bounds_of(self._cursor, space)
        loop = self._shared_loop(schedule, chunk).flag("nowait", nowait)
        with self._nest(
            space, bounds, [loop.private(private, firstprivate).reduction(reduction)], simd
        ) as index:
            yield index

    @loop_block
    def parallel_for(
        self,
        space: Space,
        *,
        num_threads: Whole | None = None,
        if_: Whole | None = None,
        schedule: Schedule | None = None,
        chunk: Whole | None = None,
        simd: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """`parallel` around `for_`."""
        with (
            self.parallel(num_threads=num_threads, if_=if_),
            self.for_(
                space,
                schedule=schedule,
                chunk=chunk,
                simd=simd,
                private=private,
                firstprivate=firstprivate,
                reduction=reduction,
            ) as index,
        ):
            yield index

    @loop_block
    def simd(
        self,
        space: Space,
        *,
        simdlen: int | None = None,
        safelen: int | None = None,
        private: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """A loop whose iterations may run in the lanes of vector instructions."""
        bounds = bounds_of(self._cursor, space)
        loop = Directive(self, "omp.simd").private(private, ()).reduction(reduction)
        for name, length in (("simdlen", simdlen), ("safelen", safelen)):
            if length is not None:
                if not isinstance(length, int) or not 0 < length < 2**31:
                    raise misuse(f"`{name}` is a positive Python integer, not {describe(length)}")
                loop.attribute(name, f"{length:d} : i64")
        with self._nest(space, bounds, [loop]) as index:
            yield index

    @block
    def sections(self, *, nowait: bool = False, reduction: Reductions = None) -> Iterator[None]:
        """Holds `section` blocks and nothing else. Each is run by one thread of the team."""
        directive = Directive(self, "omp.sections").flag("nowait", nowait).reduction(reduction)
        outer, self._sections = self._sections, directive
        try:
            with directive.region(binds=False):
                yield
        finally:
            self._sections = outer

    @block
    def section(self) -> Iterator[None]:
        inner = Directive(self, "omp.section")
        with (inner.standing_for(self._sections) if self._sections else inner).region():
            yield

    @block
    def single(
        self, *, nowait: bool = False, private: Privates = (), firstprivate: Privates = ()
    ) -> Iterator[None]:
        """One thread of the team runs the block, and the others wait for it."""
        with Directive(self, "omp.single").flag("nowait", nowait).private(private, firstprivate).region():
            yield

    @block
    def masked(self, thread: Whole = 0) -> Iterator[None]:
        """One given thread runs the block, and nobody waits."""
        with Directive(self, "omp.masked").number("filtered_thread_id", thread, least=0).region():
            yield

    # Synchronization

    def barrier(self) -> None:
        Directive(self, "omp.barrier").create()

    @block
    def critical(self, name: str | None = None) -> Iterator[None]:
        """One thread at a time runs the blocks that have this name."""
        workspace, directive = self._cursor.workspace, Directive(self, "omp.critical")
        if name in self._held_locks:
            raise misuse("this waits for ever, inside a `critical` of the same name")
        if name is not None:
            if (symbol := f"critical.{name}") not in workspace.symbols:
                with workspace.defining("omp.critical.declare", symbol, {}, regions=0):
                    pass
            directive.attributes["name"] = ir.FlatSymbolRefAttr.get(symbol)
        outer, self._held_locks = self._held_locks, (*self._held_locks, name)
        try:
            with directive.region():
                yield
        finally:
            self._held_locks = outer

    @block
    def atomic(
        self, variable: Variable[N], *, capture: Variable[N] | None = None, order: Order = "relaxed"
    ) -> Iterator[Atomic[N]]:
        """Updates a variable indivisibly, as in `cell.value += 1`. `capture` receives the old value."""
        cursor, type = self._cursor, self._atomic_type(variable)
        update = Directive(self, "omp.atomic.update")
        update.groups["x"] = [variable._address(cursor)]
        outermost = Directive(self, "omp.atomic.capture") if capture is not None else update
        outermost.choice("memory_order", "memoryorderkind", order, _ORDERS)
        with ExitStack() as scopes:
            if capture is not None:
                read = self._atomic_read(variable, capture)
                scopes.enter_context(outermost.region())
                read.create()
            with update.region(type._llvm_type(cursor.types), end=None) as (old,):
                yield (cell := Atomic(unchanged := type(old, cursor)))
                if cell.value is unchanged:
                    raise misuse("this block does not assign `.value`: to read, use `b.atomic_read`")
                cursor.emit.create("omp.yield", [type._accept(cursor, cell.value)])
        _hoist_independent(update.op, outermost.op)

    def atomic_read(self, variable: Variable[N], *, order: Order = "relaxed") -> N:
        copy: Variable[N] = self.variable(self._atomic_type(variable))
        self._atomic_read(variable, copy).choice("memory_order", "memoryorderkind", order, _ORDERS).create()
        return copy.value

    def atomic_write(self, variable: Variable[N], value: Number, *, order: Order = "relaxed") -> None:
        write, type = Directive(self, "omp.atomic.write"), self._atomic_type(variable)
        write.groups = {"x": [variable._address(self._cursor)], "expr": [type._accept(self._cursor, value)]}
        write.choice("memory_order", "memoryorderkind", order, _ORDERS).create()

    # Tasks

    @block
    def task(
        self,
        *,
        if_: Whole | None = None,
        final: Whole | None = None,
        priority: Whole | None = None,
        untied: bool = False,
        reads: Places = (),
        writes: Places = (),
        private: Privates = (),
        firstprivate: Privates = (),
        in_reduction: Reductions = None,
    ) -> Iterator[None]:
        """Runs the block on any thread, after the earlier tasks that `reads` and `writes` conflict with."""
        task = Directive(self, "omp.task").condition("if_expr", if_).condition("final", final)
        task.number("priority", priority, least=0).flag("untied", untied).depend(reads, writes)
        with task.private(private, firstprivate).reduction(in_reduction, "in_reduction").region():
            yield

    @loop_block
    def taskloop(
        self,
        space: Space,
        *,
        grainsize: Whole | None = None,
        num_tasks: Whole | None = None,
        private: Privates = (),
        firstprivate: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """Divides a loop into tasks, and waits for them."""
        bounds = bounds_of(self._cursor, space)
        loop = Directive(self, "omp.taskloop").number("grainsize", grainsize).number("num_tasks", num_tasks)
        with self._nest(space, bounds, [loop.private(private, firstprivate).reduction(reduction)]) as index:
            yield index

    @block
    def taskgroup(self, *, task_reduction: Reductions = None) -> Iterator[None]:
        """Waits at its end for the tasks made inside, and for theirs."""
        with Directive(self, "omp.taskgroup").reduction(task_reduction, "task_reduction").region():
            yield

    def taskwait(self) -> None:
        Directive(self, "omp.taskwait").create()

    def _team(
        self, threads: Whole | None, if_: Whole | None, private: Privates, first: Privates
    ) -> Directive:
        team = Directive(self, "omp.parallel").number("num_threads", threads).condition("if_expr", if_)
        return team.private(private, first)

    def _shared_loop(self, schedule: Schedule | None, chunk: Whole | None) -> Directive:
        if chunk is not None and schedule not in ("static", "dynamic", "guided"):
            raise misuse("`chunk` needs a `schedule` of 'static', 'dynamic' or 'guided'")
        loop = Directive(self, "omp.wsloop").choice("schedule_kind", "schedulekind", schedule, _SCHEDULES)
        return loop.number("schedule_chunk", chunk, type=i64)

    @contextmanager
    def _nest(
        self, space: Space, bounds: Bounds, wrappers: list[Directive], simd: bool = False
    ) -> Iterator[Any]:
        """The loop inside its wrappers, outermost first."""
        cursor, is_composite = self._cursor, len(wrappers) + simd > 1
        nest = Directive(self, "omp.loop_nest").attribute("collapse_num_loops", f"{len(bounds)} : i64")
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
            yield typed if isinstance(space, tuple) else typed[0]

    def _atomic_type(self, variable: Variable[N]) -> type[N]:
        if not (isinstance(variable, Variable) and issubclass(variable.element, Scalar)):
            raise misuse(f"expected a variable of a number, such as `array.at(i)`, not {describe(variable)}")
        return variable.element

    def _atomic_read(self, variable: Variable[N], into: Variable[N]) -> Directive:
        if self._atomic_type(into) is not variable.element:
            raise misuse(f"expected {describe(variable)} to capture into, not {describe(into)}")
        read = Directive(self, "omp.atomic.read")
        read.groups = {"x": [variable._address(self._cursor)], "v": [into._address(self._cursor)]}
        read.attributes["element_type"] = ir.TypeAttr.get(variable.element._llvm_type(self._cursor.types))
        return read


def _hoist_independent(update: ir.Operation, before: ir.Operation) -> None:
    """An update may be tried many times, so what does not depend on the old value goes before it."""
    body = Op.of(update).region.entry
    dependent = set(body.arguments)
    for op in body.ops[:-1]:
        is_dependent = not dependent.isdisjoint(op.operands)
        if op.regions or (is_dependent and not op.results):
            raise misuse(
                "an atomic block only computes the new value: use `b.select`, `capture` or `critical`"
            )
        if is_dependent:
            dependent.update(op.results)
        else:
            op.move_before(Op.of(before))
