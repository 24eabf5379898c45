/* A time control up to the first NUL, and then actions on its clock at any times at all. */
#include <plyboard/clock.h>
#include <string.h>

#include "base/buffer.h"
#include "base/utf8.h"
#include "fuzz.h"

static void check_round_trip(const plb_clock *clock)
{
    char first[PLB_CONTROL_SIZE];
    char second[PLB_CONTROL_SIZE];
    plb_clock again;
    REQUIRE(plb_clock_control(clock, PLB_NO_SIDE, first, sizeof first) < sizeof first);
    REQUIRE(plb_clock_parse(&again, first, NULL) == PLB_OK);
    plb_clock_control(&again, PLB_NO_SIDE, second, sizeof second);
    REQUIRE(strcmp(first, second) == 0);
    for (int side = 0; side < 2; side++)
        REQUIRE(plb_clock_remaining(clock, side, 0) == plb_clock_remaining(&again, side, 0));
}

static void act(plb_clock *clock, uint8_t action, int64_t time)
{
    int side = action / 5 % 3 - 1;
    switch (action % 5) {
    case 0:
        plb_clock_start(clock, side, time);
        break;
    case 1:
        plb_clock_press(clock, time);
        break;
    case 2:
        plb_clock_pause(clock, side == 0, time);
        break;
    case 3:
        plb_clock_give(clock, side, time);
        break;
    default:
        plb_clock_set(clock, side, time, (uint32_t)time, time);
    }
    REQUIRE(plb_clock_remaining(clock, 0, time) >= 0 && plb_clock_remaining(clock, 1, time) >= 0);
    int64_t deadline = plb_clock_deadline(clock);
    if (deadline != INT64_MAX) {
        REQUIRE(plb_clock_flagged(clock, deadline) == plb_clock_turn(clock));
        REQUIRE(plb_clock_remaining(clock, plb_clock_turn(clock), deadline) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *control = plb_text_copy((const char *)data, size);
    REQUIRE(control);
    size_t length = strlen(control);
    plb_clock clock;
    plb_error error;
    if (plb_clock_parse(&clock, control, &error) == PLB_OK) {
        check_round_trip(&clock);
        int64_t time;
        for (size_t at = length + 1; at + 1 + sizeof time <= size; at += 1 + sizeof time) {
            memcpy(&time, data + at + 1, sizeof time);
            act(&clock, data[at], time);
        }
    } else {
        REQUIRE(error.column >= 1 && error.column <= length + 1);
        REQUIRE(plb_utf8_valid(error.message, strlen(error.message)));
    }
    free(control);
    return 0;
}
