"""Small inputs that several tests share."""

PROGRAM = """// Größe, 数
llvm.func @putchar(i32) -> i32
llvm.func @main() -> i32 {
  %letter = llvm.mlir.constant(107 : i32) : i32
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.parallel {
    omp.single {
      %0 = llvm.call @putchar(%letter) : (i32) -> i32
      omp.terminator
    }
    omp.terminator
  }
  llvm.return %zero : i32
}
"""
FORTRAN = """program p ! Größe
  include 'count.inc'
  !$omp parallel num_threads(3) reduction(+: n)
  n = n + 1
  !$omp end parallel
  print '(i0)', n
end program
"""
LLVM_IR = "; Größe\ndefine i32 @main() {\n  ret i32 0\n}\n"

ABORTS_THE_PARSER = "module attributes {x = array<index: 0>} {}"


def nested(depth, construct="omp.parallel"):
    body = f"{construct} {{\n" * depth + "omp.terminator\n}\n" * depth
    return f"llvm.func @f() {{\n{body}llvm.return\n}}\n"
