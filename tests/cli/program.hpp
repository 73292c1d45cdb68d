// Runs the built program in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>

namespace seamfuzz::test {

inline const std::string textbook_orient =
    "def orient(a, b, c):\n"
    "    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])\n";

struct Outcome {
  int code;
  std::string out;
  std::string err;
};

class Program : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "seamfuzz-test-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder = pattern;
  }
  void TearDown() override { std::filesystem::remove_all(folder); }

  // A line of shell, in which $SEAMFUZZ is the program.
  Outcome shell(const std::string& line) const {
    unsetenv("GITHUB_ACTIONS");
    setenv("SEAMFUZZ", SEAMFUZZ_PROGRAM, 1);
    setenv("SOURCE", SEAMFUZZ_SOURCE_DIR, 1);
    setenv("FOLDER", folder.c_str(), 1);
    // The system's own interpreters come first: a version manager's start many times more slowly.
    const int status = std::system(
        ("PATH=/usr/bin:$PATH; cd \"$FOLDER\" && { " + line + "; } >.out 2>.err").c_str());
    // Whether a campaign lasts long enough to log its progress depends on the machine.
    std::string errors;
    std::istringstream lines(read(".err"));
    for (std::string text; std::getline(lines, text);) {
      if (!text.starts_with("[#") && !text.starts_with("[ ")) errors += text + "\n";
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), errors};
  }
  Outcome seamfuzz(const std::string& arguments) const {
    return shell("\"$SEAMFUZZ\" " + arguments);
  }

  // The start of a command whose clock advances by this much each time that it is read.
  static std::string with_clock_step(int microseconds) {
    return "LD_PRELOAD='" SEAMFUZZ_STEPPING_CLOCK "' CLOCK_STEP_MICROSECONDS=" +
           std::to_string(microseconds) + " ";
  }

  std::string read(const std::string& name) const {
    std::ostringstream text;
    text << std::ifstream(folder / name).rdbuf();
    return text.str();
  }
  void write(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name) << text;
  }
  nlohmann::json results(const std::string& out = "seamfuzz-out") const {
    return nlohmann::json::parse(read(out + "/results.json"));
  }

  std::vector<std::string> finding_ids() const {
    std::vector<std::string> ids;
    const nlohmann::json stored = results();
    for (const nlohmann::json& finding : stored["findings"]) ids.push_back(finding["id"]);
    return ids;
  }

  // Bad input gets exit 2 and one line, which holds `cause`.
  void expect_refused(const std::string& arguments, const std::string& cause) const {
    SCOPED_TRACE(arguments);
    const Outcome outcome = seamfuzz(arguments);
    EXPECT_EQ(outcome.code, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    EXPECT_EQ(outcome.err.find('\n') + 1, outcome.err.size()) << outcome.err;
  }

  std::filesystem::path folder;
};

// Every line but a command to paste, which must stay whole.
inline void expect_fits_the_page(const std::string& text) {
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const auto columns =
        std::count_if(line.begin(), line.end(), [](char c) { return (c & 0xc0) != 0x80; });
    EXPECT_TRUE(columns <= 100 || line.starts_with("  seamfuzz ")) << line;
  }
}

}  // namespace seamfuzz::test
