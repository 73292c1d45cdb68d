// Builds C# and Java files with their runners.
#include <sstream>

#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

void build_with(Command command, const std::string& package, const Command& files,
                const Scratch& scratch) {
  if (!is_on_path(command[0]))
    throw std::runtime_error(command[0] + " is not on the PATH. On Debian and Ubuntu, install " +
                             package);
  command.insert(command.end(), files.begin(), files.end());
  compile(command, scratch);
}

// Both Java tools pass over an entry that is not there.
void require_entries(const std::string& classpath) {
  std::istringstream entries(classpath);
  for (std::string entry; std::getline(entries, entry, ':');) {
    if (entry.ends_with('*')) entry.pop_back();
    if (!entry.empty() && !std::filesystem::exists(entry))
      throw std::runtime_error("the class path has " + entry + ", which is not there");
  }
}

}  // namespace

Command csharp_runner(const Command& files, const Scratch& scratch) {
  const std::string program = scratch.path() / "runner.exe";
  build_with({"mcs", "-optimize", "-r:System.Numerics", "-main:Seamfuzz.Runner", "-out:" + program,
              scratch.path() / "runners/Runner.cs"},
             "mono-mcs and libmono-system-numerics4.0-cil", files, scratch);
  return {"mono", program};
}

Command java_runner(const Command& files, const std::string& classpath, const Scratch& scratch) {
  require_entries(classpath);
  const std::filesystem::path classes = scratch.path() / "classes";
  const std::string path = classes.string() + (classpath.empty() ? "" : ":" + classpath);
  // A warning must not reach standard output, nor an exception lose its message once it is common.
  const Command options{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xlog:disable",
                        "-XX:-OmitStackTraceInFastThrow"};
  Command javac{"javac", "-J-XX:TieredStopAtLevel=1"};
  for (const std::string& option : options) javac.push_back("-J" + option);
  javac.insert(javac.end(),
               {"-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", classes, "-cp", path,
                scratch.path() / "runners/Runner.java", scratch.path() / "runners/Declare.java"});
  build_with(javac, "default-jdk-headless", files, scratch);

  Command command{"java"};
  command.insert(command.end(), options.begin(), options.end());
  command.insert(command.end(), {"-cp", path, "seamfuzz.Runner"});
  const auto first_class = std::ssize(command);
  for (const auto& entry : std::filesystem::recursive_directory_iterator(classes)) {
    std::string name = entry.path().lexically_relative(classes).replace_extension();
    std::ranges::replace(name, '/', '.');
    if (entry.is_regular_file() && !name.starts_with("seamfuzz.")) command.push_back(name);
  }
  std::sort(command.begin() + first_class, command.end());
  return command;
}

}  // namespace seamfuzz::fuzz
