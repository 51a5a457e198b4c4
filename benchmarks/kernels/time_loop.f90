! A time loop of many small launches on data that stays on the device: sound waves in a gas, by finite volumes.
! Arguments: the cells in each direction, and the steps.
module gas
  implicit none
  integer, parameter :: fields = 4
  integer :: nx, ny, queue
  real(8), allocatable :: background(:)
contains
  subroutine wrap_around(state)
    real(8) :: state(0:nx + 1, ny, fields)
    integer :: j, f
    !$omp target teams distribute parallel do collapse(2) depend(inout: queue) nowait
    do f = 1, fields
      do j = 1, ny
        state(0, j, f) = state(nx, j, f)
        state(nx + 1, j, f) = state(1, j, f)
      end do
    end do
  end subroutine

  subroutine find_fluxes(state, flux)
    real(8) :: state(0:nx + 1, ny, fields), flux(0:nx, ny, fields), face(fields), jump(fields), speed, pressure
    integer :: i, j, f
    !$omp target teams distribute parallel do collapse(2) private(face, jump, speed, pressure) &
    !$omp depend(inout: queue) nowait
    do j = 1, ny
      do i = 0, nx
        do f = 1, fields
          face(f) = (state(i, j, f) + state(i + 1, j, f)) / 2
          jump(f) = state(i + 1, j, f) - state(i, j, f)
        end do
        speed = face(2) / (face(1) + background(j))
        pressure = (face(4) + background(j)) ** 1.4d0
        do f = 1, fields
          flux(i, j, f) = speed * (face(f) + merge(background(j), 0d0, f == 1 .or. f == 4)) - jump(f)
        end do
        flux(i, j, 2) = flux(i, j, 2) + pressure
      end do
    end do
  end subroutine

  subroutine advance(state, flux, change, dt)
    real(8) :: state(0:nx + 1, ny, fields), flux(0:nx, ny, fields), change(nx, ny, fields)
    real(8), value :: dt
    integer :: i, j, f
    !$omp target teams distribute parallel do collapse(3) depend(inout: queue) nowait
    do f = 1, fields
      do j = 1, ny
        do i = 1, nx
          change(i, j, f) = flux(i - 1, j, f) - flux(i, j, f)
        end do
      end do
    end do
    !$omp target teams distribute parallel do collapse(3) depend(inout: queue) nowait
    do f = 1, fields
      do j = 1, ny
        do i = 1, nx
          state(i, j, f) = state(i, j, f) + dt * change(i, j, f)
        end do
      end do
    end do
  end subroutine
end module

program time_loop
  use gas
  implicit none
  real(8), allocatable :: state(:, :, :), flux(:, :, :), change(:, :, :)
  character(20) :: text(3)
  integer :: steps, step, i
  integer(8) :: start, finish, rate
  do i = 1, 3
    call get_command_argument(i, text(i))
  end do
  read (text, *) nx, ny, steps
  allocate(state(0:nx + 1, ny, fields), flux(0:nx, ny, fields), change(nx, ny, fields), background(ny))
  background = 1
  state = 0
  state(nx / 2, :, [1, 4]) = 0.1d0
  !$omp target data map(tofrom: state) map(to: background) map(alloc: flux, change)
  call system_clock(start)
  do step = 1, steps
    call wrap_around(state)
    call find_fluxes(state, flux)
    call advance(state, flux, change, 0.2d0)
  end do
  !$omp taskwait
  call system_clock(finish, rate)
  !$omp end target data
  if (.not. abs(sum(state(1:nx, :, 1)) - 0.1d0 * ny) < 1d-8) error stop 'mass was not conserved'
  print *, 'Time:', real(finish - start, 8) / rate
end program
