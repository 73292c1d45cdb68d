// The exact Quickhull beside Qhull and CGAL, and what a face limit costs on a sphere.
#include <fmt/format.h>
#include <seamfuzz/algorithms/quickhull.hpp>
#include <seamfuzz/kernels/adaptive.hpp>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <functional>

#include "bench/hull/peers.hpp"
#include "fuzz/generators/random.hpp"
#include "fuzz/process/clock.hpp"
#include "oracle/hull_flaws.hpp"

namespace seamfuzz::bench {
namespace {

using Cloud = std::vector<Point3d>;
using Build = std::function<Cloud(const Cloud&)>;

Cloud draw(std::size_t size, bool is_sphere, std::uint64_t seed = 1) {
  fuzz::Random random(seed);
  Cloud cloud;
  cloud.reserve(size);
  while (cloud.size() < size) {
    const auto p = make_point<Point3d>([&](auto) { return random.signed_unit(); });
    if (dot(p, p) <= 1) cloud.push_back(is_sphere ? unit_vector(p) : p);
  }
  return cloud;
}

Cloud hull_by_seamfuzz(const Cloud& points, std::size_t max_faces = no_face_limit) {
  std::vector<bool> is_corner(points.size());
  for (const HullFace& face : quickhull(Adaptive<double>{}, points, max_faces)) {
    for (const int i : face) is_corner[static_cast<std::size_t>(i)] = true;
  }
  Cloud corners;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (is_corner[i]) corners.push_back(points[i]);
  }
  return corners;
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

// The least time of three runs or more, and the memory that the first adds. It has a process of its
// own, whose peak no other has raised.
void print_cell(const Build& build, std::size_t size, bool is_sphere) {
  std::fflush(stdout);
  if (fork() != 0) return static_cast<void>(wait(nullptr));
  const Cloud points = draw(size, is_sphere);
  const double before = peak_megabytes();
  const std::size_t corners = build(points).size();
  const double megabytes = peak_megabytes() - before;
  double least = INFINITY;
  const double end = fuzz::now() + 0.5;
  for (int runs = 0; runs < 3 || fuzz::now() < end; ++runs) {
    const double start = fuzz::now();
    build(points);
    least = std::min(least, fuzz::now() - start);
  }
  fmt::print(" {:.2f} ms, {:.0f} MB, {} corners |", 1000 * least, megabytes, corners);
  std::fflush(stdout);
  _exit(0);
}

void print_speeds() {
  fmt::print("| Points | seamfuzz | Qhull | CGAL |\n|---|---|---|---|\n");
  for (const bool is_sphere : {false, true}) {
    for (std::size_t size = 1000; size <= 1'000'000; size *= 10) {
      fmt::print("| {} {} |", size, is_sphere ? "on a sphere" : "in a ball");
      print_cell([](const Cloud& p) { return hull_by_seamfuzz(p); }, size, is_sphere);
      print_cell([](const Cloud& p) { return hull_by_qhull(p, "Qt"); }, size, is_sphere);
      print_cell(hull_by_cgal, size, is_sphere);
      fmt::print("\n");
    }
  }
}

// The median of 11 spheres, as a share of the diameter.
double lost_percent(const Build& build, std::size_t size) {
  std::vector<double> lost;
  for (std::uint64_t seed = 1; seed <= 11; ++seed) {
    const Cloud points = draw(size, true, seed);
    const auto furthest = oracle::furthest_outside(oracle::Hull3d(build(points)), points);
    lost.push_back(furthest ? 50 * furthest->depth : 0);
  }
  std::ranges::sort(lost);
  return lost[5];
}

void print_losses() {
  fmt::print(
      "\n| Face limit | Points on the sphere | Lost by seamfuzz | By Qhull's TA "
      "|\n|--:|--:|--:|--:|\n");
  for (const std::size_t limit : {63U, 255U, 1023U}) {
    for (const std::size_t size : {1000U, 100'000U}) {
      // Qhull counts the vertices that it adds to the first four.
      const std::string options = fmt::format("Qt TA{}", (limit + 4) / 2 - 4);
      fmt::print("| {} | {} | {:.1f}% | {:.1f}% |\n", limit, size,
                 lost_percent([&](const Cloud& p) { return hull_by_seamfuzz(p, limit); }, size),
                 lost_percent([&](const Cloud& p) { return hull_by_qhull(p, options); }, size));
    }
  }
}

}  // namespace
}  // namespace seamfuzz::bench

int main() {
  seamfuzz::bench::print_speeds();
  seamfuzz::bench::print_losses();
}
