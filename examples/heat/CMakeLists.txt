# Heat along a rod, in Fortran and C, with a static and a shared library and MPI.
# docs/guides/port-an-application.md builds and checks it.
cmake_minimum_required(VERSION 3.24)
project(heat Fortran C)

option(RACE "Leave out a private clause, for the checker to find" OFF)
find_package(OpenMP REQUIRED)
find_package(MPI REQUIRED COMPONENTS Fortran)

add_library(physics SHARED physics.F90)
target_link_libraries(physics PUBLIC OpenMP::OpenMP_Fortran)
if(RACE)
  target_compile_definitions(physics PRIVATE RACE)
endif()

add_library(measures STATIC measures.c)
target_link_libraries(measures PRIVATE OpenMP::OpenMP_C)

add_executable(heat heat.f90)
target_link_libraries(heat physics measures MPI::MPI_Fortran)
