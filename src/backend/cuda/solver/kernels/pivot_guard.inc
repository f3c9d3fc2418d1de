// The kernel of pivot_guard.cpp. Needs Real and kParts.
// One group takes one matrix. It is plain and slow, since few matrices get past the first test.
typedef long long Index;
struct Number { Real part[kParts]; };
struct Parameters { Index m, n, k; int factorises, is_upper; double least, most; };

__device__ Real re(Number x) { return x.part[0]; }
__device__ Real im(Number x) { return kParts == 2 ? x.part[kParts - 1] : 0; }
__device__ Number number(Real re, Real im) {
  Number x;
  x.part[kParts - 1] = im;
  x.part[0] = re;
  return x;
}
__device__ Real size(Number x) { return fmax(fabs(re(x)), fabs(im(x))); }
__device__ bool is_finite(Number x) { return isfinite(re(x)) && isfinite(im(x)); }

__device__ Number divide(Number x, Number y) {
  if (kParts == 1) return number(re(x) / re(y), 0);
  const Real s = size(y), a = re(x) / s, b = im(x) / s, c = re(y) / s, d = im(y) / s;
  return number((a * c + b * d) / (c * c + d * d), (b * c - a * d) / (c * c + d * d));
}

// Takes column[i] times row j from each row i of x, from `first` up to `end`.
__device__ void eliminate(Number* x, Index m, Index columns, const Number* column, Index j,
                          Index first, Index end) {
  __syncthreads();
  for (Index c = threadIdx.x / 32; c < columns; c += blockDim.x / 32) {
    const Number u = x[c * m + j];
    for (Index i = first + threadIdx.x % 32; i < end; i += 32) {
      const Number l = column[i], old = x[c * m + i];
      x[c * m + i] = number(re(old) - (re(l) * re(u) - im(l) * im(u)),
                            im(old) - (re(l) * im(u) + im(l) * re(u)));
    }
  }
  __syncthreads();
}

__device__ void exchange_rows(Number* x, Index m, Index columns, Index i, Index j) {
  for (Index c = threadIdx.x; c < columns; c += blockDim.x) {
    const Number kept = x[c * m + i];
    x[c * m + i] = x[c * m + j];
    x[c * m + j] = kept;
  }
}

// The right sides are eliminated along with a, which leaves U for them.
__device__ void factorise(Number* a, Number* b, int* pivots, int* status, const Parameters& p) {
  __shared__ Index chosen;
  int first_zero = 0;
  for (Index j = 0; j < min(p.m, p.n); ++j) {
    Number* column = a + j * p.m;
    if (threadIdx.x == 0) {
      const auto weight = [&](Index i) { return fabs(re(column[i])) + fabs(im(column[i])); };
      Index best = j;
      for (Index i = j + 1; i < p.m; ++i) best = weight(i) > weight(best) ? i : best;
      chosen = best;
      if (pivots != nullptr) pivots[j] = best + 1;
    }
    __syncthreads();
    exchange_rows(a, p.m, p.n, j, chosen);
    exchange_rows(b, p.m, p.k, j, chosen);
    __syncthreads();
    const Number pivot = column[j];
    if (size(pivot) == 0) {
      if (first_zero == 0) first_zero = j + 1;
      continue;
    }
    for (Index i = j + 1 + threadIdx.x; i < p.m; i += blockDim.x) {
      column[i] = divide(column[i], pivot);
    }
    eliminate(column + p.m, p.m, p.n - j - 1, column, j, j + 1, p.m);
    eliminate(b, p.m, p.k, column, j, j + 1, p.m);
  }
  if (threadIdx.x == 0) *status = first_zero;
}

__device__ void substitute(const Number* a, Number* b, Index n, Index k, bool is_upper) {
  for (Index step = 0; step < n; ++step) {
    const Index j = is_upper ? n - 1 - step : step;
    for (Index c = threadIdx.x; c < k; c += blockDim.x) {
      b[c * n + j] = divide(b[c * n + j], a[j * n + j]);
    }
    eliminate(b, n, k, a + j * n, j, is_upper ? 0 : j + 1, is_upper ? j : n);
  }
}

extern "C" __global__ void __launch_bounds__(512)
rill_kernel(Number* a, Number* b, const Number* original_a, const Number* original_b, int* pivots,
            int* status, const Parameters p) {
  const Index matrix = blockIdx.x, rank = min(p.m, p.n), a_size = p.m * p.n, b_size = p.m * p.k;
  a += matrix * a_size;
  b += matrix * b_size;
  bool is_suspect = false;
  for (Index i = threadIdx.x; i < rank; i += blockDim.x) {
    const Number pivot = a[i * (p.m + 1)];
    // The overflow may have spread over the pivot that caused it.
    is_suspect |= !is_finite(pivot) ? p.factorises
                                    : size(pivot) > 0 && (size(pivot) < p.least || size(pivot) > p.most);
    if (!p.factorises || size(pivot) != 0) continue;
    // A tiny pivot may have been passed over for a zero.
    for (Index below = i; below < p.m; ++below) is_suspect |= size(a[i * p.m + below]) != 0;
  }
  if (!__syncthreads_or(is_suspect)) return;
  if (p.factorises) {
    original_a += matrix * a_size;
    bool was_finite = true;
    for (Index i = threadIdx.x; i < a_size; i += blockDim.x) was_finite &= is_finite(original_a[i]);
    if (!__syncthreads_and(was_finite)) return;
    for (Index i = threadIdx.x; i < a_size; i += blockDim.x) a[i] = original_a[i];
  }
  for (Index i = threadIdx.x; i < b_size; i += blockDim.x) b[i] = original_b[matrix * b_size + i];
  __syncthreads();
  if (p.factorises) {
    factorise(a, b, pivots == nullptr ? nullptr : pivots + matrix * rank, status + matrix, p);
  }
  if (p.k > 0) substitute(a, b, p.n, p.k, p.factorises || p.is_upper);
}
