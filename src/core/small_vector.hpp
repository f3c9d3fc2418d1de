#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <new>
#include <span>
#include <utility>

namespace rill::core {

// A vector that holds its first N elements inline, so that building a step allocates little.
template <class T, size_t N>
class SmallVector {
 public:
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name

  SmallVector() {}  // NOLINT(modernize-use-equals-default): `{}` must not zero the inline bytes
  explicit SmallVector(size_t count, const T& value = T()) { resize(count, value); }
  SmallVector(const T* first, const T* last) { append({first, last}); }
  SmallVector(std::initializer_list<T> values) : SmallVector(values.begin(), values.end()) {}
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector(SmallVector&& other) noexcept { take(other); }
  ~SmallVector() { reset(); }

  SmallVector& operator=(const SmallVector& other) {
    if (this != &other) {
      clear();
      append(other);
    }
    return *this;
  }
  SmallVector& operator=(SmallVector&& other) noexcept {
    if (this != &other) {
      reset();
      take(other);
    }
    return *this;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  const T* begin() const { return data_; }
  T* end() { return data_ + size_; }
  const T* end() const { return data_ + size_; }
  T& operator[](ptrdiff_t index) { return data_[index]; }
  const T& operator[](ptrdiff_t index) const { return data_[index]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }
  bool contains(const T& value) const { return std::find(begin(), end(), value) != end(); }

  void push_back(T value) {
    reserve(size_ + 1);
    new (data_ + size_++) T(std::move(value));
  }
  void append(std::span<const T> values) {
    reserve(size_ + static_cast<int>(values.size()));
    for (const T& value : values) new (data_ + size_++) T(value);
  }
  void insert(int index, T value) {
    push_back(std::move(value));
    std::rotate(begin() + index, end() - 1, end());
  }
  void pop_back() { data_[--size_].~T(); }
  void erase(int index) {
    std::move(begin() + index + 1, end(), begin() + index);
    pop_back();
  }
  void truncate(int count) {
    while (size_ > count) pop_back();
  }
  void clear() { truncate(0); }
  void resize(size_t count, const T& value = T()) {
    const int wanted = static_cast<int>(count);
    truncate(wanted);
    reserve(wanted);
    while (size_ < wanted) new (data_ + size_++) T(value);
  }

  friend bool operator==(const SmallVector& a, const SmallVector& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const T& x, const T& y) { return x == y; });
  }

 private:
  T* inline_data() { return reinterpret_cast<T*>(inline_); }

  void reserve(int count) {
    if (count > capacity_) grow(std::max(count, 2 * capacity_));
  }
  [[gnu::noinline]] void grow(int capacity) {
    T* moved = std::allocator<T>().allocate(capacity);
    std::uninitialized_move(begin(), end(), moved);
    const int size = size_;
    reset();
    data_ = moved;
    size_ = size;
    capacity_ = capacity;
  }
  void reset() {
    clear();
    if (data_ != inline_data()) std::allocator<T>().deallocate(data_, capacity_);
    data_ = inline_data();
    capacity_ = N;
  }
  void take(SmallVector& other) {
    if (other.data_ == other.inline_data()) {
      for (T& value : other) new (data_ + size_++) T(std::move(value));
      other.clear();
    } else {
      data_ = std::exchange(other.data_, other.inline_data());
      size_ = std::exchange(other.size_, 0);
      capacity_ = std::exchange(other.capacity_, N);
    }
  }

  T* data_ = inline_data();
  int size_ = 0;
  int capacity_ = N;
  alignas(T) std::byte inline_[N * sizeof(T)];  // NOLINT(bugprone-sizeof-expression)
};

}  // namespace rill::core
