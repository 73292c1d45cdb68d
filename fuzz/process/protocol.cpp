#include "fuzz/process/runner.hpp"

#include <bit>
#include <charconv>
#include <stdexcept>

#include "oracle/region.hpp"

namespace seamfuzz::fuzz {
namespace {

constexpr std::size_t hex_digits = 16;

// Takes the text up to the next separator off the front.
std::string_view take(std::string_view& text, char separator) {
  const std::string_view word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

// Each with a space after it.
void append_numbers(std::string& text, std::span<const double> numbers) {
  static constexpr auto digit_pairs = [] {
    std::array<std::array<char, 2>, 256> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
      all[i] = {"0123456789abcdef"[i / 16], "0123456789abcdef"[i % 16]};
    return all;
  }();
  const std::size_t start = text.size();
  text.resize(start + numbers.size() * (hex_digits + 1), ' ');
  for (char* next = text.data() + start; const double x : numbers) {
    for (int shift = 56; shift >= 0; shift -= 8)
      next =
          std::copy_n(digit_pairs[std::bit_cast<std::uint64_t>(x) >> shift & 255].data(), 2, next);
    ++next;
  }
}

void append_region(std::string& text, PointSpan call) {
  append_numbers(text, call[0]);
  for (const RegionRing<double>& ring : oracle::rings_of(call.xy())) {
    text += ring.is_hole ? "hole " : "outline ";
    append_numbers(text, {reinterpret_cast<const double*>(ring.data()), 2 * ring.size()});
  }
}

std::optional<double> parse_number(std::string_view word) {
  std::uint64_t bits = 0;
  const char* end = word.data() + word.size();
  if (word.size() != hex_digits || std::from_chars(word.data(), end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  return std::bit_cast<double>(bits);
}

bool parse_numbers(std::string_view text, std::vector<double>& numbers) {
  numbers.clear();
  while (!text.empty()) {
    const std::optional<double> x = parse_number(take(text, ' '));
    if (!x) return false;
    numbers.push_back(*x);
  }
  return true;
}

std::optional<abi::Answer> parse_parts(const Signature& signature, std::string_view line,
                                       Parts& parts) {
  const std::string_view word = take(line, ' ');
  parts.clear(signature.dimension);
  parts.are_surfaces = word == "surfaces" && signature.has_mesh();
  if (word != "parts" && !parts.are_surfaces) return std::nullopt;
  for (std::vector<double> numbers; !line.empty(); parts.add(numbers)) {
    const std::string_view part = take(line, '|');
    if (!parse_numbers(part == " " ? "" : part, numbers) ||
        numbers.size() % (parts.are_surfaces ? 9 : signature.dimension) != 0)
      return std::nullopt;
    if (line.starts_with(' ')) line.remove_prefix(1);
  }
  return {{abi::answered, static_cast<std::int32_t>(parts.size()), parts.are_surfaces ? 1.0 : 0.0}};
}

std::optional<abi::Answer> parse_points(const Signature& signature, std::string_view line,
                                        PointList& points) {
  std::vector<double> numbers;
  if (take(line, ' ') != "points" || !parse_numbers(line, numbers)) return std::nullopt;
  const std::size_t count = numbers.size() / signature.dimension;
  const bool is_hit = signature.returns == Returns::fraction;
  if (numbers.size() % signature.dimension != 0 || (is_hit && count != 1)) return std::nullopt;
  std::ranges::copy(numbers, points.reset(signature.dimension, count).begin());
  return {{abi::answered, is_hit ? abi::hit_at_point : static_cast<std::int32_t>(count), 0}};
}

// The answer that a word or a number spells, for a function that does not return points.
std::optional<abi::Answer> parse_value(const Function& function, std::string_view word) {
  static const std::vector<std::string_view> bools{"false", "true"};
  const Returns returns = function.signature->returns;
  if (const std::optional<double> x = parse_number(word); x && returns != Returns::word) {
    if (returns != Returns::sign)
      return {{abi::answered, returns == Returns::fraction ? 1 : 0, *x}};
    return {{abi::answered, (*x > 0 ? 1 : 0) - (*x < 0 ? 1 : 0), *x}};
  }
  if (returns == Returns::fraction && word == "none") return {{abi::answered, 0, 0}};
  if (returns == Returns::fraction && std::ranges::count(bools, word) > 0)
    return {{abi::answered, word == "true" ? abi::bare_hit : abi::no_hit, 0}};
  if (returns != Returns::word && (returns != Returns::sign || function.yes_or_no)) return {};
  const std::vector<std::string_view>& words =
      function.yes_or_no ? bools : function.signature->words;
  const auto code = static_cast<std::int32_t>(std::ranges::find(words, word) - words.begin());
  if (code == std::ssize(words)) return {};
  return {{abi::answered, returns == Returns::sign ? code - 1 : code, 0}};
}

}  // namespace

std::string signatures_text() {
  std::string text;
  for (const Signature& signature : signatures()) {
    text.append(text.empty() ? "" : " ").append(signature.name);
    text += ":" + std::to_string(signature.dimension) + ":" + std::string(name(signature.returns)) +
            ":";
    for (const Argument& argument : signature.arguments) text.append(argument.names.size(), 'p');
    if (signature.varies()) text.back() = signature.has_mesh() ? 't' : '*';
    if (signature.has_region()) text.back() = 'r';
  }
  return text;
}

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

std::string request_text(const Function& function, const Calls& calls, std::size_t first,
                         std::size_t end) {
  std::string text =
      "call " + std::to_string(function.number) + " " + std::to_string(end - first) + "\n";
  text.reserve(text.size() +
               (calls.offsets[end] - calls.offsets[first]) * calls.dimension * (hex_digits + 1));
  for (std::size_t i = first; i < end; ++i) {
    if (function.signature->has_region()) {
      append_region(text, calls.points_of(i));
    } else {
      append_numbers(text, calls.points_of(i).coordinates());
    }
    text.back() = '\n';
  }
  return text;
}

bool parse_compared(std::string_view line, Calls& calls) {
  if (take(line, ' ') != "compared") return false;
  while (!line.empty()) {
    for (double& x : calls.compared.emplace_back()) x = parse_number(take(line, ' ')).value_or(0);
  }
  return true;
}

bool parse_answer(const Function& function, std::string_view line, Calls& calls, std::size_t i) {
  std::optional<abi::Answer> answer;
  if (std::string_view message = line; take(message, ' ') == "error") {
    answer = {abi::threw, 0, 0};
    calls.messages[i] = message.substr(0, 200);
  } else if (function.signature->builds_collider()) {
    answer = parse_parts(*function.signature, line, calls.parts[i]);
  } else if (function.signature->returns == Returns::points ||
             (function.signature->may_return_points() && line.starts_with("points"))) {
    answer = parse_points(*function.signature, line, calls.outputs[i]);
  } else {
    answer = parse_value(function, line);
  }
  if (answer) calls.answers[i] = *answer;
  return answer.has_value();
}

}  // namespace seamfuzz::fuzz
