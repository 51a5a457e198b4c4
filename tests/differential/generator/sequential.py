"""Statements that one thread runs, without any other's help."""

from dataclasses import replace

from tests.differential import syntax as s
from tests.differential.generator.scope import Rule

_DEEPEST = 7


def block(g, scope, fewest=1, most=3):
    body, scope = [], scope.but(depth=scope.depth + 1)
    for _ in range(g.integer(fewest, most) if g.fuel > 0 else 0):
        statements, scope = step(g, scope)
        body += statements
    return (*body, *(effect(g, scope) if fewest else ()))


def step(g, scope):
    """Some statements, and the scope after them."""
    g.fuel -= 1
    if g.one_in(6):
        let = s.Let(g.name(), g.expression(scope))
        return [let], scope.but(values=(*scope.values, let.name))
    if g.fuel < 0 or scope.depth > _DEEPEST:
        return effect(g, scope), scope
    rules = [rule for rule in g.rules if rule.kind not in scope.forbidden for _ in range(rule.weight)]
    return g.pick(rules).make(g, scope), scope


def effect(g, scope, value=None):
    if not (places := (*scope.owned, *scope.sums)):
        return []
    place, value = g.recent(places), g.expression(scope) if value is None else value
    if isinstance(place, s.Variable):
        return [s.Store(g.write(place), g.index(scope), value, mixes=not g.one_in(4))]
    order = g.pick(("relaxed", "seq_cst", "release")) if place.guard == "atomic" else "relaxed"
    value = s.Binary("or", value, 1) if place.operator.name == "mul" else value  # Else products reach 0.
    return [s.Update(g.write(place.variable), g.index(scope), place.operator, value, place.guard, order)]


def publish(g, scope, variables):
    """Makes what short-lived variables hold part of the result."""
    outer = scope.without(*variables)
    values = (s.Digest(g.read(v)) if v.size > 1 else s.Load(g.read(v), 0) for v in variables)
    return tuple(statement for value in values for statement in effect(g, outer, value))


def local(g, scope, make_body=block):
    variable, start = g.variable(g.size()), g.expression(scope, 1)
    body = (*make_body(g, scope.owning(variable)), *publish(g, scope, [variable]))
    return [s.Local(variable, "heap" if g.one_in(5) else "stack", start, body)]


def branch(g, scope):
    return [s.If(g.condition(scope), block(g, scope, 1, 2), block(g, scope, 0, 1))]


def repeat(g, scope):
    index, count = g.name(), g.pick((2, 2, 3, 1, 0)) if scope.has_room_for(3) else 1
    inner = scope.but(values=(*scope.values, index), runs=scope.runs * max(count, 1))
    if "transform" in scope.forbidden or not g.one_in(4):
        return [s.Repeat(index, g.number(count), block(g, inner))]
    body = block(g, inner.inside())
    return [s.CanonicalLoop(index, g.number(count), body, g.integer(0, 3), g.one_in(2))]


def call(g, scope):
    return [s.Call(block(g, scope.but(cancels="")), g.one_in(6))]


def alias(g, scope, make_body=block):
    """A pointer to one of two variables, which takes their place."""
    if len(scope.owned) < 2:
        return effect(g, scope)
    pair = g.recent(scope.owned), g.pick(scope.owned)
    view = g.variable(min(variable.size for variable in pair), *pair)
    kept_in = g.pick(("", "stack", "stack" if scope.is_concurrent else "global"))
    choice = s.View(view, pair[0], 0, g.condition(scope), pair[1], kept_in)
    return [choice, *make_body(g, scope.without(*pair).owning(view).but("resident"))]


def atomic(g, scope):
    if len(scope.owned) < 2:
        return effect(g, scope)
    variable, how = g.write(g.recent(scope.owned)), g.operator()
    into, value = g.write(g.pick(scope.without(variable).owned)), g.expression(scope, 1)
    if g.one_in(3):
        return [s.Update(variable, g.index(scope), how, value, "atomic")]
    return [s.Capture(variable, replace(how, width=64), value, into, g.one_in(2))]


def critical(g, scope):
    sums = tuple(item for item in scope.sums if item.guard in ("", "atomic"))
    inner = scope.inside("critical", "task", "target", "orphan", sums=sums)
    return [s.Construct(s.Directive("critical"), block(g, inner, 1, 2))]


def flush(g, scope):
    return [s.Standalone("flush")]


def cancel(g, scope):
    if not scope.cancels:
        return effect(g, scope)
    kind = s.Clause(f"cancellation_construct_type({scope.cancels})", is_needed=True)
    if g.one_in(3):
        return [s.Standalone("cancellation_point", (kind,))]
    condition = g.condition(scope) if scope.is_doomed else s.Hidden(0)
    return [s.Standalone("cancel", (kind, s.Clause("if({})", ((condition, 1),), is_needed=True)))]


RULES = (
    Rule("plain", 10, effect),
    Rule("plain", 4, local),
    Rule("plain", 2, branch),
    Rule("plain", 3, repeat),
    Rule("plain", 3, call),
    Rule("plain", 1, alias),
    Rule("plain", 1, atomic),
    Rule("critical", 1, critical),
    Rule("task", 1, flush),
)
