// Runs the suites and prints their tables as Markdown. `bench WORDS` runs the rows whose "suite: name" holds
// WORDS.

#include "../support/allocations.hpp"
#include "bench.hpp"

#include <seedmason/rng/detail/pcg.hpp>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <limits>
#include <map>
#include <numeric>
#include <vector>

namespace {

constexpr int rounds = 7;
constexpr double round_seconds = 0.01;
constexpr double never_timed = std::numeric_limits<double>::max();

std::map<std::string, void (*)()>& suites() {
    static std::map<std::string, void (*)()> registered;
    return registered;
}

double tick = never_timed;
std::string filter;
std::string current_suite;
std::string speed_rows;
std::string growth_rows;
std::string tail_rows;

struct cpu_time_reporter : benchmark::BenchmarkReporter {
    double nanoseconds = 0;
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override {
        nanoseconds = runs.front().GetAdjustedCPUTime();
    }
};

std::string figure(double value) {
    char text[32];
    std::snprintf(text, sizeof text, value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    return text;
}

std::string duration(double nanoseconds) {
    return nanoseconds >= 1e6   ? figure(nanoseconds / 1e6) + " ms"
           : nanoseconds >= 1e3 ? figure(nanoseconds / 1e3) + " µs"
                                : figure(nanoseconds) + " ns";
}

std::string memory(std::size_t bytes) {
    const auto amount = static_cast<double>(bytes);
    return amount >= 0x1p20 ? figure(amount / 0x1p20) + " MiB" : figure(amount / 0x1p10) + " KiB";
}

std::string verdict(double target, const char* unit, bool met) {
    return target == 0 ? "" : figure(target) + unit + (met ? " met" : " **missed**");
}

void add_row(std::string& table, const std::string& name, const std::vector<std::string>& cells) {
    table += "| " + current_suite + ": " + name + " |";
    for (const std::string& cell : cells) {
        table += " " + cell + " |";
    }
    table += '\n';
    std::fputc('.', stderr);
}

void add_comparison(const std::string& name, double ours, const std::string& peer_name,
                    const std::string& peer_time, double ratio, double target) {
    add_row(speed_rows, name,
            {duration(ours), figure(ours / bench::tick_nanoseconds()), peer_name, peer_time,
             figure(ratio) + "x", verdict(target, "x", ratio >= target)});
}

void print_table(const std::vector<const char*>& headings, const std::string& rows) {
    if (rows.empty()) {
        return;
    }
    std::string rule = "|";
    std::printf("\n|");
    for (const char* heading : headings) {
        std::printf(" %s |", heading);
        rule += "---|";
    }
    std::printf("\n%s\n%s", rule.c_str(), rows.c_str());
}

/// Keeps the best tick so far. One that a busy moment inflated would flatter us beside a recorded peer.
void measure_tick() {
    const auto draws = [engine = pcg32{42, 54}]() mutable {
        std::uint32_t sum = 0;
        for (int draw = 0; draw < 1000; ++draw) {
            sum += engine();
        }
        return sum;
    };
    for (int repeat = 0; repeat < 5; ++repeat) {
        tick = std::min(tick, bench::nanoseconds({draws, 1000}));
    }
}

} // namespace

bench::suite::suite(const char* name, void (*body)()) {
    suites()[name] = body;
}

double bench::work::time_once() const {
    benchmark::ClearRegisteredBenchmarks();
    benchmark::RegisterBenchmark("work", std::cref(loop_))->MinTime(round_seconds);
    cpu_time_reporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    return reporter.nanoseconds / items_;
}

bool bench::wanted(const std::string& name) {
    return (current_suite + ": " + name).find(filter) != std::string::npos;
}

double bench::nanoseconds(const work& timed) {
    double best = never_timed;
    for (int round = 0; round < rounds; ++round) {
        best = std::min(best, timed.time_once());
    }
    return best;
}

double bench::tick_nanoseconds() {
    return tick;
}

void bench::time(const std::string& name, const work& ours) {
    if (wanted(name)) {
        const double best = nanoseconds(ours);
        add_row(speed_rows, name, {duration(best), figure(best / tick_nanoseconds()), "", "", "", ""});
    }
}

void bench::compare(const std::string& name, const work& ours, const std::string& peer_name, const work& peer,
                    double target) {
    if (!wanted(name)) {
        return;
    }
    double our_best = never_timed;
    double peer_best = never_timed;
    for (int round = 0; round < rounds; ++round) {
        our_best = std::min(our_best, ours.time_once());
        peer_best = std::min(peer_best, peer.time_once());
    }
    add_comparison(name, our_best, peer_name, duration(peer_best), peer_best / our_best, target);
}

void bench::compare_to_record(const std::string& name, double ours, const std::string& peer_name,
                              double peer_ticks, double target) {
    if (wanted(name)) {
        const std::string ticks = peer_ticks >= 1e6 ? figure(peer_ticks / 1e6) + "M" : figure(peer_ticks);
        add_comparison(name, ours, peer_name, ticks + " ticks, recorded",
                       peer_ticks * tick_nanoseconds() / ours, target);
    }
}

void bench::growth(const std::string& name, int usual_size,
                   const std::function<std::function<void()>(int)>& prepare) {
    if (!wanted(name)) {
        return;
    }
    std::vector<std::string> cells{std::to_string(usual_size)};
    for (const int scale : {1, 10, 100}) {
        const std::function<void()> call = prepare(usual_size * scale);
        const std::size_t peak = support::measure_heap(call).peak_bytes;
        cells.push_back(duration(nanoseconds(std::cref(call))) + ", " + memory(peak));
    }
    add_row(growth_rows, name, cells);
}

void bench::tail(const std::string& name, int seeds, const std::function<void(std::uint64_t)>& call,
                 double most_milliseconds) {
    if (!wanted(name)) {
        return;
    }
    std::vector<double> times(static_cast<std::size_t>(seeds), never_timed);
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t seed = 0; seed < times.size(); ++seed) {
            const auto start = std::chrono::steady_clock::now();
            call(seed);
            const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
            times[seed] = std::min(times[seed], taken.count());
        }
    }
    std::sort(times.begin(), times.end());
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / seeds;
    const double slow = times[(times.size() * 999 + 999) / 1000 - 1];
    add_row(tail_rows, name,
            {std::to_string(seeds), duration(mean), duration(slow), duration(times.back()),
             figure(slow / mean) + "x", verdict(most_milliseconds, " ms", slow <= most_milliseconds * 1e6)});
}

int main(int argc, char** argv) {
    filter = argc > 1 ? argv[1] : "";
    const std::string named_suite = filter.substr(0, filter.find(':'));
    for (const auto& [name, body] : suites()) {
        if (suites().count(named_suite) == 0 || name == named_suite) {
            current_suite = name;
            measure_tick();
            body();
        }
    }
    std::fputc('\n', stderr);
    std::printf("One tick is %s.\n", duration(bench::tick_nanoseconds()).c_str());
    print_table({"Work", "Our time", "Ticks", "Peer", "Peer's time", "Ratio", "Target"}, speed_rows);
    print_table({"Growth: time, peak heap", "Usual size", "1x", "10x", "100x"}, growth_rows);
    print_table({"Slow seeds", "Seeds", "Mean", "99.9th", "Worst", "99.9th / mean", "Target"}, tail_rows);
}
