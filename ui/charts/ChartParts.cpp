#include "ui/charts/ChartParts.h"

#include "core/base/SavingFile.h"
#include "core/model/Calendar.h"
#include "ui/widgets/Requests.h"
#include "ui/widgets/SaveDialog.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>
#include <span>

namespace plumbline::ui {
namespace {

class ChartParts {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ChartParts)
};

constexpr std::array<std::int64_t, 19> timeSteps{
    secondMs,     2 * secondMs, 5 * secondMs,  10 * secondMs, 15 * secondMs, 30 * secondMs, minuteMs,
    2 * minuteMs, 5 * minuteMs, 10 * minuteMs, 15 * minuteMs, 30 * minuteMs, hourMs,        2 * hourMs,
    3 * hourMs,   6 * hourMs,   12 * hourMs,   dayMs,         2 * dayMs};

/// The least of 1, 2 or 5 times a power of ten that reaches `least`.
double decimalStep(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double digit : {1.0, 2.0, 5.0})
        if (digit * power >= least)
            return digit * power;
    return 10 * power;
}

double durationStep(double least) {
    if (least <= secondMs)
        return decimalStep(std::max(least, 1.0));
    const auto found =
        std::ranges::find_if(timeSteps, [least](std::int64_t step) { return static_cast<double>(step) >= least; });
    return found != timeSteps.end() ? static_cast<double>(*found) : decimalStep(least / dayMs) * dayMs;
}

double sizeStep(double least) {
    const double unit = std::pow(1024, std::floor(std::log2(std::max(least, 1.0)) / 10));
    const double step = decimalStep(std::max(least / unit, 1.0));
    return (step >= 500 ? step / 1000 * 1024 : step) * unit;
}

void renderChart(QWidget* chart, QPaintDevice* device) {
    QPainter painter(device);
    painter.fillRect(chart->rect(), theme().surface);
    chart->render(&painter, {}, {}, QWidget::DrawChildren);
}

QImage imageOf(QWidget* chart) {
    QImage image(chart->size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    renderChart(chart, &image);
    return image;
}

} // namespace

std::vector<double> valueTicks(double largest, Unit unit, int count) {
    const double top = largest > 0 && std::isfinite(largest) ? largest : 1;
    const double least = top / std::max(count, 1);
    const double hour = unit == Unit::MbMillis ? 1024.0 * hourMs : hourMs;
    const double step = unit == Unit::Millis                                  ? durationStep(least)
                        : unit == Unit::CoreMillis || unit == Unit::MbMillis  ? decimalStep(least / hour) * hour
                        : unit == Unit::Bytes || unit == Unit::BytesPerSecond ? sizeStep(least)
                        : unit == Unit::Count                                 ? decimalStep(std::max(least, 1.0))
                                                                              : decimalStep(least);
    std::vector<double> ticks{0};
    while (ticks.back() < top)
        ticks.push_back(step * static_cast<double>(ticks.size()));
    return ticks;
}

std::vector<TimeTick> timeTicks(std::int64_t fromMs, std::int64_t toMs, int count) {
    constexpr std::int64_t lastYearMs = 250'000'000'000'000;
    const std::int64_t first = std::clamp<std::int64_t>(fromMs, 0, lastYearMs);
    const std::int64_t last = std::clamp(toMs, first, lastYearMs);
    const auto step = std::max<std::int64_t>(
        secondMs, std::llround(durationStep(static_cast<double>(last - first) / std::max(count, 1))));
    std::vector<TimeTick> ticks;
    const std::int64_t origin = roundedDown(first, step);
    for (std::int64_t steps = origin < first ? 1 : 0; afterSteps(origin, steps, step) <= last; ++steps) {
        const std::int64_t time = afterSteps(origin, steps, step);
        const QString format = step >= 50 * dayMs                ? ChartParts::tr("MMM yyyy")
                               : time == startOfDay(dayOf(time)) ? ChartParts::tr("MMM d")
                               : step >= minuteMs                ? "HH:mm"
                                                                 : "HH:mm:ss";
        ticks.push_back({time, shownTime(time, format)});
    }
    return ticks;
}

void paintChartHeading(QPainter& painter, const QRectF& line, const QString& title,
                       const std::vector<LegendEntry>& legend) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme().ink(Tone::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, qRound(line.width())));
    const double left = line.left() + painter.fontMetrics().horizontalAdvance(title);

    painter.setFont(chartFont());
    const auto widthOf = [&](const LegendEntry& entry) {
        return painter.fontMetrics().horizontalAdvance(entry.name) + em(1.6);
    };
    double x = line.right();
    std::size_t fitting = 0;
    for (; fitting < legend.size() && x - widthOf(legend[fitting]) >= left; ++fitting)
        x -= widthOf(legend[fitting]);
    for (const LegendEntry& entry : std::span(legend).first(fitting)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(entry.colour);
        painter.drawRoundedRect(QRectF(x + em(0.7), line.center().y() - em(0.3), em(0.6), em(0.6)), 2, 2);
        painter.setPen(theme().ink(Tone::Muted));
        painter.drawText(QRectF(x + em(1.55), line.top(), line.width(), line.height()), Qt::AlignVCenter, entry.name);
        x += widthOf(entry);
    }
    painter.restore();
}

QFont chartFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 11 / 13);
    return font;
}

void offerImageExport(QWidget* chart) {
    const auto add = [chart](const QString& iconName, const QString& text, std::function<void()> run) {
        auto* action = new QAction(icon(iconName), text, chart);
        QObject::connect(action, &QAction::triggered, chart, std::move(run));
        chart->addAction(action);
    };
    const auto saveAs = [chart](const QString& suffix) {
        const QString name = chart->objectName().isEmpty() ? "chart" : chart->objectName();
        const QString path = askWhereToSave(chart, ChartParts::tr("Save chart"), name + suffix, "*" + suffix);
        if (!path.isEmpty() && !saveImage(chart, path))
            reportTrouble(chart, ChartParts::tr("Cannot write %1.").arg(path));
    };
    add("copy", ChartParts::tr("Copy as picture"), [chart] { QApplication::clipboard()->setImage(imageOf(chart)); });
    add("download", ChartParts::tr("Save as PNG…"), [saveAs] { saveAs(".png"); });
    add("download", ChartParts::tr("Save as SVG…"), [saveAs] { saveAs(".svg"); });
    chart->setContextMenuPolicy(Qt::ActionsContextMenu);
}

bool saveImage(QWidget* chart, const QString& path) {
    bool drawn = true;
    const auto draw = [&](QIODevice& file) {
        if (!path.endsWith(".svg", Qt::CaseInsensitive)) {
            drawn = imageOf(chart).save(&file, "PNG");
            return;
        }
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        svg.setSize(chart->size());
        svg.setViewBox(chart->rect());
        svg.setResolution(chart->logicalDpiY());
        renderChart(chart, &svg);
    };
    return saveFile(path, draw) && drawn;
}

} // namespace plumbline::ui
