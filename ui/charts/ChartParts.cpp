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
