#include "reports/formats.hpp"

#include <fmt/format.h>

#include "reports/command_text.hpp"
#include "reports/templates.hpp"

namespace seamfuzz::reports {
namespace {

// The plot's frame in the template's viewBox.
constexpr double plot_left = 70;
constexpr double plot_right = 840;
constexpr double plot_top = 40;
constexpr double plot_bottom = 390;

std::string position(double x) { return fmt::format("{:.1f}", x); }

}  // namespace

std::string advice_html(const FloatAdvice& advice, const TradeOffs& trade_offs,
                        const std::string& text) {
  const double first = std::log10(trade_offs.curve.front().epsilon);
  const double last = std::log10(trade_offs.curve.back().epsilon);
  const auto x_of = [&](double exponent) {
    return plot_left +
           (plot_right - plot_left) * (std::max(exponent, first) - first) / (last - first);
  };
  // Zero gets a decade of its own, below one.
  const double decades = std::log10(static_cast<double>(trade_offs.cases)) + 1;
  const auto y_of = [&](std::uint64_t count) {
    return plot_bottom - (plot_bottom - plot_top) *
                             (count == 0 ? 0 : std::log10(static_cast<double>(count)) + 1) /
                             decades;
  };

  Fields fields;
  for (auto exponent = static_cast<int>(std::ceil(first)); exponent <= last; ++exponent) {
    fields.add("x_ticks")
        .set("at", position(x_of(exponent)))
        .set("label", fmt::format("1e{}", exponent));
  }

  for (std::uint64_t count = 0; count <= trade_offs.cases;
       count = std::max<std::uint64_t>(1, 10 * count)) {
    fields.add("y_ticks")
        .set("at", position(y_of(count)))
        .set("label",
             count < 1000 ? count_text(count) : fmt::format("1e{:.0f}", std::log10(count)));
  }
  const auto curve = [&](std::uint64_t TradeOff::*count) {
    std::string points;
    for (const TradeOff& step : trade_offs.curve) {
      points += position(x_of(std::log10(step.epsilon))) + "," + position(y_of(step.*count)) + " ";
    }
    return points;
  };

  const double bound = advice.portable_epsilon().value();
  const double bound_x = x_of(std::log10(bound));
  fields.set("css", asset("page.css"));
  fields.set("setting", setting_text(advice.type, advice.conditions));
  fields.set("headline", advice_headline(advice));
  fields.set("bound", shortest_decimal(advice.type, bound));
  fields.flag("is_on_the_right", bound_x > (plot_left + plot_right) / 2);
  fields.set("bound_x", position(bound_x));
  fields.set("safe_width", position(plot_right - bound_x));
  fields.set("wrong_signs", curve(&TradeOff::wrong_signs));
  fields.set("false_collinears", curve(&TradeOff::false_collinears));
  fields.set("cases", count_text(trade_offs.cases));
  fields.set("text", text);
  fields.flag("has_formula", advice.formula.has_value());
  return render("trade_offs.html.mustache", fields);
}

}  // namespace seamfuzz::reports
