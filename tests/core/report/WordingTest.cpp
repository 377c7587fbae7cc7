#include "core/report/Wording.h"
#include "core/report/Csv.h"
#include "core/report/Redaction.h"
#include "core/report/TerminalText.h"
#include "tests/support/Suite.h"

#include <QBuffer>
#include <QTest>

namespace plumbline::test {

class WordingTest : public QObject {
    Q_OBJECT
private slots:
    void givesFiguresHumanUnits();
    void leavesPlaceholdersInNames();
    void followsTheLocaleOnlyForPeople();
    void keepsTextInertInCsv();
    void keepsTextInertInATerminal();
    void redactsNamesAlikeInsideSql();
};

void WordingTest::givesFiguresHumanUnits() {
    using enum Unit;
    for (const auto& [value, unit, words] : {std::tuple(0.0, Bytes, "0 B"),
                                             {1536, Bytes, "1.5 KB"},
                                             {1023.9 * megabyte, Bytes, "1 GB"},
                                             {999.7, Millis, "1 s"},
                                             {59'600, Millis, "1 min"},
                                             {200'000, Millis, "3 min 20 s"},
                                             {3'599'900, Millis, "1 h"},
                                             {-5'400'000, Millis, "-1 h 30 min"},
                                             {1'234'567, Count, "1,234,567"},
                                             {1'234'567, Plain, "1234567"},
                                             {0.125, Share, "13%"},
                                             {0.0000004, Share, "0%"},
                                             {86'400'000, Time, "1970-01-02 00:00"}})
        QCOMPARE(Wording::forPrograms().number(value, unit), words);
    QCOMPARE(Wording::forPrograms().figure(std::nullopt, Bytes), "–");
}

void WordingTest::leavesPlaceholdersInNames() {
    QCOMPARE(Wording::forPrograms()(Message::verbatim("%1 of %2 is 5%").text("a%2b").count(3)), "a%2b of 3 is 5%");
}

void WordingTest::followsTheLocaleOnlyForPeople() {
    const QLocale before;
    QLocale::setDefault(QLocale(QLocale::German));
    const QString people = Wording::forPeople().number(1536, Unit::Bytes);
    const QString programs = Wording::forPrograms().number(1536, Unit::Bytes);
    QLocale::setDefault(before);
    QCOMPARE(people, "1,5 KB");
    QCOMPARE(programs, "1.5 KB");
}

void WordingTest::keepsTextInertInCsv() {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    CsvWriter(out, CsvWriter::Audience::Script)
        .figure({})
        .text("=cmd|x")
        .text(" @a")
        .text("a,\"b\"\nc")
        .figure(-5)
        .number(0.25)
        .endRow();
    QCOMPARE(out.data(), ",'=cmd|x,' @a,\"a,\"\"b\"\"\nc\",-5,0.25\r\n");
}

void WordingTest::keepsTextInertInATerminal() {
    QCOMPARE(inertText("a\x1B[2J\rb\r\nc"), "a␛[2J␍b\nc");
    QCOMPARE(inertLine("one\n  two three", 9), "one two …");
}

void WordingTest::redactsNamesAlikeInsideSql() {
    const std::string table = redact(NameKind::Table, "shop.orders");
    const std::string column = redact(NameKind::Column, "zip");
    QVERIFY(!table.contains("shop") && !table.contains("orders"));
    QCOMPARE(redact(NameKind::Sql, "SELECT max(Zip) FROM `Shop`.orders WHERE zip IN ('x', 12)-- ours"),
             "SELECT max(" + column + ") FROM " + table + " WHERE " + column + " IN ('?', ?)");
    QCOMPARE(redact(NameKind::Job, "application_1700000000000_0001"), "application_1700000000000_0001");
}

PLUMBLINE_TEST(WordingTest)

} // namespace plumbline::test

#include "WordingTest.moc"
