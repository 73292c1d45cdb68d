// Text files as people save them.
#pragma once

#include <string>

namespace seamfuzz::fuzz {

// UTF-8 without a byte order mark, with \n line ends. Takes UTF-8, UTF-16 that has a byte order
// mark, and Windows-1252, which is what any byte that is not UTF-8 is read as.
std::string decoded_text(std::string bytes);

}  // namespace seamfuzz::fuzz
