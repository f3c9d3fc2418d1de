// A record of a device's latest tasks, kept only to be exported. It orders nothing, and so need not
// forget a dependency once the work is done, as the hazard tracker does.
#pragma once

#include <deque>
#include <span>

#include "core/schedule/task/task.hpp"

namespace rill::core {

class TaskGraph {
 public:
  using Ids = std::vector<int64_t>;

  static TaskGraph& of(Device& device);

  // Adds the tasks that an access to the storage comes after.
  void gather(Ids& earlier, const Storage& storage, bool is_written) const;
  // Other work between two tasks passes the dependency on.
  static void note_write(Storage& storage, const Ids& earlier);
  void add(std::string name, Ids earlier, std::span<const TaskArgument> arguments);

  void clear();
  std::string dot() const;

 private:
  struct Node {
    std::string name;
    Ids earlier;
  };

  int64_t first_id_ = 0;
  std::deque<Node> nodes_;
};

}  // namespace rill::core
