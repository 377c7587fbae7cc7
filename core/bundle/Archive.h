#pragma once

#include "core/bundle/StoredSource.h"

struct archive;

namespace plumbline::bundle {

enum class ArchiveFormat : std::uint8_t { Zip, Tar, SevenZip };
std::optional<ArchiveFormat> archiveFormatOf(InputFile& file);

struct Member {
    enum class Kind : std::uint8_t { File, Link, Special, Encrypted, Deflate64 };
    Kind kind = Kind::File;
    std::string name;
    Figure size;
};

/// A member's name as paths show it.
std::string memberName(std::string_view recorded);

/// Whether the file is one part of an archive that was cut into several. `seekable` is its bytes, or null.
bool isPartOfSplitArchive(InputFile& file, StoredSource* seekable);

/// Reads an archive's members in turn; as a source, it gives the bytes of the current one. Nothing is unpacked to
/// disk, so a member's name is only ever text.
class Archive final : public ByteSource {
public:
    /// `seekable` is `from` itself, or null. 7z needs it, and zip then uses its index.
    Archive(ArchiveFormat format, ByteSource& from, StoredSource* seekable, Allowance& allowance);
    ~Archive() override;

    /// The next member that is not a folder.
    std::optional<Member> next();
    std::size_t read(std::span<char> into) override;
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_memberFault; }
    /// Why members may be missing, once `next` has given nothing.
    [[nodiscard]] const std::optional<StreamFault>& archiveFault() const { return m_archiveFault; }

private:
    void nextBlock();
    void leaveMember();
    [[nodiscard]] StreamFault explain(Message damage) const;

    ArchiveFormat m_format;
    ByteSource& m_from;
    StoredSource* m_seekable;
    Allowance& m_allowance;
    std::string m_input;
    archive* m_archive;
    bool m_ended = false;
    std::optional<StreamFault> m_archiveFault;

    bool m_memberEnded = true;
    bool m_skippingInflates = false;
    std::int64_t m_position = 0;
    std::int64_t m_blockStart = 0; ///< beyond `m_position` at a hole in a sparse file
    std::string_view m_block;
    std::optional<StreamFault> m_memberFault;
};

} // namespace plumbline::bundle
