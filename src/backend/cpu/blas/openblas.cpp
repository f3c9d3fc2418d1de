#include "cpu/blas/openblas.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "common/backend.hpp"
#include "cpu/parallel.hpp"
#include "cpu/work_queue.hpp"

namespace rill::backend::cpu {
namespace {

constexpr const char* kLibrary = "libopenblas.so.0";
// OpenBLAS has a fixed number of packing buffers, and each caller takes one.
constexpr int kMaxCallers = 48;

template <class Function>
Function find(void* library, const char* name) {
  void* address = dlsym(library, name);
  if (address == nullptr) {
    throw Error(RILL_ERROR_BACKEND, std::string(kLibrary) + " has no " + name);
  }
  return reinterpret_cast<Function>(address);
}

// Who is inside OpenBLAS. Never destroyed.
struct Users {
  std::mutex mutex;
  std::condition_variable changed;
  int on_our_threads = 0;
  bool is_taken = false;  // by one on its threads, who may still be waiting for the others to end
  std::optional<std::thread::id> exiting_thread;
};

thread_local bool is_user = false;

Users*& users() {
  static auto* current = new Users;
  return current;
}

// NULL unless its threads are ours to manage.
std::atomic<void (*)(int)> set_thread_count{nullptr};
std::atomic<int (*)()> shut_down_threads{nullptr};

// OpenBLAS does this too, but not in a fork that began before it was loaded. The queues are drained
// by now, so nothing starts the threads again.
void end_its_threads_at_fork() {
  pthread_atfork(
      [] {
        const std::lock_guard lock(users()->mutex);
        if (shut_down_threads != nullptr) shut_down_threads.load()();
      },
      nullptr, [] { users() = new Users; });
}

[[maybe_unused]] const bool kEndsThreadsAtFork = (end_its_threads_at_fork(), true);

// OpenBLAS's destructor unmaps its buffers and joins its threads, so other threads must be out of
// it for good. This runs just before that one, and after the application's, which may join them.
[[gnu::destructor]] void shut_out_other_threads() {
  if (is_user) return;  // an exit from a signal handler would wait for itself
  Users& all = *users();
  std::unique_lock lock(all.mutex);
  all.exiting_thread = std::this_thread::get_id();
  all.changed.wait(lock, [&] { return !all.is_taken && all.on_our_threads == 0; });
}

// Two pools would spin against each other, and only ours can spread a batch of small products.
void stop_its_threads(void* library) {
  const auto set = find<void (*)(int)>(library, "openblas_set_num_threads");
  set(1);
  set_thread_count = set;
  shut_down_threads = reinterpret_cast<int (*)()>(dlsym(library, "blas_thread_shutdown_"));
  if (shut_down_threads != nullptr) shut_down_threads.load()();
}

void* open_library() {
  // If the application uses OpenBLAS itself, the thread setting is the application's.
  void* const applications = dlopen(kLibrary, RTLD_NOW | RTLD_LOCAL | RTLD_NOLOAD);
  void* library = applications != nullptr ? applications : dlopen(kLibrary, RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    throw Error(RILL_ERROR_UNAVAILABLE, std::string("OpenBLAS did not load: ") + dlerror());
  }
  // Its own fork handler ends its threads even if they are in use. These two, being newer, run
  // first: they wait for queued work and then for this function.
  const std::lock_guard lock(users()->mutex);
  end_its_threads_at_fork();
  drain_queues_first_at_fork();
  if (applications == nullptr) stop_its_threads(library);
  return library;
}

void* loaded_library() {
  static void* const library = open_library();
  return library;
}

OpenBlas load() {
  void* library = loaded_library();
  log(RILL_LOG_INFO, find<const char* (*)()>(library, "openblas_get_config")());
  const bool threaded = find<int (*)()>(library, "openblas_get_num_threads")() > 1;
  return {find<decltype(&cblas_sgemm)>(library, "cblas_sgemm"),
          find<decltype(&cblas_dgemm)>(library, "cblas_dgemm"),
          find<decltype(&cblas_cgemm)>(library, "cblas_cgemm"),
          find<decltype(&cblas_zgemm)>(library, "cblas_zgemm"),
          find<decltype(&cblas_sgemv)>(library, "cblas_sgemv"),
          find<decltype(&cblas_dgemv)>(library, "cblas_dgemv"),
          find<decltype(&cblas_cgemv)>(library, "cblas_cgemv"),
          find<decltype(&cblas_zgemv)>(library, "cblas_zgemv"),
          threaded ? 1 : std::min(thread_count(), kMaxCallers)};
}

}  // namespace

const OpenBlas& openblas() {
  static const OpenBlas functions = load();
  return functions;
}

void* openblas_function(const char* name) { return find<void*>(loaded_library(), name); }

BlasUse::BlasUse(Threads threads) : threads_(threads) {
  Users& all = *users();
  std::unique_lock lock(all.mutex);
  const std::thread::id self = std::this_thread::get_id();
  all.changed.wait(lock,
                   [&] { return !all.is_taken && all.exiting_thread.value_or(self) == self; });
  is_user = true;
  if (set_thread_count == nullptr) threads_ = kOurThreads;
  if (threads_ == kOurThreads) {
    ++all.on_our_threads;
    return;
  }
  all.is_taken = true;
  all.changed.wait(lock, [&] { return all.on_our_threads == 0; });
  set_thread_count.load()(openblas().callers);
}

BlasUse::~BlasUse() {
  Users& all = *users();
  const std::lock_guard lock(all.mutex);
  is_user = false;
  if (threads_ == kOurThreads) {
    --all.on_our_threads;
  } else {
    set_thread_count.load()(1);
    all.is_taken = false;
  }
  all.changed.notify_all();
}

}  // namespace rill::backend::cpu
