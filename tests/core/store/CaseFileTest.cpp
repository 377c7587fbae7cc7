#include "core/report/Wording.h"
#include "core/store/Migrations.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QTest>

namespace plumbline::test {
namespace {

/// Why the file is refused, or nothing if it opens or was changed.
QString refusalOf(const QString& path) {
    const QByteArray before = readFile(path);
    WriteProgress progress;
    const auto writer = CaseWriter::open(path.toStdString(), progress);
    return writer || readFile(path) != before ? QString() : Wording::forPrograms()(writer.error());
}

} // namespace

class CaseFileTest : public QObject {
    Q_OBJECT
private slots:
    void refusesOtherFilesUntouched() {
        TestCase scratch;
        QVERIFY(refusalOf(scratch.write("notes.txt", "Not a database")).contains("not a Plumbline case"));
        const QString other = scratch.write("other.db", "");
        Database(other.toStdString(), Database::Access::Write).executeScript("CREATE TABLE t (a)");
        QVERIFY(refusalOf(other).contains("not a Plumbline case"));
    }

    void refusesANewerCaseUntouched() {
        const TestCase newer;
        Database(newer.casePath().toStdString(), Database::Access::Write).executeScript("PRAGMA user_version = 999");
        QVERIFY(refusalOf(newer.casePath()).contains("newer Plumbline"));
    }

    void refusesADamagedCaseUntouched() {
        TestCase sound;
        QByteArray bytes = readFile(sound.casePath());
        QVERIFY(refusalOf(sound.write("cut.plumbline", bytes.left(bytes.size() / 2))).contains("damaged"));
        bytes.replace(4096, 8192, QByteArray(8192, '\x7F'));
        QVERIFY(refusalOf(sound.write("overwritten.plumbline", bytes)).contains("damaged"));
    }

    void readingMakesNoCase() {
        const QTemporaryDir folder;
        QVERIFY(!openCase(folder.filePath("none").toStdString(), Database::Access::Read));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void closesToOneFile() {
        TestCase closed;
        {
            const auto reader = openCase(closed.casePath().toStdString(), Database::Access::Read);
            QVERIFY(closed.writer()->setThresholds({.strict = true}));
            QVERIFY(loadThresholds(**reader).strict);
        }
        QCOMPARE(QFileInfo(closed.casePath()).dir().entryList(QDir::Files), {"test.plumbline"});
    }

    void hasOneWriterAtATime() {
        TestCase shared;
        auto first = shared.writer();
        WriteProgress progress;
        const auto second = CaseWriter::open(shared.casePath().toStdString(), progress);
        QVERIFY(!second && Wording::forPrograms()(second.error()).contains("Another program"));
        first.reset();
        QVERIFY(CaseWriter::open(shared.casePath().toStdString(), progress));
    }

    void refusesAnUnreleasedFormatUntouched() {
        const TestCase older;
        Database(older.casePath().toStdString(), Database::Access::Write).executeScript("PRAGMA user_version = 1");
        QVERIFY(refusalOf(older.casePath()).contains("before the first release"));
    }
};

PLUMBLINE_TEST(CaseFileTest)

} // namespace plumbline::test

#include "CaseFileTest.moc"
