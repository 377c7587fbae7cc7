#pragma once

#include "core/bundle/InputFile.h"

#include <memory>
#include <string>

namespace plumbline {

/// Whether iconv knows the name, such as GBK or CP1252.
bool isKnownEncoding(const std::string& name);

/// A file that people write or save, as UTF-8. No encoding is ever guessed.
class DecodedText final : public ByteSource {
public:
    /// An empty `encoding` means UTF-8, and so does a byte order mark, whatever was named.
    DecodedText(InputFile& file, const std::string& encoding);
    ~DecodedText() override;

    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_file.fault(); }

    /// Names the first line read so far that is not in the encoding. Empty if there is none.
    [[nodiscard]] Message trouble() const;

private:
    class Converter;

    /// Each takes the whole characters of `m_raw`, and at the end all of it.
    void checkUtf8(bool atEnd);
    void convert(bool atEnd);
    void noteBadByte();

    InputFile& m_file;
    std::string m_encoding;
    std::unique_ptr<Converter> m_converter;
    std::string m_raw;
    std::string m_text;
    std::size_t m_textRead = 0;
    std::int64_t m_linesBefore = 0; ///< `m_text`
    Figure m_badLine;
};

} // namespace plumbline
