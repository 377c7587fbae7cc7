#pragma once

#include "core/readers/Assembler.h"
#include "core/readers/OldFragment.h"
#include "core/readers/Reader.h"

#include <memory>
#include <vector>

namespace plumbline {

class TableLog;

/// How the fragments of one family become jobs or tables.
struct Assembler {
    Family family = Family::Query;
    void (*assemble)(Assembly& assembly) = nullptr;
    Separator separate = nullptr; ///< without one, a key is an identity
    /// For tables: opens other versions and the change feed on demand.
    std::unique_ptr<TableLog> (*openTableLog)(std::vector<Fragment> fragments, FragmentLoader load) = nullptr;
};

/// One row of the registry: all that the rest of the program knows of a format.
struct InputFormat {
    std::vector<Reader> readers;
    std::vector<Assembler> assemblers; ///< none if its readers give only queries and facts about tables
    /// Makes the end-of-walk step, which the format's readers find in `ReadContext::held`.
    std::unique_ptr<HeldFiles> (*holdFiles)() = nullptr;
    /// Converts a fragment that one of its readers stored in an older case.
    void (*upgrade)(OldFragment& fragment) = nullptr;
};

/// In the order in which their readers are asked.
std::span<const InputFormat> inputFormats();
/// Null for queries and for facts about tables, which belong to no format.
const Assembler* assemblerOf(Family family);

/// Whether a pasted text is a query profile. It is quick enough for the window's thread.
bool isPastedProfile(std::string_view text);

} // namespace plumbline
