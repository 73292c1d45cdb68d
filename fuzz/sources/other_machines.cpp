// Code that is built for another processor, which runs in an emulator.
#include <elf.h>

#include <cstring>
#include <fstream>

#include "fuzz/sources/sources.hpp"

namespace seamfuzz::fuzz {
namespace {

// The processor that an ELF file is for. Zero for any other file.
int machine_of(const std::filesystem::path& path) {
  Elf64_Ehdr header{};
  std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(&header), sizeof header);
  return std::memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 ? header.e_machine : 0;
}

int this_machine() { return machine_of("/proc/self/exe"); }

struct MachineNames {
  std::string usual;
  std::string qemu;
};

MachineNames names_of_machine(int machine) {
  const std::map<int, MachineNames> names{
      {EM_386, {"x86", "qemu-i386"}},          {EM_X86_64, {"x86-64", "qemu-x86_64"}},
      {EM_ARM, {"32-bit Arm", "qemu-arm"}},    {EM_AARCH64, {"AArch64", "qemu-aarch64"}},
      {EM_PPC64, {"PowerPC", "qemu-ppc64le"}}, {EM_RISCV, {"RISC-V", "qemu-riscv64"}}};
  return names.contains(machine) ? names.at(machine)
                                 : MachineNames{"machine " + std::to_string(machine), ""};
}

// A flag such as --target may choose it, so the compiler's name does not tell.
int machine_built_for(Source source, const Scratch& scratch) {
  source.file = scratch.path() / "empty.cpp";
  source.ldflags = "";
  std::ofstream(source.file).put('\n');
  const std::filesystem::path object = scratch.path() / "empty.o";
  compile(compile_command(split_words(source.compiler), source, scratch, object,
                          {"-c", "-fno-lto", "-w"}),
          scratch);
  return machine_of(object);
}

Command emulator_for(int machine, const std::string& named) {
  if (Command words = split_words(named); !words.empty()) return words;
  if (machine == EM_386 && this_machine() == EM_X86_64) return {};
  const auto [usual, qemu] = names_of_machine(machine);
  for (const std::string& program : {qemu, qemu + "-static"}) {
    if (!qemu.empty() && is_on_path(program)) return {program};
  }
  throw std::runtime_error(
      "it is built for " + usual + ", and " +
      (qemu.empty()
           ? "no emulator is known for that; name one with --emulator"
           : qemu + " is not on the PATH; install qemu-user, or name another with --emulator"));
}

}  // namespace

void require_this_machine(const std::filesystem::path& library) {
  const int machine = machine_of(library);
  if (machine == 0)
    throw std::runtime_error(
        "it is not a shared library for Linux; build it here, or name its .cpp");
  if (this_machine() != 0 && machine != this_machine()) {
    throw std::runtime_error(
        "it is built for another architecture, " + names_of_machine(machine).usual +
        ", and this is " + names_of_machine(this_machine()).usual +
        "; build it here, or name its .cpp, with --build for a cross compiler");
  }
}

std::optional<Command> foreign_runner(Source& source, const Scratch& scratch) {
  const bool is_chosen = !source.build.empty() || std::getenv("CXX") != nullptr;
  const int machine = is_chosen ? machine_built_for(source, scratch) : this_machine();
  if (machine == this_machine()) {
    source.emulator = "";
    return std::nullopt;
  }
  Command command = emulator_for(machine, source.emulator);
  command.push_back(scratch.path() / "runner.exe");
  scratch.unpack("runners/runner.cpp");
  // Static, so that the emulator needs none of the other machine's libraries.
  compile(compile_command(split_words(source.compiler), source, scratch, command.back(),
                          {"-static", scratch.path() / "runners/runner.cpp"}),
          scratch);
  return command;
}

}  // namespace seamfuzz::fuzz
