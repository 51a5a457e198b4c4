// A comment `finds: KIND VARIABLE` marks each statement that has a finding. Nothing else may have one.
#include <mpi.h>
#include <stdio.h>

enum { n = 8 };

static void twice(double *v, int step) {
#pragma omp target teams distribute parallel for
  for (int i = 0; i < n; i += step) v[i] *= 2;
}

int main(int count, char **words) {
  double sent[n] = {1, 1, 1, 1}, odd[n] = {1, 1, 1, 1}, same[n] = {1, 1, 1, 1}, got[n] = {}, sum = 0;
  MPI_Datatype every_other;
  MPI_Request request;
  MPI_Init(&count, &words);
  MPI_Type_vector(n / 2, 1, 2, MPI_DOUBLE, &every_other);
  MPI_Type_commit(&every_other);
#pragma omp target data map(to : sent, odd, same, got)
  {
    twice(sent, 1), twice(odd, 2), twice(same, 1);
    MPI_Send(sent, n, MPI_DOUBLE, MPI_PROC_NULL, 0, MPI_COMM_SELF);

    MPI_Irecv(got, n, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, &request);
    MPI_Send(odd + 1, 1, every_other, 0, 0, MPI_COMM_SELF);
    MPI_Wait(&request, MPI_STATUS_IGNORE);

    MPI_Irecv(same, n, MPI_DOUBLE, 0, 0, MPI_COMM_SELF, &request);
    MPI_Send(sent, n, MPI_DOUBLE, 0, 0, MPI_COMM_SELF);  // finds: stale-data sent
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    sum += same[0];
#pragma omp target map(sum)
    sum += got[0];  // finds: stale-data got
  }
  MPI_Finalize();
  puts("done");
}
