// The CUDA twins of four_kernels.f90. All take the same parameters, and run in blocks of 256 threads.
#define KERNEL extern "C" __global__ void

__device__ long first_index() { return blockIdx.x * (long)blockDim.x + threadIdx.x; }

// The block's sum, in its first thread.
__device__ double block_sum(double value) {
  __shared__ double of_warp[8];
  for (int distance = 16; distance; distance /= 2) value += __shfl_down_sync(~0u, value, distance);
  if (threadIdx.x % 32 == 0) of_warp[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x == 0)
    for (int warp = 1; warp < 8; warp++) value += of_warp[warp];
  return value;
}

KERNEL triad(double *a, const double *b, const double *c, long n) {
  long i = first_index();
  if (i < n * n) a[i] = b[i] + 2 * c[i];
}

KERNEL dot(double *a, const double *b, const double *c, long n) {
  double total = 0;
  for (long i = first_index(); i < n * n; i += gridDim.x * (long)blockDim.x) total += b[i] * c[i];
  total = block_sum(total);
  if (threadIdx.x == 0) atomicAdd(a, total);
}

KERNEL row_sums(double *a, const double *b, const double *c, long n) {
  double total = 0;
  for (int i = threadIdx.x; i < n; i += blockDim.x) total += b[blockIdx.x * n + i];
  total = block_sum(total);
  if (threadIdx.x == 0) a[blockIdx.x] = total;
}

KERNEL stencil(double *a, const double *b, const double *c, long n) {
  unsigned k = first_index(), inner = n - 2;
  long at = (k / inner + 1) * n + k % inner + 1;
  if (k / inner < inner) a[at] = 0.25 * (b[at - 1] + b[at + 1] + b[at - n] + b[at + n]);
}
