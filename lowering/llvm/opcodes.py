"""The numbers by which LLVM's C API names instructions, comparisons, values and linkages."""

from enum import IntEnum


class Opcode(IntEnum):
    RET = 1
    BR = 2
    SWITCH = 3
    INDIRECT_BR = 4
    INVOKE = 5
    UNREACHABLE = 7
    ADD = 8
    FADD = 9
    SUB = 10
    FSUB = 11
    MUL = 12
    FMUL = 13
    UDIV = 14
    SDIV = 15
    FDIV = 16
    UREM = 17
    SREM = 18
    FREM = 19
    SHL = 20
    LSHR = 21
    ASHR = 22
    AND = 23
    OR = 24
    XOR = 25
    ALLOCA = 26
    LOAD = 27
    STORE = 28
    GEP = 29
    TRUNC = 30
    ZEXT = 31
    SEXT = 32
    FP_TO_UI = 33
    FP_TO_SI = 34
    UI_TO_FP = 35
    SI_TO_FP = 36
    FP_TRUNC = 37
    FP_EXT = 38
    PTR_TO_INT = 39
    INT_TO_PTR = 40
    BITCAST = 41
    ICMP = 42
    FCMP = 43
    PHI = 44
    CALL = 45
    SELECT = 46
    VA_ARG = 49
    EXTRACT_ELEMENT = 50
    INSERT_ELEMENT = 51
    SHUFFLE_VECTOR = 52
    EXTRACT_VALUE = 53
    INSERT_VALUE = 54
    FENCE = 55
    CMPXCHG = 56
    ATOMIC_RMW = 57
    RESUME = 58
    LANDING_PAD = 59
    ADDRSPACE_CAST = 60
    CLEANUP_RET = 61
    CATCH_RET = 62
    CATCH_PAD = 63
    CLEANUP_PAD = 64
    CATCH_SWITCH = 65
    FNEG = 66
    CALL_BR = 67
    FREEZE = 68
    PTR_TO_ADDR = 69


class Predicate(IntEnum):
    EQ = 32
    NE = 33
    UGT = 34
    UGE = 35
    ULT = 36
    ULE = 37
    SGT = 38
    SGE = 39
    SLT = 40
    SLE = 41


class ValueKind(IntEnum):
    ARGUMENT = 0
    BLOCK = 1
    FUNCTION = 5
    GLOBAL_ALIAS = 6
    GLOBAL_VARIABLE = 8
    CONSTANT_EXPRESSION = 10
    CONSTANT_ARRAY = 11
    CONSTANT_STRUCT = 12
    CONSTANT_VECTOR = 13
    UNDEF = 14
    ZERO_AGGREGATE = 15
    DATA_ARRAY = 16
    INTEGER = 18
    REAL = 19
    NULL = 20
    METADATA = 22
    INLINE_ASM = 23
    INSTRUCTION = 24
    POISON = 25


class Linkage(IntEnum):
    EXTERNAL = 0
    AVAILABLE_EXTERNALLY = 1
    LINK_ONCE = 2
    LINK_ONCE_ODR = 3
    WEAK = 5
    WEAK_ODR = 6
    APPENDING = 7
    INTERNAL = 8
    PRIVATE = 9
    EXTERNAL_WEAK = 12
    COMMON = 14


class Visibility(IntEnum):
    DEFAULT = 0
    HIDDEN = 1
    PROTECTED = 2
