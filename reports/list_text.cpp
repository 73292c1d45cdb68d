#include "reports/command_text.hpp"

#include <algorithm>

namespace seamfuzz::reports {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string kernel_table(std::span<const KernelSummary> kernels, const Style& style) {
  Rows rows{{style.bold("kernel"), style.bold("types"), style.bold("arithmetic")}};
  for (const KernelSummary& kernel : kernels) {
    std::vector<std::string_view> types;
    for (const Type type : kernel.types) types.push_back(name(type));
    rows.push_back({kernel.name, joined(types, " "), kernel.arithmetic});
  }
  return table(rows, "lll") +
         "\nThe first type is the default. NAME:TYPE picks another, as in epsilon:f32.\n";
}

// Each method once, by operation.
std::vector<const MethodSummary*> methods_of(std::span<const KernelSummary> kernels) {
  std::vector<const MethodSummary*> methods;
  for (const Signature& operation : signatures()) {
    for (const KernelSummary& kernel : kernels) {
      for (const MethodSummary& offered : kernel.methods) {
        const auto same = [&](const MethodSummary* known) {
          return known->function.question() == offered.function.question();
        };
        if (offered.function.op == operation.name && std::ranges::none_of(methods, same)) {
          methods.push_back(&offered);
        }
      }
    }
  }
  return methods;
}

// Kernels' names are too long to stand side by side, so they take turns on two lines.
std::string matrix(std::span<const KernelSummary> kernels,
                   const std::vector<const MethodSummary*>& methods, const Style& style) {
  constexpr std::size_t first_column = 34;
  std::array<std::string, 2> heads{"", style.bold("method")};
  std::vector<std::size_t> columns;
  for (const KernelSummary& kernel : kernels) {
    std::string& head = heads[columns.size() % 2];
    const std::size_t column =
        columns.empty() ? first_column : std::max(columns.back() + 4, width(head) + 1);
    head = pad_right(head, column) + style.bold(kernel.name);
    columns.push_back(column);
  }
  std::string out = heads[0] + "\n" + heads[1] + "\n";
  for (const MethodSummary* method : methods) {
    const std::string question = method->function.question();
    std::string line = question + (method->flawed.empty() ? "" : " *");
    for (std::size_t i = 0; i < kernels.size(); ++i) {
      const auto offers = [&](const MethodSummary& offered) {
        return offered.function.question() == question;
      };
      line = pad_right(line, columns[i]) +
             (std::ranges::any_of(kernels[i].methods, offers) ? "x" : style.dim("."));
    }
    out += line + "\n";
  }
  return out;
}

}  // namespace

std::string list_text(std::span<const KernelSummary> kernels, const Style& style) {
  Rows questions{{style.bold("operation"), style.bold("points and answer")}};
  for (const Signature& operation : signatures()) {
    questions.push_back({std::string(operation.name), std::string(operation.contract)});
  }

  const std::vector<const MethodSummary*> methods = methods_of(kernels);
  Rows flaws;
  for (const MethodSummary* method : methods) {
    if (!method->flawed.empty()) {
      flaws.push_back({"  " + method->function.question(), method->flawed});
    }
  }
  return kernel_table(kernels, style) + "\n" + table(questions, "ll") + "\n" +
         matrix(kernels, methods, style) +
         "\n* Flawed by design: wrong on some input even in exact arithmetic.\n" +
         table(flaws, "ll");
}

}  // namespace seamfuzz::reports
