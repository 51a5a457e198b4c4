"""The builder that authors use: sequential code, host constructs, and here those for devices."""

from collections.abc import Iterator
from typing import Any

from lowering.abi import common
from lowering.frontend.blocks import Space, block, bounds_of, loop_block
from lowering.frontend.clauses import Directive, Places, Privates, Reductions
from lowering.frontend.constructs import Constructs
from lowering.frontend.errors import misuse
from lowering.frontend.integers import i32, i64
from lowering.frontend.loops import Schedule
from lowering.frontend.maps import BY_COPY, isolate, map_entries
from lowering.frontend.scalars import Whole


class Builder(Constructs):
    """Builds one function. The code inside each `with` becomes the body of that construct."""

    def team_num(self) -> i32:
        return i32(self._call_runtime(common.GET_TEAM_NUM).result, self._cursor)

    def num_teams(self) -> i32:
        return i32(self._call_runtime(common.GET_NUM_TEAMS).result, self._cursor)

    @block
    def target(
        self,
        *,
        to: Places = (),
        from_: Places = (),
        tofrom: Places = (),
        alloc: Places = (),
        firstprivate: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
        thread_limit: Whole | None = None,
        nowait: bool = False,
        reads: Places = (),
        writes: Places = (),
    ) -> Iterator[None]:
        """Runs the block on the device.

        A place that no clause names is copied there, and also back if the block may write it.
        """
        entries = map_entries(self._cursor, {**_map_clauses(to, from_, tofrom, alloc), BY_COPY: firstprivate})
        target = self._on_device("omp.target", if_, device).number("thread_limit", thread_limit)
        with target.flag("nowait", nowait).depend(reads, writes).region():
            yield
        isolate(self._cursor, target.op, target.groups, entries)

    @block
    def target_data(
        self,
        *,
        to: Places = (),
        from_: Places = (),
        tofrom: Places = (),
        alloc: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
    ) -> Iterator[None]:
        """Keeps places on the device for the block, so that the target regions inside do not copy them."""
        clauses = _map_clauses(to, from_, tofrom, alloc)
        with self._moving("omp.target_data", clauses, if_, device).region():
            yield

    def target_update(
        self,
        *,
        to: Places = (),
        from_: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
        nowait: bool = False,
        reads: Places = (),
        writes: Places = (),
    ) -> None:
        """Copies places that are on the device already."""
        update = self._moving("omp.target_update", {"to": to, "from": from_}, if_, device)
        update.flag("nowait", nowait).depend(reads, writes).create()

    def target_enter_data(
        self,
        *,
        to: Places = (),
        alloc: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
        nowait: bool = False,
        reads: Places = (),
        writes: Places = (),
    ) -> None:
        """Puts places on the device, where they stay after the call, until `target_exit_data`."""
        entry = self._moving("omp.target_enter_data", {"to": to, "storage": alloc}, if_, device)
        entry.flag("nowait", nowait).depend(reads, writes).create()

    def target_exit_data(
        self,
        *,
        from_: Places = (),
        release: Places = (),
        delete: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
        nowait: bool = False,
        reads: Places = (),
        writes: Places = (),
    ) -> None:
        """Undoes one `target_enter_data`, or with `delete` all. The last one copies `from_` back."""
        exit = self._moving(
            "omp.target_exit_data", {"from": from_, "storage": release, "del": delete}, if_, device
        )
        exit.flag("nowait", nowait).depend(reads, writes).create()

    @block
    def teams(
        self,
        *,
        num_teams: Whole | None = None,
        thread_limit: Whole | None = None,
        firstprivate: Privates = (),
        private: Privates = (),
        reduction: Reductions = None,
    ) -> Iterator[None]:
        """Runs the block on the first thread of each of several teams."""
        league = Directive(self, "omp.teams").number("num_teams_upper", num_teams)
        league.number("thread_limit", thread_limit).private(private, firstprivate)
        with league.reduction(reduction).region():
            yield

    @loop_block
    def distribute(
        self,
        space: Space,
        *,
        chunk: Whole | None = None,
        private: Privates = (),
        firstprivate: Privates = (),
        lastprivate: Places = (),
    ) -> Iterator[Any]:
        """Shares a loop's iterations among the teams."""
        bounds, loop = bounds_of(self._cursor, space), Directive(self, "omp.distribute")
        loop.flag("dist_schedule_static", chunk is not None).number(
            "dist_schedule_chunk_size", chunk, type=i64
        )
        with self._nest(space, bounds, [loop.last(lastprivate, private, firstprivate)]) as index:
            yield index

    @loop_block
    def distribute_parallel_for(
        self,
        space: Space,
        *,
        num_threads: Whole | None = None,
        schedule: Schedule | None = None,
        chunk: Whole | None = None,
        simd: bool = False,
        private: Privates = (),
        firstprivate: Privates = (),
        lastprivate: Places = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """Shares a loop's iterations among all threads of all teams. `teams` needs the `reduction` too."""
        bounds = bounds_of(self._cursor, space)
        team = Directive(self, "omp.parallel").number("num_threads", num_threads)
        with team.last(lastprivate, private, firstprivate).flag("omp.composite", True).region():
            wrappers = [
                Directive(self, "omp.distribute"),
                self._shared_loop(schedule, chunk).reduction(reduction),
            ]
            with self._nest(space, bounds, wrappers, simd, team=team) as index:
                yield index

    @loop_block
    def target_for(
        self,
        space: Space,
        *,
        num_teams: Whole | None = None,
        thread_limit: Whole | None = None,
        to: Places = (),
        from_: Places = (),
        tofrom: Places = (),
        alloc: Places = (),
        if_: Whole | None = None,
        device: Whole | None = None,
        nowait: bool = False,
        reads: Places = (),
        writes: Places = (),
        private: Privates = (),
        firstprivate: Privates = (),
        lastprivate: Places = (),
        reduction: Reductions = None,
    ) -> Iterator[Any]:
        """`target`, `teams` and `distribute_parallel_for` in one: a loop over the whole device."""
        with (
            self.target(
                to=to,
                from_=from_,
                tofrom=tofrom,
                alloc=alloc,
                if_=if_,
                device=device,
                nowait=nowait,
                reads=reads,
                writes=writes,
            ),
            self.teams(num_teams=num_teams, thread_limit=thread_limit, reduction=reduction),
            self.distribute_parallel_for(
                space,
                private=private,
                firstprivate=firstprivate,
                lastprivate=lastprivate,
                reduction=reduction,
            ) as index,
        ):
            yield index

    def _on_device(self, name: str, if_: Whole | None, device: Whole | None) -> Directive:
        return Directive(self, name).condition("if_expr", if_).number("device", device, least=-1)

    def _moving(
        self, name: str, clauses: dict[str, Places], if_: Whole | None, device: Whole | None
    ) -> Directive:
        directive = self._on_device(name, if_, device)
        directive.groups["map_vars"] = list(map_entries(self._cursor, clauses).values())
        if not directive.groups["map_vars"]:
            raise misuse(f"`{name.removeprefix('omp.')}` needs something to map")
        return directive


def _map_clauses(to: Places, from_: Places, tofrom: Places, alloc: Places) -> dict[str, Places]:
    return {"to": to, "from": from_, "to|from": tofrom, "storage": alloc}
