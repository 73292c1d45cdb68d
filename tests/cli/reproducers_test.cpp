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
    for (const nlohmann::json& finding : stored["findings"]) {
      const std::string id = finding["id"];
      const bool is_new_function = seen.insert(id.substr(0, id.rfind('/'))).second;
      // The last bit of atan2 is the maths library's.
      if (!(seen.insert(finding["kind"]).second || is_new_function) ||
          finding["method"] == "angle-sum")
        continue;
      std::string file = id;
      std::ranges::replace_if(
          file, [](char c) { return c == ':' || c == '/' || c == '@'; }, '-');
      programs.push_back(
          seamfuzz(("replay seamfuzz-out/findings/" + file).append(".json --emit ").append(format))
              .out);
    }
    EXPECT_GT(programs.size(), 50);
    return programs;
  }

  static void expect_all_reproduce(const Outcome& outcome, std::size_t count) {
    std::size_t found = 0;
    for (std::size_t at = 0;
         (at = outcome.out.find("The failure is reproduced.", at)) != std::string::npos; ++at)
      ++found;
    EXPECT_EQ(found, count) << outcome.out << outcome.err;
  }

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
