#include "core/store/Packing.h"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace plumbline {
namespace {

enum PackingMark : char { Stored = 0, Compressed = 1 };

constexpr std::size_t leastWorthCompressing = 400;
/// Below this, building the table for entropy coding takes most of the time. A negative level leaves it out.
constexpr std::size_t leastWorthEntropyCoding = 4096;
constexpr unsigned long long largestBlobBytes = 2'000'000'000;

} // namespace

std::string pack(std::string_view bytes) {
    std::string packed;
    if (bytes.size() >= leastWorthCompressing) {
        thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                        ZSTD_freeCCtx);
        // With no room to grow, zstd gives up on what does not shrink.
        packed.assign(bytes.size(), Compressed);
        const int level = bytes.size() < leastWorthEntropyCoding ? -1 : 1;
        const std::size_t size =
            ZSTD_compressCCtx(context.get(), packed.data() + 1, packed.size() - 1, bytes.data(), bytes.size(), level);
        if (!ZSTD_isError(size))
            return packed.substr(0, size + 1);
    }
    packed.assign(1, Stored);
    packed += bytes;
    return packed;
}

std::string unpack(std::string_view packed) {
    if (packed.starts_with(Stored))
        return std::string(packed.substr(1));
    if (packed.starts_with(Compressed)) {
        packed.remove_prefix(1);
        thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                        ZSTD_freeDCtx);
        const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
        std::string bytes(size <= largestBlobBytes ? size : 0, '\0');
        if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed.data(), packed.size()) ==
            bytes.size())
            return bytes;
    }
    throw std::runtime_error("a compressed record is damaged");
}

} // namespace plumbline
