#pragma once

#include <boost/interprocess/anonymous_shared_memory.hpp>
#include <memory>

namespace seamfuzz::fuzz {

// A zeroed T, and `extra` bytes after it, shared with the processes that are forked later.
template <class T>
std::shared_ptr<T> share_with_children(std::size_t extra = 0) {
  namespace ipc = boost::interprocess;
  const auto region =
      std::make_shared<ipc::mapped_region>(ipc::anonymous_shared_memory(sizeof(T) + extra));
  return {region, new (region->get_address()) T{}};
}

}  // namespace seamfuzz::fuzz
