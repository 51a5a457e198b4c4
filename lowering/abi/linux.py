"""What host code asks of Linux and its C library, beside threads."""

from lowering.abi.signature import signature

HUGE_PAGE = 2 << 20
"""On x86-64."""
ADVISE = signature("madvise", "i32", "ptr i64 i32")
USE_HUGE_PAGES = 14
SYSTEM_VALUE = signature("sysconf", "i64", "i32")
PAGE_BYTES, MEMORY_PAGES = 30, 85
ENVIRONMENT_VALUE = signature("getenv", "ptr", "ptr")
YIELD_PROCESSOR = signature("sched_yield", "i32")
