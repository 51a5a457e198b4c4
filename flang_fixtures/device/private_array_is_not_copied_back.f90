! A region that only makes private copies of an array leaves the original alone.
program private_array_is_not_copied_back
  use iso_c_binding
  implicit none
  interface
    type(c_ptr) function mmap(address, length, protection, flags, file, offset) bind(c)
      import
      type(c_ptr), value :: address
      integer(c_size_t), value :: length, offset
      integer(c_int), value :: protection, flags, file
    end function
  end interface
  integer, parameter :: read_only = 1, private_and_anonymous = 34
  integer, pointer, contiguous :: unwritable(:)
  integer :: sums(8)
  call c_f_pointer(mmap(c_null_ptr, 16_c_size_t, read_only, private_and_anonymous, -1, 0_c_size_t), unwritable, [4])
  call fill(unwritable, sums)
  if (any(sums /= [4, 8, 12, 16, 20, 24, 28, 32])) error stop 'wrong sums'
  print '(a)', 'ok'
contains
  subroutine fill(work, sums)
    integer :: work(4), sums(8), i
    !$omp target teams distribute parallel do private(work) nowait
    do i = 1, 8
      work = i
      sums(i) = sum(work)
    end do
    !$omp taskwait
  end subroutine
end program
