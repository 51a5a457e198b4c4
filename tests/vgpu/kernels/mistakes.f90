! Each comment "expect:" is the start of the one finding at its line, without the thread.
module mistakes
  use omp_lib
  implicit none
  integer, parameter :: n = 64
  type grid
    integer :: count
    real(8), allocatable :: rho(:,:)
    real(8) :: corner(0:3)
  end type
  real(8) :: table(0:9)
  !$omp declare target(table)
contains
  subroutine fill(x, m)
    !$omp declare target
    integer :: m
    real(8) :: x(0:m)
    x(m + 1) = 1  ! expect: out-of-bounds access to 'x': writes x(3) outside x(0:2)
  end
  subroutine set(y)
    !$omp declare target
    real(8) :: y
    y = 1
  end
  real(8) function twice(y)
    !$omp declare target
    real(8) :: y
    twice = 2 * y  ! expect: read of private 'given' that has no value
  end
  subroutine add_up(s)
    !$omp declare target
    real(8) :: s
    integer :: i
    !$omp parallel do reduction(+: s)  ! expect: data race on 's': updates it
    do i = 1, n
      s = s + i
    end do
  end

  subroutine races(a, g)
    real(8) :: a(:,:), tmp, passed, work(-1:2), s, sums(2), lost
    type(grid) :: g
    integer :: i, j
    integer(omp_lock_kind) :: lock
    !$omp target teams distribute parallel do
    do i = 1, n
      tmp = i  ! expect: data race on 'tmp': writes it, and likewise 'passed'
      work(-1) = tmp  ! expect: data race on 'work': writes work(-1)
      tmp = tmp + work(-1)
      call set(passed)
      table(3) = tmp  ! expect: data race on 'table': writes table(3)
      g%count = i  ! expect: data race on 'g%count': writes it
      g%corner(2) = i  ! expect: data race on 'g%corner': writes g%corner(2)
      g%rho(2, 3) = i  ! expect: data race on 'g%rho': writes g%rho(2,3)
      a(i, 1) = tmp + passed
    end do
    s = 0; sums = 0; lost = 0
    !$omp target teams distribute parallel do map(s) num_teams(2)
    do i = 1, 1000
      !$omp critical
      s = s + i  ! expect: data race on 's': updates it under a lock
      !$omp end critical
    end do
    !$omp target map(from: lock) map(s)
    call omp_init_lock(lock)
    !$omp end target
    !$omp target teams num_teams(2) map(s) map(to: lock)
    call omp_set_lock(lock)
    s = s + 1  ! expect: data race on 's': updates it under a lock
    call omp_unset_lock(lock)
    !$omp end target teams
    !$omp target teams distribute map(s)
    do j = 1, 2
      !$omp parallel do reduction(max: s) reduction(+: sums)  ! expect: data race on 's'; data race on 'sums'
      do i = 1, n
        s = max(s, a(i, j)); sums(j) = sums(j) + 1
      end do
    end do
    !$omp target teams num_teams(2) map(s)
    call add_up(s)
    !$omp end target teams
    !$omp target teams distribute
    do j = 1, 2
      lost = lost + j  ! expect: data race on 'lost': updates it
    end do
  end

  subroutine bounds(u, v, m, g)
    integer :: m, i, j
    real(8) :: u(m, m), v(:,:), work(-1:2)
    real(8), allocatable :: h(:)
    type(grid) :: g
    allocate(h(0:m + 1), source=1d0)
    !$omp target teams distribute parallel do
    do i = 1, m
      v(i, 1) = u(i - 1, 17)  ! expect: out-of-bounds access to 'u': reads u(0,17) outside u(1:64,1:64)
      v(i + 1, 2) = 1  ! expect: out-of-bounds access to 'v': writes v(65,2) outside v(1:64,1:64)
      g%rho(i, 0) = 1  ! expect: out-of-bounds access to 'g%rho': writes g%rho(1,0) outside g%rho(1:64,1:64)
    end do
    !$omp target teams distribute parallel do
    do i = 1, m
      u(:, i + 1) = 0  ! expect: out-of-bounds access to 'u': writes
    end do
    !$omp target
    u(:, :) = 0
    !$omp end target
    !$omp target teams distribute parallel do private(work)
    do i = 1, m
      work(i) = 1  ! expect: out-of-bounds access to 'work': writes work(3) outside work(-1:2)
      call fill(work, 2)
    end do
    !$omp target teams distribute parallel do map(to: h(1:m), u(:, 2:3))
    do i = 1, m
      v(i, 1) = h(i - 1) + h(i + 1)  ! expect: out-of-bounds access to 'h': reads h(0) outside h(1:64)
      v(i, 2) = u(i, 4)  ! expect: out-of-bounds access to 'u': reads u(1,4) outside u(1:64,2:3)
    end do
  end

  subroutine values(a)
    real(8) :: a(:,:), c, t, s, w(4), given, team
    complex(8) :: z
    logical :: flag
    integer :: i, j, k
    !$omp target teams distribute parallel do private(c, t, s, w, given, z, flag, k)
    do i = 1, n
      t = 2 * c  ! expect: read of private 'c' that has no value
      a(i, 1) = t
      do j = 1, 3
        s = s + a(i, j)  ! expect: read of private 's' that has no value
        w(j) = j
      end do
      a(i, 2) = s
      a(i, 3) = w(mod(i, 4) + 1)  ! expect: read of private 'w' that has no value
      a(i, 4) = twice(given)
      a(i, 5) = real(z * z)  ! expect: read of private 'z' that has no value
      if (flag) a(i, 6) = 0  ! expect: read of private 'flag' that has no value
      a(i, k) = 0  ! expect: read of private 'k' that has no value
    end do
    !$omp target teams distribute private(team)
    do j = 1, 2
      !$omp parallel do
      do i = 1, n
        a(i, j) = team  ! expect: read of private 'team' that has no value
      end do
    end do
  end

  subroutine sound(a, b)
    real(8) :: a(:,:), b(n, *), c, unused, s, w(4), v(4), sums(2)
    type pair
      real(8) :: set, unset
    end type
    type(pair) :: one, pairs(n)
    integer :: i, j, k
    !$omp target teams distribute parallel do private(c, unused, w, v, one) map(from: pairs)
    do i = 1, n
      if (i > 3) c = i
      unused = unused + 1
      a(i, 1) = merge(c, 0d0, i > 3)
      if (i > 3 .and. c > 5) a(i, 2) = c
      w(mod(i, 4) + 1) = 1
      v = w
      a(i, 3) = v(mod(i, 4) + 1)
      one%set = i
      pairs(i) = one
    end do
    !$omp target teams distribute parallel do map(b(:, :n))
    do j = 1, n
      !$omp simd
      do i = 1, n
        b(i, j) = 1
      end do
      !$omp simd collapse(2)
      do k = j, j
        do i = 1, n
          a(i, k) = 1
        end do
      end do
    end do
    !$omp target teams distribute parallel do
    do j = 1, n
      !$omp simd safelen(4)
      do i = 1, n
        a(i, j) = 2
      end do
    end do
    !$omp target teams distribute map(i)
    do j = 1, 3
      !$omp parallel do simd
      do i = 1, n
        a(i, j) = 3
      end do
    end do
    s = 0
    !$omp target teams distribute reduction(+: s) private(c) map(from: sums)
    do j = 1, 2
      c = 0
      !$omp parallel do reduction(+: s, c)
      do i = 1, n
        s = s + 1
        c = c + 1
      end do
      sums(j) = 0
      !$omp parallel
      !$omp critical
      sums(j) = sums(j) + c
      !$omp end critical
      !$omp end parallel
    end do
    !$omp target teams distribute map(sums)
    do j = 1, 2
      call add_up(sums(j))
    end do
  end
end

program main
  use mistakes
  real(8) :: a(n, n) = 1, b(n, n) = 1
  type(grid) :: g
  allocate(g%rho(n, n), source=1d0)
  call sound(a, b)
  call races(a, g)
  call bounds(b, a, n, g)
  call values(a)
end
