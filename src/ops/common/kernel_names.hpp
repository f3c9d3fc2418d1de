// The names that a user gives to a kernel and its parameters. They become part of its source.
#pragma once

#include <span>
#include <string>

namespace rill::ops {

// Fails unless it is an identifier. `what` is the argument's name.
void check_identifier(const std::string& name, const std::string& what);
// Also fails if a language or the dialect has one already, or if two would stand for one thing.
void check_parameter_names(std::span<const std::string> names);

}  // namespace rill::ops
