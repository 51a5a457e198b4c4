; Bare kernels over NVVM's intrinsics. Each takes the launch environment and an array of zeros.
target triple = "nvptx64-nvidia-cuda"

@counter = addrspace(1) global i32 7
@pointer = global ptr addrspacecast (ptr addrspace(1) @counter to ptr)
@format = constant [25 x i8] c"%3d|%.2f|%ld|%.2s|100%%\0A\00"
@word = constant [5 x i8] c"word\00"

declare i32 @printf(ptr, ...)

define ptx_kernel void @warps(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %down = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %me, i32 3, i32 4127) ; In segments of 16.
  %up = call i32 @llvm.nvvm.shfl.sync.up.i32(i32 -1, i32 %me, i32 2, i32 0)
  %across = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %me, i32 5, i32 31)
  %chosen = call i32 @llvm.nvvm.shfl.sync.idx.i32(i32 -1, i32 %me, i32 6, i32 6175) ; In segments of 8.
  %odd = trunc i32 %me to i1
  %even = xor i1 %odd, true
  %votes = call i32 @llvm.nvvm.vote.ballot.sync(i32 -1, i1 %even)
  %row0 = insertvalue [8 x i32] zeroinitializer, i32 %down, 0
  %row1 = insertvalue [8 x i32] %row0, i32 %up, 1
  %row2 = insertvalue [8 x i32] %row1, i32 %across, 2
  %row3 = insertvalue [8 x i32] %row2, i32 %chosen, 3
  %row = insertvalue [8 x i32] %row3, i32 %votes, 4
  %mine = getelementptr [8 x i32], ptr %out, i32 %me
  store [8 x i32] %row, ptr %mine
  ret void
}

define ptx_kernel void @masks(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %mine = getelementptr i32, ptr %out, i32 %me
  %is_odd = trunc i32 %me to i1
  br i1 %is_odd, label %odd, label %even
odd:
  %odd_lanes = call i32 @llvm.nvvm.activemask()
  store i32 %odd_lanes, ptr %mine
  ret void
even:
  %even_lanes = call i32 @llvm.nvvm.activemask()
  store i32 %even_lanes, ptr %mine
  call void @llvm.nvvm.bar.warp.sync(i32 -1)
  ret void
}

define ptx_kernel void @counted(ptr %launch, ptr %out) {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  call void @llvm.nvvm.barrier.cta.sync.all(i32 3)
  ret void
}

; Threads take turns from the last to the first.
define ptx_kernel void @relay(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %after = sub i32 %threads, %me
  %turn = sub i32 %after, 1
  br label %wait
wait:
  %pair = cmpxchg ptr %out, i32 %turn, i32 %after monotonic monotonic
  %done = extractvalue { i32, i1 } %pair, 1
  br i1 %done, label %end, label %wait
end:
  ret void
}

define ptx_kernel void @polls_while_working(ptr %launch, ptr %out) {
entry:
  br label %loop
loop:
  %count = phi i32 [ 0, %entry ], [ %next, %loop ]
  %zero = load atomic i32, ptr %out monotonic, align 4
  %step = add i32 %zero, 1
  %next = add i32 %count, %step
  %done = icmp eq i32 %next, 1200000
  br i1 %done, label %end, label %loop
end:
  %result = getelementptr i32, ptr %out, i32 1
  store atomic i32 %next, ptr %result monotonic, align 4
  ret void
}

define ptx_kernel void @two_barriers(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is_early = icmp ult i32 %me, 5
  %barrier = select i1 %is_early, i32 1, i32 2
  call void @llvm.nvvm.barrier.cta.sync.all(i32 %barrier)
  ret void
}

define ptx_kernel void @spins_for_ever(ptr %launch, ptr %out) {
  br label %wait
wait:
  %flag = load atomic i32, ptr %out acquire, align 4
  %is_set = icmp ne i32 %flag, 0
  br i1 %is_set, label %end, label %wait
end:
  ret void
}

define ptx_kernel void @traps(ptr %launch, ptr %out) {
  call void @llvm.trap()
  unreachable
}

define ptx_kernel void @divides_by_zero(ptr %launch, ptr %out) {
  %zero = load i32, ptr %out
  %quotient = sdiv i32 7, %zero
  store i32 %quotient, ptr %out
  ret void
}

define ptx_kernel void @recurses(ptr %launch, ptr %out) {
  call void @descend(ptr %out)
  ret void
}

define void @descend(ptr %outer) {
  %frame = alloca [100000 x i8]
  store ptr %outer, ptr %frame
  call void @descend(ptr %frame)
  ret void
}

define ptx_kernel void @calls_nowhere(ptr %launch, ptr %out) {
  %null = load ptr, ptr %out
  call void %null()
  ret void
}

define ptx_kernel void @prints(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  call i32 (ptr, ...) @printf(ptr @format, i32 %me, double 2.5, i64 -5000000000, ptr @word)
  ret void
}

define ptx_kernel void @signs_in(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %team = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %first = mul i32 %team, 16
  %number = add i32 %first, %me
  %before = atomicrmw add ptr %out, i32 1 monotonic
  %line = getelementptr [1 x i32], ptr %out, i32 1, i32 %before
  store i32 %number, ptr %line
  ret void
}

define ptx_kernel void @reads_variables(ptr %launch, ptr %out) {
  %address = load ptr, ptr @pointer
  %value = load i32, ptr %address
  store i32 %value, ptr %out
  ret void
}
