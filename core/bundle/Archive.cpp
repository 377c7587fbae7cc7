#include "core/bundle/Archive.h"

#include "core/base/Strings.h"

#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <charconv>
#include <clocale>
#include <cstdio>
#ifdef Q_OS_DARWIN
#include <xlocale.h>
#endif

namespace plumbline::bundle {
namespace {

constexpr std::size_t tarBlockBytes = 512;
constexpr std::size_t maxNameBytes = 4096;

bool isTarHeader(std::string_view block) {
    constexpr std::size_t checksumAt = 148;
    constexpr std::size_t checksumBytes = 8;
    if (block.size() < tarBlockBytes)
        return false;
    const std::string_view field = trimmed(block.substr(checksumAt, checksumBytes));
    unsigned recorded = 0;
    if (std::from_chars(field.data(), field.data() + field.size(), recorded, 8).ec != std::errc{})
        return false;
    unsigned sum = 0;
    for (std::size_t i = 0; i < tarBlockBytes; ++i)
        sum += i >= checksumAt && i < checksumAt + checksumBytes ? ' ' : static_cast<unsigned char>(block[i]);
    return sum == recorded && block.contains('\0');
}

bool isEmptyTar(InputFile& file) {
    if (!file.peek(1).starts_with('\0'))
        return false;
    const std::string_view all = file.peek(20 * tarBlockBytes + 1);
    return (all.size() == 2 * tarBlockBytes || all.size() == 20 * tarBlockBytes) &&
           all.find_first_not_of('\0') == std::string_view::npos;
}

/// libarchive converts names to the thread's locale, and gives none that it cannot convert.
class Utf8Names {
#ifdef Q_OS_UNIX
public:
    Utf8Names() : m_before(uselocale(utf8())) {}
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
    ~Utf8Names() { uselocale(m_before); }

private:
    static locale_t utf8() {
#ifdef Q_OS_DARWIN
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "UTF-8", nullptr);
#else
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
#endif
        return locale;
    }
    locale_t m_before;
#endif
};

Member describe(archive_entry* entry) {
    const char* recorded = archive_entry_pathname_utf8(entry);
    if (!recorded)
        recorded = archive_entry_pathname(entry);
    Member member{.name = memberName(recorded ? recorded : "")};
    if (archive_entry_size_is_set(entry) && archive_entry_size(entry) >= 0)
        member.size = archive_entry_size(entry);
    if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry))
        member.kind = Member::Kind::Link;
    else if (archive_entry_filetype(entry) != AE_IFREG && member.size == 0) // zip marks piped-in data as a pipe
        member.kind = Member::Kind::Special;
    else if (archive_entry_is_encrypted(entry))
        member.kind = Member::Kind::Encrypted;
    return member;
}

/// The number of the part that a zip's end record is in, which is 0 unless the zip is split.
Figure lastPartOfZip(StoredSource& zip) {
    constexpr std::int64_t recordBytes = 22;
    constexpr std::int64_t longestComment = 0xFFFF;
    const std::int64_t resumeAt = zip.position();
    std::string tail(static_cast<std::size_t>(std::min(*zip.size(), recordBytes + longestComment)), '\0');
    zip.seek(*zip.size() - std::ssize(tail));
    tail.resize(zip.read(tail));
    zip.seek(resumeAt);
    const std::size_t at = tail.rfind("PK\x05\x06");
    if (at == std::string::npos || at + recordBytes > tail.size())
        return std::nullopt;
    const auto part = qFromLittleEndian<std::uint16_t>(&tail[at + 4]);
    // Zip64 may put this mark in place of any field.
    return part == 0xFFFF ? 0 : part;
}

} // namespace

std::string memberName(std::string_view recorded) {
    while (recorded.starts_with("./") || recorded.starts_with('/'))
        recorded.remove_prefix(recorded.find('/') + 1);
    return recorded.empty() ? "?" : validName(shortened(recorded, maxNameBytes));
}

bool isPartOfSplitArchive(InputFile& file, StoredSource* seekable) {
    const std::string name = lowered(file.name());
    const std::size_t lastLetter = name.find_last_not_of("0123456789");
    const std::string_view stem = std::string_view(name).substr(0, lastLetter + 1);
    if (name.size() - stem.size() >= 2 && (stem.ends_with(".z") || stem.ends_with(".zip.") || stem.ends_with(".7z.")))
        return true;
    const bool opensFirstPart = file.peek(4).starts_with("PK\x07\x08");
    if (!seekable || !(opensFirstPart || name.ends_with(".zip")))
        return opensFirstPart;
    const Figure lastPart = lastPartOfZip(*seekable);
    return lastPart > 0 || (opensFirstPart && !lastPart);
}

std::optional<ArchiveFormat> archiveFormatOf(InputFile& file) {
    const std::string_view head = file.peek(tarBlockBytes);
    if (isTarHeader(head))
        return ArchiveFormat::Tar;
    if (head.starts_with("PK\x03\x04") || head.starts_with("PK\x05\x06") || head.starts_with("PK00PK") ||
        head.starts_with("PK\x07\x08PK"))
        return ArchiveFormat::Zip;
    if (head.starts_with("7z\xBC\xAF\x27\x1C"))
        return ArchiveFormat::SevenZip;
    if (isEmptyTar(file))
        return ArchiveFormat::Tar;
    return std::nullopt;
}

Archive::Archive(ArchiveFormat format, ByteSource& from, StoredSource* seekable, Allowance& allowance)
    : m_format(format), m_from(from), m_seekable(seekable), m_allowance(allowance), m_input(64 * kilobyte, '\0'),
      m_archive(archive_read_new()) {
    const Utf8Names names [[maybe_unused]];
    switch (format) {
    case ArchiveFormat::Zip:
        archive_read_support_format_zip(m_archive);
        archive_read_set_options(m_archive, "zip:!mac-ext");
        break;
    case ArchiveFormat::Tar:
        archive_read_support_format_tar(m_archive);
        archive_read_set_options(m_archive, "tar:!mac-ext,tar:read_concatenated_archives");
        break;
    case ArchiveFormat::SevenZip: archive_read_support_format_7zip(m_archive); break;
    }
    archive_read_set_callback_data(m_archive, this);
    archive_read_set_read_callback(m_archive, [](archive*, void* data, const void** bytes) {
        auto& self = *static_cast<Archive*>(data);
        *bytes = self.m_input.data();
        return static_cast<la_ssize_t>(self.m_from.read(self.m_input));
    });
    if (m_seekable) {
        m_seekable->seek(0);
        archive_read_set_seek_callback(m_archive, [](archive*, void* data, la_int64_t offset, int whence) {
            StoredSource& source = *static_cast<Archive*>(data)->m_seekable;
            Figure target = whence == SEEK_END ? source.size() : Figure(whence == SEEK_CUR ? source.position() : 0);
            accumulate(target, offset);
            source.seek(*target);
            return static_cast<la_int64_t>(source.position());
        });
    }
    if (archive_read_open1(m_archive) != ARCHIVE_OK) {
        m_ended = true;
        m_archiveFault = explain(Message::tr("The archive is cut off or corrupt (%1). Ask for a new copy."));
    }
}

Archive::~Archive() {
    archive_read_free(m_archive);
}

StreamFault Archive::explain(Message damage) const {
    if (auto refusal = m_allowance.refusal())
        return *refusal;
    if (auto beneath = m_from.fault())
        return *beneath;
    const char* reason = archive_error_string(m_archive);
    return {.message = std::move(damage).name(NameKind::Error, validUtf8(trimmed(reason ? reason : "libarchive")))};
}

std::optional<Member> Archive::next() {
    const Utf8Names names [[maybe_unused]];
    while (!m_ended) {
        leaveMember();
        if (m_allowance.stopped()) {
            m_archiveFault = m_allowance.refusal();
            break;
        }
        archive_entry* entry = nullptr;
        const int result = archive_read_next_header(m_archive, &entry);
        if (result == ARCHIVE_EOF) {
            if (auto beneath = m_from.fault())
                m_archiveFault = std::move(beneath);
            break;
        }
        if (result != ARCHIVE_OK && result != ARCHIVE_WARN) {
            if (m_format == ArchiveFormat::SevenZip && archive_read_has_encrypted_entries(m_archive) > 0)
                m_archiveFault = {.message = Message::tr("It is encrypted. Unpack it with its password first.")};
            else if (!m_archiveFault || result != ARCHIVE_RETRY)
                m_archiveFault = explain(Message::tr("The archive is cut off or corrupt (%1). Ask for a new copy."));
            if (result == ARCHIVE_RETRY) // tar looks for its next good header
                continue;
            break;
        }
        m_allowance.addMember();
        if (archive_entry_filetype(entry) == AE_IFDIR || m_allowance.stopped())
            continue;
        Member member = describe(entry);
        if (member.kind == Member::Kind::File &&
            std::string_view(archive_format_name(m_archive)).contains("deflation-64"))
            member.kind = Member::Kind::Deflate64;
        m_memberEnded = member.kind == Member::Kind::Encrypted || member.kind == Member::Kind::Deflate64;
        m_skippingInflates = m_format == ArchiveFormat::SevenZip || !member.size;
        return member;
    }
    m_ended = true;
    return std::nullopt;
}

void Archive::leaveMember() {
    // What libarchive would inflate only to skip it must count against the limit, and be open to Cancel.
    while (m_skippingInflates && !m_memberEnded)
        nextBlock();
    m_memberEnded = true;
    m_position = m_blockStart = 0;
    m_block = {};
    m_memberFault.reset();
}

void Archive::nextBlock() {
    m_block = {};
    if (m_allowance.stopped()) {
        m_memberEnded = true;
        m_memberFault = m_allowance.refusal();
        return;
    }
    const void* bytes = nullptr;
    std::size_t size = 0;
    la_int64_t offset = m_position;
    const int result = archive_read_data_block(m_archive, &bytes, &size, &offset);
    // A bad checksum is a warning that comes with the last block.
    if (bytes && (result == ARCHIVE_OK || result == ARCHIVE_WARN))
        m_block = {static_cast<const char*>(bytes), size};
    const bool mayHaveHole = m_format == ArchiveFormat::Tar && result >= ARCHIVE_OK;
    m_blockStart = mayHaveHole ? offset : m_position;
    if (m_format != ArchiveFormat::Tar)
        m_allowance.addInflated(m_block.size());
    m_memberEnded = result != ARCHIVE_OK;
    if (result < ARCHIVE_OK)
        m_memberFault = explain(Message::tr("It could not be unpacked whole (%1)."));
}

std::size_t Archive::read(std::span<char> into) {
    while (m_block.empty() && m_blockStart <= m_position && !m_memberEnded)
        nextBlock();
    std::size_t got = 0;
    if (m_blockStart <= m_position) {
        got = m_block.copy(into.data(), into.size());
        m_block.remove_prefix(got);
    } else if (m_allowance.stopped()) {
        m_memberFault = m_allowance.refusal();
    } else {
        got = std::min(into.size(), static_cast<std::size_t>(m_blockStart - m_position));
        std::fill_n(into.data(), got, '\0');
        m_allowance.addInflated(got);
    }
    m_position += static_cast<std::int64_t>(got);
    return got;
}

} // namespace plumbline::bundle
