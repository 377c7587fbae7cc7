#pragma once

#include <QByteArray>
#include <QList>

namespace plumbline::test {

struct ArchiveMember {
    enum class Kind : std::uint8_t { File, Folder, Link, Pipe };
    QByteArray name;
    QByteArray bytes; ///< a link's target
    Kind kind = Kind::File;
};
using ArchiveMembers = QList<ArchiveMember>;

/// Real archives, written by libarchive.
QByteArray zipOf(const ArchiveMembers& members, const QByteArray& password = {});
QByteArray tarOf(const ArchiveMembers& members);
QByteArray sevenZipOf(const ArchiveMembers& members);

/// The last three are the Java stream formats that Spark writes.
enum class Compression : std::uint8_t { Gzip, Bzip2, Xz, Zstd, Lz4Frame, Lz4Block, Snappy, Lzf };
QByteArray compressed(Compression codec, const QByteArray& bytes);

} // namespace plumbline::test
