#pragma once

#include <exception>

#include "core/runtime/lock.hpp"
#include "core/schedule/faults.hpp"

namespace rill::core {

// One piece of work for a stream, with all that it reads and writes. Everything that touches
// device memory goes through one.
//
// Claims make the hazard check and the enqueue one step without holding the engine lock: from
// try_claim to destruction, no other thread can submit work that conflicts with this.
class Submission {
 public:
  struct Access {
    Ref<Storage> storage;
    bool is_written = false;
    bool keeps_contents = false;
    bool has_new_memory = false;
  };

  explicit Submission(Context context) : context_(std::move(context)) {}
  Submission(const Submission&) = delete;
  Submission& operator=(const Submission&) = delete;
  ~Submission();

  // The storage has memory.
  void read(Storage& storage) { add(storage, false); }
  // The storage gets memory if it has none, and is no longer pending once the work is queued.
  // With `replaces_all`, none of its old contents are left.
  void write(Storage& storage, bool replaces_all);
  // For storage that is not among the others, with no search.
  void add_distinct(Access access) { accesses_.push_back(std::move(access)); }
  // A fault that this work may raise.
  void may_raise(Ref<Fault> fault) { faults_.push_back(std::move(fault)); }
  // The device will take only some microseconds over it.
  void mark_brief() { is_brief_ = true; }

  // False if it had to wait for another thread: what the caller knew may then be out of date.
  [[nodiscard]] bool try_claim();

  // Calls enqueue(const rill_plugin_call&), which returns a plugin's status, unlocked.
  template <class Enqueue>
  void run(const Enqueue& enqueue) {
    const Stream::InUse in_use(*context_.stream);
    const rill_plugin_call call = begin();
    rill_status status = RILL_OK;
    do {
      const Unlocked unlocked;
      status = enqueue(call);
    } while (status == RILL_ERROR_OUT_OF_MEMORY && make_room_for_workspace());
    end(status);
  }

  // For a program that may_run_at_once. Calls run_here(), which returns a plugin's status, with the
  // lock held. False, with nothing run, if it would have to wait for earlier work.
  template <class Run>
  [[nodiscard]] bool try_run_at_once(const Run& run_here) {
    if (!begin_at_once()) return false;
    context_.device().check(run_here());
    end_at_once();
    return true;
  }

 private:
  Access& add(Storage& storage, bool is_written);
  rill_plugin_call begin();
  void end(rill_status status);
  bool begin_at_once();
  void end_at_once();
  void give_memory(Access& access);
  void note_results();
  bool make_room_for_workspace();
  void note_uses();
  bool lead_outside_work();
  void pass_on_faults();
  void pass_on_task_uses();
  static rill_status allocate_workspace(void* self, int64_t bytes, void** buffer) noexcept;

  Context context_;
  SmallVector<Access, 8> accesses_;
  std::vector<Memory> workspace_;
  std::vector<Ref<Fault>> faults_;
  std::exception_ptr workspace_failure_;
  bool is_claimed_ = false;
  bool is_queued_ = false;
  bool is_tied_ = false;
  bool is_brief_ = false;
};

}  // namespace rill::core
