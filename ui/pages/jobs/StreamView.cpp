#include "ui/pages/jobs/StreamView.h"

#include "ui/charts/TrendChart.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QComboBox>
#include <QScrollArea>

#include "core/model/ErrorText.h"
#include <algorithm>

namespace plumbline::ui {

StreamView::StreamView(OpenCase& openCase)
    : m_case(openCase), m_stream(new QComboBox), m_summary(new ElidedLabel({}, TextStyle::Body, Tone::Muted)),
      m_changes(makeColumn(nullptr, 4)), m_reader(openCase) {
    m_stream->setAccessibleName(tr("Stream"));
    m_stream->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_stream->setMinimumContentsLength(20);
    QBoxLayout* controls = makeRow();
    controls->addWidget(m_stream);
    controls->addWidget(m_summary, 1);
    QBoxLayout* small = makeRow(nullptr, 18);
    for (const BatchMetric metric : valuesOf<BatchMetric>()) {
        TrendChart* chart = m_charts[metric] = new TrendChart(toQString(nameOf(metric)));
        chart->setMinimumHeight(em(metric == BatchMetric::Duration ? 12 : 9));
        if (metric != BatchMetric::Duration)
            small->addWidget(chart);
    }
    auto* content = new QWidget;
    QBoxLayout* column = makeColumn(content, 10);
    column->setContentsMargins(14, 8, 14, 10);
    column->addLayout(controls);
    column->addWidget(m_charts[BatchMetric::Duration], 3);
    column->addLayout(m_changes);
    column->addLayout(small, 2);
    makeColumn(this)->addWidget(makeScrolling(content));
    connect(m_stream, &QComboBox::activated, this, &StreamView::load);
}

void StreamView::setJob(std::shared_ptr<const ShownJob> shown) {
    const std::vector<Stream>& streams = shown->job.detail.streams;
    const bool same = m_shown && m_shown->id == shown->id && m_stream->currentIndex() < std::ssize(streams);
    const auto busiest =
        std::ranges::max_element(streams, {}, [](const Stream& stream) { return stream.batches.size(); });
    const int position = same ? m_stream->currentIndex() : static_cast<int>(busiest - streams.begin());
    m_shown = std::move(shown);
    m_stream->clear();
    for (const Stream& stream : streams)
        m_stream->addItem(m_case.wording().name(NameKind::Job, stream.name.empty() ? stream.id : stream.name));
    m_stream->setCurrentIndex(std::max(position, 0));
    load();
}

void StreamView::showEvent(QShowEvent*) {
    load();
}

void StreamView::load() {
    m_reader.drop();
    if (!isVisible() || m_stream->currentIndex() < 0)
        return;
    const std::shared_ptr<const Stream> stream(m_shown, &m_shown->job.detail.streams.at(m_stream->currentIndex()));
    m_reader.ask([stream](Database&) { return detectStreamChanges(*stream); },
                 [this, stream](const std::vector<StreamChange>& changes) { present(*stream, changes); });
}

void StreamView::present(const Stream& stream, const std::vector<StreamChange>& changes) {
    const Wording& wording = m_case.wording();
    m_summary->setText(summaryOf(stream));
    for (const auto& [metric, chart] : m_charts) {
        TrendPlot plot{.title = wording(titleOf(metric)), .unit = unitOf(metric), .notes = m_shown->notes};
        for (const StreamBatch& batch : stream.batches)
            if (const Figure value = valueOf(batch, metric); value && batch.startMs)
                plot.points.push_back({.key = batch.id,
                                       .timeMs = *batch.startMs,
                                       .value = static_cast<double>(*value),
                                       .tip = tipOf(batch)});
        std::ranges::stable_sort(plot.points, {}, &TrendPlot::Point::timeMs);
        for (const StreamChange& change : changes)
            if (change.metric == metric)
                plot.markers.push_back(
                    {change.startMs, QString("%1 → %2").arg(wording.number(change.before, plot.unit),
                                                            wording.number(change.after, plot.unit))});
        chart->setVisible(metric == BatchMetric::Duration || !plot.points.empty());
        chart->setPlot(std::move(plot), wording);
    }
    clearLayout(m_changes);
    if (!stream.error.empty())
        m_changes->addWidget(makeParagraph(
            tr("The stream died: %1").arg(wording.name(NameKind::Error, headlineOf(stream.error))), Tone::Fail));
    for (const StreamChange& change : changes)
        m_changes->addWidget(makeParagraph(wording(change.words)));
    if (changes.empty())
        m_changes->addWidget(makeParagraph(tr("No lasting change was found in these batches."), Tone::Muted));
}

QString StreamView::summaryOf(const Stream& stream) const {
    const Wording& wording = m_case.wording();
    const std::int64_t batches = std::ssize(stream.batches);
    QStringList facts{batches == 1 ? tr("1 batch") : tr("%1 batches").arg(wording.figure(batches, Unit::Count))};
    if (!stream.source.empty())
        facts += tr("from %1").arg(wording.name(NameKind::Job, stream.source));
    if (!stream.stateOperator.empty())
        facts += (stream.hasWatermark ? tr("state in %1, with a watermark") : tr("state in %1, with no watermark"))
                     .arg(wording.name(NameKind::Job, stream.stateOperator));
    return facts.join(" · ");
}

QString StreamView::tipOf(const StreamBatch& batch) const {
    const Wording& wording = m_case.wording();
    return tr("Batch %1\nFinding new input: %2\nPlanning: %3\nProcessing: %4\nCommitting offsets: %5")
        .arg(QString::number(batch.id), wording.figure(batch.sourceMs, Unit::Millis),
             wording.figure(batch.planningMs, Unit::Millis), wording.figure(batch.processingMs, Unit::Millis),
             wording.figure(batch.commitMs, Unit::Millis));
}

} // namespace plumbline::ui
