#include "level/colour_map.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>

#include <stb_image.h>

namespace seamfuzz::level {
namespace {

constexpr std::uint64_t max_pixels = std::uint64_t{1} << 28;
constexpr std::size_t max_colours = 1'000'000;

// stb_image reads zeros beyond the end of its input, so this notes whether it went there.
struct Input {
  std::string_view rest;
  bool is_cut_short = false;

  std::string_view take(int size) {
    is_cut_short |= rest.empty();
    const std::string_view taken = rest.substr(0, static_cast<std::size_t>(size));
    rest.remove_prefix(taken.size());
    return taken;
  }
};

constexpr stbi_io_callbacks callbacks{
    [](void* input, char* out, int size) {
      return static_cast<int>(
          static_cast<Input*>(input)->take(size).copy(out, static_cast<std::size_t>(size)));
    },
    [](void* input, int size) { static_cast<Input*>(input)->take(size); },
    [](void* input) { return static_cast<Input*>(input)->rest.empty() ? 1 : 0; }};

class Bitmap {
 public:
  explicit Bitmap(std::string_view bytes) {
    if (!bytes.starts_with("BM")) throw std::runtime_error("byte 0: a BMP starts with BM");
    int columns = 0;
    int rows = 0;
    Input input{bytes};
    const bool is_known =
        stbi_info_from_callbacks(&callbacks, &input, &columns, &rows, nullptr) != 0;
    const std::string cut_short = "it is cut short, at byte " + std::to_string(bytes.size());
    if (!is_known)
      throw std::runtime_error(
          input.is_cut_short ? cut_short : "its header is not that of a BMP without compression");
    width = static_cast<std::uint32_t>(columns);
    height = static_cast<std::uint64_t>(std::abs(std::int64_t{rows}));
    if (width * height == 0) throw std::runtime_error("its header gives it no pixel");
    if (width * height > max_pixels)
      throw std::runtime_error("its header gives it more pixels than the limit of 268,435,456");
    if (width * height / 8 > bytes.size()) throw std::runtime_error(cut_short);
    input = {bytes};
    pixels_.reset(stbi_load_from_callbacks(&callbacks, &input, &columns, &rows, nullptr, 3));
    if (!pixels_)
      throw std::runtime_error(std::string("it is not a BMP that can be read: ") +
                               stbi_failure_reason());
    if (input.is_cut_short) throw std::runtime_error(cut_short);
  }

  Pixel at(std::uint64_t x, std::uint64_t y) const {
    const stbi_uc* pixel = pixels_.get() + 3 * (y * width + x);
    return {x, y, {pixel[0], pixel[1], pixel[2]}};
  }

  std::uint64_t width = 0;
  std::uint64_t height = 0;

 private:
  std::unique_ptr<stbi_uc, void (*)(void*)> pixels_{nullptr, stbi_image_free};
};

std::map<Colour, ColourSurvey::Unlisted> count_colours(const Bitmap& bitmap) {
  std::map<Colour, ColourSurvey::Unlisted> painted;
  ColourSurvey::Unlisted* last = nullptr;
  for (std::uint64_t y = 0; y < bitmap.height; ++y) {
    for (std::uint64_t x = 0; x < bitmap.width; ++x) {
      const Pixel pixel = bitmap.at(x, y);
      if (last == nullptr || last->first.colour != pixel.colour)
        last = &painted.try_emplace(pixel.colour, ColourSurvey::Unlisted{pixel}).first->second;
      ++last->pixels;
    }
    if (painted.size() > max_colours)
      throw std::runtime_error("it has more colours than the limit of 1,000,000");
  }
  return painted;
}

}  // namespace

ColourSurvey survey_colours(std::string_view bitmap, const std::vector<Province>& provinces,
                            std::optional<PixelAt> at) {
  const Bitmap picture(bitmap);
  const std::map<Colour, ColourSurvey::Unlisted> painted = count_colours(picture);
  ColourSurvey survey;
  survey.width = picture.width;
  survey.height = picture.height;
  survey.colours = painted.size();

  std::map<Colour, std::vector<Province>> listed;
  for (const Province& province : provinces) {
    // Several of the games start their table with a black province 0 that is never painted.
    if (province.id == 0 && province.colour == Colour{} && !painted.contains(province.colour))
      continue;
    ++survey.provinces;
    listed[province.colour].push_back(province);
    if (!painted.contains(province.colour)) survey.unpainted.push_back(province);
  }
  for (const auto& [colour, sharers] : listed) {
    if (sharers.size() > 1) survey.repeated.push_back(sharers);
  }
  for (const auto& [colour, patch] : painted) {
    if (!listed.contains(colour)) survey.unlisted.push_back(patch);
  }
  std::ranges::stable_sort(survey.unlisted, std::greater<>(), &ColourSurvey::Unlisted::pixels);

  if (!at) return survey;
  if (at->first >= picture.width || at->second >= picture.height) {
    throw std::runtime_error("--at is outside its " + std::to_string(picture.width) + " by " +
                             std::to_string(picture.height) +
                             " pixels, which count from 0,0 at the top left");
  }
  const Pixel pixel = picture.at(at->first, at->second);
  survey.lookup = {pixel, listed[pixel.colour]};
  return survey;
}

}  // namespace seamfuzz::level
