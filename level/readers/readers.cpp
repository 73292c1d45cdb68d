#include "level/readers/readers.hpp"

#include <map>
#include <stdexcept>

#include "input/text.hpp"

namespace seamfuzz::level {

LevelFormat level_format(std::string_view extension, std::string_view bytes) {
  using enum LevelFormat;
  static const std::map<std::string, LevelFormat> by_extension{
      {".wad", wad}, {".obj", obj},        {".geojson", geojson}, {".json", geojson},
      {".wkt", wkt}, {".bmp", colour_map}, {".gltf", gltf},       {".glb", glb},
      {".fbx", fbx}, {".stl", stl},        {".ply", ply},         {".off", off}};
  if (bytes.empty()) throw std::runtime_error("it is empty");
  if (bytes.starts_with("IWAD") || bytes.starts_with("PWAD")) return wad;
  if (bytes.starts_with("glTF")) return glb;
  if (bytes.starts_with("Kaydara FBX")) return fbx;
  if (const auto known = by_extension.find(input::lower_case(extension));
      known != by_extension.end())
    return known->second;
  if (bytes.starts_with("BM")) return colour_map;

  const std::string start =
      "\n" + input::lower_case(input::decoded_text(std::string(bytes.substr(0, 1 << 16))));
  if (start.starts_with("\nply\n")) return ply;
  if (start.starts_with("\noff\n")) return off;
  if (start.starts_with("\nsolid") && start.find("facet") != std::string::npos) return stl;
  const std::size_t first = start.find_first_not_of(" \t\n");
  if (first != std::string::npos && start[first] == '{') return geojson;
  if (start.find("\nv ") != std::string::npos) return obj;
  if (start.find("polygon") != std::string::npos || start.find("linestring") != std::string::npos)
    return wkt;
  throw std::runtime_error(
      "it is not a DOOM WAD, an OBJ, GeoJSON, WKT, or a provinces.bmp; glTF, FBX, STL, PLY and OFF "
      "go by their extensions");
}

}  // namespace seamfuzz::level
