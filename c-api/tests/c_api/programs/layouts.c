// Meshes in each engine's conventions, options of other versions, and the catalogue.

#include "check.h"

static EvoGenome *house;
static EvoMesh *plain;

static EvoMesh *grown(const EvoMeshOptions *options) {
    EvoMesh *mesh;
    OK(evo_genome_to_mesh(house, NULL, options, &mesh));
    return mesh;
}

// Positive if the cross product of each triangle's sides follows its normal, and negative if
// opposed.
static double agreement(const EvoMesh *mesh) {
    double sum = 0;
    for (size_t first = 0; first < evo_mesh_index_count(mesh); first += 3) {
        const uint32_t *corners = evo_mesh_indices(mesh) + first;
        const float *all = evo_mesh_positions(mesh),
                    *normal = evo_mesh_normals(mesh) + 3 * corners[0];
        const float *a = all + 3 * corners[0], *b = all + 3 * corners[1], *c = all + 3 * corners[2];
        for (int axis = 0; axis < 3; axis++) {
            int u = (axis + 1) % 3, v = (axis + 2) % 3;
            sum += normal[axis] * ((b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]));
        }
    }
    return sum;
}

static void every_choice_of_axes_shows_the_same_house(void) {
    EvoMeshOptions options;
    OK(evo_mesh_options_for(EVO_ENGINE_OPENGL, &options, sizeof options));
    for (int choice = 0; choice < 8; choice++) {
        options.up = choice & 1, options.handedness = choice >> 1 & 1,
        options.winding = choice >> 2;
        EvoMesh *mesh = grown(&options);
        // The cross product follows the normal where the winding is that of the axes' own hand.
        CHECK((agreement(mesh) > 0) == (options.handedness == options.winding));
        float front =
            options.up == EVO_UP_Z && options.handedness == EVO_HANDEDNESS_RIGHT ? -1.f : 1.f;
        for (size_t at = 0; at < 3 * evo_mesh_vertex_count(mesh); at += 3) {
            const float *was = evo_mesh_positions(plain) + at, *is = evo_mesh_positions(mesh) + at;
            CHECK(is[1 + options.up] == was[1] && is[2 - options.up] == front * was[2]);
        }
        evo_mesh_free(mesh);
    }
}

static void the_engines_get_their_units_rows_and_colours(void) {
    EvoMeshOptions options;
    OK(evo_mesh_options_for(EVO_ENGINE_UNREAL, &options, sizeof options));
    EvoMesh *unreal = grown(&options);
    CHECK(agreement(unreal) < 0 &&
          evo_mesh_positions(unreal)[0] == 100 * evo_mesh_positions(plain)[0]);
    evo_mesh_free(unreal);

    OK(evo_mesh_options_for(EVO_ENGINE_UNITY, &options, sizeof options));
    EvoMesh *unity = grown(&options), *pot, *linear_pot;
    CHECK(agreement(unity) > 0 && evo_mesh_uvs(unity)[1] == 1 - evo_mesh_uvs(plain)[1]);
    const EvoImage *down = evo_mesh_part_texture(plain, 0), *up = evo_mesh_part_texture(unity, 0);
    size_t row = 4 * evo_image_width(up), rows = evo_image_height(up);
    for (size_t y = 0; y < rows; y++) {
        CHECK(memcmp(evo_image_pixels(up) + y * row, evo_image_pixels(down) + (rows - 1 - y) * row,
                     row) == 0);
    }
    evo_mesh_free(unity);

    OK(evo_pot_style_to_mesh(EVO_POT_STYLE_TERRACOTTA, NULL, NULL, &pot));
    OK(evo_pot_style_to_mesh(EVO_POT_STYLE_TERRACOTTA, NULL, &options, &linear_pot));
    float srgb = evo_mesh_float_colors(pot)[0], linear = evo_mesh_float_colors(linear_pot)[0];
    CHECK(srgb == evo_mesh_colors(pot)[0] / 255.f && srgb * srgb * srgb < linear &&
          linear < 1.05f * srgb * srgb);
    CHECK(evo_mesh_colors(linear_pot)[0] == (int)(linear * 255 + 0.5f));
    evo_mesh_free(linear_pot);
    evo_mesh_free(pot);
}

static void options_of_another_version_are_read_as_far_as_they_go(void) {
    // On the heap and of its exact size, so that a memory checker sees any read or write past it.
    EvoMeshOptions *older = malloc(8);
    OK(evo_mesh_options_for(EVO_ENGINE_UNREAL, older, 8));
    EvoMesh *mesh = grown(older);
    CHECK(agreement(mesh) > 0 && evo_mesh_positions(mesh)[0] == evo_mesh_positions(plain)[0]);
    CHECK(evo_mesh_normals(mesh)[2] == evo_mesh_normals(plain)[1]);
    evo_mesh_free(mesh);
    free(older);

    struct {
        EvoMeshOptions known;
        int32_t later;
    } newer;
    newer.later = 7;
    OK(evo_mesh_options_for(EVO_ENGINE_OPENGL, &newer.known, sizeof newer));
    evo_mesh_free(grown(&newer.known));
    newer.later = 1;
    FAILS(evo_genome_to_mesh(house, NULL, &newer.known, &mesh), EVO_STATUS_NEWER_FORMAT,
          "later version");

    EvoPot *pot;
    EvoPotRules rules = {16, 0, 5.0, 0, 0, 0};
    OK(evo_pot_new(1, &pot));
    OK(evo_pot_set_rules(pot, &rules));
    OK(evo_pot_rules(pot, &rules, sizeof rules));
    CHECK(rules.grow_seconds == 5 && rules.wet_speed == 2);
    evo_pot_free(pot);
}

static void copies_fill_the_callers_memory(void) {
    size_t count = evo_mesh_vertex_count(plain), index_count = evo_mesh_index_count(plain), points;
    EvoVertex *vertices = malloc(count * sizeof *vertices), *last = vertices + count - 1;
    uint16_t *indices = malloc(2 * index_count);
    FAILS(evo_mesh_copy_vertices(plain, vertices, count - 1), EVO_STATUS_SHORT_BUFFER,
          "needs it for");
    OK(evo_mesh_copy_vertices(plain, vertices, count));
    OK(evo_mesh_copy_indices16(plain, indices, index_count));
    CHECK(sizeof *last == 36 && last->uv[1] == evo_mesh_uvs(plain)[2 * count - 1]);
    CHECK(last->position[2] == evo_mesh_positions(plain)[3 * count - 1] && last->color[3] == 255);
    CHECK(indices[index_count - 1] == evo_mesh_indices(plain)[index_count - 1]);

    float hull[EVO_HULL_POINTS][3], top = 0, hull_top = 0;
    OK(evo_mesh_copy_hull(plain, EVO_WHOLE_MESH, hull[0], EVO_HULL_POINTS, &points));
    for (size_t at = 0; at < count; at++)
        top = vertices[at].position[1] > top ? vertices[at].position[1] : top;
    for (size_t at = 0; at < points; at++)
        hull_top = hull[at][1] > hull_top ? hull[at][1] : hull_top;
    CHECK(points >= 8 && hull_top == top);
    free(indices);
    free(vertices);

    EvoMeshOptions options;
    OK(evo_mesh_options_for(EVO_ENGINE_OPENGL, &options, sizeof options));
    options.detail = EVO_DETAIL_COLLISION;
    EvoMesh *collider = grown(&options);
    CHECK(evo_mesh_index_count(collider) < index_count);
    evo_mesh_free(collider);
}

static void the_catalogue_names_only_what_works(void) {
    EvoStyle *style;
    EvoBreeding *breeding;
    EvoGenome *genome;
    size_t starters = 0;
    OK(evo_style_new(&style));
    OK(evo_breeding_new(&breeding));
    for (size_t index = 0; index < evo_species_count(); index++) {
        EvoSpeciesInfo species;
        OK(evo_species_info(index, &species, sizeof species));
        CHECK(*species.summary && species.settings[0] && species.parts[0] && species.encodings[1]);
        for (const char *const *name = species.encodings; *name; name++) {
            OK(evo_genome_random(species.name, *name, 1, NULL, &genome));
            evo_genome_free(genome);
        }
        for (const char *const *name = species.starters; *name; name++, starters++) {
            OK(evo_genome_starter(species.name, *name, &genome));
            evo_genome_free(genome);
        }
    }
    CHECK(starters >= 12 && evo_setting_count() > 20);
    for (size_t index = 0; index < evo_setting_count(); index++) {
        EvoSettingInfo it;
        EvoBuffer *value;
        OK(evo_setting_info(index, &it, sizeof it));
        CHECK(*it.help && *it.takes && (it.kind == EVO_SETTING_CHOICE) == (it.options[0] != NULL));
        const char *text = it.options[0] ? it.options[1] : it.default_value;
        const int is_style = it.scope == EVO_SCOPE_STYLE;
        OK(is_style ? evo_style_set(style, it.name, text)
                    : evo_breeding_set(breeding, it.name, text));
        OK(is_style ? evo_style_get(style, it.name, &value)
                    : evo_breeding_get(breeding, it.name, &value));
        SAME(evo_buffer_data(value), text);
        evo_buffer_free(value);
    }
    evo_breeding_free(breeding);
    evo_style_free(style);
}

static void images_and_picbreeder_go_through_memory(void) {
    const char *xml = "<data><genome><nodes><node type='in' label='x'><marking branch='1' id='1'/>"
                      "<activation>identity(x)</activation></node>"
                      "<node type='out' label='ink'><marking branch='1' id='2'/>"
                      "<activation>sin(x)</activation></node></nodes><links><link>"
                      "<source branch='1' id='1'/><target branch='1' id='2'/><weight>2</weight>"
                      "</link></links></genome></data>";
    EvoGenome *pattern;
    EvoImage *image, *inverted, *read;
    EvoBuffer *file;
    const float linear = 0;
    OK(evo_genome_from_picbreeder(xml, strlen(xml), &pattern));
    OK(evo_genome_to_image(pattern, NULL, &image));
    OK(evo_image_filter(image, "invert", &linear, 1, &inverted));
    OK(evo_image_to_bytes(inverted, "rgb", &file));
    OK(evo_image_from_bytes(evo_buffer_data(file), evo_buffer_size(file), &read));
    CHECK(evo_image_pixels(read)[0] == 255 - evo_image_pixels(image)[0]);
    evo_buffer_free(file);
    evo_image_free(read);
    evo_image_free(inverted);
    evo_image_free(image);
    evo_genome_free(pattern);
}

int main(void) {
    CHECK(evo_abi_version() == EVO_ABI_VERSION && strchr(evo_version(), '.'));
    OK(evo_genome_random("building", NULL, 1, NULL, &house));
    plain = grown(NULL);
    every_choice_of_axes_shows_the_same_house();
    the_engines_get_their_units_rows_and_colours();
    options_of_another_version_are_read_as_far_as_they_go();
    copies_fill_the_callers_memory();
    the_catalogue_names_only_what_works();
    images_and_picbreeder_go_through_memory();
    evo_mesh_free(plain);
    evo_genome_free(house);
    puts("passed");
    return EXIT_SUCCESS;
}
