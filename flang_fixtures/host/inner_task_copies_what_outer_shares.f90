! A task copies a variable that the team does not share, even if the enclosing task shares it.
program p
  implicit none
  integer :: team
  team = 0
  !$omp parallel num_threads(1)
  block
    integer :: own, named, row(0:1)
    own = 1; named = 1; row = [3, 4]
    !$omp task shared(own, named, row)
    !$omp task shared(named)
    team = own + row(1)
    own = 2; named = 2; row = 0
    !$omp end task
    !$omp taskwait
    !$omp end task
    !$omp taskwait
    if (own /= 1 .or. named /= 2 .or. any(row /= [3, 4])) error stop 1
  end block
  !$omp end parallel
  if (team /= 5) error stop 2
  print '(a)', 'ok'
end
