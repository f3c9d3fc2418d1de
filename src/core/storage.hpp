#pragma once

#include <memory>
#include <vector>

#include "core/device.hpp"
#include "core/recycled.hpp"
#include "core/ties.hpp"

namespace rill::core {

struct Expression;
struct Input;
class Storage;

// Where a kernel notes an index out of range. Whatever is computed from its results carries it.
struct IndexFault;
void release(IndexFault* fault);
inline void release(Storage* storage);

// What an operation runs on and takes memory from, once its options are resolved.
struct Context {
  Ref<Stream> stream;
  Ref<Allocator> allocator;

  Device& device() const { return stream->device(); }
  // For work that runs now even during a capture.
  Context live() const { return {&stream->live(), allocator}; }
};

struct IndexFault {
  ~IndexFault();

  int references = 0;
  Ref<Storage> record;  // empty once the host has looked at it
  int64_t ticket = 0;   // in the record if there was a fault, so the record needs no clearing
  std::string message;  // empty if there was none
};

// For the exported task graph: the tasks behind some contents, and those that have read them.
struct TaskUses {
  std::vector<int64_t> writers;
  std::vector<int64_t> readers;
};

// The elements that an array and its views share. It is pending while an expression stands for its
// contents, and takes memory when it is first written.
class Storage final : public Recycled<Storage> {
 public:
  Storage(Allocator& allocator, int64_t bytes);
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage();

  Device& device() const { return allocator->device(); }
  bool is_pending() const { return expression != nullptr; }
  // By something other than expressions, such as a handle.
  bool is_held() const { return references > reader_count; }
  // For what comes to be held again.
  void leave_orphans();

  int references = 0;
  Ref<Allocator> allocator;
  int64_t bytes;
  Memory memory;
  std::unique_ptr<Expression> expression;
  // Inputs of pending expressions that read this.
  List<Input> readers;
  int reader_count = 0;
  std::vector<Ref<IndexFault>> faults;
  std::unique_ptr<TaskUses> task_uses;
  // NULL unless it has escaped to code that has native streams.
  std::unique_ptr<Ties> ties;
  // The user has had a handle to it.
  bool is_published = false;
  // Code outside Rill can write it at any time.
  bool escaped = false;
  // Only recorded work writes it, and that has not been replayed.
  bool is_unfilled = false;
  // It stands for any element while a user's function is traced, and never has contents.
  bool is_symbolic = false;
  // The open capture in which it was made.
  Capture* capture = nullptr;
  // Submissions under way that read it, or -1 for the one that writes it.
  int claims = 0;
  Link<Storage> in_orphans;
  Storage* next_to_free = nullptr;
};

// For storage that nothing holds any longer, though expressions may still read it.
void let_go(Storage& storage);

inline void release(Storage* storage) {
  --storage->references;
  if (!storage->is_held()) let_go(*storage);
}

}  // namespace rill::core
