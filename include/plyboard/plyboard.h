/* Plyboard: a referee for board games. This header brings in the whole public API.
 * Start with base.h, whose conventions hold in all the others.
 *
 * The library needs only the C standard library. That includes libm, where it is separate, as on
 * Linux: link the static library with -lplyboard -lm. Both `pkg-config --static --libs plyboard`
 * and the CMake package add it for you. */
#ifndef PLYBOARD_PLYBOARD_H
#define PLYBOARD_PLYBOARD_H

#include <plyboard/annotation.h>
#include <plyboard/base.h>
#include <plyboard/clock.h>
#include <plyboard/diagram.h>
#include <plyboard/engine.h>
#include <plyboard/epd.h>
#include <plyboard/game.h>
#include <plyboard/json.h>
#include <plyboard/match.h>
#include <plyboard/mate.h>
#include <plyboard/opening.h>
#include <plyboard/pgn.h>
#include <plyboard/position.h>
#include <plyboard/rating.h>
#include <plyboard/setup.h>
#include <plyboard/snakes.h>
#include <plyboard/tournament.h>
#include <plyboard/variant.h>

#endif
