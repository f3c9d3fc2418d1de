#include "common/label_contacts.hpp"

#include <algorithm>
#include <cstdlib>

namespace rill::backend {

std::vector<Contact> label_contacts(const LabelWork& label) {
  std::vector<Contact> contacts;
  std::vector<Contact> diagonal;
  for (const auto& [planes, rows] : {std::pair{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}) {
    const int steps = std::abs(planes) + std::abs(rows);
    const bool exists = (planes == 0 || label.shape[0] > 1) && label.shape[1] > 1;
    if (!exists || steps > label.connectivity) continue;
    contacts.push_back({planes, rows, 0, 0});
    if (steps == label.connectivity) continue;
    for (const int side : {-1, 1}) {
      diagonal.push_back({planes, rows, 0, side});
      diagonal.push_back({planes, rows, side, side});
    }
  }
  contacts.push_back({0, 0, -1, -1});
  contacts.insert(contacts.end(), diagonal.begin(), diagonal.end());
  return contacts;
}

}  // namespace rill::backend
