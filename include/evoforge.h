// Evoforge: breed game content. Licensed under MIT OR Apache-2.0.
// Generated from c-api/src; to update it, run the tests with EVOFORGE_BLESS=1.
//
// These rules hold for every function:
// - One that returns an EvoStatus writes `*out` only on success, and on failure changes nothing.
//   evo_last_error() explains a failure.
// - A getter given a NULL handle or an index out of range returns 0 or NULL, and sets that message.
// - A pointer may be NULL only where its comment says so, or if it leads to an array of 0 items. Any
//   other NULL is a failure, not a crash.
// - Text, paths included, is UTF-8 and ends with a zero byte. No pointer that you pass is kept.
// - Free each handle that you get through `out` once, with its `_free`, which also accepts NULL.
// - A struct that goes with its size may be that of an older header: what it lacks has its default.
// - Any number of threads may use a handle through a const pointer at once. A call that takes it
//   without const must be the only one using it. No handle is tied to the thread that made it.
// - A call does all its work on the calling thread. Only an EvoPool has threads, if you ask for them.
// - Your floating-point mode, such as flush-to-zero, changes no result, and is left as it was.
// - Once every handle is freed and no call is running, the library can be unloaded.

#ifndef EVOFORGE_H
#define EVOFORGE_H

#include <stddef.h>
#include <stdint.h>

// The ABI that this header describes. It rises when functions or fields are added. None is ever
// changed or removed, so a library serves every header up to its own number.
#define EVO_ABI_VERSION 1

// A seed's size as a share of the grown thing's.
#define EVO_SEED_SCALE 0.4

// The most points that a hull has.
#define EVO_HULL_POINTS 50

// In place of a part's number: all of the mesh.
#define EVO_WHOLE_MESH -1

// The rating of a place that has none.
#define EVO_UNRATED -1.0

// The most genomes in a family tree.
#define EVO_TREE_PLACES 121

// In place of the time: flowers do not grow while the game is closed.
#define EVO_NO_CLOCK -1.0

// Open space, which nothing can enter.
#define EVO_GROUND_EMPTY 0

// Ground to walk on.
#define EVO_GROUND_SOLID 1

// Ground that scenery blocks.
#define EVO_GROUND_SCENERY 2

// How often `evo_play_tick` is to be called.
#define EVO_TICKS_PER_SECOND 30

// How a call went. Later versions may add failures, so test against `EVO_STATUS_OK`.
enum EvoStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Success.
    EVO_STATUS_OK = 0,
    // A null pointer, text that is not UTF-8, an unknown name or a value out of range was passed.
    EVO_STATUS_INVALID_ARGUMENT = 1,
    // Data is broken, cut short or not of the expected format.
    EVO_STATUS_MALFORMED = 2,
    // Data is past one of the limits.
    EVO_STATUS_TOO_LARGE = 3,
    // Data comes from a later release.
    EVO_STATUS_NEWER_FORMAT = 4,
    // Two genomes differ in species or encoding, so they do not cross.
    EVO_STATUS_INCOMPATIBLE = 5,
    // The species does not grow what was asked for.
    EVO_STATUS_UNSUPPORTED = 6,
    // A file could not be read or written, or a thread could not be started.
    EVO_STATUS_IO = 7,
    // A bug in Evoforge was caught. Your handles remain valid.
    EVO_STATUS_INTERNAL = 8,
    // The action is not possible as things stand, such as watering an empty pot.
    EVO_STATUS_INVALID_STATE = 9,
    // Your array has too little room. The message says how much it needs.
    EVO_STATUS_SHORT_BUFFER = 10,
    // A task has not finished yet.
    EVO_STATUS_PENDING = 11,
    // A task was cancelled before it began, or your fitness function ended a search's step.
    EVO_STATUS_CANCELLED = 12,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum EvoStatus EvoStatus;
#else
typedef int32_t EvoStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A population of 2 to 64 places, counted from 0. It takes picks or ratings and gives the next
// generation, with locks and undo. One thread may change it, or any number read it.
typedef struct EvoBreeder EvoBreeder;

// How new genomes are made: mutation strength, the breeder's name, and limits on form.
//
// One thread may change it, or any number read it.
typedef struct EvoBreeding EvoBreeding;

// Bytes or text that the library made for you. It never changes, so threads can share it.
typedef struct EvoBuffer EvoBuffer;

// How games are designed: settings, a media folder and a lexicon.
//
// One thread may change it, or any number read it.
typedef struct EvoDesign EvoDesign;

// The design of one game. It advances only when it is stepped, so to cancel it, free it.
//
// One thread at a time may step it, or any number read it.
typedef struct EvoDesigner EvoDesigner;

// A game, with every file of its folder. It never changes, so threads can share it.
typedef struct EvoGame EvoGame;

// One individual: its species, encoding, genes and origin. It never changes, so threads can share it.
typedef struct EvoGenome EvoGenome;

// A list of genomes. It never changes, so threads can share it.
typedef struct EvoGenomes EvoGenomes;

// What a search looks for. One thread may change it, or any number read it.
typedef struct EvoGoal EvoGoal;

// A picture. It never changes, so threads can share it.
typedef struct EvoImage EvoImage;

// Genomes of any species, counted from 0, each with its growth and likes. One thread may change it,
// or any number read it.
typedef struct EvoInventory EvoInventory;

// A batch of tasks, counted from 0, that runs in the background. Threads can share it.
//
// It has copies of what it was given, so those can be changed or freed at once.
typedef struct EvoJob EvoJob;

// The genomes that were added to it, and how they are related. One thread may change it, or any
// number read it.
typedef struct EvoLineage EvoLineage;

// Indexed triangles, laid out as its `EvoMeshOptions` asked. It never changes, so threads can share it.
//
// Its arrays are tightly packed. Its parts are named runs of indices, to which a game can give
// materials of its own. Together they cover all indices, in order.
typedef struct EvoMesh EvoMesh;

// One try at a level, by the rules that the designer's simulated player won it under.
//
// The same inputs always lead to the same end. One thread may tick it, or any number read it.
typedef struct EvoPlay EvoPlay;

// Runs jobs in the order of their making, on its own threads or on yours. Threads can share it.
typedef struct EvoPool EvoPool;

// Holds one flower, and the seedlings that it offers. One thread may change it, or any number read it.
//
// An action that is not possible as things stand gives `EVO_STATUS_INVALID_STATE`.
// A library that was built without flowers has no `evo_pot_` functions.
typedef struct EvoPot EvoPot;

// A search for unlike genomes that meet a goal. It advances only within `evo_search_step`, so to
// cancel it, stop calling that. One thread may step it, or any number read it.
typedef struct EvoSearch EvoSearch;

// How a game draws genomes: size, detail, palette and the like.
//
// One style can serve every species, since each reads only the settings that it has.
// One thread may change it, or any number read it.
typedef struct EvoStyle EvoStyle;

// A block of coloured cubes, cropped to those that are filled.
//
// It stands on the origin, centred in X and Z, as the same genome's mesh does.
// Its axes are always Y up and right-handed. It never changes, so threads can share it.
typedef struct EvoVoxels EvoVoxels;

// A kind of content. Its text and lists are valid while the library is loaded.
typedef struct {
    // As `evo_genome_random` takes it.
    const char *name;
    // One line on what it is.
    const char *summary;
    // Its encodings, the default first. This list and those below end with NULL.
    const char *const *encodings;
    // The names of the settings that it reads.
    const char *const *settings;
    // The names that the parts of its meshes can have.
    const char *const *parts;
    // The names that `evo_genome_starter` takes for it.
    const char *const *starters;
} EvoSpeciesInfo;

// Which handle a setting belongs in. One of `EVO_SCOPE_*`.
typedef int32_t EvoScope;

// What a setting takes. Later versions may add kinds; all but an image can be set from text.
// One of `EVO_SETTING_*`.
typedef int32_t EvoSettingKind;

// A setting. Its text and list are valid while the library is loaded.
typedef struct {
    // It means the same in every species that has it.
    const char *name;
    // One line on what it does.
    const char *help;
    // What it takes, in words.
    const char *takes;
    // Its default, as text.
    const char *default_value;
    // The words of a choice, and then NULL.
    const char *const *options;
    // Where it is set.
    EvoScope scope;
    // What it takes.
    EvoSettingKind kind;
    // The least of a range, or 0.
    double min;
    // The most of a range, or 0.
    double max;
} EvoSettingInfo;

// Which axis is up. One of `EVO_UP_*`.
typedef int32_t EvoUp;

// The handedness of the axes. Either gives the same object, and not its mirror image.
// One of `EVO_HANDEDNESS_*`.
typedef int32_t EvoHandedness;

// The order of a triangle's corners, on screen, when it is seen from its front.
// One of `EVO_WINDING_*`.
typedef int32_t EvoWinding;

// The encoding of vertex colours. Textures are always sRGB. One of `EVO_COLOR_SPACE_*`.
typedef int32_t EvoColorSpace;

// Where V is 0. A part's texture has that row first, so it can always be uploaded as it is.
// One of `EVO_UV_ORIGIN_*`.
typedef int32_t EvoUvOrigin;

// How much of a style's detail a mesh keeps. One of `EVO_DETAIL_*`.
typedef int32_t EvoDetail;

// The layout of a mesh. Get one from `evo_mesh_options_for`. In each field but `size`, 0 is the default.
typedef struct {
    // `sizeof(EvoMeshOptions)`.
    uint32_t size;
    // Which axis is up.
    EvoUp up;
    // The handedness of the axes.
    EvoHandedness handedness;
    // The order of a triangle's corners.
    EvoWinding winding;
    // The encoding of vertex colours.
    EvoColorSpace color_space;
    // Where V is 0.
    EvoUvOrigin uv_origin;
    // How much detail to keep.
    EvoDetail detail;
    // 100 for centimetres, and from 0.001 to 10,000.
    float units_per_metre;
} EvoMeshOptions;

// One vertex of an interleaved buffer: 36 bytes, with no padding.
typedef struct {
    // X, Y and Z.
    float position[3];
    // Of length 1.
    float normal[3];
    // Zeros if the mesh has no UVs.
    float uv[2];
    // R, G, B and A.
    uint8_t color[4];
} EvoVertex;

// Whose conventions `evo_mesh_options_for` gives. One of `EVO_ENGINE_*`.
typedef int32_t EvoEngine;

// How a player chooses. One of `EVO_SELECTION_*`.
typedef int32_t EvoSelection;

// Which relatives are meant. One of `EVO_KIN_*`.
typedef int32_t EvoKin;

// Where a genome stands in a family tree.
typedef struct {
    // Counted from the top, where the oldest are.
    uint32_t row;
    // In widths of one place.
    float column;
    // The indices of its first and second parent, each -1 if that is not in the tree.
    int32_t parents[2];
} EvoTreePlace;

// Scores a genome that has the wanted traits: writes `*score` and returns 0. Higher is better, and
// NaN refuses the genome. Any other return ends the step with `EVO_STATUS_CANCELLED`.
//
// `genome` is valid until it returns. It must not throw or `longjmp`.
typedef int32_t (*EvoFitness)(const EvoGenome *genome, void *user, double *score);

// The look of a pot. One of `EVO_POT_STYLE_*`.
typedef int32_t EvoPotStyle;

// How fast a flower grows. Get one from `evo_pot_rules`.
typedef struct {
    // `sizeof(EvoPotRules)`.
    uint32_t size;
    // Fills the gap before the next field, and is ignored.
    uint32_t padding;
    // From sprout to adult, at a speed of 1. It is 60 by default.
    double grow_seconds;
    // How long a watering lasts. It is 15 by default.
    double wet_seconds;
    // The speed in wet soil. It is 2 by default.
    double wet_speed;
    // The speed in dry soil. It is 1 by default; with 0, nothing grows without water.
    double dry_speed;
} EvoPotRules;

// A level. Its text and arrays are valid until the game is freed.
typedef struct {
    // What is new here, as a sentence or two for the player.
    const char *hint;
    // One of `EVO_GROUND_*` for each cell, row by row.
    const uint8_t *cells;
    // For each cell, its index in the `zones` of the game's JSON.
    const uint8_t *zones;
    // Inputs that win the level: for each tick, the two floats that `evo_play_tick` takes.
    const float *solution;
    // The number of those ticks.
    size_t solution_ticks;
    // Cells in a row.
    uint32_t columns;
    // Rows of cells.
    uint32_t rows;
    // The column and row where the player begins.
    uint32_t start[2];
    // The column and row where the player must go.
    uint32_t exit[2];
} EvoLevelInfo;

// How a level stands. One of `EVO_PLAY_*`.
typedef int32_t EvoPlayStatus;

// The player, and how the level stands.
typedef struct {
    // Whether it goes on.
    EvoPlayStatus status;
    // Ticks played.
    uint32_t ticks;
    // Points won in this try.
    uint32_t score;
    // How many more keys open the exit.
    uint32_t keys_needed;
    // The player's column and row. The middle of the first cell is (0.5, 0.5).
    float position[2];
} EvoPlayInfo;

// Something in a level other than the player.
typedef struct {
    // Its index in the `entity_looks` of the game's JSON: 0 for a prize, and 1 for a danger.
    uint32_t type_index;
    // 0 once it has been collected or destroyed.
    int32_t is_present;
    // Its column and row, as the player's.
    float position[2];
} EvoEntityInfo;

// What happened. One of `EVO_EVENT_*`; ignore any that a later version adds.
typedef int32_t EvoEventKind;

// Something to show and to sound.
typedef struct {
    // The rule that fired, such as "shield", or NULL. It is valid while the library is loaded.
    const char *rule;
    // What happened.
    EvoEventKind kind;
    // The index of the entity that it is about, or -1.
    int32_t entity;
} EvoEventInfo;

// On or off.
#define EVO_SETTING_FLAG 0

// A whole number from `min` to `max`.
#define EVO_SETTING_INTEGER 1

// Any number from `min` to `max`.
#define EVO_SETTING_NUMBER 2

// One of `options`.
#define EVO_SETTING_CHOICE 3

// One line of up to `max` characters.
#define EVO_SETTING_TEXT 4

// Colours, such as "#1a1c2c,#f4f4f4".
#define EVO_SETTING_PALETTE 5

// A width and a depth, such as "20x12", each 0 or from `min` to `max`.
#define EVO_SETTING_EXTENT 6

// An image, for `evo_style_set_image`.
#define EVO_SETTING_IMAGE 7

// An `EvoBreeding`.
#define EVO_SCOPE_BREEDING 0

// An `EvoStyle`.
#define EVO_SCOPE_STYLE 1

// An `EvoDesign`.
#define EVO_SCOPE_DESIGN 2

// Y is up, and the front faces +Z.
#define EVO_UP_Y 0

// Z is up, and the front faces -Y if right-handed or +Y if left-handed.
#define EVO_UP_Z 1

// As in OpenGL, glTF and Blender.
#define EVO_HANDEDNESS_RIGHT 0

// As in Unity and Unreal.
#define EVO_HANDEDNESS_LEFT 1

// As in OpenGL and Unreal.
#define EVO_WINDING_COUNTER_CLOCKWISE 0

// As in Unity and Direct3D.
#define EVO_WINDING_CLOCKWISE 1

// As colours are written and stored.
#define EVO_COLOR_SPACE_SRGB 0

// Ready for lighting.
#define EVO_COLOR_SPACE_LINEAR 1

// At a texture's top.
#define EVO_UV_ORIGIN_TOP 0

// At its bottom, as in Unity.
#define EVO_UV_ORIGIN_BOTTOM 1

// All of it.
#define EVO_DETAIL_FULL 0

// Enough for something small or far away.
#define EVO_DETAIL_LOW 1

// Enough for a concave collider.
#define EVO_DETAIL_COLLISION 2

// Y up, right-handed, counter-clockwise, sRGB, V from the top, in metres: the defaults.
#define EVO_ENGINE_OPENGL 0

// Y up, left-handed, clockwise, linear, V from the bottom, in metres.
#define EVO_ENGINE_UNITY 1

// Z up, left-handed, counter-clockwise, linear, V from the top, in centimetres.
#define EVO_ENGINE_UNREAL 2

// By picking the parents.
#define EVO_SELECTION_PICKS 0

// By ratings of 1 for good and 0 for bad.
#define EVO_SELECTION_GOOD_OR_BAD 1

// By ratings of 0 to 5 stars.
#define EVO_SELECTION_STARS 2

// By ratings anywhere from 0 to 1.
#define EVO_SELECTION_SLIDER 3

// Those of its parents that are known, the first first.
#define EVO_KIN_PARENTS 0

// Its children.
#define EVO_KIN_CHILDREN 1

// Each ancestor once, the nearest first.
#define EVO_KIN_ANCESTORS 2

// Each descendant once, the nearest first.
#define EVO_KIN_DESCENDANTS 3

// Tapered clay with a collar, on a saucer.
#define EVO_POT_STYLE_TERRACOTTA 0

// A round bowl with a blue glaze.
#define EVO_POT_STYLE_GLAZED_BOWL 1

// A square box of planks.
#define EVO_POT_STYLE_WOODEN_PLANTER 2

// A fluted urn on a plinth.
#define EVO_POT_STYLE_STONE_URN 3

// It goes on.
#define EVO_PLAY_PLAYING 0

// The player has reached the exit.
#define EVO_PLAY_WON 1

// The player has died.
#define EVO_PLAY_DEAD 2

// An entity's rule had its effect. One that acts while the player is near fires on each such tick.
#define EVO_EVENT_FIRED 0

// The player took an entity.
#define EVO_EVENT_COLLECTED 1

// An entity was defeated, blown up or eaten.
#define EVO_EVENT_DESTROYED 2

// The last key was found.
#define EVO_EVENT_EXIT_OPENED 3

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The cause of the latest failure on this thread, or "" if there has been none. Never NULL.
//
// The text is valid until the next failure on this thread. A success leaves it as it is.
const char *evo_last_error(void);

// The library's own `EVO_ABI_VERSION`. A host needs it to be at least that of its header.
uint32_t evo_abi_version(void);

// The release, such as "0.1.0". Valid while the library is loaded.
const char *evo_version(void);

// Panics inside the library, so that a host can check that its build survives a bug of ours.
//
// Gives `EVO_STATUS_INTERNAL`, and prints the panic to stderr as any would.
EvoStatus evo_test_panic(void);

// The number of species. They are counted from 0.
size_t evo_species_count(void);

// Describes a species. `out_size` is `sizeof *out`.
EvoStatus evo_species_info(size_t index, EvoSpeciesInfo *out, size_t out_size);

// The number of settings, of all species and both scopes. They are counted from 0.
size_t evo_setting_count(void);

// Describes a setting. `out_size` is `sizeof *out`.
EvoStatus evo_setting_info(size_t index, EvoSettingInfo *out, size_t out_size);

// 32 hexadecimal digits that identify this individual. Valid until the genome is freed.
const char *evo_genome_id(const EvoGenome *genome);

// 32 hexadecimal digits that identify its content, for caches. Valid until the genome is freed.
const char *evo_genome_fingerprint(const EvoGenome *genome);

// The name of its species. Valid until the genome is freed.
const char *evo_genome_species(const EvoGenome *genome);

// The name of its encoding. Valid until the genome is freed.
const char *evo_genome_encoding(const EvoGenome *genome);

// The name of whoever bred it, or "". Valid until the genome is freed.
const char *evo_genome_breeder(const EvoGenome *genome);

// 0 for a starter, and otherwise one more than the later parent's generation.
uint32_t evo_genome_generation(const EvoGenome *genome);

// The seed of the step that made it.
uint64_t evo_genome_seed(const EvoGenome *genome);

// 0 for a starter, 1 after a mutation, and 2 after a cross.
size_t evo_genome_parent_count(const EvoGenome *genome);

// A parent's id. Valid until the genome is freed.
const char *evo_genome_parent_id(const EvoGenome *genome, size_t index);

// Makes another handle to the same individual, cheaply. Free it with `evo_genome_free`.
EvoStatus evo_genome_copy(const EvoGenome *genome, EvoGenome **out);

// Frees a genome. Its offspring, and whatever grew from it, stay valid.
void evo_genome_free(EvoGenome *genome);

// Makes a starter of a species, such as "artefact". Free it with `evo_genome_free`.
//
// `encoding` and `breeding` may be NULL for the defaults.
// The genome that a seed gives may change between releases, so keep the genome, not the seed.
EvoStatus evo_genome_random(const char *species,
                            const char *encoding,
                            uint64_t seed,
                            const EvoBreeding *breeding,
                            EvoGenome **out);

// Gives one of the picked starters that `evo_species_info` lists. Free it with `evo_genome_free`.
EvoStatus evo_genome_starter(const char *species, const char *name, EvoGenome **out);

// Makes a child, one mutation away from its parent. Free it with `evo_genome_free`.
//
// `breeding` may be NULL for the defaults.
EvoStatus evo_genome_mutated(const EvoGenome *parent,
                             uint64_t seed,
                             const EvoBreeding *breeding,
                             EvoGenome **out);

// Makes a child that takes after both parents. Free it with `evo_genome_free`.
//
// `breeding` may be NULL for the defaults.
// Gives `EVO_STATUS_INCOMPATIBLE` unless the parents share their species and encoding.
EvoStatus evo_genome_crossed(const EvoGenome *first,
                             const EvoGenome *second,
                             uint64_t seed,
                             const EvoBreeding *breeding,
                             EvoGenome **out);

// Reads a file: a .evo, a share code, or a PNG that carries a genome, whatever its name.
//
// Everything is checked, so it may come from a stranger. Free the genome with `evo_genome_free`.
EvoStatus evo_genome_load(const char *path, EvoGenome **out);

// Like `evo_genome_load`, from the `size` bytes at `data`.
EvoStatus evo_genome_from_bytes(const void *data, size_t size, EvoGenome **out);

// Like `evo_genome_load`, from a share code or the text of a .evo file.
//
// Spaces, line breaks and words around a code are skipped.
EvoStatus evo_genome_from_code(const char *code, EvoGenome **out);

// Converts Picbreeder's XML, zipped or not, to a "classic" pattern. Free it with `evo_genome_free`.
EvoStatus evo_genome_from_picbreeder(const void *data, size_t size, EvoGenome **out);

// Writes a file that `evo_genome_load` reads: a picture if `path` ends in .png, else .evo text.
//
// The file is written whole or not at all, and missing folders are made.
EvoStatus evo_genome_save(const EvoGenome *genome, const char *path);

// Makes one line of text that holds the whole genome. Free it with `evo_buffer_free`.
EvoStatus evo_genome_to_code(const EvoGenome *genome, EvoBuffer **out);

// Makes the contents of a file in memory. Free them with `evo_buffer_free`.
//
// `format` is an extension: "evo" or "png", which hold the genome; "glb", "obj" or "ac" for its
// mesh; "rgb" for an SGI image; "glsl" or "gdshader" for a pattern or a flower as a shader; or
// "scm" for a texture's script for GIMP.
// `style` may be NULL for the defaults.
// OBJ and AC3D in memory have no textures; `evo_genome_export_to` writes them.
EvoStatus evo_genome_to_bytes(const EvoGenome *genome,
                              const char *format,
                              const EvoStyle *style,
                              EvoBuffer **out);

// Grows a genome into a file, in the format of its extension: see `evo_genome_to_bytes`.
//
// `style` may be NULL for the defaults.
// The file is written whole or not at all, and missing folders are made.
// A textured NAME.obj comes with NAME.obj.mtl, and a NAME.obj.PART.png for each texture.
// NAME.ac likewise comes with NAME.ac.PART.png.
EvoStatus evo_genome_export_to(const EvoGenome *genome, const char *path, const EvoStyle *style);

// Grows a closed mesh. Free it with `evo_mesh_free`.
//
// It stands on the origin, except that a sword's origin is in its grip.
// `style` and `options` may be NULL for the defaults. A flat species gives a textured panel.
EvoStatus evo_genome_to_mesh(const EvoGenome *genome,
                             const EvoStyle *style,
                             const EvoMeshOptions *options,
                             EvoMesh **out);

// Grows a picture. Free it with `evo_image_free`.
//
// `style` may be NULL for the defaults. A solid gives a lit view on a clear background.
EvoStatus evo_genome_to_image(const EvoGenome *genome, const EvoStyle *style, EvoImage **out);

// Grows voxels. Free them with `evo_voxels_free`.
//
// `style` may be NULL for the defaults. Gives `EVO_STATUS_UNSUPPORTED` if the species has none.
EvoStatus evo_genome_to_voxels(const EvoGenome *genome, const EvoStyle *style, EvoVoxels **out);

// Makes `count` children that resemble their parent, yet look like neither it nor each other.
//
// With a `partner`, they take after both. Free them with `evo_genomes_free`.
// `partner` and `breeding` may be NULL. `count` is at most 1,024.
EvoStatus evo_genome_litter(const EvoGenome *parent,
                            const EvoGenome *partner,
                            size_t count,
                            uint64_t seed,
                            const EvoBreeding *breeding,
                            EvoGenomes **out);

// Plants a genome: a litter of `count` seeds in a ring around it. Free them with `evo_genomes_free`.
//
// `offsets` has room for `capacity` points of three floats, and gets each seed's place on the ground.
// `breeding`, `style` and `options` may be NULL for the defaults. Seeds are shown at `EVO_SEED_SCALE`.
EvoStatus evo_genome_plant(const EvoGenome *parent,
                           size_t count,
                           uint64_t seed,
                           const EvoBreeding *breeding,
                           const EvoStyle *style,
                           const EvoMeshOptions *options,
                           float *offsets,
                           size_t capacity,
                           EvoGenomes **out);

// The number of genomes. They are counted from 0.
size_t evo_genomes_count(const EvoGenomes *genomes);

// One of them. It belongs to the list, and is valid until that is freed; `evo_genome_copy` keeps it.
const EvoGenome *evo_genomes_at(const EvoGenomes *genomes,
                                size_t index);

// Frees a list, and the genomes in it.
void evo_genomes_free(EvoGenomes *genomes);

// Grows the mesh that is `weight`, from 0 to 1, of the way to `goal`. Free it with `evo_mesh_free`.
//
// Both must be artefacts, flowers, swords or patterns, and of one encoding.
// `style` and `options` may be NULL for the defaults. The mesh always has full detail.
EvoStatus evo_genome_morph_to_mesh(const EvoGenome *genome,
                                   const EvoGenome *goal,
                                   float weight,
                                   const EvoStyle *style,
                                   const EvoMeshOptions *options,
                                   EvoMesh **out);

// Like `evo_genome_morph_to_mesh`, for the picture. Free it with `evo_image_free`.
//
// `style` may be NULL for the defaults.
EvoStatus evo_genome_morph_to_image(const EvoGenome *genome,
                                    const EvoGenome *goal,
                                    float weight,
                                    const EvoStyle *style,
                                    EvoImage **out);

// The number of its traits: facts for a game's rules, which follow from the genes alone.
//
// The first call that asks about a genome's traits measures them.
size_t evo_genome_trait_count(const EvoGenome *genome);

// A trait's name, counted from 0 in alphabetical order. Valid until the genome is freed.
const char *evo_genome_trait_name(const EvoGenome *genome, size_t index);

// Reads a trait that is a number, such as "volume".
//
// Gives `EVO_STATUS_INVALID_ARGUMENT` if there is no such trait, or if it is a label.
EvoStatus evo_genome_trait_number(const EvoGenome *genome, const char *name, double *out);

// Reads any trait as text: a label's word, or a number's digits. Valid until the genome is freed.
//
// Gives `EVO_STATUS_INVALID_ARGUMENT` if there is no such trait.
EvoStatus evo_genome_trait_text(const EvoGenome *genome, const char *name, const char **out);

// Makes breeding settings, each at its default. Free them with `evo_breeding_free`.
EvoStatus evo_breeding_new(EvoBreeding **out);

// Sets a breeding setting of any type from text, such as "breeder" to "Ada".
//
// `evo_setting_info` lists the names and what each takes.
EvoStatus evo_breeding_set(EvoBreeding *breeding, const char *name, const char *value);

// Sets a breeding setting that is a number, such as "strength", or a flag (0 or 1).
EvoStatus evo_breeding_set_number(EvoBreeding *breeding, const char *name, double value);

// A setting's value or its default, as text. Free it with `evo_buffer_free`.
EvoStatus evo_breeding_get(const EvoBreeding *breeding, const char *name, EvoBuffer **out);

// Frees breeding settings. What was made with them stays valid.
void evo_breeding_free(EvoBreeding *breeding);

// Makes style settings, each at its default. Free them with `evo_style_free`.
EvoStatus evo_style_new(EvoStyle **out);

// Sets a style setting of any type but an image from text, such as "palette" to "#1a1c2c,#f4f4f4".
//
// `evo_setting_info` lists the names and what each takes.
EvoStatus evo_style_set(EvoStyle *style, const char *name, const char *value);

// Sets a style setting that is a number, such as "scale", or a flag (0 or 1).
EvoStatus evo_style_set_number(EvoStyle *style, const char *name, double value);

// Sets a style setting that is an image, such as a texture's "source", to a copy of `image`.
//
// `image` may be NULL to clear it.
EvoStatus evo_style_set_image(EvoStyle *style, const char *name, const EvoImage *image);

// A setting's value or its default, as text. Free it with `evo_buffer_free`.
EvoStatus evo_style_get(const EvoStyle *style, const char *name, EvoBuffer **out);

// Frees style settings. What was made with them stays valid.
void evo_style_free(EvoStyle *style);

// The contents: `evo_buffer_size` bytes, valid until the buffer is freed.
//
// A zero byte follows them, so text can be used as a C string.
const char *evo_buffer_data(const EvoBuffer *buffer);

// The number of bytes, without the zero that follows them.
size_t evo_buffer_size(const EvoBuffer *buffer);

// Frees a buffer and its contents.
void evo_buffer_free(EvoBuffer *buffer);

// Reads a PNG, JPEG, TGA, BMP, WebP or SGI file, whatever its name. Free it with `evo_image_free`.
//
// A photograph is turned upright. A damaged or oversized file is refused.
EvoStatus evo_image_load(const char *path, EvoImage **out);

// Like `evo_image_load`, from the `size` bytes at `data`.
EvoStatus evo_image_from_bytes(const void *data, size_t size, EvoImage **out);

// Copies your own pixels into an image. Free it with `evo_image_free`.
//
// `pixels` leads to `4 * width * height` bytes, laid out as `evo_image_pixels` gives them.
EvoStatus evo_image_from_pixels(uint32_t width,
                                uint32_t height,
                                const void *pixels,
                                EvoImage **out);

// Makes the contents of a file. `format` is "png", or "rgb" for SGI. Free them with `evo_buffer_free`.
EvoStatus evo_image_to_bytes(const EvoImage *image,
                             const char *format,
                             EvoBuffer **out);

// Applies a filter of docs/species/filters.md, given its `count` values. Free it with `evo_image_free`.
EvoStatus evo_image_filter(const EvoImage *image,
                           const char *filter,
                           const float *values,
                           size_t count,
                           EvoImage **out);

// The number of pixels in a row.
uint32_t evo_image_width(const EvoImage *image);

// The number of rows.
uint32_t evo_image_height(const EvoImage *image);

// Four bytes a pixel: R, G, B and A, in sRGB with straight alpha.
//
// Rows run from the top, with no padding. Valid until the image is freed.
const uint8_t *evo_image_pixels(const EvoImage *image);

// Two numbers: the column and row of a sword's grip, or of the foot of a flower's stem.
//
// NULL if the picture has no such pixel. Valid until the image is freed.
const uint32_t *evo_image_anchor(const EvoImage *image);

// The number of outlines, each a polygon around one part, for hit shapes. They are counted from 0.
size_t evo_image_outline_count(const EvoImage *image);

// The name of an outline's part, such as "blade". Valid until the image is freed.
const char *evo_image_outline_part(const EvoImage *image, size_t outline);

// The number of corners of an outline.
size_t evo_image_outline_point_count(const EvoImage *image, size_t outline);

// Two floats a corner: pixels from the picture's left and top. Valid until the image is freed.
const float *evo_image_outline_points(const EvoImage *image, size_t outline);

// Frees an image and its pixels. A part's texture belongs to its mesh, and must not be passed.
void evo_image_free(EvoImage *image);

// The number of vertices.
size_t evo_mesh_vertex_count(const EvoMesh *mesh);

// Three floats a vertex: X, Y and Z. Valid until the mesh is freed.
const float *evo_mesh_positions(const EvoMesh *mesh);

// Three floats a vertex: a direction of length 1. Valid until the mesh is freed.
const float *evo_mesh_normals(const EvoMesh *mesh);

// Four bytes a vertex: R, G, B and A, in the chosen colour space. Valid until the mesh is freed.
const uint8_t *evo_mesh_colors(const EvoMesh *mesh);

// The same as four floats from 0 to 1, which keep the dark shades of linear colours.
//
// Valid until the mesh is freed.
const float *evo_mesh_float_colors(const EvoMesh *mesh);

// Two floats a vertex, U and V. Textures repeat beyond 0 to 1. Valid until the mesh is freed.
//
// NULL if the mesh has none.
const float *evo_mesh_uvs(const EvoMesh *mesh);

// The number of indices, which is three times that of triangles.
size_t evo_mesh_index_count(const EvoMesh *mesh);

// Three vertex numbers a triangle, counted from 0. Valid until the mesh is freed.
const uint32_t *evo_mesh_indices(const EvoMesh *mesh);

// The number of parts. They are counted from 0.
size_t evo_mesh_part_count(const EvoMesh *mesh);

// A part's name, such as "body". Valid until the mesh is freed.
const char *evo_mesh_part_name(const EvoMesh *mesh, size_t part);

// Where a part starts in `evo_mesh_indices`.
size_t evo_mesh_part_first_index(const EvoMesh *mesh, size_t part);

// The number of indices in a part.
size_t evo_mesh_part_index_count(const EvoMesh *mesh, size_t part);

// The picture that a part's vertex colours multiply, or NULL if it has none.
//
// It belongs to the mesh: do not free it. Valid until the mesh is freed.
const EvoImage *evo_mesh_part_texture(const EvoMesh *mesh, size_t part);

// Frees a mesh, with its arrays and textures.
void evo_mesh_free(EvoMesh *mesh);

// Writes `evo_mesh_vertex_count` interleaved vertices to `vertices`, which has room for `capacity`.
EvoStatus evo_mesh_copy_vertices(const EvoMesh *mesh, EvoVertex *vertices, size_t capacity);

// Writes `evo_mesh_index_count` 16-bit indices to `indices`, which has room for `capacity`.
//
// Gives `EVO_STATUS_TOO_LARGE` for a mesh of over 65,535 vertices.
EvoStatus evo_mesh_copy_indices16(const EvoMesh *mesh, uint16_t *indices, size_t capacity);

// Finds up to `EVO_HULL_POINTS` outermost vertices, from which a physics engine makes a convex collider.
//
// `part` is a part's number, or `EVO_WHOLE_MESH`.
// `points` has room for `capacity` points of three floats, and `*out` is how many it then holds.
// For a concave collider, grow a mesh with `EVO_DETAIL_COLLISION`.
EvoStatus evo_mesh_copy_hull(const EvoMesh *mesh,
                             int32_t part,
                             float *points,
                             size_t capacity,
                             size_t *out);

// Fills in the options that suit an engine. `out_size` is `sizeof *out`.
EvoStatus evo_mesh_options_for(EvoEngine engine, EvoMeshOptions *out, size_t out_size);

// The number of cells along X.
uint32_t evo_voxels_width(const EvoVoxels *voxels);

// The number of cells along Y, which is up.
uint32_t evo_voxels_height(const EvoVoxels *voxels);

// The number of cells along Z.
uint32_t evo_voxels_depth(const EvoVoxels *voxels);

// Metres along the side of a cell.
float evo_voxels_cell_size(const EvoVoxels *voxels);

// Four bytes a cell: R, G, B and A, in sRGB. All four are 0 in an empty cell.
//
// A cell starts at byte `4 * (x + width * (y + height * z))`. Valid until the voxels are freed.
const uint8_t *evo_voxels_cells(const EvoVoxels *voxels);

// Frees voxels and their cells.
void evo_voxels_free(EvoVoxels *voxels);

// Has the cache hold at most `bytes`, in place of 32 MiB. With 0 it is off.
//
// The meshes, images and voxels of genomes are kept there, so that growing one again in the same
// style costs only a copy. All threads share it, and unloading the library frees it.
EvoStatus evo_cache_set_capacity(size_t bytes);

// Frees all that the cache holds. Its capacity stays, and so does every handle.
EvoStatus evo_cache_clear(void);

// The bytes that the cache holds.
size_t evo_cache_bytes(void);

// Makes a pool with up to 256 threads of its own. Free it with `evo_pool_free`.
//
// With 0, no thread is ever started: tasks run only within `evo_pool_work` and `evo_job_wait`.
EvoStatus evo_pool_new(size_t thread_count, EvoPool **out);

// Runs one waiting task on the calling thread, for your own job system. Gives 1 if there was one.
int32_t evo_pool_work(const EvoPool *pool);

// Cancels the tasks that have not begun, waits for its threads to end, and frees the pool.
//
// Its jobs stay valid, with the results that they have.
void evo_pool_free(EvoPool *pool);

// Starts to grow a mesh for each of `count` genomes. Free the job with `evo_job_free`.
//
// `style` and `options` may be NULL for the defaults.
EvoStatus evo_job_meshes(const EvoPool *pool,
                         const EvoGenome *const *genomes,
                         size_t count,
                         const EvoStyle *style,
                         const EvoMeshOptions *options,
                         EvoJob **out);

// Starts to grow a picture for each of `count` genomes. Free the job with `evo_job_free`.
//
// `style` may be NULL for the defaults.
EvoStatus evo_job_images(const EvoPool *pool,
                         const EvoGenome *const *genomes,
                         size_t count,
                         const EvoStyle *style,
                         EvoJob **out);

// Starts `evo_genome_litter` as a job of one task. Free the job with `evo_job_free`.
//
// `partner` and `breeding` may be NULL. If it fails, `evo_job_take_litter` gives the failure.
EvoStatus evo_job_litter(const EvoPool *pool,
                         const EvoGenome *parent,
                         const EvoGenome *partner,
                         size_t count,
                         uint64_t seed,
                         const EvoBreeding *breeding,
                         EvoJob **out);

// The number of its tasks.
size_t evo_job_task_count(const EvoJob *job);

// The number that have neither finished nor been cancelled. It never waits for one.
size_t evo_job_pending_count(const EvoJob *job);

// Returns once no task is pending. The calling thread runs this job's tasks meanwhile.
EvoStatus evo_job_wait(const EvoJob *job);

// Cancels the tasks that have not begun, and returns at once. Those that have begun still finish.
EvoStatus evo_job_cancel(const EvoJob *job);

// Takes one task's mesh, once. Free it with `evo_mesh_free`.
//
// It never waits: it gives `EVO_STATUS_PENDING` or `EVO_STATUS_CANCELLED` if there is no result.
EvoStatus evo_job_take_mesh(const EvoJob *job, size_t index, EvoMesh **out);

// Like `evo_job_take_mesh`, for a picture. Free it with `evo_image_free`.
EvoStatus evo_job_take_image(const EvoJob *job, size_t index, EvoImage **out);

// Like `evo_job_take_mesh`, for a litter. Free it with `evo_genomes_free`.
EvoStatus evo_job_take_litter(const EvoJob *job, EvoGenomes **out);

// Cancels a job and frees it, with the results not taken. It does not wait for a running task.
void evo_job_free(EvoJob *job);

// Makes a breeder of random starters. Free it with `evo_breeder_free`.
//
// A `place_count` of 0 gives the species' usual number, 8 or 12.
// `encoding` and `breeding` may be NULL for the defaults.
EvoStatus evo_breeder_new(const char *species,
                          const char *encoding,
                          size_t place_count,
                          uint64_t seed,
                          const EvoBreeding *breeding,
                          EvoBreeder **out);

// The number of places.
size_t evo_breeder_count(const EvoBreeder *breeder);

// The highest generation on show.
uint32_t evo_breeder_generation(const EvoBreeder *breeder);

// The genome in each place, as it is now. Free them with `evo_genomes_free`.
EvoStatus evo_breeder_genomes(const EvoBreeder *breeder, EvoGenomes **out);

// 1 if a place is picked.
int32_t evo_breeder_is_picked(const EvoBreeder *breeder, size_t index);

// Picks a place as a parent for `evo_breeder_breed`, or with 0 takes the pick back.
EvoStatus evo_breeder_set_picked(EvoBreeder *breeder, size_t index, int32_t picked);

// 1 if a place is locked.
int32_t evo_breeder_is_locked(const EvoBreeder *breeder, size_t index);

// Keeps a place from being replaced, or with 0 unlocks it.
EvoStatus evo_breeder_set_locked(EvoBreeder *breeder, size_t index, int32_t locked);

// How it takes the player's wishes. Buildings start with stars, and textures with good or bad.
EvoSelection evo_breeder_selection(const EvoBreeder *breeder);

// Changes that. Ratings carry over to the new scale.
EvoStatus evo_breeder_set_selection(EvoBreeder *breeder, EvoSelection selection);

// A place's rating on the scale of the selection, or `EVO_UNRATED`.
EvoStatus evo_breeder_rating(const EvoBreeder *breeder, size_t index, double *out);

// Rates a place on the scale of the selection. `EVO_UNRATED` takes the rating back.
EvoStatus evo_breeder_set_rating(EvoBreeder *breeder, size_t index, double rating);

// A copy of its breeding settings. Free them with `evo_breeding_free`.
EvoStatus evo_breeder_breeding(const EvoBreeder *breeder, EvoBreeding **out);

// Takes a copy of the settings for its next steps. `breeding` may be NULL for the defaults.
EvoStatus evo_breeder_set_breeding(EvoBreeder *breeder, const EvoBreeding *breeding);

// Fills each place that is neither picked nor locked.
//
// One pick gives its litter, several give crosses, and with none the ratings decide.
// Where it takes no ratings, each genome then gives way to a child of its own.
EvoStatus evo_breeder_breed(EvoBreeder *breeder);

// Like `evo_breeder_breed`, from the `count` places in `parents`, whatever is picked or rated.
EvoStatus evo_breeder_breed_from(EvoBreeder *breeder, const size_t *parents, size_t count);

// Replaces whatever is not locked with new starters.
EvoStatus evo_breeder_restart(EvoBreeder *breeder);

// Adds places with new starters, or drops the last ones unless they are locked.
EvoStatus evo_breeder_resize(EvoBreeder *breeder, size_t place_count);

// Puts a genome of the same species and encoding in a place.
EvoStatus evo_breeder_put(EvoBreeder *breeder, size_t index, const EvoGenome *genome);

// 1 if there is a step to undo. The last 50 are kept.
int32_t evo_breeder_can_undo(const EvoBreeder *breeder);

// 1 if there is an undone step to redo.
int32_t evo_breeder_can_redo(const EvoBreeder *breeder);

// Brings back the population before the last step, or gives `EVO_STATUS_INVALID_STATE`.
EvoStatus evo_breeder_undo(EvoBreeder *breeder);

// Takes the last undone step again, or gives `EVO_STATUS_INVALID_STATE`.
EvoStatus evo_breeder_redo(EvoBreeder *breeder);

// A copy of what it has shown lately, with their ancestors. Free it with `evo_lineage_free`.
EvoStatus evo_breeder_lineage(const EvoBreeder *breeder, EvoLineage **out);

// Everything about it as JSON, for your own save system. Free it with `evo_buffer_free`.
EvoStatus evo_breeder_get_state(const EvoBreeder *breeder, EvoBuffer **out);

// Becomes what `evo_breeder_get_state` described.
EvoStatus evo_breeder_set_state(EvoBreeder *breeder, const char *state);

// Frees a breeder. What you took from it stays valid.
void evo_breeder_free(EvoBreeder *breeder);

// Makes an empty lineage. Free it with `evo_lineage_free`.
EvoStatus evo_lineage_new(EvoLineage **out);

// Records a genome.
EvoStatus evo_lineage_add(EvoLineage *lineage, const EvoGenome *genome);

// Records all that another lineage knows.
EvoStatus evo_lineage_merge(EvoLineage *lineage, const EvoLineage *other);

// The number of genomes that it knows.
size_t evo_lineage_count(const EvoLineage *lineage);

// All of them. Free them with `evo_genomes_free`.
EvoStatus evo_lineage_genomes(const EvoLineage *lineage, EvoGenomes **out);

// A genome's relatives. Free them with `evo_genomes_free`.
EvoStatus evo_lineage_relatives(const EvoLineage *lineage,
                                const EvoGenome *genome,
                                EvoKin kin,
                                EvoGenomes **out);

// The names of all who bred a genome or an ancestor, one on each line. Free them with `evo_buffer_free`.
EvoStatus evo_lineage_breeders(const EvoLineage *lineage,
                               const EvoGenome *genome,
                               EvoBuffer **out);

// Lays out a genome's family tree, with that genome first. Free the list with `evo_genomes_free`.
//
// `places` has room for `capacity`, and gets one for each genome. `EVO_TREE_PLACES` is always enough.
EvoStatus evo_lineage_family_tree(const EvoLineage *lineage,
                                  const EvoGenome *genome,
                                  size_t generations_up,
                                  size_t generations_down,
                                  EvoTreePlace *places,
                                  size_t capacity,
                                  EvoGenomes **out);

// Forgets all but `count` genomes and their nearest ancestors. Breeders keep their credit.
EvoStatus evo_lineage_prune(EvoLineage *lineage,
                            const EvoGenome *const *genomes,
                            size_t count,
                            size_t most_ancestors);

// All that it knows as JSON, for your own save system. Free it with `evo_buffer_free`.
EvoStatus evo_lineage_get_state(const EvoLineage *lineage, EvoBuffer **out);

// Becomes what `evo_lineage_get_state` described.
EvoStatus evo_lineage_set_state(EvoLineage *lineage, const char *state);

// Frees a lineage. What you took from it stays valid.
void evo_lineage_free(EvoLineage *lineage);

// Makes a goal that asks for 8 unlike genomes within 4,000 evaluations. Free it with `evo_goal_free`.
//
// `encoding` and `breeding` may be NULL for the defaults.
EvoStatus evo_goal_new(const char *species,
                       const char *encoding,
                       const EvoBreeding *breeding,
                       EvoGoal **out);

// Asks for a trait's values, in place of any asked for before.
//
// A number takes "40..60", "40..", "..60" or "50", and a label "fire" or "fire,ice".
EvoStatus evo_goal_want(EvoGoal *goal, const char *name, const char *values);

// Like `evo_goal_want`, for a number. Both ends count, and an infinite one is open.
EvoStatus evo_goal_want_range(EvoGoal *goal, const char *name, double low, double high);

// How many genomes to find, from 1 to 256.
EvoStatus evo_goal_set_count(EvoGoal *goal, size_t count);

// The most genomes to evaluate.
EvoStatus evo_goal_set_budget(EvoGoal *goal, size_t count);

// Searches only among these genomes and their descendants. With none, it starts at random.
EvoStatus evo_goal_start_from(EvoGoal *goal, const EvoGenome *const *genomes, size_t count);

// Also fills a chart over two traits, with up to `cells` cells (2 to 32) along a number.
//
// An axis is a trait's name, alone or with its values: "damage" or "speed=0..100".
EvoStatus evo_goal_set_chart(EvoGoal *goal, const char *across, const char *up, size_t cells);

// With 1, each `evo_search_step` takes your fitness function. The search then spends its whole
// budget, and gives the genomes that scored highest.
EvoStatus evo_goal_set_scored(EvoGoal *goal, int32_t is_scored);

// Frees a goal. Searches that were made from it stay valid.
void evo_goal_free(EvoGoal *goal);

// Makes a search that has not begun, with a copy of the goal. Free it with `evo_search_free`.
//
// The same goal and seed give the same results, however the steps are sized.
EvoStatus evo_search_new(const EvoGoal *goal, uint64_t seed, EvoSearch **out);

// Evaluates up to `evaluations` genomes. With `SIZE_MAX` it runs to the end.
//
// `fitness` and `user` may be NULL, unless the goal is scored. `fitness` runs on this thread, and
// can call anything but this function on the same search. If it ends a step, the work so far is
// kept, and the next step asks about the same genome again.
EvoStatus evo_search_step(EvoSearch *search, size_t evaluations, EvoFitness fitness, void *user);

// Gives 1 once it has what was asked for, or has spent its budget.
int32_t evo_search_is_finished(const EvoSearch *search);

// From 0 to 1, which it reaches only on finishing.
double evo_search_progress(const EvoSearch *search);

// How many genomes it has evaluated.
size_t evo_search_evaluations(const EvoSearch *search);

// Frees a search. The genomes that it gave stay valid.
void evo_search_free(EvoSearch *search);

// Gives 1 if it has as many genomes as were asked for, all meeting the goal and unlike each other.
int32_t evo_search_is_met(const EvoSearch *search);

// The best genomes so far, the best first. Free them with `evo_genomes_free`.
//
// If too few meet the goal, the nearest follow.
EvoStatus evo_search_results(const EvoSearch *search, EvoGenomes **out);

// A line for each trait that a result misses; none if it meets the goal. Free it with
// `evo_buffer_free`.
EvoStatus evo_search_misses(const EvoSearch *search, size_t index, EvoBuffer **out);

// A verdict for people to read, with a line for each trait that is missed. Free it with
// `evo_buffer_free`.
EvoStatus evo_search_summary(const EvoSearch *search, EvoBuffer **out);

// The columns of its chart. It gives 0 until the first 96 evaluations have set the axes.
size_t evo_search_chart_columns(const EvoSearch *search);

// Like `evo_search_chart_columns`, for its rows. They are counted from the bottom.
size_t evo_search_chart_rows(const EvoSearch *search);

// What the chart's columns and then its rows hold, one on each line, such as "40..50" or "fire".
// Free it with `evo_buffer_free`.
EvoStatus evo_search_chart_captions(const EvoSearch *search, EvoBuffer **out);

// The genome in a cell of the chart, or NULL if that is empty. Free it with `evo_genome_free`.
EvoStatus evo_search_chart_genome(const EvoSearch *search,
                                  size_t column,
                                  size_t row,
                                  EvoGenome **out);

// The chart as a picture with labelled axes. Free it with `evo_image_free`.
//
// `style` may be NULL for the defaults. Its `size` is that of one cell.
EvoStatus evo_search_chart_image(const EvoSearch *search, const EvoStyle *style, EvoImage **out);

// Makes an empty inventory with no limit. Free it with `evo_inventory_free`.
EvoStatus evo_inventory_new(EvoInventory **out);

// Limits how many items can be added; 0 lifts the limit. It drops none, and is not part of the state.
EvoStatus evo_inventory_set_capacity(EvoInventory *inventory,
                                     size_t most_items);

// 1 if nothing can be added.
int32_t evo_inventory_is_full(const EvoInventory *inventory);

// The number of items.
size_t evo_inventory_count(const EvoInventory *inventory);

// Each item's genome. Free them with `evo_genomes_free`.
EvoStatus evo_inventory_genomes(const EvoInventory *inventory, EvoGenomes **out);

// How far an item has grown, from 0 for a seed to 1.
double evo_inventory_growth(const EvoInventory *inventory, size_t index);

// How many like an item.
size_t evo_inventory_likes(const EvoInventory *inventory, size_t index);

// Adds an item at the end, with a growth from 0 to 1.
EvoStatus evo_inventory_add(EvoInventory *inventory, const EvoGenome *genome, double growth);

// Takes an item out, and those after it move up. Free its genome with `evo_genome_free`.
EvoStatus evo_inventory_take(EvoInventory *inventory, size_t index, EvoGenome **out);

// Its items as JSON, for your own save system. Free it with `evo_buffer_free`.
EvoStatus evo_inventory_get_state(const EvoInventory *inventory, EvoBuffer **out);

// Becomes what `evo_inventory_get_state` described.
EvoStatus evo_inventory_set_state(EvoInventory *inventory, const char *state);

// Frees an inventory. What you took from it stays valid.
void evo_inventory_free(EvoInventory *inventory);

// Makes an empty pot, whose seedlings follow from `seed`. Free it with `evo_pot_free`.
EvoStatus evo_pot_new(uint64_t seed, EvoPot **out);

// 1 if it holds a flower.
int32_t evo_pot_has_flower(const EvoPot *pot);

// Its flower. Free it with `evo_genome_free`, and draw it with the style setting "growth".
EvoStatus evo_pot_flower(const EvoPot *pot, EvoGenome **out);

// How far its flower has grown, from 0 to 1 for an adult. An empty pot gives 0.
double evo_pot_growth(const EvoPot *pot);

// How wet its soil is, from 0 to 1.
double evo_pot_wetness(const EvoPot *pot);

// How many like its flower.
size_t evo_pot_likes(const EvoPot *pot);

// Sows a flower in an empty pot.
EvoStatus evo_pot_sow(EvoPot *pot, const EvoGenome *genome);

// Moves a flower from an inventory to an empty pot, with its growth and likes.
EvoStatus evo_pot_sow_stored(EvoPot *pot, EvoInventory *inventory, size_t index);

// Throws its flower away. Its seedlings stay on offer.
EvoStatus evo_pot_uproot(EvoPot *pot);

// Moves its flower to the end of an inventory.
EvoStatus evo_pot_store(EvoPot *pot, EvoInventory *inventory);

// Wets the soil.
EvoStatus evo_pot_water(EvoPot *pot);

// Records that someone likes its flower. Each name counts once.
EvoStatus evo_pot_like(EvoPot *pot, const char *name);

// Lets time pass. One long step gives the same as many short ones.
EvoStatus evo_pot_advance(EvoPot *pot, double seconds);

// What is in it as JSON, without its rules. Free it with `evo_buffer_free`.
//
// `now` is your clock in seconds, or `EVO_NO_CLOCK`.
EvoStatus evo_pot_get_state(const EvoPot *pot, double now, EvoBuffer **out);

// Takes what `evo_pot_get_state` described. If both calls had a clock, the time between them passes.
EvoStatus evo_pot_set_state(EvoPot *pot,
                            const char *state,
                            double now);

// Frees a pot. What you took from it stays valid.
void evo_pot_free(EvoPot *pot);

// A pot's mesh, with the parts "pot" and "soil". Free it with `evo_mesh_free`.
//
// `style` and `options` may be NULL for the defaults.
EvoStatus evo_pot_style_to_mesh(EvoPotStyle pot_style,
                                const EvoStyle *style,
                                const EvoMeshOptions *options,
                                EvoMesh **out);

// How far above that mesh's origin a flower stands.
//
// `style` and `options` may be NULL for the defaults.
EvoStatus evo_pot_style_soil_height(EvoPotStyle pot_style,
                                    const EvoStyle *style,
                                    const EvoMeshOptions *options,
                                    float *out);

// A pot's picture, to go behind a flower's "plant" view, anchor on anchor. Free it with `evo_image_free`.
//
// `style` may be NULL for the defaults.
EvoStatus evo_pot_style_to_image(EvoPotStyle pot_style,
                                 const EvoStyle *style,
                                 int32_t is_wet,
                                 EvoImage **out);

// Its rules. `out_size` is `sizeof *out`.
EvoStatus evo_pot_rules(const EvoPot *pot, EvoPotRules *out, size_t out_size);

// Changes its rules. `rules` may be NULL for the defaults.
EvoStatus evo_pot_set_rules(EvoPot *pot, const EvoPotRules *rules);

// Offers 1 to 5 mutated seedlings of its adult flower, in place of earlier ones.
//
// `breeding` may be NULL for the defaults.
EvoStatus evo_pot_pollinate(EvoPot *pot, size_t count, const EvoBreeding *breeding);

// Like `evo_pot_pollinate`, with seedlings that take after another pot's adult flower too.
//
// `breeding` may be NULL for the defaults.
EvoStatus evo_pot_cross_pollinate(EvoPot *pot,
                                  const EvoPot *other,
                                  size_t count,
                                  const EvoBreeding *breeding);

// Like `evo_pot_pollinate`, with seedlings that have the flower's own genes.
//
// `breeding` may be NULL for the defaults.
EvoStatus evo_pot_clone_flower(EvoPot *pot, size_t count, const EvoBreeding *breeding);

// The seedlings on offer. Free them with `evo_genomes_free`.
EvoStatus evo_pot_seedlings(const EvoPot *pot, EvoGenomes **out);

// Moves a seedling into an empty pot, which may be the same one. Those after it move up.
EvoStatus evo_pot_sow_seedling(EvoPot *pot, size_t index, EvoPot *target);

// Moves a seedling to the end of an inventory.
EvoStatus evo_pot_store_seedling(EvoPot *pot, size_t index, EvoInventory *inventory);

// Throws away the seedlings on offer.
EvoStatus evo_pot_discard_seedlings(EvoPot *pot);

// The number of design settings. They are counted from 0.
//
// This and all that follows is missing from a library built without the `designer` feature.
size_t evo_design_setting_count(void);

// Describes a design setting. `out_size` is `sizeof *out`.
EvoStatus evo_design_setting_info(size_t index, EvoSettingInfo *out, size_t out_size);

// Makes design settings, each at its default. Free them with `evo_design_free`.
EvoStatus evo_design_new(EvoDesign **out);

// Sets a design setting from text, such as "levels" to "2".
EvoStatus evo_design_set(EvoDesign *design, const char *name, const char *value);

// Sets a design setting to a number.
EvoStatus evo_design_set_number(EvoDesign *design, const char *name, double value);

// A setting's value or its default, as text. Free it with `evo_buffer_free`.
EvoStatus evo_design_get(const EvoDesign *design, const char *name, EvoBuffer **out);

// Lists a folder of your own textures, models, sounds and fonts, for designs to choose from.
//
// `path` may be NULL for none. A file is read, and can fail, in the step that chooses it.
EvoStatus evo_design_set_media(EvoDesign *design, const char *path);

// Reads the contents of a lexicon's file, for a library built without the `lexicon` feature.
//
// With no lexicon at all, every theme still gives a game, but a plainer one.
EvoStatus evo_design_set_lexicon(EvoDesign *design, const void *bytes, size_t size);

// Frees design settings. What was made with them stays valid.
void evo_design_free(EvoDesign *design);

// Reads a theme, which must not be blank. Free the designer with `evo_designer_free`.
//
// `design` may be NULL for the defaults. The same theme, seed and design give the same game.
EvoStatus evo_designer_new(const char *theme,
                           uint64_t seed,
                           const EvoDesign *design,
                           EvoDesigner **out);

// Evolves one generation, which takes milliseconds. The last steps make the art and the audio, and
// can take a second or two, so a game that must keep drawing steps it on another thread.
EvoStatus evo_designer_step(EvoDesigner *designer);

// Gives 1 once no step is left.
int32_t evo_designer_is_finished(const EvoDesigner *designer);

// From 0 to 1, which it reaches only on finishing.
double evo_designer_progress(const EvoDesigner *designer);

// The game's title, which is known from the start. It is valid until the designer is freed.
const char *evo_designer_title(const EvoDesigner *designer);

// What the next step does, in a few words. Free them with `evo_buffer_free`.
EvoStatus evo_designer_activity(const EvoDesigner *designer, EvoBuffer **out);

// A square picture of the level that is evolving. Free it with `evo_image_free`.
EvoStatus evo_designer_map(const EvoDesigner *designer, EvoImage **out);

// Takes the remaining steps, and then the game, once. Free it with `evo_game_free`.
//
// The designer has no map or activity after that, and must still be freed.
EvoStatus evo_designer_finish(EvoDesigner *designer, EvoGame **out);

// Frees a designer, finished or not. The game that it gave stays valid.
void evo_designer_free(EvoDesigner *designer);

// Starts a whole design as a job of one task, which takes seconds. Free it with `evo_job_free`.
//
// `design` may be NULL. For progress, or to stop half way, step an `EvoDesigner` instead.
EvoStatus evo_job_game(const EvoPool *pool,
                       const char *theme,
                       uint64_t seed,
                       const EvoDesign *design,
                       EvoJob **out);

// Like `evo_job_take_mesh`, for a game or its failure. Free it with `evo_game_free`.
EvoStatus evo_job_take_game(const EvoJob *job, EvoGame **out);

// Reads a game's folder, and checks every file in it. Free the game with `evo_game_free`.
EvoStatus evo_game_load(const char *path, EvoGame **out);

// Writes a game's folder, whole or not at all.
//
// It replaces an earlier game that has not been edited, and refuses a folder with anything else.
EvoStatus evo_game_save(const EvoGame *game, const char *path);

// What it is called. The text is valid until the game is freed.
const char *evo_game_title(const EvoGame *game);

// Its `game.json`, which names each texture, model and sound. Free it with `evo_buffer_free`.
EvoStatus evo_game_to_json(const EvoGame *game, EvoBuffer **out);

// The number of its files. They are counted from 0, in order of name.
size_t evo_game_file_count(const EvoGame *game);

// A file's name, valid until the game is freed.
const char *evo_game_file_name(const EvoGame *game, size_t index);

// A copy of one of its files, such as "map.png". Free it with `evo_buffer_free`.
EvoStatus evo_game_file(const EvoGame *game, const char *name, EvoBuffer **out);

// The number of its levels. They are counted from 0, in the order of play.
size_t evo_game_level_count(const EvoGame *game);

// Describes a level. `out_size` is `sizeof *out`.
EvoStatus evo_game_level(const EvoGame *game, size_t level, EvoLevelInfo *out, size_t out_size);

// Frees a game. Its plays stay valid.
void evo_game_free(EvoGame *game);

// Starts a fresh try at a level. Free it with `evo_play_free`.
EvoStatus evo_play_new(const EvoGame *game, size_t level, EvoPlay **out);

// Plays one tick. Once the level is won or lost, nothing more happens.
//
// `right` is towards later columns and `down` towards later rows, each from -1 to 1.
EvoStatus evo_play_tick(EvoPlay *play, float right, float down);

// The status, the score and the player's position. `out_size` is `sizeof *out`.
EvoStatus evo_play_info(const EvoPlay *play, EvoPlayInfo *out, size_t out_size);

// Ticks left of a "shield", "haste", "freeze" or "combo". Any other rule gives 0.
uint32_t evo_play_ticks_left(const EvoPlay *play, const char *rule);

// The number of entities, which never changes. They are counted from 0.
size_t evo_play_entity_count(const EvoPlay *play);

// Describes an entity. `out_size` is `sizeof *out`.
EvoStatus evo_play_entity(const EvoPlay *play, size_t index, EvoEntityInfo *out, size_t out_size);

// The number of events in the last tick. They are counted from 0.
size_t evo_play_event_count(const EvoPlay *play);

// Describes an event of the last tick. `out_size` is `sizeof *out`.
EvoStatus evo_play_event(const EvoPlay *play, size_t index, EvoEventInfo *out, size_t out_size);

// Frees a try at a level.
void evo_play_free(EvoPlay *play);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* EVOFORGE_H */
