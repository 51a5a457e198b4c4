"""Leagues on the host. Each team is a thread of libomp's, or takes turns with others on one.

A large league asks libomp for a count of teams that no small league has. That count tells any function
of the program to look its team's number up in a table.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from lowering.abi import common, libomp
from lowering.mlir_ir.types import Value
from lowering.rewrite.atomics import read_modify_write
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int, constant_value
from lowering.strategies.base import LeagueShape, Runtime
from lowering.strategies.helpers import call_helper, program_variable
from lowering.strategies.idle_workers import has_detached_tasks

MOST_THREADS = 256
"""A league with more teams than this is large."""

_ROWS = 2
"""The table has one for the host's own leagues, and one for those of target regions, which may lie inside."""
_ROW_LENGTH = 1 + MOST_THREADS + _ROWS
"""The number of teams, or 0 while the row is free; then the team that each thread is running."""


def team_number(b: Builder) -> Value:
    return call_helper(b, "omp.team.number", _emit_team_number).result


def league_size(b: Builder) -> Value:
    return call_helper(b, "omp.league.size", _emit_league_size).result


def running_leagues(b: Builder) -> Value:
    """The address of a count of the host's own leagues. libomp does not show one with a single thread."""
    return program_variable(b, ".omp.running.leagues", b.types.i32)


@contextmanager
def teams_in_turn(b: Builder, shape: LeagueShape) -> Iterator[None]:
    """Runs its body for each team that falls to this thread."""
    if not _may_be_large(shape):
        yield
        return
    thread, threads = b.call(common.GET_TEAM_NUM), b.call(common.GET_NUM_TEAMS)
    b.frame.has_user_code = True  # What follows may run many times.
    with b.for_range(thread, league_size(b), threads, "omp.team") as team, b.stack_scope():
        with b.if_(b.compare("eq", threads, _thread_count(b)), "omp.team.large"):
            b.store(team, _entry(b, _own_row(b), b.add(thread, 1)))
        yield


@contextmanager
def forking(runtime: Runtime, shape: LeagueShape) -> Iterator[None]:
    """Surrounds the call that forks a league."""
    b = runtime.b
    least, most = (_count(b, shape, bound) for bound in (_least(shape), shape.max_teams))
    is_large = _may_be_large(shape) and b.compare("sgt", least, MOST_THREADS)
    limit: Int | None = shape.thread_limit
    if shape.may_create_tasks:
        limit = b.select(has_detached_tasks(b), 1, 0 if limit is None else limit)
    if any(clause is not None for clause in (shape.condition, _least(shape), limit)):
        bounds = (b.select(is_large, _thread_count(b), n) for n in (least, b.umin(most, MOST_THREADS)))
        runtime.run(libomp.PUSH_NUM_TEAMS, *bounds, limit)
    with (
        _holding_row(runtime, is_large, least) if _may_be_large(shape) else nullcontext(),
        nullcontext() if _is_in_target(b) else _counted(b),
    ):
        yield


def _least(shape: LeagueShape) -> Value | None:
    return shape.max_teams if shape.min_teams is None else shape.min_teams


def _may_be_large(shape: LeagueShape) -> bool:
    least = _least(shape)
    return least is not None and ((known := constant_value(least)) is None or known > MOST_THREADS)


def _count(b: Builder, shape: LeagueShape, bound: Value | None) -> Int:
    count = 0 if bound is None else b.widen(bound)
    return count if shape.condition is None else b.select(shape.condition, count, 1)


def _is_in_target(b: Builder) -> bool:
    return "omp.target" in b.unit.open_constructs


def _own_row(b: Builder) -> int:
    return int(_is_in_target(b))


def _thread_count(b: Builder) -> int:
    return MOST_THREADS + 1 + _own_row(b)


def _entry(b: Builder, row: Int, index: Int) -> Value:
    line = b.types.array(_ROW_LENGTH, b.types.i32)
    return b.gep(program_variable(b, ".omp.large.leagues", b.types.array(_ROWS, line)), line, row, index)


@contextmanager
def _holding_row(runtime: Runtime, is_large: Int, teams: Int) -> Iterator[None]:
    b = runtime.b
    lock, count = runtime.lock(f".large.league.{_own_row(b)}"), _entry(b, _own_row(b), 0)
    with b.if_(is_large, "omp.league.large"):
        runtime.run(common.CRITICAL, lock)
        b.store(b.resize(teams, b.types.i32), count)
    yield
    with b.if_(is_large, "omp.league.large"):
        b.store(b.constant(0, b.types.i32), count)
        runtime.run(common.END_CRITICAL, lock)


@contextmanager
def _counted(b: Builder) -> Iterator[None]:
    read_modify_write(b, "add", running_leagues(b), b.constant(1, b.types.i32))
    yield
    read_modify_write(b, "sub", running_leagues(b), b.constant(1, b.types.i32))


def _emit_team_number(b: Builder) -> Value:
    thread = b.call(common.GET_TEAM_NUM)
    return _looked_up(b, b.call(common.GET_NUM_TEAMS), b.add(thread, 1), thread)


def _emit_league_size(b: Builder) -> Value:
    threads = b.call(common.GET_NUM_TEAMS)
    return _looked_up(b, threads, 0, threads)


def _looked_up(b: Builder, threads: Value, index: Int, otherwise: Value) -> Value:
    """An entry of this league's row, if it has one."""
    result, row = b.spill(otherwise), b.sub(threads, MOST_THREADS + 1)
    with (
        b.if_(b.compare("ult", row, _ROWS), "omp.league.large"),
        b.if_(b.compare("ne", b.load(_entry(b, row, 0), b.types.i32), 0), "omp.league.listed"),
    ):
        b.store(b.load(_entry(b, row, index), b.types.i32), result)
    return b.load(result, b.types.i32)
