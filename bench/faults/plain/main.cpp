// The baseline: libFuzzer, coordinates from FuzzedDataProvider, and a comparison with CGAL.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <span>

#include "bench/faults/plain/decode.hpp"
#include "bench/faults/plain/verdict.hpp"
#include "bench/faults/plain/witnesses.hpp"

namespace seamfuzz::plain {
namespace {

constexpr std::string_view usage =
    R"(Usage: plain_fuzzer --kernel=NAME [--plugin=FILE] [--range=LO:HI] [--keep-going]
                    [libFuzzer's flags]
       plain_fuzzer --list
       plain_fuzzer --witnesses=FILE

NAME is a planted fault, or a kernel of that plugin beside the program.
Exit 1 means a wrong answer or an unproven fault, and 2 bad usage.
)";

Subject subject;
const Operation* operation = nullptr;
bool keeps_going = false;  // past wrong answers, for measuring a rate

std::vector<Subject> load_beside(std::string_view plugin) {
  return load(std::filesystem::read_symlink("/proc/self/exe").replace_filename(plugin));
}

// What follows `flag` in the first argument that starts with it. libFuzzer ignores --flags.
std::optional<std::string> option(std::span<char*> arguments, std::string_view flag) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(flag)) return std::string(argument.substr(flag.size()));
  }
  return std::nullopt;
}

std::vector<Subject> load_faults() {
  std::vector<Subject> faults = load_beside("planted_faults.so");
  std::ranges::move(load_beside("planted_aside.so"), std::back_inserter(faults));
  return faults;
}

void list_faults() {
  for (const Subject& fault : load_faults()) {
    std::cout << fault.plugin << ' ' << fault.name << ' ' << fault.operation << ' '
              << name(fault.type) << ' ' << shortest_decimal(Type::f64, fault.low) << ':'
              << shortest_decimal(Type::f64, fault.high) << (fault.is_full() ? " full\n" : "\n");
  }
}

// The exit code, or none if fuzzing is to follow.
std::optional<int> start(std::span<char*> arguments) {
  if (option(arguments, "--list")) {
    list_faults();
    return 0;
  }
  if (const auto file = option(arguments, "--witnesses=")) {
    const bool proven = check_witnesses(*file, load_faults(), load_beside("planted_twins.so"));
    return proven ? 0 : 1;
  }
  const auto kernel = option(arguments, "--kernel=");
  if (!kernel) {
    std::cerr << usage;
    return 2;
  }
  const std::optional<std::string> plugin = option(arguments, "--plugin=");
  subject = named(plugin ? load_beside(*plugin) : load_faults(), *kernel);
  keeps_going = option(arguments, "--keep-going").has_value();
  if (const auto range = option(arguments, "--range=")) set_range(subject, *range);
  operation = &operation_of(subject);
  return std::nullopt;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  try {
    if (const auto code = start({*arguments, static_cast<std::size_t>(*count)})) std::exit(*code);
  } catch (const std::exception& error) {
    std::cerr << "plain_fuzzer: " << error.what() << '\n';
    std::exit(2);
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const Case points = decode(subject, *operation, {bytes, size});
  if (is_right(subject, *operation, points) || keeps_going) return 0;
  std::cout << witness_line(subject, points) << std::endl;
  std::_Exit(1);  // the case is printed, so libFuzzer need not leave a crash file
}

}  // namespace seamfuzz::plain
