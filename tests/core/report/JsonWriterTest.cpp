#include "core/report/JsonWriter.h"
#include "tests/support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

#include <cmath>

namespace plumbline::test {

class JsonWriterTest : public QObject {
    Q_OBJECT
private slots:
    void anyBytesAndNumbersGiveValidJson() {
        const Wording wording = Wording::forPrograms();
        QRandomGenerator random(20);
        for (int round = 0; round < 2000; ++round) {
            std::string bytes(random.bounded(1, 6), ' ');
            for (char& byte : bytes)
                byte = static_cast<char>(random.bounded(round % 2 == 0 ? 128 : 256));
            const double number = std::ldexp(random.generateDouble() - 0.5, random.bounded(-80, 53));
            JsonWriter json(wording);
            json.object([&] {
                json["list"].array([&] {
                    json.text(bytes);
                    json.number(number);
                    json.object([] {});
                });
                json["absent"].number(NAN);
            });
            const QJsonObject expected{{"list", QJsonArray{toQString(bytes), number, QJsonObject()}},
                                       {"absent", QJsonValue()}};
            QCOMPARE(QJsonDocument::fromJson(QByteArray::fromStdString(json.take())).object(), expected);
        }
    }
};

PLUMBLINE_TEST(JsonWriterTest)

} // namespace plumbline::test

#include "JsonWriterTest.moc"
