// Generated from spec/ by tools/generate. Do not edit.
#include "operation.hpp"

namespace rill::python {
namespace {

using enum Parameter::Kind;

constexpr Operation kOperations[] = {
    {"clip", {{{"x", kOperand, false, -1}, {"low", kOperand, true, -1},
        {"high", kOperand, true, -1}}},
     1, kTakesDtype, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_clip(r.pointer(0), a[0].as<rill_array>(), a[1].as<rill_array>(),
           a[2].as<rill_array>(), options);
     }},
    {"mul_add", {{{"a", kOperand, false, -1}, {"x", kOperand, false, -1},
        {"b", kOperand, false, -1}, {"y", kOperand, false, -1}}},
     1, kTakesDtype, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_mul_add(r.pointer(0), a[0].as<rill_array>(), a[1].as<rill_array>(),
           a[2].as<rill_array>(), a[3].as<rill_array>(), options);
     }},
    {"slice", {{{"x", kViewed, false, -1}, {"axis", kInt32, false, -1},
        {"start", kInt64, false, -1}, {"stop", kInt64, false, -1}, {"step", kInt64, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_slice(r.pointer(0), a[0].as<rill_array>(), a[1].as<int32_t>(),
           a[2].as<int64_t>(), a[3].as<int64_t>(), a[4].as<int64_t>(), options);
     }},
    {"slice_at", {{{"x", kViewed, false, -1}, {"axis", kInt32, false, -1},
        {"index", kInt64, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_slice_at(r.pointer(0), a[0].as<rill_array>(), a[1].as<int32_t>(),
           a[2].as<int64_t>(), options);
     }},
    {"permute_dims", {{{"x", kViewed, false, -1}, {"axes", kInt32s, true, 1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_permute_dims(r.pointer(0), a[0].as<rill_array>(), a[1].as<const int32_t*>(),
           a[1].count, options);
     }},
    {"moveaxis", {{{"x", kViewed, false, -1}, {"source", kInt32s, true, 2},
        {"destination", kInt32s, true, 2}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_moveaxis(r.pointer(0), a[0].as<rill_array>(), a[1].as<const int32_t*>(),
           a[2].as<const int32_t*>(), a[2].count, options);
     }},
    {"matrix_transpose", {{{"x", kViewed, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_matrix_transpose(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"broadcast_to", {{{"x", kViewed, false, -1}, {"shape", kShape, false, 1}}},
     1, kGivesArray, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_broadcast_to(r.pointer(0), a[0].as<rill_array>(), a[1].count,
           a[1].as<const int64_t*>(), options);
     }},
    {"flip", {{{"x", kViewed, false, -1}, {"axes", kInt32s, true, 1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_flip(r.pointer(0), a[0].as<rill_array>(), a[1].as<const int32_t*>(), a[1].count,
           options);
     }},
    {"squeeze", {{{"x", kViewed, false, -1}, {"axes", kInt32s, true, 1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_squeeze(r.pointer(0), a[0].as<rill_array>(), a[1].as<const int32_t*>(),
           a[1].count, options);
     }},
    {"expand_dims", {{{"x", kViewed, false, -1}, {"axes", kInt32s, true, 1}}},
     1, kGivesArray, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_expand_dims(r.pointer(0), a[0].as<rill_array>(), a[1].as<const int32_t*>(),
           a[1].count, options);
     }},
    {"diagonal", {{{"x", kViewed, false, -1}, {"offset", kInt64, false, -1},
        {"axis1", kInt32, false, -1}, {"axis2", kInt32, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_diagonal(r.pointer(0), a[0].as<rill_array>(), a[1].as<int64_t>(),
           a[2].as<int32_t>(), a[3].as<int32_t>(), options);
     }},
    {"read_only_view", {{{"x", kArray, false, -1}}},
     1, kGivesArray, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_read_only_view(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"as_strided", {{{"x", kViewed, false, -1}, {"shape", kShape, false, 1},
        {"strides", kInt64s, false, 1}, {"offset", kInt64, false, -1}}},
     1, kGivesArray, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_as_strided(r.pointer(0), a[0].as<rill_array>(), a[1].count,
           a[1].as<const int64_t*>(), a[2].as<const int64_t*>(), a[3].as<int64_t>(), options);
     }},
    {"real", {{{"x", kViewed, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_real(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"imag", {{{"x", kViewed, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_imag(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"conj_view", {{{"x", kViewed, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_conj_view(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"adjoint", {{{"x", kViewed, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_adjoint(r.pointer(0), a[0].as<rill_array>(), options);
     }},
    {"reshape", {{{"x", kViewed, false, -1}, {"shape", kShape, false, 1},
        {"copy", kInt32, false, -1}}},
     1, 0, -1,
     [](const Slot* a, [[maybe_unused]] Results& r, const rill_options* options) {
       return rill_reshape(r.pointer(0), a[0].as<rill_array>(), a[1].count,
           a[1].as<const int64_t*>(), a[2].as<rill_copy_mode>(), options);
     }},
};

}  // namespace

std::span<const Operation> operations() { return kOperations; }

}  // namespace rill::python
