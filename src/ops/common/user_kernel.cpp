#include "ops/common/user_kernel.hpp"

#include <rill/primitives/user_kernel.h>

#include <map>

#include "core/runtime/device.hpp"
#include "core/runtime/lock.hpp"
#include "core/schedule/task/task.hpp"
#include "ops/common.hpp"
#include "ops/common/kernel_names.hpp"
#include "ops/common/primitive.hpp"

namespace rill::ops {
namespace {

constexpr int kLargestUserGroup = 1024;

// A kernel that is defined again, as within a loop, gets the same number and so the same binary.
int64_t identity_of(const std::string& attributes) {
  static auto* const known = new std::map<std::string, int64_t>;
  return known->emplace(attributes, known->size()).first->second;
}

rill_scalar_bits two_words(int64_t first, int64_t second) {
  return {{static_cast<uint64_t>(first), static_cast<uint64_t>(second)}};
}

}  // namespace

// It is released without the lock.
struct UserKernel::HostFunction {
  ~HostFunction() {
    if (is_accepted && destroy != nullptr) destroy(context);
  }

  decltype(rill_kernel_definition::host) run = nullptr;
  void (*destroy)(void*) = nullptr;
  void* context = nullptr;
  bool is_accepted = false;
};

UserKernel::UserKernel(const rill_kernel_definition& definition)
    : name_(definition.name),
      takes_strides_((definition.flags & RILL_KERNEL_STRIDED) != 0),
      host_(std::make_shared<HostFunction>()) {
  check_identifier(name_, "the kernel's name");
  if (definition.count > RILL_USER_KERNEL_MOST_PARAMETERS) {
    fail(RILL_ERROR_ARGUMENT, "kernel ", name_, " has ", definition.count,
         " parameters; the limit is ", int{RILL_USER_KERNEL_MOST_PARAMETERS});
  }
  for (const rill_kernel_parameter& parameter :
       std::span(definition.parameters, definition.count)) {
    const uint64_t bit = uint64_t{1} << count();
    if (parameter.role == RILL_KERNEL_SCALAR) scalars_ |= bit;
    if (parameter.role == RILL_KERNEL_OUTPUT || parameter.role == RILL_KERNEL_UPDATE)
      written_ |= bit;
    names_.emplace_back(parameter.name);
    roles_.push_back(parameter.role);
    dtypes_.push_back(parameter.dtype);
  }
  check_parameter_names(names_);
  if (written_ == 0)
    fail(RILL_ERROR_ARGUMENT, "kernel ", name_, " has no output, and updates nothing");
  const std::array bodies = {definition.source, definition.cuda_source, definition.opencl_source};
  if (definition.host == nullptr &&
      std::ranges::all_of(bodies, [](const char* body) { return body == nullptr || *body == 0; })) {
    fail(RILL_ERROR_ARGUMENT, "kernel ", name_, " has no source and no host function");
  }
  host_->run = definition.host;
  host_->destroy = definition.destroy;
  host_->context = definition.context;

  rill_user_kernel_attributes fixed{.scalars = scalars_, .written = written_};
  attributes_.assign(reinterpret_cast<const char*>(&fixed), sizeof fixed);
  const auto add = [&](const char* text) {
    attributes_.append(text != nullptr ? text : "").push_back('\0');
  };
  add(definition.name);
  add(definition.header);
  for (const char* body : bodies) add(body);
  for (const std::string& name : names_) add(name.c_str());
  fixed.identity = identity_of(attributes_);
  std::memcpy(attributes_.data(), &fixed, sizeof fixed);
}

UserKernel::~UserKernel() {
  if (host_->destroy == nullptr) return;
  defer([host = std::move(host_)]() mutable {
    const Unlocked unlocked;
    host.reset();
  });
}

void UserKernel::accept() { host_->is_accepted = true; }

void UserKernel::check_argument(Arguments arguments, int index) const {
  const Array& x = *arguments[index];
  const char* name = name_of_parameter(index);
  const rill_dtype wanted = dtype_or(dtypes_[index], x.dtype);
  bool fits = wanted == x.dtype;
  if (is_scalar(index)) {
    if (x.rank() > 0)
      fail(RILL_ERROR_SHAPE, name, " has shape ", x.shape(), ", and kernel ", name_,
           " takes a scalar");
    fits = fits || (x.is_weak ? promote_weak(wanted, x.dtype) == wanted
                              : casts_within_kind(x.dtype, wanted));
  } else if (!x.storage) {
    fail(RILL_ERROR_ARGUMENT, name, " is a weak scalar, and kernel ", name_, " takes an array");
  }
  if (!fits)
    fail(RILL_ERROR_TYPE, name, " is ", name_of(x.dtype), ", and kernel ", name_, " takes ",
         name_of(wanted));
  if (!is_written(index)) return;
  writable(x, name);
  for (int other = 0; other < index; ++other) {
    if (!is_written(other) || !may_overlap(x, *arguments[other])) continue;
    fail(RILL_ERROR_ARGUMENT, names_[other], " and ", name, " may overlap, and kernel ", name_,
         " writes both");
  }
}

// A body that has an item for each element would run past the end of a smaller array.
int64_t UserKernel::size_of_each(Arguments arguments) const {
  const int first = std::countr_zero(written_);
  for (int i = 0; i < count(); ++i) {
    if (is_scalar(i) || arguments[i]->shape() == arguments[first]->shape()) continue;
    fail(RILL_ERROR_SHAPE, names_[i], " has shape ", arguments[i]->shape(), " and ", names_[first],
         " has ", arguments[first]->shape(), ", so kernel ", name_, " needs a count of items");
  }
  return arguments[first]->size();
}

// What the code works on in place of an argument. False if it can take the argument itself.
Array UserKernel::stand_in(Arguments arguments, int index, bool is_on_host) const {
  const Array& x = *arguments[index];
  bool needs_copy = x.conjugated || !(takes_strides_ || x.layout.is_row_major());
  for (int other = 0; other < count() && x.storage && !is_written(index); ++other) {
    needs_copy |= is_written(other) && may_overlap(x, *arguments[other]);
  }
  if (is_scalar(index)) {
    Array value = dtypes_[index] == RILL_DTYPE_DEFAULT ? strong(x) : convert(x, dtypes_[index]);
    return needs_copy || (is_on_host && !value.storage) ? copy_step(value) : value;
  }
  if (!needs_copy) return {};
  return is_read(index) ? copy_step(x) : new_array(x.dtype, x.shape());
}

void UserKernel::launch_on_device(Arguments arguments, int64_t items, int32_t group_size) const {
  PrimitiveOperands operands;
  SmallVector<rill_scalar_bits, 16> scalars;
  for (int i = 0; i < count(); ++i) {
    const Array& x = *arguments[i];
    operands.push_back(
        {&x, (is_read(i) ? RILL_OPERAND_READ : 0) | (is_written(i) ? RILL_OPERAND_WRITTEN : 0)});
    scalars.push_back(is_scalar(i) ? x.value : two_words(x.rank(), 0));
    for (int axis = 0; axis < x.rank(); ++axis)
      scalars.push_back(two_words(x.shape()[axis], x.layout.strides[axis]));
    if (is_written(i) && x.storage && x.dtype == RILL_BOOL) x.storage->was_written_by_task = true;
  }
  const std::array<int64_t, 2> shape = {items, group_size};
  submit_primitive(context(), {RILL_PRIMITIVE_USER_KERNEL, shape, operands, scalars,
                               std::as_bytes(std::span(attributes_))});
}

void UserKernel::run_on_host(Arguments arguments) const {
  std::vector<TaskArgument> declared;
  declared.reserve(arguments.size());
  for (int i = 0; i < count(); ++i) declared.push_back({*arguments[i], is_read(i), is_written(i)});
  using Share = std::shared_ptr<HostFunction>;
  auto share = std::make_unique<Share>(host_);
  const rill_task task{.size = sizeof task,
                       .name = name_.c_str(),
                       .run =
                           [](void* own, const rill_task_frame* frame) {
                             const HostFunction& host = **static_cast<Share*>(own);
                             return host.run(host.context, frame);
                           },
                       .destroy = [](void* own) { delete static_cast<Share*>(own); },
                       .context = share.get()};
  submit_task(context(), false, task, declared);
  share.release();  // NOLINT(bugprone-unused-return-value): the task has it now
}

void UserKernel::launch(Arguments arguments, int64_t items, int32_t group_size) const {
  if (items < -1) fail(RILL_ERROR_ARGUMENT, "items is ", items, ", which is negative");
  if (group_size < 0 || group_size > kLargestUserGroup) {
    fail(RILL_ERROR_ARGUMENT, "group_size is ", group_size, ", not from 0 to ", kLargestUserGroup);
  }
  for (int i = 0; i < count(); ++i) check_argument(arguments, i);
  if (items == -1) items = size_of_each(arguments);
  const Device& device = context().device();
  const bool is_on_host = device.has(RILL_DEVICE_HOST_MEMORY);
  if (is_on_host && host_->run == nullptr) {
    fail(RILL_ERROR_UNSUPPORTED, "kernel ", name_, " has no host function, and ", device.label(),
         " compiles no source; give it one, or move the arrays to CUDA or OpenCL");
  }
  if (items == 0) return;

  std::vector<Array> stand_ins;
  SmallVector<const Array*, 8> used;
  for (int i = 0; i < count(); ++i) {
    const Array& x = *arguments[i];
    // A primitive's operand that has no elements has no storage.
    Array other = x.size() == 0 && !is_on_host ? Array{.layout = x.layout, .dtype = x.dtype}
                                               : stand_in(arguments, i, is_on_host);
    if (other) stand_ins.reserve(arguments.size());
    used.push_back(other ? &stand_ins.emplace_back(std::move(other)) : &x);
  }
  if (is_on_host) {
    run_on_host(used);
  } else {
    launch_on_device(used, items, group_size);
  }
  for (int i = 0; i < count(); ++i) {
    if (is_written(i) && used[i] != arguments[i] && used[i]->size() > 0)
      store(*arguments[i], *used[i]);
  }
}

}  // namespace rill::ops
