#pragma once

#include "core/readers/spark/Digest.h"

namespace plumbline::spark {

/// Follows the Structured Streaming queries of one application.
class Streams {
public:
    void apply(const StreamEvent& event);
    [[nodiscard]] bool hasState(const std::string& id) const;
    /// In the order in which they started.
    [[nodiscard]] std::vector<Stream> take();

private:
    struct SampledStream {
        Stream stream;
        std::int64_t batchesSeen = 0;
        std::int64_t stride = 1; ///< every so many batches are kept
        bool hasState = false;

        void add(const StreamBatch& batch);
    };

    std::map<std::string, SampledStream> m_streams;
};

} // namespace plumbline::spark
