#include "core/bundle/Allowance.h"
#include "tests/support/Archives.h"
#include "tests/support/Suite.h"
#include "tests/support/WithoutRoot.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

#include <map>
#include <mutex>
#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace plumbline::test {
namespace {

struct Visited {
    QByteArray bytes; ///< only the first few megabytes
    std::optional<StreamFault> fault;
    std::optional<FileStatus> status;
    Message why;

    [[nodiscard]] bool says(std::string_view words) const {
        return (fault ? fault->message : why).pattern.english.contains(words);
    }
    [[nodiscard]] bool refused() const {
        return fault ? fault->kind == StreamFault::Kind::Refused : status == FileStatus::Failed;
    }
};
using Visits = std::map<std::string, Visited>;

Visits walkPath(const QString& location, int threads = 2) {
    Visits visits;
    std::mutex mutex;
    const WalkVisitor visitor{.file =
                                  [&](InputFile& file, Figure) {
                                      Visited visited;
                                      std::string buffer(100'000, '\0');
                                      while (const std::size_t got = file.read(buffer))
                                          if (visited.bytes.size() < 16 * megabyte)
                                              visited.bytes.append(buffer.data(), static_cast<qsizetype>(got));
                                      visited.fault = file.fault();
                                      const std::lock_guard lock(mutex);
                                      visits[file.path()] = visited;
                                  },
                              .unreadable =
                                  [&](const std::string& path, Figure, FileStatus status, Message why) {
                                      const std::lock_guard lock(mutex);
                                      visits[path] = {.status = status, .why = std::move(why)};
                                  }};
    Workers workers(threads);
    WalkProgress progress;
    walkBundle(location.toStdString(), "in", visitor, workers, progress);
    if (progress.doneBytes != measureBundle(location.toStdString()))
        QTest::qFail("progress did not end at the size on disk", __FILE__, __LINE__);
    return visits;
}

Visits walkFile(const QByteArray& bytes, int threads = 2) {
    const QTemporaryDir folder;
    return walkPath(writeFile(folder.filePath("file"), bytes), threads);
}

QByteArray numberedLines(qsizetype size) {
    QRandomGenerator random(7);
    QByteArray text;
    while (text.size() < size)
        text += "line " + QByteArray::number(random.generate()) + " of a log\n";
    return text;
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

    const QByteArray m_text = numberedLines(600'000);

    static void addCodecs() {
        QTest::addColumn<Compression>("codec");
        QTest::newRow("gzip") << Compression::Gzip;
        QTest::newRow("bzip2") << Compression::Bzip2;
        QTest::newRow("xz") << Compression::Xz;
        QTest::newRow("zstd") << Compression::Zstd;
        QTest::newRow("LZ4 frame") << Compression::Lz4Frame;
        QTest::newRow("LZ4 block") << Compression::Lz4Block;
        QTest::newRow("Snappy") << Compression::Snappy;
        QTest::newRow("LZF") << Compression::Lzf;
    }

private slots:
    void joinedStreamsAreOneFile_data() { addCodecs(); }
    void joinedStreamsAreOneFile() {
        QFETCH(Compression, codec);
        const Visited file = walkFile(compressed(codec, m_text) + compressed(codec, "end")).at("in");
        QVERIFY(file.bytes == m_text + "end");
        QVERIFY(!file.fault);
    }

    void aCutStreamKeepsItsStart_data() { addCodecs(); }
    void aCutStreamKeepsItsStart() {
        QFETCH(Compression, codec);
        const QByteArray whole = compressed(codec, m_text);
        const Visited file = walkFile(whole.first(whole.size() * 3 / 4)).at("in");
        QVERIFY(file.bytes.size() > m_text.size() / 2 && m_text.startsWith(file.bytes));
        QVERIFY(file.says("cut off") && !file.refused());
    }

    void garbageLosesNothingBeforeIt_data() { addCodecs(); }
    void garbageLosesNothingBeforeIt() {
        QFETCH(Compression, codec);
        const Visited file = walkFile(compressed(codec, m_text) + QByteArray(100, 'x')).at("in");
        QVERIFY(file.bytes == m_text);
        QVERIFY(file.says("corrupt") && !file.refused());
    }

    void aWrongChecksumIsAFault() {
        QByteArray gzip = compressed(Compression::Gzip, m_text);
        gzip[gzip.size() - 6] ^= 1;
        const Visited file = walkFile(gzip).at("in");
        QVERIFY(file.bytes == m_text && file.says("corrupt"));
    }

    void byteOrderMarksAreTakenOff() {
        const QString text = QString::fromUtf8("sélect 😀 東京\n").repeated(9000);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            QVERIFY(walkFile(encoder(text)).at("in").bytes == text.toUtf8());
        }
    }

    void archivesNest() {
        const QByteArray big = m_text.repeated(9);
        const QByteArray seven = compressed(Compression::Gzip, sevenZipOf({{"a", "1"}, {"b", "2"}}));
        const QByteArray zip = compressed(Compression::Lzf, zipOf({{"big", big}, {"after", "3"}}));
        const QByteArray tar = tarOf({{"./d/", {}, ArchiveMember::Kind::Folder},
                                      {"./d/x.7z.gz", seven},
                                      {"big", big},
                                      {"z", zip},
                                      {"log.zstd", compressed(Compression::Zstd, "4")}});
        const QByteArray bundle = zipOf({{"t.tgz", compressed(Compression::Gzip, tar)}, {"Zoë", "5"}, {"empty", ""}});
        const std::map<std::string, QByteArray> expected{{"in!/t.tgz!/d/x.7z.gz!/a", "1"},
                                                         {"in!/t.tgz!/d/x.7z.gz!/b", "2"},
                                                         {"in!/t.tgz!/big", big},
                                                         {"in!/t.tgz!/z!/big", big},
                                                         {"in!/t.tgz!/z!/after", "3"},
                                                         {"in!/t.tgz!/log.zstd", "4"},
                                                         {"in!/Zoë", "5"},
                                                         {"in!/empty", ""}};
        for (const int threads : {1, 4}) {
            std::map<std::string, QByteArray> found;
            for (const auto& [path, file] : walkFile(bundle, threads)) {
                QVERIFY2(!file.fault && !file.status, path.c_str());
                found[path] = file.bytes;
            }
            QVERIFY(found == expected);
        }
    }

    void aCutArchiveKeepsItsStart() {
        const ArchiveMembers members{{"first", "whole"}, {"second", m_text}, {"third", "lost"}};
        for (const QByteArray& whole :
             {zipOf(members), tarOf(members), compressed(Compression::Gzip, tarOf(members))}) {
            const Visits visits = walkFile(whole.first(whole.size() / 2));
            QCOMPARE(visits.size(), 3U);
            QVERIFY(visits.at("in!/first").bytes == "whole" && !visits.at("in!/first").fault);
            const Visited& cut = visits.at("in!/second");
            QVERIFY(cut.fault && cut.bytes.size() > m_text.size() * 4 / 10 && m_text.startsWith(cut.bytes));
            QCOMPARE(visits.at("in").status, FileStatus::Partial);
        }
        QCOMPARE(walkFile(sevenZipOf(members).first(1000)).at("in").status, FileStatus::Failed);
    }

    void oddMembersGetAReason() {
        const Visits visits = walkFile(tarOf({{"../../up", "text"},
                                              {"bad\xFF", "name"},
                                              {"link", "up", ArchiveMember::Kind::Link},
                                              {"pipe", {}, ArchiveMember::Kind::Pipe}}));
        QCOMPARE(visits.at("in!/../../up").bytes, "text");
        QCOMPARE(visits.at("in!/bad%FF").bytes, "name");
        QVERIFY(visits.at("in!/link").says("link"));
        QVERIFY(visits.at("in!/pipe").says("pipe"));
        QVERIFY(walkFile(zipOf({{"secret", "text"}}, "word")).at("in!/secret").says("encrypted"));
        for (const char* name : {"archives/encrypted.7z", "archives/encrypted-names.7z"})
            QVERIFY(walkPath(dataPath(name)).begin()->second.says("encrypted"));
        for (const QByteArray& empty : {zipOf({}), tarOf({}), sevenZipOf({})})
            QVERIFY(walkFile(empty).at("in").says("no files"));
    }

    void oddFolderEntriesGetAReason() {
        const QTemporaryDir folder;
        QVERIFY(walkPath(folder.path()).at("in").says("no files"));
        QVERIFY(walkPath(folder.filePath("missing")).at("in").says("no such file"));
#ifdef Q_OS_UNIX
        writeFile(folder.filePath("root/a/log"), "1");
        writeFile(folder.filePath("elsewhere/log"), "2");
        QVERIFY(QFile::link("..", folder.filePath("root/a/loop")));
        QVERIFY(QFile::link("self", folder.filePath("root/self")));
        QVERIFY(QFile::link("../elsewhere", folder.filePath("root/out")));
        QCOMPARE(mkfifo(qPrintable(folder.filePath("root/pipe")), 0600), 0);
        const Visits visits = walkPath(folder.filePath("root"));
        QCOMPARE(visits.size(), 5U);
        QCOMPARE(visits.at("in/a/log").bytes, "1");
        QCOMPARE(visits.at("in/out/log").bytes, "2");
        QVERIFY(visits.at("in/a/loop").says("read already"));
        QVERIFY(visits.at("in/self").says("nowhere"));
        QVERIFY(visits.at("in/pipe").says("pipe"));
#endif
    }

    void whatMayNotBeReadSpoilsNothingElse() {
#ifdef Q_OS_LINUX
        const QTemporaryDir folder;
        writeFile(folder.filePath("open"), "1");
        QVERIFY(QFile::setPermissions(writeFile(folder.filePath("locked"), "2"), {}));
        QVERIFY(QDir(folder.path()).mkdir("shut", QFile::Permissions()));
        QCOMPARE(chmod(qPrintable(folder.path()), 0755), 0);
        const Visits visits = withoutRoot([&folder] { return walkPath(folder.path()); });
        QCOMPARE(visits.at("in/open").bytes, "1");
        for (const char* path : {"in/locked", "in/shut"})
            QVERIFY(visits.at(path).refused() && visits.at(path).says("no permission"));
#else
        QSKIP("It needs POSIX permissions.");
#endif
    }

    void nestingIsLimited() {
        QByteArray bytes = "core";
        for (int layer = 0; layer < bundle::maxLayers; ++layer)
            bytes = compressed(Compression::Gzip, bytes);
        QCOMPARE(walkFile(bytes).at("in").bytes, "core");
        const Visited deep = walkFile(zipOf({{"deep", bytes}})).at("in!/deep");
        QVERIFY(deep.refused() && deep.says("archives and codecs"));
    }

    void aBombIsRefused() {
        const Visited bomb =
            walkFile(compressed(Compression::Zstd, QByteArray(8 * megabyte, 'a')).repeated(9000)).at("in");
        QVERIFY(bomb.refused() && bomb.says("inflates"));
    }

    void membersAreLimited() {
        const QByteArray header = tarOf({{"d/", {}, ArchiveMember::Kind::Folder}}).first(512);
        const QByteArray thousand = compressed(Compression::Zstd, header.repeated(1000));
        const Visited archive = walkFile(thousand.repeated(bundle::maxMembers / 1000 + 1)).at("in");
        QVERIFY(archive.refused() && archive.says("members"));
    }

    void blocksAndWindowsAreLimited() {
        const Visited snappy = walkFile(compressed(Compression::Snappy, "") + "\x7F\xFF\xFF\xFF").at("in");
        QVERIFY(snappy.refused() && snappy.says("block"));
        const Visited zstd = walkFile(QByteArray::fromHex("28b52ffd00a009000061")).at("in"); // a 1 GB window
        QVERIFY(zstd.refused() && zstd.says("window"));
    }

    void cancelEndsTheWalk() {
        Workers workers(1);
        WalkProgress progress;
        int visits = 0;
        const WalkVisitor visitor{
            .file =
                [&](InputFile&, Figure) {
                    ++visits;
                    progress.cancelled = true;
                },
            .unreadable = [&](const std::string&, Figure, FileStatus, const Message&) { ++visits; }};
        walkBytes(zipOf({{"a", m_text}, {"b", m_text}}).toStdString(), "in", visitor, workers, progress);
        QCOMPARE(visits, 1);
    }

    void idleThreadsAreFreeForABigFile() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "small");
        writeFile(folder.filePath("b.tar"), tarOf({{"c", "small"}, {"big", m_text.repeated(9)}, {"d", "small"}}));
        Workers workers(2);
        WalkProgress progress;
        bool helped = false;
        const WalkVisitor visitor{.file = [&](InputFile& file, Figure) {
            if (file.name() != "big")
                return;
            for (const QDeadlineTimer patience(20'000); !helped && !patience.hasExpired(); QThread::msleep(1))
                helped = workers.anyFree();
        }};
        walkBundle(folder.path().toStdString(), "in", visitor, workers, progress);
        QVERIFY(helped);
    }
};

PLUMBLINE_TEST(WalkTest)

} // namespace plumbline::test

#include "WalkTest.moc"
