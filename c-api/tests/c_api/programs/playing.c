// A player's session with a breeder, a lineage, pots and an inventory.

#include "check.h"

static EvoGenome *shown(const EvoBreeder *breeder, size_t index) {
    EvoGenomes *all;
    EvoGenome *one;
    OK(evo_breeder_genomes(breeder, &all));
    OK(evo_genome_copy(evo_genomes_at(all, index), &one));
    evo_genomes_free(all);
    return one;
}

static int shows(const EvoBreeder *breeder, size_t index, const EvoGenome *genome) {
    EvoGenome *there = shown(breeder, index);
    int is_same = strcmp(evo_genome_id(there), evo_genome_id(genome)) == 0;
    evo_genome_free(there);
    return is_same;
}

static void a_lineage_knows_a_childs_family(EvoLineage *lineage, const EvoGenome *child) {
    EvoGenomes *parents, *children, *tree;
    EvoBuffer *text;
    EvoTreePlace places[EVO_TREE_PLACES];
    OK(evo_lineage_relatives(lineage, child, EVO_KIN_PARENTS, &parents));
    SAME(evo_genome_id(evo_genomes_at(parents, 1)), evo_genome_parent_id(child, 1));
    OK(evo_lineage_relatives(lineage, evo_genomes_at(parents, 0), EVO_KIN_CHILDREN, &children));
    CHECK(evo_genomes_count(children) == 5);
    OK(evo_lineage_family_tree(lineage, child, 3, 3, places, EVO_TREE_PLACES, &tree));
    CHECK(evo_genomes_count(tree) == 3 && places[0].row == 1 && places[1].parents[0] == -1);
    SAME(evo_genome_id(evo_genomes_at(tree, (size_t)places[0].parents[1])),
         evo_genome_parent_id(child, 1));
    OK(evo_lineage_breeders(lineage, child, &text));
    SAME(evo_buffer_data(text), "Ada");
    evo_buffer_free(text);

    EvoLineage *copy;
    OK(evo_lineage_new(&copy));
    OK(evo_lineage_get_state(lineage, &text));
    OK(evo_lineage_set_state(copy, evo_buffer_data(text)));
    OK(evo_lineage_prune(lineage, &child, 1, 1));
    OK(evo_lineage_merge(lineage, lineage));
    CHECK(evo_lineage_count(lineage) == 2 && evo_lineage_count(copy) == 13);
    OK(evo_lineage_merge(lineage, copy));
    CHECK(evo_lineage_count(lineage) == 13);
    evo_lineage_free(copy);
    evo_buffer_free(text);
    evo_genomes_free(tree);
    evo_genomes_free(children);
    evo_genomes_free(parents);
}

static void a_breeder_takes_picks_locks_and_undo(void) {
    EvoBreeder *breeder;
    EvoBreeding *breeding;
    EvoLineage *lineage;
    OK(evo_breeder_new("sword", NULL, 0, 1, NULL, &breeder));
    OK(evo_breeder_breeding(breeder, &breeding));
    OK(evo_breeding_set(breeding, "breeder", "Ada"));
    OK(evo_breeder_set_breeding(breeder, breeding));
    FAILS(evo_breeder_undo(breeder), EVO_STATUS_INVALID_STATE, "no step to undo");
    EvoGenome *first = shown(breeder, 0), *locked = shown(breeder, 7);
    OK(evo_breeder_set_picked(breeder, 1, 1));
    OK(evo_breeder_set_picked(breeder, 2, -5));
    OK(evo_breeder_set_locked(breeder, 7, 1));
    CHECK(evo_breeder_is_picked(breeder, 2) && evo_breeder_is_locked(breeder, 7));
    OK(evo_breeder_breed(breeder));
    EvoGenome *child = shown(breeder, 0);
    CHECK(evo_genome_parent_count(child) == 2 && shows(breeder, 7, locked));
    OK(evo_breeder_lineage(breeder, &lineage));
    a_lineage_knows_a_childs_family(lineage, child);

    OK(evo_breeder_undo(breeder));
    CHECK(shows(breeder, 0, first) && evo_breeder_can_redo(breeder) &&
          !evo_breeder_can_undo(breeder));
    OK(evo_breeder_redo(breeder));
    const size_t parent = 0;
    OK(evo_breeder_breed_from(breeder, &parent, 1));
    CHECK(evo_breeder_generation(breeder) == 2 && shows(breeder, 0, child));
    OK(evo_breeder_restart(breeder));
    OK(evo_breeder_resize(breeder, 9));
    OK(evo_breeder_put(breeder, 8, first));
    CHECK(evo_breeder_generation(breeder) == 0 && shows(breeder, 8, first));
    evo_genome_free(child);
    evo_genome_free(locked);
    evo_genome_free(first);
    evo_lineage_free(lineage);
    evo_breeding_free(breeding);
    evo_breeder_free(breeder);
}

static void a_breeder_takes_ratings_and_saves_them(void) {
    EvoBreeder *breeder, *copy;
    EvoBuffer *state;
    double rating;
    OK(evo_breeder_new("building", NULL, 0, 1, NULL, &breeder));
    CHECK(evo_breeder_count(breeder) == 12 &&
          evo_breeder_selection(breeder) == EVO_SELECTION_STARS);
    EvoGenome *favourite = shown(breeder, 4);
    OK(evo_breeder_set_rating(breeder, 4, 4));
    OK(evo_breeder_breed(breeder));
    OK(evo_breeder_get_state(breeder, &state));
    OK(evo_breeder_new("sword", NULL, 2, 1, NULL, &copy));
    OK(evo_breeder_set_state(copy, evo_buffer_data(state)));
    OK(evo_breeder_set_selection(copy, EVO_SELECTION_SLIDER));
    OK(evo_breeder_rating(copy, 4, &rating));
    CHECK(rating == 0.8 && shows(copy, 4, favourite) && evo_breeder_generation(copy) == 1);
    OK(evo_breeder_set_rating(copy, 4, EVO_UNRATED));
    OK(evo_breeder_rating(copy, 4, &rating));
    CHECK(rating == EVO_UNRATED);
    evo_buffer_free(state);
    evo_genome_free(favourite);
    evo_breeder_free(copy);
    evo_breeder_free(breeder);
}

static void planting_rings_the_parent_on_the_engines_ground(void) {
    EvoGenome *artefact;
    EvoGenomes *seeds;
    EvoMeshOptions options;
    float offsets[5][3];
    OK(evo_genome_random("artefact", NULL, 1, NULL, &artefact));
    OK(evo_mesh_options_for(EVO_ENGINE_UNREAL, &options, sizeof options));
    OK(evo_genome_plant(artefact, 5, 2, NULL, NULL, &options, offsets[0], 5, &seeds));
    for (size_t seed = 0; seed < 5; seed++) {
        const float *at = offsets[seed];
        CHECK(at[2] == 0 && at[0] * at[0] + at[1] * at[1] > 100 * 100);
        SAME(evo_genome_parent_id(evo_genomes_at(seeds, seed), 0), evo_genome_id(artefact));
    }
    evo_genomes_free(seeds);
    evo_genome_free(artefact);
}

static void flowers_grow_breed_and_move_between_pots(void) {
    EvoGenome *flower, *taken;
    EvoPot *pot, *other;
    EvoInventory *bag;
    EvoBuffer *state;
    EvoGenomes *seedlings;
    OK(evo_genome_random("flower", NULL, 1, NULL, &flower));
    OK(evo_pot_new(1, &pot));
    OK(evo_pot_new(2, &other));
    OK(evo_inventory_new(&bag));
    FAILS(evo_pot_water(pot), EVO_STATUS_INVALID_STATE, "empty");
    OK(evo_pot_sow(pot, flower));
    OK(evo_pot_water(pot));
    OK(evo_pot_advance(pot, 7.5));
    CHECK(evo_pot_growth(pot) == 0.25 && evo_pot_wetness(pot) == 0.5);
    OK(evo_pot_get_state(pot, 1000, &state));
    OK(evo_pot_set_state(pot, evo_buffer_data(state), 2000));
    evo_buffer_free(state);
    CHECK(evo_pot_growth(pot) == 1);

    OK(evo_pot_pollinate(pot, 3, NULL));
    FAILS(evo_pot_sow_seedling(pot, 0, pot), EVO_STATUS_INVALID_STATE, "taken");
    OK(evo_pot_sow_seedling(pot, 0, other));
    OK(evo_pot_advance(other, 60));
    FAILS(evo_pot_cross_pollinate(pot, pot, 2, NULL), EVO_STATUS_INVALID_ARGUMENT, "another pot");
    OK(evo_pot_cross_pollinate(pot, other, 2, NULL));
    OK(evo_pot_store_seedling(pot, 1, bag));
    OK(evo_pot_seedlings(pot, &seedlings));
    CHECK(evo_genomes_count(seedlings) == 1 &&
          evo_genome_parent_count(evo_genomes_at(seedlings, 0)) == 2);

    OK(evo_pot_like(pot, "Ada"));
    OK(evo_pot_store(pot, bag));
    OK(evo_inventory_set_capacity(bag, 2));
    FAILS(evo_inventory_add(bag, flower, 0), EVO_STATUS_INVALID_STATE, "full");
    OK(evo_inventory_get_state(bag, &state));
    OK(evo_inventory_take(bag, 0, &taken));
    OK(evo_inventory_set_state(bag, evo_buffer_data(state)));
    CHECK(evo_inventory_is_full(bag) && evo_inventory_likes(bag, 1) == 1 &&
          evo_inventory_growth(bag, 0) == 0);
    CHECK(!evo_pot_has_flower(pot));
    OK(evo_pot_sow_stored(pot, bag, 1));
    CHECK(evo_pot_likes(pot) == 1 && evo_pot_growth(pot) == 1 && evo_inventory_count(bag) == 1);
    evo_genome_free(taken);
    OK(evo_pot_flower(pot, &taken));
    SAME(evo_genome_id(taken), evo_genome_id(flower));
    evo_genome_free(taken);
    evo_buffer_free(state);
    evo_genomes_free(seedlings);
    evo_inventory_free(bag);
    evo_pot_free(other);
    evo_pot_free(pot);
    evo_genome_free(flower);
}

int main(void) {
    a_breeder_takes_picks_locks_and_undo();
    a_breeder_takes_ratings_and_saves_them();
    planting_rings_the_parent_on_the_engines_ground();
    flowers_grow_breed_and_move_between_pots();
    puts("passed");
    return EXIT_SUCCESS;
}
