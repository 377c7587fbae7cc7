#include "tests/support/Archives.h"

#include <QtEndian>

#include <archive.h>
#include <archive_entry.h>
#include <lz4.h>
#include <snappy.h>
#include <xxhash.h>
extern "C" {
#include <lzf.h>
}

#include <functional>

namespace plumbline::test {
namespace {

void writeMember(archive* writer, const ArchiveMember& member) {
    archive_entry* entry = archive_entry_new();
    archive_entry_copy_pathname(entry, member.name.constData());
    archive_entry_set_perm(entry, 0644);
    const bool isFile = member.kind == ArchiveMember::Kind::File;
    archive_entry_set_size(entry, isFile ? member.bytes.size() : 0);
    switch (member.kind) {
    case ArchiveMember::Kind::File: archive_entry_set_filetype(entry, AE_IFREG); break;
    case ArchiveMember::Kind::Folder: archive_entry_set_filetype(entry, AE_IFDIR); break;
    case ArchiveMember::Kind::Pipe: archive_entry_set_filetype(entry, AE_IFIFO); break;
    case ArchiveMember::Kind::Link:
        archive_entry_set_filetype(entry, AE_IFLNK);
        archive_entry_copy_symlink(entry, member.bytes.constData());
        break;
    }
    if (archive_write_header(writer, entry) < ARCHIVE_WARN)
        qFatal("Cannot write an archive: %s", archive_error_string(writer));
    if (isFile)
        archive_write_data(writer, member.bytes.constData(), member.bytes.size());
    archive_entry_free(entry);
}

QByteArray writeArchive(const ArchiveMembers& members, const std::function<void(archive*)>& setUp) {
    QByteArray result;
    archive* writer = archive_write_new();
    setUp(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* target, const void* bytes, std::size_t size) {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &result, nullptr, append, nullptr);
    for (const ArchiveMember& member : members)
        writeMember(writer, member);
    archive_write_free(writer);
    return result;
}

QByteArray filtered(int (*addFilter)(archive*), const QByteArray& bytes, const char* options = "") {
    return writeArchive({{"data", bytes}}, [&](archive* writer) {
        archive_write_set_format_raw(writer);
        addFilter(writer);
        archive_write_set_options(writer, options);
    });
}

template <class Number> QByteArray bytesOfNumber(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray lz4Block(const QByteArray& block) {
    const auto size = static_cast<int>(block.size());
    QByteArray packed(LZ4_compressBound(size), '\0');
    packed.resize(LZ4_compress_default(block.constData(), packed.data(), size, static_cast<int>(packed.size())));
    const bool stored = packed.size() >= size;
    const QByteArray& data = stored ? block : packed;
    const quint32 checksum = block.isEmpty() ? 0 : XXH32(block.constData(), block.size(), 0x9747B28C) & 0x0FFFFFFF;
    return QByteArray("LZ4Block") + (stored ? '\x15' : '\x25') +
           bytesOfNumber(qToLittleEndian(static_cast<quint32>(data.size()))) + bytesOfNumber(qToLittleEndian(size)) +
           bytesOfNumber(qToLittleEndian(checksum)) + data;
}

QByteArray snappyBlock(const QByteArray& block) {
    std::string packed;
    snappy::Compress(block.constData(), block.size(), &packed);
    return bytesOfNumber(qToBigEndian(static_cast<quint32>(packed.size()))) + QByteArray::fromStdString(packed);
}

QByteArray lzfBlock(const QByteArray& block) {
    const auto size = static_cast<quint16>(block.size());
    QByteArray packed(size, '\0');
    packed.resize(lzf_compress(block.constData(), size, packed.data(), size));
    if (packed.isEmpty())
        return QByteArray("ZV\0", 3) + bytesOfNumber(qToBigEndian(size)) + block;
    return "ZV\1" + bytesOfNumber(qToBigEndian(static_cast<quint16>(packed.size()))) +
           bytesOfNumber(qToBigEndian(size)) + packed;
}

QByteArray inBlocks(QByteArray (*pack)(const QByteArray&), const QByteArray& bytes) {
    constexpr qsizetype blockBytes = 32 * 1024;
    QByteArray result;
    for (qsizetype at = 0; at < bytes.size(); at += blockBytes)
        result += pack(bytes.mid(at, blockBytes));
    return result;
}

} // namespace

QByteArray zipOf(const ArchiveMembers& members, const QByteArray& password) {
    return writeArchive(members, [&](archive* writer) {
        archive_write_set_format_zip(writer);
        if (!password.isEmpty()) {
            archive_write_set_options(writer, "zip:encryption=zipcrypt");
            archive_write_set_passphrase(writer, password.constData());
        }
    });
}

QByteArray tarOf(const ArchiveMembers& members) {
    return writeArchive(members, archive_write_set_format_gnutar);
}

QByteArray sevenZipOf(const ArchiveMembers& members) {
    return writeArchive(members, [](archive* writer) {
        archive_write_set_format_7zip(writer);
        archive_write_set_options(writer, "compression-level=1");
    });
}

QByteArray compressed(Compression codec, const QByteArray& bytes) {
    switch (codec) {
    case Compression::Gzip: return filtered(archive_write_add_filter_gzip, bytes, "compression-level=1");
    case Compression::Bzip2: return filtered(archive_write_add_filter_bzip2, bytes, "compression-level=1");
    case Compression::Xz: return filtered(archive_write_add_filter_xz, bytes, "compression-level=0");
    case Compression::Zstd: return filtered(archive_write_add_filter_zstd, bytes);
    case Compression::Lz4Frame: return filtered(archive_write_add_filter_lz4, bytes, "block-size=4");
    case Compression::Lz4Block: return inBlocks(lz4Block, bytes) + lz4Block({});
    case Compression::Snappy: return QByteArray("\x82SNAPPY\0\0\0\0\1\0\0\0\1", 16) + inBlocks(snappyBlock, bytes);
    case Compression::Lzf: return inBlocks(lzfBlock, bytes);
    }
    return {};
}

} // namespace plumbline::test
