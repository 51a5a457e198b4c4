"""One loop of a nest, and one iteration of it."""

from typing import NamedTuple, Self

from mlir import ir

from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder
from lowering.rewrite.emitter import Int, constant_value
from lowering.rewrite.flow import Loop


class Dimension(NamedTuple):
    """One loop: `trips` values of `type`, from `first` and `step` apart."""

    type: ir.Type
    first: Int
    step: Int
    trips: Int
    most_trips: int = 2**64
    """What the type and the constant bounds allow."""
    difference: Int | None = None
    """Is `trips` if there are any, and otherwise not positive. It is quicker to compute."""

    @classmethod
    def between(cls, b: Builder, lower: Value, upper: Value, step: Value, inclusive: bool) -> Self:
        """Distances are taken without sign and at least 64 bits wide, so no bound can overflow them."""
        is_wide = ir.IntegerType(lower.type).width > 64
        first, last, stride = (bound if is_wide else b.widen(bound) for bound in (lower, upper, step))
        descends = b.compare("slt", stride, 0)
        low, high = b.select(descends, last, first), b.select(descends, first, last)
        half = 1 << ir.IntegerType(lower.type).width - 1
        most = (high if isinstance(high, int) else half - 1) - (low if isinstance(low, int) else -half) + 1
        if not is_wide and lower.type != b.types.i64 and constant_value(stride) in (1, -1):
            difference = b.sub(high, b.sub(low, int(inclusive)))
            return cls(lower.type, first, stride, b.smax(difference, 0), most, difference)
        distance = b.sub(b.sub(high, low), int(not inclusive))
        trips = b.add(b.udiv(distance, b.select(descends, b.sub(0, stride), stride)), 1)
        trips = b.select(b.compare("sle" if inclusive else "slt", low, high), trips, 0)
        return cls(lower.type, first, stride, b.widen(trips, signed=False), most)

    def value_at(self, b: Builder, index: Int) -> Value:
        if ir.IntegerType(self.type).width > 64:
            index = b.resize(index, self.type, signed=False)
        first, step = constant_value(self.first), constant_value(self.step)
        if first and step and (first > 0) == (step > 0) and not isinstance(index, int):
            # The distance is less than the value, so it fits the type, and LLVM may know that nothing wraps.
            return b.add_without_overflow(b.resize(b.mul(index, self.step), self.type), first)
        return b.resize(b.add(self.first, b.mul(index, self.step)), self.type)

    def moved(self, b: Builder, variable: Value, trips: Int) -> Int:
        """The variable's value so many trips later, or earlier. The arithmetic may wrap on the way."""
        return b.add(variable, b.mul(b.resize(trips, self.type), b.resize(self.step, self.type)))


class Iteration(NamedTuple):
    """Where the body runs: its logical number, each loop's variable, and the innermost emitted loop."""

    number: Int
    variables: list[Value]
    loop: Loop
