// Goal search, and fitness functions that misbehave.

#include <math.h>

#include "check.h"

static EvoSearch *search;

static double trait(const EvoGenome *genome, const char *name) {
    double value;
    OK(evo_genome_trait_number(genome, name, &value));
    return value;
}

static int says(EvoBuffer *buffer, const char *words) {
    int is_there = strstr((const char *)evo_buffer_data(buffer), words) != NULL;
    evo_buffer_free(buffer);
    return is_there;
}

static EvoGoal *swords(const char *damage, size_t budget) {
    EvoGoal *goal;
    OK(evo_goal_new("sword", NULL, NULL, &goal));
    OK(evo_goal_want(goal, "damage", damage));
    OK(evo_goal_set_budget(goal, budget));
    return goal;
}

static void start(EvoGoal *goal) {
    OK(evo_search_new(goal, 7, &search));
    evo_goal_free(goal);
}

static void start_scored(void) {
    EvoGoal *goal = swords("40..60", 100);
    OK(evo_goal_set_scored(goal, 1));
    start(goal);
}

static void small_steps_reach_the_goal(void) {
    EvoGenomes *results;
    EvoGoal *goal = swords("40..60", 4000);
    FAILS(evo_goal_want(goal, "element", "lava"), EVO_STATUS_INVALID_ARGUMENT, "poison");
    FAILS(evo_goal_want_range(goal, "speed", NAN, 1), EVO_STATUS_INVALID_ARGUMENT, "speed");
    OK(evo_goal_want_range(goal, "speed", 70, INFINITY));
    start(goal);
    FAILS(evo_search_chart_columns(search), 0, "no chart");
    for (size_t steps = 1; !evo_search_is_finished(search); steps++) {
        CHECK(evo_search_progress(search) < 1);
        OK(evo_search_step(search, 1, NULL, NULL));
        CHECK(evo_search_evaluations(search) == steps);
    }
    CHECK(evo_search_is_met(search) && evo_search_progress(search) == 1);
    OK(evo_search_results(search, &results));
    evo_search_free(search);
    CHECK(evo_genomes_count(results) == 8);
    for (size_t index = 0; index < 8; index++) {
        const EvoGenome *sword = evo_genomes_at(results, index);
        CHECK(trait(sword, "damage") >= 40 && trait(sword, "damage") <= 60);
        CHECK(trait(sword, "speed") >= 70);
    }
    evo_genomes_free(results);
}

static void an_impossible_goal_says_so(void) {
    EvoBuffer *text;
    start(swords("500..", 40));
    OK(evo_search_step(search, SIZE_MAX, NULL, NULL));
    CHECK(evo_search_is_finished(search) && !evo_search_is_met(search));
    OK(evo_search_summary(search, &text));
    CHECK(says(text, "damage should be 500 or more"));
    OK(evo_search_misses(search, 0, &text));
    CHECK(says(text, "not 500 or more"));
    evo_search_free(search);
}

static void a_chart_has_its_cells(void) {
    EvoGenome *sword;
    EvoImage *picture;
    EvoGoal *goal = swords("20..80", 400);
    OK(evo_goal_set_chart(goal, "damage", "element=fire,ice", 3));
    start(goal);
    OK(evo_search_step(search, SIZE_MAX, NULL, NULL));
    CHECK(evo_search_chart_columns(search) == 3 && evo_search_chart_rows(search) == 2);
    OK(evo_search_chart_genome(search, 2, 1, &sword));
    CHECK(sword && trait(sword, "damage") >= 60);
    OK(evo_search_chart_image(search, NULL, &picture));
    CHECK(evo_image_width(picture) > 3 * 256);
    evo_image_free(picture);
    evo_genome_free(sword);
    evo_search_free(search);
}

static int32_t stops(const EvoGenome *genome, void *user, double *score) {
    snprintf((char *)user, 33, "%s", evo_genome_id(genome));
    *score = 0;
    return 42;
}

static int32_t meddles(const EvoGenome *genome, void *user, double *score) {
    EvoGenomes *results;
    FAILS(evo_search_step(search, 1, meddles, user), EVO_STATUS_INVALID_STATE, "within a step");
    OK(evo_search_results(search, &results));
    evo_genomes_free(results);
    ++*(int *)user;
    *score = trait(genome, "reach") > 50 ? NAN : trait(genome, "reach");
    return 0;
}

static int32_t frees(const EvoGenome *genome, void *user, double *score) {
    evo_search_free(search);
    ++*(int *)user;
    *score = trait(genome, "reach");
    return 0;
}

static void fitness_functions_can_stop_refuse_and_call_back_in(void) {
    char first[33], second[33];
    int calls = 0;
    EvoGenomes *results;
    start_scored();
    FAILS(evo_search_step(search, 1, NULL, NULL), EVO_STATUS_INVALID_ARGUMENT, "`fitness`");
    FAILS(evo_search_step(search, 100, stops, first), EVO_STATUS_CANCELLED, "returned 42");
    FAILS(evo_search_step(search, 100, stops, second), EVO_STATUS_CANCELLED, "returned 42");
    SAME(first, second);
    OK(evo_search_step(search, SIZE_MAX, meddles, &calls));
    CHECK(calls > 10 && evo_search_evaluations(search) == 100);
    OK(evo_search_results(search, &results));
    CHECK(trait(evo_genomes_at(results, 0), "reach") <= 50);
    CHECK(trait(evo_genomes_at(results, 0), "reach") >= trait(evo_genomes_at(results, 1), "reach"));
    evo_genomes_free(results);
    evo_search_free(search);

    calls = 0;
    start_scored();
    FAILS(evo_search_step(search, 100, frees, &calls), EVO_STATUS_CANCELLED, "freed");
    CHECK(calls == 1);
}

int main(void) {
    small_steps_reach_the_goal();
    an_impossible_goal_says_so();
    a_chart_has_its_cells();
    fitness_functions_can_stop_refuse_and_call_back_in();
    puts("passed");
    return EXIT_SUCCESS;
}
