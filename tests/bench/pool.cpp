#include "bench.hpp"

#include <seedmason/pool.hpp>
#include <seedmason/rng.hpp>

#include <boost/pool/pool.hpp>
#include <boost/pool/pool_alloc.hpp>

#include <dlfcn.h>

#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <unordered_map>
#include <vector>

namespace {

namespace sm = seedmason;

struct bullet {
    double x, y;
    double speed_x = 0, speed_y = 1;
};

struct from_pool {
    sm::pool<bullet> bullets;
    bullet* create() { return bullets.create(1.0, 2.0); }
    void destroy(bullet* shot) { bullets.destroy(shot); }
};

struct from_boost {
    boost::pool<> bullets{sizeof(bullet)};
    bullet* create() { return new (bullets.malloc()) bullet{1, 2}; }
    void destroy(bullet* shot) { bullets.free(shot); }
};

/// The harness replaces `operator new` and `delete` to count their calls, so this finds the standard
/// library's own behind them, by their Itanium ABI names.
struct from_heap {
    void* (*stock_new)(std::size_t) = reinterpret_cast<void* (*)(std::size_t)>(dlsym(RTLD_NEXT, "_Znwm"));
    void (*stock_delete)(void*) = reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "_ZdlPv"));

    bullet* create() const { return new (stock_new(sizeof(bullet))) bullet{1, 2}; }
    void destroy(bullet* shot) const { stock_delete(shot); }
};

struct from_recycler {
    sm::recycler<bullet> bullets{[] { return bullet{1, 2}; }, [](bullet& shot) { shot = {1, 2}; }};
    bullet* create() { return bullets.acquire(); }
    void destroy(bullet* shot) { bullets.release(shot); }
};

std::vector<std::size_t> shuffled_indices(int count) {
    std::vector<std::size_t> order(sm::detail::to_size(count));
    std::iota(order.begin(), order.end(), 0);
    sm::rng{count}.shuffle(order);
    return order;
}

/// `count` live objects. A round releases them all in random order, and then creates as many.
template <class Source>
class crowd {
public:
    explicit crowd(int count) : order_{shuffled_indices(count)}, live_(order_.size()) { create_all(); }
    ~crowd() { release_all(); }

    void round() {
        release_all();
        create_all();
    }

private:
    void release_all() {
        for (const std::size_t index : order_) {
            source_.destroy(live_[index]);
        }
    }

    void create_all() {
        for (bullet*& shot : live_) {
            shot = source_.create();
        }
    }

    Source source_;
    std::vector<std::size_t> order_;
    std::vector<bullet*> live_;
};

template <class Source>
bench::work churn(int count) {
    return {[objects = std::make_shared<crowd<Source>>(count)] { objects->round(); },
            static_cast<double>(count)};
}

void time_objects() {
    const std::string few = "release and create, 1,000 live";
    const std::string many = "release and create, 1,000,000 live";
    bench::compare(few, churn<from_pool>(1000), "new and delete", churn<from_heap>(1000), 3);
    bench::compare(few, churn<from_pool>(1000), "boost::pool", churn<from_boost>(1000), 0.5);
    bench::compare("release and create, 20,000 live", churn<from_pool>(20'000), "boost::pool",
                   churn<from_boost>(20'000));
    if (bench::wanted(many)) {
        bench::compare(many, churn<from_pool>(1'000'000), "boost::pool", churn<from_boost>(1'000'000), 2);
    }
    bench::compare("recycler, 1,000 live", churn<from_recycler>(1000), "new and delete",
                   churn<from_heap>(1000));

    sm::pool<bullet> flying;
    for (int count = 0; count < 1000; ++count) {
        benchmark::DoNotOptimize(flying.create(1.0, 2.0));
    }
    bench::time("for_each", {[&] { flying.for_each([](bullet& shot) { shot.y += shot.speed_y; }); }, 1000});
    bench::growth("fill a new pool, and drop it", 1000, [](int count) {
        return [count] {
            from_pool source;
            for (int made = 0; made < count; ++made) {
                benchmark::DoNotOptimize(source.create());
            }
        };
    });
}

template <class Container>
struct with_arena {
    sm::pool_arena arena;
    Container items{arena};
};

template <class Container>
struct without_arena {
    Container items;
};

/// Adds 1,000 keys in random order, and clears them.
template <class Holder>
bench::work refill() {
    return {[keys = shuffled_indices(1000), holder = std::make_shared<Holder>()] {
                for (const std::size_t key : keys) {
                    holder->items.insert(holder->items.end(), {key, 0});
                }
                holder->items.clear();
            },
            1000};
}

using entry = std::pair<const std::size_t, int>;

template <class Allocator>
using list_with = std::list<entry, Allocator>;
template <class Allocator>
using map_with = std::map<std::size_t, int, std::less<>, Allocator>;
template <class Allocator>
using hash_map_with =
    std::unordered_map<std::size_t, int, std::hash<std::size_t>, std::equal_to<>, Allocator>;

template <template <class> class Container>
void time_allocator(const std::string& name) {
    using unlocked_boost = boost::fast_pool_allocator<entry, boost::default_user_allocator_new_delete,
                                                      boost::details::pool::null_mutex>;
    const bench::work ours = refill<with_arena<Container<sm::pool_allocator<entry>>>>();
    bench::compare(name, ours, "std::allocator, on the counting new",
                   refill<without_arena<Container<std::allocator<entry>>>>());
    bench::compare(name, ours, "boost::fast_pool_allocator",
                   refill<without_arena<Container<unlocked_boost>>>());
}

const bench::suite registered{"pool", [] {
                                  time_objects();
                                  time_allocator<list_with>("allocator, std::list");
                                  time_allocator<map_with>("allocator, std::map");
                                  time_allocator<hash_map_with>("allocator, std::unordered_map");
                              }};

} // namespace
