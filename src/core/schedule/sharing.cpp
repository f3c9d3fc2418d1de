#include "core/schedule/sharing.hpp"

#include "core/base/error.hpp"
#include "core/runtime/user_memory.hpp"
#include "core/schedule/write.hpp"

namespace rill::core {
namespace {

using PeerStreams = SmallVector<Ref<Stream>, 2>;

// Where the other side of an exchange queues its work.
PeerStreams streams_of_exchange(const Context& context, bool is_named) {
  Stream& stream = context.stream->live();
  if (stream.driver_handle() == nullptr) return {};
  Stream* fallback = default_stream(context.device());
  if (fallback == nullptr) return {&stream};
  if (stream.driver_handle() == fallback->driver_handle()) return {fallback};
  return is_named ? PeerStreams{&stream} : PeerStreams{&stream, fallback};
}

void tie_to(Storage& storage, Stream& stream, bool is_lent) {
  if (!storage.ties) storage.ties = std::make_unique<Ties>();
  storage.ties->add(stream, is_lent);
}

}  // namespace

Peers lend(const Context& context, bool is_named, const Array& x) {
  if (!x.storage) fail(RILL_ERROR_ARGUMENT, "x is a weak scalar, which has no memory");
  if (x.conjugated) {
    fail(RILL_ERROR_ARGUMENT, "x is a conjugated view, so its memory has other values; copy it");
  }
  const Ref<Stream> stream =
      context.stream->is_captured_by_owner() ? &context.device().own_stream() : context.stream;
  escape({stream, context.allocator}, x);
  const PeerStreams streams = streams_of_exchange(context, is_named);
  Peers peers;
  if (!x.storage->memory || streams.empty()) return peers;
  for (const Ref<Stream>& peer : streams) {
    tie_to(*x.storage, *peer, true);
    peers.push_back(&peer->timeline());
  }
  // Another thread may have queued work on x since it escaped.
  x.storage->memory.hazards().order_write(stream->timeline());
  stream->timeline().advance();
  if (!x.storage->ties->lead(stream->timeline())) stream->wait_on_host();
  return peers;
}

void adopt_outside_memory(const Context& context, bool is_named, Storage& storage,
                          const rill_buffer& given) {
  for (const Ref<Stream>& peer : streams_of_exchange(context, is_named))
    tie_to(storage, *peer, false);
  storage.escaped = true;
  storage.memory = adopt_buffer(context.device(), given.buffer, given.deleter, given.context);
  Timeline& timeline = context.stream->timeline();
  storage.memory.hazards().note_write(timeline, timeline.advance());
}

}  // namespace rill::core
