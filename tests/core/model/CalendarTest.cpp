#include "core/model/Calendar.h"
#include "core/analysis/activity/Activity.h"
#include "core/analysis/review/TargetResults.h"
#include "core/model/CalendarPeriod.h"
#include "core/report/Wording.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QRandomGenerator>
#include <QTest>
#include <QTimeZone>

namespace plumbline::test {
namespace {

std::int64_t isoInstant(const char* text) {
    return QDateTime::fromString(text, Qt::ISODate).toMSecsSinceEpoch();
}

} // namespace

class CalendarTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { setShownZone(*TimeZone::named({})); }

    void agreesWithQt_data() {
        QTest::addColumn<QByteArray>("name");
        for (const char* name : {"UTC", "Asia/Singapore", "Asia/Kathmandu", "Europe/Berlin", "America/Santiago",
                                 "Australia/Lord_Howe", "UTC-03:30"})
            QTest::newRow(name) << QByteArray(name);
    }

    void agreesWithQt() {
        QFETCH(QByteArray, name);
        setShownZone(*TimeZone::named(name.toStdString()));
        const QTimeZone zone(name);
        // Up to 2037, after which Qt 6.4 lists no changes of the clocks.
        QRandomGenerator random(18);
        for (int round = 0; round < 2000; ++round) {
            const std::int64_t ms = random.bounded(qint64{1'500'000'000'000}, qint64{2'140'000'000'000});
            const QDateTime expected = QDateTime::fromMSecsSinceEpoch(ms, zone);
            QCOMPARE(plainTime(ms), expected.toString(u"yyyy-MM-dd HH:mm:ss"));
            QCOMPARE(dayOf(ms), dayOf(expected.date()));
            QVERIFY(startOfDay(dayOf(ms)) <= ms && ms < startOfDay(dayOf(ms) + 1));
            QCOMPARE(shownZone().clockOf(shownZone().instantOf(shownZone().clockOf(ms))), shownZone().clockOf(ms));
        }
    }

    void anUnknownZoneIsNull() { QVERIFY(!TimeZone::named("Asia/Atlantis")); }

    void daysFollowTheClocks() {
        setShownZone(*TimeZone::named("Europe/Berlin"));
        const RunSummaries runs{
            .runs = {{.startMs = isoInstant("2026-03-27T12:00Z")}, {.startMs = isoInstant("2026-03-30T21:59Z")}}};
        const TimeSlices days = slicesOf(runs, {}, 4);
        QCOMPARE(days.count, 4U);
        QCOMPARE(days.startOf(2), isoInstant("2026-03-29T00:00+01:00"));
        QCOMPARE(days.startOf(3), isoInstant("2026-03-30T00:00+02:00"));
        QCOMPARE(days.sliceOf(days.startOf(3) - 1), 2U);
        QCOMPARE(days.sliceOf(days.startOf(3)), 3U);
        QCOMPARE(periodAround(days.firstMs, PeriodLength::Month),
                 (TimeRange{isoInstant("2026-03-01T00:00+01:00"), isoInstant("2026-04-01T00:00+02:00")}));
    }

    void aDayMayLackItsMidnight() {
        setShownZone(*TimeZone::named("America/Santiago"));
        const std::int64_t day = dayOf(QDate(2022, 9, 11));
        QCOMPARE(plainTime(startOfDay(day)), "2022-09-11 01:00:00");
        QCOMPARE(plainTime(afterSteps(startOfDay(day), 1, dayMs)), "2022-09-12 00:00:00");
    }

    void hoursAreRoundInAZoneOfHalfHours() {
        setShownZone(*TimeZone::named("Asia/Kolkata"));
        QCOMPARE(roundedDown(isoInstant("2026-03-27T09:20+05:30"), hourMs), isoInstant("2026-03-27T09:00+05:30"));
    }

    void aTargetKeepsItsOwnZone() {
        const SeriesTarget bySix{SeriesTarget::Kind::FinishBy, 6 * hourMs, TimeZone::named("Europe/Berlin")};
        // The clocks skip an hour in this night, so five hours from midnight end at six.
        QCOMPARE(overrunOf(bySix, isoInstant("2026-03-29T00:00+01:00"), 5 * hourMs), 0);
        QCOMPARE(overrunOf(bySix, isoInstant("2026-03-28T00:00+01:00"), 5 * hourMs), -hourMs);
    }

    void programsGetUtc() {
        setShownZone(*TimeZone::named("Asia/Singapore"));
        const Figure time = isoInstant("2026-03-27T20:00Z");
        QCOMPARE(Wording::forPeople().figure(time, Unit::Time), "2026-03-28 04:00");
        QCOMPARE(Wording::forPrograms().figure(time, Unit::Time), "2026-03-27 20:00");
    }

    void reportsNameTheirZone() {
        TestCase test;
        const QString log =
            test.write("log.csv", "query_id,start_ms,duration_ms,sql\nq1,1774641600000,1000,SELECT 1\n");
        const auto report = [&test](const QStringList& flags) {
            return runCli(QStringList{"report", "--cache", test.casePath()} + flags).output;
        };
        test.import({log}, {.timeZone = "Asia/Singapore"});
        QVERIFY(report({}).contains("2026-03-28") && report({}).contains("Asia/Singapore"));
        const QByteArray page = report({"--format", "html", "--timezone", "America/Chicago"});
        QVERIFY(page.contains("2026-03-27 15:00") && page.contains("America/Chicago"));
        for (const char* format : {"json", "csv"})
            QCOMPARE(report({"--format", format, "--timezone", "America/Chicago"}), report({"--format", format}));
    }
};

PLUMBLINE_TEST(CalendarTest)

} // namespace plumbline::test

#include "CalendarTest.moc"
