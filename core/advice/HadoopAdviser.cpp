#include "core/advice/HadoopAdviser.h"

#include "core/advice/ReducerAdvice.h"
#include "core/advice/RunSettings.h"
#include "core/base/Strings.h"
#include "core/model/MemorySizes.h"

#include <algorithm>
#include <cmath>

namespace plumbline::advice {
namespace {

/// Hadoop and Tez give the heap this share of a container, unless an -Xmx says otherwise.
constexpr double heapShare = 0.8;

/// The memory of a stage's tasks, and the settings that decide it.
struct Container {
    std::string sizeSetting;
    std::string optionsSetting; ///< the one that has the -Xmx, if any has
    Figure sizeMb;              ///< absent if the run does not show it
    Figure fixedHeapMb;

    [[nodiscard]] std::int64_t heapMb() const {
        return fixedHeapMb.value_or(std::llround(heapShare * static_cast<double>(sizeMb.value_or(0))));
    }
};

/// YARN rounds a request up to a multiple of its least allocation, which is seldom under this.
std::int64_t roundContainerMb(double megabytes) {
    constexpr double step = 512;
    return static_cast<std::int64_t>(std::ceil(std::clamp(megabytes, step, 1e9) / step) * step);
}

/// What MapReduce and Tez have in common.
class HadoopAdviser : public JobAdviser {
public:
    explicit HadoopAdviser(const Job& job) : m_job(job), m_settings(job.detail.settings, job.detail.engineVersion) {}

    [[nodiscard]] Remedy moreHeap(const Stage* stage, double factor) const override {
        const Container container = effectiveContainer(stage);
        if (!container.sizeMb)
            return unknownSize(container);
        const std::int64_t sizeMb =
            roundContainerMb(factor * std::max(static_cast<double>(*container.sizeMb),
                                               static_cast<double>(container.fixedHeapMb.value_or(0)) / heapShare));
        Remedy remedy(Message::tr("Raise the tasks' containers from %1 to %2, and their heap with them.")
                          .bytes(*container.sizeMb * megabyte)
                          .bytes(sizeMb * megabyte));
        resize(remedy, container, sizeMb, std::llround(heapShare * static_cast<double>(sizeMb)));
        return remedy;
    }

    [[nodiscard]] Remedy moreOverhead(const Stage* stage) const override {
        const Container container = effectiveContainer(stage);
        if (!container.sizeMb)
            return unknownSize(container);
        const std::int64_t sizeMb = roundContainerMb(
            1.5 * std::max(static_cast<double>(*container.sizeMb), static_cast<double>(container.heapMb())));
        Remedy remedy(Message::tr("Raise the tasks' containers from %1 to %2, so that more is left beside the heap.")
                          .bytes(*container.sizeMb * megabyte)
                          .bytes(sizeMb * megabyte));
        propose(remedy, container.sizeSetting, std::to_string(sizeMb));
        return remedy;
    }

    [[nodiscard]] Remedy lessMemory(const Stage* stage, std::int64_t peakBytes) const override {
        const Container container = effectiveContainer(stage);
        // The sort buffer is taken from the heap whole, however little of it is touched.
        const double leastMb = std::max(1024.0, 2.5 * static_cast<double>(sortBufferMb()));
        const std::int64_t sizeMb =
            roundContainerMb(std::max(leastMb, 1.3 * static_cast<double>(peakBytes) / megabyte));
        if (container.sizeMb && sizeMb >= *container.sizeMb)
            return Remedy(Message::tr("The containers are near the least that their sort buffer allows."));
        Remedy remedy(Message::tr("Containers of %1 hold the peak with room to spare. Size them for your largest "
                                  "input, if this run was not it.")
                          .bytes(sizeMb * megabyte));
        // Without the job's configuration, an -Xmx that no longer fits could not be seen.
        if (container.sizeMb && !m_job.detail.settings.empty())
            resize(remedy, container, sizeMb,
                   std::min<std::int64_t>(container.heapMb(), std::llround(heapShare * static_cast<double>(sizeMb))));
        return remedy;
    }

    [[nodiscard]] Remedy endSpill(const Stage& stage) const override {
        if (m_job.runtime == Engine::MapReduce && isReduce(&stage))
            return Remedy(Message::tr("The reducers merge on disk what does not fit in their heap."))
                .add(moreHeap(&stage, 2));
        constexpr std::int64_t largestBufferMb = 2047;
        const Container container = effectiveContainer(&stage);
        const std::int64_t wantedMb = std::min(2 * sortBufferMb(), largestBufferMb);
        if (!container.sizeMb || m_job.detail.settings.empty() || wantedMb <= sortBufferMb())
            return Remedy(Message::tr("The tasks' output overflows the sort buffer (%1) many times. Give each task "
                                      "less input, or enlarge the buffer, keeping it under half of the heap.")
                              .text(sortBufferSetting()));
        Remedy remedy(Message::tr("The tasks' output overflows the sort buffer many times. Double the buffer."));
        propose(remedy, sortBufferSetting(), std::to_string(wantedMb), "100");
        if (2 * wantedMb > container.heapMb()) {
            const std::int64_t sizeMb = roundContainerMb(
                std::max(static_cast<double>(*container.sizeMb), 2 * static_cast<double>(wantedMb) / heapShare));
            remedy.say(Message::tr("It lies in the heap and should take at most half of it, so the heap grows too."));
            resize(remedy, container, sizeMb, std::llround(heapShare * static_cast<double>(sizeMb)));
        }
        return remedy;
    }

    [[nodiscard]] Remedy moreTasks(const Stage& stage, std::int64_t wanted) const override {
        return withTasks(stage, wanted);
    }
    [[nodiscard]] Remedy fewerTasks(const Stage& stage, std::int64_t wanted) const override {
        return withTasks(stage, wanted);
    }

    [[nodiscard]] Remedy evenInput(const Stage&, Imbalance imbalance) const override {
        const std::int64_t wanted = std::max(64 * megabyte, roundedUp(imbalance.usualBytes / megabyte) * megabyte);
        // A task over the largest split size had one file that could not be cut.
        if (imbalance.largestBytes > 1.25 * static_cast<double>(largestSplitBytes()) ||
            2 * static_cast<double>(wanted) > imbalance.largestBytes)
            return Remedy(Message::tr("One input is far larger than the rest and was read whole. Write it as files "
                                      "of even size, or in a form that can be split: not gzip, nor one huge row "
                                      "group."));
        return withSplitsOf(wanted, false);
    }

    [[nodiscard]] Remedy splitHeavyKeys(const Stage& stage, Imbalance) const override {
        return evenReducers(m_job, stage);
    }

    [[nodiscard]] Remedy avoidFailingHosts() const override { return {}; }

    [[nodiscard]] SettingSyntax syntaxOf(std::string_view) const override {
        return m_job.engine == Engine::Hive ? SettingSyntax::SetStatement : SettingSyntax::HadoopOption;
    }

protected:
    [[nodiscard]] virtual Container containerOf(const Stage* stage) const = 0;
    [[nodiscard]] virtual std::string_view sortBufferSetting() const = 0;
    [[nodiscard]] virtual std::int64_t largestSplitBytes() const = 0;
    [[nodiscard]] virtual Remedy withSplitsOf(std::int64_t bytes, bool larger) const = 0;

    /// A Tez vertex that reads files has parents too, if they broadcast to it.
    [[nodiscard]] bool isReduce(const Stage* stage) const {
        return stage && !stage->parents.empty() &&
               (m_job.runtime == Engine::MapReduce || stage->totals.inputBytes.value_or(0) == 0);
    }

    void propose(Remedy& remedy, std::string_view name, std::string_view value, std::string_view byDefault = {}) const {
        remedy.set({std::string(name), std::string(value)},
                   m_settings.text(name).empty() ? byDefault : m_settings.text(name), syntaxOf(name));
    }

    /// Takes the size and the -Xmx from the first of these settings that has one.
    [[nodiscard]] Container containerFrom(const std::vector<std::string>& sizes,
                                          const std::vector<std::string>& options) const {
        Container container{.sizeSetting = sizes.front(), .optionsSetting = options.front()};
        for (const std::string& name : sizes)
            if (!container.sizeMb && m_settings.count(name) > 0)
                container.sizeMb = m_settings.count(name);
        for (const std::string& name : options) {
            if (const Figure heap = heapOfJavaOptions(m_settings.text(name)); heap > 0 && !container.fixedHeapMb) {
                container.fixedHeapMb = std::min<std::int64_t>(*heap / megabyte, INT32_MAX);
                container.optionsSetting = name;
            }
        }
        if (!container.sizeMb && container.fixedHeapMb)
            container.sizeMb = std::llround(static_cast<double>(*container.fixedHeapMb) / heapShare);
        return container;
    }

    [[nodiscard]] Remedy speculation(std::string_view setting, bool byDefault) const {
        if (m_job.detail.settings.empty() || m_settings.flag(setting).value_or(byDefault))
            return {};
        // Someone may have turned it off because tasks write elsewhere, so it is never offered ready to copy.
        return Remedy(Message::tr("Speculation (%1) reruns slow tasks on another host. Use it only if every task of "
                                  "the job is safe to run twice, as writes to a database or a service may be "
                                  "duplicated.")
                          .text(setting));
    }

    const Job& m_job;
    RunSettings m_settings;

private:
    /// The counters show the size that the tasks really got, whichever setting it came from.
    [[nodiscard]] Container effectiveContainer(const Stage* stage) const {
        Container container = containerOf(stage);
        if (stage && stage->containerBytes > 0 && !m_job.detail.settings.empty())
            container.sizeMb = std::max(container.sizeMb,
                                        Figure(std::min<std::int64_t>(*stage->containerBytes / megabyte, INT32_MAX)));
        return container;
    }

    static Remedy unknownSize(const Container& container) {
        return Remedy(Message::tr("Give the tasks larger containers (%1), and raise any -Xmx with them. The log does "
                                  "not show their size now, and the job's configuration was not supplied.")
                          .text(container.sizeSetting));
    }

    [[nodiscard]] std::int64_t sortBufferMb() const {
        return std::max<std::int64_t>(1, m_settings.count(sortBufferSetting()).value_or(100));
    }

    void resize(Remedy& remedy, const Container& container, std::int64_t sizeMb, std::int64_t heapMb) const {
        propose(remedy, container.sizeSetting, std::to_string(sizeMb));
        // Hadoop 2 never sizes the heap from the container.
        if (!container.fixedHeapMb && m_job.runtime == Engine::Tez)
            return;
        std::vector<std::string> options{"-Xmx" + std::to_string(heapMb) + 'm'};
        bool someLeftOut = false;
        for (const std::string_view option : split(m_settings.text(container.optionsSetting), ' ')) {
            someLeftOut = someLeftOut || option == "...";
            // A heap may not start larger than its maximum.
            const bool startsLarger =
                option.starts_with("-Xms") && parseMemorySize(option.substr(4)) > heapMb * megabyte;
            if (option.starts_with('-') && !option.starts_with("-Xmx") && !startsLarger)
                options.emplace_back(option);
        }
        propose(remedy, container.optionsSetting, joined(options, " "));
        if (someLeftOut || m_job.detail.fromOlderReader)
            remedy.say(Message::tr("Keep the other options that %1 has now.").text(container.optionsSetting));
    }

    [[nodiscard]] Remedy withTasks(const Stage& stage, std::int64_t wanted) const {
        const std::int64_t tasks = stage.totals.tasks.value_or(0);
        if (!isReduce(&stage)) {
            const double eachBytes = static_cast<double>(stage.totals.inputBytes.value_or(0)) /
                                     static_cast<double>(std::max<std::int64_t>(1, wanted));
            return withSplitsOf(std::max(16 * megabyte, roundedUp(eachBytes / megabyte) * megabyte), wanted < tasks);
        }
        if (Message limit = wanted > tasks ? limitOnReducers(m_job, stage) : Message{}; !limit.empty())
            return Remedy(std::move(limit));
        // A key goes to one reducer, so reducers beyond the keys get nothing.
        if (wanted > tasks && stage.reduceKeys)
            wanted = std::min(wanted, stage.reduceKeys->all);
        Remedy remedy(Message::tr("Use %1 reducers in place of %2.").count(wanted).count(tasks));
        if (m_job.engine == Engine::Tez)
            return remedy;
        if (m_job.engine == Engine::MapReduce)
            remedy.say(tasks == 1 ? Message::tr("The job then writes as many files, each sorted only within itself, so "
                                                "first check that it does not rely on one reducer seeing every key.")
                                  : Message::tr("A setNumReduceTasks() in the job's code wins over the setting."));
        if (m_job.engine == Engine::Hive)
            remedy.say(Message::tr("The setting holds for every stage of the query, so set it for this query alone."));
        propose(remedy, "mapreduce.job.reduces", std::to_string(wanted));
        return remedy;
    }
};

class MapReduceAdviser final : public HadoopAdviser {
public:
    using HadoopAdviser::HadoopAdviser;

    [[nodiscard]] Remedy rerunSlowTasks(const Stage& stage) const override {
        return speculation(phaseSetting(&stage, "speculative"), true);
    }

private:
    [[nodiscard]] std::string phaseSetting(const Stage* stage, std::string_view suffix) const {
        return std::string(isReduce(stage) ? "mapreduce.reduce." : "mapreduce.map.").append(suffix);
    }

    [[nodiscard]] Container containerOf(const Stage* stage) const override {
        return containerFrom({phaseSetting(stage, "memory.mb")}, {phaseSetting(stage, "java.opts")});
    }

    [[nodiscard]] std::string_view sortBufferSetting() const override { return "mapreduce.task.io.sort.mb"; }

    static constexpr std::string_view largestSplit = "mapreduce.input.fileinputformat.split.maxsize";
    static constexpr std::string_view smallestSplit = "mapreduce.input.fileinputformat.split.minsize";

    [[nodiscard]] std::int64_t largestSplitBytes() const override {
        return std::max(m_settings.bytes(largestSplit).value_or(256 * megabyte),
                        m_settings.bytes(smallestSplit).value_or(0));
    }

    [[nodiscard]] Remedy withSplitsOf(std::int64_t bytes, bool larger) const override {
        if (larger && m_job.engine != Engine::Hive)
            return Remedy(Message::tr("MapReduce gives each file a task of its own. Merge the small files, or read "
                                      "them with CombineFileInputFormat in splits of %1.")
                              .bytes(bytes));
        if (larger != (bytes > largestSplitBytes()) || bytes == largestSplitBytes())
            return Remedy(Message::tr("The split size does not decide this. Write the input as files of about %1, in "
                                      "a form that can be split.")
                              .bytes(bytes));
        Remedy remedy(Message::tr("Cut the files into splits of %1.").bytes(bytes));
        propose(remedy, largestSplit, std::to_string(bytes));
        if (m_settings.bytes(smallestSplit) > bytes)
            propose(remedy, smallestSplit, std::to_string(bytes));
        return remedy;
    }
};

class TezAdviser final : public HadoopAdviser {
public:
    using HadoopAdviser::HadoopAdviser;

    [[nodiscard]] Remedy rerunSlowTasks(const Stage&) const override {
        return speculation("tez.am.speculation.enabled", false);
    }

private:
    [[nodiscard]] Container containerOf(const Stage*) const override {
        if (m_job.engine != Engine::Hive)
            return containerFrom({"tez.task.resource.memory.mb"}, {"tez.task.launch.cmd-opts"});
        return containerFrom({"hive.tez.container.size", "mapreduce.map.memory.mb"},
                             m_settings.count("hive.tez.container.size") > 0 ||
                                     !m_settings.text("hive.tez.java.opts").empty()
                                 ? std::vector<std::string>{"hive.tez.java.opts"}
                                 : std::vector<std::string>{"hive.tez.java.opts", "mapreduce.map.java.opts"});
    }

    [[nodiscard]] std::string_view sortBufferSetting() const override { return "tez.runtime.io.sort.mb"; }

    static constexpr std::string_view largestGroup = "tez.grouping.max-size";
    static constexpr std::string_view smallestGroup = "tez.grouping.min-size";

    [[nodiscard]] std::int64_t largestSplitBytes() const override {
        return m_settings.bytes(largestGroup).value_or(gigabyte);
    }

    /// Tez refuses a largest group that is under its smallest.
    [[nodiscard]] Remedy withSplitsOf(std::int64_t bytes, bool larger) const override {
        const std::int64_t smallest = m_settings.bytes(smallestGroup).value_or(50 * megabyte);
        if (larger ? bytes <= smallest : bytes >= largestSplitBytes())
            return Remedy(Message::tr("The split size does not decide this. Write the input as files of about %1, in "
                                      "a form that can be split.")
                              .bytes(bytes));
        Remedy remedy(Message::tr("Group the input into splits of %1.").bytes(bytes));
        if (!larger || bytes > largestSplitBytes())
            propose(remedy, largestGroup, std::to_string(bytes));
        if (larger || bytes < smallest)
            propose(remedy, smallestGroup, std::to_string(bytes));
        return remedy;
    }
};

} // namespace

std::unique_ptr<JobAdviser> mapReduceAdviser(const Job& job) {
    return std::make_unique<MapReduceAdviser>(job);
}

std::unique_ptr<JobAdviser> tezAdviser(const Job& job) {
    return std::make_unique<TezAdviser>(job);
}

} // namespace plumbline::advice
