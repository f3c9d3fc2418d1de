// Labelling packs each row of a mask into words of bits, and joins the runs of set bits that touch.
#pragma once

#include <vector>

#include "common/primitives.hpp"

namespace rill::backend {

// One way in which a word touches an earlier one, which lies so many planes, rows and words away.
// Bit i meets bit i + shift there, counted modulo the width of a word.
struct Contact {
  int planes, rows, words, shift;
};

// All that the shape and the connectivity allow. Straight ones come first.
std::vector<Contact> label_contacts(const LabelWork& label);

}  // namespace rill::backend
