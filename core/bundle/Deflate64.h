#pragma once

#include "core/bundle/Archive.h"

#include <QProcess>

#include <deque>

namespace plumbline::bundle {

/// The members of a zip that are packed with Deflate64, as Windows packs large ones. libarchive lacks that method, so
/// the program 7-Zip unpacks them. Use it on one thread only.
class Deflate64Members final : public ByteSource {
public:
    Deflate64Members(const QString& zipPath, Allowance& allowance);
    ~Deflate64Members() override;

    /// Why there are no members, if so.
    [[nodiscard]] const Message& trouble() const { return m_trouble; }
    std::optional<Member> next();
    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_fault; }

private:
    struct Entry {
        Member member;
        bool isDeflate64 = false;
        unsigned long checksum = 0;
    };

    void start(const QStringList& arguments);
    bool waitForOutput();
    void readListing();

    Allowance& m_allowance;
    QProcess m_program;
    Message m_trouble;
    std::deque<Entry> m_entries; ///< in the order in which 7-Zip writes their bytes
    std::int64_t m_bytesLeft = 0;
    unsigned long m_wantedChecksum = 0;
    unsigned long m_checksum = 0;
    std::optional<StreamFault> m_fault;
};

} // namespace plumbline::bundle
