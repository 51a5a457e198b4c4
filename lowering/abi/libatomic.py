"""The routines of GCC's libatomic for a variable of any size. Each begins with its size and address."""

from lowering.abi.signature import signature

LOAD = signature("__atomic_load", "void", "i64 ptr ptr i32")
STORE = signature("__atomic_store", "void", "i64 ptr ptr i32")
COMPARE_EXCHANGE = signature("__atomic_compare_exchange", "i1", "i64 ptr ptr ptr i32 i32")

SEQUENTIALLY_CONSISTENT = 5
