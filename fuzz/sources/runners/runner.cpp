// Answers seamfuzz's calls with the kernels of a C++ adapter. Compile this file together with it.
// It is for a build that seamfuzz cannot load, as for another processor. C++17.
#include <seamfuzz/abi.hpp>
#include <seamfuzz/values.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cfenv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

extern "C" const seamfuzz::abi::Table* seamfuzz_table();

namespace {

namespace sf = seamfuzz::abi;

std::FILE* requests;
std::FILE* answers;

// Before any initialiser of the kernel's, so that it may print and read as it likes.
__attribute__((constructor(101))) void take_the_streams() {
  requests = fdopen(dup(STDIN_FILENO), "r");
  answers = fdopen(dup(STDOUT_FILENO), "w");
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(STDERR_FILENO, STDOUT_FILENO);
}

// Empty at the end of the input.
std::string_view next_line() {
  static char* line = nullptr;
  static std::size_t room = 0;
  const ssize_t size = getline(&line, &room, requests);
  return size > 0 ? std::string_view(line, static_cast<std::size_t>(size - 1)) : "";
}

double number_in(std::string_view word) {
  std::uint64_t bits = 0;
  for (const char c : word)
    bits = bits << 4 | static_cast<unsigned>(c <= '9' ? c - '0' : c - 'a' + 10);
  double x = 0;
  std::memcpy(&x, &bits, sizeof x);
  return x;
}

std::string written(double x) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &x, sizeof x);
  std::string text(16, '0');
  for (std::size_t i = 16; i-- > 0; bits >>= 4) text[i] = "0123456789abcdef"[bits & 15];
  return text;
}

// What the operation returns, as the environment tells it.
std::string returns_of(const sf::Entry& entry) {
  const char* table = std::getenv("SEAMFUZZ_SIGNATURES");
  const std::string rows = " " + std::string(table == nullptr ? "" : table);
  const std::string key =
      " " + std::string(entry.operation) + ":" + std::to_string(entry.dimension) + ":";
  if (rows.find(key) == std::string::npos) {
    std::fputs("SEAMFUZZ_SIGNATURES does not reach the runner; the emulator must pass it on\n",
               stderr);
    std::_Exit(1);
  }
  const std::size_t start = rows.find(key) + key.size();
  return rows.substr(start, rows.find(':', start) - start);
}

bool gives_bool(const sf::Entry& entry) {
  for (const sf::Property& property :
       seamfuzz::View<sf::Property>(entry.properties, entry.property_count)) {
    if (std::string_view(property.key) == "returns")
      return std::string_view(property.value) == "bool";
  }
  return false;
}

// One batch of calls on coordinates of the type T.
template <class T>
class Calls {
 public:
  Calls(const sf::Entry& entry, std::uint32_t count)
      : entry_(entry), returns_(returns_of(entry)), results_(count), said_(count) {
    for (std::uint32_t i = 0; i < count; ++i) read_call(next_line());
    output_.resize(sf::output_offset(offsets_.data(), count) * entry.dimension);
  }

  // The kernel has a floating-point environment of its own, in which tiny numbers may be flushed.
  void make(std::fenv_t& environment) {
    const sf::Batch batch{sizeof(sf::Batch),
                          0,
                          static_cast<std::uint32_t>(results_.size()),
                          offsets_.data(),
                          points_.data(),
                          results_.data(),
                          output_.data(),
                          &current_,
                          keep_message,
                          this,
                          keep_part,
                          marks_.data()};
    std::fesetenv(&environment);
    entry_.call(entry_.context, &batch);
    std::fegetenv(&environment);
    std::fesetenv(FE_DFL_ENV);
    for (std::uint32_t i = 0; i < results_.size(); ++i)
      std::fputs((answer(i) + "\n").c_str(), answers);
  }

 private:
  void read_call(std::string_view line) {
    std::size_t ring = 0;  // where the open one starts, if there is one
    const auto close_ring = [&] {
      if (ring > 0) points_.insert(points_.end(), {T(points_[ring]), T(points_[ring + 1])});
    };
    for (std::size_t end = 0; !line.empty(); line.remove_prefix(std::min(end + 1, line.size()))) {
      end = std::min(line.find(' '), line.size());
      if (end == 16) {
        points_.push_back(coordinate(number_in(line.substr(0, end))));
        continue;
      }
      close_ring();
      ring = points_.size();
      marks_.resize(ring / 2);
      marks_.push_back(line[0] == 'h' ? sf::starts_hole : sf::starts_outline);
    }
    close_ring();
    offsets_.push_back(static_cast<std::uint32_t>(points_.size() / entry_.dimension));
    marks_.resize(offsets_.back());
  }

  static T coordinate(double x) {
    if constexpr (std::is_same_v<T, seamfuzz::Q16>) {
      return {static_cast<std::int32_t>(x * 65536)};
    } else {
      return static_cast<T>(x);
    }
  }

  static void keep_message(void* listener, const char* message) {
    auto& self = *static_cast<Calls*>(listener);
    std::string& text = self.said_[self.current_] = "exception: " + std::string(message);
    for (char& c : text) c = c == '\n' || c == '\r' ? ' ' : c;
  }

  static void keep_part(void* listener, const double* coordinates, std::uint32_t count) {
    auto& self = *static_cast<Calls*>(listener);
    std::string& text = self.said_[self.current_];
    for (const double x : seamfuzz::View<double>(coordinates, count)) text += " " + written(x);
    text += " |";
  }

  std::string points_line(std::uint32_t i, std::uint32_t count) const {
    const std::uint32_t first = sf::output_offset(offsets_.data(), i);
    const std::uint32_t end = std::min(first + count, sf::output_offset(offsets_.data(), i + 1));
    std::string line = "points";
    for (std::size_t k = std::size_t{first} * entry_.dimension;
         k < std::size_t{end} * entry_.dimension; ++k)
      line += " " + written(static_cast<double>(output_[k]));
    return line;
  }

  std::string answer(std::uint32_t i) const {
    const auto [status, code, value] = results_[i];
    if (status != sf::answered) return "error " + (said_[i].empty() ? "exception" : said_[i]);
    if (returns_ == "sign") return written(value == 0 ? code : value);
    if (returns_ == "measure") return written(value);
    if (returns_ == "points") return points_line(i, static_cast<std::uint32_t>(code));
    if (returns_ == "fraction") {
      if (code == sf::hit_at_point) return points_line(i, 1);
      return code == sf::hit_at_t ? written(value) : (code == sf::no_hit ? "none" : "true");
    }
    if (returns_ != "word") return (value > 0 ? "surfaces" : "parts") + said_[i];
    if (gives_bool(entry_)) return code == 0 ? "false" : "true";
    // Only the operations on a point have a Location.
    const std::array<const char*, 4> words =
        std::strncmp(entry_.operation, "point", 5) == 0
            ? std::array{"outside", "inside", "boundary", "error an invalid answer"}
            : std::array{"disjoint", "cross", "touch", "overlap"};
    return code >= 0 && code < 4 ? words[static_cast<std::size_t>(code)]
                                 : "error an invalid answer";
  }

  const sf::Entry& entry_;
  std::string returns_;
  std::vector<std::uint32_t> offsets_{0};
  std::vector<T> points_;
  std::vector<T> output_;
  std::vector<std::uint8_t> marks_;
  std::vector<sf::Answer> results_;
  std::vector<std::string> said_;  // by call: its parts, or what it has thrown
  volatile std::uint32_t current_ = 0;
};

}  // namespace

int main() {
  const sf::Table& table = *seamfuzz_table();
  std::fenv_t environment;
  std::fegetenv(&environment);
  std::fesetenv(FE_DFL_ENV);
  std::fputs("seamfuzz 1\n", answers);
  for (const sf::Entry* entry : seamfuzz::View<const sf::Entry*>(table.entries, table.count)) {
    returns_of(*entry);
    std::fprintf(answers, "function\t%s\t%s\t%s\tmethod=%s", entry->kernel, entry->operation,
                 entry->type, entry->method);
    for (const sf::Property& property :
         seamfuzz::View<sf::Property>(entry->properties, entry->property_count))
      std::fprintf(answers, "\t%s=%s", property.key, property.value);
    std::fputs("\n", answers);
  }
  std::fputs("ready\n", answers);
  for (std::string_view request; std::fflush(answers) == 0 && !(request = next_line()).empty();) {
    char* end = nullptr;
    const sf::Entry& entry =
        *table.entries[std::strtoul(request.data() + request.find(' '), &end, 10)];
    const auto count = static_cast<std::uint32_t>(std::strtoul(end, nullptr, 10));
    const std::string_view type = entry.type;
    if (type == "f32") Calls<float>(entry, count).make(environment);
    if (type == "f64") Calls<double>(entry, count).make(environment);
    if (type == "i32") Calls<std::int32_t>(entry, count).make(environment);
    if (type == "i64") Calls<std::int64_t>(entry, count).make(environment);
    if (type == "q16") Calls<seamfuzz::Q16>(entry, count).make(environment);
  }
}
