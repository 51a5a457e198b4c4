"""What `omp_set_num_threads` and its kin set for the running task."""

from mlir import ir

from lowering.abi import libomp
from lowering.mlir_ir.types import Value
from lowering.rewrite.builder import Builder


def read_settings(b: Builder) -> Value:
    """The address of a new record that holds them."""
    record = b.alloca(_layout(b))
    for index, (get, _) in enumerate(libomp.TASK_SETTINGS):
        b.store(b.call(get), _field(b, record, index))
    b.run(libomp.GET_SCHEDULE, *_schedule(b, record))
    return record


def write_settings(b: Builder, record: Value) -> None:
    for index, (get, set) in enumerate(libomp.TASK_SETTINGS):
        b.run(set, b.load(_field(b, record, index), b.types.of(get.result)))
    b.run(libomp.SET_SCHEDULE, *(b.load(field, b.types.i32) for field in _schedule(b, record)))


def _layout(b: Builder) -> ir.Type:
    return b.types.of([*(get.result for get, _ in libomp.TASK_SETTINGS), *libomp.SET_SCHEDULE.parameters])


def _field(b: Builder, record: Value, index: int) -> Value:
    return b.gep(record, _layout(b), 0, index)


def _schedule(b: Builder, record: Value) -> list[Value]:
    return [_field(b, record, len(libomp.TASK_SETTINGS) + index) for index in range(2)]
