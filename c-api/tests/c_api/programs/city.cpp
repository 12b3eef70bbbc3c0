// Streams 500 buildings onto the lots of a street, with a few jobs in flight, as an open world
// does. Given an argument, it keeps every mesh, which must break the bound on memory.

#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <thread>

#include "evoforge.hpp"

#include "check.h"

constexpr int BUILDINGS = 500;
constexpr size_t IN_FLIGHT = 8, MOST_BYTES = 8 << 20;

// AddressSanitizer has a heap of its own, and only it defines this.
extern "C" __attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes();

static size_t heap_bytes() {
    if (__sanitizer_get_current_allocated_bytes) return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

struct Site {
    int width, depth;
    evo::Job job;
};

static Site order(const evo::Pool &pool, int number) {
    const int width = 6 + number * 7 % 31, depth = 6 + number * 11 % 23;
    evo::Style style;
    CHECK(style.set("lot", std::to_string(width) + "x" + std::to_string(depth)));
    CHECK(style.set("size", "32"));
    const char *encoding = number % 10 == 0 ? "classic" : "town";
    return {width, depth,
            *pool.meshes({*evo::Genome::random("building", number, {}, encoding)}, style)};
}

// The share of its lot that the box around a building covers.
static float check_inside(const evo::Mesh &mesh, const Site &site) {
    const evo::Span<float> points = mesh.positions();
    float reach_x = 0, reach_z = 0;
    for (size_t at = 0; at < points.size(); at += 3) {
        reach_x = std::max(reach_x, std::abs(points[at]));
        reach_z = std::max(reach_z, std::abs(points[at + 2]));
    }
    CHECK(reach_x > 1 && 2 * reach_x <= float(site.width) + 1e-3f);
    CHECK(reach_z > 1 && 2 * reach_z <= float(site.depth) + 1e-3f);
    return 4 * reach_x * reach_z / float(site.width * site.depth);
}

int main(int argc, char **) {
    CHECK(evo::cache::set_capacity(MOST_BYTES / 4));
    const evo::Pool pool = *evo::Pool::create(2);
    std::deque<Site> sites;
    std::vector<evo::Mesh> kept;
    size_t peak = 0;
    float cover = 0;
    for (int ordered = 0, built = 0; built < BUILDINGS;) {
        while (ordered < BUILDINGS && sites.size() < IN_FLIGHT)
            sites.push_back(order(pool, ordered++));
        auto mesh = sites.front().job.take_mesh(0);
        if (mesh.status() == EVO_STATUS_PENDING) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
            continue;
        }
        cover += check_inside(*mesh, sites.front()) / BUILDINGS;
        if (argc > 1) kept.push_back(*std::move(mesh));
        sites.pop_front();
        built++;
        peak = std::max(peak, heap_bytes());
        CHECK(peak < MOST_BYTES);
    }
    CHECK(evo::cache::bytes() > MOST_BYTES / 8 && evo::cache::clear() && evo::cache::bytes() == 0);
    // Huts would be inside any lot.
    CHECK(cover > 0.6f);
    printf("passed: %zu kB at most, and %.0f%% of the lots covered\n", peak >> 10, 100 * cover);
    return EXIT_SUCCESS;
}
