// Threads take files from a folder, or small members from an archive, until none is left, and call on any thread
// that is free to do the same. None waits for another, so one with nothing to take is free for a big file's chunks.

#include "core/bundle/Walk.h"

#include "core/base/Strings.h"
#include "core/bundle/Archive.h"
#include "core/bundle/Decoder.h"
#include "core/bundle/Deflate64.h"
#include "core/bundle/FolderListing.h"
#include "core/bundle/Spool.h"

#include <fstream>
#include <iostream>
#include <mutex>
#include <sstream>
#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace plumbline::bundle {
namespace {

/// A member up to this size is read into memory, so that the archive can move on while it is parsed.
constexpr std::size_t smallMemberBytes = 4 * megabyte;
constexpr std::size_t copyBytes = 64 * kilobyte;

struct Walk {
    const WalkVisitor& visitor;
    Workers& workers;
    WalkProgress& progress;
};

/// A file or member, and where the walk has got to in it.
struct Place {
    const Walk& walk;
    std::shared_ptr<Allowance> allowance;
    std::string path;
    Figure storedBytes;
    int layers = 0;
    std::string location; ///< only of a file on disk, as it is stored

    [[nodiscard]] Place deeper() const { return {walk, allowance, path, storedBytes, layers + 1}; }
    [[nodiscard]] Place ofMember(const Member& member) const {
        return {walk, allowance, path + "!/" + member.name, member.size, layers + 1};
    }
    void report(FileStatus status, Message why) const {
        if (!walk.progress.cancelled)
            walk.visitor.unreadable(path, storedBytes, status, std::move(why));
    }
};

void visitStream(const Place& place, ByteSource& bytes, StoredSource* seekable);

void visitStored(const Place& place, std::istream& stream, StoredSource::Traits traits) {
    StoredSource source(stream, *place.allowance, std::move(traits));
    visitStream(place, source, source.size() ? &source : nullptr);
}

/// What was read of a member before it proved big, and then the rest.
class ResumedMember final : public ByteSource {
public:
    ResumedMember(std::string_view start, ByteSource& rest) : m_start(start), m_rest(rest) {}
    std::size_t read(std::span<char> into) override {
        const std::size_t got = m_start.read(into);
        return got > 0 ? got : m_rest.read(into);
    }
    [[nodiscard]] std::optional<StreamFault> fault() const override { return m_rest.fault(); }

private:
    MemorySource m_start;
    ByteSource& m_rest;
};

class ArchiveWalk : public std::enable_shared_from_this<ArchiveWalk> {
public:
    ArchiveWalk(Place place, Archive& archive) : m_place(std::move(place)), m_archive(archive) {}

    [[nodiscard]] bool metDeflate64() const { return m_metDeflate64; }

    /// Returns the number of members. Other threads may still be visiting some, but are done with the archive.
    std::int64_t run() {
        for (;;) {
            visitSmallMembers();
            std::unique_lock lock(m_mutex);
            if (!m_big)
                return m_members;
            lock.unlock();
            ResumedMember member(m_big->bytes, m_archive);
            visitStream(placeOf(m_big->member), member, nullptr);
            lock.lock();
            m_big.reset();
        }
    }

private:
    struct Taken {
        Member member;
        std::string bytes;
        std::optional<StreamFault> fault;
    };

    [[nodiscard]] Place placeOf(const Member& member) const { return m_place.ofMember(member); }

    /// False if the member is too big, with `bytes` as far as it was read.
    bool readSmall(Taken& taken) {
        const auto expected = static_cast<std::size_t>(taken.member.size.value_or(copyBytes));
        if (expected > smallMemberBytes)
            return false;
        taken.bytes.resize(expected + 1);
        std::size_t size = 0;
        while (const std::size_t got = m_archive.read(std::span(taken.bytes).subspan(size))) {
            size += got;
            if (size < taken.bytes.size())
                continue;
            if (size > smallMemberBytes)
                return false;
            taken.bytes.resize(2 * size);
        }
        taken.bytes.resize(size);
        taken.member.size = static_cast<std::int64_t>(size);
        taken.fault = m_archive.fault();
        return true;
    }

    /// Gives nothing at the end, and from when a big member turns up until `run` has visited it.
    std::optional<Taken> takeSmall() {
        const std::lock_guard lock(m_mutex);
        if (m_ended || m_big)
            return std::nullopt;
        auto member = m_archive.next();
        m_ended = !member;
        if (m_ended)
            return std::nullopt;
        ++m_members;
        m_metDeflate64 = m_metDeflate64 || member->kind == Member::Kind::Deflate64;
        Taken taken{std::move(*member)};
        if (taken.member.kind != Member::Kind::File || readSmall(taken))
            return taken;
        m_big = std::move(taken);
        return std::nullopt;
    }

    void visitSmallMembers() {
        while (auto taken = takeSmall()) {
            if (m_place.walk.workers.anyFree())
                m_place.walk.workers.tryStart([self = shared_from_this()] { self->visitSmallMembers(); });
            visitTaken(*taken);
        }
    }

    void visitTaken(Taken& taken) const {
        const Place place = placeOf(taken.member);
        switch (taken.member.kind) {
        case Member::Kind::File: {
            std::istringstream stream(std::move(taken.bytes));
            visitStored(place, stream, {.size = taken.member.size, .ending = std::move(taken.fault)});
            break;
        }
        case Member::Kind::Link:
            place.report(FileStatus::Skipped, Message::tr("It is a link, and those in archives are not followed."));
            break;
        case Member::Kind::Special:
            place.report(FileStatus::Skipped, Message::tr("It is a pipe, socket or device, not a file."));
            break;
        case Member::Kind::Encrypted:
            place.report(FileStatus::Failed, Message::tr("It is encrypted. Unpack it with its password first."));
            break;
        case Member::Kind::Deflate64: break; // these are visited once the others have been
        }
    }

    const Place m_place;
    Archive& m_archive; ///< gone once `m_ended`
    std::mutex m_mutex;
    bool m_ended = false;
    bool m_metDeflate64 = false;
    std::optional<Taken> m_big;
    std::int64_t m_members = 0;
};

Message noRoomForSpool() {
    return Message::tr("It needs a temporary copy, which could not be written. Free some space, or unpack it first.");
}

void visitDeflate64Members(const Place& place, StoredSource* seekable) {
    if (!seekable)
        return place.report(FileStatus::Failed, Message::tr("Some of its files are packed with Deflate64, which cannot "
                                                            "be read from a stream. Save the zip as a file first."));
    std::optional<Spool> copy;
    if (place.location.empty()) {
        seekable->seek(0);
        if (!copy.emplace(*seekable).isWhole())
            return place.report(FileStatus::Failed, noRoomForSpool());
    }
    Deflate64Members members(copy ? copy->path() : QString::fromStdString(place.location), *place.allowance);
    if (!members.trouble().empty())
        return place.report(FileStatus::Failed, members.trouble());
    while (const std::optional<Member> member = members.next()) {
        // A reader may read on any thread, and 7-Zip's output belongs to this one.
        Spool spool(members);
        StoredSource bytes = spool.source(*place.allowance);
        if (spool.isWhole())
            visitStream(place.ofMember(*member), bytes, &bytes);
        else
            place.ofMember(*member).report(FileStatus::Failed, noRoomForSpool());
    }
}

void visitArchive(const Place& place, ArchiveFormat format, ByteSource& bytes, StoredSource* seekable) {
    Archive archive(format, seekable ? *seekable : bytes, seekable, *place.allowance);
    const auto walk = std::make_shared<ArchiveWalk>(place, archive);
    const std::int64_t members = walk->run();
    if (walk->metDeflate64())
        visitDeflate64Members(place, seekable);
    if (const auto& fault = archive.archiveFault()) {
        const bool partial = members > 0 && fault->kind == StreamFault::Kind::Damaged;
        place.report(partial ? FileStatus::Partial : FileStatus::Failed, fault->message);
    } else if (members == 0) {
        place.report(FileStatus::Skipped, Message::tr("The archive holds no files."));
    }
}

/// 7z keeps its index at its end, and 7-Zip needs that of a zip to unpack Deflate64.
bool needsSeeking(ArchiveFormat format, std::string_view head) {
    constexpr std::size_t firstMethodAt = 8;
    constexpr std::string_view deflate64("\x09\x00", 2);
    return format == ArchiveFormat::SevenZip ||
           (format == ArchiveFormat::Zip && head.substr(std::min(firstMethodAt, head.size())).starts_with(deflate64));
}

void visitSpooled(Place place, ArchiveFormat format, InputFile& file) {
    Spool spool(file);
    if (!spool.isWhole())
        return place.report(FileStatus::Failed, noRoomForSpool());
    place.location = spool.path().toStdString();
    StoredSource source = spool.source(*place.allowance);
    visitArchive(place, format, source, &source);
}

/// Some zips are programs or documents, whose members would only flood Sources.
std::optional<Message> whyNotABundle(std::string_view zipHead, std::string_view path) {
    constexpr std::size_t firstNameAt = 30;
    const std::string_view firstName = zipHead.substr(std::min(firstNameAt, zipHead.size()));
    if (path.ends_with(".jar") && firstName.starts_with("META-INF/"))
        return Message::tr("It is a Java program, not a log.");
    if (firstName.starts_with("[Content_Types].xml") || path.ends_with(".xlsx"))
        return Message::tr("It is an Office document. Save a sheet of queries as CSV.");
    return std::nullopt;
}

void visitStream(const Place& place, ByteSource& bytes, StoredSource* seekable) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    constexpr std::size_t headBytes = 512;
    if (place.layers > maxLayers) {
        place.report(
            FileStatus::Failed,
            Message::tr("It lies inside more than %1 archives and codecs, which is the limit.").count(maxLayers));
        return;
    }
    InputFile file(place.path, bytes);
    const std::string head(file.peek(headBytes));
    if (place.allowance->cancelled())
        return;
    if (const auto fault = head.empty() ? file.fault() : std::nullopt) {
        place.report(FileStatus::Failed, fault->message);
        return;
    }
    if (isPartOfSplitArchive(file, seekable)) {
        place.report(FileStatus::Failed,
                     Message::tr("It is one part of a split archive. Put all the parts in one folder, unpack them "
                                 "with 7-Zip, and import the result."));
        return;
    }
    if (const auto format = archiveFormatOf(file)) {
        if (auto why = format == ArchiveFormat::Zip ? whyNotABundle(head, place.path) : std::nullopt)
            place.report(FileStatus::Skipped, std::move(*why));
        else if (!seekable && needsSeeking(*format, head))
            visitSpooled(place, *format, file);
        else
            visitArchive(place, *format, file, seekable);
        return;
    }
    auto decoder = frameDecoderFor(head, file, *place.allowance);
    if (!decoder)
        decoder = blockDecoderFor(head, file, *place.allowance);
    if (decoder) {
        visitStream(place.deeper(), *decoder, nullptr);
        return;
    }
    if (head.starts_with(utf8Mark)) {
        std::array<char, utf8Mark.size()> mark{};
        file.read(mark);
        file.noteByteOrderMark();
    }
    place.walk.visitor.file(file, place.storedBytes);
}

Place topPlace(const Walk& walk, std::string path, Figure size) {
    return {walk, std::make_shared<Allowance>(walk.progress, size), std::move(path), size};
}

class FolderWalk {
public:
    FolderWalk(const Walk& walk, const std::string& location, const std::string& shownPath)
        : m_walk(walk), m_listing(location, shownPath), m_next(m_listing.next()) {}

    [[nodiscard]] bool isEmpty() const { return !m_next; }

    void visitFiles() {
        for (std::unique_lock lock(m_mutex); m_next && !m_walk.progress.cancelled; lock.lock()) {
            const ListedFile file = *std::exchange(m_next, m_listing.next());
            const bool more = m_next.has_value();
            lock.unlock();
            if (more && m_walk.workers.anyFree())
                m_walk.workers.tryStart([this] { visitFiles(); });
            visitFile(file);
        }
    }

private:
    void visitFile(const ListedFile& file) const {
        Place place = topPlace(m_walk, file.shownPath, file.size);
        if (validUtf8(file.location) == file.location)
            place.location = file.location;
        std::ifstream stream;
        if (!file.size)
            place.report(file.status, file.why);
        else if (auto why = openListed(file, stream))
            place.report(FileStatus::Failed, std::move(*why));
        else
            visitStored(place, stream, {.size = file.size, .countsAsProgress = true});
    }

    const Walk& m_walk;
    std::mutex m_mutex;
    FolderListing m_listing;
    std::optional<ListedFile> m_next;
};

} // namespace
} // namespace plumbline::bundle

namespace plumbline {

std::int64_t measureBundle(const std::string& location) {
    if (location == standardInput)
        return 0;
    Figure total;
    bundle::FolderListing listing(location, {});
    while (const auto file = listing.next())
        accumulate(total, file->size);
    return total.value_or(0);
}

void walkBundle(const std::string& location, const std::string& shownPath, const WalkVisitor& visitor, Workers& workers,
                WalkProgress& progress) {
    const bundle::Walk walk{visitor, workers, progress};
    if (location == standardInput) {
#ifdef Q_OS_WIN
        _setmode(_fileno(stdin), _O_BINARY);
#endif
        bundle::visitStored(bundle::topPlace(walk, validUtf8(shownPath), std::nullopt), std::cin,
                            {.countsAsProgress = true});
        workers.wait();
        return;
    }
    bundle::FolderWalk folder(walk, location, shownPath);
    if (folder.isEmpty())
        visitor.unreadable(validUtf8(shownPath), 0, FileStatus::Skipped, Message::tr("The folder holds no files."));
    folder.visitFiles();
    workers.wait();
}

void walkBytes(std::string bytes, const std::string& shownPath, const WalkVisitor& visitor, Workers& workers,
               WalkProgress& progress) {
    const bundle::Walk walk{visitor, workers, progress};
    const Figure size = std::ssize(bytes);
    std::istringstream stream(std::move(bytes));
    bundle::visitStored(bundle::topPlace(walk, validUtf8(shownPath), size), stream,
                        {.size = size, .countsAsProgress = true});
    workers.wait();
}

} // namespace plumbline
