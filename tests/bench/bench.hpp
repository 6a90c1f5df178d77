#pragma once

// The benchmark harness. Each function times its calls at once and adds one row to a table, so a suite is
// plain code, and calls can capture its local variables. Times are CPU time, the best of several rounds. A
// tick is the time of one raw pcg32 call in the same run.

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>

namespace bench {

/// Define one at namespace scope in each file.
struct suite {
    suite(const char* name, void (*body)());
};

/// Something to time: a callable, and the number of items that each call of it handles. Its result is kept.
class work {
public:
    template <class Call, class = std::enable_if_t<std::is_invocable_v<Call&>>>
    work(Call call, double items = 1)
        : items_{items}, loop_{[call = std::move(call)](benchmark::State& state) mutable {
              for ([[maybe_unused]] auto round : state) {
                  if constexpr (std::is_void_v<decltype(call())>) {
                      call();
                      benchmark::ClobberMemory();
                  } else {
                      auto kept = call();
                      benchmark::DoNotOptimize(kept);
                  }
              }
          }} {}

    /// Nanoseconds for one item, in one round.
    double time_once() const;

private:
    double items_;
    std::function<void(benchmark::State&)> loop_;
};

/// Whether the command line's filter wants this row. Use it to skip costly set-up.
bool wanted(const std::string& name);

/// Nanoseconds for one item, the best of several rounds.
double nanoseconds(const work& timed);
double tick_nanoseconds();

/// A call that has no peer.
void time(const std::string& name, const work& ours);

/// A call beside a peer, in alternating rounds. `target` is how many times as fast we aim to be, or 0.
void compare(const std::string& name, const work& ours, const std::string& peer_name, const work& peer,
             double target = 0);

/// Our nanoseconds beside a peer that is not a package, and whose time was recorded in ticks.
void compare_to_record(const std::string& name, double ours, const std::string& peer_name, double peer_ticks,
                       double target = 0);

/// Time and peak heap at 1, 10 and 100 times `usual_size`. `prepare(size)` sets up, and returns the call.
void growth(const std::string& name, int usual_size,
            const std::function<std::function<void()>(int)>& prepare);

/// The mean, the 99.9th percentile and the worst of `call(seed)` over seeds 0 to `seeds` - 1. Each seed runs
/// in several passes and keeps its best time, which removes interruptions. `most_milliseconds` is the target
/// for the percentile, or 0.
void tail(const std::string& name, int seeds, const std::function<void(std::uint64_t)>& call,
          double most_milliseconds = 1);

} // namespace bench
