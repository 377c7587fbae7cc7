#pragma once

#include "core/bundle/ByteSource.h"

namespace plumbline {

/// One file of a bundle, with every archive and codec already taken off.
class InputFile final : public ByteSource {
public:
    /// `path` is as Sources shows it: `outer.zip!/inner.tar.gz!/folder/name`.
    InputFile(std::string path, ByteSource& bytes);

    [[nodiscard]] const std::string& path() const { return m_path; }
    /// The last part of the path, with any codec's suffix still on.
    [[nodiscard]] std::string_view name() const;

    /// It had one, since dropped, so it is UTF-8 by now whatever encoding the user names for other files.
    [[nodiscard]] bool hasByteOrderMark() const { return m_hasByteOrderMark; }
    void noteByteOrderMark() { m_hasByteOrderMark = true; }

    /// The next `size` bytes, or fewer at the end, left to be read. Valid until the next peek or read.
    std::string_view peek(std::size_t size);
    /// Fills `into` unless the stream ends.
    std::size_t read(std::span<char> into) override;
    /// All that is left. Past `limitBytes` it refuses the file and gives nothing.
    std::optional<std::string> readAll(std::int64_t limitBytes);

    /// Ends the stream and fails the file, for a limit that only a reader can see. The message names the limit.
    void refuse(Message why);
    [[nodiscard]] std::optional<StreamFault> fault() const override;

private:
    std::string m_path;
    ByteSource& m_bytes;
    std::string m_peeked;
    std::size_t m_peekedRead = 0;
    std::optional<StreamFault> m_refusal;
    bool m_hasByteOrderMark = false;
};

/// Serves bytes that are already in memory. They must outlive it.
class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::string_view bytes) : m_rest(bytes) {}
    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return std::nullopt; }

private:
    std::string_view m_rest;
};

} // namespace plumbline
