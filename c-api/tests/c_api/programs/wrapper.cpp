// Every class of evoforge.hpp. It is compiled with exceptions on and off.
// Given an argument, it takes the value of a failure.

#include "evoforge.hpp"

#include "check.h"

static_assert(std::is_copy_constructible_v<evo::Genome> &&
              !std::is_copy_constructible_v<evo::Mesh>);
static_assert(std::is_nothrow_move_constructible_v<evo::Genome>);

static bool fails(const evo::Status &result, EvoStatus status, const char *cause) {
    return !result && result.status() == status &&
           result.message().find(cause) != std::string::npos;
}

static void failures_keep_their_cause() {
    const auto dragon = evo::Genome::random("dragon", 1),
               griffin = evo::Genome::random("griffin", 1);
    CHECK(fails(dragon, EVO_STATUS_INVALID_ARGUMENT, "dragon"));
    CHECK(fails(griffin, EVO_STATUS_INVALID_ARGUMENT, "griffin"));
    CHECK(evo::Genome::random("sword", 1).message().empty());
    CHECK(fails(evo::Genome().to_mesh(), EVO_STATUS_INVALID_ARGUMENT, "genome"));
    CHECK(fails(evo::Genome::random("sword", 1)->plant(SIZE_MAX, 1), EVO_STATUS_INVALID_ARGUMENT,
                "too many"));
    CHECK(fails(evo::MeshOptions::for_engine(99), EVO_STATUS_INVALID_ARGUMENT, "engine"));
    CHECK(evo::Genome().id().empty() && evo::Mesh().positions().empty() &&
          evo::Mesh().parts().empty());
}

static void genomes_are_values() {
    evo::Breeding breeding;
    CHECK(*breeding.text("strength") == "0.5" && breeding.set("breeder", std::string("Ada")));
    const evo::Genome mother = *evo::Genome::random("sword", 1),
                      father = *evo::Genome::random("sword", 2);
    evo::Genome child = *mother.crossed(father, 3, breeding);
    CHECK(child.breeder() == "Ada" && child.generation() == 1 && child.seed() == 3);
    CHECK(child.parent_ids() == std::vector<std::string>({mother.id(), father.id()}));
    CHECK(evo::Genome::from_code(*child.to_code())->id() == child.id());
    const evo::Bytes file = *child.to_bytes("evo");
    CHECK(evo::Genome::from_bytes(file.data(), file.size())->fingerprint() == child.fingerprint());
    CHECK(child.save("a.evo") && evo::Genome::load("a.evo")->id() == child.id());
    CHECK(*child.trait_number("damage") > 0 &&
          !child.trait_text(child.trait_names().at(0))->empty());
    CHECK(mother.litter(3, 4, {}, father)->at(2).parent_ids().size() == 2);
    const auto planting = *mother.plant(5, 4);
    CHECK(planting.seeds.size() == 5 && planting.offsets.size() == 15);
    child = mother;
    CHECK(child.id() == mother.id() && child.get() != mother.get());
    evo_genome_free(child.release());
    CHECK(!child && mother);
    CHECK(evo::Genome::random("artefact", 1, {}, "classic")->encoding() == "classic");
    CHECK(evo::is_compatible() && evo::species().size() == evo_species_count());
    SAME(evo::settings().at(0).name, "strength");
}

static void content_is_viewed_in_place() {
    const evo::Genome sword = *evo::Genome::random("sword", 1);
    evo::Style style;
    CHECK(style.set_number("size", 32) && style.set("baked", "true") &&
          *style.text("size") == "32");
    const evo::Mesh mesh = *sword.to_mesh(style, *evo::MeshOptions::for_engine(EVO_ENGINE_UNREAL));
    CHECK(mesh.positions().data() == evo_mesh_positions(mesh.get()));
    CHECK(mesh.positions().size_bytes() == 12 * mesh.vertex_count() &&
          mesh.uvs().size() == 2 * mesh.vertex_count());
    CHECK(sword.to_mesh()->uvs().empty() && !sword.to_mesh()->parts().at(0).texture.pixels);
    const evo::Mesh::Part last = mesh.parts().back();
    CHECK(last.first_index + last.index_count == mesh.indices().size() && last.texture.width > 0);
    std::vector<EvoVertex> vertices(mesh.vertex_count());
    CHECK(mesh.copy_vertices(vertices.data(), vertices.size()) &&
          vertices[1].position[2] == mesh.positions()[5]);
    CHECK(mesh.hull()->size() >= 12 && fails(mesh.hull(99), EVO_STATUS_INVALID_ARGUMENT, "99"));

    const evo::Image image = *sword.to_image(style);
    CHECK(image.height() == 32 && image.anchor().size() == 2 &&
          image.outlines().at(0).points.size() >= 6);
    const evo::Bytes png = *image.to_bytes("png");
    const evo::Image read = *evo::Image::from_bytes(png.data(), png.size());
    CHECK(memcmp(read.pixels().data(), image.pixels().data(), image.pixels().size()) == 0);
    CHECK(image.filter("gblur", {2, 2})->width() == image.width() &&
          style.set_image("source", image));
    const evo::Voxels voxels = *evo::Genome::random("artefact", 1)->to_voxels();
    CHECK(voxels.cells().size() == size_t{4} * voxels.width() * voxels.height() * voxels.depth());
    CHECK(!voxels.cells().empty() && voxels.cell_size() > 0);
}

static void jobs_give_their_results() {
    const evo::Pool pool = *evo::Pool::create(0);
    const evo::Job breeding = *pool.litter(*evo::Genome::random("sword", 1), 2, 2);
    CHECK(fails(breeding.take_litter(), EVO_STATUS_PENDING, "not finished") && pool.work());
    const evo::Genomes litter = *breeding.take_litter();
    const evo::Job meshes = *pool.meshes(litter), images = *pool.images(litter);
    CHECK(meshes.wait() &&
          meshes.take_mesh(1)->vertex_count() == litter[1].to_mesh()->vertex_count());
    CHECK(images.pending_count() == 2 && images.cancel());
    CHECK(fails(images.take_image(0), EVO_STATUS_CANCELLED, "cancelled"));
}

static void breeders_keep_a_lineage() {
    evo::Breeder breeder = *evo::Breeder::create("sword", 4, 1);
    const evo::Genome parent = breeder.genomes()->at(2);
    CHECK(breeder.set_picked(2, true) && breeder.set_locked(3, true) && breeder.breed());
    CHECK(breeder.generation() == 1 && breeder.is_locked(3) && !breeder.is_locked(0));
    const std::string state = *breeder.state();
    CHECK(breeder.undo() && breeder.generation() == 0 && breeder.set_state(state));
    evo::Lineage lineage = *evo::Lineage::create();
    CHECK(lineage.merge(*breeder.lineage()) &&
          lineage.relatives(parent, EVO_KIN_CHILDREN)->size() == 2);
    const evo::Lineage::Tree tree = *lineage.family_tree(parent, 0, 1);
    CHECK(tree.genomes.size() == 3 && tree.places.size() == 3 && tree.places[1].parents[0] == 0);
    CHECK(lineage.prune({parent}, 0) && lineage.count() == 1);
}

static void genomes_morph_and_become_shaders() {
    const evo::Genome from = *evo::Genome::random("pattern", 1), to = *from.mutated(2);
    CHECK(from.morph_to_image(to, 0.5f)->width() == 256 && from.morph_to_mesh(to, 0.5f));
    const evo::Genome sword = *evo::Genome::random("sword", 1);
    CHECK(fails(from.morph_to_mesh(sword, 0.5f), EVO_STATUS_INCOMPATIBLE, "cannot morph"));
    CHECK(from.to_bytes("glsl") && fails(sword.to_bytes("glsl"), EVO_STATUS_UNSUPPORTED, "shader"));
}

static void searches_take_any_callable() {
    evo::Goal goal = *evo::Goal::create("sword");
    CHECK(goal.want("element", "fire") && goal.want_range("damage", 40, 60) && goal.set_count(2));
    evo::Search plain = *evo::Search::create(goal, 1);
    CHECK(plain.step() && plain.is_met() && plain.misses(1)->empty());
    CHECK(goal.start_from(*plain.results()) && goal.set_scored(true) && goal.set_budget(40));
    CHECK(goal.set_chart("damage", "element=fire,ice", 2));
    evo::Search search = *evo::Search::create(goal, 1);
    const auto stop = [](const evo::Genome &) { return std::optional<double>(); };
    CHECK(fails(search.step(9, stop), EVO_STATUS_CANCELLED, "fitness"));
#ifdef __cpp_exceptions
    int caught = 0;
    try {
        (void)search.step(9, [](const evo::Genome &) -> double { throw 7; });
    } catch (int thrown) {
        caught = thrown;
    }
    CHECK(caught == 7);
#endif
    double best = 0;
    CHECK(search.step(SIZE_MAX, [&](const evo::Genome &sword) {
        const double speed = *sword.trait_number("speed");
        best = speed > best ? speed : best;
        return speed;
    }));
    CHECK(search.is_finished() && *search.results()->at(0).trait_number("speed") == best);
    CHECK(*search.chart_captions() == "40..50\n50..60\nfire\nice" && !*search.chart_genome(0, 1));
}

static void pots_fill_an_inventory() {
    evo::Pot pot = *evo::Pot::create(1);
    evo::Inventory inventory = *evo::Inventory::create();
    EvoPotRules rules = *pot.rules();
    rules.grow_seconds = 2;
    CHECK(pot.set_rules(rules) && fails(pot.water(), EVO_STATUS_INVALID_STATE, ""));
    CHECK(pot.sow(*evo::Genome::random("flower", 1)) && pot.advance(2) && pot.growth() == 1);
    CHECK(pot.pollinate(2) && pot.store_seedling(0, inventory) && pot.seedlings()->size() == 1);
    CHECK(inventory.take(0)->parent_ids().at(0) == pot.flower()->id() && inventory.count() == 0);
    CHECK(evo::Pot::style_to_mesh(EVO_POT_STYLE_STONE_URN)->parts().size() == 2);
}

static void designers_step() {
    evo::Design design;
    CHECK(evo::Design::settings().at(0).name == std::string("levels"));
    CHECK(*design.text("levels") == "4" && design.set_number("levels", 2));
    evo::Designer designer = *evo::Designer::create("volcano", 1, design);
    CHECK(designer.step() && designer.progress() > 0 && !designer.is_finished());
    CHECK(*designer.activity() == "Evolving level 2, generation 2" && designer.map()->width() > 0);
    CHECK(fails(evo::Game::load("absent"), EVO_STATUS_IO, "game.json"));
    CHECK(fails(evo::Play().entity(0), EVO_STATUS_INVALID_ARGUMENT, "`play`"));
}

static void take_the_value_of_a_failure() {
#ifdef __cpp_exceptions
    try {
        evo::Genome::random("dragon", 1).value();
    } catch (const evo::Error &error) {
        printf("caught %d: %s\n", error.status, error.what());
    }
#else
    evo::Genome::random("dragon", 1).value();
#endif
}

int main(int argc, char **) {
    if (argc > 1) {
        take_the_value_of_a_failure();
        return EXIT_SUCCESS;
    }
    failures_keep_their_cause();
    genomes_are_values();
    content_is_viewed_in_place();
    jobs_give_their_results();
    breeders_keep_a_lineage();
    genomes_morph_and_become_shaders();
    searches_take_any_callable();
    pots_fill_an_inventory();
    designers_step();
    puts("passed");
    return EXIT_SUCCESS;
}
