#include "core/base/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <cstdlib>

namespace rill::core {
namespace {

static_assert(RILL_LOG_DEBUG == SPDLOG_LEVEL_DEBUG && RILL_LOG_ERROR == SPDLOG_LEVEL_ERROR);

// Outside spdlog's registry, which belongs to the application, and alive during exit.
spdlog::logger* make_logger() {
  auto* logger = new spdlog::logger("rill", std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_level(spdlog::level::warn);
  const char* setting = std::getenv("RILL_LOG");
  if (setting == nullptr || *setting == '\0') return logger;
  const std::string name = setting;
  const spdlog::level::level_enum level = spdlog::level::from_str(name);
  if (level != spdlog::level::off || name == "off") {
    logger->set_level(level);
  } else {
    logger->log(spdlog::level::warn,
                "RILL_LOG is '" + name + "', not one of debug, info, warning, error and off");
  }
  return logger;
}

spdlog::logger& logger() {
  static spdlog::logger* const instance = make_logger();
  return *instance;
}

}  // namespace

bool log_enabled(int32_t level) {
  return logger().should_log(static_cast<spdlog::level::level_enum>(level));
}

void log_message(int32_t level, const char* message) {
  logger().log(static_cast<spdlog::level::level_enum>(level), spdlog::string_view_t(message));
}

}  // namespace rill::core
