integer function omp_get_num_threads()
  omp_get_num_threads = 7
end
