#include "core/model/ErrorText.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

class ErrorTextTest : public QObject {
    Q_OBJECT
private slots:
    void headlines_data();
    void headlines();
    void namesTheUsersPythonLine();
    void memoryFaults();
    void anyCutGivesOneShortLine();
};

namespace {

constexpr const char* pythonError =
    "Job aborted due to stage failure: Task 0 in stage 0.0 failed 4 times, most recent failure: Lost task 0.3 in stage "
    "0.0 (TID 5) (h1 executor 1): org.apache.spark.api.python.PythonException: Traceback (most recent call last):\n"
    "  File \"/opt/spark/python/lib/pyspark.zip/pyspark/worker.py\", line 1247, in main\n    process()\n"
    "  File \"/app/etl.py\", line 12, in parse\n    return json.loads(line)\n"
    "  File \"/usr/lib/python3.11/json/__init__.py\", line 346, in loads\n"
    "json.decoder.JSONDecodeError: Expecting value\n\n\tat org.apache.spark.api.python.BasePythonRunner.run";

constexpr const char* jsonError = "{\n  \"errorClass\" : \"DIVIDE_BY_ZERO\",\n  \"messageTemplate\" : \"Division by "
                                  "zero. Set <config> to \\\"false\\\".\",\n  \"sqlState\" : \"22012\"\n}";

} // namespace

void ErrorTextTest::headlines_data() {
    QTest::addColumn<QByteArray>("error");
    QTest::addColumn<QByteArray>("headline");
    const auto row = [](const char* name, const QByteArray& error, const QByteArray& headline) {
        QTest::newRow(name) << error << headline;
    };
    row("empty", "", "");
    row("Impala's parser", "ParseException: Syntax error in line 1:\nselec 1\n^",
        "ParseException: Syntax error in line 1");
    row("Impala's start", "ExecQueryFInstances rpc query_id=1a:2b failed: No room", "No room");
    row("plain", " Memory limit exceeded\nFragment 1", "Memory limit exceeded");
    row("Spark",
        "Job aborted due to stage failure: Task 3 in stage 1.0 failed 4 times, most recent failure: Lost task 3.3 in "
        "stage 1.0 (TID 7) (h1 executor 1): java.io.IOException: disk full\n\tat Foo",
        "java.io.IOException: disk full");
    row("Tez", "Vertex failed, diagnostics=[Error: x:java.lang.RuntimeException: wrapped\nCaused by: a.BadError: root",
        "a.BadError: root");
    row("MapReduce", "Task failed task_1_m_0\nError: java.lang.OutOfMemoryError: heap",
        "java.lang.OutOfMemoryError: heap");
    row("Python", pythonError, "json.decoder.JSONDecodeError: Expecting value");
    row("through Py4J",
        "Traceback (most recent call last):\n  File \"a.py\", line 1\npy4j.protocol.Py4JJavaError: An error occurred "
        "while calling o1.save.\n: java.io.IOException: disk full\n\tat Foo",
        "java.io.IOException: disk full");
    row("JSON", jsonError, "[DIVIDE_BY_ZERO] Division by zero.");
    row("on the next line", "a.BadException:\nNo such table\n\tat Foo", "No such table");
    row("cut between words", QByteArray("word ").repeated(100), QByteArray("word ").repeated(40).trimmed() + "…");
}

void ErrorTextTest::headlines() {
    QFETCH(QByteArray, error);
    QFETCH(QByteArray, headline);
    QCOMPARE(QByteArray::fromStdString(headlineOf(error.constData())), headline);
}

void ErrorTextTest::namesTheUsersPythonLine() {
    QCOMPARE(lastPythonFrameOf(pythonError), "etl.py:12 (parse)");
    QCOMPARE(lastPythonFrameOf(jsonError), "");
}

void ErrorTextTest::memoryFaults() {
    QCOMPARE(memoryFaultOf("Command exited with code 52"), MemoryFault::Heap);
    QCOMPARE(memoryFaultOf("HTTP code 520"), MemoryFault::None);
    QCOMPARE(memoryFaultOf("java.lang.OutOfMemoryError: Java heap space"), MemoryFault::Heap);
    QCOMPARE(memoryFaultOf("java.lang.OutOfMemoryError: Metaspace"), MemoryFault::None);
    QCOMPARE(memoryFaultOf("Killed by YARN for exceeding physical memory limits. Exit code is 143"),
             MemoryFault::Overhead);
    QCOMPARE(memoryFaultOf("Exit status: 137"), MemoryFault::Overhead);
    QCOMPARE(memoryFaultOf("Exit status: 143. Diagnostics: Killed by external signal"), MemoryFault::Terminated);
}

void ErrorTextTest::anyCutGivesOneShortLine() {
    QRandomGenerator random(3);
    const std::string whole = std::string(jsonError).append("\n").append(pythonError);
    for (int round = 0; round < 1000; ++round) {
        const auto cut = [&] { return static_cast<std::size_t>(random.bounded(static_cast<int>(whole.size()))); };
        const std::size_t start = round % 2 == 0 ? 0 : cut();
        const std::string error = whole.substr(start, cut());
        const std::string headline = headlineOf(error);
        QVERIFY2(headline.size() <= 203 && !headline.contains('\n'), error.c_str());
        QVERIFY(!lastPythonFrameOf(error).contains('\n'));
    }
}

PLUMBLINE_TEST(ErrorTextTest)

} // namespace plumbline::test

#include "ErrorTextTest.moc"
