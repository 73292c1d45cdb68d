#include "bench/faults/plain/subject.hpp"

#include <dlfcn.h>

#include <cstdlib>
#include <span>
#include <stdexcept>

#include "bench/faults/native.hpp"

namespace seamfuzz::plain {
namespace {

template <class T>
Reply call_as(const Subject& subject, const Case& points) {
  const bool is_hull = subject.operation == "hull";
  const std::vector<Point<T>> input = planted::narrow<T>(points);
  const std::uint32_t offsets[] = {0, static_cast<std::uint32_t>(points.size())};
  std::vector<Point<T>> output(is_hull ? abi::output_offset(offsets, 1) : 0);
  Reply reply{};
  std::uint32_t current = 0;
  const abi::Batch batch{sizeof(abi::Batch), 0,       1, offsets, input.data(), &reply.answer,
                         output.data(),      &current};
  subject.entry->call(subject.entry->context, &batch);
  if (is_hull) {
    output.resize(std::min(output.size(), static_cast<std::size_t>(reply.answer.code)));
    reply.corners = planted::widen(Points<T>(output));
  }
  return reply;
}

}  // namespace

Reply Subject::call(const Case& points) const {
  switch (type) {
    case Type::f32: return call_as<float>(*this, points);
    case Type::f64: return call_as<double>(*this, points);
    case Type::i32: return call_as<std::int32_t>(*this, points);
    case Type::i64: return call_as<std::int64_t>(*this, points);
    case Type::q16: return call_as<Q16>(*this, points);
  }
  std::abort();
}

bool Subject::allows(double x) const {
  if (x < low || x > high || !is_value(type, x)) return false;
  if (x == 0 || !is_float(type) || is_full()) return true;
  return std::abs(x) >= std::max(-low, high) * (type == Type::f32 ? 0x1p-48 : 0x1p-106);
}

std::vector<Subject> load(const std::filesystem::path& plugin) {
  void* library = dlopen(plugin.c_str(), RTLD_NOW);
  void* symbol = library == nullptr ? nullptr : dlsym(library, "seamfuzz_table");
  if (symbol == nullptr) throw std::runtime_error(dlerror());
  const abi::Table* table = reinterpret_cast<const abi::Table* (*)()>(symbol)();

  std::vector<Subject> subjects;
  for (const abi::Entry* entry : std::span(table->entries, table->count)) {
    Subject subject{entry->kernel, entry->operation, type_named(entry->type).value(), 0, 0,
                    entry,         plugin.filename()};
    for (const abi::Property& property : std::span(entry->properties, entry->property_count)) {
      if (std::string_view(property.key) == "range") set_range(subject, property.value);
    }
    subjects.push_back(subject);
  }
  return subjects;
}

const Subject& named(const std::vector<Subject>& subjects, std::string_view name) {
  for (const Subject& subject : subjects) {
    if (subject.name == name) return subject;
  }
  throw std::runtime_error("no kernel is named '" + std::string(name) + "'");
}

void set_range(Subject& subject, const std::string& text) {
  char* end = nullptr;
  const double low = std::strtod(text.c_str(), &end);
  const double high = *end == ':' ? std::strtod(end + 1, &end) : low;
  const TypeFacts& type = facts(subject.type);
  if (*end != '\0' || !(type.lowest <= low && low <= 0 && 0 < high && high <= type.highest)) {
    throw std::runtime_error("the range '" + text + "' is not LO:HI round zero and within " +
                             std::string(type.name));
  }
  subject.low = low;
  subject.high = high;
}

}  // namespace seamfuzz::plain
