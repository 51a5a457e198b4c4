; Kernels that work on a card with some arguments, and not with others.
target triple = "nvptx64-nvidia-cuda"

declare ptr @malloc(i64)
declare void @free(ptr)
declare double @__nv_exp2(double)

define ptx_kernel void @reads(ptr %launch, ptr %out, ptr %from, i64 %size) {
  %is_used = icmp ne i64 %size, 0
  %source = select i1 %is_used, ptr %from, ptr %out
  %value = load i32, ptr %source
  store i32 %value, ptr %out
  ret void
}

define ptx_kernel void @copies(ptr %launch, ptr %out, ptr %from, i64 %size) {
  call void @llvm.memcpy.p0.p0.i64(ptr %out, ptr %from, i64 %size, i1 false)
  ret void
}

define internal double @less_one(double %x) {
  %result = fsub double %x, 1.0
  ret double %result
}

define ptx_kernel void @calls(ptr %launch, ptr %out, ptr %given) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is_first = icmp eq i32 %thread, 0
  %own = select i1 %is_first, ptr @__nv_exp2, ptr @less_one
  %is_given = icmp ne ptr %given, null
  %callee = select i1 %is_given, ptr %given, ptr %own
  %result = call double %callee(double 3.0)
  %number = fptosi double %result to i32
  %place = getelementptr i32, ptr %out, i32 %thread
  store i32 %number, ptr %place
  ret void
}

define ptx_kernel void @parts(ptr %launch, ptr %out, i32 %count) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is_early = icmp ult i32 %thread, %count
  br i1 %is_early, label %early, label %late
early:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
late:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  ret void
}

define ptx_kernel void @leaves(ptr %launch, ptr %out) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %stays = icmp ult i32 %thread, 3
  br i1 %stays, label %wait, label %done
wait:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br label %done
done:
  ret void
}

define ptx_kernel void @takes_stack_for_global(ptr %launch, ptr %out) {
  %own = alloca i32
  %global = addrspacecast ptr %own to ptr addrspace(1)
  store ptr addrspace(1) %global, ptr %out
  %loaded = load ptr addrspace(1), ptr %out
  atomicrmw add ptr addrspace(1) %loaded, i32 1 monotonic
  ret void
}

define ptx_kernel void @updates_own_variable(ptr %launch, ptr %out) {
  %own = alloca i32
  store i32 0, ptr %own
  atomicrmw add ptr %own, i32 1 monotonic
  %value = load i32, ptr %own
  store i32 %value, ptr %out
  ret void
}

define ptx_kernel void @allocates(ptr %launch, ptr %out, i64 %size) {
  %memory = call ptr @malloc(i64 %size)
  %has_room = icmp ne ptr %memory, null
  %answer = zext i1 %has_room to i32
  store i32 %answer, ptr %out
  call void @free(ptr %memory)
  ret void
}

define internal i32 @descend(i32 %levels) {
  %is_last = icmp eq i32 %levels, 0
  br i1 %is_last, label %bottom, label %deeper
bottom:
  ret i32 0
deeper:
  %fewer = sub i32 %levels, 1
  %below = call i32 @descend(i32 %fewer)
  %depth = add i32 %below, 1
  ret i32 %depth
}

define ptx_kernel void @recurses(ptr %launch, ptr %out, i32 %levels) {
  %depth = call i32 @descend(i32 %levels)
  store i32 %depth, ptr %out
  ret void
}
