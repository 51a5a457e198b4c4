"""Writing MLIR text: names, blocks, and the code of expressions."""

import itertools
from contextlib import contextmanager

from tests.differential import recipes
from tests.differential import syntax as s

PTR = "!llvm.ptr"


class Frame:
    """A function or a target region: code that sees nothing around it, but for what it captures."""

    def __init__(self, outer=None):
        self.outer, self.names, self.captures = outer, {}, []
        self.host_values = None
        """In a target region whose host evaluates clauses: each argument with its expression and width."""


class Writer:
    def __init__(self):
        self.symbols, self.lines, self.allocas, self.frame = {}, [], [], Frame()
        self.globals, self.slots = {}, {}
        self._numbers = itertools.count()

    def fresh(self, prefix="%v"):
        return f"{prefix}{next(self._numbers)}"

    def line(self, text):
        self.lines.append(text)

    def define(self, text):
        self.line(f"{(name := self.fresh())} = {text}")
        return name

    def need(self, *helpers):
        self.symbols |= {name: recipes.HELPERS[name] for name in helpers}

    def name(self, item, frame=None):
        """Raises `KeyError` for what nothing defines."""
        frame = frame or self.frame
        if item not in frame.names:
            if frame.outer is None:
                raise KeyError(item)
            frame.names[item] = self.fresh("%in")
            frame.captures.append((item, self.name(item, frame.outer)))
        return frame.names[item]

    def bind(self, item, name=None):
        self.frame.names[item] = name or self.fresh()
        return self.frame.names[item]

    @contextmanager
    def apart(self, frame=None, *, holds_allocas=True):
        """Collects the lines of a region in the list that it gives."""
        before, lines = (self.lines, self.allocas, self.frame), []
        self.lines, self.frame = lines, frame or self.frame
        self.allocas = [] if holds_allocas else self.allocas
        yield lines
        lines[:0] = self.allocas if holds_allocas else ()
        self.lines, self.allocas, self.frame = before

    @contextmanager
    def region(self, head, tail="", *, holds_allocas=False):
        with self.apart(holds_allocas=holds_allocas) as lines:
            yield
        self.enclose(head, lines, tail)

    def enclose(self, head, lines, tail=""):
        self.lines += [f"{head} {{", *(line if line[0] == "^" else f"  {line}" for line in lines)]
        self.line(f"}} {tail}".strip())

    def alloca(self, type):
        one, name = self.fresh(), self.fresh()
        self.allocas.append(f"{one} = llvm.mlir.constant(1 : i64) : i64")
        self.allocas.append(f"{name} = llvm.alloca {one} x {type} : (i64) -> {PTR}")
        return name

    def constant(self, value, width=64):
        signed = (value + 2 ** (width - 1)) % 2**width - 2 ** (width - 1)
        return self.define(f"llvm.mlir.constant({signed} : i{width}) : i{width}")

    def call(self, helper, arguments, type):
        self.need(helper)
        text = f"llvm.call @{helper}({', '.join(arguments)}) : {type}"
        return self.line(text) if type.endswith("()") else self.define(text)

    def ask(self, routine):
        self.symbols[routine] = f"llvm.func @{routine}() -> i32"
        return self.resize(self.define(f"llvm.call @{routine}() : () -> i32"), 32, 64)

    def resize(self, name, width, wanted):
        cast = "trunc" if wanted < width else "sext"
        return name if width == wanted else self.define(f"llvm.{cast} {name} : i{width} to i{wanted}")

    def load(self, address, type="i64"):
        return self.define(f"llvm.load {address} : {PTR} -> {type}")

    def store(self, value, address, type="i64"):
        self.line(f"llvm.store {value}, {address} : {type}, {PTR}")

    def address(self, variable):
        if variable in self.slots:
            return self.load(self.address(self.slots[variable]), PTR)
        name = self.name(variable)  # A kernel must map even what it reaches by name.
        symbol = self.globals.get(variable)
        return self.define(f"llvm.mlir.addressof @{symbol} : {PTR}") if symbol else name

    def offset(self, address, cells):
        return self.define(f"llvm.getelementptr {address}[{self.value(cells)}] : ({PTR}, i64) -> {PTR}, i64")

    def cell(self, variable, index):
        index = index % variable.size if isinstance(index, int) else s.Binary("urem", index, variable.size)
        address = self.address(variable)
        return address if variable.size == 1 or index == 0 else self.offset(address, index)

    def fill(self, variable, start):
        if variable.size == 1:
            self.store(self.value(start), self.address(variable))
        else:
            arguments = self.address(variable), self.constant(variable.size), self.value(start)
            self.call("fill", arguments, f"({PTR}, i64, i64) -> ()")

    def compare(self, predicate, left, right):
        return self.define(f'llvm.icmp "{predicate}" {self.value(left)}, {self.value(right)} : i64')

    def value(self, expression, width=64):
        """An expression here may also be the name of an `i64`."""
        if isinstance(expression, int):
            return self.constant(expression, width)
        return self.resize(self._wide_value(expression), 64, width)

    def _wide_value(self, expression):
        match expression:
            case str():
                return expression
            case s.Value():
                return self.name(expression)
            case s.Hidden(value):
                self.need("zero")
                zero = self.load(self.define(f"llvm.mlir.addressof @zero : {PTR}"))
                return self.value(s.Binary("add", zero, value))
            case s.Load(variable, index):
                return self.load(self.cell(variable, index))
            case s.Digest(variable):
                arguments = self.address(variable), self.constant(variable.size)
                return self.call("digest", arguments, f"({PTR}, i64) -> i64")
            case s.Binary("eq" | "ne" | "ult" as predicate, left, right):
                return self.define(f"llvm.zext {self.compare(predicate, left, right)} : i1 to i64")
            case s.Binary(name, left, right):
                return self.define(recipes.arithmetic(name, self.value(left), self.value(right), "i64"))
            case s.Query(routine, limit, True):
                return self.value(s.Binary("ult", s.Binary("sub", self.ask(routine), 1), limit))
            case s.Query(routine):
                return self.ask(routine)
        raise TypeError(expression)

    def branch(self, condition, then, otherwise=None):
        yes, no, done = (self.fresh("^b") for _ in range(3))
        self.line(f"llvm.cond_br {condition}, {yes}, {no if otherwise else done}")
        for label, emit in ((yes, then), (no, otherwise)):
            if emit:
                self.line(f"{label}:")
                emit()
                self.line(f"llvm.br {done}")
        self.line(f"{done}:")

    @contextmanager
    def counting(self, start, stop, step):
        test, body, done, index = *(self.fresh("^b") for _ in range(3)), self.fresh()
        start, stop, step = map(self.value, (start, stop, step))
        self.lines += [f"llvm.br {test}({start} : i64)", f"{test}({index}: i64):"]
        self.line(f"llvm.cond_br {self.compare('ult', index, stop)}, {body}, {done}")
        self.line(f"{body}:")
        yield index
        self.line(f"llvm.br {test}({self.value(s.Binary('add', index, step))} : i64)")
        self.line(f"{done}:")
