"""Teams of threads, and tasks."""

from collections.abc import Iterator
from typing import Any, Literal

from mlir import ir

from lowering.abi import common
from lowering.frontend.blocks import Space, block, bounds_of, loop_block
from lowering.frontend.clauses import Directive, Places, Privates, Reductions, Steps, places_in
from lowering.frontend.errors import misuse
from lowering.frontend.integers import i32
from lowering.frontend.loops import Loops, Schedule
from lowering.frontend.scalars import Whole, boolean
from lowering.mlir_ir.types import Value


class Constructs(Loops):
    _sections: tuple[Directive, list[Value]] | None = None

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
        copyin: Places = (),
        private: Privates = (),
        firstprivate: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[None]:
        """Runs the block on each thread of a new team."""
        team = Directive(self, "omp.parallel").number("num_threads", num_threads).condition("if_expr", if_)
        team.choice("proc_bind_kind", "procbindkind", proc_bind, ("primary", "close", "spread"))
        copied = [(place, place._alias()) for place in places_in(copyin)]
        if not all(place._own_copy for place, _ in copied):
            raise misuse("`copyin` takes threadprivate variables")
        with team.private(private, firstprivate).reduction(reduction).region():
            if copied:
                with self.if_(self.thread_num() != 0):
                    for own, primary in copied:
                        self.copy(own, primary)
                self.barrier()
            yield

    @loop_block
    def parallel_for(
        self,
        space: Space,
        *,
        num_threads: Whole | None = None,
        if_: Whole | None = None,
        copyin: Places = (),
        schedule: Schedule | None = None,
        chunk: Whole | None = None,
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
        """`parallel` around `for_`."""
        clauses: dict[str, Any] = {"schedule": schedule, "chunk": chunk, "simd": simd, "ordered": ordered}
        clauses |= {"doacross": doacross, "private": private, "firstprivate": firstprivate}
        clauses |= {"lastprivate": lastprivate, "linear": linear, "reduction": reduction, "scan": scan}
        with (
            self.parallel(num_threads=num_threads, if_=if_, copyin=copyin),
            self.for_(space, **clauses) as index,
        ):
            yield index

    @block
    def sections(
        self,
        *,
        nowait: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        lastprivate: Places = (),
        reduction: Reductions = None,
    ) -> Iterator[None]:
        """Holds `section` blocks and nothing else. Each is run by one thread of the team."""
        directive = Directive(self, "omp.sections").flag("nowait", nowait)
        directive.last(lastprivate, private, firstprivate).reduction(reduction)
        answers: list[Value] = []
        outer, self._sections = self._sections, (directive, answers)
        try:
            with directive.region(binds=False):
                yield
        finally:
            self._sections = outer
        for is_last in answers[-1:]:
            ir.OpResult(is_last).owner.attributes["value"] = self._cursor.types.attribute("true")

    @block
    def section(self) -> Iterator[None]:
        inner = Directive(self, "omp.section")
        outer, answers = self._sections or (inner, [])

        def is_last() -> Value:
            """Which section that is will be known at the end of `sections`."""
            answers.append(boolean._accept(self._cursor, False))
            return answers[-1]

        with inner.standing_for(outer).region():
            inner.copy_out(is_last)
            yield

    @block
    def single(
        self,
        *,
        nowait: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        copyprivate: Places = (),
    ) -> Iterator[None]:
        """One thread of the team runs the block, and the others wait for it."""
        single = Directive(self, "omp.single").flag("nowait", nowait).private(private, firstprivate)
        if "copyprivate_vars" in single.copyprivate(copyprivate).groups and nowait:
            raise misuse("the other threads must wait for `copyprivate`, so it cannot go with `nowait`")
        with single.region():
            yield

    @block
    def masked(self, thread: Whole = 0) -> Iterator[None]:
        """One given thread runs the block, and nobody waits."""
        with Directive(self, "omp.masked").number("filtered_thread_id", thread, least=0).region():
            yield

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
        lastprivate: Places = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """Divides a loop into tasks, and waits for them."""
        bounds = bounds_of(self._cursor, space)
        loop = Directive(self, "omp.taskloop").number("grainsize", grainsize).number("num_tasks", num_tasks)
        with self._nest(
            space, bounds, [loop.last(lastprivate, private, firstprivate).reduction(reduction)]
        ) as index:
            yield index

    @block
    def taskgroup(self, *, task_reduction: Reductions = None) -> Iterator[None]:
        """Waits at its end for the tasks made inside, and for theirs."""
        with Directive(self, "omp.taskgroup").reduction(task_reduction, "task_reduction").region():
            yield

    def taskwait(self, *, reads: Places = (), writes: Places = ()) -> None:
        """Waits for the tasks made here; given places, only for those that conflict with them."""
        Directive(self, "omp.taskwait").depend(reads, writes).create()

    def taskyield(self) -> None:
        Directive(self, "omp.taskyield").create()
