// The words that a newcomer may not know.
#pragma once

#include <string>

namespace seamfuzz::reports {

// A sentence on each such word that the text uses.
std::string terms_in(std::string_view text);

}  // namespace seamfuzz::reports
