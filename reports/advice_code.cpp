#include "reports/advice_code.hpp"

#include <fmt/format.h>

#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

// One that reads back to x in all four languages.
std::string literal(Type type, double x) {
  std::string text =
      type == Type::f32 ? fmt::format("{}", static_cast<float>(x)) : fmt::format("{}", x);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return type == Type::f32 ? text + "f" : text;
}

}  // namespace

std::string advice_code(const FloatAdvice& advice, Language language) {
  const Recommendation& recommendation = advice.recommendation;
  const Remedy remedy = recommendation.remedy;
  const bool has_floats = language == Language::cpp || language == Language::csharp;
  const Type type = has_floats && remedy != Remedy::wider ? advice.type : Type::f64;

  Fields fields;
  fields.set(std::string(name(remedy)), true);
  fields.set("type", advice.type == Type::f32 ? "float" : "double");
  fields.set("narrow", remedy == Remedy::absolute || remedy == Remedy::recentre);
  fields.set("origin", literal(Type::f64, recommendation.origin));
  fields.set("four_u", literal(type, std::ldexp(4.0, -facts(type).precision)));
  fields.set("least_normal",
             literal(type, std::ldexp(facts(type).least, facts(type).precision - 1)));
  if (remedy != Remedy::relative && remedy != Remedy::exact) {
    fields.set("epsilon", literal(type, has_floats ? recommendation.epsilon
                                                   : recommendation.epsilon_in_doubles));
  }
  constexpr std::array files{"turn.cpp.mustache", "turn.cs.mustache", "turn.js.mustache",
                             "turn.py.mustache"};
  return render(files[static_cast<std::size_t>(language)], fields);
}

}  // namespace seamfuzz::reports
