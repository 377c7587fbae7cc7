#include "core/analysis/changes/Detection.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <random>

namespace plumbline::test {

class ChangeDetectionTest : public QObject {
    Q_OBJECT
private slots:
    void findsStepsInNoise();
    void noiseAndSpikesAreNoChange();
    void tellsDriftFromSteps();
    void shapes_data();
    void shapes();
    void dailyRushIsNoChangeButAStepInItIs();
    void failedRunsDoNotCount();
};

namespace {

constexpr int seededSeries = 1000;

/// The standard library's distributions differ between platforms; its engines do not.
class Noise {
public:
    explicit Noise(unsigned seed) : m_engine(seed) {}
    std::size_t below(std::size_t count) { return m_engine() % count; }
    /// Gaussian around 1, with a deviation of 10%.
    double factor() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return 1 + 0.1 * radius * std::cos(2 * std::numbers::pi * uniform());
    }
    std::vector<double> series(std::size_t count, const std::function<double(std::size_t)>& level) {
        std::vector<double> values(count);
        for (std::size_t i = 0; i < count; ++i)
            values[i] = level(i) * factor();
        return values;
    }

private:
    double uniform() { return (static_cast<double>(m_engine()) + 1) / 0x1p32; }
    std::mt19937 m_engine;
};

/// A run's id is its position.
std::vector<SeriesRun> runsTaking(const std::vector<double>& minutes, std::int64_t everyMs = dayMs) {
    std::vector<SeriesRun> runs(minutes.size());
    for (std::int64_t i = 0; i < std::ssize(runs); ++i) {
        runs[i] = {.id = EntityId{i}, .startMs = i * everyMs, .outcome = Outcome::Succeeded, .ended = true};
        runs[i].values[Metric::Duration] = std::llround(minutes[i] * minuteMs);
    }
    return runs;
}

std::vector<Change> changesIn(const std::vector<double>& minutes, std::int64_t everyMs = dayMs) {
    return detectChanges(runsTaking(minutes, everyMs), Subject::Job);
}

QString outlineOf(const std::vector<Change>& changes) {
    QStringList parts;
    for (const Change& change : changes)
        parts += QStringLiteral("%1 at %2: %3 to %4")
                     .arg(change.kind == Change::Kind::Step ? "step" : "drift")
                     .arg(std::to_underlying(change.first))
                     .arg(change.before / minuteMs)
                     .arg(change.after / minuteMs);
    return parts.join("; ");
}

} // namespace

void ChangeDetectionTest::findsStepsInNoise() {
    Noise noise(1);
    int found = 0;
    for (int i = 0; i < seededSeries; ++i) {
        const std::size_t first = 5 + noise.below(22);
        const auto changes = changesIn(noise.series(30, [first](std::size_t run) { return run < first ? 20 : 30; }));
        found += changes.size() == 1 && changes[0].kind == Change::Kind::Step &&
                 std::abs(std::to_underlying(changes[0].first) - static_cast<std::int64_t>(first)) <= 1;
    }
    qInfo("found %d of %d steps", found, seededSeries);
    QVERIFY(found >= seededSeries * 95 / 100);
}

void ChangeDetectionTest::noiseAndSpikesAreNoChange() {
    Noise noise(2);
    for (const double spike : {1.0, 1.5, 3.0}) {
        int reported = 0;
        for (int i = 0; i < seededSeries; ++i) {
            const std::size_t at = noise.below(30);
            reported +=
                !changesIn(noise.series(30, [=](std::size_t run) { return run == at ? 20 * spike : 20; })).empty();
        }
        qInfo("%d of %d series with a spike of %g report a change", reported, seededSeries, spike);
        QVERIFY(reported <= seededSeries / 100);
    }
}

void ChangeDetectionTest::tellsDriftFromSteps() {
    Noise noise(3);
    int found = 0;
    for (int i = 0; i < seededSeries; ++i) {
        const auto changes =
            changesIn(noise.series(30, [](std::size_t run) { return 20 + 20 * static_cast<double>(run) / 29; }));
        found += changes.size() == 1 && changes[0].kind == Change::Kind::Drift;
    }
    qInfo("found %d of %d drifts", found, seededSeries);
    QVERIFY(found >= seededSeries * 90 / 100);
}

void ChangeDetectionTest::shapes_data() {
    using Minutes = std::vector<double>;
    QTest::addColumn<Minutes>("minutes");
    QTest::addColumn<QString>("expected");
    QTest::newRow("no runs") << Minutes{} << "";
    QTest::newRow("three and three") << Minutes{10, 10, 10, 20, 20, 20} << "step at 3: 10 to 20";
    QTest::newRow("a fall") << Minutes{20, 20, 20, 20, 10, 10, 10} << "step at 4: 20 to 10";
    QTest::newRow("two runs are not lasting") << Minutes{10, 10, 10, 10, 10, 10, 20, 20} << "";
    QTest::newRow("nor in the middle") << Minutes{10, 10, 10, 10, 20, 20, 10, 10, 10} << "";
    QTest::newRow("up and back") << Minutes{10, 10, 10, 10, 20, 20, 20, 10, 10, 10}
                                 << "step at 4: 10 to 20; step at 7: 20 to 10";
    QTest::newRow("a spike beside a step") << Minutes{10, 90, 10, 10, 10, 10, 20, 20, 20, 20} << "step at 6: 10 to 20";
    QTest::newRow("25%") << Minutes{20, 20, 20, 25, 25, 25} << "step at 3: 20 to 25";
    QTest::newRow("under 25%") << Minutes{20, 20, 20, 24, 24, 24} << "";
    QTest::newRow("a trifle") << Minutes{.001, .001, .001, .004, .004, .004} << "";
    QTest::newRow("from nothing") << Minutes{0, 0, 0, 5, 5, 5} << "step at 3: 0 to 5";
    QTest::newRow("a drift") << Minutes{20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30} << "drift at 0: 21 to 29";
    QTest::newRow("a slight drift") << Minutes{40, 41, 42, 43, 44, 45, 46, 47, 48} << "";
    QTest::newRow("quiet weekends") << Minutes{9, 9, 9, 9, 9, 3, 3, 9, 9, 9, 9, 9, 3, 3, 9, 9, 9, 9, 9, 3, 3} << "";
}

void ChangeDetectionTest::shapes() {
    QFETCH(std::vector<double>, minutes);
    QFETCH(QString, expected);
    QCOMPARE(outlineOf(changesIn(minutes)), expected);
}

void ChangeDetectionTest::dailyRushIsNoChangeButAStepInItIs() {
    Noise noise(4);
    const auto hourly = [&noise](std::size_t firstSlow) {
        return changesIn(noise.series(30 * 24,
                                      [firstSlow](std::size_t hour) {
                                          return (hour % 24 >= 9 && hour % 24 < 17 ? 1.6 : 1) *
                                                 (hour >= firstSlow ? 3 : 1);
                                      }),
                         hourMs);
    };
    QCOMPARE(outlineOf(hourly(SIZE_MAX)), "");
    const std::vector<Change> changes = hourly(509);
    QCOMPARE(changes.size(), 1U);
    QCOMPARE(std::to_underlying(changes[0].first), 509);
    QVERIFY(changes[0].ongoing);
}

void ChangeDetectionTest::failedRunsDoNotCount() {
    std::vector<SeriesRun> runs = runsTaking({10, 10, 10, 10, 1, 1, 1, 10});
    QCOMPARE(detectChanges(std::span(runs).first(7), Subject::Job).size(), 1U);
    for (SeriesRun& run : std::span(runs).subspan(4, 3))
        run.outcome = Outcome::Failed;
    QCOMPARE(outlineOf(detectChanges(runs, Subject::Job)), "");
}

PLUMBLINE_TEST(ChangeDetectionTest)

} // namespace plumbline::test

#include "ChangeDetectionTest.moc"
