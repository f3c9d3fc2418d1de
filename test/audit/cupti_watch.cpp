#include "audit/cupti_watch.hpp"

#include <cupti.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace rill::test {
namespace {

// By the start of their names, which covers the _v2, _ptsz and Async forms.
constexpr std::string_view kDeviceWaits[] = {"cuCtxSynchronize", "cudaDeviceSynchronize"};
// Plain frees are here too, since they may wait for the device.
constexpr std::string_view kAllocations[] = {
    "cuMemAlloc", "cuMemHostAlloc", "cuMemHostRegister", "cuMemCreate", "cuMemFree",
    "cudaMalloc", "cudaHostAlloc",  "cudaHostRegister",  "cudaFree"};

// By correlation id, which counts the calls to CUDA.
struct CallOrder {
  std::set<uint32_t> on_stream;
  std::map<uint32_t, std::string> off_stream;
  std::set<uint32_t> default_stream_waits;

  std::vector<std::string> unawaited() const {
    std::vector<std::string> names;
    for (const auto& [call, name] : off_stream) {
      const auto next_work = on_stream.upper_bound(call);
      const auto wait = default_stream_waits.upper_bound(call);
      if (next_work == on_stream.end()) break;
      if (wait == default_stream_waits.end() || *wait > *next_work) names.push_back(name);
    }
    return names;
  }
};

// CUPTI calls back on any thread, and until the process ends.
struct Log {
  std::mutex mutex;
  Sightings sightings;
  CallOrder order;
  uint32_t stream_id = 0;
  bool hears_calls = false;
  size_t dropped = 0;
};
Log& the_log() {
  static Log* const log = new Log;
  return *log;
}

void check(CUptiResult result, const char* function) {
  if (result == CUPTI_SUCCESS) return;
  const char* text = "an unknown error";
  cuptiGetResultString(result, &text);
  throw std::runtime_error(std::string(function) + ": " + text);
}

template <class... Arguments>
void call_driver(const char* name, Arguments... arguments) {
  static void* const driver = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  void* function = driver != nullptr ? dlsym(driver, name) : nullptr;
  if (function == nullptr ||
      reinterpret_cast<CUresult (*)(Arguments...)>(function)(arguments...) != CUDA_SUCCESS) {
    throw std::runtime_error(std::string(name) + " failed");
  }
}

CUcontext context_of(void* stream) {
  CUcontext context = nullptr;
  call_driver("cuStreamGetCtx", stream, &context);
  return context;
}

template <class... Arguments>
void call_in_context_of(void* stream, const char* name, Arguments... arguments) {
  CUcontext context = context_of(stream);
  call_driver("cuCtxPushCurrent_v2", context);
  call_driver(name, arguments...);
  call_driver("cuCtxPopCurrent_v2", &context);
}

void CUPTIAPI on_call(void* /*user*/, CUpti_CallbackDomain /*domain*/, CUpti_CallbackId /*id*/,
                      const void* data) {
  const auto& call = *static_cast<const CUpti_CallbackData*>(data);
  if (call.callbackSite != CUPTI_API_ENTER || call.functionName == nullptr) return;
  const std::string_view name = call.functionName;
  const auto starts_name = [&](std::string_view start) { return name.starts_with(start); };
  Log& log = the_log();
  const std::scoped_lock lock(log.mutex);
  if (!log.hears_calls) return;
  if (std::ranges::any_of(kDeviceWaits, starts_name)) log.sightings.device_waits.emplace_back(name);
  if (std::ranges::any_of(kAllocations, starts_name)) log.sightings.allocations.emplace_back(name);
  if (name == "cuStreamSynchronize") {
    CUstream stream = static_cast<const cuStreamSynchronize_params*>(call.functionParams)->hStream;
    if (stream == nullptr || stream == CU_STREAM_LEGACY)
      log.order.default_stream_waits.insert(call.correlationId);
  }
}

template <class Record>
void note_work(const Record* record, const char* name) {
  Log& log = the_log();
  const std::scoped_lock lock(log.mutex);
  if (record->streamId == log.stream_id) {
    ++log.sightings.on_stream;
    log.order.on_stream.insert(record->correlationId);
  } else {
    log.sightings.off_stream.push_back(name + (" on stream " + std::to_string(record->streamId)));
    log.order.off_stream[record->correlationId] = log.sightings.off_stream.back();
  }
}

void note_record(const CUpti_Activity* record) {
  if (record->kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL) {
    const auto* kernel = reinterpret_cast<const CUpti_ActivityKernel10*>(record);
    note_work(kernel, kernel->name != nullptr ? kernel->name : "a kernel");
  } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMCPY) {
    note_work(reinterpret_cast<const CUpti_ActivityMemcpy6*>(record), "a copy");
  } else if (record->kind == CUPTI_ACTIVITY_KIND_MEMSET) {
    note_work(reinterpret_cast<const CUpti_ActivityMemset4*>(record), "a memset");
  }
}

void CUPTIAPI give_buffer(uint8_t** buffer, size_t* size, size_t* most_records) {
  *size = 1 << 20;
  *buffer = static_cast<uint8_t*>(std::calloc(*size, 1));
  *most_records = 0;
}

void CUPTIAPI take_buffer(CUcontext context, uint32_t stream_id, uint8_t* buffer, size_t /*size*/,
                          size_t filled) {
  CUpti_Activity* record = nullptr;
  while (filled > 0 && cuptiActivityGetNextRecord(buffer, filled, &record) == CUPTI_SUCCESS) {
    note_record(record);
  }
  std::free(buffer);
  size_t dropped = 0;
  cuptiActivityGetNumDroppedRecords(context, stream_id, &dropped);
  const std::scoped_lock lock(the_log().mutex);
  the_log().dropped += dropped;
}

void start_tracing() {
  CUpti_SubscriberHandle subscriber = nullptr;
  check(cuptiSubscribe(&subscriber, on_call, nullptr), "cuptiSubscribe");
  for (const auto domain : {CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_CB_DOMAIN_RUNTIME_API}) {
    check(cuptiEnableDomain(1, subscriber, domain), "cuptiEnableDomain");
  }
  check(cuptiActivityRegisterCallbacks(give_buffer, take_buffer), "cuptiActivityRegisterCallbacks");
  for (const auto kind : {CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL, CUPTI_ACTIVITY_KIND_MEMCPY,
                          CUPTI_ACTIVITY_KIND_MEMSET}) {
    check(cuptiActivityEnable(kind), "cuptiActivityEnable");
  }
}

// Takes the records of all work so far, and starts a new log.
Sightings turn_page(void* stream, uint32_t next_stream_id) {
  synchronize_context_of(stream);
  check(cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED), "cuptiActivityFlushAll");
  Log& log = the_log();
  const std::scoped_lock lock(log.mutex);
  if (log.dropped > 0) throw std::runtime_error("CUPTI dropped records");
  log.stream_id = next_stream_id;
  log.sightings.unawaited = std::exchange(log.order, {}).unawaited();
  return std::exchange(log.sightings, {});
}

void hear_calls(bool hears) {
  const std::scoped_lock lock(the_log().mutex);
  the_log().hears_calls = hears;
}

}  // namespace

void synchronize_context_of(void* native_stream) {
  call_in_context_of(native_stream, "cuCtxSynchronize");
}

void synchronize_default_stream_of(void* native_stream) {
  call_in_context_of(native_stream, "cuStreamSynchronize", CU_STREAM_LEGACY);
}

Sightings watch(void* native_stream, FunctionRef<void()> action) {
  static std::once_flag started;
  std::call_once(started, start_tracing);
  // Before the stream is named, since CUPTI learns of an older context from the next driver call.
  turn_page(native_stream, 0);
  uint32_t stream_id = 0;
  check(cuptiGetStreamIdEx(context_of(native_stream), static_cast<CUstream>(native_stream), 0,
                           &stream_id),
        "cuptiGetStreamIdEx");
  turn_page(native_stream, stream_id);
  hear_calls(true);
  action();
  hear_calls(false);
  return turn_page(native_stream, 0);
}

}  // namespace rill::test
