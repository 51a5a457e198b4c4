! Stands for MPI or BLAS: it is built without the checker's hooks.
module library
  implicit none
  real(8), pointer :: planned(:)
contains
  subroutine plan(buffer)
    real(8), target :: buffer(:)
    planned => buffer
  end
  subroutine execute()
    planned = 1
    planned(1) = 7
  end
end

subroutine fill(buffer, n, value)
  integer :: n
  real(8) :: buffer(n), value
  buffer = value
end
