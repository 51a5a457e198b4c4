"""A front end for annotated Python functions, with OpenMP in `with` blocks.

    def dot(x: Array[f64], y: Array[f64]) -> float:
        total = 0.0
        with omp("parallel for reduction(+: total)"):
            for i in range(len(x)):
                total += x[i] * y[i]
        return total

    compile_functions(dot).dot(x, y)

A variable has the type of its first value. One that is first assigned inside a construct is private to it,
and any other is shared. The functions also work uncompiled. python_kernels.py has programs.
"""

import ast
import builtins
import inspect
import math
import operator
import re
import textwrap
from collections import ChainMap
from contextlib import nullcontext
from functools import reduce

import numpy as np

import lowering
from lowering import frontend
from lowering.frontend import Module, Place, Scalar, Span, Variable, boolean, c128, f64, i64

TYPES = {bool: boolean, int: i64, float: f64, complex: c128}
ARITHMETIC = "Add:add Sub:sub Mult:mul Div:truediv FloorDiv:floordiv Mod:mod Pow:pow USub:neg UAdd:pos"
BITS = "LShift:lshift RShift:rshift BitAnd:and_ BitOr:or_ BitXor:xor Invert:invert"
NAMES = re.findall(r"(\w+):(\w+)", f"{ARITHMETIC} {BITS} Lt:lt LtE:le Gt:gt GtE:ge Eq:eq NotEq:ne")
OPERATORS = {getattr(ast, node): getattr(operator, function) for node, function in NAMES}
MATH = {getattr(math, name): name for name in ("sqrt", "exp", "log", "sin", "cos", "tanh", "isnan", "isinf")}
LOOPS = {"for": "for_", "parallel for": "parallel_for", "simd": "simd", "taskloop": "taskloop"}
BLOCKS = ("parallel", "single", "masked", "critical", "task", "taskgroup")
FOR_THE_HOST = {"schedule", "chunk", "num_threads"}
rarely = operator.truth  # A hint, as in `if rarely(x < least):`.
CLAUSE = re.compile(r"(\w+)\(([^()]*)\)|\b(nowait)\b")


def omp(directive):
    return nullcontext()


def compile_functions(*functions, device="host", **options):
    """Gives a `lowering.Library`. On a device, each outermost parallel region becomes a kernel."""
    module, declared = Module(), {}
    for function in functions:  # All are declared first, so that they can call each other.
        annotations = inspect.get_annotations(function, eval_str=True)
        hints = {name: type_of(hint) for name, hint in annotations.items()}
        result = hints.pop("return", None)
        declared[function] = module.declare(function.__name__, hints, result)
    for function, each in declared.items():
        compiler = Compiler(function, declared, offloads=device != "host")
        module.define(each.name, each.parameters, each.result, compiler.body)
    return lowering.jit(module, device=device, **options)


def type_of(hint):
    return tuple(map(type_of, hint.__args__)) if hasattr(hint, "__args__") else TYPES.get(hint, hint)


class Compiler:
    def __init__(self, function, declared, offloads):
        lines, first = inspect.getsourcelines(function)
        self.tree = ast.increment_lineno(ast.parse(textwrap.dedent("".join(lines))), first - 1).body[0]
        self.file, self.indent = inspect.getfile(function), len(lines[0]) - len(lines[0].lstrip())
        self.declared, self.offloads = declared, offloads
        enclosing = inspect.getclosurevars(function).nonlocals
        self.outer = ChainMap(enclosing, function.__globals__, vars(builtins))

    def body(self, b, *arguments):
        self.b, self.names = b, ChainMap(dict(zip(b.function.parameters, arguments, strict=True)))
        for name in sorted(names_in(self.tree, ast.Store) & self.names.keys()):
            self.assign(ast.Name(name), self.names.pop(name))
        self.block(self.tree.body)

    def at(self, node):
        return self.b.at(self.file, node.lineno, self.indent + node.col_offset + 1)

    def error(self, node, message):
        place = lowering.SourceLocation(self.file, node.lineno, self.indent + node.col_offset + 1)
        return lowering.LoweringError(lowering.Diagnostic(message, place))

    def block(self, statements):
        for node in statements:
            with self.at(node):
                self.statement(node)

    def statement(self, node):
        b = self.b
        match node:
            case ast.Assign([target], value):
                self.assign(target, self.value(value))
            case ast.AugAssign(target, op, value):
                self.assign(target, self.operate(op, self.value(target), self.value(value)))
            case ast.If(test, body, otherwise):
                with b.if_(self.truth(test)):
                    self.block(body)
                with b.else_():
                    self.block(otherwise)
            case ast.While(test, body, []):
                with b.while_(lambda: self.truth(test)):
                    self.block(body)
            case ast.For(orelse=[]):
                self.loop(node, b.loop)
            case ast.With([first, *others], body):
                inner = [ast.copy_location(ast.With(others, body), node)] if others else body
                self.directive(node, self.value(first.context_expr), inner)
            case ast.Break() | ast.Continue():
                b.break_() if isinstance(node, ast.Break) else b.continue_()
            case ast.Return(value):
                b.return_(value and self.convert(self.value(value), b.function.result))
            case ast.Raise(ast.Call(exception, [ast.Constant(str(message))])):
                b.raise_(self.value(exception), message)
            case ast.Expr(value):
                if isinstance(self.value(value), str) and isinstance(value, ast.Call):
                    raise self.error(node, "this directive needs a `with`")
            case _ if not isinstance(node, ast.Pass):
                raise self.error(node, "this statement is not supported")

    def assign(self, target, value):
        match target:
            case ast.Tuple(targets) if isinstance(value, tuple) and len(value) == len(targets):
                for pair in zip(targets, value, strict=True):
                    self.assign(*pair)
            case ast.Name(name) if name not in self.names:
                self.names[name] = value if isinstance(value, Place) else self.b.variable(kind(value), value)
            case ast.Name(name) if isinstance(variable := self.names[name], Variable):
                if common_type(variable.value, value) is not variable.element:
                    raise self.error(target, f"'{name}' is {variable.element.__name__}, and cannot hold this")
                variable.value = self.convert(value, variable.element)
            case ast.Subscript(array, key):
                place = self.value(array)
                place[self.value(key)] = self.convert(value, place.element)
            case _:
                raise self.error(target, "this cannot be assigned")

    def loop(self, node, construct, **clauses):
        match node:
            case ast.For(ast.Name(name), ast.Call(ast.Name("range"), bounds), body, []):
                values = [self.value(each) for each in bounds]
                with construct(Span(*values) if len(values) > 1 else values[0], **clauses) as index:
                    outer, self.names[name] = self.names.maps[0].get(name), index
                    self.block(body)
                    self.names.pop(name) if outer is None else self.names.update({name: outer})
            case _:
                raise self.error(node, "expected `for name in range(...)`")

    def directive(self, node, text, body):
        b, name = self.b, " ".join(CLAUSE.sub("", text := str(text)).split())
        clauses = self.clauses(node, text)
        if name == "atomic" and len(body) == 1 and isinstance(update := body[0], ast.AugAssign):
            return self.atomic(update)
        if name not in BLOCKS and (name not in LOOPS or len(body) != 1):
            raise self.error(node, f"'{name}' is no directive for this block")
        outer, offloads = self.names, self.offloads
        self.names, self.offloads = outer.new_child(), False
        if name.startswith(("parallel", "task")):  # A variable that is only read is passed as its value.
            read = names_in(node, ast.Load) - names_in(node, ast.Store) - set(re.findall(r"\w+", text))
            self.names.update({n: outer[n].value for n in sorted(read) if isinstance(outer.get(n), Variable)})
        if offloads and name == "parallel for":
            self.loop(body[0], b.target_for, **{key: clauses[key] for key in clauses.keys() - FOR_THE_HOST})
        elif name in LOOPS:
            self.loop(body[0], getattr(b, LOOPS[name]), **clauses)
        else:
            kernel = b.target() if offloads and name == "parallel" else nullcontext()
            with kernel, getattr(b, name)(**clauses):
                self.block(body)
        self.names, self.offloads = outer, offloads

    def clauses(self, node, text):
        found = {}
        for name, content, flag in CLAUSE.findall(text):
            operation, _, listed = content.rpartition(":")
            words = [word.strip() for word in listed.split(",")]
            if flag:
                found[flag] = True
            elif name == "schedule":
                found |= dict(zip(("schedule", "chunk"), (words[0], *map(int, words[1:])), strict=False))
            elif name in ("if", "num_threads", "grainsize"):
                tree = ast.increment_lineno(ast.parse(content.strip(), mode="eval"), node.lineno - 1)
                found[name.replace("if", "if_")] = self.value(tree.body)
            elif not name.endswith(("private", "reduction", "shared")) or not self.names.keys() >= set(words):
                raise self.error(node, f"'{name}({content})' is no clause on variables that have a value")
            elif name != "shared":
                given = operation.strip() or None
                found.setdefault(name, {}).update({self.names[word]: given for word in words})
        return found

    def atomic(self, update):
        target, amount = update.target, self.value(update.value)
        if isinstance(target, ast.Subscript):
            key = self.value(target.slice)
            place = self.value(target.value).at(*key if isinstance(key, tuple) else [key])
        else:
            place = self.names.get(getattr(target, "id", None))
        with self.b.atomic(place) as cell:
            cell.value = self.convert(self.operate(update.op, cell.value, amount), place.element)

    def truth(self, node):
        return self.convert(self.value(node), boolean)

    def value(self, node):
        """A value or a place of the builder's, a tuple or a slice of those, or an object of Python's."""
        b = self.b
        with self.at(node):
            match node:
                case ast.Constant(constant):
                    return constant
                case ast.Name(name) if name in self.names or name in self.outer:
                    found = self.names[name] if name in self.names else self.outer[name]
                    return found.value if isinstance(found, Variable) else found
                case ast.Attribute(owner, name):
                    return getattr(self.value(owner), name)
                case ast.Tuple(items):
                    return tuple(map(self.value, items))
                case ast.Slice(start, stop, step):
                    return slice(*(each and self.value(each) for each in (start, stop, step)))
                case ast.Subscript(array, key):
                    return self.value(array)[self.value(key)]
                case ast.UnaryOp(ast.Not(), operand):
                    return self.operate(ast.Eq(), self.truth(operand), False)
                case ast.UnaryOp(op, operand):
                    return OPERATORS[type(op)](self.value(operand))
                case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]) if type(op) in OPERATORS:
                    return self.operate(op, self.value(left), self.value(right))
                case ast.BoolOp(op, [first, *others]):
                    result = b.variable(boolean, self.truth(first))
                    for other in others:
                        with b.if_(result.value == isinstance(op, ast.And)):
                            result.value = self.truth(other)
                    return result.value
                case ast.Call(function, arguments, []):
                    return self.call(node, self.value(function), [self.value(each) for each in arguments])
        raise self.error(node, f"'{ast.unparse(node)}' is not supported, or not defined")

    def call(self, node, function, arguments):
        b = self.b
        match arguments:
            case _ if callee := self.declared.get(function):
                return b.call(callee, *map(self.convert, arguments, [*callee.parameters.values(), None]))
            case [str(directive)] if function is omp:
                return getattr(b, directive)() if directive in ("barrier", "taskwait") else directive
            case [array] if function is len:
                return array.shape[0]
            case [condition] if function is rarely:
                return b.expect(self.convert(condition, boolean), False)
            case [number] if function is abs:
                return abs(number)
            case [number] if function in TYPES:
                return self.convert(number, TYPES[function])
            case [number] if function in MATH:
                return b.math(MATH[function], self.convert(number, common_type(number, 0.0)))
            case [real, imag] if function is complex:
                return b.complex(self.convert(real, f64), self.convert(imag, f64))
            case [_, _, *_] if function in (min, max):
                numbers = (self.convert(each, common_type(*arguments)) for each in arguments)
                return reduce(getattr(b, function.__name__), numbers)
            case [shape, *dtype] if function is np.zeros:
                element = frontend.scalar_type(*dtype or [float])
                return b.array(element, *shape if isinstance(shape, tuple) else [shape])
        raise self.error(node, "this call is not supported")

    def operate(self, op, left, right):
        function = OPERATORS[type(op)]
        if not (isinstance(left, Scalar) or isinstance(right, Scalar)):
            return function(left, right)
        type_ = common_type(left, right, *[0.0] * isinstance(op, ast.Div))
        is_constant = not isinstance(right, Scalar)  # Then the builder can expand `x ** 2`.
        return function(self.convert(left, type_), right if is_constant else self.convert(right, type_))

    def convert(self, value, type_):
        if isinstance(type_, tuple) and isinstance(value, tuple):
            return tuple(map(self.convert, value, [*type_, None]))
        if not (isinstance(type_, type) and issubclass(type_, Scalar)) or isinstance(value, Place | tuple):
            return value  # The builder says what is wrong with it, if anything is.
        return type_(value if isinstance(value, Scalar) else self.b.constant(kind(value), value))


def kind(value):
    return TYPES.get(type(value), type(value))


def common_type(*values):
    """As in NumPy, where a Python number takes the other side's type if it can."""
    dtypes = (frontend.numpy_dtype(type(each)) if isinstance(each, Scalar) else each for each in values)
    return frontend.scalar_type(np.result_type(*dtypes))


def names_in(tree, use):
    return {each.id for each in ast.walk(tree) if isinstance(each, ast.Name) and isinstance(each.ctx, use)}
