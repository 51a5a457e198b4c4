"""What gives a target region an initial thread of its own on a CPU: POSIX threads, and libomp."""

from lowering.abi.signature import signature

THREAD_ATTRIBUTE_WORDS = 16
"""So many `i64` hold a `pthread_attr_t` on every 64-bit system."""

INITIALIZE_ATTRIBUTES = signature("pthread_attr_init", "i32", "ptr")
SET_STACK_SIZE = signature("pthread_attr_setstacksize", "i32", "ptr i64")
DESTROY_ATTRIBUTES = signature("pthread_attr_destroy", "i32", "ptr")
CREATE_THREAD = signature("pthread_create", "i32", "ptr ptr ptr ptr")

GET_RESOURCE_LIMIT = signature("getrlimit", "i32", "i32 ptr")
"""Fills in two `i64`, of which the first is the limit in force."""
STACK_RESOURCE = 3

MUTEX_WORDS = CONDITION_WORDS = 8
"""So many `i64` hold a `pthread_mutex_t`, or a `pthread_cond_t`."""

INITIALIZE_MUTEX = signature("pthread_mutex_init", "i32", "ptr ptr")
LOCK = signature("pthread_mutex_lock", "i32", "ptr")
UNLOCK = signature("pthread_mutex_unlock", "i32", "ptr")
INITIALIZE_CONDITION = signature("pthread_cond_init", "i32", "ptr ptr")
SIGNAL = signature("pthread_cond_signal", "i32", "ptr")
WAIT = signature("pthread_cond_wait", "i32", "ptr ptr")

GET_STACK_SIZE = signature("kmp_get_stacksize_s", "i64")
SET_THREAD_LIMIT = signature("__kmpc_set_thread_limit", "void", "ptr i32 i32")
