#include "core/readers/common/Secrets.h"
#include "core/readers/common/RunIds.h"
#include "core/sql/Script.h"
#include "core/sql/Syntax.h"
#include "tests/support/MadeProfile.h"
#include "tests/support/Suite.h"
#include "tests/support/TestCase.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

namespace plumbline::test {

namespace {

constexpr const char* canary = "Canary7xQ";

bool holdsCanary(std::string_view text) {
    return text.contains(canary);
}

/// The names and texts in those sections of both lists, with the canary for each credential.
QList<std::pair<QByteArray, QByteArray>> formsOf(std::initializer_list<const char*> sections) {
    QList<std::pair<QByteArray, QByteArray>> forms;
    for (const char* file : {"secrets/forms.json", "secrets/more-forms.json"}) {
        const QJsonObject list = QJsonDocument::fromJson(readFile(dataPath(file))).object();
        for (const char* section : sections) {
            const QJsonObject named = list[section].toObject();
            for (auto form = named.begin(); form != named.end(); ++form)
                forms.emplace_back(form.key().toUtf8(), form->toString().toUtf8().replace("@@", canary));
            for (const QJsonValue text : list[section].toArray())
                forms.emplace_back(section, text.toString().toUtf8());
        }
    }
    return forms;
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT
private slots:
    void masksCredentials_data();
    void masksCredentials();
    void masksEveryForm();
    void leavesInnocentText();
    void masksOnlyTheCredential();
    void neverReachesPastAString();
    void noFormReachesACase();
    void aRewrittenMergeHasNone();
    void aLoggedTextHidesItsVariables();
    void keepsOnlyHarmlessSettings();
    void cutsErrorsAfterScrubbing();
    void masksRunIds();
};

void SecretsTest::masksCredentials_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("kept");
    QTest::newRow("user and password") << "s3a://AKIA:CANARY@bucket/t" << "@bucket/t";
    QTest::newRow("slash in the password") << "s3a://AKIA:ab/CANARY@bucket/t" << "@bucket/t";
    QTest::newRow("at in the password") << "https://u:a@CANARY@host/t" << "@host/t";
    QTest::newRow("second of a list") << "[s3://a/b,s3://u:CANARY@c/d]" << "s3://a/b";
    QTest::newRow("query string") << "'abfss://c@a.net/t?sv=1&sig=CANARY' x" << "abfss://c@a.net/t";
    QTest::newRow("jdbc options") << "jdbc:sqlserver://h:1433;user=u;pw=CANARY failed" << " failed";
    QTest::newRow("oracle") << "jdbc:oracle:thin:scott/CANARY@db:1521" << "@db:1521";
    QTest::newRow("set") << "SET fs.s3a.secret.key = CANARY" << "SET fs.s3a.secret.key";
    QTest::newRow("set a variable") << "set hivevar:db_password = CANARY" << "db_password";
    QTest::newRow("property") << "TBLPROPERTIES ('dbcp.password' = 'CANARY', 'a'='b')" << "'a'='b'";
    QTest::newRow("option") << "OPTIONS (url 'x', password 'CANARY', dbtable 't')" << "dbtable 't'";
    QTest::newRow("quoted option") << "OPTIONS ('user' 'u', 'password' 'CANARY')" << "'user' 'u'";
    QTest::newRow("escaped quote") << "password='a\\'CANARY' and b" << " and b";
    QTest::newRow("identified by") << "CREATE USER u IDENTIFIED BY 'CANARY'" << "IDENTIFIED BY";
    QTest::newRow("json") << "{\"apiKey\": \"CANARY\", \"n\": 1}" << "\"n\": 1";
    QTest::newRow("json in json") << "{\\\"token\\\":\\\"CANARY\\\",\\\"n\\\":1}" << "\\\"n\\\":1";
    QTest::newRow("scala map") << "Map(password -> CANARY, user -> u)" << "user -> u";
    QTest::newRow("azure key") << "fs.azure.account.key.acct.dfs.core.windows.net=CANARY" << "fs.azure";
    QTest::newRow("java option") << "-Dapp.db.password=CANARY -Xmx1g" << "-Xmx1g";
    QTest::newRow("short java option") << "-Ddb.password=CANARY -Xmx1g" << "-Xmx1g";
    QTest::newRow("connection string") << "Server=h;Pwd=CANARY;Db=d" << "Db=d";
}

void SecretsTest::masksCredentials() {
    QFETCH(QString, text);
    QFETCH(QString, kept);
    const QString scrubbed = QString::fromStdString(scrubSecrets(text.toStdString()));
    QVERIFY2(!scrubbed.contains("CANARY") && scrubbed.contains(kept), qPrintable(scrubbed));
}

void SecretsTest::masksEveryForm() {
    for (const auto& [name, text] : formsOf({"error"}))
        QVERIFY2(!holdsCanary(scrubSecrets(text.toStdString())),
                 (name + ": " + scrubSecrets(text.toStdString()).c_str()).constData());
    for (const auto& [name, text] : formsOf({"sql", "script"})) {
        for (const Dialect dialect : {Dialect::Hive, Dialect::Impala, Dialect::Spark}) {
            std::string kept;
            splitScriptWithoutSecrets(text.toStdString(), dialect,
                                      [&kept](sql::ScriptStatement&& statement) { kept += statement.sql + ";\n"; });
            QVERIFY2(!holdsCanary(kept), (name + ": " + kept.c_str()).constData());
        }
    }
    for (const auto& [name, text] : formsOf({"sql"})) {
        const std::string kept = scrubSql(text.toStdString(), Dialect::Spark);
        QVERIFY2(text.contains("${") || !holdsCanary(kept), (name + ": " + kept.c_str()).constData());
        QCOMPARE(scrubSql(kept, Dialect::Spark), kept);
        QVERIFY2(sql::findSyntaxError(text.toStdString(), Dialect::Spark) ||
                     !sql::findSyntaxError(kept, Dialect::Spark),
                 kept.c_str());
    }
}

void SecretsTest::leavesInnocentText() {
    for (const auto& [name, text] : formsOf({"innocent"}))
        QCOMPARE(QByteArray::fromStdString(scrubSql(text.toStdString(), Dialect::Spark)), text);
    for (const auto& [name, text] : formsOf({"innocent-text"}))
        QCOMPARE(QByteArray::fromStdString(scrubSecrets(text.toStdString())), text);
}

void SecretsTest::masksOnlyTheCredential() {
    QCOMPARE(scrubSql("SELECT aes_decrypt(a, 'k3y', 'GCM') FROM t WHERE u = 'https://h/?token=a1&b=c' AND d = '1'",
                      Dialect::Spark),
             "SELECT aes_decrypt(a, '***', 'GCM') FROM t WHERE u = 'https://h/?token=***&b=c' AND d = '1'");
    QCOMPARE(scrubSecrets("Project [aes_decrypt(a#1, 0x3132, GCM, DEFAULT, ) AS b#2]"),
             "Project [aes_decrypt(a#1, ***, GCM, DEFAULT, ) AS b#2]");
    QCOMPARE(scrubSecrets("key AKIAIOSFODNN7EXAMPLE in jdbc:mysql://etl:pw@db/x"),
             "key *** in jdbc:mysql://etl:***@db/x");
}

// However a string's quotes, escapes and names are mixed, the statement around it keeps its tokens.
void SecretsTest::neverReachesPastAString() {
    const QByteArrayList pieces{"password",     "token", "=",  ": ", " ", "''", "\\'", "\\\\", "\"",
                                "\\\"",         "a1",    "{",  "}",  ";", ",",  "://", "@",    "Bearer",
                                "aes_decrypt(", ")",     "--", "&"};
    QRandomGenerator random(13);
    for (int round = 0; round < 3000; ++round) {
        QByteArray literal;
        for (int count = random.bounded(12); count > 0; --count)
            literal += pieces[random.bounded(static_cast<int>(pieces.size()))];
        const std::string text = "SELECT f('" + literal.toStdString() + "') FROM t WHERE day = '1'";
        const std::string kept = scrubSql(text, Dialect::Hive);
        QVERIFY2(kept.ends_with("') FROM t WHERE day = '1'") &&
                     sql::tokenize(kept, Dialect::Hive).size() == sql::tokenize(text, Dialect::Hive).size(),
                 kept.c_str());
    }
}

void SecretsTest::noFormReachesACase() {
    TestCase test;
    QStringList paths;
    QJsonArray log;
    QByteArray profiles;
    QByteArray events = R"({"Event":"SparkListenerLogStart","Spark Version":"3.5.1"})"
                        "\n";
    const auto addEvent = [&events](const char* name, const QJsonObject& event) {
        const QByteArray rest = QJsonDocument(event).toJson(QJsonDocument::Compact).mid(1);
        events += R"({"Event":")" + QByteArray(name) + "\"," + rest + '\n';
    };
    addEvent("SparkListenerApplicationStart",
             {{"App Name", "load --password " + QString(canary)}, {"App ID", "app-1"}, {"Timestamp", 1000}});
    int number = 0;
    const auto carry = [&](const QString& sql, const QString& error) {
        ++number;
        log.append(QJsonObject{{"sql", sql}, {"status", error}});
        MadeProfile profile(QString("1a2b3c4d5e6f7081:%1").arg(number, 16, 10, QChar(u'0')).toStdString());
        profile.info("Summary", "Sql Statement", sql.toStdString())
            .info("Summary", "Query Status", error.toStdString());
        profiles += QByteArray::fromStdString(profile.printed(ProfileForm::Log));
        addEvent("org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionStart",
                 {{"executionId", number},
                  {"description", sql},
                  {"sparkPlanInfo", QJsonObject{{"nodeName", "Project"}, {"simpleString", error}}},
                  {"time", 2000}});
        addEvent("org.apache.spark.sql.execution.ui.SparkListenerSQLExecutionEnd",
                 {{"executionId", number}, {"time", 3000}, {"errorMessage", error}});
    };
    for (const auto& [name, text] : formsOf({"sql", "script"})) {
        paths += test.write(QString("%1.sql").arg(paths.size()), text);
        if (!text.contains("${"))
            carry(text, "OK");
    }
    for (const auto& [name, text] : formsOf({"error"}))
        carry("SELECT 1", text);
    paths << test.write("log.json", QJsonDocument(log).toJson()) << test.write("profiles.log", profiles)
          << test.write("app-1", events);
    test.import(paths);

    QHash<QString, int> queries;
    for (const QJsonValue query : test.report()["queries"].toArray()) {
        ++queries[query["engine"].toString()];
        const QByteArray json = QJsonDocument(query.toObject()).toJson();
        QVERIFY2(!holdsCanary(json.toStdString()), json.constData());
    }
    QCOMPARE(queries["impala"], number);
    QCOMPARE(queries["spark"], number);
    QVERIFY(queries["sql"] > number);
    QVERIFY(!caseHolds(test, canary));
}

void SecretsTest::aRewrittenMergeHasNone() {
    const CommandResult result = runCli(
        {"rewrite-merge", "-"}, QByteArray("SET pw=@@; MERGE INTO t USING s ON t.k = s.k WHEN MATCHED THEN UPDATE "
                                           "SET a = aes_encrypt(s.a, '@@'), b = f('${pw}')")
                                    .replace("@@", canary));
    QVERIFY2(result.output.contains("aes_encrypt(s.a, '***')") && !result.output.contains(canary), result.output);
}

void SecretsTest::aLoggedTextHidesItsVariables() {
    QCOMPARE(scrubSql("SET hivevar:k=Tr0ub4dor; SET hivevar:d=7; SELECT aes_decrypt(c, '${hivevar:k}'), ${d}",
                      Dialect::Hive),
             "SET hivevar:k=***; SET hivevar:d=7; SELECT aes_decrypt(c, '${hivevar:k}'), ${d}");
}

void SecretsTest::keepsOnlyHarmlessSettings() {
    for (const char* value : {"200", "0.6", "-1", "TRUE", "4g", "512 MB", "120s"})
        QVERIFY2(isHarmlessSetting("spark.some.limit", value), value);
    for (const char* value : {"", "yarn", "4gx", "10.0.0.1", "123456789012345678901234"})
        QVERIFY2(!isHarmlessSetting("spark.some.limit", value), value);
    for (const char* name : {"db.password", "API_KEY", "spark.authenticate.secret", "my.token.id", "ssl.key"})
        QVERIFY2(!isHarmlessSetting(name, "1234"), name);
}

void SecretsTest::cutsErrorsAfterScrubbing() {
    const std::string kept =
        keepableError(std::string(2025, 'x') + " s3://u:CANARYCANARYCANARY@b/" + std::string(9000, 'y'));
    QVERIFY(!kept.contains("CAN"));
    QVERIFY(kept.size() < 2100);
}

void SecretsTest::masksRunIds() {
    for (const auto& [name, key] : {std::pair("taxi_2025_06_27_00_24_44", "taxi_*"),
                                    {"load 2026-03-04T02:00:00.123+01:00 eu", "load * eu"},
                                    {"load-20260304-eu", "load-*-eu"},
                                    {"load 2026.03.04 02:15", "load *"},
                                    {"run-123e4567-e89b-12d3-a456-426614174000", "run-*"},
                                    {"app-9f8e7d6c5b", "app-*"},
                                    {"feed2026-03-01", "feed*"},
                                    {"etl-step-1", "etl-step-1"},
                                    {"deadbeefcafe", "deadbeefcafe"}})
        QCOMPARE(QString::fromStdString(maskRunIds(name)), key);
}

PLUMBLINE_TEST(SecretsTest)

} // namespace plumbline::test

#include "SecretsTest.moc"
