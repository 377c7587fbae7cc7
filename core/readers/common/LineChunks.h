#pragma once

#include "core/base/Workers.h"
#include "core/bundle/InputFile.h"

namespace plumbline {

/// The longest line of any line-oriented format. A longer one refuses the file.
inline constexpr std::int64_t maxLineBytes = 256 * megabyte;
/// Readable bytes that follow every chunk, which simdjson needs.
inline constexpr std::size_t chunkPaddingBytes = 64;

/// Whole lines of a file. Only the file's last chunk may lack its final line break.
struct LineChunk {
    std::string_view text;
    std::int64_t offset = 0; ///< of `text` in the file
};

/// The part of a chunk's work that must run in file order. It may still use the chunk's text.
using InOrder = std::function<void()>;

/// Cuts a file into chunks of about `chunkBytes` and calls `parse` for each, on all free threads at once.
/// What each call returns is then run one at a time, in file order. Chunk borders depend on the bytes alone.
/// A UTF-8 byte order mark is dropped, and lines that end in "\r" alone get "\n".
/// An exception from either step ends the read and is thrown again here.
void readLineChunks(InputFile& file, Workers& workers, const std::function<InOrder(const LineChunk&)>& parse,
                    std::size_t chunkBytes = megabyte);

/// Takes the next line off `text`, without its "\n" or "\r\n".
std::string_view takeLine(std::string_view& text);

} // namespace plumbline
