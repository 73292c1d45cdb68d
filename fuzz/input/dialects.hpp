// Brings text from other programs to one form before it is read. Lines and columns keep their
// places.
#pragma once

#include <string>
#include <string_view>

namespace seamfuzz::fuzz {

// UTF-8 without a byte order mark, with \n line ends, and with ASCII for typographic minus signs,
// spaces and quotes. Takes UTF-8, Windows-1252, and UTF-16 that has a byte order mark.
std::string plain_text(std::string_view bytes);

// Blanks all of each GeoJSON object but its coordinates. Gives whether one of them is a polygon.
bool blank_all_but_coordinates(std::string& text);

// If the text is a spreadsheet's columns with decimal commas, makes points of those commas and
// gives true. Throws if they might as well be thousands separators.
bool replace_decimal_commas(std::string& text);

}  // namespace seamfuzz::fuzz
