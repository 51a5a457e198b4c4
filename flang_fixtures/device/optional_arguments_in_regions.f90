! checks that device constructs ignore absent optional arguments of every kind, and that these stay absent.
program optional_arguments_in_regions
  implicit none
  type vec
    integer, allocatable :: v(:)
  end type
  integer :: r, ones(4)
  integer, allocatable :: heap(:)
  type(vec) :: x
  character(3) :: word, text
  ones = 1; heap = ones; x%v = ones

  call count_present(r, 1, ones, ones, heap, 'abc', ['abc'], x)
  if (r /= 127) error stop 1
  call count_present(r)
  if (r /= 0) error stop 2
  call count_present(r, assumed=ones(::2), scalar=1)
  if (r /= 5) error stop 3

  call increment()
  call increment(ones, x)
  call increment()
  if (any(ones /= 2) .or. x%v(1) /= 2) error stop 4

  word = 'abc'; text = 'abc'
  call change_and_copy(r, word, text, x, (3d0, 0d0))
  if (r /= 5 .or. word /= 'Qbc' .or. text /= 'aQc') error stop 20
  call change_and_copy(r)
  if (r /= 0) error stop 21
  print '(a)', 'ok'
contains
  subroutine change_and_copy(r, fixed, assumed, object, wide)
    integer :: r
    character(3), optional :: fixed
    character(*), optional :: assumed
    type(vec), optional :: object
    complex(8), optional :: wide
    !$omp target map(from: r) firstprivate(object)
    r = 0
    if (present(fixed)) fixed(1:1) = 'Q'
    if (present(assumed)) assumed(2:2) = 'Q'
    if (present(object)) r = r + object%v(1)
    if (present(wide)) r = r + int(wide)
    !$omp end target
  end subroutine

  subroutine count_present(r, scalar, explicit, assumed, heap, text, texts, object)
    integer :: r
    integer, optional :: scalar, explicit(4), assumed(:)
    integer, optional, allocatable :: heap(:)
    character(*), optional :: text
    character(3), optional :: texts(:)
    type(vec), optional :: object
    !$omp target map(from: r)
    r = 0
    if (present(scalar)) r = r + scalar
    if (present(explicit)) r = r + 2*explicit(1)
    if (present(assumed)) r = r + 4*assumed(2)
    if (present(heap)) r = r + 8*heap(1)
    if (present(text)) r = r + merge(16, 0, text == 'abc')
    if (present(texts)) r = r + merge(32, 0, texts(1) == 'abc')
    if (present(object)) r = r + 64*object%v(1)
    !$omp end target
  end subroutine

  subroutine increment(a, object)
    integer, optional, target :: a(:)
    type(vec), optional :: object
    logical :: is_given
    integer :: i
    is_given = present(a)
    !$omp target enter data map(to: a, object)
    !$omp target update to(a, object)
    !$omp target data use_device_addr(a)
    if (present(a) .neqv. is_given) error stop 5
    !$omp end target data
    !$omp target teams distribute parallel do
    do i = 1, 4
      if (present(a)) a(i) = a(i) + 1
      if (present(object)) object%v(i) = 2
    end do
    !$omp target exit data map(from: a, object)
  end subroutine
end program
