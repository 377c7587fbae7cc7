#include "core/base/Codec.h"
#include "core/model/Message.h"
#include "core/model/Task.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <random>

namespace plumbline::test {
namespace {

struct OldRecord {
    Figure figure;
    std::vector<Setting> settings;
    PLUMBLINE_FIELDS(figure, settings)
};

struct NewRecord {
    Figure figure;
    std::vector<Setting> settings;
    std::int64_t added = 7;
    std::map<std::string, double> named;
    Message message;
    PLUMBLINE_FIELDS(figure, settings, added, named, message)
    bool operator==(const NewRecord&) const = default;
};

Figure anyFigure(std::mt19937_64& random) {
    const std::array<Figure, 5> values{std::nullopt, 0, INT64_MIN, INT64_MAX, static_cast<std::int64_t>(random())};
    return values.at(random() % values.size());
}

} // namespace

class CodecTest : public QObject {
    Q_OBJECT
private slots:
    void keepsZeroAndAbsentApart() {
        QCOMPARE(decode<OldRecord>(encode(OldRecord{.figure = 0})).figure, Figure(0));
        QCOMPARE(decode<OldRecord>(encode(OldRecord{})).figure, Figure());
    }

    void roundTripsEveryKindOfField() {
        const NewRecord record{.figure = INT64_MIN,
                               .settings = {{}, {"a", std::string("b\0c", 3)}},
                               .added = 0,
                               .named = {{"", -0.5}, {"x", 1e300}},
                               .message = Message::verbatim("%1 %2").bytes(5).names(NameKind::Host, {"h1", "h2"})};
        QVERIFY(decode<NewRecord>(encode(record)) == record);
    }

    void readsRecordsOfOtherReleases() {
        const auto newer = decode<NewRecord>(encode(OldRecord{.figure = 3}));
        QCOMPARE(newer.figure, 3);
        QCOMPARE(newer.added, 7);
        QCOMPARE(decode<OldRecord>(encode(NewRecord{.figure = 4, .named = {{"x", 1}}})).figure, 4);
    }

    void refusesCutOffBytes() {
        const std::string bytes = encode(OldRecord{.settings = {{"name", "value"}}});
        QVERIFY_THROWS_EXCEPTION(std::exception, decode<OldRecord>(bytes.substr(0, bytes.size() - 1)));
    }

    void roundTripsTaskColumns() {
        std::mt19937_64 random(1);
        for (int round = 0; round < 200; ++round) {
            StageTasks stage{.labels = {"", "host", "cause"}};
            for (std::uint64_t left = random() % 20; left > 0; --left)
                stage.tasks.push_back({.id = static_cast<std::int64_t>(random()),
                                       .outcome = static_cast<TaskOutcome>(random() % 4),
                                       .speculative = random() % 2 == 0,
                                       .host = static_cast<std::uint32_t>(random() % 3),
                                       .startMs = anyFigure(random),
                                       .gcMs = 5,
                                       .shuffleEndMs = anyFigure(random)});
            QVERIFY(decodeTasks(encodeTasks(stage)) == stage);
        }
    }
};

PLUMBLINE_TEST(CodecTest)

} // namespace plumbline::test

#include "CodecTest.moc"
