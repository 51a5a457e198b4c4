"""`omp.flags`: what the user lets the device runtime assume."""

from typing import NamedTuple

from lowering.abi import device
from lowering.mlir_ir.attributes import fields
from lowering.mlir_ir.locations import error_at
from lowering.rewrite.unit import Unit

_WORDS = {"true": "1", "false": "0"}


class Flags(NamedTuple):
    debug_kind: int = 0
    assume_teams_oversubscription: int = 0
    assume_threads_oversubscription: int = 0
    assume_no_thread_state: int = 0
    assume_no_nested_parallelism: int = 0
    no_gpu_lib: int = 0
    openmp_device_version: int = 0
    """0 if the module does not say."""

    @staticmethod
    def of(unit: Unit) -> "Flags":
        return unit.shared("device flags", lambda: _read(unit))

    def publish(self, unit: Unit) -> None:
        """Defines the constants that LLVM's device runtime reads, where they differ from its defaults."""
        for name, value in self._asdict().items():
            if value and name.startswith(("debug_", "assume_")) and not self.no_gpu_lib:
                hidden = unit.types.attribute("1 : i64")
                symbol = device.RUNTIME_FLAG_PREFIX + name
                if symbol not in unit.symbols:
                    unit.add_global(
                        symbol, "i32", value, linkage="weak_odr", constant=True, visibility_=hidden
                    )


def _read(unit: Unit) -> Flags:
    text = str(unit.module.attributes.get("omp.flags", "#omp.flags<>"))
    if not text.startswith("#omp.flags<"):
        raise error_at(unit.module.location, "'omp.flags' must be an '#omp.flags'")
    return Flags(**{name: int(_WORDS.get(value, value)) for name, value in fields(text).items()})
