"""The entry points of ThreadSanitizer's runtime that we call beside those of LLVM's own pass."""

from lowering.abi.signature import Signature, signature

ACQUIRE = signature("__tsan_acquire", "void", "ptr")
RELEASE = signature("__tsan_release", "void", "ptr")
"""What a thread did before this comes before all that follows a later `ACQUIRE` of the same address."""
READ_RANGE = signature("__tsan_read_range", "void", "ptr i64")
WRITE_RANGE = signature("__tsan_write_range", "void", "ptr i64")

ACCESS_SIZES = (1, 2, 4, 8, 16)
"""The pass leaves out loads and stores of any other."""

RELAXED, SEQUENTIALLY_CONSISTENT = 0, 5


def atomic_or(bits: int) -> Signature:
    """Takes the address, the operand and the memory order."""
    return signature(f"__tsan_atomic{bits}_fetch_or", f"i{bits}", f"ptr i{bits} i32")
