#include "core/readers/common/Secrets.h"
#include "core/readers/common/RunIds.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace plumbline::test {

class SecretsTest : public QObject {
    Q_OBJECT
private slots:
    void masksCredentials_data();
    void masksCredentials();
    void leavesHarmlessText_data();
    void leavesHarmlessText();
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

void SecretsTest::leavesHarmlessText_data() {
    QTest::addColumn<QString>("text");
    QTest::newRow("azure container") << "abfss://data@account.dfs.core.windows.net/t";
    QTest::newRow("port and mail") << "hdfs://nn:8020/user/a@b.org/t";
    QTest::newRow("wildcard") << "hdfs://nn/logs/2026-0?/part";
    QTest::newRow("join on a token") << "SELECT 1 FROM a JOIN b ON a.token=b.token AND a.password = b.password";
    QTest::newRow("field") << "CREATE TABLE t (s STRUCT<password: STRING, pwd:INT>)";
    QTest::newRow("literal") << "SELECT 'reset password ' || name, 'x' FROM t WHERE kind = 'token'";
    QTest::newRow("exception") << "AuthorizationException: User 'etl' does not have privileges";
}

void SecretsTest::leavesHarmlessText() {
    QFETCH(QString, text);
    QCOMPARE(QString::fromStdString(scrubSecrets(text.toStdString())), text);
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
