"""The steps that make a Fortran program smaller and keep it valid."""

from dataclasses import replace

from tests.differential.fortran.tree import BARRIER, Call, Construct, Group, Line


def variants(program):
    for body in _blocks(program.entry.body):
        yield replace(program, entry=replace(program.entry, body=body))


def _holds_barrier(statement):
    return isinstance(statement, Group) and statement.has_barrier


def _blocks(body):
    for index, statement in enumerate(body):
        if not statement.is_needed:
            barriers = [Line(BARRIER, True)] * _holds_barrier(statement)
            yield [*body[:index], *barriers, *body[index + 1 :]]
    for index, statement in enumerate(body):
        yield from ([*body[:index], smaller, *body[index + 1 :]] for smaller in _statements(statement))


def _statements(statement):
    if isinstance(statement, Call):
        for body in _blocks(statement.procedure.body):
            yield replace(statement, procedure=replace(statement.procedure, body=body))
    elif not isinstance(statement, Line):
        yield from (replace(statement, body=body) for body in _blocks(statement.body))
    if isinstance(statement, Construct):
        for hint in (clause for clause in statement.clauses if not clause.is_needed):
            yield replace(statement, clauses=[clause for clause in statement.clauses if clause is not hint])
