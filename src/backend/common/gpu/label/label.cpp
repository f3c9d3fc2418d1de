#include "common/gpu/label/label.hpp"

#include <array>

#include "common/gpu/dialect.hpp"
#include "common/gpu/packing.hpp"
#include "common/gpu/text.hpp"
#include "common/label_contacts.hpp"
#include "common/math/device_math.hpp"
#include "embedded/gpu_kernels.hpp"

namespace rill::backend::gpu {
namespace {

constexpr int kWordBits = 32;
constexpr int kSpanWordsPerItem = 8;  // a span's count of roots must fit 16 bits

struct LabelParameters {
  int64_t mask_at, labels_at, planes, rows, width, row_words, words, tiles_x, tiles_y, tiles, spans;
  int32_t shift_x, shift_y, shift_z, unused;
};

class Labeller {
 public:
  Labeller(Launcher& launcher, const LabelWork& label)
      : launcher_(launcher),
        label_(label),
        is_wide_(label.dtype == RILL_INT64),
        // Either size keeps a tile within the 32 KB of shared memory that every device has.
        group_(static_cast<int>(std::bit_floor<unsigned>(
            std::min(is_wide_ ? 128 : 256, launcher.traits().max_group_size)))),
        p_{.mask_at = label.mask.offset,
           .labels_at = label.labels.offset,
           .planes = label.shape[0],
           .rows = label.shape[1],
           .width = label.shape[2],
           .row_words = divide_up(label.shape[2], kWordBits)} {
    if (group_ < kWordBits) {
      throw Error(RILL_ERROR_UNSUPPORTED,
                  fill("label needs groups of 32 items; the device has $0", {group_}));
    }
    if (is_wide_ && !launcher.traits().has_int64_atomics) {
      throw Error(RILL_ERROR_UNSUPPORTED,
                  "int64 labels need 64-bit atomics, which the device lacks");
    }
    p_.words = p_.planes * p_.rows * p_.row_words;
    p_.spans = divide_up(p_.words, int64_t{kSpanWordsPerItem} * group_);
    cut_into_tiles();
  }

  void run(const Workspace& workspace) {
    const int node_bytes = is_wide_ ? 8 : 4;
    void* bits = workspace.allocate(p_.words * 4);
    void* tile_roots = workspace.allocate(p_.words * 4);
    void* nodes = label_.labels.buffer;
    void* roots = workspace.allocate(p_.words * 4);
    void* sums = workspace.allocate(p_.spans * node_bytes);
    const std::string contacts = contact_macros();
    launch("tiles", contacts, embedded::kLabelTiles, p_.tiles,
           {label_.mask.buffer, bits, tile_roots, nodes, roots});
    if (p_.tiles > 1) {
      launch("borders", contacts, embedded::kLabelBorders, p_.tiles,
             {bits, tile_roots, nodes, roots});
      launch("flatten", "", embedded::kLabelFlatten, p_.tiles, {tile_roots, nodes, roots});
    }
    launch("count", embedded::kLabelGroupScan, embedded::kLabelCountSpans, p_.spans, {roots, sums});
    launch("scan", embedded::kLabelGroupScan, embedded::kLabelScanSpans, 1, {sums, label_.count});
    launch("write", "", embedded::kLabelWrite, p_.tiles, {bits, tile_roots, roots, sums, nodes});
  }

 private:
  // Doubles a tile's shortest side while the mask has room for it. Width counts half, since a
  // border across the rows costs more.
  void cut_into_tiles() {
    const std::array lengths = {p_.row_words, p_.rows, p_.planes};
    std::array shifts = {0, 0, 0};
    const auto side = [&](int axis) { return (axis == 0 ? kWordBits / 2 : 1) << shifts[axis]; };
    for (int words = 1; words < group_; words *= 2) {
      int best = -1;
      for (int axis = 2; axis >= 0; --axis) {
        if ((1 << shifts[axis]) < lengths[axis] && (best < 0 || side(axis) <= side(best)))
          best = axis;
      }
      ++shifts[std::max(best, 0)];
    }
    p_.shift_x = shifts[0];
    p_.shift_y = shifts[1];
    p_.shift_z = shifts[2];
    p_.tiles_x = divide_up(p_.row_words, 1 << p_.shift_x);
    p_.tiles_y = divide_up(p_.rows, 1 << p_.shift_y);
    p_.tiles = p_.tiles_x * p_.tiles_y * divide_up(p_.planes, 1 << p_.shift_z);
  }

  std::string contact_macros() const {
    const std::vector<Contact> contacts = label_contacts(label_);
    std::string table;
    for (const Contact& contact : contacts) {
      table +=
          fill("{$0, $1, $2, $3},", {contact.planes, contact.rows, contact.words, contact.shift});
    }
    return fill("#define CONTACTS $0\n#define CONTACT_TABLE {$1}\n",
                {static_cast<int>(contacts.size()), table});
  }

  std::string common_source() const {
    const Traits& traits = launcher_.traits();
    return math::DeviceMath(traits).definitions() + dialect_source(traits) +
           fill(
               "typedef u$0 Node;\ntypedef i$0 Label;\n#define NODE_CAS $1\n#define GROUP $2u\n"
               "#define SPAN $3u\n#define GPU_UNROLL $4\n",
               {is_wide_ ? 64 : 32, is_wide_ ? "rill_atomic_cas64" : "rill_atomic_cas", group_,
                kSpanWordsPerItem * group_, traits.is_cpu ? "RILL_NO_UNROLL" : "RILL_UNROLL"}) +
           embedded::kLabelCommon;
  }

  void launch(const char* name, const std::string& macros, const char* kernel, int64_t groups,
              std::initializer_list<void*> buffers) {
    const std::string key = fill("label $0 $1 $2", {name, label_.dtype, macros});
    const std::function<std::string()> source = [&] { return common_source() + macros + kernel; };
    launcher_.launch({key, source, groups, group_, buffers, std::as_bytes(std::span(&p_, 1))});
  }

  Launcher& launcher_;
  const LabelWork& label_;
  bool is_wide_;
  int group_;
  LabelParameters p_;
};

}  // namespace

void label(Launcher& launcher, const LabelWork& label, const Workspace& workspace) {
  Labeller(launcher, label).run(workspace);
}

}  // namespace rill::backend::gpu
