// Offers the library's hulls in space and its decompositions on one kernel.
#pragma once

#include <seamfuzz/adapter.hpp>
#include <seamfuzz/algorithms/cutting_planes.hpp>
#include <seamfuzz/algorithms/ear_clipping.hpp>
#include <seamfuzz/algorithms/quickhull.hpp>

namespace seamfuzz::fuzz {

template <Kernel K>
void declare_colliders(Adapter<typename K::Coordinate> adapter, K k) {
  if constexpr (PolynomialKernel<K>)
    adapter.hull3d([k](auto points) { return quickhull(k, points); }).method("quickhull");
  if constexpr (FloatingKernel<K>) {
    adapter.hull3d([k](auto points) { return quickhull_with_epsilon(k, points); })
        .method("quickhull-epsilon")
        .flawed("points within epsilon of a face are lost");
  }
  adapter.decomposition([k](auto ring) { return ear_clipping(k, ring); })
      .method("ear-clipping")
      .cuts_along_diagonals()
      .partition();
  adapter.decomposition([k](auto ring) { return hertel_mehlhorn(k, ring); })
      .method("hertel-mehlhorn")
      .cuts_along_diagonals()
      .partition();
}

// For floats, and for numbers that cannot overflow.
template <NumberKernel K>
void declare_cutting_planes(Adapter<typename K::Coordinate> adapter, K k) {
  adapter.decomposition3d([k](auto mesh) { return cutting_planes(k, mesh); })
      .method("cutting-planes")
      .partition();
}

}  // namespace seamfuzz::fuzz
