// The recommendation, as a few lines to paste.
#pragma once

#include "results/advice.hpp"

namespace seamfuzz::reports {

enum class Language { cpp, csharp, js, python };

std::string advice_code(const FloatAdvice& advice, Language language);

}  // namespace seamfuzz::reports
