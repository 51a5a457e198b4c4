"""Tasks. Each statement waits for the tasks that it makes, so that they all end within it."""

from dataclasses import replace

from tests.differential import syntax as s
from tests.differential.generator import loops, sequential, sharing
from tests.differential.generator.scope import Rule, Sum

_ADD = s.Operator("add")


def _for_task(scope):
    """A task may run on any thread, so it has none of its creator's unguarded sums."""
    return scope.inside("orphan", sums=scope.shared_out().sums, joinable=(), is_concurrent=True)


def _join(g, scope, inner):
    """Lets a task take part in some of the reductions around it."""
    pairs = [sharing.reduction(g, total, "in_reduction") for total in scope.joinable if not g.one_in(4)]
    sums = tuple(total for _, total in pairs)
    return tuple(item for item, _ in pairs), inner.but(sums=inner.sums + sums, joinable=sums)


def _hints(g, scope):
    condition = s.Clause("if({})", ((g.condition(scope), 1),))
    return g.some(
        condition, s.Clause("final({})", ((g.number(1), 1),)), "mergeable", g.numeric("priority", (1,))
    )


def dependences(g, variables, inner, kinds=("in", "inout", "out", "mutexinoutset", "inoutset")):
    chosen = [(g.pick(kinds), g.write(variable)) for variable in variables if not g.one_in(4)]
    for kind, variable in chosen:
        if kind.endswith("set"):
            inner = inner.but(sums=(*inner.sums, Sum(variable, _ADD, "atomic" * (kind == "inoutset"))))
        else:
            inner = inner.reading(variable) if kind == "in" else inner.owning(variable)
    text = f"depend({', '.join(f'taskdepend{kind} -> {{}} : !llvm.ptr' for kind, _ in chosen)})"
    return (s.Clause(text, tuple(variable for _, variable in chosen), True),) * bool(chosen), inner


def task(g, scope, ordered, cancels):
    """Gives the task, and the accesses that may come after its creation."""
    clauses, inner = dependences(g, ordered, _for_task(scope))
    reductions, inner = _join(g, scope, inner)
    clauses += _hints(g, scope) + (() if reductions else g.some("untied"))
    privates, inner = sharing.privatize(g, scope.readable, inner)
    start = len(g.accesses)
    body = (*sequential.block(g, inner, 1, 2), *sequential.publish(g, inner, [p.copy for p in privates]))
    if cancels and g.one_in(2 if scope.is_doomed else 10):
        body = (*sequential.cancel(g, inner.but(cancels="taskgroup")), *body)
    return s.Construct(s.Directive("task", clauses, privates, reductions), body), g.accesses[start:]


def graph(g, scope, *, waits=True, cancels=False, make_task=task):
    """Tasks whose dependences order their use of some variables, and what their creator does meanwhile."""
    ordered = tuple(dict.fromkeys(g.pick(scope.owned) for _ in range(g.integer(0, 2) * bool(scope.owned))))
    scope, body = scope.without(*ordered).but("orphan", "teams", cancels="", is_concurrent=True), []
    for _ in range(g.integer(1, 4)):
        g.fuel -= 1
        statement, accesses = make_task(g, scope, ordered, cancels)
        scope = scope.beside(set(accesses))
        body.append(statement)
        if g.one_in(3):
            body += [*sequential.effect(g, scope), *[s.Standalone("taskyield")] * g.one_in(3)]
    return body + [s.Standalone("taskwait", is_needed=True)] * waits


def taskgroup(g, scope):
    items, inner = [], scope.inside()
    for total in sharing.choose_sums(g, scope):
        item, copy = sharing.reduction(g, total, "task_reduction")
        inner = inner.without(total.variable)
        items.append(item)
        inner = inner.but(joinable=(*inner.joinable, copy))
    body = graph(g, inner, waits=False, cancels=True)
    return [s.Construct(s.Directive("taskgroup", reductions=tuple(items)), tuple(body))]


def taskloop(g, scope):
    size = g.numeric(g.pick(("grainsize", "num_tasks")), (2, 1, 3, 50), g.pick((32, 64)))
    size = replace(size, text=size.text.replace("(", "(strict, ")) if g.one_in(3) else size
    clauses, has_group = (*[size] * (not g.one_in(4)), *_hints(g, scope)), not g.one_in(5)
    clauses += (s.Clause("nogroup"),) * (not has_group)
    wrappers = [s.Directive("taskloop", clauses), *[s.Directive("simd")] * g.one_in(4)]
    joined, inner = _join(g, scope, scope.shared_out()) if len(wrappers) == 1 else ((), scope.shared_out())
    (loop,) = loops.loop(g, scope.without(*(item.original for item in joined)), inner, wrappers)
    first = replace(loop.wrappers[0], reductions=joined + loop.wrappers[0].reductions)
    loop = replace(loop, wrappers=(first, *loop.wrappers[1:]))
    return [loop] + [s.Standalone("taskwait", is_needed=True)] * (not has_group)


RULES = (Rule("task", 2, graph), Rule("task", 2, taskgroup), Rule("task", 2, taskloop))
