#include "app/mesh_import.hpp"

#include <sys/resource.h>

#include "fuzz/process/child.hpp"

namespace seamfuzz::app {
namespace {

// Calls `move` on each flat list of the mesh, and `fit` on each list of texts before those.
template <class Fit, class Move>
void each_list(level::Mesh& mesh, Fit fit, Move move) {
  move(mesh.format);
  move(mesh.vertices);
  move(mesh.indices);
  move(mesh.elements);
  move(mesh.part_starts);
  for (std::vector<std::string>* texts : {&mesh.remarks, &mesh.part_names}) {
    fit(*texts);
    for (std::string& text : *texts) move(text);
  }
}

// A mesh with no format carries an error as its remark.
void send_mesh(int socket, level::Mesh mesh) {
  const auto send_size = [&](const auto& list) {
    const std::size_t size = list.size();
    fuzz::send_all(socket, {reinterpret_cast<const char*>(&size), sizeof size});
  };
  each_list(mesh, send_size, [&](const auto& list) {
    send_size(list);
    fuzz::send_all(socket,
                   {reinterpret_cast<const char*>(list.data()), list.size() * sizeof list[0]});
  });
}

level::Mesh mesh_from(std::string_view bytes) {
  const auto take = [&](void* to, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(to), size));
  };
  const auto fit = [&](auto& list) {
    std::size_t size = 0;
    take(&size, sizeof size);
    list.resize(size);
  };
  level::Mesh mesh;
  each_list(mesh, fit, [&](auto& list) {
    fit(list);
    take(list.data(), list.size() * sizeof list[0]);
  });
  return mesh;
}

void limit(int resource, rlim_t most) {
  const rlimit both{most, most};
  setrlimit(resource, &both);
}

}  // namespace

level::Mesh import_apart(std::string bytes, level::LevelFormat format,
                         const std::filesystem::path& folder) {
  // The size of a glTF or of a compressed file says little about its mesh.
  const bool is_plain = format >= level::LevelFormat::stl;
  const rlim_t megabytes = bytes.size() >> 20;
  fuzz::Child child([&](int socket) {
    limit(RLIMIT_CPU, (is_plain ? 3 : 60) + megabytes);
    limit(RLIMIT_DATA, ((is_plain ? 512 : 8192) + 100 * megabytes) << 20);
    try {
      std::filesystem::current_path(folder / ".");
      send_mesh(socket, level::import_mesh(std::move(bytes), format));
    } catch (const std::runtime_error& error) {
      send_mesh(socket, {"", {error.what()}});
    }
  });
  std::string().swap(bytes);
  while (fuzz::receive_some(child.socket(), bytes)) {
  }
  if (const int status = child.wait(); status != 0)
    throw std::runtime_error("it is cut short, malformed or too large: its reader ended with " +
                             fuzz::describe_end(status));
  level::Mesh mesh = mesh_from(bytes);
  if (mesh.format.empty()) throw std::runtime_error(mesh.remarks.at(0));
  return mesh;
}

}  // namespace seamfuzz::app
