#include "fuzz/operations/containment.hpp"

#include "fuzz/judging/answers.hpp"
#include "fuzz/judging/faces.hpp"
#include "fuzz/judging/rings.hpp"
#include "oracle/depth.hpp"
#include "oracle/typed.hpp"

namespace seamfuzz::fuzz {
namespace {

// A bool is one of the first two.
constexpr std::array<std::string_view, 3> words{"outside", "inside", "boundary"};

Location locate(Ring call, const Conventions& conventions) {
  if (call.size() == 4) return oracle::point_in_triangle(call[0], call[1], call[2], call[3]);
  const Location even_odd = oracle::point_in_polygon(call[0], call.from(1));
  if (even_odd != Location::outside || !conventions.non_zero_fill) return even_odd;
  return oracle::winding_number(call[0], call.from(1)) != 0 ? Location::inside : Location::outside;
}

std::optional<Kind> location_kind(const Trial& trial, Location exact, int got) {
  const bool on_boundary = exact == Location::boundary;
  if (trial.function().yes_or_no) {
    return yes_or_no_fault(got != 0, exact == Location::inside, on_boundary,
                           trial.conventions().boundary);
  }
  if (got == static_cast<int>(exact)) return std::nullopt;
  return kind_of_mismatch(on_boundary, got == static_cast<int>(Location::boundary));
}

// Whether the function gets the call right once its zero-length edges are gone.
bool repeats_are_at_fault(const Trial& trial, Ring call, Location exact) {
  const std::optional<abi::Answer> answer = ask_without_repeats(trial, call, 1);
  return answer && !location_kind(trial, exact, answer->code);
}

std::optional<Failure> fault(const Trial& trial, std::size_t i, Location exact) {
  const std::optional<Kind> kind = location_kind(trial, exact, trial.answer(i).code);
  if (!kind) return std::nullopt;
  const Ring call = trial.call(i);
  const Ring ring = call.from(1);
  // Under the non-zero rule an edge can run through the inside, and a point on it is fairly either.
  if (exact == Location::boundary && trial.conventions().non_zero_fill &&
      trial.answer(i).code == static_cast<int>(Location::inside) && !oracle::is_simple(ring) &&
      !oracle::is_flat(ring)) {
    return std::nullopt;
  }
  const bool degenerate = oracle::is_flat(ring) || repeats_are_at_fault(trial, call, exact);
  return Failure{degenerate ? Kind::degenerate : *kind,
                 exact == Location::boundary ? 0 : oracle::distance_to_ring(call[0], ring)};
}

}  // namespace

std::vector<std::string> Containment::convention_keys(bool yes_or_no) const {
  std::vector<std::string> keys;
  if (yes_or_no) keys.emplace_back("boundary");
  if (max_vertices_ > 3) keys.emplace_back("fill");
  return keys;
}

bool Containment::admits(const Function& function, const Case& input) const {
  if (input.scene != Scene::none) {
    return input.scene != Scene::mesh && admits_faces(function, input, max_vertices_);
  }
  const Ring ring = Ring(input.points).from(1);
  return ring.size() <= max_vertices_ && function.domain.admits_ring(ring);
}

void Containment::ask(const Function& function, const Case& input, Calls& calls) const {
  if (input.scene == Scene::none) return ask_ring_orders(function.domain, input, 1, calls);
  for (const Indices& face : input.parts) calls.add(input, {0}, face);
}

void Containment::judge(Trial& trial) const {
  if (trial.input().scene == Scene::none) {
    const Location exact = locate(trial.input().points, trial.conventions());
    return judge_orders(
        trial, [&](std::size_t i) { return trial.answer(i).code; },
        [&](std::size_t i) { return fault(trial, i, exact); });
  }
  std::vector<Location> exact(trial.size());
  judge_each_call(trial, [&](std::size_t i) {
    exact[i] = locate(trial.call(i), trial.conventions());
    return fault(trial, i, exact[i]);
  });
  judge_seams(trial, exact);
}

std::optional<abi::Answer> Containment::parse(const Function& function, std::string_view word,
                                              std::optional<double> /*number*/) const {
  return parse_word(function, words, word);
}

Reply Containment::read(const Trial& trial, std::size_t i) const {
  return word_for(words, trial.answer(i).code);
}

Reply Containment::exact(Ring call, const Conventions& conventions) const {
  return word_for(words, static_cast<int>(locate(call, conventions)));
}

Reply Containment::as_typed(const oracle::Typed& points) const {
  return word_for(words, static_cast<int>(points.point_in_polygon()));
}

double Containment::margin(Ring call) const {
  return oracle::distance_to_ring(call[0], call.from(1));
}

bool Containment::is_axis_aligned(Ring call) const {
  const Ring ring = call.from(1);
  if (count_slanted(ring) == 0) return true;
  if (ring.size() != 3 || count_slanted(ring) != 1) return false;
  // A right triangle, as long as the point is not on the line of its slanted side.
  for (std::size_t i = 0; i < 3; ++i) {
    if (!is_axis_parallel(ring[i], ring.after(i))) {
      return oracle::orient(ring[i], ring.after(i), call[0]) != Turn::collinear;
    }
  }
  return false;
}

}  // namespace seamfuzz::fuzz
