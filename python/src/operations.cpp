// The C API's operations, with its names and its order of arguments.
#include "signature.hpp"
#include "topics.hpp"

// The arguments that name a function to both sides.
#define RILL_NAMED(name) module, #name, rill_##name

namespace rill::python {
namespace {

void bind_copying(nb::module_& module) {
  array_operation<Input, Integer, DtypeOption>(RILL_NAMED(to_device));
}

void bind_reductions(nb::module_& module) {
  operation<Indices<Input>, Input, DtypeOption>(RILL_NAMED(subset_sum));
  operation<Indices<Input>, Input>(RILL_NAMED(subset_min));
  operation<Indices<Input>, Input>(RILL_NAMED(subset_max));
  operation<Indices<Input>, Input, Input, DtypeOption>(RILL_NAMED(subset_dot));
}

void bind_indexing(nb::module_& module) {
  operation<Input, Indices<Operand>, Small, Small>(RILL_NAMED(take));
  operation<Input, Indices<Input>, Small>(RILL_NAMED(take_along_axis));
  procedure<Target, Operand, Operand, Small>(RILL_NAMED(put));
  procedure<Target, Input, Operand, Small>(RILL_NAMED(put_along_axis));
  procedure<Target, Operand, Operand, Small, Small>(RILL_NAMED(scatter_add));
  operation<Input, Operand, Small, Optional>(RILL_NAMED(searchsorted));
  array_operation<Operand, Operand, Flag>(RILL_NAMED(isin));
  operation<Input, Optional, Integer, DtypeOption>(RILL_NAMED(bincount));
  pair_operation<Input, Integer, Uncounted<Real>, Optional, Flag>(RILL_NAMED(histogram));
  operation<Input, Input, Optional, Flag>(RILL_NAMED(histogram_with_edges));
  operation<Indices<Operand>, List<Operand>, Small>(RILL_NAMED(choose));
  operation<Indices<Operand>, Input, Small>(RILL_NAMED(choose_stacked));
  define<Input>(module, "nonzero", [](Call& call, const auto& arguments) {
    std::vector<rill_array> results(query(rill_array_rank, std::get<0>(arguments)));
    invoke_with(rill_nonzero, call, arguments, results.data(), results.size());
    return call.results(results);
  });
}

void bind_sorting(nb::module_& module) {
  operation<Input, Small, Flag>(RILL_NAMED(sort));
  operation<Input, Small, Flag>(RILL_NAMED(argsort));
  pair_operation<Input, Input, Small, Flag>(RILL_NAMED(sort_by_key));
  pair_operation<Input, Integer, Small, Flag>(RILL_NAMED(top_k));
  operation<Input, Input, Small>(RILL_NAMED(union1d));
  operation<Input, Input, Small>(RILL_NAMED(intersect1d));
  operation<Input, Input, Small>(RILL_NAMED(setdiff1d));
  // The flags ask for the indices, the inverse and the counts.
  define<Input, Small, Flag, Flag, Flag>(module, "unique", [](Call& call, const auto& arguments) {
    const auto [x, flags, has_indices, has_inverse, has_counts] = arguments;
    std::array<rill_array, 4> results{};
    invoke(rill_unique, &results[0], has_indices ? &results[1] : nullptr,
           has_inverse ? &results[2] : nullptr, has_counts ? &results[3] : nullptr, x, flags,
           call.options());
    return call.results(results);
  });
}

void bind_arithmetic(nb::module_& module) {
  operation<Input, Input, DtypeOption>(RILL_NAMED(matmul));
  operation<Operand, Input, Input, Optional, Optional, DtypeOption>(RILL_NAMED(gemm));
  operation<Input, Input, Small, DtypeOption>(RILL_NAMED(vecdot));
  array_operation<Input, Input, Uncounted<Small>, Axes, DtypeOption>(RILL_NAMED(tensordot));
}

// For a function with that many results.
template <size_t kCount, class... Kinds, class Function>
void several(nb::module_& module, const char* name, Function* function) {
  define<Kinds...>(module, name, [function](Call& call, const auto& arguments) {
    std::array<rill_array, kCount> results{};
    std::apply([&](auto&... result) { invoke_with(function, call, arguments, &result...); },
               results);
    return call.results(results);
  });
}

void bind_linalg(nb::module_& module) {
  operation<Input, Flag, DtypeOption>(RILL_NAMED(cholesky));
  pair_operation<Input>(RILL_NAMED(lu_factor));
  operation<Input, DtypeOption>(RILL_NAMED(det));
  pair_operation<Input, DtypeOption>(RILL_NAMED(slogdet));
  pair_operation<Input, Flag, DtypeOption>(RILL_NAMED(qr));
  pair_operation<Input, Flag, DtypeOption>(RILL_NAMED(eigh));
  operation<Input, Flag, DtypeOption>(RILL_NAMED(eigvalsh));
  pair_operation<Input, DtypeOption>(RILL_NAMED(eig));
  operation<Input, DtypeOption>(RILL_NAMED(eigvals));
  several<3, Input, Flag, DtypeOption>(RILL_NAMED(svd));
  operation<Input, DtypeOption>(RILL_NAMED(svdvals));
  operation<Input, Input, DtypeOption>(RILL_NAMED(solve));
  operation<Input, DtypeOption>(RILL_NAMED(inv));
  operation<Input, Input, Flag, Flag, Small>(RILL_NAMED(solve_triangular));
  operation<Input, Input, Input, Small>(RILL_NAMED(lu_solve));
  operation<Input, Optional, Optional, DtypeOption>(RILL_NAMED(matrix_rank));
  operation<Input, Optional, Optional, DtypeOption>(RILL_NAMED(pinv));
  several<4, Input, Input, Optional, Optional, DtypeOption>(RILL_NAMED(lstsq));
  operation<Input, Axes, Flag, Real, DtypeOption>(RILL_NAMED(vector_norm));
  operation<Input, Small, Small, Flag, Small, DtypeOption>(RILL_NAMED(matrix_norm));
  operation<Input, Input>(RILL_NAMED(outer));
  operation<Input, Input, Small>(RILL_NAMED(cross));
  operation<Input, Integer, Small, Small, DtypeOption>(RILL_NAMED(trace));
  operation<Input, Integer, DtypeOption>(RILL_NAMED(matrix_power));
  define<Input, DtypeOption>(module, "qr_without_q", [](Call& call, const auto& arguments) {
    std::array<rill_array, 1> results{};
    invoke(rill_qr, nullptr, results.data(), std::get<0>(arguments), false, call.options());
    return call.results(results);
  });
  // The flag asks for the rows in place of p.
  define<Input, Flag>(module, "lu", [](Call& call, const auto& arguments) {
    const auto [x, has_rows] = arguments;
    std::array<rill_array, 3> results{};
    invoke(rill_lu, has_rows ? nullptr : &results[0], &results[1], &results[2],
           has_rows ? &results[0] : nullptr, x, call.options());
    return call.results(results);
  });
}

void bind_regions(nb::module_& module) {
  pair_operation<Input, Small, DtypeOption>(RILL_NAMED(label));
  define<Input, Integer, DtypeOption>(module, "measure_regions", [](Call& call, const auto& given) {
    std::array<rill_array, 3> results{};
    invoke_with(rill_measure_regions, call, given, &results[0], &results[1], &results[2]);
    return call.results(results);
  });
}

struct Byte : Value<uint8_t> {
  Byte(Call& call, nb::handle object) : Value{static_cast<uint8_t>(Flag(call, object).value)} {}
};
using PerAxis = Uncounted<Integer>;

template <class Weights, class Function>
void weighted_filter(nb::module_& module, const char* name, Function* function) {
  operation<Input, Weights, Axes, PerAxis, Small, Optional, Small, DtypeOption>(module, name,
                                                                                function);
}

template <class... Rank, class Function>
void order_filter(nb::module_& module, const char* name, Function* function) {
  operation<Input, Axes, Rank..., PerAxis, Uncounted<Byte>, PerAxis, Small, Optional>(module, name,
                                                                                      function);
}

void bind_filters(nb::module_& module) {
  operation<Input, Input, Axes, Small, Small, DtypeOption>(RILL_NAMED(convolve));
  operation<Input, Input, Axes, Small, Small, DtypeOption>(RILL_NAMED(correlate));
  weighted_filter<Input>(RILL_NAMED(convolve_filter));
  weighted_filter<Input>(RILL_NAMED(correlate_filter));
  weighted_filter<Uncounted<Input>>(RILL_NAMED(separable_filter));
  operation<Input, Axes, Uncounted<Real>, Uncounted<Small>, PerAxis, Small, Optional, DtypeOption>(
      RILL_NAMED(gaussian_filter));
  operation<Input, Axes, PerAxis, PerAxis, Small, Optional, DtypeOption>(
      RILL_NAMED(uniform_filter));
  order_filter(RILL_NAMED(minimum_filter));
  order_filter(RILL_NAMED(maximum_filter));
  order_filter(RILL_NAMED(median_filter));
  order_filter<Integer>(RILL_NAMED(rank_filter));
  operation<Operand, Input, Input, Optional, Optional, DtypeOption>(RILL_NAMED(interp));
  operation<Input, Input, Small, Small, Optional, DtypeOption>(RILL_NAMED(map_coordinates));
}

void bind_fft(nb::module_& module) {
  operation<Input, Integer, Small, Small>(RILL_NAMED(fft));
  operation<Input, Integer, Small, Small>(RILL_NAMED(ifft));
  operation<Input, Integer, Small, Small>(RILL_NAMED(rfft));
  operation<Input, Integer, Small, Small>(RILL_NAMED(irfft));
  operation<Input, Integer, Small, Small>(RILL_NAMED(hfft));
  operation<Input, Integer, Small, Small>(RILL_NAMED(ihfft));
  operation<Input, Uncounted<Integer>, Axes, Small>(RILL_NAMED(fftn));
  operation<Input, Uncounted<Integer>, Axes, Small>(RILL_NAMED(ifftn));
  operation<Input, Uncounted<Integer>, Axes, Small>(RILL_NAMED(rfftn));
  operation<Input, Uncounted<Integer>, Axes, Small>(RILL_NAMED(irfftn));
  operation<Integer, Real, Dtype, DeviceOption>(RILL_NAMED(fftfreq));
  operation<Integer, Real, Dtype, DeviceOption>(RILL_NAMED(rfftfreq));
  operation<Input, Axes>(RILL_NAMED(fftshift));
  operation<Input, Axes>(RILL_NAMED(ifftshift));
}

}  // namespace

void bind_operations(nb::module_& module) {
  bind_copying(module);
  bind_reductions(module);
  bind_indexing(module);
  bind_sorting(module);
  bind_arithmetic(module);
  bind_linalg(module);
  bind_regions(module);
  bind_filters(module);
  bind_fft(module);
}

}  // namespace rill::python
