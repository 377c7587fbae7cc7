#pragma once

#include "core/base/Scratch.h"
#include "core/bundle/InputFile.h"

#include <QProcess>

namespace plumbline::delta {

/// A copy of a file, alone in a private folder under the name that `plumbline-parquet` reads.
class PrivateCopy {
public:
    explicit PrivateCopy(InputFile& source);
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] QString path() const { return m_folder.filePath("input.parquet"); }
    [[nodiscard]] const std::string& origin() const { return m_origin; }
    [[nodiscard]] std::int64_t sizeBytes() const { return m_sizeBytes; }
    /// Why there is no whole copy, if so.
    [[nodiscard]] const Message& trouble() const { return m_trouble; }

private:
    ScratchFolder m_folder;
    std::string m_origin;
    std::int64_t m_sizeBytes = 0;
    Message m_trouble;
};

/// The rows of a Parquet file as JSON lines, from a child process. Use it on one thread only.
class ParquetRows final : public ByteSource {
public:
    enum class FirstLine : std::uint8_t { Row, FieldIds };

    /// Whether this installation has `plumbline-parquet`.
    static bool available();

    ParquetRows(const PrivateCopy& file, FirstLine firstLine);
    ~ParquetRows() override;
    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_fault; }

private:
    void stop(Message why);
    Message whyChildEnded();

    QProcess m_child;
    std::int64_t m_limitBytes;
    std::int64_t m_readBytes = 0;
    std::optional<StreamFault> m_fault;
};

} // namespace plumbline::delta
