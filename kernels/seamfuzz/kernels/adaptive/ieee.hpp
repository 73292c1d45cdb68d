// Refuses the compiler settings under which the adaptive kernel's proofs do not hold. They need
// every operation on doubles to be done as written and rounded to a double, with infinities and NaN
// kept. A product may be fused into a sum.
#pragma once

#include <cfloat>
#include <limits>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "seamfuzz::Adaptive is not exact under -ffast-math, -Ofast or /fp:fast"
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "seamfuzz::Adaptive is not exact under -ffinite-math-only"
#elif defined(__ASSOCIATIVE_MATH__)
#error "seamfuzz::Adaptive is not exact under -fassociative-math or -funsafe-math-optimizations"
#elif defined(__GCC_IEC_559) && __GCC_IEC_559 == 0 &&                  \
    (!defined(__NO_SIGNED_ZEROS__) || defined(__NO_TRAPPING_MATH__) || \
     defined(__RECIPROCAL_MATH__))
// Before g++ 12 this is the only sign of those flags. -fno-signed-zeros alone does no harm.
#error \
    "seamfuzz::Adaptive is not exact under -funsafe-math-optimizations, -fsingle-precision-constant and their like"
#elif FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "seamfuzz::Adaptive is not exact with x87 excess precision: use -msse2 -mfpmath=sse"
#elif defined(__clang__) && defined(__x86_64__)
// clang has no macro for reassociation, but rejects this pragma under it, and quotes the line.
#pragma float_control(except, on, push)  // seamfuzz::Adaptive is not exact under unsafe math flags
#pragma float_control(pop)
#endif

static_assert(sizeof(1.0) == sizeof(double),
              "seamfuzz::Adaptive is not exact under -fsingle-precision-constant");
static_assert(std::numeric_limits<double>::is_iec559, "seamfuzz::Adaptive needs IEEE 754 doubles");
