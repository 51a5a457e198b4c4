! Each rank holds a piece of a ring. Heat starts in one cell, and none may be lost.
program heat
  use iso_c_binding
  use mpi
  use physics
  implicit none
  interface
    real(c_double) function total_heat(cells, count) bind(c)
      import
      real(c_double) :: cells(*)
      integer(c_int), value :: count
    end function
    real(c_double) function magnitude(x) bind(c)
      import
      !$omp declare target
      real(c_double), value :: x
    end function
  end interface
  integer, parameter :: n = 200
  real(8), target :: a(0:n + 1), b(0:n + 1)
  real(8) :: own(2), whole(2), steepest
  integer :: rank, ranks, step, i, error

  call mpi_init(error)
  call mpi_comm_rank(mpi_comm_world, rank, error)
  call mpi_comm_size(mpi_comm_world, ranks, error)
  diffusivity = 0.25d0
  !$omp target update to(diffusivity)
  a = 0
  if (rank == 0) a(n) = 64

  !$omp target data map(to: a) map(alloc: b)
  do step = 1, 2
    call exchange(a)
    call advance(a, b)
    call exchange(b)
    call advance(b, a)
  end do
  steepest = 0
  !$omp target teams distribute parallel do reduction(max: steepest)
  do i = 1, n - 1
    steepest = max(steepest, magnitude(flux(a(i), a(i + 1))))
  end do
  own = [total_heat(a(1), n), steepest]
  !$omp end target data

  call mpi_reduce(own, whole, 2, mpi_double_precision, mpi_sum, 0, mpi_comm_world, error)
  if (rank == 0) print '(a, f0.2, a, f0.2)', 'heat ', whole(1), ', flux ', whole(2)
  call mpi_finalize(error)
contains
  ! MPI reads and fills the device's copy, as a GPU-aware library does.
  subroutine exchange(cells)
    real(8), target :: cells(0:n + 1)
    !$omp target data use_device_addr(cells)
    call shift(cells(n:n), cells(0:0), 1)
    call shift(cells(1:1), cells(n + 1:n + 1), -1)
    !$omp end target data
  end subroutine

  subroutine shift(sent, received, direction)
    real(8) :: sent(1), received(1)
    integer :: direction
    call mpi_sendrecv(sent, 1, mpi_double_precision, modulo(rank + direction, ranks), 0, &
                      received, 1, mpi_double_precision, modulo(rank - direction, ranks), 0, &
                      mpi_comm_world, mpi_status_ignore, error)
  end subroutine
end program
