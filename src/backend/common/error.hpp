#pragma once

#include <rill/types.h>

#include <stdexcept>
#include <string>

namespace rill::backend {

// Thrown inside a plugin; plugin_table.cpp turns it into a status and a message.
class Error : public std::runtime_error {
 public:
  Error(rill_status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}
  rill_status status() const { return status_; }

 private:
  rill_status status_;
};

}  // namespace rill::backend
