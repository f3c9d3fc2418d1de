#include "core/schedule/task/task_graph.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace rill::core {
namespace {

constexpr size_t kMaxGraphTasks = 4096;
// Into one task. The latest are kept.
constexpr size_t kMaxGraphEdges = 256;

void keep_latest(TaskGraph::Ids& ids) {
  if (ids.size() > kMaxGraphEdges) ids.erase(ids.begin(), ids.end() - kMaxGraphEdges);
}

TaskUses& task_uses_of(Storage& storage) {
  if (!storage.task_uses) storage.task_uses = std::make_unique<TaskUses>();
  return *storage.task_uses;
}

// Graphviz reads HTML entities even in quoted strings.
std::string dot_label(std::string_view name) {
  std::string label;
  for (const char character : name) {
    label += character;
    if (character == '&') label += "amp;";
  }
  return in_quotes(label);
}

}  // namespace

TaskGraph& TaskGraph::of(Device& device) {
  if (device.task_graph == nullptr) device.task_graph = new TaskGraph;
  return *device.task_graph;
}

void TaskGraph::gather(Ids& earlier, const Storage& storage, bool is_written) const {
  if (!storage.task_uses) return;
  const TaskUses& uses = *storage.task_uses;
  // The readers come after the writers, which need no edge of their own then.
  const Ids& latest = is_written && !uses.readers.empty() ? uses.readers : uses.writers;
  Ids merged;
  std::set_union(earlier.begin(), earlier.end(),
                 std::lower_bound(latest.begin(), latest.end(), first_id_), latest.end(),
                 std::back_inserter(merged));
  keep_latest(merged);
  earlier = std::move(merged);
}

void TaskGraph::note_write(Storage& storage, const Ids& earlier) {
  if (earlier.empty()) {
    storage.task_uses.reset();
  } else {
    task_uses_of(storage) = {earlier, {}};
  }
}

void TaskGraph::add(std::string name, Ids earlier, std::span<const TaskArgument> arguments) {
  const int64_t id = first_id_ + std::ssize(nodes_);
  nodes_.push_back({std::move(name), std::move(earlier)});
  if (nodes_.size() > kMaxGraphTasks) {
    nodes_.pop_front();
    ++first_id_;
  }
  for (const TaskArgument& argument : arguments) {
    TaskUses& uses = task_uses_of(*argument.array.storage);
    if (argument.writes) {
      uses = {{id}, {}};
    } else if (uses.readers.empty() || uses.readers.back() != id) {
      uses.readers.push_back(id);
      keep_latest(uses.readers);
    }
  }
}

void TaskGraph::clear() {
  first_id_ += std::ssize(nodes_);
  nodes_.clear();
}

std::string TaskGraph::dot() const {
  std::string text = "digraph tasks {\n  node [shape=box];\n";
  int64_t number = 0;
  for (const Node& node : nodes_) {
    text += text_of("  t", number, " [label=", dot_label(node.name), "];\n");
    for (const int64_t id : node.earlier) {
      if (id >= first_id_) text += text_of("  t", id - first_id_, " -> t", number, ";\n");
    }
    ++number;
  }
  return text + "}\n";
}

}  // namespace rill::core
