#include "core/readers/spark/CallSites.h"

#include "core/base/Strings.h"

#include <algorithm>
#include <array>
#include <optional>

namespace plumbline::spark {
namespace {

constexpr std::size_t noPosition = std::string_view::npos;

/// A line of a Java stack, such as "java.base/java.lang.Thread.run(Thread.java:840)".
struct StackFrame {
    std::string_view owner; ///< its class
    std::string_view method;
    std::string_view place; ///< its file and line
};

StackFrame takeFrame(std::string_view& stack) {
    const std::string_view line = trimmed(stack.substr(0, stack.find('\n')));
    stack.remove_prefix(std::min(stack.size() - 1, stack.find('\n')) + 1);
    const std::size_t open = line.find('(');
    if (open == noPosition || !line.ends_with(')'))
        return {};
    std::string_view name = line.substr(0, open);
    name.remove_prefix(name.rfind('/') + 1);
    const std::size_t dot = name.rfind('.');
    if (dot == noPosition)
        return {};
    return {name.substr(0, dot), name.substr(dot + 1), line.substr(open + 1, line.size() - open - 2)};
}

bool isLibraryClass(std::string_view name) {
    constexpr auto packages = std::to_array<std::string_view>({"org.apache.spark.",
                                                               "org.apache.hadoop.",
                                                               "org.apache.hive.",
                                                               "org.apache.iceberg.",
                                                               "org.apache.hudi.",
                                                               "org.apache.livy.",
                                                               "org.apache.zeppelin.",
                                                               "org.apache.kyuubi.",
                                                               "org.apache.gluten.",
                                                               "org.apache.comet.",
                                                               "org.sparkproject.",
                                                               "io.delta.",
                                                               "io.grpc.",
                                                               "com.databricks.",
                                                               "com.nvidia.spark.",
                                                               "com.google.common.",
                                                               "com.amazonaws.services.glue.",
                                                               "grpc_shaded.",
                                                               "py4j.",
                                                               "sparklyr.",
                                                               "scala.",
                                                               "java.",
                                                               "javax.",
                                                               "jdk.",
                                                               "sun."});
    const bool isExample = name.starts_with("org.apache.spark.examples.");
    return !isExample && std::ranges::any_of(packages, [name](auto package) { return name.starts_with(package); });
}

bool hasLineNumber(std::string_view place) {
    const std::size_t colon = place.rfind(':');
    return colon != noPosition && parseFigure(place.substr(colon + 1)) > 0;
}

bool isLibraryFile(std::string_view place) {
    return containsAny(place, {"MethodAccessorImpl.java", "MethodHandleAccessor.java", "CompletableFuture.java",
                               "FutureTask.java", "ThreadPoolExecutor.java", "Thread.java", "PythonRDD.scala",
                               "SparkHadoopWriter.scala", "/pyspark/", "/pyspark.zip/", "/py4j", "/concurrent/futures/",
                               "/threading.py", "/multiprocessing/"});
}

/// Splits "collect at etl.py:12". A label or a statement gives nothing.
std::optional<StackFrame> parseShortForm(std::string_view text) {
    constexpr std::string_view separator = " at ";
    const std::size_t space = text.find(' ');
    const std::size_t colon = text.rfind(':');
    if (space == noPosition || !text.substr(space).starts_with(separator) || colon == noPosition ||
        !parseFigure(text.substr(colon + 1)) || text.contains('\n'))
        return std::nullopt;
    return StackFrame{.method = text.substr(0, space), .place = text.substr(space + separator.size())};
}

/// Scala makes up names for closures, and they mean nothing to the user.
bool isPlainMethod(std::string_view method) {
    return !method.empty() && !method.contains('$') && method != "run" && method != "apply";
}

std::string describeCall(std::string_view method, std::string_view place) {
    constexpr std::size_t longestPart = 200;
    std::string text(isPlainMethod(method) ? shortened(method, longestPart) : "call");
    return text.append(" at ").append(shortened(place, longestPart));
}

} // namespace

std::string userCallSite(std::string_view shortForm, std::string_view stack) {
    const std::optional<StackFrame> named = parseShortForm(trimmed(shortForm));
    bool namesLibrary = false;
    StackFrame called;
    while (!stack.empty()) {
        const StackFrame frame = takeFrame(stack);
        if (frame.owner.empty())
            continue;
        if (!isLibraryClass(frame.owner) && hasLineNumber(frame.place) && !isLibraryFile(frame.place)) {
            // PySpark names its own line in the short form alone, and that is nearer than any Java frame.
            if (named && named->place.contains(".py:") && !isLibraryFile(named->place))
                break;
            return describeCall(named && named->place == frame.place ? named->method : called.method, frame.place);
        }
        namesLibrary = namesLibrary || (named && named->place == frame.place);
        called = frame;
    }
    if (!named || namesLibrary || !hasLineNumber(named->place) || isLibraryFile(named->place))
        return {};
    return describeCall(named->method, named->place);
}

std::string calledMethod(std::string_view shortForm, std::string_view stack) {
    constexpr std::size_t longestMethod = 100;
    const std::optional<StackFrame> named = parseShortForm(trimmed(shortForm));
    const std::string_view method = named ? named->method : stack.empty() ? "" : takeFrame(stack).method;
    return std::string(isPlainMethod(method) ? shortened(method, longestMethod) : "");
}

} // namespace plumbline::spark
