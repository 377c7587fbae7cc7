#include "ui/charts/ChartParts.h"

#include "core/analysis/activity/Activity.h"
#include "core/base/SavingFile.h"
#include "core/model/Calendar.h"
#include "ui/theme/Theme.h"
#include "ui/widgets/FindingCard.h"
#include "ui/widgets/Requests.h"
#include "ui/widgets/SaveDialog.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QSvgGenerator>

#include <QLabel>
#include <QPointer>
#include <QScopedValueRollback>
#include <cmath>
#include <span>
#include <tuple>

namespace plumbline::ui {
namespace {

class ChartParts {
    Q_DECLARE_TR_FUNCTIONS(plumbline::ui::ChartParts)
};

constexpr QSize exportedSize(960, 540);
constexpr int exportedMargin = 40;
constexpr const char* spanProperty = "exportedSpan";

/// The title of the chart that is being exported, which stands above it there and is not painted twice.
QString& titleShownAbove() {
    static QString title;
    return title;
}

/// The title of the nearest card or detail, or else the page, that the chart is part of.
QString subjectOfChart(const QWidget* chart) {
    for (const QWidget* around = chart->parentWidget(); around; around = around->parentWidget()) {
        if (const auto* card = qobject_cast<const FindingCard*>(around))
            return card->text().title;
        if (around->inherits("plumbline::ui::Page"))
            return around->accessibleName();
        if (around->parentWidget() && around->parentWidget()->inherits("plumbline::ui::Page"))
            continue;
        for (const QLabel* label : around->findChildren<QLabel*>())
            if (label->isVisible() && label->property("textStyle") == "title" && !label->text().isEmpty())
                return label->text();
    }
    return {};
}

/// Returns the room that is left for the chart.
QRect paintExportHeading(QPainter& painter, const QString& title, const QString& subject, const QString& span) {
    QRect room = QRect(QPoint(), exportedSize).marginsRemoved({exportedMargin, 28, exportedMargin, 32});
    for (const auto& [text, pixels, tone] :
         {std::tuple(title, 24, Tone::Text), std::tuple(subject, 14, Tone::Muted), std::tuple(span, 14, Tone::Muted)}) {
        QFont font = QApplication::font();
        font.setPixelSize(pixels);
        font.setWeight(tone == Tone::Text ? QFont::DemiBold : QFont::Normal);
        painter.setFont(font);
        painter.setPen(theme().ink(tone));
        painter.drawText(room, Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
        room.setTop(room.top() + (text.isEmpty() ? 0 : pixels * 3 / 2));
    }
    return room.adjusted(0, 8, 0, 0);
}

/// A chart that stretches is laid out again for the slide. Any other keeps its shape, and is scaled to fit.
void renderChart(QWidget* chart, QPaintDevice* device) {
    QPainter painter(device);
    painter.fillRect(QRect(QPoint(), exportedSize), theme().surface);
    const QString subject = subjectOfChart(chart);
    const QRect room =
        paintExportHeading(painter, chart->accessibleName(), subject == chart->accessibleName() ? QString() : subject,
                           chart->property(spanProperty).toString());
    const QScopedValueRollback untitled(titleShownAbove(), chart->accessibleName());
    const QSize shown = chart->size();
    const QSize least = chart->minimumSize();
    const QSize most = chart->maximumSize();
    QEvent leaving(QEvent::Leave);
    QCoreApplication::sendEvent(chart, &leaving);
    // A chart of fixed height may share another's time axis, so it keeps its width.
    const int width = chart->sizePolicy().verticalPolicy() == QSizePolicy::Fixed ? shown.width() : room.width();
    if (!chart->inherits("QAbstractScrollArea"))
        chart->setFixedSize(QSize(width, width * room.height() / room.width()).expandedTo(chart->minimumSizeHint()));
    // Qt Charts deletes the labels of replaced axes later, and until then paints them over the new ones.
    const QPointer<QWidget> alive(chart);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (!alive)
        return;
    const QSizeF fitted = QSizeF(chart->size()).scaled(room.size(), Qt::KeepAspectRatio);
    painter.translate(room.left() + (room.width() - fitted.width()) / 2,
                      room.top() + (room.height() - fitted.height()) / 2);
    painter.scale(fitted.width() / chart->width(), fitted.width() / chart->width());
    chart->render(&painter, {}, {}, QWidget::DrawChildren);
    chart->setMinimumSize(least);
    chart->setMaximumSize(most);
    chart->resize(shown);
}

QImage imageOf(QWidget* chart) {
    QImage image(exportedSize * 2, QImage::Format_RGB32);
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

QStringList labelsOfSlices(const TimeSlices& slices) {
    const QString format = slices.stepMs > 7 * dayMs   ? ChartParts::tr("MMM d, yyyy")
                           : slices.stepMs > dayMs     ? ChartParts::tr("MMM d")
                           : slices.stepMs == dayMs    ? ChartParts::tr("ddd MMM d")
                           : slices.stepMs >= minuteMs ? ChartParts::tr("MMM d HH:mm")
                                                       : "HH:mm:ss";
    QStringList labels;
    for (std::size_t slice = 0; slice < slices.count; ++slice) {
        labels += shownTime(slices.startOf(slice), format);
        if (slices.stepMs > dayMs)
            labels.back() += QStringLiteral(" – ") + shownTime(slices.startOf(slice + 1) - 1, format);
    }
    return labels;
}

void setChartSpan(QWidget* chart, const TimeRange& span, const Wording& wording) {
    QString text;
    if (span.sinceMs && span.untilMs && *span.sinceMs < *span.untilMs) {
        QStringList days{shownTime(*span.sinceMs, ChartParts::tr("MMM d, yyyy")),
                         shownTime(*span.untilMs - 1, ChartParts::tr("MMM d, yyyy"))};
        days.removeDuplicates();
        text = days.join(QStringLiteral(" – ")) + QStringLiteral(" · ") + wording.zoneName();
    }
    chart->setProperty(spanProperty, text);
}

void paintChartHeading(QPainter& painter, const QRectF& line, const QString& title,
                       const std::vector<LegendEntry>& legend) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    painter.setFont(font);
    painter.setPen(theme().ink(Tone::Text));
    if (title != titleShownAbove())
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

bool isExportingChart() {
    return !titleShownAbove().isEmpty();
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
        svg.setSize(exportedSize);
        svg.setViewBox(QRect(QPoint(), exportedSize));
        svg.setResolution(chart->logicalDpiY());
        renderChart(chart, &svg);
    };
    return saveFile(path, draw) && drawn;
}

} // namespace plumbline::ui
