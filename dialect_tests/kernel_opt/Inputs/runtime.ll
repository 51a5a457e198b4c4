; What the tests in today's ABI share: `cat` it before them.
target triple = "nvptx64-nvidia-cuda"

; State machine, may nest, mode; least and most threads; least and most teams; two sizes for reductions.
%config = type { i8, i8, i8, i32, i32, i32, i32, i32, i32 }
%env = type { %config, ptr, ptr }

declare i32 @__kmpc_target_init(ptr, ptr)
declare void @__kmpc_target_deinit()
declare void @__kmpc_parallel_60(ptr, i32, i32, i32, i32, ptr, ptr, ptr, i64, i32)
declare ptr @__kmpc_alloc_shared(i64)
declare void @__kmpc_free_shared(ptr, i64)
declare void @__kmpc_barrier(ptr, i32)
declare void @__kmpc_barrier_simple_spmd(ptr, i32)
declare i8 @__kmpc_is_spmd_exec_mode()
declare i16 @__kmpc_parallel_level(ptr, i32)
declare i32 @__kmpc_global_thread_num(ptr)
declare void @unknown()

@out = global i32 0

define internal void @region(ptr %thread, ptr %bound) {
  store atomic i32 1, ptr @out monotonic, align 4
  ret void
}

define internal void @wrapper(i16 %level, i32 %thread) {
  call void @region(ptr null, ptr null)
  ret void
}
