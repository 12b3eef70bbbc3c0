// Breeds an artefact from two random parents, grows its mesh, and writes child.evo and child.glb.

#include <stdio.h>
#include <stdlib.h>

#include "evoforge.h"

static void check(EvoStatus status) {
    if (status != EVO_STATUS_OK) {
        fprintf(stderr, "error: %s\n", evo_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    EvoGenome *mother, *father, *hybrid, *child;
    check(evo_genome_random("artefact", NULL, 1, NULL, &mother));
    check(evo_genome_random("artefact", NULL, 2, NULL, &father));
    check(evo_genome_crossed(mother, father, 3, NULL, &hybrid));
    check(evo_genome_mutated(hybrid, 4, NULL, &child));

    double volume;
    check(evo_genome_trait_number(child, "volume", &volume));
    printf("%s %s, volume %g\n", evo_genome_species(child), evo_genome_id(child), volume);

    EvoStyle *style;
    check(evo_style_new(&style));
    check(evo_style_set(style, "surface", "blocky"));
    check(evo_style_set_number(style, "scale", 2.0));

    // A game would upload evo_mesh_positions, _normals, _colors and _indices here.
    EvoMesh *mesh;
    check(evo_genome_to_mesh(child, style, NULL, &mesh));
    printf("%zu triangles\n", evo_mesh_index_count(mesh) / 3);

    check(evo_genome_save(child, "child.evo"));
    check(evo_genome_export_to(child, "child.glb", style));

    evo_mesh_free(mesh);
    evo_style_free(style);
    evo_genome_free(child);
    evo_genome_free(hybrid);
    evo_genome_free(father);
    evo_genome_free(mother);
    return EXIT_SUCCESS;
}
