! A comment `finds: KIND VARIABLE` marks each statement that has a finding. Nothing else may have one.
module state
  implicit none
  integer, parameter :: n = 2000
  real(8) :: total, gravity = 1, table(4) = 1
  !$omp declare target (gravity, table)
  type grid
    integer :: cells
    real(8), allocatable :: rho(:)
  end type
contains
  subroutine double(v)
    real(8) :: v(:)
    integer :: i
    !$omp target teams distribute parallel do
    do i = 1, size(v)
      v(i) = 2 * v(i)
    end do
  end
end

module mistakes
  use state
  implicit none
contains
  subroutine stale_on_host()
    real(8) :: a(n)
    a = 1
    !$omp target data map(tofrom: a)
    call double(a)
    total = sum(a)  ! finds: stale-data a
    total = total + a(2)
    !$omp end target data
  end

  subroutine stale_on_device()
    real(8) :: b(n), s
    integer :: i
    b = 1
    s = 0
    !$omp target enter data map(to: b)
    b(n) = 2
    !$omp target teams distribute parallel do map(to: b) reduction(+: s)
    do i = 1, n
      s = s + b(i)  ! finds: stale-data b
    end do
    !$omp target exit data map(delete: b)
  end

  subroutine library_wrote()
    real(8) :: received(n)
    received = 1
    !$omp target data map(to: received)
    call fill(received, n, 3d0)
    !$omp target
    received(1) = received(2)  ! finds: stale-data received
    !$omp end target
    !$omp end target data
  end

  subroutine dropped_then_printed()
    real(8), allocatable :: c(:)
    character(100) :: text
    allocate(c(3), source=1d0)
    !$omp target map(to: c)
    c(2) = 5
    !$omp end target
    write (text, *) c  ! finds: stale-data c
  end

  subroutine dropped_then_used_by_kernel()
    real(8) :: d(n), s
    d = 1
    !$omp target map(to: d)
    d(7) = 5
    !$omp end target
    !$omp target map(to: d) map(from: s)
    s = d(7)  ! finds: stale-data d
    !$omp end target
  end

  subroutine stale_through_a_copy()
    real(8), allocatable :: e(:), saved(:)
    allocate(e(n), source=1d0)
    !$omp target data map(to: e)
    call double(e)
    saved = e
    !$omp end target data
    total = saved(9) + 1  ! finds: stale-data e
  end

  subroutine unwritten_edges()
    real(8) :: f(n)
    integer :: i
    f = 1
    !$omp target teams distribute parallel do map(from: f)
    do i = 2, n - 1
      f(i) = 1
    end do
    total = f(2) + 1
    total = f(n) + 1  ! finds: stale-data f
  end

  subroutine declared_not_updated()
    real(8) :: s
    gravity = 9.81d0
    !$omp target map(from: s)
    s = gravity  ! finds: stale-data gravity
    !$omp end target
  end

  subroutine host_write_overwritten()
    real(8) :: g(n)
    g = 1
    !$omp target data map(tofrom: g)
    g(1) = 0
    !$omp end target data
    total = g(1) + 1  ! finds: stale-data g
  end

  subroutine update_the_wrong_way()
    real(8) :: w(n), s
    w = 1
    !$omp target data map(to: w)
    w = 2
    !$omp target update from(w)
    !$omp target map(from: s)
    s = w(5)  ! finds: stale-data w
    !$omp end target
    !$omp end target data
  end

  subroutine boundary_set_on_old_copy()
    real(8) :: h(n), s
    h = 1
    !$omp target data map(to: h)
    call double(h)
    h(1) = 0
    !$omp target update to(h)
    !$omp target map(from: s)
    s = h(1) + 1
    s = s + h(2)  ! finds: stale-data h
    !$omp end target
    !$omp end target data
  end

  subroutine sum_not_reset()
    real(8) :: acc
    integer :: i
    acc = 5
    !$omp target data map(to: acc)
    acc = 0
    !$omp target teams distribute parallel do map(tofrom: acc)
    do i = 1, 10
      !$omp atomic  ! finds: stale-data acc
      acc = acc + 1
    end do
    !$omp end target data
  end

  subroutine stale_scalar_captured()
    real(8) :: norm, k(n)
    norm = 0
    !$omp target data map(to: norm)
    !$omp target map(tofrom: norm)
    norm = 2
    !$omp end target
    !$omp target map(from: k)  ! finds: stale-data norm
    k = norm
    !$omp end target
    !$omp end target data
  end

  subroutine scalars_without_a_map()
    real(8) :: a(n), found, most, summed, step
    integer :: i
    a = 1; found = 0; most = 0; summed = 0; step = 1
    !$omp target
    found = a(1)
    step = step * 2
    do i = 1, n
      if (a(i) > most) most = a(i)
      a(i) = step
    end do
    !$omp parallel do reduction(+: summed)
    do i = 1, n
      summed = summed + a(i)
    end do
    !$omp end target
    total = step + 1
    total = found + 1  ! finds: stale-data found
    total = most + 1  ! finds: stale-data most
    total = summed + 1  ! finds: stale-data summed
  end

  subroutine one_character()
    character :: letters(8)
    letters = 'a'
    !$omp target data map(to: letters)
    !$omp target
    letters(2) = 'b'
    !$omp end target
    letters(3) = 'c'
    total = ichar(letters(1)) + ichar(letters(3))
    total = total + ichar(letters(2))  ! finds: stale-data letters
    !$omp end target data
  end

  subroutine component()
    type(grid) :: mesh
    allocate(mesh%rho(n), source=1d0)
    !$omp target enter data map(to: mesh%rho)
    call double(mesh%rho)
    total = maxval(mesh%rho)  ! finds: stale-data mesh%rho
    !$omp target exit data map(delete: mesh%rho)
  end

  subroutine freed_while_mapped()
    real(8), allocatable :: m(:)
    allocate(m(n), source=1d0)
    !$omp target enter data map(to: m)
    deallocate(m)  ! finds: freed-while-mapped m
  end

  subroutine grown_while_mapped()
    real(8), allocatable :: list(:)
    allocate(list(3), source=1d0)
    !$omp target enter data map(to: list)
    list = [list, 2d0]  ! finds: freed-while-mapped list
    total = sum(list)
  end

  subroutine owner_freed_while_mapped()
    type(grid), allocatable :: owner
    allocate(owner)
    allocate(owner%rho(3 * n), source=1d0)
    !$omp target enter data map(to: owner%rho)
    deallocate(owner)  ! finds: freed-while-mapped owner%rho
  end

  subroutine past_the_end(last)
    integer :: last
    real(8), allocatable :: p(:)
    allocate(p(100), source=1d0)
    !$omp target data map(alloc: p(1:last))  ! finds: map-out-of-bounds p
    !$omp end target data
  end

  subroutine dummy_too_long(q, length)
    integer :: length
    real(8) :: q(length)
    !$omp target data map(alloc: q)  ! finds: map-out-of-bounds q
    !$omp end target data
  end
end

module sound
  use state
  use library
  implicit none
  type buffer
    real(8), allocatable :: values(:)
  contains
    final :: unmap
  end type
contains
  subroutine unmap(this)
    type(buffer) :: this
    !$omp target exit data map(delete: this%values)
  end

  subroutine scratch_is_set_again()
    real(8) :: scratch, a(2)
    !$omp target
    scratch = 1
    !$omp end target
    !$omp target map(from: a)
    scratch = 2
    a = scratch
    !$omp end target
    total = a(1)
  end

  subroutine unmapped_by_final_procedure()
    type(buffer), allocatable :: held
    allocate(held)
    allocate(held%values(n), source=1d0)
    !$omp target enter data map(to: held%values)
    deallocate(held)
  end

  subroutine updates_in_place()
    real(8) :: a(n), edge(n)
    a = 1
    !$omp target data map(tofrom: a) map(alloc: edge)
    call double(a)
    !$omp target update from(a(1:2))
    a(1) = a(2)
    !$omp target update to(a(1:1))
    call double(a)
    !$omp target
    edge = a
    !$omp end target
    !$omp end target data
    edge = 0
    total = sum(a) + sum(edge)
  end

  subroutine same_value_written()
    real(8) :: a(n)
    a = 0
    !$omp target data map(to: a)
    call double(a)
    total = sum(a)
    !$omp end target data
  end

  subroutine library_overwrites_with_old_values()
    real(8), target :: a(n), b(n)
    a = 1
    b = 1
    call plan(b)
    !$omp target data map(to: a, b)
    call double(a)
    call double(b)
    call fill(a, n, 1d0)
    call execute()
    total = b(n) + sum(a) + sum(b)
    !$omp end target data
  end

  subroutine copied_and_never_used(is_wanted)
    logical :: is_wanted
    real(8), allocatable :: a(:), b(:)
    allocate(a(n), source=1d0)
    !$omp target data map(to: a)
    call double(a)
    b = a
    total = merge(a(1), 0d0, is_wanted) + size(b)
    !$omp end target data
  end

  subroutine restored_between_runs()
    real(8) :: a(n)
    integer :: run
    a = 1
    !$omp target data map(alloc: a)
    do run = 1, 3
      !$omp target update to(a)
      call double(a)
    end do
    a = 0
    !$omp target update from(a)
    !$omp end target data
    total = sum(a)
  end

  subroutine memory_reused()
    real(8), allocatable :: a(:)
    integer :: run
    do run = 1, 3
      allocate(a(n))
      call fill(a, n, 1d0)
      total = sum(a)
      !$omp target data map(to: a)
      call double(a)
      !$omp end target data
      deallocate(a)
    end do
  end

  subroutine library_writes_on_device()
    real(8), target :: a(n)
    a = 1
    !$omp target data map(tofrom: a)
    a = 2
    !$omp target data use_device_addr(a)
    call fill(a, n, 3d0)
    !$omp end target data
    call double(a)
    !$omp end target data
    total = sum(a)
  end

  subroutine declared_and_updated()
    real(8) :: s
    table(2) = 3
    !$omp target update to(table)
    !$omp target map(from: s)
    s = sum(table)
    !$omp end target
  end

  subroutine rows_on_both_sides()
    real(8) :: a(4, 50)
    a = 1
    !$omp target data map(tofrom: a(2:2, :))
    a(1, :) = 5
    !$omp target map(a(2:2, :))
    a(2, 9) = a(2, 8) + 1
    !$omp end target
    total = sum(a(3, :))
    !$omp end target data
    total = sum(a)
  end
end

program p
  use mistakes
  use sound
  implicit none
  real(8) :: short(100)
  call updates_in_place()
  call stale_on_host()
  call same_value_written()
  call stale_on_device()
  call library_wrote()
  call library_overwrites_with_old_values()
  call dropped_then_printed()
  call dropped_then_used_by_kernel()
  call copied_and_never_used(.false.)
  call stale_through_a_copy()
  call unwritten_edges()
  call restored_between_runs()
  call declared_not_updated()
  call declared_and_updated()
  call host_write_overwritten()
  call boundary_set_on_old_copy()
  call update_the_wrong_way()
  call memory_reused()
  call sum_not_reset()
  call stale_scalar_captured()
  call scalars_without_a_map()
  call one_character()
  call library_writes_on_device()
  call rows_on_both_sides()
  call component()
  call past_the_end(101)
  call dummy_too_long(short, 102)
  call scratch_is_set_again()
  call unmapped_by_final_procedure()
  call freed_while_mapped()
  call grown_while_mapped()
  call owner_freed_while_mapped()
  print '(a)', 'done'
end
