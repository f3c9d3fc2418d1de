#pragma once

#include <memory>
#include <span>
#include <string>

namespace rill::bench {

// A copy between two buffers of a device by its vendor's own routine, with no Rill in between.
class VendorCopy {
 public:
  virtual ~VendorCopy() = default;
  virtual const char* name() const = 0;
  virtual void start() = 0;
  virtual void finish() = 0;
};

// Copies `values` each time. Null for a backend that is not one of Rill's own.
std::unique_ptr<VendorCopy> make_vendor_copy(const std::string& backend, void* native_stream,
                                             std::span<const float> values);

}  // namespace rill::bench
