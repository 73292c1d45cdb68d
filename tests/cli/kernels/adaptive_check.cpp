// Compares the adaptive kernel's floating-point stages, as this compiler and its flags build them,
// with its last stage, which uses only whole numbers. Prints the count of wrong answers.
#include <seamfuzz/kernels/adaptive.hpp>

#include <cstdio>

#include "tests/kernels/close_calls.hpp"

int main() {
  using namespace seamfuzz;
  test::CloseCalls<double> calls(1);
  int wrong = 0;
  for (int i = 0; i < 50000; ++i) {
    const test::Triple<double> t = calls.next();
    const Turn truth = adaptive::exact_area_sign<double>(t);
    wrong += Adaptive<>{}.orient(t[0], t[1], t[2]) != truth ? 1 : 0;
    wrong += Adaptive<>{}.area_sign(std::array{t[0], t[1], t[2], t[2]}) != truth ? 1 : 0;
  }
  std::printf("%d wrong\n", wrong);
}
