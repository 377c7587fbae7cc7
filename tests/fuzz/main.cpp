// plumbline-fuzz --list | --seeds FOLDER SAMPLES... | --target=NAME [libFuzzer's arguments]

#include "tests/fuzz/Fuzz.h"

#include <QCoreApplication>

#include <cstdint>
#include <iostream>

namespace {
plumbline::fuzz::Target chosenTarget;
}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    constexpr std::string_view targetOption = "--target=";
    const std::vector<std::string> arguments(*argv + 1, *argv + *argc);
    static const QCoreApplication application(*argc, *argv);
    const auto targets = plumbline::fuzz::targets();
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first.starts_with(targetOption) && targets.contains(first.substr(targetOption.size()))) {
        chosenTarget = targets.at(first.substr(targetOption.size()));
        return 0;
    }
    if (first == "--seeds" && arguments.size() >= 2) {
        plumbline::fuzz::writeSeeds(arguments[1], std::span(arguments).subspan(2));
        std::_Exit(0);
    }
    const bool asked = first == "--list";
    if (!asked)
        std::cerr << "Give --target=NAME, with one of these names:\n";
    for (const auto& [name, target] : targets)
        (asked ? std::cout : std::cerr) << name << '\n' << std::flush;
    std::_Exit(asked ? 0 : 2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosenTarget({reinterpret_cast<const char*>(data), size});
    return 0;
}
