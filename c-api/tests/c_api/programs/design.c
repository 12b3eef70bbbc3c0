// Designs a game, saves it, opens it again and plays it.

#include "check.h"

static int holds(EvoBuffer *buffer, const char *words) {
    int is_there = strstr(evo_buffer_data(buffer), words) != NULL;
    evo_buffer_free(buffer);
    return is_there;
}

static EvoDesign *small_design(void) {
    EvoDesign *design;
    EvoSettingInfo info;
    EvoBuffer *value;
    OK(evo_design_new(&design));
    CHECK(evo_design_setting_count() > 10);
    for (size_t index = 0; index < evo_design_setting_count(); index++) {
        OK(evo_design_setting_info(index, &info, sizeof info));
        OK(evo_design_set(design, info.name, info.default_value));
        FAILS(evo_design_set_number(design, info.name, info.max + 1), EVO_STATUS_INVALID_ARGUMENT,
              info.name);
    }
    OK(evo_design_set_number(design, "levels", 2));
    OK(evo_design_get(design, "levels", &value));
    CHECK(holds(value, "2"));
    FAILS(evo_design_set_media(design, "absent"), EVO_STATUS_IO, "absent");
    FAILS(evo_design_set_lexicon(design, "words", 5), EVO_STATUS_MALFORMED, "lexicon");
    return design;
}

static EvoGame *designed(void) {
    EvoDesign *design = small_design();
    EvoDesigner *designer;
    EvoBuffer *activity;
    EvoImage *map;
    EvoGame *game, *again;
    FAILS(evo_designer_new(" ", 1, design, &designer), EVO_STATUS_INVALID_ARGUMENT, "theme");
    OK(evo_designer_new("lonely lighthouse", 7, design, &designer));
    evo_design_free(design);
    OK(evo_designer_activity(designer, &activity));
    CHECK(holds(activity, "level 2"));
    OK(evo_designer_map(designer, &map));
    CHECK(evo_image_width(map) > 0 && evo_image_width(map) == evo_image_height(map));
    evo_image_free(map);
    while (!evo_designer_is_finished(designer)) {
        double before = evo_designer_progress(designer);
        OK(evo_designer_step(designer));
        CHECK(before < 1 && evo_designer_progress(designer) >= before);
    }
    OK(evo_designer_finish(designer, &game));
    FAILS(evo_designer_finish(designer, &again), EVO_STATUS_INVALID_STATE, "taken");
    CHECK(evo_designer_progress(designer) == 1);
    SAME(evo_designer_title(designer), evo_game_title(game));
    evo_designer_free(designer);
    return game;
}

static void same_files(const EvoGame *game, const EvoGame *other) {
    EvoBuffer *ours, *theirs;
    CHECK(evo_game_file_count(game) > 10 &&
          evo_game_file_count(game) == evo_game_file_count(other));
    for (size_t index = 0; index < evo_game_file_count(game); index++) {
        OK(evo_game_file(game, evo_game_file_name(game, index), &ours));
        OK(evo_game_file(other, evo_game_file_name(other, index), &theirs));
        CHECK(evo_buffer_size(ours) == evo_buffer_size(theirs));
        CHECK(memcmp(evo_buffer_data(ours), evo_buffer_data(theirs), evo_buffer_size(ours)) == 0);
        evo_buffer_free(ours);
        evo_buffer_free(theirs);
    }
    FAILS(evo_game_file(game, "../game.json", &ours), EVO_STATUS_INVALID_ARGUMENT, "no file");
    OK(evo_game_to_json(game, &ours));
    CHECK(holds(ours, "\"theme_word\""));
}

static uint8_t cell_at(const EvoLevelInfo *level, const float position[2]) {
    return level->cells[(size_t)position[1] * level->columns + (size_t)position[0]];
}

// Gives how many entities the last tick's events took away.
static size_t taken(const EvoPlay *play) {
    size_t count = 0;
    for (size_t index = 0; index < evo_play_event_count(play); index++) {
        EvoEventInfo event;
        EvoEntityInfo entity;
        OK(evo_play_event(play, index, &event, sizeof event));
        CHECK((event.kind == EVO_EVENT_FIRED) == (event.rule != NULL));
        if (event.kind != EVO_EVENT_COLLECTED && event.kind != EVO_EVENT_DESTROYED) continue;
        OK(evo_play_entity(play, (size_t)event.entity, &entity, sizeof entity));
        CHECK(!entity.is_present);
        count++;
    }
    return count;
}

// Prints the ticks and the score, for the test to compare with Rust's.
static void win(const EvoGame *game, size_t number) {
    EvoLevelInfo level;
    EvoPlayInfo now;
    EvoPlay *play;
    size_t gone = 0;
    OK(evo_game_level(game, number, &level, sizeof level));
    OK(evo_play_new(game, number, &play));
    OK(evo_play_info(play, &now, sizeof now));
    CHECK((uint32_t)now.position[0] == level.start[0] &&
          (uint32_t)now.position[1] == level.start[1]);
    CHECK(level.hint[0] != 0 && level.zones[level.columns * level.rows - 1] < 3);
    for (size_t tick = 0; tick < level.solution_ticks; tick++) {
        CHECK(now.status == EVO_PLAY_PLAYING && cell_at(&level, now.position) == EVO_GROUND_SOLID);
        OK(evo_play_tick(play, level.solution[2 * tick], level.solution[2 * tick + 1]));
        OK(evo_play_info(play, &now, sizeof now));
        gone += taken(play);
    }
    CHECK(now.status == EVO_PLAY_WON && now.keys_needed == 0 && gone > 0);
    for (size_t index = 0; index < evo_play_entity_count(play); index++) {
        EvoEntityInfo entity;
        OK(evo_play_entity(play, index, &entity, sizeof entity));
        CHECK(entity.type_index < 2 && cell_at(&level, entity.position) == EVO_GROUND_SOLID);
        gone -= !entity.is_present;
    }
    CHECK(gone == 0 && evo_play_ticks_left(play, "score") == 0);
    FAILS(evo_play_ticks_left(play, "flight"), 0, "no rule \"flight\"");
    printf("%u %u\n", (unsigned)now.ticks, (unsigned)now.score);
    evo_play_free(play);
}

int main(void) {
    EvoGame *game = designed(), *loaded;
    OK(evo_game_save(game, "game"));
    OK(evo_game_load("game", &loaded));
    same_files(game, loaded);
    evo_game_free(game);
    FAILS(evo_game_load("absent", &game), EVO_STATUS_IO, "game.json");
    for (size_t level = 0; level < evo_game_level_count(loaded); level++) win(loaded, level);
    evo_game_free(loaded);
    return EXIT_SUCCESS;
}
