// Runs the library's algorithms on top of a user's `orient`.
#include "fuzz/builtin/declare.hpp"
#include "fuzz/functions/native.hpp"
#include "fuzz/process/caller.hpp"
#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

class Predicate {
 public:
  explicit Predicate(Function orient) : orient_(std::move(orient)) {}

  // Throws if the function gives no answer, which makes the derived call a crash.
  Turn operator()(Point2d a, Point2d b, Point2d c) {
    // Only workers get here, so each makes its own batch.
    if (!caller_) caller_.emplace(orient_, batch_.emplace(16), Isolation::none);
    question_.xy() = {a, b, c};
    calls_.clear();
    calls_.add(question_, {0, 1, 2});
    calls_.end_case();
    caller_->run(calls_);
    if (calls_.answers[0].status != abi::answered) {
      throw std::runtime_error(calls_.messages.empty()
                                   ? "orient gave no answer"
                                   : "in orient, " + calls_.messages.begin()->second);
    }
    return turn_of(calls_.answers[0].code * orient_.conventions.sign);
  }

 private:
  Function orient_;
  std::optional<SharedBatch> batch_;
  std::optional<Caller> caller_;
  Case question_;
  Calls calls_;
};

template <class T>
struct Borrowed {
  using Coordinate = T;

  std::shared_ptr<Predicate> predicate;

  Turn orient(Point<T> a, Point<T> b, Point<T> c) const {
    const auto wide = [](Point<T> p) {
      return Point2d{static_cast<double>(p.x), static_cast<double>(p.y)};
    };
    return (*predicate)(wide(a), wide(b), wide(c));
  }
};

}  // namespace

std::vector<Function> derive_from(const Function& orient) {
  if (!orient.domain.text.empty()) {
    throw std::runtime_error("cannot derive from " + orient.name.id() +
                             ": the algorithms would go outside its domain");
  }
  if (orient.conventions.ties_take_a_side) {
    throw std::runtime_error("cannot derive from " + orient.name.id() +
                             ": the algorithms need to be told when points are collinear");
  }
  const auto registry = std::make_shared<Registry>();
  with_native(orient.name.type, [&]<class T>(T) {
    declare_sign_methods(registry->add<T>(orient.name.kernel),
                         Borrowed<T>{std::make_shared<Predicate>(orient)});
  });
  std::vector<Function> functions = load_functions(*registry->table(), registry);
  std::erase_if(functions, [](const Function& function) { return function.signature->is_turn(); });
  for (Function& function : functions) {
    function.name.method = orient.name.method.empty() ? "derived" : "derived-" + orient.name.method;
    function.range = orient.range;
    function.setup_seconds = orient.setup_seconds;
    function.source = orient.source;
    function.source->derived = true;
  }
  return functions;
}

}  // namespace seamfuzz::fuzz
