#include "core/base/Pipeline.h"
#include "core/base/Figure.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <numeric>
#include <random>
#include <thread>

namespace plumbline::test {

class PipelineTest : public QObject {
    Q_OBJECT
private slots:
    void storesInOrderOnTheCallersThread() {
        std::mt19937 random(3);
        for (const int threads : {1, 2, 5}) {
            Workers workers(threads);
            Pipeline pipeline(workers);
            std::vector<int> added(5000);
            std::iota(added.begin(), added.end(), 0);
            std::vector<int> stored;
            for (const int number : added)
                pipeline.add(random() % (100 * kilobyte), [&stored, number, caller = std::this_thread::get_id()] {
                    return [&stored, number, caller] {
                        stored.push_back(std::this_thread::get_id() == caller ? number : -1);
                    };
                });
            pipeline.finish();
            QCOMPARE(stored, added);
        }
    }

    void holdsLittleAtOnce() {
        Workers workers(2);
        Pipeline pipeline(workers);
        int stored = 0;
        for (int added = 1; added <= 100; ++added) {
            pipeline.add(megabyte, [&stored] { return [&stored] { ++stored; }; });
            QVERIFY(added - stored <= 16);
        }
    }

    void throwsWhereAnItemFailed() {
        Workers workers(3);
        Pipeline pipeline(workers);
        int stored = 0;
        for (int number = 0; number < 500; ++number)
            pipeline.add(kilobyte, [&stored, number] {
                if (number == 200)
                    throw std::range_error("bad item");
                return [&stored] { ++stored; };
            });
        QVERIFY_THROWS_EXCEPTION(std::range_error, pipeline.finish());
        pipeline.discard();
        pipeline.finish();
        QCOMPARE(stored, 200);
    }
};

PLUMBLINE_TEST(PipelineTest)

} // namespace plumbline::test

#include "PipelineTest.moc"
