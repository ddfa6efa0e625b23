#include "support/compression.hpp"

#include <doxdiff/error.hpp>

#include <zstd.h>

#include <memory>

namespace doxdiff {

std::string compressed(std::string_view bytes, int level) {
  const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                        ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) {
    throw Error(std::string("cannot compress: ") + ZSTD_getErrorName(size));
  }
  return frame.substr(0, size);
}

std::string decompressed(std::string_view frame, std::size_t limit) {
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
    throw Error("its content is cut or is not Zstandard data");
  }
  if (size > limit) {
    throw Error("it would unpack to more than the limit of " + std::to_string(limit >> 20) +
                " MiB");
  }
  std::string bytes;
  // A parser that reads past the end need then not copy it.
  constexpr std::size_t spare = 256;
  bytes.reserve(size + spare);
  bytes.resize(size);
  const std::size_t result =
      ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size());
  if (ZSTD_isError(result) != 0) {
    throw Error(ZSTD_getErrorName(result));
  }
  return bytes;
}

} // namespace doxdiff
