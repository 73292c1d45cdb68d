#include "reports/reproducer.hpp"

#include "reports/templates.hpp"
#include "reports/text.hpp"

namespace seamfuzz::reports {
std::string advice_code(const FloatAdvice& advice, Language language) {
  const Recommendation& recommendation = advice.recommendation;
  const Remedy remedy = recommendation.remedy;
  const bool has_floats = language == Language::cpp || language == Language::csharp;
  const Type type = has_floats && remedy != Remedy::wider ? advice.type : Type::f64;

  Fields fields;
  fields.flag(std::string(name(remedy)));
  fields.set("type", advice.type == Type::f32 ? "float" : "double");
  fields.flag("narrow", remedy == Remedy::absolute || remedy == Remedy::recentre);
  fields.set("origin", number_literal(Type::f64, recommendation.origin));
  fields.set("four_u", number_literal(type, std::ldexp(4.0, -facts(type).precision)));
  fields.set("least_normal",
             number_literal(type, std::ldexp(facts(type).least, facts(type).precision - 1)));
  if (remedy != Remedy::relative && remedy != Remedy::exact) {
    fields.set("epsilon", number_literal(type, has_floats ? recommendation.epsilon
                                                          : recommendation.epsilon_in_doubles));
  }
  constexpr std::array files{"turn.cpp.mustache", "turn.cs.mustache", "turn.js.mustache",
                             "turn.py.mustache"};
  return render(files[static_cast<std::size_t>(language)], fields);
}

}  // namespace seamfuzz::reports
