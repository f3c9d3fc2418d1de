// rill-info: lists the backends and their devices, and says why any backend is unavailable.
#include <rill/rill.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

void check(rill_status status) {
  if (status == RILL_OK) return;
  std::fprintf(stderr, "rill-info: %s\n", rill_last_error());
  std::exit(1);
}

rill_device_info describe(rill_device device) {
  rill_device_info info{.size = sizeof info};
  check(rill_device_get_info(&info, device));
  return info;
}

void print_device(const char* backend, int32_t index) {
  rill_device device = 0;
  if (rill_get_device(&device, backend, index) != RILL_OK) {
    std::printf("  %s:%d  unavailable: %s\n", backend, index, rill_last_error());
    return;
  }
  const rill_device_info info = describe(device);
  std::printf("  %s:%d  %s\n", backend, index, info.name);
  std::printf("    %s, %d compute units, %.1f GiB, %s\n", info.is_gpu != 0 ? "GPU" : "CPU",
              info.compute_units, static_cast<double>(info.memory_bytes) / (1 << 30),
              info.has_float64 != 0 ? "float64" : "no float64");
  std::printf("    %s\n", info.driver);
}

void print_backend(const char* backend) {
  int32_t count = 0;
  if (rill_device_count(&count, backend) != RILL_OK) {
    std::printf("%s: unavailable\n  %s\n", backend, rill_last_error());
    return;
  }
  std::printf("%s: %d %s\n", backend, count, count == 1 ? "device" : "devices");
  for (int32_t index = 0; index < count; ++index) print_device(backend, index);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) {
    std::fputs(
        "usage: rill-info\nLists Rill's backends and devices. Fails if there is no default "
        "device.\n",
        stderr);
    return std::strcmp(argv[1], "--help") == 0 || std::strcmp(argv[1], "-h") == 0 ? 0 : 2;
  }
  int32_t major = 0;
  int32_t minor = 0;
  int32_t patch = 0;
  check(rill_version(&major, &minor, &patch));
  std::printf("Rill %d.%d.%d\n", major, minor, patch);

  int32_t count = 0;
  check(rill_backend_count(&count));
  for (int32_t index = 0; index < count; ++index) {
    const char* backend = nullptr;
    check(rill_backend_name(&backend, index));
    print_backend(backend);
  }
  std::fflush(stdout);

  rill_device current = 0;
  check(rill_current_device(&current));
  const rill_device_info info = describe(current);
  std::printf("default: %s:%d\n", info.backend, info.index);
  return 0;
}
