// Steps through the marks and names of a formula's text. Private to input/.
#pragma once

#include <set>

#include "input/text.hpp"

namespace seamfuzz::input {

class FormulaScanner {
 protected:
  [[noreturn]] void refuse(const std::string& cause) const { refuse_at(text_, at_, cause); }

  bool sees(std::string_view mark) const { return text_.substr(at_).starts_with(mark); }

  // The next character after spaces and comments, or zero at the end.
  char next() {
    while (at_ < text_.size()) {
      if (sees("//") || sees("#")) {
        if (sees("//")) doubt_comment();
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (sees("/*")) {
        if (text_.find("*/", at_ + 2) == std::string_view::npos) refuse("this comment has no end");
        at_ = text_.find("*/", at_ + 2) + 2;
      } else if (is_one_of(text_[at_], " \t\n\r") || sees("\u00a0")) {
        at_ += sees("\u00a0") ? 2U : 1U;
      } else {
        return text_[at_] == 0 ? '?' : text_[at_];
      }
    }
    return 0;
  }

  bool take(std::string_view mark) {
    const std::size_t before = at_;
    next();
    if (mark == "-" && sees("−")) mark = "−";
    const bool is_there = sees(mark);
    at_ = is_there ? at_ + mark.size() : before;
    return is_there;
  }

  static bool starts_name(char c) { return is_ascii_letter(c) || c == '_'; }

  // With its members and constant subscripts, as in p[0].x. Empty if there is none.
  std::string word() {
    std::string name;
    if (!starts_name(next())) return name;
    while (at_ < text_.size()) {
      const char c = text_[at_];
      const std::size_t close = text_.find_first_not_of("0123456789", c == '[' ? at_ + 1 : at_);
      std::size_t length = starts_name(c) || is_digit(c) || c == '.' ? 1 : 0;
      if (sees("::") || sees("->")) length = 2;
      if (c == '[' && close < text_.size() && text_[close] == ']') length = close + 1 - at_;
      if (length == 0) break;
      name += text_.substr(at_, length);
      at_ += length;
    }
    return name;
  }

  // Whether a line ends between the last mark and the next.
  bool starts_line() {
    const std::size_t before = at_;
    next();
    const bool has_break = text_.substr(before, at_ - before).find('\n') != std::string_view::npos;
    at_ = before;
    return has_break;
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::set<std::string> remarks_;

 private:
  // In Python, // divides.
  void doubt_comment() {
    const std::size_t before = text_.substr(0, at_).find_last_not_of(" \t");
    if (before == std::string_view::npos || is_one_of(text_[before], ";\n\r,(+-*")) return;
    const std::size_t after = text_.find_first_not_of(' ', at_ + 2);
    if (after < text_.size() && (is_digit(text_[after]) || text_[after] == '('))
      refuse("// may start a comment or divide whole numbers; end the statement with ';' first");
    remarks_.insert("What follows // is taken as a comment.");
  }
};

}  // namespace seamfuzz::input
