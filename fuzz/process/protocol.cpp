#include "fuzz/process/protocol.hpp"

#include <bit>
#include <charconv>
#include <stdexcept>

#include "fuzz/operations/operation.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t hex_digits = 16;

// Takes the text up to the next separator off the front.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

void append_number(std::string& text, double x) {
  const auto bits = std::bit_cast<std::uint64_t>(x);
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[bits >> shift & 15];
}

std::optional<double> parse_number(std::string_view word) {
  std::uint64_t bits = 0;
  const char* end = word.data() + word.size();
  if (word.size() != hex_digits || std::from_chars(word.data(), end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  return std::bit_cast<double>(bits);
}

std::optional<abi::Answer> parse_points(std::string_view line, std::vector<P>& points) {
  if (take(line, ' ') != "points") return std::nullopt;
  points.clear();
  while (!line.empty()) {
    const std::optional<double> x = parse_number(take(line, ' '));
    const std::optional<double> y = parse_number(take(line, ' '));
    if (!x || !y) return std::nullopt;
    points.push_back({*x, *y});
  }
  return abi::Answer{abi::answered, static_cast<std::int32_t>(points.size()), 0};
}

}  // namespace

Description parse_description(std::string_view line) {
  std::string_view rest = line;
  Description description;
  const bool is_function = take(rest, '\t') == "function";
  description.kernel = take(rest, '\t');
  description.operation = take(rest, '\t');
  description.type = take(rest, '\t');
  if (!is_function || description.type.empty()) {
    throw std::runtime_error(
        "expected a 'function' line with tabs between its fields, or 'ready', not '" +
        std::string(line.substr(0, 80)) + "'");
  }
  while (!rest.empty()) {
    std::string_view value = take(rest, '\t');
    const std::string key(take(value, '='));
    (key == "method" ? description.method : description.properties[key]) = value;
  }
  return description;
}

std::string request_text(std::size_t number, const Calls& calls, std::size_t first,
                         std::size_t end) {
  std::string text = "call " + std::to_string(number) + " " + std::to_string(end - first) + "\n";
  for (std::size_t i = first; i < end; ++i) {
    for (const P p : calls.points_of(i)) {
      for (const double x : {p.x, p.y}) {
        append_number(text, x);
        text += ' ';
      }
    }
    text.back() = '\n';
  }
  return text;
}

bool parse_answer(const Function& function, std::string_view line, Calls& calls, std::size_t i) {
  std::optional<abi::Answer> answer;
  if (std::string_view message = line; take(message, ' ') == "error") {
    answer = {abi::threw, 0, 0};
    calls.messages[i] = message.substr(0, 200);
  } else if (function.operation->returns_points()) {
    answer = parse_points(line, calls.outputs[i]);
  } else {
    answer = function.operation->parse(function, line, parse_number(line));
  }
  if (answer) calls.answers[i] = *answer;
  return answer.has_value();
}

}  // namespace seamfuzz::fuzz
