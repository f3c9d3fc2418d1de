#include "io/replacement.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace rill::io {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kNewFileMode = 0666;
constexpr int kMaxLinks = 40;

// Also to a file that does not exist yet.
fs::path follow_links(fs::path path) {
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code no_link;
    const fs::path next = fs::read_symlink(path, no_link);
    if (no_link) break;
    path = path.parent_path() / next;
  }
  return path;
}

fs::path folder_of(const fs::path& path) {
  return path.has_parent_path() ? path.parent_path() : ".";
}

std::string path_of(const File& file) { return text_of("/proc/self/fd/", file.descriptor()); }

// As far as this process and the file system allow. A draft starts out private, so what fails here
// shows the contents to no one new.
void copy_permissions(const struct stat& old, const File& file) {
  const bool same_group = fchown(file.descriptor(), old.st_uid, old.st_gid) == 0 ||
                          fchown(file.descriptor(), static_cast<uid_t>(-1), old.st_gid) == 0;
  fchmod(file.descriptor(), old.st_mode & (same_group ? 07777 : 0707));
}

}  // namespace

Replacement::Replacement(const std::string& path) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (!exists && (errno != ENOENT || path.empty())) fail_system("write the file", errno);
  if (exists && !S_ISREG(old.st_mode)) {
    if (!file_.try_open(path, O_WRONLY)) fail_system("write the file", errno);
    return;
  }
  // A rename would get past the file's own protection.
  if (exists && faccessat(AT_FDCWD, path.c_str(), W_OK, AT_EACCESS) != 0) {
    fail_system("write the file", errno);
  }
  target_ = follow_links(path);
  open_draft(exists ? S_IRUSR | S_IWUSR : kNewFileMode);
  if (exists) copy_permissions(old, file_);
}

Replacement::~Replacement() {
  if (!draft_.empty()) unlink(draft_.c_str());
}

template <class Create>
void Replacement::name_draft(const Create& create) {
  static std::atomic<uint64_t> drafts{0};
  while (draft_.empty()) {
    std::string name = folder_of(target_) / text_of(".rill-", getpid(), "-", drafts++, ".tmp");
    if (create(name)) {
      draft_ = std::move(name);
    } else if (errno != EEXIST) {
      fail_system("create a file in its folder", errno);
    }
  }
}

void Replacement::open_draft(mode_t mode) {
  // A file without a name leaves nothing behind if the process is killed. Naming it needs /proc.
  if (access("/proc/self/fd", F_OK) == 0 &&
      file_.try_open(folder_of(target_), O_TMPFILE | O_WRONLY, mode)) {
    return;
  }
  name_draft([&](const std::string& name) {
    return file_.try_open(name, O_CREAT | O_EXCL | O_WRONLY, mode);
  });
}

void Replacement::commit() {
  if (target_.empty()) return;
  // Otherwise a power cut could leave the new name on missing contents.
  if (fsync(file_.descriptor()) != 0 && errno != EINVAL) fail_system("write the file", errno);
  const std::string unnamed = path_of(file_);
  name_draft([&](const std::string& name) {
    return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
  });
  if (std::rename(draft_.c_str(), target_.c_str()) != 0) fail_system("replace the file", errno);
  draft_.clear();
}

}  // namespace rill::io
