// Runs the calls that tests/interface/languages.rs makes from the header.
#include <stdio.h>

#include "v4.h"

static int failures;

#define EXPECT(call, holds) { \
    V4Status status = call; \
    if (status == V4_STATUS_PANIC || !(holds)) { failures++; printf("%s gave %u: %s\n", #call, status, v4_last_error()); } }

static const uint8_t kit[] = "{ \"version\": 2, \"stat_blocks\": { \"Person\": { \"attributes\": { \"Health\": { \"base\": 1 } } } } }";
static const char *const names[] = {"sing"};

static void call_everything(V4Handle handle, bool is_live) {
#include "calls.inc"
}

int main(void) {
    const V4Vec3 corners[] = {{0, 0, 0}, {0, 0, 9}, {9, 0, 0}};
    V4Handle live[5], stale;
    EXPECT(v4_crowd_create(NULL, &stale), status == V4_STATUS_OK)
    EXPECT(v4_destroy(stale), status == V4_STATUS_OK)
    EXPECT(v4_pawns_create("kit", kit, sizeof kit - 1, 60, &live[0]), status == V4_STATUS_OK)
    EXPECT(v4_perception_create(NULL, &live[1]), status == V4_STATUS_OK)
    EXPECT(v4_mesh_bake(corners, 3, (uint32_t[]){0, 1, 2}, 3, NULL, &live[2]), status == V4_STATUS_OK)
    EXPECT(v4_crowd_create(NULL, &live[3]), status == V4_STATUS_OK)
    EXPECT(v4_brains_create(60, names, 1, &live[4]), status == V4_STATUS_OK)

    for (int at = 0; at < 5; at++) call_everything(live[at], true);
    call_everything(0, false);
    call_everything(stale, false);
    call_everything(UINT64_MAX, false);
    return failures != 0;
}
