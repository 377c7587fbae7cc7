#include "core/readers/sql/Spelling.h"
#include "core/model/Calendar.h"
#include "tests/support/Suite.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class SpellingTest : public QObject {
    Q_OBJECT
private slots:
    void numbers_data();
    void numbers();
    void times_data();
    void times();
    void otherCellsSettleAnAmbiguousOne();
    void localesRoundTrip();
    void lineEnds();
};

namespace {

QString outcomeOf(const sqlfiles::CellValues& readings, bool asTime = false) {
    const Figure value = sqlfiles::Convention().choose(readings);
    if (!value)
        return readings.ambiguous() ? "ambiguous" : "unreadable";
    return asTime ? clockDateTime(*value).toString("yyyy-MM-dd HH:mm:ss.zzz") : QString::number(*value);
}

} // namespace

void SpellingTest::numbers_data() {
    QTest::addColumn<QString>("cell");
    QTest::addColumn<Unit>("unit");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char* cell, Unit unit, const char* expected) {
        QTest::addRow("%s as %s", cell, nameOf(unit).data()) << cell << unit << expected;
    };
    row("1234.000", Unit::Millis, "1234");
    row("12.600", Unit::Millis, "13");
    row("12,6", Unit::Millis, "13");
    row("1,234", Unit::Millis, "1234");
    row("1,234.5", Unit::Millis, "1235");
    row("1.234,4", Unit::Millis, "1234");
    row("1\u00a0234,4", Unit::Millis, "1234");
    row("1 234,000", Unit::Millis, "1234");
    row("1.5 s", Unit::Millis, "1500");
    row("1.234E+03", Unit::Millis, "1234");
    row("１２", Unit::Millis, "12");
    row("1.234", Unit::Count, "1234");
    row("5,000", Unit::Count, "5000");
    row("5.000", Unit::Count, "ambiguous");
    row("12.0", Unit::Count, "12");
    row("1'000'000", Unit::Count, "1000000");
    row("10,00,00,000", Unit::Count, "100000000");
    row("1.5GB", Unit::Bytes, "1610612736");
    for (const char* junk : {"5 GB", "NaN", "inf", "#DIV/0!", "about 5", "1,2,3", "1e400", "99999999999999999999", "-"})
        row(junk, Unit::Count, "unreadable");
}

void SpellingTest::numbers() {
    QFETCH(QString, cell);
    QFETCH(Unit, unit);
    QTEST(outcomeOf(sqlfiles::readNumber(cell.toStdString(), unit)), "expected");
}

void SpellingTest::times_data() {
    QTest::addColumn<QString>("expected");
    for (const char* cell :
         {"2024-03-21T14:30:00Z", "2024-03-21 14:30:00.000000000", "2024-03-21T20:00:00+05:30", "2024-03-21 09:30-0500",
          "2024-03-21 16:30:00 +02", "2024/03/21 14:30", "21/03/2024 14:30:00", "3/21/2024 2:30 PM", "3/21/24 14:30",
          "21.03.2024 14:30", "21 Mar 2024 14:30:00", "21-MAR-24 14:30", "March 21, 2024, 2:30:00\u202fPM",
          "Thu Mar 21 14:30:00 UTC 2024", "1711031400000", "1711031400", "1,711,031,400,000", "45372.6041666667"})
        QTest::newRow(cell) << "2024-03-21 14:30:00.000";
    QTest::newRow("2024-03-21 14:30:00,25") << "2024-03-21 14:30:00.250";
    QTest::newRow("3/21/2024 12:05 AM") << "2024-03-21 00:05:00.000";
    QTest::newRow("04/04/2026") << "2026-04-04 00:00:00.000";
    QTest::newRow("03.04.2026") << "2026-04-03 00:00:00.000";
    QTest::newRow("03/04/2026") << "ambiguous";
    for (const char* cell : {"2023-02-29", "2024-03-21 25:00", "2024-03-21 14:30 CST", "1.71103E+12", "30:00.0",
                             "14:30", "yesterday", "7"})
        QTest::newRow(cell) << "unreadable";
}

void SpellingTest::times() {
    QTEST(outcomeOf(sqlfiles::readTime(QTest::currentDataTag()), true), "expected");
}

void SpellingTest::otherCellsSettleAnAmbiguousOne() {
    const sqlfiles::CellValues unclear = sqlfiles::readTime("03/04/2026");
    sqlfiles::Convention dates;
    dates.learn(sqlfiles::readTime("2026-04-13"));
    QCOMPARE(dates.choose(unclear), std::nullopt);
    dates.learn(sqlfiles::readTime("13/04/2026"));
    QCOMPARE(dates.choose(unclear), sqlfiles::readTime("2026-04-03").first);
    dates.learn(sqlfiles::readTime("04/13/2026"));
    QCOMPARE(dates.choose(unclear), std::nullopt);

    sqlfiles::Convention numbers;
    QCOMPARE(numbers.choose(sqlfiles::readNumber("1.234", Unit::Millis, true)), std::nullopt);
    numbers.learn(sqlfiles::readNumber("12,5", Unit::Millis));
    QCOMPARE(numbers.choose(sqlfiles::readNumber("1.234", Unit::Millis)), 1234);
}

void SpellingTest::localesRoundTrip() {
    QRandomGenerator random(3);
    for (const char* name : {"en_US", "de_DE", "fr_FR", "de_CH", "en_IN"}) {
        const QLocale locale(name);
        sqlfiles::Convention numbers;
        numbers.learn(sqlfiles::readNumber(locale.toString(0.5).toStdString(), Unit::Millis));
        for (int i = 0; i < 200; ++i) {
            const std::int64_t value = random.bounded(qint64{1} << random.bounded(1, 50));
            const std::string cell = locale.toString(static_cast<double>(value), 'f', i % 4).toStdString();
            QVERIFY2(numbers.choose(sqlfiles::readNumber(cell, Unit::Millis)) == value, cell.c_str());
        }
    }
}

void SpellingTest::lineEnds() {
    QCOMPARE(sqlfiles::cleanText("a\r\nb\rc\n\r"), "a\nb\nc\n\n");
}

PLUMBLINE_TEST(SpellingTest)

} // namespace plumbline::test

#include "SpellingTest.moc"
