// Background jobs, on the library's threads and on none.

#include "check.h"

enum { COUNT = 6 };

static EvoGenomes *litter;
static const EvoGenome *swords[COUNT];

// The process's threads, or -1 where the system does not tell.
static int thread_count(void) {
    int count = -1;
    char line[256];
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status) && sscanf(line, "Threads: %d", &count) != 1)
        continue;
    if (status) fclose(status);
    return count;
}

static void expect_mesh(const EvoJob *job, size_t index) {
    EvoMesh *taken, *direct;
    OK(evo_job_take_mesh(job, index, &taken));
    OK(evo_genome_to_mesh(swords[index], NULL, NULL, &direct));
    size_t count = evo_mesh_vertex_count(direct);
    CHECK(evo_mesh_vertex_count(taken) == count);
    CHECK(memcmp(evo_mesh_positions(taken), evo_mesh_positions(direct), 12 * count) == 0);
    evo_mesh_free(direct);
    evo_mesh_free(taken);
}

static void a_host_runs_the_tasks_itself(void) {
    EvoPool *pool;
    EvoJob *job;
    EvoMesh *mesh;
    EvoImage *image;
    OK(evo_pool_new(0, &pool));
    OK(evo_job_meshes(pool, swords, COUNT, NULL, NULL, &job));
    CHECK(evo_job_task_count(job) == COUNT && evo_job_pending_count(job) == COUNT &&
          thread_count() <= 1);
    FAILS(evo_job_take_mesh(job, 0, &mesh), EVO_STATUS_PENDING, "not finished");
    CHECK(evo_pool_work(pool) && evo_pool_work(pool) && evo_job_pending_count(job) == COUNT - 2);
    FAILS(evo_job_take_image(job, 0, &image), EVO_STATUS_INVALID_ARGUMENT, "evo_job_take_mesh");
    expect_mesh(job, 0);
    FAILS(evo_job_take_mesh(job, 0, &mesh), EVO_STATUS_INVALID_STATE, "taken");
    OK(evo_job_cancel(job));
    CHECK(evo_job_pending_count(job) == 0 && !evo_pool_work(pool));
    FAILS(evo_job_take_mesh(job, 2, &mesh), EVO_STATUS_CANCELLED, "cancelled");
    evo_pool_free(pool);
    expect_mesh(job, 1);
    evo_job_free(job);
}

static void a_pools_threads_need_no_help_and_end_with_it(void) {
    EvoPool *pool;
    EvoJob *meshes, *images, *children, *too_many, *abandoned;
    EvoStyle *style;
    EvoImage *image;
    EvoGenomes *taken, *direct;
    OK(evo_pool_new(3, &pool));
    CHECK(thread_count() == 4 || thread_count() == -1);
    OK(evo_style_new(&style));
    OK(evo_style_set(style, "size", "24"));
    OK(evo_job_meshes(pool, swords, COUNT, NULL, NULL, &meshes));
    OK(evo_job_images(pool, swords, COUNT, style, &images));
    OK(evo_job_litter(pool, swords[0], swords[1], 3, 9, NULL, &children));
    OK(evo_job_litter(pool, swords[0], NULL, 9999, 9, NULL, &too_many));
    evo_style_free(style);
    while (evo_job_pending_count(meshes) > 0) thread_count();
    for (size_t index = 0; index < COUNT; index++) expect_mesh(meshes, index);

    OK(evo_job_wait(images));
    OK(evo_job_take_image(images, COUNT - 1, &image));
    CHECK(evo_image_height(image) == 24);
    OK(evo_job_wait(children));
    OK(evo_job_take_litter(children, &taken));
    OK(evo_genome_litter(swords[0], swords[1], 3, 9, NULL, &direct));
    SAME(evo_genome_id(evo_genomes_at(taken, 2)), evo_genome_id(evo_genomes_at(direct, 2)));
    OK(evo_job_wait(too_many));
    FAILS(evo_job_take_litter(too_many, &taken), EVO_STATUS_INVALID_ARGUMENT, "too many");

    OK(evo_job_images(pool, swords, COUNT, NULL, &abandoned));
    evo_job_free(abandoned);
    OK(evo_job_images(pool, swords, COUNT, NULL, &abandoned));
    evo_pool_free(pool);
    CHECK(evo_job_pending_count(abandoned) == 0);
    evo_job_free(abandoned);
    evo_job_free(too_many);
    evo_job_free(children);
    evo_job_free(images);
    evo_job_free(meshes);
    evo_genomes_free(direct);
    evo_genomes_free(taken);
    evo_image_free(image);
}

int main(void) {
    EvoGenome *parent;
    OK(evo_genome_random("sword", NULL, 1, NULL, &parent));
    OK(evo_genome_litter(parent, NULL, COUNT, 2, NULL, &litter));
    for (size_t index = 0; index < COUNT; index++) swords[index] = evo_genomes_at(litter, index);
    a_host_runs_the_tasks_itself();
    a_pools_threads_need_no_help_and_end_with_it();
    evo_genomes_free(litter);
    evo_genome_free(parent);
    puts("passed");
    return EXIT_SUCCESS;
}
