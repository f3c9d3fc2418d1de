#pragma once

#include <filesystem>
#include <string>

#include "io/file.hpp"

namespace rill::io {

// New contents for a path, which take the place of the old ones whole or not at all. Symbolic links
// are followed and permissions kept. A pipe or a device has no old contents and is just written.
class Replacement {
 public:
  explicit Replacement(const std::string& path);
  ~Replacement();

  const File& file() const { return file_; }
  void commit();

 private:
  void open_draft(mode_t mode);
  template <class Create>
  void name_draft(const Create& create);

  File file_;
  std::filesystem::path target_;  // empty if the file is written directly
  std::string draft_;             // empty while the new file has no name
};

}  // namespace rill::io
