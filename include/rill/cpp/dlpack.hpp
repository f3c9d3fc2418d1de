// Sharing arrays through DLPack.
#pragma once

#include <rill/dlpack.h>
#include <rill/cpp/options.hpp>

#include <memory>

namespace rill {
inline namespace v1 {

struct DlpackDeleter {
  void operator()(rill_dlpack* tensor) const noexcept {
    if (tensor->deleter != nullptr) tensor->deleter(tensor);
  }
};
// Owns a tensor. release() hands it to a consumer, which may cast it to DLManagedTensorVersioned*.
using Dlpack = std::unique_ptr<rill_dlpack, DlpackDeleter>;

inline Dlpack to_dlpack(const Array& x, const Options& options = {}) {
  rill_dlpack* tensor = nullptr;
  detail::perform(rill_to_dlpack, options, &tensor, x.handle());
  return Dlpack(tensor);
}

// If this throws, `tensor` is left as it was.
inline Array from_dlpack(Dlpack&& tensor, const Options& options = {}) {
  Array result = detail::produce(rill_from_dlpack, options, tensor.get());
  [[maybe_unused]] const rill_dlpack* const taken = tensor.release();
  return result;
}

}  // namespace v1
}  // namespace rill
