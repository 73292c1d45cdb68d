#include <set>

#include "tests/cli/program.hpp"

namespace seamfuzz::test {
namespace {

using testing::HasSubstr;

class Reproducers : public Program {
 protected:
  // Emits one finding for each method in each sort of arithmetic, and one of each kind.
  std::vector<std::string> emit_all(const std::string& format) {
    if (!std::filesystem::exists(folder / "seamfuzz-out")) {
      seamfuzz(
          "run float fma:f64 epsilon:f32 canonical int32 fixed-point doom mario64 --range 30000 "
          "--cases 60 --seed 1");
    }
    const nlohmann::json stored = results();
    std::set<std::string> seen;
    std::vector<std::string> programs;
    stored_answers.clear();
    for (const nlohmann::json& finding : stored["findings"]) {
      const std::string id = finding["id"];
      // A collider's reproducer has its call left to fill in.
      if (finding["op"] == "hull3d" ||
          finding["op"].get<std::string>().starts_with("decomposition"))
        continue;
      const bool is_new_function = seen.insert(id.substr(0, id.rfind('/'))).second;
      // The last bit of atan2 is the maths library's.
      if (!(seen.insert(finding["kind"]).second || is_new_function) ||
          finding["method"] == "angle-sum" || finding["method"] == "solid-angle")
        continue;
      std::string file = id;
      std::ranges::replace_if(
          file, [](char c) { return c == ':' || c == '/' || c == '@'; }, '-');
      for (const nlohmann::json& call : finding["smallest"]["calls"])
        stored_answers.push_back(call);
      programs.push_back(
          seamfuzz(("replay seamfuzz-out/findings/" + file).append(".json --emit ").append(format))
              .out);
    }
    EXPECT_GT(programs.size(), 50);
    return programs;
  }

  // Each program must say that it fails, and each answer that it prints must be the stored `got`.
  void expect_all_reproduce(const Outcome& outcome, std::size_t count) const {
    std::size_t found = 0;
    std::size_t next = 0;
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) {
      found += line == "The failure is reproduced." ? 1 : 0;
      if (line.starts_with("stored "))
        expect_stored(line.substr(line.find("; now ") + 6), stored_answers.at(next++));
    }
    EXPECT_EQ(found, count) << outcome.out << outcome.err;
    EXPECT_EQ(next, stored_answers.size());
  }

  static void expect_stored(std::string printed, const nlohmann::json& call) {
    SCOPED_TRACE(call.dump());
    const nlohmann::json& got = call["got"];
    if (got.is_array()) {
      std::ranges::replace(printed, ' ', ',');
      EXPECT_EQ(printed, got.dump());
    } else if (got.is_number() || call.value("got_value", nlohmann::json()).is_number()) {
      EXPECT_EQ(std::stod(printed.substr(printed.find(' '))),
                got.is_number() ? got : call["got_value"]);
    } else {
      EXPECT_EQ(printed,
                got.is_null() ? "no hit" : (got == "nan" ? "NaN" : got.get<std::string>()));
    }
  }

  std::vector<nlohmann::json> stored_answers;

  void run_in_python() {
    const std::vector<std::string> programs = emit_all("python");
    write("all.json", nlohmann::json(programs).dump());
    write("all.py", R"(import json
for program in json.load(open("all.json")):
    try:
        exec(program, {})
    except SystemExit as end:
        assert end.code == 1, program
)");
    expect_all_reproduce(shell("python3 all.py"), programs.size());
  }

  void run_in_javascript() {
    const std::vector<std::string> programs = emit_all("js");
    std::string all;
    for (const std::string& program : programs) all += "{\n" + program + "}\n";
    write("all.mjs", all);
    const Outcome outcome = shell("node all.mjs");
    EXPECT_EQ(outcome.code, 1);
    expect_all_reproduce(outcome, programs.size());
  }

  void run_in_cpp() {
    const std::vector<std::string> programs = emit_all("cpp");
    std::string all;
    std::string calls;
    for (const std::string& program : programs) {
      const std::size_t main = program.find("int main() { return ");
      all += program.substr(0, main);
      calls += program.substr(main + 20, program.find(" ?", main) - main - 20) + ";\n";
    }
    write("all.cpp", all + "int main() {\n" + calls + "}\n");
    expect_all_reproduce(shell("clang++ -std=c++17 -Wall -Wextra -Werror all.cpp && ./a.out"),
                         programs.size());
  }

  void run_in_csharp() {
    const std::vector<std::string> programs = emit_all("csharp");
    std::string all;
    std::string calls;
    for (std::size_t i = 0; i < programs.size(); ++i) {
      std::string program = programs[i];
      program.insert(program.find("static int Main"), "public ");
      all.append("namespace N")
          .append(std::to_string(i))
          .append(" {\n")
          .append(program)
          .append("}\n");
      calls += "N" + std::to_string(i) + ".Reproducer.Main();\n";
    }
    write("all.cs", all + "class All { static void Main() {\n" + calls + "} }\n");
    expect_all_reproduce(shell("mcs -r:System.Numerics -main:All all.cs && mono all.exe"),
                         programs.size());
  }
};

// The campaign takes longer than any language does, so they share it.
TEST_F(Reproducers, InEachLanguageEachBuiltInFailureShows) {
  run_in_python();
  run_in_javascript();
  run_in_cpp();
  run_in_csharp();
}

TEST_F(Reproducers, AnotherWrongAnswerIsNotTheStoredFailure) {
  const nlohmann::json sample = nlohmann::json::parse(std::ifstream(
      SEAMFUZZ_SOURCE_DIR
      "/tests/samples/format-1/findings/doom-q16-orient-wall-side-wrong-answer.json"));
  const auto edited = [&](const std::vector<std::string>& places, const nlohmann::json& value) {
    nlohmann::json finding = sample;
    for (const std::string& place : places) finding[nlohmann::json::json_pointer(place)] = value;
    write("edited.json", finding.dump());
    return std::string("replay edited.json --emit python");
  };
  const Outcome outcome = seamfuzz(edited({"/smallest/calls/0/got"}, "collinear") + " | python3");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.out, HasSubstr("not with the stored answers"));

  expect_refused(edited({"/op", "/run/op"}, "teleport"), "unknown operation 'teleport'");
  expect_refused(edited({"/method", "/run/method"}, "other"), "there is no function");
  expect_refused(edited({"/smallest/points/1"}, {1, 2, 3}), "needs 2 coordinates");
  expect_refused(edited({"/smallest/calls/0/points"}, {0, 1}), "does not take 2 points");
}

TEST_F(Reproducers, WordsAreReadUnderTheFunctionsConvention) {
  write("mine.py", textbook_orient +
                       "cross = orient\norient = lambda *p: ['collinear', 'right', "
                       "'left'][(cross(*p) > 0) - (cross(*p) < 0)]\n");
  seamfuzz("run mine.py --cases 1000 --seed 1");
  const Outcome outcome = seamfuzz(
      "replay seamfuzz-out/findings/*permutation.json --emit python | sed 's/raise "
      "NotImpl.*/import mine; return mine.orient(a, b, c)/' >r.py; python3 r.py");
  EXPECT_THAT(outcome.out, HasSubstr("is reproduced")) << outcome.err;
}

TEST_F(Reproducers, AGoogleTestFails) {
  seamfuzz("run float --op point-in-triangle:three-turns --cases 5000 --seed 1");
  const Outcome outcome = seamfuzz(
      "replay seamfuzz-out --finding float:f32/point-in-triangle:three-turns/gap@edge --emit gtest "
      "-o gap.cpp &&"
      "g++ -std=c++17 gap.cpp -lgtest -lgtest_main && ./a.out");
  EXPECT_EQ(outcome.code, 1) << outcome.err;
  EXPECT_THAT(outcome.out, HasSubstr("faces that claim the point"));
}

TEST_F(Reproducers, ForAUsersKernelOnlyTheCallIsLeftAndAnExactOnePasses) {
  // Left is negative here, which the reproducer must allow for.
  write("mine.py",
        textbook_orient + "textbook = orient\norient = lambda a, b, c: -textbook(a, b, c)\n");
  seamfuzz("run mine.py --cases 3000 --seed 1");
  for (const std::string& id : finding_ids()) {
    const std::string program = seamfuzz("replay seamfuzz-out --emit python --finding " + id).out;
    const auto run_with = [&](const std::string& number) {
      std::string filled = program;
      const std::size_t blank = filled.find("raise NotImplementedError");
      filled.replace(blank, filled.find('\n', blank) - blank,
                     "import fractions, mine; return mine.orient(*(list(map(" + number +
                         ", p)) for p in (a, b, c)))");
      write("filled.py", filled);
      return shell("python3 filled.py");
    };
    EXPECT_THAT(run_with("float").out, HasSubstr("is reproduced")) << id;
    EXPECT_EQ(run_with("fractions.Fraction").code, 0) << id;
  }
}

}  // namespace
}  // namespace seamfuzz::test
