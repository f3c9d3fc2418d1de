#include "core/runtime/user_memory.hpp"

#include "core/base/error.hpp"
#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"

namespace rill::core {
namespace {

class CallbackAllocator : public Allocator {
 public:
  CallbackAllocator(Device& device, const rill_allocator_callbacks& callbacks)
      : Allocator(device), callbacks_(callbacks) {}

  ~CallbackAllocator() override {
    if (callbacks_.destroy == nullptr) return;
    defer([callbacks = callbacks_] {
      const Unlocked unlocked;
      callbacks.destroy(callbacks.context);
    });
  }

  Block allocate(int64_t bytes, Stream& stream) override {
    // The user gets back what is free before being asked for more.
    device().collect_completed();
    run_deferred();
    const Stream::InUse in_use(stream);
    void* native_stream = stream.driver_handle();
    const auto ask = [&] {
      const Unlocked unlocked;
      return callbacks_.allocate(callbacks_.context, bytes, native_stream);
    };
    Block block{ask(), bytes};
    if (block.buffer == nullptr && buffers_owed_ > 0) {
      device().wait_for_cleanups();
      run_deferred();
      block.buffer = ask();
    }
    if (block.buffer == nullptr) {
      fail(allocation_refused(bytes), device().label(), " is out of memory: the allocator refused ",
           bytes, " bytes");
    }
    return block;
  }

  void deallocate(Block block) override {
    Stream* origin = block.origin->stream();
    const Ref<Stream> stream = origin != nullptr ? origin : &device().own_stream();
    ++buffers_owed_;
    auto give_back = [self = Ref<CallbackAllocator>(this), stream, buffer = block.buffer,
                      bytes = block.bytes] {
      --self->buffers_owed_;
      const Stream::InUse in_use(*stream);
      void* native_stream = stream->driver_handle();
      const Unlocked unlocked;
      self->callbacks_.deallocate(self->callbacks_.context, buffer, bytes, native_stream);
    };
    if (stream->driver_handle() == nullptr) {
      device().when_completed(std::move(block.hazards), std::move(give_back));
    } else {
      block.hazards.order_write(stream->timeline());
      defer(std::move(give_back));
    }
  }

 private:
  rill_allocator_callbacks callbacks_;
  int64_t buffers_owed_ = 0;  // freed, but queued work still uses them
};

class BufferOwner : public Allocator {
 public:
  BufferOwner(Device& device, void (*deleter)(void*), void* context)
      : Allocator(device), deleter_(deleter), context_(context) {}

  Block allocate(int64_t /*bytes*/, Stream& /*stream*/) override {
    fail(RILL_ERROR_INTERNAL, "a wrapped buffer's owner was asked for memory");
  }

  void deallocate(Block block) override {
    if (deleter_ == nullptr) return;
    device().when_completed(std::move(block.hazards), [deleter = deleter_, context = context_] {
      const Unlocked unlocked;
      deleter(context);
    });
  }

 private:
  void (*deleter_)(void*);
  void* context_;
};

}  // namespace

Ref<Allocator> make_callback_allocator(Device& device, const rill_allocator_callbacks& callbacks) {
  return new CallbackAllocator(device, callbacks);
}

Memory adopt_buffer(Device& device, void* buffer, void (*deleter)(void*), void* context) {
  return {*make_ref<BufferOwner>(device, deleter, context), Block{buffer}};
}

}  // namespace rill::core
