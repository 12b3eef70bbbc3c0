// Evoforge for C++17. Licensed under MIT OR Apache-2.0.
//
// Genome::mutated is evo_genome_mutated, and so on: evoforge.h documents each call, and its rules
// on threads hold here too. Handles free themselves. Whatever can fail gives a Result, so the same
// code works with exceptions on or off.

#ifndef EVOFORGE_HPP
#define EVOFORGE_HPP

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "evoforge.h"

namespace evo {

struct Error : std::runtime_error {
    Error(EvoStatus code, const char *message) : std::runtime_error(message), status(code) {}
    EvoStatus status;
};

// Success, or a failure with its cause.
class [[nodiscard]] Status {
public:
    Status(EvoStatus status) : status_(status), message_(*this ? "" : evo_last_error()) {}
    explicit operator bool() const { return status_ == EVO_STATUS_OK; }
    EvoStatus status() const { return status_; }
    const std::string &message() const { return message_; }
    // After a failure it throws an Error, or with exceptions off prints the cause and aborts.
    void check() const {
        if (*this) return;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        throw Error(status_, message_.c_str());
#else
        std::fprintf(stderr, "evoforge: %s\n", message_.c_str());
        std::abort();
#endif
    }

private:
    EvoStatus status_;
    std::string message_;
};

// A Status that has a value after a success. Reaching for the value calls check().
template <class T> class [[nodiscard]] Result : public Status {
public:
    Result(T value) : Status(EVO_STATUS_OK), value_(std::move(value)) {}
    explicit Result(Status failure) : Status(std::move(failure)) {}
    T &value() & { return check(), *value_; }
    const T &value() const & { return check(), *value_; }
    T value() && { return check(), std::move(*value_); }
    T &operator*() & { return value(); }
    const T &operator*() const & { return value(); }
    T operator*() && { return std::move(value()); }
    T *operator->() { return &value(); }
    const T *operator->() const { return &value(); }

private:
    std::optional<T> value_;
};

// An array that belongs to a handle, and is valid while that lives.
template <class T> class Span {
public:
    Span(const T *data, size_t size) : data_(data), size_(data ? size : 0) {}
    const T *data() const { return data_; }
    size_t size() const { return size_; }
    size_t size_bytes() const { return size_ * sizeof(T); }
    bool empty() const { return size_ == 0; }
    const T *begin() const { return data_; }
    const T *end() const { return data_ + size_; }
    const T &operator[](size_t index) const { return data_[index]; }

private:
    const T *data_;
    size_t size_;
};

// A text argument: a C string or a std::string.
class Text {
public:
    Text(const char *text) : text_(text) {}
    Text(const std::string &text) : text_(text.c_str()) {}
    operator const char *() const { return text_; }

private:
    const char *text_;
};

// Owns a C handle. One that is default-made or moved from is empty, and calls on it fail.
template <class C, void (*Free)(C *)> class Handle {
public:
    Handle() = default;
    explicit Handle(C *owned) : handle_(owned) {}
    explicit operator bool() const { return handle_ != nullptr; }
    C *get() { return handle_.get(); }
    const C *get() const { return handle_.get(); }
    C *release() { return handle_.release(); }

protected:
    struct Deleter {
        void operator()(C *handle) const { Free(handle); }
    };
    std::unique_ptr<C, Deleter> handle_;
};

class Genome;
using Genomes = std::vector<Genome>;
using Bytes = std::vector<uint8_t>;

namespace detail {

template <class T, class Out> T adopt(Out out) { return T(out); }

template <class T> T adopt(EvoBuffer *out) {
    const Handle<EvoBuffer, evo_buffer_free> owner(out);
    return T(evo_buffer_data(out), evo_buffer_data(out) + evo_buffer_size(out));
}

template <class T> T adopt(EvoGenomes *out) {
    const Handle<EvoGenomes, evo_genomes_free> owner(out);
    T genomes;
    for (size_t index = 0; index < evo_genomes_count(out); index++)
        genomes.push_back(T::value_type::copy_of(evo_genomes_at(out, index)));
    return genomes;
}

// Calls a function whose last parameter is `out`, and makes a T of what it writes there.
template <class T, class... Parameters, class... Arguments>
Result<T> call(EvoStatus (*function)(Parameters...), Arguments... arguments) {
    using Last = typename decltype((std::common_type<Parameters>{}, ...))::type;
    std::remove_pointer_t<Last> out{};
    Status status = function(arguments..., &out);
    if (!status) return Result<T>(std::move(status));
    return adopt<T>(out);
}

// The same, for a struct that goes with its size.
template <class T, class Key, class Argument>
Result<T> fill(EvoStatus (*function)(Key, T *, size_t), Argument key) {
    T out{};
    Status status = function(key, &out, sizeof out);
    return status ? Result<T>(out) : Result<T>(std::move(status));
}

template <class T, class C>
Result<T> fill(EvoStatus (*function)(const C *, size_t, T *, size_t), const C *list, size_t index) {
    T out{};
    Status status = function(list, index, &out, sizeof out);
    return status ? Result<T>(out) : Result<T>(std::move(status));
}

template <class T> Result<T> either(Status status, T value) {
    return status ? Result<T>(std::move(value)) : Result<T>(std::move(status));
}

template <class Item> auto list(size_t count, Item item) {
    std::vector<decltype(item(count))> items;
    items.reserve(count);
    for (size_t index = 0; index < count; index++) items.push_back(item(index));
    return items;
}

inline std::string text(const char *borrowed) { return borrowed ? borrowed : ""; }

template <class T> auto handles(const std::vector<T> &owners) {
    return list(owners.size(), [&](size_t index) { return owners[index].get(); });
}

// Settings start empty, which means the defaults, and get their handle when it is first needed.
template <class C, EvoStatus (*New)(C **), void (*Free)(C *)>
class Settings : public Handle<C, Free> {
public:
    using Handle<C, Free>::Handle;

protected:
    C *made() {
        C *fresh = nullptr;
        if (!*this && New(&fresh) == EVO_STATUS_OK) this->handle_.reset(fresh);
        return this->get();
    }
};

} // namespace detail

inline const char *version() { return evo_version(); }

// Whether the library that was loaded has all that this header describes.
inline bool is_compatible() { return evo_abi_version() >= EVO_ABI_VERSION; }

// What was grown lately, so that growing it again costs only a copy.
namespace cache {

inline Status set_capacity(size_t bytes) { return evo_cache_set_capacity(bytes); }
inline Status clear() { return evo_cache_clear(); }
inline size_t bytes() { return evo_cache_bytes(); }

} // namespace cache

inline std::vector<EvoSpeciesInfo> species() {
    return detail::list(evo_species_count(),
                        [](size_t index) { return *detail::fill(evo_species_info, index); });
}

inline std::vector<EvoSettingInfo> settings() {
    return detail::list(evo_setting_count(),
                        [](size_t index) { return *detail::fill(evo_setting_info, index); });
}

struct MeshOptions : EvoMeshOptions {
    MeshOptions() : EvoMeshOptions() { size = sizeof(EvoMeshOptions); }
    MeshOptions(const EvoMeshOptions &options) : EvoMeshOptions(options) {}
    static Result<EvoMeshOptions> for_engine(EvoEngine engine) {
        return detail::fill(evo_mesh_options_for, engine);
    }
};

class Image : public Handle<EvoImage, evo_image_free> {
public:
    struct Outline {
        std::string part;
        Span<float> points;
    };

    using Handle::Handle;
    static Result<Image> load(Text path) { return detail::call<Image>(evo_image_load, path); }
    static Result<Image> from_bytes(const void *data, size_t size) {
        return detail::call<Image>(evo_image_from_bytes, data, size);
    }
    static Result<Image> from_pixels(uint32_t width, uint32_t height, const void *pixels) {
        return detail::call<Image>(evo_image_from_pixels, width, height, pixels);
    }

    uint32_t width() const { return evo_image_width(get()); }
    uint32_t height() const { return evo_image_height(get()); }
    Span<uint8_t> pixels() const {
        return {evo_image_pixels(get()), size_t{4} * width() * height()};
    }
    Span<uint32_t> anchor() const { return {evo_image_anchor(get()), 2}; }
    std::vector<Outline> outlines() const {
        return detail::list(evo_image_outline_count(get()), [&](size_t index) {
            const size_t count = evo_image_outline_point_count(get(), index);
            return Outline{evo_image_outline_part(get(), index),
                           {evo_image_outline_points(get(), index), 2 * count}};
        });
    }
    Result<Bytes> to_bytes(Text format) const {
        return detail::call<Bytes>(evo_image_to_bytes, get(), format);
    }
    Result<Image> filter(Text name, const std::vector<float> &values) const {
        return detail::call<Image>(evo_image_filter, get(), name, values.data(), values.size());
    }
};

class Mesh : public Handle<EvoMesh, evo_mesh_free> {
public:
    // 0 by 0 if the part has none.
    struct Texture {
        uint32_t width = 0, height = 0;
        const uint8_t *pixels = nullptr;
    };
    struct Part {
        std::string name;
        size_t first_index, index_count;
        Texture texture;
    };

    using Handle::Handle;
    size_t vertex_count() const { return evo_mesh_vertex_count(get()); }
    Span<float> positions() const { return {evo_mesh_positions(get()), 3 * vertex_count()}; }
    Span<float> normals() const { return {evo_mesh_normals(get()), 3 * vertex_count()}; }
    Span<uint8_t> colors() const { return {evo_mesh_colors(get()), 4 * vertex_count()}; }
    Span<float> float_colors() const { return {evo_mesh_float_colors(get()), 4 * vertex_count()}; }
    Span<float> uvs() const { return {evo_mesh_uvs(get()), 2 * vertex_count()}; }
    Span<uint32_t> indices() const {
        return {evo_mesh_indices(get()), evo_mesh_index_count(get())};
    }
    std::vector<Part> parts() const {
        return detail::list(evo_mesh_part_count(get()), [&](size_t index) {
            Texture texture;
            if (const EvoImage *image = evo_mesh_part_texture(get(), index))
                texture = {evo_image_width(image), evo_image_height(image),
                           evo_image_pixels(image)};
            return Part{evo_mesh_part_name(get(), index), evo_mesh_part_first_index(get(), index),
                        evo_mesh_part_index_count(get(), index), texture};
        });
    }
    Status copy_vertices(EvoVertex *vertices, size_t capacity) const {
        return evo_mesh_copy_vertices(get(), vertices, capacity);
    }
    Status copy_indices16(uint16_t *indices, size_t capacity) const {
        return evo_mesh_copy_indices16(get(), indices, capacity);
    }
    // Three floats a point.
    Result<std::vector<float>> hull(int32_t part = EVO_WHOLE_MESH) const {
        std::vector<float> points(size_t{3} * EVO_HULL_POINTS);
        size_t count = 0;
        const EvoStatus status =
            evo_mesh_copy_hull(get(), part, points.data(), EVO_HULL_POINTS, &count);
        points.resize(3 * count);
        return detail::either(status, std::move(points));
    }
};

class Voxels : public Handle<EvoVoxels, evo_voxels_free> {
public:
    using Handle::Handle;
    uint32_t width() const { return evo_voxels_width(get()); }
    uint32_t height() const { return evo_voxels_height(get()); }
    uint32_t depth() const { return evo_voxels_depth(get()); }
    float cell_size() const { return evo_voxels_cell_size(get()); }
    Span<uint8_t> cells() const {
        return {evo_voxels_cells(get()), size_t{4} * width() * height() * depth()};
    }
};

// `Style style;` is ready to use, and has the defaults.
class Style : public detail::Settings<EvoStyle, evo_style_new, evo_style_free> {
public:
    using Settings::Settings;
    Status set(Text name, Text value) { return evo_style_set(made(), name, value); }
    Status set_number(Text name, double value) { return evo_style_set_number(made(), name, value); }
    Status set_image(Text name, const Image &image) {
        return evo_style_set_image(made(), name, image.get());
    }
    Result<std::string> text(Text name) const {
        return detail::call<std::string>(evo_style_get, *this ? get() : Style().made(), name);
    }
};

// `Breeding breeding;` is ready to use, and has the defaults.
class Breeding : public detail::Settings<EvoBreeding, evo_breeding_new, evo_breeding_free> {
public:
    using Settings::Settings;
    Status set(Text name, Text value) { return evo_breeding_set(made(), name, value); }
    Status set_number(Text name, double value) {
        return evo_breeding_set_number(made(), name, value);
    }
    Result<std::string> text(Text name) const {
        return detail::call<std::string>(evo_breeding_get, *this ? get() : Breeding().made(), name);
    }
};

// The one handle that can be copied, which is cheap. An empty one as a partner means none.
class Genome : public Handle<EvoGenome, evo_genome_free> {
public:
    struct Planting {
        Genomes seeds;
        std::vector<float> offsets;
    };

    using Handle::Handle;
    Genome() = default;
    Genome(const Genome &other) : Genome(copy_of(other.get())) {}
    Genome(Genome &&) noexcept = default;
    Genome &operator=(Genome other) noexcept { return handle_.swap(other.handle_), *this; }

    static Genome copy_of(const EvoGenome *borrowed) {
        return borrowed ? *detail::call<Genome>(evo_genome_copy, borrowed) : Genome();
    }
    static Result<Genome> random(Text species, uint64_t seed, const Breeding &breeding = {},
                                 Text encoding = nullptr) {
        return detail::call<Genome>(evo_genome_random, species, encoding, seed, breeding.get());
    }
    static Result<Genome> starter(Text species, Text name) {
        return detail::call<Genome>(evo_genome_starter, species, name);
    }
    static Result<Genome> load(Text path) { return detail::call<Genome>(evo_genome_load, path); }
    static Result<Genome> from_code(Text code) {
        return detail::call<Genome>(evo_genome_from_code, code);
    }
    static Result<Genome> from_bytes(const void *data, size_t size) {
        return detail::call<Genome>(evo_genome_from_bytes, data, size);
    }
    static Result<Genome> from_picbreeder(const void *data, size_t size) {
        return detail::call<Genome>(evo_genome_from_picbreeder, data, size);
    }

    std::string id() const { return detail::text(evo_genome_id(get())); }
    std::string fingerprint() const { return detail::text(evo_genome_fingerprint(get())); }
    std::string species() const { return detail::text(evo_genome_species(get())); }
    std::string encoding() const { return detail::text(evo_genome_encoding(get())); }
    std::string breeder() const { return detail::text(evo_genome_breeder(get())); }
    uint32_t generation() const { return evo_genome_generation(get()); }
    uint64_t seed() const { return evo_genome_seed(get()); }
    std::vector<std::string> parent_ids() const {
        return detail::list(evo_genome_parent_count(get()), [&](size_t index) {
            return detail::text(evo_genome_parent_id(get(), index));
        });
    }
    std::vector<std::string> trait_names() const {
        return detail::list(evo_genome_trait_count(get()), [&](size_t index) {
            return detail::text(evo_genome_trait_name(get(), index));
        });
    }
    Result<double> trait_number(Text name) const {
        return detail::call<double>(evo_genome_trait_number, get(), name);
    }
    Result<std::string> trait_text(Text name) const {
        return detail::call<std::string>(evo_genome_trait_text, get(), name);
    }

    Result<Genome> mutated(uint64_t seed, const Breeding &breeding = {}) const {
        return detail::call<Genome>(evo_genome_mutated, get(), seed, breeding.get());
    }
    Result<Genome> crossed(const Genome &other, uint64_t seed,
                           const Breeding &breeding = {}) const {
        return detail::call<Genome>(evo_genome_crossed, get(), other.get(), seed, breeding.get());
    }
    Result<Genomes> litter(size_t count, uint64_t seed, const Breeding &breeding = {},
                           const Genome &partner = {}) const {
        return detail::call<Genomes>(evo_genome_litter, get(), partner.get(), count, seed,
                                     breeding.get());
    }
    Result<Planting> plant(size_t count, uint64_t seed, const Breeding &breeding = {},
                           const Style &style = {}, const MeshOptions &options = {}) const {
        // The library refuses a larger litter, so a wild count allocates nothing.
        std::vector<float> offsets(count <= 1024 ? 3 * count : 0);
        auto seeds =
            detail::call<Genomes>(evo_genome_plant, get(), count, seed, breeding.get(), style.get(),
                                  &options, offsets.data(), offsets.size() / 3);
        if (!seeds) return Result<Planting>(std::move(seeds));
        return Planting{*std::move(seeds), std::move(offsets)};
    }

    Result<Mesh> to_mesh(const Style &style = {}, const MeshOptions &options = {}) const {
        return detail::call<Mesh>(evo_genome_to_mesh, get(), style.get(), &options);
    }
    Result<Image> to_image(const Style &style = {}) const {
        return detail::call<Image>(evo_genome_to_image, get(), style.get());
    }
    Result<Mesh> morph_to_mesh(const Genome &goal, float weight, const Style &style = {},
                               const MeshOptions &options = {}) const {
        return detail::call<Mesh>(evo_genome_morph_to_mesh, get(), goal.get(), weight, style.get(),
                                  &options);
    }
    Result<Image> morph_to_image(const Genome &goal, float weight, const Style &style = {}) const {
        return detail::call<Image>(evo_genome_morph_to_image, get(), goal.get(), weight,
                                   style.get());
    }
    Result<Voxels> to_voxels(const Style &style = {}) const {
        return detail::call<Voxels>(evo_genome_to_voxels, get(), style.get());
    }
    Result<std::string> to_code() const {
        return detail::call<std::string>(evo_genome_to_code, get());
    }
    Result<Bytes> to_bytes(Text format, const Style &style = {}) const {
        return detail::call<Bytes>(evo_genome_to_bytes, get(), format, style.get());
    }
    Status save(Text path) const { return evo_genome_save(get(), path); }
    Status export_to(Text path, const Style &style = {}) const {
        return evo_genome_export_to(get(), path, style.get());
    }
};

// A program that uses none of the next four also links with a library without the designer.
class Design : public detail::Settings<EvoDesign, evo_design_new, evo_design_free> {
public:
    using Settings::Settings;
    static std::vector<EvoSettingInfo> settings() {
        return detail::list(evo_design_setting_count(), [](size_t index) {
            return *detail::fill(evo_design_setting_info, index);
        });
    }
    Status set(Text name, Text value) { return evo_design_set(made(), name, value); }
    Status set_number(Text name, double value) {
        return evo_design_set_number(made(), name, value);
    }
    Result<std::string> text(Text name) const {
        return detail::call<std::string>(evo_design_get, *this ? get() : Design().made(), name);
    }
    Status set_media(Text path) { return evo_design_set_media(made(), path); }
    Status set_lexicon(const void *bytes, size_t size) {
        return evo_design_set_lexicon(made(), bytes, size);
    }
};

class Game : public Handle<EvoGame, evo_game_free> {
public:
    using Handle::Handle;
    static Result<Game> load(Text path) { return detail::call<Game>(evo_game_load, path); }
    Status save(Text path) const { return evo_game_save(get(), path); }
    std::string title() const { return detail::text(evo_game_title(get())); }
    Result<std::string> to_json() const {
        return detail::call<std::string>(evo_game_to_json, get());
    }
    std::vector<std::string> file_names() const {
        return detail::list(evo_game_file_count(get()), [this](size_t index) {
            return detail::text(evo_game_file_name(get(), index));
        });
    }
    Result<Bytes> file(Text name) const { return detail::call<Bytes>(evo_game_file, get(), name); }
    size_t level_count() const { return evo_game_level_count(get()); }
    Result<EvoLevelInfo> level(size_t index) const {
        return detail::fill(evo_game_level, get(), index);
    }
};

class Designer : public Handle<EvoDesigner, evo_designer_free> {
public:
    using Handle::Handle;
    static Result<Designer> create(Text theme, uint64_t seed, const Design &design = {}) {
        return detail::call<Designer>(evo_designer_new, theme, seed, design.get());
    }
    Status step() { return evo_designer_step(get()); }
    bool is_finished() const { return evo_designer_is_finished(get()) != 0; }
    double progress() const { return evo_designer_progress(get()); }
    std::string title() const { return detail::text(evo_designer_title(get())); }
    Result<std::string> activity() const {
        return detail::call<std::string>(evo_designer_activity, get());
    }
    Result<Image> map() const { return detail::call<Image>(evo_designer_map, get()); }
    Result<Game> finish() { return detail::call<Game>(evo_designer_finish, get()); }
};

class Play : public Handle<EvoPlay, evo_play_free> {
public:
    using Handle::Handle;
    static Result<Play> create(const Game &game, size_t level) {
        return detail::call<Play>(evo_play_new, game.get(), level);
    }
    Status tick(float right, float down) { return evo_play_tick(get(), right, down); }
    Result<EvoPlayInfo> info() const { return detail::fill(evo_play_info, get()); }
    uint32_t ticks_left(Text rule) const { return evo_play_ticks_left(get(), rule); }
    size_t entity_count() const { return evo_play_entity_count(get()); }
    Result<EvoEntityInfo> entity(size_t index) const {
        return detail::fill(evo_play_entity, get(), index);
    }
    size_t event_count() const { return evo_play_event_count(get()); }
    Result<EvoEventInfo> event(size_t index) const {
        return detail::fill(evo_play_event, get(), index);
    }
};

// Destroying a job cancels it.
class Job : public Handle<EvoJob, evo_job_free> {
public:
    using Handle::Handle;
    size_t task_count() const { return evo_job_task_count(get()); }
    size_t pending_count() const { return evo_job_pending_count(get()); }
    Status wait() const { return evo_job_wait(get()); }
    Status cancel() const { return evo_job_cancel(get()); }
    Result<Mesh> take_mesh(size_t index) const {
        return detail::call<Mesh>(evo_job_take_mesh, get(), index);
    }
    Result<Image> take_image(size_t index) const {
        return detail::call<Image>(evo_job_take_image, get(), index);
    }
    Result<Genomes> take_litter() const {
        return detail::call<Genomes>(evo_job_take_litter, get());
    }
    Result<Game> take_game() const { return detail::call<Game>(evo_job_take_game, get()); }
};

class Pool : public Handle<EvoPool, evo_pool_free> {
public:
    using Handle::Handle;
    static Result<Pool> create(size_t thread_count) {
        return detail::call<Pool>(evo_pool_new, thread_count);
    }
    bool work() const { return evo_pool_work(get()) != 0; }
    Result<Job> meshes(const Genomes &genomes, const Style &style = {},
                       const MeshOptions &options = {}) const {
        return detail::call<Job>(evo_job_meshes, get(), detail::handles(genomes).data(),
                                 genomes.size(), style.get(), &options);
    }
    Result<Job> images(const Genomes &genomes, const Style &style = {}) const {
        return detail::call<Job>(evo_job_images, get(), detail::handles(genomes).data(),
                                 genomes.size(), style.get());
    }
    Result<Job> litter(const Genome &parent, size_t count, uint64_t seed,
                       const Breeding &breeding = {}, const Genome &partner = {}) const {
        return detail::call<Job>(evo_job_litter, get(), parent.get(), partner.get(), count, seed,
                                 breeding.get());
    }
    Result<Job> game(Text theme, uint64_t seed, const Design &design = {}) const {
        return detail::call<Job>(evo_job_game, get(), theme, seed, design.get());
    }
};

class Lineage : public Handle<EvoLineage, evo_lineage_free> {
public:
    struct Tree {
        Genomes genomes;
        std::vector<EvoTreePlace> places;
    };

    using Handle::Handle;
    static Result<Lineage> create() { return detail::call<Lineage>(evo_lineage_new); }
    Status add(const Genome &genome) { return evo_lineage_add(get(), genome.get()); }
    Status merge(const Lineage &other) { return evo_lineage_merge(get(), other.get()); }
    Status prune(const Genomes &kept, size_t most_ancestors) {
        return evo_lineage_prune(get(), detail::handles(kept).data(), kept.size(), most_ancestors);
    }
    size_t count() const { return evo_lineage_count(get()); }
    Result<Genomes> genomes() const { return detail::call<Genomes>(evo_lineage_genomes, get()); }
    Result<Genomes> relatives(const Genome &genome, EvoKin kin) const {
        return detail::call<Genomes>(evo_lineage_relatives, get(), genome.get(), kin);
    }
    Result<std::string> breeders(const Genome &genome) const {
        return detail::call<std::string>(evo_lineage_breeders, get(), genome.get());
    }
    Result<Tree> family_tree(const Genome &genome, size_t generations_up,
                             size_t generations_down) const {
        std::vector<EvoTreePlace> places(EVO_TREE_PLACES);
        auto kin =
            detail::call<Genomes>(evo_lineage_family_tree, get(), genome.get(), generations_up,
                                  generations_down, places.data(), places.size());
        if (!kin) return Result<Tree>(std::move(kin));
        places.resize(kin->size());
        return Tree{*std::move(kin), std::move(places)};
    }
    Result<std::string> state() const {
        return detail::call<std::string>(evo_lineage_get_state, get());
    }
    Status set_state(Text state) { return evo_lineage_set_state(get(), state); }
};

class Breeder : public Handle<EvoBreeder, evo_breeder_free> {
public:
    using Handle::Handle;
    static Result<Breeder> create(Text species, size_t place_count, uint64_t seed,
                                  const Breeding &breeding = {}, Text encoding = nullptr) {
        return detail::call<Breeder>(evo_breeder_new, species, encoding, place_count, seed,
                                     breeding.get());
    }
    size_t count() const { return evo_breeder_count(get()); }
    uint32_t generation() const { return evo_breeder_generation(get()); }
    Result<Genomes> genomes() const { return detail::call<Genomes>(evo_breeder_genomes, get()); }
    Result<Lineage> lineage() const { return detail::call<Lineage>(evo_breeder_lineage, get()); }

    bool is_picked(size_t index) const { return evo_breeder_is_picked(get(), index) != 0; }
    Status set_picked(size_t index, bool picked) {
        return evo_breeder_set_picked(get(), index, picked);
    }
    bool is_locked(size_t index) const { return evo_breeder_is_locked(get(), index) != 0; }
    Status set_locked(size_t index, bool locked) {
        return evo_breeder_set_locked(get(), index, locked);
    }
    Result<double> rating(size_t index) const {
        return detail::call<double>(evo_breeder_rating, get(), index);
    }
    Status set_rating(size_t index, double rating) {
        return evo_breeder_set_rating(get(), index, rating);
    }
    EvoSelection selection() const { return evo_breeder_selection(get()); }
    Status set_selection(EvoSelection selection) {
        return evo_breeder_set_selection(get(), selection);
    }
    Result<Breeding> breeding() const {
        return detail::call<Breeding>(evo_breeder_breeding, get());
    }
    Status set_breeding(const Breeding &breeding) {
        return evo_breeder_set_breeding(get(), breeding.get());
    }

    Status breed() { return evo_breeder_breed(get()); }
    Status breed_from(const std::vector<size_t> &parents) {
        return evo_breeder_breed_from(get(), parents.data(), parents.size());
    }
    Status restart() { return evo_breeder_restart(get()); }
    Status resize(size_t place_count) { return evo_breeder_resize(get(), place_count); }
    Status put(size_t index, const Genome &genome) {
        return evo_breeder_put(get(), index, genome.get());
    }
    bool can_undo() const { return evo_breeder_can_undo(get()) != 0; }
    bool can_redo() const { return evo_breeder_can_redo(get()) != 0; }
    Status undo() { return evo_breeder_undo(get()); }
    Status redo() { return evo_breeder_redo(get()); }
    Result<std::string> state() const {
        return detail::call<std::string>(evo_breeder_get_state, get());
    }
    Status set_state(Text state) { return evo_breeder_set_state(get(), state); }
};

class Goal : public Handle<EvoGoal, evo_goal_free> {
public:
    using Handle::Handle;
    static Result<Goal> create(Text species, const Breeding &breeding = {},
                               Text encoding = nullptr) {
        return detail::call<Goal>(evo_goal_new, species, encoding, breeding.get());
    }
    Status want(Text name, Text values) { return evo_goal_want(get(), name, values); }
    Status want_range(Text name, double low, double high) {
        return evo_goal_want_range(get(), name, low, high);
    }
    Status set_count(size_t count) { return evo_goal_set_count(get(), count); }
    Status set_budget(size_t count) { return evo_goal_set_budget(get(), count); }
    Status start_from(const Genomes &genomes) {
        return evo_goal_start_from(get(), detail::handles(genomes).data(), genomes.size());
    }
    Status set_chart(Text across, Text up, size_t cells = 8) {
        return evo_goal_set_chart(get(), across, up, cells);
    }
    Status set_scored(bool is_scored) { return evo_goal_set_scored(get(), is_scored); }
};

class Search : public Handle<EvoSearch, evo_search_free> {
public:
    using Handle::Handle;
    static Result<Search> create(const Goal &goal, uint64_t seed) {
        return detail::call<Search>(evo_search_new, goal.get(), seed);
    }
    Status step(size_t evaluations = SIZE_MAX) {
        return evo_search_step(get(), evaluations, nullptr, nullptr);
    }
    // `fitness` takes a Genome and gives a double, or an empty optional to end the step. What it
    // throws ends the step too, and is thrown on from here.
    template <class Fitness> Status step(size_t evaluations, Fitness fitness) {
        struct Call {
            Fitness &fitness;
            std::exception_ptr thrown;
        } call{fitness, nullptr};
        const auto relay = [](const EvoGenome *genome, void *user, double *score) -> int32_t {
            Call &relayed = *static_cast<Call *>(user);
            std::optional<double> given;
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
            try {
                given = relayed.fitness(Genome::copy_of(genome));
            } catch (...) {
                relayed.thrown = std::current_exception();
            }
#else
            given = relayed.fitness(Genome::copy_of(genome));
#endif
            *score = given.value_or(0);
            return given ? 0 : 1;
        };
        Status status = evo_search_step(get(), evaluations, relay, &call);
        if (call.thrown) std::rethrow_exception(call.thrown);
        return status;
    }
    bool is_finished() const { return evo_search_is_finished(get()) != 0; }
    double progress() const { return evo_search_progress(get()); }
    size_t evaluations() const { return evo_search_evaluations(get()); }

    bool is_met() const { return evo_search_is_met(get()) != 0; }
    Result<Genomes> results() const { return detail::call<Genomes>(evo_search_results, get()); }
    Result<std::string> misses(size_t index) const {
        return detail::call<std::string>(evo_search_misses, get(), index);
    }
    Result<std::string> summary() const {
        return detail::call<std::string>(evo_search_summary, get());
    }

    size_t chart_columns() const { return evo_search_chart_columns(get()); }
    size_t chart_rows() const { return evo_search_chart_rows(get()); }
    Result<std::string> chart_captions() const {
        return detail::call<std::string>(evo_search_chart_captions, get());
    }
    // An empty cell gives an empty Genome.
    Result<Genome> chart_genome(size_t column, size_t row) const {
        return detail::call<Genome>(evo_search_chart_genome, get(), column, row);
    }
    Result<Image> chart_image(const Style &style = {}) const {
        return detail::call<Image>(evo_search_chart_image, get(), style.get());
    }
};

class Inventory : public Handle<EvoInventory, evo_inventory_free> {
public:
    using Handle::Handle;
    static Result<Inventory> create() { return detail::call<Inventory>(evo_inventory_new); }
    Status set_capacity(size_t most_items) { return evo_inventory_set_capacity(get(), most_items); }
    bool is_full() const { return evo_inventory_is_full(get()) != 0; }
    size_t count() const { return evo_inventory_count(get()); }
    Result<Genomes> genomes() const { return detail::call<Genomes>(evo_inventory_genomes, get()); }
    double growth(size_t index) const { return evo_inventory_growth(get(), index); }
    size_t likes(size_t index) const { return evo_inventory_likes(get(), index); }
    Status add(const Genome &genome, double growth) {
        return evo_inventory_add(get(), genome.get(), growth);
    }
    Result<Genome> take(size_t index) {
        return detail::call<Genome>(evo_inventory_take, get(), index);
    }
    Result<std::string> state() const {
        return detail::call<std::string>(evo_inventory_get_state, get());
    }
    Status set_state(Text state) { return evo_inventory_set_state(get(), state); }
};

// A program that does not use it also links with a library that was built without flowers.
class Pot : public Handle<EvoPot, evo_pot_free> {
public:
    using Handle::Handle;
    static Result<Pot> create(uint64_t seed) { return detail::call<Pot>(evo_pot_new, seed); }
    static Result<Mesh> style_to_mesh(EvoPotStyle look, const Style &style = {},
                                      const MeshOptions &options = {}) {
        return detail::call<Mesh>(evo_pot_style_to_mesh, look, style.get(), &options);
    }
    static Result<float> style_soil_height(EvoPotStyle look, const Style &style = {},
                                           const MeshOptions &options = {}) {
        return detail::call<float>(evo_pot_style_soil_height, look, style.get(), &options);
    }
    static Result<Image> style_to_image(EvoPotStyle look, const Style &style = {},
                                        bool is_wet = false) {
        return detail::call<Image>(evo_pot_style_to_image, look, style.get(), is_wet);
    }

    bool has_flower() const { return evo_pot_has_flower(get()) != 0; }
    Result<Genome> flower() const { return detail::call<Genome>(evo_pot_flower, get()); }
    double growth() const { return evo_pot_growth(get()); }
    double wetness() const { return evo_pot_wetness(get()); }
    size_t likes() const { return evo_pot_likes(get()); }
    Result<EvoPotRules> rules() const { return detail::fill(evo_pot_rules, get()); }
    Status set_rules(const EvoPotRules &rules) { return evo_pot_set_rules(get(), &rules); }

    Status sow(const Genome &genome) { return evo_pot_sow(get(), genome.get()); }
    Status sow_stored(Inventory &inventory, size_t index) {
        return evo_pot_sow_stored(get(), inventory.get(), index);
    }
    Status uproot() { return evo_pot_uproot(get()); }
    Status store(Inventory &inventory) { return evo_pot_store(get(), inventory.get()); }
    Status water() { return evo_pot_water(get()); }
    Status like(Text name) { return evo_pot_like(get(), name); }
    Status advance(double seconds) { return evo_pot_advance(get(), seconds); }

    Status pollinate(size_t count, const Breeding &breeding = {}) {
        return evo_pot_pollinate(get(), count, breeding.get());
    }
    Status cross_pollinate(const Pot &other, size_t count, const Breeding &breeding = {}) {
        return evo_pot_cross_pollinate(get(), other.get(), count, breeding.get());
    }
    Status clone_flower(size_t count, const Breeding &breeding = {}) {
        return evo_pot_clone_flower(get(), count, breeding.get());
    }
    Result<Genomes> seedlings() const { return detail::call<Genomes>(evo_pot_seedlings, get()); }
    Status sow_seedling(size_t index, Pot &target) {
        return evo_pot_sow_seedling(get(), index, target.get());
    }
    Status store_seedling(size_t index, Inventory &inventory) {
        return evo_pot_store_seedling(get(), index, inventory.get());
    }
    Status discard_seedlings() { return evo_pot_discard_seedlings(get()); }

    Result<std::string> state(double now = EVO_NO_CLOCK) const {
        return detail::call<std::string>(evo_pot_get_state, get(), now);
    }
    Status set_state(Text state, double now = EVO_NO_CLOCK) {
        return evo_pot_set_state(get(), state, now);
    }
};

} // namespace evo

#endif
