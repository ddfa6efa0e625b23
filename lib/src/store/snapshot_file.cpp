#include "store/snapshot_file.hpp"

#include "store/snapshot_json.hpp"
#include "support/text.hpp"

#include <doxdiff/error.hpp>

#include <zstd.h>

namespace doxdiff {
namespace {

constexpr std::string_view snapshot_magic = "doxdiff snapshot ";
constexpr std::size_t max_snapshot_content = std::size_t{1} << 30;

std::string decompress(std::string_view frame) {
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
    throw Error("the snapshot is damaged: its content is cut or is not Zstandard data");
  }
  if (size > max_snapshot_content) {
    throw Error("the snapshot is damaged, or unpacks to more than the limit of 1 GiB");
  }
  std::string text(size, '\0');
  const std::size_t result = ZSTD_decompress(text.data(), text.size(), frame.data(), frame.size());
  if (ZSTD_isError(result) != 0) {
    throw Error(std::string("the snapshot is damaged: ") + ZSTD_getErrorName(result));
  }
  return text;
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
  const std::string text = snapshot_to_json(set.snapshot());
  const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                        ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), text.data(), text.size());
  if (ZSTD_isError(size) != 0) {
    throw Error(std::string("cannot compress the snapshot: ") + ZSTD_getErrorName(size));
  }
  frame.resize(size);
  return std::string(snapshot_magic) + std::to_string(snapshot_format) + "\n" + frame;
}

} // namespace doxdiff
