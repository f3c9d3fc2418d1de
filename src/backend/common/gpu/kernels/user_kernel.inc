// What a user's kernel has besides the dialect. Needs rill_group_size().
#define rill_index() ((i64)rill_group() * rill_group_size() + rill_item())
#define rill_item_count() (rill_given.words[0])
#define rill_offset(array, index) rill_offset_in(array##_shape, array##_strides, array##_rank, index)
#define RILL_MAYBE_UNUSED __attribute__((unused))

// Structs, so that arithmetic on their bits does not compile.
typedef struct { u16 bits; } f16;
typedef struct { u16 bits; } bf16;

RILL_FUNCTION i64 rill_offset_in(const i64* shape, const i64* strides, int rank, i64 index) {
  i64 offset = 0;
  for (int axis = rank - 1; axis > 0; --axis) {
    offset += index % shape[axis] * strides[axis];
    index /= shape[axis];
  }
  return offset + index * strides[0];
}
