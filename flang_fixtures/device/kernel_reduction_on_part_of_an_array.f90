! A kernel that reduces into a mapped element or section touches no other element, nor does a thread's own loop.
program p
  implicit none
  integer :: a(4), j, k
  real(8), allocatable :: top(:, :)
  complex :: z(3)
  logical :: seen(3)
  !$omp declare reduction(plus: integer: omp_out = omp_out + omp_in) initializer(omp_priv = 0)
  a = 1; z = 1; seen = .false.
  allocate(top(2, 3), source=-1d0)
  !$omp target teams distribute parallel do reduction(+: a(2)) map(a(2))
  do j = 1, 10
    a(2) = a(2) + 1
  end do
  if (any(a /= [1, 11, 1, 1])) error stop 1
  !$omp target parallel do reduction(max: top(:, 2)) reduction(*: z(1)) reduction(.or.: seen(3))
  do j = 1, 4
    top(1 + mod(j, 2), 2) = max(top(1 + mod(j, 2), 2), real(j, 8))
    z(1) = z(1) * (0, 2)
    seen(3) = seen(3) .or. j == 3
  end do
  if (any(top /= reshape([-1, -1, 4, 3, -1, -1], [2, 3])) .or. any(z /= [16, 1, 1])) error stop 2
  if (any(seen .neqv. [.false., .false., .true.])) error stop 3
  !$omp target teams distribute parallel do reduction(plus: a(3))
  do j = 1, 10
    a(3) = a(3) + 2
  end do
  if (any(a /= [1, 11, 21, 1])) error stop 4
  !$omp target teams distribute parallel do map(a) private(k)
  do j = 1, 4
    !$omp simd reduction(+: a(j))
    do k = 1, 3
      a(j) = a(j) + k
    end do
  end do
  if (any(a /= [7, 17, 27, 7])) error stop 5
  !$omp target parallel map(a) num_threads(2)
  !$omp do simd reduction(+: a)
  do j = 1, 8
    a(1) = a(1) + 1
  end do
  !$omp end target parallel
  if (a(1) /= 15) error stop 6
  print '(a)', 'ok'
end
