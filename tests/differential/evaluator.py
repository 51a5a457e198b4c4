"""What a program must compute. It runs in order, on one thread, and shares nothing with the product."""

import itertools
import operator

from tests.differential import syntax as s

_CELL = 2**64
_FUNCTIONS = {name: getattr(operator, name) for name in ("add", "sub", "mul", "xor", "eq", "ne")}
_FUNCTIONS |= {"and": operator.and_, "or": operator.or_, "urem": operator.mod}
_FUNCTIONS |= {"smax": max, "umax": max, "smin": min, "umin": min}


def _signed(value, width):
    return (value + 2 ** (width - 1)) % 2**width - 2 ** (width - 1)


def _apply(name, left, right, width=64):
    left, right = left % 2**width, right % 2**width
    if name in ("smax", "smin"):
        left, right = _signed(left, width), _signed(right, width)
    return _FUNCTIONS[name](left, right) % 2**width


def evaluate(program):
    """The cells of the program's variables when it ends."""
    machine = _Machine()
    for variable, _ in program.variables:
        machine.create(variable, variable.number)
    machine.run(program.body)
    return [cell for variable, _ in program.variables for cell in machine.cells(variable)]


class _Machine:
    def __init__(self):
        self.memory, self.addresses, self.values = [], {}, {}

    def create(self, variable, start):
        self.addresses[variable] = len(self.memory)
        self.memory += [(start + index) % _CELL for index in range(variable.size)]

    def cells(self, variable):
        return self.memory[self.addresses[variable] : self.addresses[variable] + variable.size]

    def address(self, variable, index):
        return self.addresses[variable] + self.value(index) % variable.size

    def value(self, expression):
        match expression:
            case int(number) | s.Hidden(number):
                return number % _CELL
            case s.Value():
                return self.values[expression]
            case s.Load(variable, index):
                return self.memory[self.address(variable, index)]
            case s.Digest(variable):
                return sum(c * 31**i for i, c in enumerate(reversed(self.cells(variable)))) % _CELL
            case s.Binary(name, left, right):
                return _apply(name, self.value(left), self.value(right))
            case s.Query(_, result, is_limit):
                return 1 if is_limit else result
        raise TypeError(expression)

    def update(self, address, how, value):
        old = self.memory[address]
        self.memory[address] = old - old % 2**how.width + _apply(how.name, old, value, how.width)

    def run(self, body):
        for statement in body:
            self.step(statement)

    def step(self, statement):
        match statement:
            case s.Store(variable, index, value, mixes):
                address = self.address(variable, index)
                self.memory[address] = (self.memory[address] * 3 * mixes + self.value(value)) % _CELL
            case s.Update(variable, index, how, value):
                self.update(self.address(variable, index), how, self.value(value))
            case s.Capture(variable, how, value, into, takes_old):
                old = self.cells(variable)[0]
                self.update(self.addresses[variable], how, self.value(value))
                self.memory[self.addresses[into]] = old if takes_old else self.cells(variable)[0]
            case s.Let(name, value):
                self.values[name] = self.value(value)
            case s.Local(variable, _, start, body):
                self.create(variable, self.value(start))
                self.run(body)
            case s.View(view, variable, offset, condition, otherwise):
                chosen = variable if condition is None or self.value(condition) & 1 else otherwise
                self.addresses[view] = self.addresses[chosen] + self.value(offset)
            case s.If(condition, body, otherwise):
                self.run(body if self.value(condition) & 1 else otherwise)
            case s.Repeat(index, count, body) | s.CanonicalLoop(index, count, body):
                for number in range(self.value(count)):
                    self.values[index] = number
                    self.run(body)
            case s.OnOne() | s.Call() | s.Resident():
                self.run(statement.body)
            case s.Construct(directive, body) | s.Target(directive, body):
                self.enter(directive)
                self.start_privates(directive)
                self.run(body)
            case s.Sections(directive, sections):
                self.enter(directive)
                for section in sections:
                    self.start_privates(directive)
                    self.run(section.body)
            case s.Loop():
                self.loop(statement)
            case s.Standalone():
                pass
            case _:
                raise TypeError(statement)

    def enter(self, directive):
        for private in directive.privates:
            self.addresses[private.copy] = len(self.memory)
            self.memory += self.cells(private.original)
        # In order, a reduction needs no copy.
        self.addresses |= {item.copy: self.addresses[item.original] for item in directive.reductions}

    def start_privates(self, directive):
        for private in directive.privates:
            if private.start is not None:
                self.create(private.copy, self.value(private.start))

    def loop(self, loop):
        for wrapper in loop.wrappers:
            self.enter(wrapper)
        self.addresses |= {copy: self.addresses[original] for original, copy, _ in loop.linear}
        ranges = (
            enumerate(range(d.lower, d.upper + loop.is_inclusive * (1 if d.step > 0 else -1), d.step))
            for d in loop.dimensions
        )
        for point in itertools.product(*ranges):
            for dimension, (position, index) in zip(loop.dimensions, point, strict=True):
                self.values |= {dimension.position: position, dimension.index: index % _CELL}
            for wrapper in loop.wrappers:
                self.start_privates(wrapper)
            self.run(loop.body)
            for _, copy, step in loop.linear:
                self.update(self.addresses[copy], s.Operator("add"), step)
