"""A small front end: array expressions, each statement fused into one parallel loop.

A program is a list of assignments in Python's syntax, over float64 vectors of one length and scalars:

    centred = x - sum(x) / size(x)
    y = where(centred > 0, sqrt(centred), 0)

It has + - * / ** and comparisons, `where`, `abs`, `minimum`, `maximum`, some functions such as `exp`,
and the reductions `sum`, `min` and `max`. Vectors stay on the device from one statement to the next.
"""

import ast
import operator
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Any, Literal

import numpy as np

import lowering
from lowering.frontend import Array, Builder, Module, Variable, f64, i64

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
MATH = ("sqrt", "exp", "log", "sin", "cos", "tanh", "floor")
ELEMENTWISE: dict[tuple[str, int], Callable[..., f64]] = {
    ("where", 3): lambda b, condition, chosen, otherwise: b.select(condition != 0, chosen, otherwise),
    ("abs", 1): lambda b, x: abs(x),
    ("minimum", 2): Builder.min,
    ("maximum", 2): Builder.max,
}
# Each reduction's OpenMP operator, its starting value, and one step.
REDUCTIONS: dict[str, tuple[str, float, Callable[..., f64]]] = {
    "sum": ("+", 0.0, lambda b, total, x: total + x),
    "min": ("min", np.inf, Builder.min),
    "max": ("max", -np.inf, Builder.max),
}


class Program:
    """Compiles `text` for inputs with these names. A call gives every assigned name's value."""

    def __init__(
        self,
        text: str,
        vectors: list[str],
        scalars: list[str],
        device: Literal["host", "vgpu", "cuda"] = "host",
        file: str = "<program>",
    ) -> None:
        self.text, self.file = text, file
        self.is_vector = dict.fromkeys(vectors, True) | dict.fromkeys(scalars, False)
        self.inputs = list(self.is_vector)
        self.assignments = dict(self.check(ast.parse(text, file)))
        parameters: dict[str, Any] = {"length": i64}
        for name, is_vector in self.is_vector.items():
            parameters[f"${name}"] = (
                Array[f64] if is_vector else f64 if name in self.inputs else Variable[f64]
            )
        module = Module()
        module.define("run", parameters, None, lambda b, *arguments: Generator(self, b, *arguments).program())
        self.library = lowering.jit(module, device=device)

    def __call__(self, **inputs: Any) -> dict[str, Any]:
        lengths = {len(inputs[name]) for name in self.inputs if self.is_vector[name]}
        if len(lengths) != 1:
            raise ValueError("a program needs vectors of one length")
        (length,) = lengths
        outputs = {name: np.empty(length if self.is_vector[name] else ()) for name in self.assignments}
        self.library.run(length, *(inputs[name] for name in self.inputs), *outputs.values())
        return {name: value[()] for name, value in outputs.items()}

    def check(self, tree: ast.Module) -> Iterator[tuple[str, ast.expr]]:
        for statement in tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], value) if name not in self.is_vector:
                    self.is_vector[name] = self.varies(value)
                    yield name, value
                case _:
                    raise self.error(statement, "expected an assignment to a new name")

    def varies(self, node: ast.expr) -> bool:
        """Whether an expression is a vector. This also refuses what the language lacks."""
        match node:
            case ast.Constant(int() | float()):
                return False
            case ast.Name(name) if name in self.is_vector:
                return self.is_vector[name]
            case ast.UnaryOp(ast.USub(), operand):
                return self.varies(operand)
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in OPERATORS:
                return self.varies(left) | self.varies(right)
            case ast.Call(ast.Name(name), [vector], []) if name in (*REDUCTIONS, "size"):
                if not self.varies(vector):
                    raise self.error(vector, f"'{name}' needs a vector")
                return False
            case ast.Call(ast.Name(name), [operand], []) if name in MATH:
                return self.varies(operand)
            case ast.Call(ast.Name(name), operands, []) if (name, len(operands)) in ELEMENTWISE:
                return True in [self.varies(operand) for operand in operands]
        raise self.error(node, f"'{ast.unparse(node)}' is not defined")

    def error(self, node: ast.expr | ast.stmt, message: str) -> lowering.LoweringError:
        place = lowering.SourceLocation(self.file, node.lineno, node.col_offset + 1)
        return lowering.LoweringError(lowering.Diagnostic(message, place), sources={self.file: self.text})


class Generator:
    """Builds the code of a checked program."""

    def __init__(self, source: Program, b: Builder, length: i64, *arguments: Any) -> None:
        self.source, self.b, self.length = source, b, length
        self.names = dict(zip(source.is_vector, arguments, strict=True))
        self.scalars: dict[ast.expr, f64] = {}

    def program(self) -> None:
        vectors = {name: place for name, place in self.names.items() if isinstance(place, Array)}
        given = [vectors.pop(name) for name in self.source.inputs if name in vectors]
        with self.b.target_data(to=given, from_=vectors.values()):
            for name, expression in self.source.assignments.items():
                self.hoist_scalars(expression)
                if name in vectors:
                    with self.at(expression), self.b.target_for(self.length) as i:
                        vectors[name][i] = self.element(expression, i)
                else:
                    self.names[name].value = self.scalars[expression]

    def hoist_scalars(self, node: ast.AST) -> None:
        """Computes an expression's scalar parts before its loop, innermost first."""
        for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
            self.hoist_scalars(child)
        if isinstance(node, ast.expr) and not self.source.varies(node):
            self.scalars[node] = self.element(node, None)

    def element(self, node: ast.expr, i: i64 | None) -> Any:
        if node in self.scalars:
            return self.scalars[node]
        b = self.b
        with self.at(node):
            match node:
                case ast.Constant(int(number) | float(number)):
                    return b.constant(f64, number)
                case ast.Name(name):
                    named = self.names[name]
                    return named.value if isinstance(named, Variable) else named if i is None else named[i]
                case ast.UnaryOp(_, operand):
                    return -self.element(operand, i)
                case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                    return f64(OPERATORS[type(op)](self.element(left, i), self.element(right, i)))
                case ast.Call(ast.Name("size")):
                    return f64(self.length)
                case ast.Call(ast.Name(name), [vector]) if name in REDUCTIONS:
                    return self.reduce(vector, *REDUCTIONS[name])
                case ast.Call(ast.Name(name), [operand]) if name in MATH:
                    return b.math(name, self.element(operand, i))
                case ast.Call(ast.Name(name), operands):
                    return ELEMENTWISE[name, len(operands)](b, *(self.element(each, i) for each in operands))

    def reduce(self, vector: ast.expr, operation: str, start: float, step: Callable[..., f64]) -> f64:
        total = self.b.variable(f64, start)
        with self.b.target_for(self.length, reduction={total: operation}) as i:
            total.value = step(self.b, total.value, self.element(vector, i))
        return total.value

    def at(self, node: ast.expr) -> AbstractContextManager[None]:
        """Remarks and the checker's findings then name the program's lines, rather than this file's."""
        return self.b.at(self.source.file, node.lineno, node.col_offset + 1)


EXAMPLE = """\
mean = sum(x) / size(x)
z = (x - mean) / sqrt(sum((x - mean) ** 2) / size(x))
weights = exp(sharpness * (z - max(z)))
softmax = weights / sum(weights)
clipped = where(abs(z) > 2, 0, maximum(-y, tanh(z)))
lowest = min(clipped * y)
"""

if __name__ == "__main__":
    random = np.random.default_rng(0)
    inputs: dict[str, Any] = {"x": random.normal(3, 2, 2000), "y": random.random(2000), "sharpness": 0.5}
    expected = dict(inputs)
    exec(EXAMPLE, dict(vars(np)), expected)  # The language is a part of Python with NumPy.
    for device in ("host", "vgpu"):
        program = Program(EXAMPLE, vectors=["x", "y"], scalars=["sharpness"], device=device)
        for name, value in program(**inputs).items():
            np.testing.assert_allclose(value, expected[name], rtol=1e-9, atol=1e-12, err_msg=name)
        print(f"{device}: agrees with NumPy, after {len(program.library.launches)} kernel launches")
