// What the header promises to a caller who follows it.

#include "check.h"

static int close_to(float a, float b) { return a - b < 1e-4f && b - a < 1e-4f; }

static float extent(const EvoMesh *mesh, size_t axis) {
    float low = 0, high = 0;
    for (size_t vertex = 0; vertex < evo_mesh_vertex_count(mesh); vertex++) {
        float value = evo_mesh_positions(mesh)[3 * vertex + axis];
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    return high - low;
}

static void expect_copy(EvoGenome *copy, const EvoGenome *original) {
    SAME(evo_genome_id(copy), evo_genome_id(original));
    evo_genome_free(copy);
}

static void breeding_settings_reach_every_step(void) {
    EvoBreeding *breeding;
    OK(evo_breeding_new(&breeding));
    OK(evo_breeding_set(breeding, "breeder", "Zo\xc3\xab"));
    OK(evo_breeding_set_number(breeding, "strength", 0.9));
    EvoGenome *line[3], *unsigned_twin;
    OK(evo_genome_random("pattern", "classic", 1, breeding, &line[0]));
    OK(evo_genome_mutated(line[0], 2, breeding, &line[1]));
    OK(evo_genome_crossed(line[0], line[1], 3, breeding, &line[2]));
    evo_breeding_free(breeding);

    OK(evo_genome_random("pattern", "classic", 1, NULL, &unsigned_twin));
    SAME(evo_genome_breeder(unsigned_twin), "");
    SAME(evo_genome_fingerprint(unsigned_twin), evo_genome_fingerprint(line[0]));
    CHECK(strcmp(evo_genome_id(unsigned_twin), evo_genome_id(line[0])) != 0);
    evo_genome_free(unsigned_twin);

    for (uint32_t generation = 0; generation < 3; generation++) {
        CHECK(evo_genome_generation(line[generation]) == generation);
        SAME(evo_genome_species(line[generation]), "pattern");
        SAME(evo_genome_encoding(line[generation]), "classic");
        SAME(evo_genome_breeder(line[generation]), "Zo\xc3\xab");
        evo_genome_free(line[generation]);
    }
}

static void every_stored_form_reads_back(const EvoGenome *genome) {
    const char *formats[] = {"evo", "png"}, *paths[] = {"new/caf\xc3\xa9.evo", "new/picture.png"};
    EvoGenome *copy;
    EvoBuffer *buffer;
    for (int form = 0; form < 2; form++) {
        OK(evo_genome_save(genome, paths[form]));
        OK(evo_genome_load(paths[form], &copy));
        expect_copy(copy, genome);

        OK(evo_genome_to_bytes(genome, formats[form], NULL, &buffer));
        CHECK(evo_buffer_data(buffer)[0] == "{\x89"[form]);
        OK(evo_genome_from_bytes(evo_buffer_data(buffer), evo_buffer_size(buffer), &copy));
        expect_copy(copy, genome);
        evo_buffer_free(buffer);
    }
    OK(evo_genome_to_code(genome, &buffer));
    CHECK(strncmp(evo_buffer_data(buffer), "evo1:", 5) == 0);
    CHECK(strlen(evo_buffer_data(buffer)) == evo_buffer_size(buffer));
    OK(evo_genome_from_code(evo_buffer_data(buffer), &copy));
    expect_copy(copy, genome);

    /* As a chat program passes it on: in curly quotes, and with a zero-width space. */
    char *pasted = malloc(evo_buffer_size(buffer) + 16);
    CHECK(pasted != NULL);
    CHECK(snprintf(pasted, evo_buffer_size(buffer) + 16,
                   "> \342\200\234evo\342\200\213%s\342\200\235", evo_buffer_data(buffer) + 3) > 0);
    OK(evo_genome_from_code(pasted, &copy));
    expect_copy(copy, genome);
    free(pasted);
    evo_buffer_free(buffer);
}

static void traits_can_be_listed_and_read(const EvoGenome *artefact) {
    size_t numbers = 0, count = evo_genome_trait_count(artefact);
    for (size_t index = 0; index < count; index++) {
        const char *name = evo_genome_trait_name(artefact, index), *text;
        CHECK(index == 0 || strcmp(evo_genome_trait_name(artefact, index - 1), name) < 0);
        OK(evo_genome_trait_text(artefact, name, &text));
        CHECK(strlen(text) > 0);
        double number;
        if (evo_genome_trait_number(artefact, name, &number) == EVO_STATUS_OK) {
            CHECK(number == strtod(text, NULL));
            numbers++;
        }
    }
    CHECK(0 < numbers && numbers < count);
}

static void a_blocky_mesh_fills_the_box_of_its_voxels(const EvoGenome *artefact) {
    EvoStyle *style;
    EvoMesh *mesh;
    EvoVoxels *voxels;
    OK(evo_style_new(&style));
    OK(evo_style_set(style, "surface", "blocky"));
    OK(evo_genome_to_mesh(artefact, style, NULL, &mesh));
    OK(evo_genome_to_voxels(artefact, style, &voxels));
    evo_style_free(style);

    float cell = evo_voxels_cell_size(voxels);
    CHECK(close_to(extent(mesh, 0), cell * (float)evo_voxels_width(voxels)));
    CHECK(close_to(extent(mesh, 1), cell * (float)evo_voxels_height(voxels)));
    CHECK(close_to(extent(mesh, 2), cell * (float)evo_voxels_depth(voxels)));
    SAME(evo_mesh_part_name(mesh, 0), "body");
    CHECK(evo_mesh_uvs(mesh) == NULL && evo_mesh_part_texture(mesh, 0) == NULL);
    evo_voxels_free(voxels);
    evo_mesh_free(mesh);
}

static void a_panel_carries_its_picture_and_outlives_its_genome(void) {
    EvoGenome *pattern;
    EvoStyle *style;
    EvoMesh *mesh;
    EvoImage *image;
    OK(evo_genome_random("pattern", NULL, 5, NULL, &pattern));
    OK(evo_style_new(&style));
    OK(evo_style_set_number(style, "size", 24));
    OK(evo_style_set_number(style, "seamless", 1));
    OK(evo_genome_to_mesh(pattern, style, NULL, &mesh));
    OK(evo_genome_to_image(pattern, style, &image));
    evo_style_free(style);
    evo_genome_free(pattern);

    size_t covered = 0;
    for (size_t part = 0; part < evo_mesh_part_count(mesh); part++) {
        CHECK(evo_mesh_part_first_index(mesh, part) == covered);
        covered += evo_mesh_part_index_count(mesh, part);
    }
    CHECK(covered > 0 && covered == evo_mesh_index_count(mesh));

    float sum = 0;
    for (size_t index = 0; index < 2 * evo_mesh_vertex_count(mesh); index++) {
        float coordinate = evo_mesh_uvs(mesh)[index];
        CHECK(0 <= coordinate && coordinate <= 1);
        sum += coordinate;
    }
    CHECK(sum > 0);

    const EvoImage *texture = evo_mesh_part_texture(mesh, 0);
    CHECK(evo_image_width(texture) == 24 && evo_image_height(texture) == 24);
    CHECK(evo_image_anchor(image) == NULL && evo_image_outline_count(image) == 0);
    CHECK(memcmp(evo_image_pixels(texture), evo_image_pixels(image), 4 * 24 * 24) == 0);
    evo_image_free(image);
    evo_mesh_free(mesh);
}

static void a_sword_picture_says_where_its_grip_and_blade_are(void) {
    EvoGenome *sword;
    EvoStyle *style;
    EvoImage *image;
    OK(evo_genome_random("sword", NULL, 3, NULL, &sword));
    OK(evo_style_new(&style));
    OK(evo_style_set(style, "size", "32"));
    OK(evo_style_set(style, "pose", "upright"));
    OK(evo_genome_to_image(sword, style, &image));

    const uint32_t *grip = evo_image_anchor(image);
    CHECK(grip != NULL && grip[0] < evo_image_width(image) && grip[1] < evo_image_height(image));
    CHECK(evo_image_pixels(image)[4 * (grip[1] * evo_image_width(image) + grip[0]) + 3] == 255);
    size_t blades = 0;
    for (size_t outline = 0; outline < evo_image_outline_count(image); outline++) {
        if (strcmp(evo_image_outline_part(image, outline), "blade") != 0) continue;
        blades++;
        CHECK(evo_image_outline_point_count(image, outline) >= 3);
        for (size_t point = 0; point < evo_image_outline_point_count(image, outline); point++) {
            CHECK(evo_image_outline_points(image, outline)[2 * point + 1] < (float)grip[1]);
        }
    }
    CHECK(blades == 1);
    FAILS(evo_image_outline_points(image, 99), NULL, "`outline` is 99");
    evo_image_free(image);
    evo_style_free(style);
    evo_genome_free(sword);
}

static void a_texture_filters_the_callers_pixels(void) {
    uint8_t pixels[5 * 3 * 4];
    for (size_t index = 0; index < sizeof pixels; index++)
        pixels[index] = (uint8_t)(255 - 3 * index);
    EvoGenome *texture;
    EvoStyle *style;
    EvoImage *source, *grown, *read;
    EvoBuffer *file;
    OK(evo_genome_random("texture", NULL, 1, NULL, &texture));
    OK(evo_style_new(&style));
    OK(evo_image_from_pixels(5, 3, pixels, &source));
    OK(evo_style_set_image(style, "source", source));
    FAILS(evo_style_set_image(style, "size", source), EVO_STATUS_INVALID_ARGUMENT, "whole number");
    evo_image_free(source);
    OK(evo_genome_to_image(texture, style, &grown));
    CHECK(evo_image_width(grown) == 5 && evo_image_height(grown) == 3);

    OK(evo_genome_export_to(texture, "filtered.rgb", style));
    OK(evo_image_load("filtered.rgb", &read));
    CHECK(memcmp(evo_image_pixels(read), evo_image_pixels(grown), sizeof pixels) == 0);
    evo_image_free(read);

    OK(evo_style_set_image(style, "source", NULL));
    OK(evo_genome_to_bytes(texture, "png", style, &file));
    OK(evo_image_from_bytes(evo_buffer_data(file), evo_buffer_size(file), &read));
    CHECK(evo_image_width(read) == 256);
    FAILS(evo_image_from_bytes(evo_buffer_data(file), 900, &source), EVO_STATUS_MALFORMED, "PNG");
    FAILS(evo_image_from_pixels(UINT32_MAX, 2, pixels, &source), EVO_STATUS_TOO_LARGE, "8192");
    evo_buffer_free(file);
    evo_image_free(read);
    evo_image_free(grown);
    evo_style_free(style);
    evo_genome_free(texture);
}

static void a_baked_artefact_has_uvs_and_a_texture(const EvoGenome *artefact) {
    EvoStyle *style;
    EvoMesh *mesh;
    OK(evo_style_new(&style));
    OK(evo_style_set(style, "baked", "true"));
    OK(evo_genome_to_mesh(artefact, style, NULL, &mesh));
    CHECK(evo_mesh_uvs(mesh) != NULL && evo_image_width(evo_mesh_part_texture(mesh, 0)) == 256);
    evo_mesh_free(mesh);
    evo_style_free(style);
}

static void a_building_fits_its_lot(void) {
    EvoGenome *building;
    EvoStyle *style;
    EvoMesh *mesh;
    OK(evo_genome_random("building", NULL, 1, NULL, &building));
    OK(evo_style_new(&style));
    OK(evo_style_set(style, "lot", "30x9"));
    OK(evo_genome_to_mesh(building, style, NULL, &mesh));
    CHECK(20 < extent(mesh, 0) && extent(mesh, 0) < 30.01f && extent(mesh, 2) < 9.01f);
    CHECK(evo_mesh_part_texture(mesh, 0) != NULL);
    evo_mesh_free(mesh);
    evo_style_free(style);
    evo_genome_free(building);
}

int main(void) {
    EvoGenome *artefact;
    OK(evo_genome_random("artefact", NULL, 7, NULL, &artefact));
    SAME(evo_last_error(), "");
    breeding_settings_reach_every_step();
    every_stored_form_reads_back(artefact);
    traits_can_be_listed_and_read(artefact);
    a_blocky_mesh_fills_the_box_of_its_voxels(artefact);
    a_panel_carries_its_picture_and_outlives_its_genome();
    a_sword_picture_says_where_its_grip_and_blade_are();
    a_texture_filters_the_callers_pixels();
    a_baked_artefact_has_uvs_and_a_texture(artefact);
    a_building_fits_its_lot();
    evo_genome_free(artefact);
    puts("passed");
    return EXIT_SUCCESS;
}
