// An array that is refilled for every batch. Unlike a vector, it grows without clearing what is
// about to be written.
#pragma once

#include <vector>

namespace seamfuzz::fuzz {

template <class T>
class Buffer {
 public:
  // Room for `count` more items, which the caller must write.
  T* grow(std::size_t count) {
    size_ += count;
    if (size_ > items_.size()) items_.resize(2 * size_);
    return items_.data() + (size_ - count);
  }
  void push_back(T item) { *grow(1) = item; }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  const T* data() const { return items_.data(); }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  const T& operator[](std::size_t i) const { return items_[i]; }

 private:
  std::vector<T> items_;
  std::size_t size_ = 0;
};

}  // namespace seamfuzz::fuzz
