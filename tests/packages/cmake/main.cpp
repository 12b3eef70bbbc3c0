#include <cstdio>
#include <evoforge.hpp>

int main() {
    // A shipped library has an unwinder of its own, beside the host's.
    if (evo_test_panic() != EVO_STATUS_INTERNAL) {
        return 1;
    }
    const auto sword = evo::Genome::random("sword", 7);
    const evo::Mesh mesh = *sword->to_mesh();
    std::printf("%zu triangles\n", mesh.indices().size() / 3);
}
