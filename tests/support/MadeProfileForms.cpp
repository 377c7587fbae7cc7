#include "tests/support/MadeProfile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <thrift/protocol/TCompactProtocol.h>
#include <thrift/transport/TBufferTransports.h>

#include <algorithm>
#include <functional>

namespace plumbline::test {
namespace {

std::string printedTime(std::int64_t nanos) {
    const std::int64_t ms = nanos / 1'000'000;
    if (ms >= 1000)
        return QString::asprintf("%llds%03lldms", qlonglong{ms / 1000}, qlonglong{ms % 1000}).toStdString();
    return QString::asprintf("%lld.%03lldms", qlonglong{ms}, qlonglong{nanos / 1000 % 1000}).toStdString();
}

std::string printedFigure(std::int64_t value, int unit, bool exact) {
    const std::string bracket = exact ? " (" + std::to_string(value) + ")" : "";
    const auto scaled = [value](double step) {
        return QString::number(static_cast<double>(value) / step, 'f', 2).toStdString();
    };
    switch (unit) {
    case 3: return scaled(1 << 20) + " MB" + bracket;
    case 4: return scaled(1 << 20) + " MB/sec" + bracket;
    case 5: return printedTime(value) + bracket;
    default: return (value < 1000 ? std::to_string(value) : scaled(1000) + "K") + bracket;
    }
}

void printCounter(const MadeCounter& counter, const std::string& margin, bool manager, std::string& out) {
    const auto figure = [&](std::int64_t value) {
        return printedFigure(value, counter.unit(), manager || counter.unit() < 4);
    };
    out += margin + (manager ? "  - " : "   - ") + counter.name + ": ";
    if (counter.values.size() == 1) {
        out += figure(counter.values.front()) + "\n";
        return;
    }
    const auto [min, max] = std::ranges::minmax(counter.values);
    out += "mean=" + figure(counter.mean()) + " min=" + figure(min) + " max=" + figure(max) + "\n";
    for (std::size_t i = 0; i < counter.values.size() && min != max; ++i)
        out.append(margin)
            .append(i == 0 ? "     [" : "      ")
            .append(printedFigure(counter.values[i], counter.unit(), false))
            .append(i + 1 < counter.values.size() ? ",\n" : "]\n");
}

void printNode(const MadeNode& node, const std::string& margin, bool manager, std::string& out) {
    const std::size_t count = node.instances.size();
    const MadeCounter* total = node.counter("TotalTime");
    out += margin + node.name + (count > 1 ? " [" + std::to_string(count) + " instances]" : "") + (manager ? "" : ":");
    if (total && !manager)
        out += "(Total: " + printedTime(total->mean()) + ", non-child: " + printedTime(node.ownNanos) +
               ", % non-child: 1.00%)";
    out += count > 0 && node.name.contains("Fragment") ? "\n" + margin + "Instances:\n" : "\n";
    for (std::size_t i = 0; i < count && node.name.contains("Fragment"); ++i)
        out.append(margin).append("  [").append(std::to_string(i)).append("] ").append(node.instances[i]).append("\n");
    const std::string whose = count > 1 ? "[0-" + std::to_string(count - 1) + "]" : "";
    for (const auto& [key, value] : node.infos)
        out.append(margin).append("  ").append(key).append(whose).append(": ").append(value).append("\n");
    for (const auto& [title, events] : node.timelines) {
        out.append(margin).append("  ").append(title).append(manager ? "" : ": 10s000ms").append("\n");
        for (const MadeEvent& event : events)
            out.append(margin)
                .append(manager ? "    " : "     - ")
                .append(event.label)
                .append(": ")
                .append(printedFigure(event.nanos, 5, manager))
                .append(manager ? "\n" : " (1.000ms)\n");
    }
    for (const MadeCounter& counter : node.counters)
        if (&counter != total || manager || count > 0)
            printCounter(counter, margin, manager, out);
    for (const MadeNode& child : node.children) {
        const bool firstInput = !manager && node.isOperator() && child.isOperator() && &child == &node.children.back();
        printNode(child, firstInput ? margin : margin + "  ", manager, out);
    }
}

QJsonObject jsonOfNode(const MadeNode& node) {
    const auto text = QString::fromStdString;
    const std::array<const char*, 6> units{"UNIT", "", "", "BYTES", "BYTES_PER_SECOND", "TIME_NS"};
    QJsonArray infos;
    QJsonArray counters;
    QJsonArray timelines;
    QJsonArray children;
    for (std::size_t i = 0; i < node.infos.size() && node.instances.empty(); ++i)
        infos += QJsonObject{{"key", text(node.infos[i].first)}, {"value", text(node.infos[i].second)}};
    for (const MadeCounter& counter : node.counters) {
        QJsonObject object{{"counter_name", text(counter.name)}, {"unit", units.at(counter.unit())}};
        const auto [min, max] = std::ranges::minmax(counter.values);
        if (counter.values.size() > 1) {
            object["count"] = static_cast<int>(counter.values.size());
            object["min"] = qint64{min};
            object["max"] = qint64{max};
        }
        if (counter.values.size() == 1 || min != max)
            object[counter.values.size() == 1 ? "value" : "mean"] = qint64{counter.mean()};
        counters += object;
    }
    for (const auto& [title, events] : node.timelines) {
        QJsonArray list;
        for (const MadeEvent& event : events)
            list += QJsonObject{{"label", text(event.label)}, {"timestamp", qint64{event.nanos}}};
        timelines += QJsonObject{{"events", list}};
    }
    for (const MadeNode& child : node.children)
        children += jsonOfNode(child);
    return {{"profile_name", text(node.name)},
            {"info_strings", infos},
            {"counters", counters},
            {"event_sequences", timelines},
            {"child_profiles", children}};
}

class ThriftPrinter {
public:
    std::string print(const MadeNode& root) {
        std::vector<const MadeNode*> nodes;
        const std::function<void(const MadeNode&)> visit = [&](const MadeNode& node) {
            nodes.push_back(&node);
            std::ranges::for_each(node.children, visit);
        };
        visit(root);
        record(
            [&] { list(1, Type::T_STRUCT, nodes, [this](const MadeNode* node) { record([&] { write(*node); }); }); });
        return m_buffer->getBufferAsString();
    }

private:
    using Type = apache::thrift::protocol::TType;

    void record(const std::function<void()>& fields) {
        m_out.writeStructBegin("");
        fields();
        m_out.writeFieldStop();
        m_out.writeStructEnd();
    }
    void text(std::int16_t id, const std::string& value) {
        m_out.writeFieldBegin("", Type::T_STRING, id);
        m_out.writeString(value);
    }
    void number(std::int16_t id, Type type, std::int64_t value) {
        m_out.writeFieldBegin("", type, id);
        m_out.writeI64(value);
    }
    template <class Items, class Write> void list(std::int16_t id, Type type, const Items& items, Write writeItem) {
        m_out.writeFieldBegin("", Type::T_LIST, id);
        m_out.writeListBegin(type, static_cast<std::uint32_t>(items.size()));
        std::ranges::for_each(items, writeItem);
    }
    void infos(std::int16_t id, const MadeNode& node) {
        m_out.writeFieldBegin("", Type::T_MAP, id);
        m_out.writeMapBegin(Type::T_STRING, node.instances.empty() ? Type::T_STRING : Type::T_MAP,
                            static_cast<std::uint32_t>(node.infos.size()));
        for (const auto& [key, value] : node.infos) {
            m_out.writeString(key);
            if (!node.instances.empty())
                m_out.writeMapBegin(Type::T_STRING, Type::T_LIST, 1);
            m_out.writeString(value);
            if (!node.instances.empty())
                m_out.writeListBegin(Type::T_I32, static_cast<std::uint32_t>(node.instances.size()));
            for (int i = 0; i < std::ssize(node.instances); ++i)
                m_out.writeI32(i);
        }
    }
    void counters(const MadeNode& node, bool byInstance) {
        list(3, Type::T_STRUCT, node.counters, [&](const MadeCounter& counter) {
            record([&] {
                text(1, counter.name);
                number(2, Type::T_I32, counter.unit());
                if (!byInstance)
                    return number(3, Type::T_I64, counter.mean());
                list(3, Type::T_BOOL, counter.values, [this](std::int64_t) { m_out.writeBool(true); });
                list(4, Type::T_I64, counter.values, [this](std::int64_t value) { m_out.writeI64(value); });
            });
        });
    }

    void write(const MadeNode& node) {
        text(1, node.name);
        number(2, Type::T_I32, std::ssize(node.children));
        counters(node, false);
        if (node.instances.empty())
            infos(6, node);
        list(9, Type::T_STRUCT, node.timelines, [this](const auto& timeline) {
            record([&] {
                text(1, timeline.first);
                list(2, Type::T_I64, timeline.second, [this](const MadeEvent& event) { m_out.writeI64(event.nanos); });
                list(3, Type::T_STRING, timeline.second,
                     [this](const MadeEvent& event) { m_out.writeString(event.label); });
            });
        });
        if (!node.instances.empty()) {
            m_out.writeFieldBegin("", Type::T_STRUCT, 13);
            record([&] {
                if (node.name.contains("Fragment"))
                    list(2, Type::T_STRING, node.instances,
                         [this](const std::string& name) { m_out.writeString(name); });
                counters(node, true);
                infos(4, node);
            });
        }
        // A field of some later release.
        list(77, Type::T_DOUBLE, std::vector{0.5}, [this](double value) { m_out.writeDouble(value); });
    }

    std::shared_ptr<apache::thrift::transport::TMemoryBuffer> m_buffer =
        std::make_shared<apache::thrift::transport::TMemoryBuffer>();
    apache::thrift::protocol::TCompactProtocol m_out{m_buffer};
};

} // namespace

std::string MadeProfile::printed(ProfileForm form) const {
    const MadeNode root = finished();
    if (form == ProfileForm::Json)
        return QJsonDocument(QJsonObject{{"contents", jsonOfNode(root)}}).toJson(QJsonDocument::Compact).toStdString() +
               "\n";
    if (form == ProfileForm::Text || form == ProfileForm::ManagerText) {
        std::string text;
        printNode(root, "", form == ProfileForm::ManagerText, text);
        return text;
    }
    constexpr qsizetype lengthBytes = 4; // which qCompress puts before the zlib stream
    std::string base64 =
        qCompress(QByteArray::fromStdString(ThriftPrinter().print(root))).mid(lengthBytes).toBase64().toStdString();
    return form == ProfileForm::Log ? std::to_string(startMs + 10'003) + " " + m_id + " " + base64 + "\n" : base64;
}

} // namespace plumbline::test
