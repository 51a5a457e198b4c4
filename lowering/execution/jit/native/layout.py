"""What `tables` writes and `unboxing` reads, and the parts of CPython's and NumPy's C APIs that they use."""

from enum import IntEnum, auto

from lowering.abi.signature import signature
from lowering.runtime.code import Code, Global, Record, Value

MOST_WORDS, MOST_RESULT_BYTES = 256, 512


class Kind(IntEnum):
    SIGNED = auto()
    UNSIGNED = auto()
    TRUTH = auto()
    SINGLE = auto()
    DOUBLE = auto()
    OTHER_NUMBER = auto()
    ADDRESS = auto()
    """From here on, each takes arrays."""
    ELEMENT = auto()
    ARRAY = auto()
    VIEW = auto()
    MEMREF = auto()


TABLE = Record(
    entry="ptr",
    parameters="ptr",
    parameter_count="i64",
    results="ptr",
    result_count="i64",
    result_bytes="i64",
    is_tuple="i64",
    main_thread="i64",
    array_type="ptr",
    slow="ptr",
    finish="ptr",
    get_handler="ptr",
    interrupt="ptr",
    default_handler="ptr",
)
"""Python objects: `slow` takes any call, and `finish` the bytes of a failure's record and of the results.

`results` is null if only `finish` can convert them.
"""
PARAMETER = Record(kind="i64", type="ptr", size="i64", least="i64", most="i64", flags="i64", shape="ptr")
"""`type` is NumPy's scalar type or the dtype. An array's `most` is its rank, and `shape` has -1 for any."""
RESULT = Record(kind="i64", offset="i64", size="i64")

HEAD = object.__basicsize__
"""`PyObject_HEAD`, which ends with the type. A NumPy scalar's value follows it."""
ARRAY = Record(data="ptr", rank="i32", shape="ptr", strides="ptr", base="ptr", dtype="ptr", flags="i32")
"""What follows the head of a `PyArrayObject`, as NumPy's own `PyArray_DATA` and the like read it."""
CONTIGUOUS, ALIGNED, WRITABLE = 0x1, 0x100, 0x400
EQUAL = 2

VECTORCALL = signature("PyObject_Vectorcall", "ptr", "ptr ptr i64 ptr")
COMPARE = signature("PyObject_RichCompareBool", "i32", "ptr ptr i32")
RELEASE = signature("Py_DecRef", "void", "ptr")
HOLD = signature("Py_IncRef", "void", "ptr")
CLEAR_ERROR = signature("PyErr_Clear", "void", "")
CHECK_SIGNALS = signature("PyErr_CheckSignals", "i32", "")
GIVE_GIL = signature("PyEval_SaveThread", "ptr", "")
TAKE_GIL = signature("PyEval_RestoreThread", "void", "ptr")
THIS_THREAD = signature("PyThread_get_thread_ident", "i64", "")
GET_ITEM = signature("PyTuple_GetItem", "ptr", "ptr i64")
SET_ITEM = signature("PyTuple_SetItem", "i32", "ptr i64 ptr")
NEW_TUPLE = signature("PyTuple_New", "ptr", "i64")
BYTES_DATA = signature("PyBytes_AsString", "ptr", "ptr")
NEW_BYTES = signature("PyBytes_FromStringAndSize", "ptr", "ptr i64")
AS_INTEGER = signature("PyLong_AsLongLongAndOverflow", "i64", "ptr ptr")
AS_DOUBLE = signature("PyFloat_AsDouble", "double", "ptr")
NEW_SIGNED = signature("PyLong_FromLongLong", "ptr", "i64")
NEW_UNSIGNED = signature("PyLong_FromUnsignedLongLong", "ptr", "i64")
NEW_TRUTH = signature("PyBool_FromLong", "ptr", "i64")
NEW_FLOAT = signature("PyFloat_FromDouble", "ptr", "double")


def python_object(f: Code, name: str) -> Value:
    return f.address(Global(name, HEAD, linkage="external"))


def none(f: Code) -> Value:
    return python_object(f, "_Py_NoneStruct")  # What `Py_None` stands for, in the stable ABI.


def type_of(object: Value) -> Value:
    return (object + (HEAD - 8)).at("ptr").get()
