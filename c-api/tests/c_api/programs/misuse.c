// A wrong name or an impossible request gives a status and a cause, and writes no output.

#include <math.h>

#include "check.h"

#define INVALID(call, cause) FAILS(call, EVO_STATUS_INVALID_ARGUMENT, cause)

static EvoGenome *artefact, *pattern;
static EvoStyle *style;
static EvoBreeding *breeding;

// Every call that is given one of these fails, so they must all keep their first value.
static struct {
    EvoGenome *genome;
    EvoBuffer *buffer;
    EvoMesh *mesh;
    EvoImage *image;
    EvoVoxels *voxels;
    const char *text;
    double number;
} out, untouched;

static void wrong_names_and_values(void) {
    INVALID(evo_genome_random("dragon", NULL, 1, NULL, &out.genome), "no species \"dragon\"");
    INVALID(evo_genome_random("pattern", "cubist", 1, NULL, &out.genome), "encoding \"cubist\"");
    INVALID(evo_style_set(style, "shine", "1"), "no setting \"shine\"");
    INVALID(evo_style_set(style, "strength", "1"), "is a breeding setting");
    INVALID(evo_breeding_set(breeding, "size", "8"), "is a style setting");
    INVALID(evo_style_set_number(style, "size", 1.5), "a whole number");
    INVALID(evo_style_set_number(style, "scale", NAN), "scale cannot be");
    INVALID(evo_genome_trait_text(artefact, "wings", &out.text), "no trait \"wings\"");
    INVALID(evo_genome_trait_number(artefact, "color", &out.number), "is a label");
    INVALID(evo_genome_to_bytes(artefact, "bmp", NULL, &out.buffer), "bmp");
    INVALID(evo_genome_export_to(artefact, "a.bmp", NULL), "a.bmp");
    INVALID(evo_genome_save(artefact, "a.glb"), "cannot hold a genome");
    INVALID(evo_genome_from_bytes("{}", (size_t)-1, &out.genome), "negative");
}

static void indices_past_the_end(void) {
    EvoMesh *mesh;
    OK(evo_genome_to_mesh(pattern, NULL, NULL, &mesh));
    FAILS(evo_mesh_part_name(mesh, evo_mesh_part_count(mesh)), NULL, "`part` is");
    FAILS(evo_genome_trait_name(pattern, evo_genome_trait_count(pattern)), NULL, "`index` is");
    evo_mesh_free(mesh);
}

static void impossible_requests(void) {
    FAILS(evo_genome_crossed(artefact, pattern, 1, NULL, &out.genome), EVO_STATUS_INCOMPATIBLE,
          "same species");
    FAILS(evo_genome_to_voxels(pattern, NULL, &out.voxels), EVO_STATUS_UNSUPPORTED, "no voxels");
    FAILS(evo_genome_load("absent.evo", &out.genome), EVO_STATUS_IO, "absent.evo");
    FAILS(evo_genome_save(artefact, "."), EVO_STATUS_IO, "cannot write");
    FAILS(evo_genome_from_bytes(NULL, 0, &out.genome), EVO_STATUS_MALFORMED, "empty");
}

int main(void) {
    memset(&out, 0x5a, sizeof out);
    memset(&untouched, 0x5a, sizeof untouched);
    OK(evo_genome_random("artefact", NULL, 1, NULL, &artefact));
    OK(evo_genome_random("pattern", NULL, 1, NULL, &pattern));
    OK(evo_style_new(&style));
    OK(evo_breeding_new(&breeding));

    wrong_names_and_values();
    indices_past_the_end();
    impossible_requests();
    CHECK(memcmp(&out, &untouched, sizeof out) == 0);

    evo_breeding_free(breeding);
    evo_style_free(style);
    evo_genome_free(pattern);
    evo_genome_free(artefact);
    puts("passed");
    return EXIT_SUCCESS;
}
