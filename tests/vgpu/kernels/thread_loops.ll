target triple = "nvptx64-nvidia-cuda"

@values = internal addrspace(3) global [1024 x i32] undef

; A loaded value, a phi, a computed address and a private array all outlive two barriers.
define ptx_kernel void @carried(ptr %launch, ptr %out) {
entry:
  %own = alloca [2 x i32]
  call void @llvm.lifetime.start.p0(ptr %own)
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %threads = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %team = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %first = mul i32 %team, %threads
  %index = add i32 %first, %me
  %result = getelementptr i32, ptr %out, i32 %index
  %parity = and i32 %me, 1
  %element = getelementptr i32, ptr %own, i32 %parity
  store i32 %me, ptr %element
  %mine = getelementptr i32, ptr addrspace(3) @values, i32 %me
  store i32 %index, ptr addrspace(3) %mine
  br label %count
count:
  %counted = phi i32 [ 0, %entry ], [ %more, %count ]
  %more = add i32 %counted, 1
  %is_done = icmp ugt i32 %more, %me
  br i1 %is_done, label %exchange, label %count
exchange:
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %next = add i32 %me, 1
  %neighbour = urem i32 %next, %threads
  %theirs = getelementptr i32, ptr addrspace(3) @values, i32 %neighbour
  %loaded = load i32, ptr addrspace(3) %theirs
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  store i32 0, ptr addrspace(3) %mine
  %kept = load i32, ptr %element
  call void @llvm.lifetime.end.p0(ptr %own)
  %asked = call i32 @thread()
  %sum = add i32 %loaded, %kept
  %larger = add i32 %sum, %counted
  %total = add i32 %larger, %asked
  store i32 %total, ptr %result
  ret void
}

define i32 @thread() noinline nounwind willreturn speculatable memory(none) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  ret i32 %me
}

; Each thread writes its number after those that ran before it.
define ptx_kernel void @order(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %before = load i32, ptr %out
  %turn = add i32 %before, 1
  store i32 %turn, ptr %out
  %place = getelementptr i32, ptr %out, i32 %turn
  store i32 %me, ptr %place
  ret void
}

define ptx_kernel void @crashes(ptr %launch, ptr %out) {
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %is_culprit = icmp eq i32 %me, 5
  %address = select i1 %is_culprit, ptr inttoptr (i64 64 to ptr), ptr %out
  store i32 1, ptr %address
  ret void
}

define ptx_kernel void @leaves_early(ptr %launch, ptr %out) {
  %me = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %stays = icmp ult i32 %me, 3
  br i1 %stays, label %wait, label %end
wait:
  call void @llvm.nvvm.barrier.cta.sync.all(i32 1)
  br label %end
end:
  ret void
}

define ptx_kernel void @waits_in_a_loop(ptr %launch, ptr %out) {
entry:
  br label %loop
loop:
  %is_first = phi i1 [ true, %entry ], [ false, %loop ]
  call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 0)
  br i1 %is_first, label %loop, label %end
end:
  ret void
}
