cmake_minimum_required(VERSION 3.24)
project(integrate Fortran)

find_package(OpenMP REQUIRED)

add_library(numerics SHARED grid.f90 quadrature.F90)
target_compile_definitions(numerics PRIVATE WEIGHT=0.5d0)
target_link_libraries(numerics PUBLIC OpenMP::OpenMP_Fortran)

add_executable(main main.f90)
target_link_libraries(main numerics)
