#include "store/snapshot_file.hpp"

#include "store/snapshot_json.hpp"
#include "support/compression.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

namespace doxdiff {
namespace {

constexpr std::string_view snapshot_magic = "doxdiff snapshot ";
constexpr std::size_t max_snapshot_content = std::size_t{1} << 30;

std::string decompress(std::string_view frame) {
  try {
    return decompressed(frame, max_snapshot_content);
  } catch (const Error& error) {
    throw Error(std::string("the snapshot is damaged: ") + error.what());
  }
}

} // namespace

bool is_snapshot_file(std::string_view bytes) {
  return bytes.starts_with(snapshot_magic);
}

Snapshot read_snapshot_file(std::string_view bytes) {
  consume_prefix(bytes, snapshot_magic);
  const std::size_t line_end = bytes.find('\n');
  const auto format =
      line_end == std::string_view::npos ? std::nullopt : parse_int(bytes.substr(0, line_end));
  if (!format || *format < 1) {
    throw Error("the snapshot is damaged: its first line gives no format number (were its line "
                "ends converted?)");
  }
  if (*format > snapshot_format) {
    throw Error("the snapshot has format " + std::to_string(*format) +
                ", but this doxdiff reads up to format " + std::to_string(snapshot_format) +
                "; use a newer doxdiff");
  }
  return snapshot_from_json(decompress(bytes.substr(line_end + 1)));
}

std::string to_snapshot_file(const DocSet& set) {
  constexpr int level = 9;
  return std::string(snapshot_magic) + std::to_string(snapshot_format) + "\n" +
         compressed(snapshot_to_json(set.snapshot()), level);
}

} // namespace doxdiff
