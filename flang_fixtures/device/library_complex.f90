! Complex arithmetic in a kernel, for which Flang has no calling convention on NVPTX.
program library_complex
  implicit none
  integer, parameter :: points = 12, functions = 22
  complex(8) :: z(points), found(functions, points), expected(functions)
  integer :: i
  z = [(cmplx(cos(0.5d0 * i), sin(0.5d0 * i), 8) * (0.3d0 * i), i = 1, points)]
  !$omp target parallel do map(to: z) map(from: found)
  do i = 1, points
    call evaluate(z, i, 'label', found(:, i))
  end do
  do i = 1, points
    call evaluate(z, i, 'label', expected)
    if (.not. all(abs(found(:18, i) - expected(:18)) <= 1d-14 * abs(expected(:18)))) error stop 'wrong in double'
    if (.not. all(abs(found(19:, i) - expected(19:)) <= 1d-6 * abs(expected(19:)))) error stop 'wrong in single'
  end do
  print '(a)', 'ok'
contains
  subroutine evaluate(all, n, label, w)
    !$omp declare target
    complex(8) :: all(points), w(functions), z
    character(*) :: label
    integer :: n
    complex :: narrow
    z = all(n)
    narrow = cmplx(z)
    w(1:8) = [exp(z), log(z), sqrt(z), sin(z), cos(z), tan(z), sinh(z), cosh(z)]
    w(9:15) = [tanh(z), z**(n - 5), z**all(2), all(1) / z, all(1) / (z * 1d200), abs(z) + 0 * z, len(label) * z]
    w(16:18) = [sum(all(:n)), product(all(:n)), dot_product(all(:3), z * all(4:6))]
    w(19:22) = [exp(narrow), 1 / narrow, narrow**n, abs(narrow) * sqrt(narrow)]
  end subroutine
end program
