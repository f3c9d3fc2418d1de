#include "api/scope.hpp"

#include <rill/scope.h>

#include "api/call.hpp"

namespace rill::api {
namespace {

class Scope;

// In the order of their opening.
std::vector<Scope*>& open_scopes() {
  static auto* const scopes = new std::vector<Scope*>;
  return *scopes;
}

// A later thread may get the same pthread_t, but never the same number.
uint64_t thread_number() {
  static constinit uint64_t count = 0;
  constinit thread_local uint64_t own = 0;
  if (own == 0) own = ++count;
  return own;
}

class Scope final : public Object {
 public:
  Scope() {
    open_scopes().push_back(this);
    ++open_scope_count;
  }
  ~Scope() override {
    std::erase(open_scopes(), this);
    --open_scope_count;
    for (; !handles_.empty(); handles_.pop_back()) {
      if (is_live_handle(handles_.back())) release_handle(handles_.back());
    }
  }

  uint64_t thread() const { return thread_; }

  rill_array add(Object& array) {
    if (handles_.size() == handles_.capacity()) {
      // A long loop that releases its own handles takes no more room.
      std::erase_if(handles_, [](rill_array handle) { return !is_live_handle(handle); });
      handles_.reserve(2 * handles_.size() + 16);
    }
    return handles_.emplace_back(unscoped_handle(HandleKind::kArray, array));
  }

 private:
  uint64_t thread_ = thread_number();
  std::vector<rill_array> handles_;
};

// The handle goes to that thread's latest scope among those before `end`.
rill_array handle_in_latest(std::vector<Scope*>::iterator end, uint64_t thread, Object& array) {
  while (end != open_scopes().begin()) {
    Scope& scope = **--end;
    if (scope.thread() == thread) return scope.add(array);
  }
  return unscoped_handle(HandleKind::kArray, array);
}

}  // namespace

rill_array scoped_handle(Object& array) {
  return handle_in_latest(open_scopes().end(), thread_number(), array);
}

}  // namespace rill::api

using namespace rill::api;  // NOLINT(google-build-using-namespace)

rill_status rill_scope_begin(rill_scope* scope) {
  return run_locked(__func__, [&] {
    rill_scope& result = required(scope, "scope");
    result = new_handle(HandleKind::kScope, *make_ref<Scope>());
  });
}

rill_status rill_scope_keep(rill_array* result, rill_scope scope, rill_array x) {
  return run_locked(__func__, [&] {
    rill_array& kept = required(result, "result");
    auto& inner = static_cast<Scope&>(find_object(scope, HandleKind::kScope, "scope"));
    kept = handle_in_latest(std::ranges::find(open_scopes(), &inner), inner.thread(),
                            find_object(x, HandleKind::kArray, "x"));
  });
}
