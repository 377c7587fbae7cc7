#include "core/readers/spark/Streams.h"

#include <algorithm>

namespace plumbline::spark {

void Streams::SampledStream::add(const StreamBatch& batch) {
    constexpr std::size_t mostBatches = 4000;
    hasState = hasState || batch.stateRows;
    if (batchesSeen++ % stride != 0)
        return;
    std::vector<StreamBatch>& batches = stream.batches;
    if (batches.size() == mostBatches) {
        for (std::size_t i = 0; i < mostBatches / 2; ++i)
            batches[i] = batches[2 * i];
        batches.resize(mostBatches / 2);
        stride *= 2;
    }
    batches.push_back(batch);
}

void Streams::apply(const StreamEvent& event) {
    constexpr std::size_t mostStreams = 200;
    const Stream& said = event.stream;
    if (m_streams.size() >= mostStreams && !m_streams.contains(said.id))
        return;
    SampledStream& sampled = m_streams[said.id];
    Stream& stream = sampled.stream;
    for (const auto text : {&Stream::id, &Stream::name, &Stream::source, &Stream::stateOperator})
        if (!(said.*text).empty())
            stream.*text = said.*text;
    stream.hasWatermark = stream.hasWatermark || said.hasWatermark;
    stream.startMs = stream.startMs ? stream.startMs : said.startMs;
    // A stream that was started again has not died.
    if (event.kind != StreamEvent::Kind::Progress)
        stream.error = said.error;
    for (const StreamBatch& batch : said.batches)
        sampled.add(batch);
}

bool Streams::hasState(const std::string& id) const {
    const auto sampled = m_streams.find(id);
    return sampled != m_streams.end() && sampled->second.hasState;
}

std::vector<Stream> Streams::take() {
    std::vector<Stream> streams;
    streams.reserve(m_streams.size());
    for (auto& [id, sampled] : m_streams)
        streams.push_back(std::move(sampled.stream));
    std::ranges::stable_sort(streams, {}, &Stream::startMs);
    return streams;
}

} // namespace plumbline::spark
