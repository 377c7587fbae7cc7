#pragma once

#include "core/model/Task.h"
#include "core/readers/spark/Digest.h"

// A function for each event that is read. Each throws BadLine, and then has changed nothing.

namespace plumbline::spark {

class EventLine;

/// The first line of a log, or of a Databricks part.
struct Opening {
    std::string databricksContext; ///< empty for Spark's own opening
    std::int64_t number = 0;
};

struct EndedTasks {
    StageTasks stage;
    LabelIndex labels;
    std::vector<FailureGroup> failures;
};

/// The digest of consecutive lines of one part of a log.
struct Piece {
    std::optional<Opening> opening;
    ApplicationFacts application;
    Batch batch;
    std::map<StageKey, EndedTasks> endedTasks; ///< until they are packed into the batch
};

/// Makes a new piece.
Piece readOpening(EventLine& line);
void readApplicationStart(EventLine& line, Piece& piece);
void readApplicationEnd(EventLine& line, Piece& piece);
void readEnvironment(EventLine& line, Piece& piece);
void readJobStart(EventLine& line, Piece& piece);
void readJobEnd(EventLine& line, Piece& piece);

void readExecutorAdded(EventLine& line, Piece& piece);
void readExecutorRemoved(EventLine& line, Piece& piece);
void readResourceProfile(EventLine& line, Piece& piece);
void readStageExecutorMetrics(EventLine& line, Piece& piece);

void readStreamStarted(EventLine& line, Piece& piece);
void readStreamProgress(EventLine& line, Piece& piece);
void readStreamTerminated(EventLine& line, Piece& piece);

void readStageSubmitted(EventLine& line, Piece& piece);
void readStageCompleted(EventLine& line, Piece& piece);
void readTaskEnd(EventLine& line, Piece& piece);
void readBlockUpdated(EventLine& line, Piece& piece);
void readUnpersist(EventLine& line, Piece& piece);

/// These two leave the plan out if the piece has one for the execution, so give them the latest lines first.
void readExecutionStart(EventLine& line, Piece& piece);
void readPlanUpdate(EventLine& line, Piece& piece);
bool hasPlan(const Piece& piece, std::int64_t execution);
void readDriverMetrics(EventLine& line, Piece& piece);
void readExecutionEnd(EventLine& line, Piece& piece);
void readThriftStart(EventLine& line, Piece& piece);
void readThriftError(EventLine& line, Piece& piece);
void readThriftClose(EventLine& line, Piece& piece);

/// Whether the message is that of a failure, of a cancellation, or of the application's end.
JobEvent::Kind kindOfFailure(std::string_view message);

/// A name, call site or plan text as it may be kept: without credentials, and short.
std::string keepableLabel(std::string_view text);

} // namespace plumbline::spark
