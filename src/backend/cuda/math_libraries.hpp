// What the calls to cuBLAS and cuSOLVER share.
#pragma once

#include <library_types.h>

#include <array>

#include "common/dtype.hpp"
#include "common/error.hpp"
#include "cuda/shared_library.hpp"

namespace rill::backend::cuda {

// Below the grid limit of 65535, and a multiple of 256 so that every part is aligned alike.
inline constexpr int64_t kMaxBatchesPerCall = 65280;

inline cudaDataType element_type(rill_dtype dtype) {
  switch (dtype) {
    case RILL_FLOAT16: return CUDA_R_16F;
    case RILL_BFLOAT16: return CUDA_R_16BF;
    case RILL_FLOAT32: return CUDA_R_32F;
    case RILL_FLOAT64: return CUDA_R_64F;
    case RILL_COMPLEX64: return CUDA_C_32F;
    case RILL_COMPLEX128: return CUDA_C_64F;
    default:
      throw Error(RILL_ERROR_TYPE, std::string("NVIDIA's libraries take no ") + dtype_name(dtype));
  }
}

inline bool is_double(rill_dtype dtype) {
  return dtype == RILL_FLOAT64 || dtype == RILL_COMPLEX128;
}

// A routine's S, D, C and Z forms, which differ only in what their pointers point to. All are given
// the signature of the first.
template <class Function>
class ByType {
 public:
  ByType(const SharedLibrary& library, const std::string& prefix, const std::string& name,
         const std::string& complex_name = "") {
    const std::string& other = complex_name.empty() ? name : complex_name;
    const std::array endings = {"S" + name, "D" + name, "C" + other, "Z" + other};
    for (size_t form = 0; form < forms_.size(); ++form) {
      forms_[form] = reinterpret_cast<Function*>(library.symbol((prefix + endings[form]).c_str()));
    }
  }
  Function* operator[](rill_dtype dtype) const { return forms_.at(dtype - RILL_FLOAT32); }

 private:
  std::array<Function*, 4> forms_{};
};

}  // namespace rill::backend::cuda
