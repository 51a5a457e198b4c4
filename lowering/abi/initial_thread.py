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

SEMAPHORE_WORDS = 4
"""So many `i64` hold a `sem_t`."""

INITIALIZE_SEMAPHORE = signature("sem_init", "i32", "ptr i32 i32")
POST = signature("sem_post", "i32", "ptr")
WAIT = signature("sem_wait", "i32", "ptr")

GET_STACK_SIZE = signature("kmp_get_stacksize_s", "i64")
SET_THREAD_LIMIT = signature("__kmpc_set_thread_limit", "void", "ptr i32 i32")
