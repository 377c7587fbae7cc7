#pragma once

#include "core/model/Verdict.h"

#include <map>

namespace plumbline::advice {

/// Keeps one run, or one series, from being told two values for a setting. The first verdict to propose one wins.
class ProposedSettings {
public:
    /// Takes the verdict's settings or, if one of them contradicts an earlier one, withdraws its fix. `title` is what
    /// later verdicts are referred to.
    void reconcile(Verdict& verdict, const Message& title);

private:
    struct Proposal {
        std::string value;
        Message title;
    };
    std::map<std::string, Proposal> m_byName;
};

} // namespace plumbline::advice
