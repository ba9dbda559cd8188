/* A Vulkan driver that passes lavapipe off as a real GPU, and fails as it is told to.
 *
 * Files in the folder FOLDER are its switches: `lose` fails one submission and is removed, `dead`
 * fails all, `blind` skips compute work, `crash` ends the process at a compute pipeline, and
 * `fussy` refuses each device's graphics pipelines after the first. It adds a byte to `compiled`
 * for each compute pipeline, and to `dispatched` for each dispatch.
 */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { OUT_OF_DEVICE_MEMORY = -2, DEVICE_LOST = -4, DISCRETE_GPU = 2 };
/* Where the device's type is, in words of VkPhysicalDeviceProperties and its second form. */
enum { TYPE = 4, TYPE_2 = 8 };

typedef void *Lookup(void *, const char *);
typedef void Properties(void *, uint32_t *);
typedef int Pipelines(void *, uint64_t, uint32_t, void *, void *, uint64_t *);

static Lookup *real_device_lookup;
static Properties *real_properties, *real_properties_2;
static Pipelines *real_compute, *real_graphics;
static int (*real_submit)(void *, uint32_t, void *, uint64_t);
static void (*real_dispatch)(void *, uint32_t, uint32_t, uint32_t);
static int graphics_pipelines;

#define IS_ON(name) (access(FOLDER "/" name, F_OK) == 0)

static void count(const char *path) {
    FILE *file = fopen(path, "a");
    fputc('.', file);
    fclose(file);
}

static void properties(void *device, uint32_t *words) {
    real_properties(device, words);
    words[TYPE] = DISCRETE_GPU;
    graphics_pipelines = 0;
}

static void properties_2(void *device, uint32_t *words) {
    real_properties_2(device, words);
    words[TYPE_2] = DISCRETE_GPU;
}

static int compute(void *device, uint64_t cache, uint32_t n, void *in, void *heap, uint64_t *out) {
    count(FOLDER "/compiled");
    if (IS_ON("crash")) _exit(99);
    return real_compute(device, cache, n, in, heap, out);
}

static int graphics(void *device, uint64_t cache, uint32_t n, void *in, void *heap, uint64_t *out) {
    if (graphics_pipelines++ > 0 && IS_ON("fussy")) return OUT_OF_DEVICE_MEMORY;
    return real_graphics(device, cache, n, in, heap, out);
}

static int submit(void *queue, uint32_t n, void *work, uint64_t fence) {
    if (unlink(FOLDER "/lose") == 0 || IS_ON("dead")) return DEVICE_LOST;
    return real_submit(queue, n, work, fence);
}

static void dispatch(void *commands, uint32_t x, uint32_t y, uint32_t z) {
    count(FOLDER "/dispatched");
    if (!IS_ON("blind")) real_dispatch(commands, x, y, z);
}

static void *device_lookup(void *device, const char *name);

#define REPLACE(wanted, ours) \
    if (found && strcmp(name, wanted) == 0) return real_##ours = found, ours

static void *replaced(const char *name, void *found) {
    REPLACE("vkGetDeviceProcAddr", device_lookup);
    REPLACE("vkGetPhysicalDeviceProperties", properties);
    REPLACE("vkGetPhysicalDeviceProperties2", properties_2);
    REPLACE("vkCreateComputePipelines", compute);
    REPLACE("vkCreateGraphicsPipelines", graphics);
    REPLACE("vkQueueSubmit", submit);
    REPLACE("vkCmdDispatch", dispatch);
    return found;
}

static void *device_lookup(void *device, const char *name) {
    return replaced(name, real_device_lookup(device, name));
}

static void *lavapipe(const char *name) {
    return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name);
}

int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return ((int (*)(uint32_t *))lavapipe(__func__))(version);
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    return replaced(name, ((Lookup *)lavapipe(__func__))(instance, name));
}

void *vk_icdGetPhysicalDeviceProcAddr(void *instance, const char *name) {
    return replaced(name, ((Lookup *)lavapipe(__func__))(instance, name));
}
