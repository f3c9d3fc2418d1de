#pragma once

#include "common/error.hpp"

namespace rill::backend::gpu {

// The compiler refused a source. The message has its log, after one line of introduction.
class CompileError : public Error {
 public:
  CompileError(const std::string& introduction, const std::string& log)
      : Error(RILL_ERROR_BACKEND, introduction + ":\n" + log) {}
};

}  // namespace rill::backend::gpu
