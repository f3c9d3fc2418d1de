// Union-find over the runs of set bits in words of 64 elements. Each thread joins the runs within a
// band of words, and then all join across the bands with compare-and-swap. A node's parent is never
// above it, so a region's root is its first run, and the roots are numbered in order.
#include "cpu/label.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstring>
#include <utility>

#include "common/label_contacts.hpp"
#include "cpu/parallel.hpp"
#include "cpu/prefetch.hpp"
#include "cpu/scratch.hpp"

namespace rill::backend::cpu {
namespace {

using Word = uint64_t;
constexpr int kWordBits = 64;
constexpr int64_t kLeastBandWords = 1024;
constexpr int64_t kWordsAhead = 8;
constexpr int kBandsPerThread = 4;
constexpr auto kRelaxed = std::memory_order_relaxed;

struct LabelPlan {
  explicit LabelPlan(const LabelWork& label)
      : row_words((label.shape[2] + kWordBits - 1) / kWordBits),
        words(label.shape[0] * label.shape[1] * row_words),
        band_words(
            std::max(kLeastBandWords, words / (int64_t{kBandsPerThread} * thread_count()) + 1)),
        bands((words + band_words - 1) / band_words),
        bits(layout.add<Word>(words)),
        band_roots(layout.add<int64_t>(bands)) {}

  int64_t row_words, words, band_words, bands;
  ScratchLayout layout;
  ScratchPlace<Word> bits;
  ScratchPlace<int64_t> band_roots;
};

// A bit for each byte that is not zero.
Word pack(const uint8_t* bytes, int count) {
  constexpr Word kLowBits = 0x7f7f7f7f7f7f7f7f;
  Word word = 0;
  int bit = 0;
  for (; bit + 8 <= count; bit += 8) {
    Word eight = 0;
    std::memcpy(&eight, bytes + bit, 8);
    word |= (((((eight & kLowBits) + kLowBits) | eight) & ~kLowBits) * 0x0002040810204081 >> 56)
            << bit;
  }
  for (; bit < count; ++bit) word |= Word{bytes[bit] != 0} << bit;
  return word;
}

Word run_starts(Word bits) { return bits & ~(bits << 1); }

// One bit of `mine` for each pair of runs that the contact joins and no straight one does.
Word links(Word mine, Word theirs, const Contact& contact) {
  if (contact.words < 0) return mine & theirs >> (kWordBits - 1);
  if (contact.words > 0) return mine & theirs << (kWordBits - 1);
  if (contact.shift < 0) return mine & ~theirs & (theirs & ~mine) << 1;
  if (contact.shift > 0) return mine & ~theirs & (theirs & ~mine) >> 1;
  return run_starts(mine & theirs);
}

// The forest lives in the result until the last pass. A run's node is its word's first element
// plus half its first bit, since no two runs start side by side. Once a node's label is known, it
// holds the negative of that in place of its parent.
template <class Node>
class Labeller {
 public:
  Labeller(const LabelWork& label, void* workspace)
      : label_(label),
        plan_(label),
        contacts_(label_contacts(label)),
        bits_(plan_.bits.in(workspace)),
        band_roots_(plan_.band_roots.in(workspace)),
        parents_(static_cast<Node*>(label.labels.buffer) + label.labels.offset) {}

  void run() {
    each_band(&Labeller::join_within);
    each_band(&Labeller::join_across);
    int64_t regions = 0;
    for (int64_t band = 0; band < plan_.bands; ++band) {
      regions += std::exchange(band_roots_[band], regions);
    }
    *static_cast<int64_t*>(label_.count) = regions;
    each_band(&Labeller::number_roots);
    each_band(&Labeller::spread_labels);
    each_band(&Labeller::write_labels);
  }

 private:
  struct Band {
    int64_t number, begin, end;
  };
  struct Cursor {
    int64_t word, row, x, y;  // `row` counts through all planes, and `y` within one
  };

  void each_band(void (Labeller::*phase)(const Band&)) {
    parallel_for(plan_.bands, [&](int64_t begin, int64_t end) {
      for (int64_t band = begin; band < end; ++band) {
        (this->*phase)(
            {band, band * plan_.band_words, std::min((band + 1) * plan_.band_words, plan_.words)});
      }
    });
  }

  Cursor cursor_at(int64_t word) const {
    const int64_t row = word / plan_.row_words;
    return {word, row, word % plan_.row_words, row % label_.shape[1]};
  }

  template <class Visit>
  void each_word(int64_t begin, int64_t end, const Visit& visit) const {
    for (Cursor at = cursor_at(begin); at.word < end; ++at.word) {
      visit(at);
      if (++at.x < plan_.row_words) continue;
      at.x = 0;
      ++at.row;
      if (++at.y == label_.shape[1]) at.y = 0;
    }
  }

  template <class Visit>
  void each_run(const Cursor& at, const Visit& visit) const {
    const int64_t first = first_element(at);
    for (Word left = run_starts(bits_[at.word]); left != 0; left &= left - 1) {
      visit(static_cast<Node>(first + std::countr_zero(left) / 2));
    }
  }

  // The links from one word to those from `begin` up to `end`.
  template <class Visit>
  void each_link(const Cursor& at, int64_t begin, int64_t end, const Visit& visit) const {
    const Word mine = bits_[at.word];
    if (mine == 0) return;
    for (const Contact& contact : contacts_) {
      const int64_t x = at.x + contact.words;
      const int64_t y = at.y + contact.rows;
      const int64_t row = at.row + contact.planes * label_.shape[1] + contact.rows;
      const int64_t other = row * plan_.row_words + x;
      if (x < 0 || x >= plan_.row_words || y < 0 || y >= label_.shape[1]) continue;
      if (other < begin || other >= end) continue;
      const Word theirs = bits_[other];
      const int64_t my_first = first_element(at);
      const int64_t their_first = first_element({other, row, x, y});
      for (Word left = links(mine, theirs, contact); left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        visit(node_at(my_first, mine, bit),
              node_at(their_first, theirs, (bit + contact.shift) & (kWordBits - 1)));
      }
    }
  }

  static Node node_at(int64_t first, Word bits, int bit) {
    const int start = bit - std::countl_zero(run_starts(bits) << (kWordBits - 1 - bit));
    return static_cast<Node>(first + start / 2);
  }

  int64_t band_of(Node node) const {
    const int64_t width = label_.shape[2];
    return (node / width * plan_.row_words + node % width / kWordBits) / plan_.band_words;
  }

  int64_t first_element(const Cursor& at) const {
    return at.row * label_.shape[2] + at.x * kWordBits;
  }
  int elements_in(const Cursor& at) const {
    return static_cast<int>(std::min<int64_t>(kWordBits, label_.shape[2] - at.x * kWordBits));
  }

  std::atomic_ref<Node> parent(Node node) const { return std::atomic_ref(parents_[node]); }

  // The gaps between the nodes of one word and the next confuse the processor's prefetcher.
  void prefetch_nodes(const Cursor& at) const {
    const Node* ahead = parents_ + first_element(at) + kWordsAhead * kWordBits;
    for (int node = 0; node < kWordBits / 2; node += kAlignment / sizeof(Node)) {
      prefetch_to_write(ahead + node);
    }
  }

  // Halves the path as it goes. Only roots are ever hooked, so any ancestor is a valid parent.
  Node find_root(Node node) const {
    for (;;) {
      const Node next = parent(node).load(kRelaxed);
      const Node above = parent(next).load(kRelaxed);
      if (above == next) return next;
      parent(node).store(above, kRelaxed);
      node = above;
    }
  }

  void join_within(const Band& band) {
    const uint8_t* mask = static_cast<const uint8_t*>(label_.mask.buffer) + label_.mask.offset;
    int64_t roots = 0;
    each_word(band.begin, band.end, [&](const Cursor& at) {
      prefetch_nodes(at);
      bits_[at.word] = pack(mask + first_element(at), elements_in(at));
      each_run(at, [&](Node node) {
        parents_[node] = node;
        ++roots;
      });
      each_link(at, band.begin, band.end, [&](Node mine, Node theirs) {
        const Node a = find_root(mine);
        const Node b = find_root(theirs);
        parents_[std::max(a, b)] = std::min(a, b);
        roots -= a != b ? 1 : 0;
      });
    });
    band_roots_[band.number] = roots;
  }

  void join_across(const Band& band) {
    const int64_t reach = ((label_.shape[0] > 1 ? label_.shape[1] : 0) + 1) * plan_.row_words + 1;
    each_word(band.begin, std::min(band.end, band.begin + reach), [&](const Cursor& at) {
      each_link(at, 0, band.begin, [&](Node a, Node b) {
        for (a = find_root(a), b = find_root(b); a != b; a = find_root(a), b = find_root(b)) {
          Node high = std::max(a, b);
          if (!parent(high).compare_exchange_strong(high, std::min(a, b), kRelaxed)) continue;
          std::atomic_ref(band_roots_[band_of(high)]).fetch_sub(1, kRelaxed);
        }
      });
    });
  }

  // A parent in the same band has been visited, and hands down its label or its own parent.
  void number_roots(const Band& band) {
    auto label = static_cast<Node>(band_roots_[band.number]);
    const int64_t lowest = first_element(cursor_at(band.begin));
    int64_t unfinished = band.begin;
    each_word(band.begin, band.end, [&](const Cursor& at) {
      prefetch_nodes(at);
      Node all = -1;
      each_run(at, [&](Node node) {
        const Node next = parents_[node];
        const Node is_root = next == node ? 1 : 0;
        const Node handed = parents_[next < lowest ? node : next];
        label += is_root;
        all &= parents_[node] = handed - is_root * (handed + label);
      });
      if (all >= 0) unfinished = at.word + 1;
    });
    band_roots_[band.number] = unfinished;
  }

  // Leaves the label along the whole path, so that no path is walked twice.
  void find_label(Node node) const {
    Node next = parent(node).load(kRelaxed);
    Node found = parent(next < 0 ? node : next).load(kRelaxed);
    if (found >= 0) {
      while (found >= 0) found = parent(found).load(kRelaxed);
      while (next >= 0) next = parent(next).exchange(found, kRelaxed);
    }
    parent(node).store(found, kRelaxed);
  }

  void spread_labels(const Band& band) {
    each_word(band.begin, band_roots_[band.number],
              [&](const Cursor& at) { each_run(at, [&](Node node) { find_label(node); }); });
  }

  void write_labels(const Band& band) {
    std::array<Node, kWordBits / 2 + 1> run_labels{};
    each_word(band.begin, band.end, [&](const Cursor& at) {
      Node* out = parents_ + first_element(at);
      const int count = elements_in(at);
      Word set = bits_[at.word];
      size_t run = 0;
      each_run(at, [&](Node node) { run_labels[++run] = -parents_[node]; });
      if (set == 0 || set == ~Word{0}) {
        std::fill_n(out, count, run_labels[run]);
        return;
      }
      run = 0;
      for (Word starts = run_starts(set), bit = 0; std::cmp_less(bit, count);
           ++bit, starts >>= 1, set >>= 1) {
        run += starts & 1;
        out[bit] = run_labels[run] & -static_cast<Node>(set & 1);
      }
    });
  }

  const LabelWork& label_;
  LabelPlan plan_;
  std::vector<Contact> contacts_;
  Word* bits_;
  // How many each band has; then how many come before it; then where its unlabelled runs end.
  int64_t* band_roots_;
  Node* parents_;
};

}  // namespace

int64_t workspace_bytes(const LabelWork& label) { return LabelPlan(label).layout.bytes(); }

void run_label(const LabelWork& label, void* workspace) {
  if (label.dtype == RILL_INT32) {
    Labeller<int32_t>(label, workspace).run();
  } else {
    Labeller<int64_t>(label, workspace).run();
  }
}

}  // namespace rill::backend::cpu
