#pragma once

#include "core/model/Version.h"
#include "core/readers/delta/LiveFiles.h"

namespace plumbline::delta {

/// A file action of a commit. A removed file has what its earlier `add` said, where that is known.
struct TouchedFile {
    FileAction::Kind kind = FileAction::Kind::Add;
    bool changesData = false;
    Figure timeMs;
    Figure statedBytes;
    DataFile file;
};

/// Fills in what a commit did: its kind, its counts of files, its edit and its changes. `version` already has its
/// `commit`.
void describeCommit(const std::vector<TouchedFile>& touched, Figure rowsBefore, Version& version);

/// Whether it is a MERGE that changed no row, whatever files it rewrote.
bool isIdleMerge(const Commit& commit);

} // namespace plumbline::delta
