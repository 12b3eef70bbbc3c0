// Sound and bad arguments for the checks that every_function.rs writes.

#include "check.h"

enum { ROOM = 100000 };

static const char *good_species = "sword", *good_encoding = "classic", *good_name = "size",
                  *good_value = "1", *good_path = "a.png", *good_format = "png",
                  *good_code = "evo1:", *good_state = "{}", *good_filter = "gblur",
                  *good_values = "1..", *good_across = "petals", *good_up = "layers",
                  *good_theme = "cave", *good_rule = "shield";
static EvoGenome *a_Genome;
static EvoGenomes *a_Genomes;
static EvoStyle *a_Style;
static EvoBreeding *a_Breeding;
static EvoBuffer *a_Buffer;
static EvoImage *a_Image;
static EvoMesh *a_Mesh;
static EvoVoxels *a_Voxels;
static EvoPool *a_Pool;
static EvoJob *a_Job;
static EvoBreeder *a_Breeder;
static EvoLineage *a_Lineage, *other_Lineage;
static EvoGoal *a_Goal;
static EvoSearch *a_Search;
static EvoInventory *a_Inventory;
static EvoPot *a_Pot, *other_Pot;
static EvoDesign *a_Design;
static EvoDesigner *a_Designer;
static EvoGame *a_Game;
static EvoPlay *a_Play;
static const EvoGenome *handles[2], *holed_handles[2];
static EvoMeshOptions options;
static EvoPotRules rules;
static double room[ROOM * sizeof(EvoVertex) / sizeof(double)];
static union {
    void *handle;
    double bytes[32];
} out, untouched;
static int failures;

// Each call spoils the next field.
static const EvoMeshOptions *bad_options(void) {
    static EvoMeshOptions spoilt;
    static size_t next;
    spoilt = options;
    memset((char *)&spoilt + 4 * (next++ % 8), 0xff, 4);
    return &spoilt;
}

static void begin(void) {
    out = untouched;
    room[0] = 0;
    // This replaces the last error with one that no check expects.
    CHECK(evo_genome_from_code("", &a_Genome) != EVO_STATUS_OK);
}

static void report(int holds, const char *call) {
    if (!holds) fprintf(stderr, "%s\n    last error: %s\n", call, evo_last_error());
    failures += !holds;
}

static void refused(int has_failed, const char *cause, const char *call) {
    int is_untouched = memcmp(&out, &untouched, sizeof out) == 0 && room[0] == 0;
    int is_a_bug = strstr(evo_last_error(), "a bug in") != NULL;
    report(has_failed && is_untouched && !is_a_bug && strstr(evo_last_error(), cause), call);
}

static void not_for_null(const char *call) {
    report(!strstr(evo_last_error(), "NULL") && !strstr(evo_last_error(), "a bug in"), call);
}

// The play stops at a tick that has an event to ask about.
static void design_and_play(void) {
    EvoLevelInfo level;
    OK(evo_design_new(&a_Design));
    OK(evo_design_set(a_Design, "levels", "1"));
    OK(evo_designer_new(good_theme, 1, a_Design, &a_Designer));
    OK(evo_designer_finish(a_Designer, &a_Game));
    OK(evo_game_level(a_Game, 0, &level, sizeof level));
    OK(evo_play_new(a_Game, 0, &a_Play));
    for (size_t tick = 0; tick < level.solution_ticks && !evo_play_event_count(a_Play); tick++)
        OK(evo_play_tick(a_Play, level.solution[2 * tick], level.solution[2 * tick + 1]));
}

static void checks(void);

int main(void) {
    EvoGenome *artefact;
    memset(&untouched, 0x5a, sizeof untouched);
    OK(evo_genome_random("artefact", NULL, 1, NULL, &artefact));
    OK(evo_genome_random("flower", NULL, 1, NULL, &a_Genome));
    handles[0] = handles[1] = holed_handles[0] = a_Genome;
    OK(evo_genome_litter(a_Genome, NULL, 1, 1, NULL, &a_Genomes));
    OK(evo_style_new(&a_Style));
    OK(evo_breeding_new(&a_Breeding));
    OK(evo_genome_to_code(a_Genome, &a_Buffer));
    OK(evo_genome_to_image(a_Genome, NULL, &a_Image));
    OK(evo_genome_to_mesh(a_Genome, NULL, NULL, &a_Mesh));
    OK(evo_genome_to_voxels(artefact, NULL, &a_Voxels));
    OK(evo_pool_new(0, &a_Pool));
    OK(evo_job_meshes(a_Pool, handles, 2, NULL, NULL, &a_Job));
    OK(evo_breeder_new("sword", NULL, 0, 1, NULL, &a_Breeder));
    OK(evo_lineage_new(&a_Lineage));
    OK(evo_lineage_new(&other_Lineage));
    OK(evo_goal_new("flower", NULL, NULL, &a_Goal));
    OK(evo_goal_set_chart(a_Goal, good_across, good_up, 2));
    OK(evo_goal_set_budget(a_Goal, 2));
    OK(evo_search_new(a_Goal, 1, &a_Search));
    OK(evo_search_step(a_Search, SIZE_MAX, NULL, NULL));
    OK(evo_inventory_new(&a_Inventory));
    OK(evo_pot_new(1, &a_Pot));
    OK(evo_pot_new(2, &other_Pot));
    OK(evo_mesh_options_for(EVO_ENGINE_UNITY, &options, sizeof options));
    OK(evo_pot_rules(a_Pot, &rules, sizeof rules));
    design_and_play();

    checks();

    evo_play_free(a_Play);
    evo_game_free(a_Game);
    evo_designer_free(a_Designer);
    evo_design_free(a_Design);
    evo_pot_free(other_Pot);
    evo_pot_free(a_Pot);
    evo_inventory_free(a_Inventory);
    evo_search_free(a_Search);
    evo_goal_free(a_Goal);
    evo_lineage_free(other_Lineage);
    evo_lineage_free(a_Lineage);
    evo_breeder_free(a_Breeder);
    evo_job_free(a_Job);
    evo_pool_free(a_Pool);
    evo_voxels_free(a_Voxels);
    evo_mesh_free(a_Mesh);
    evo_image_free(a_Image);
    evo_buffer_free(a_Buffer);
    evo_breeding_free(a_Breeding);
    evo_style_free(a_Style);
    evo_genomes_free(a_Genomes);
    evo_genome_free(a_Genome);
    evo_genome_free(artefact);
    puts(failures ? "failed" : "passed");
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
