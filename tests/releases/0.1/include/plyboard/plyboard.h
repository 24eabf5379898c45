/* Plyboard: a referee for board games. This header brings in the whole public API.
 * Start with base.h, whose conventions hold in all the others. */
#ifndef PLYBOARD_PLYBOARD_H
#define PLYBOARD_PLYBOARD_H

#include <plyboard/base.h>
#include <plyboard/clock.h>
#include <plyboard/engine.h>
#include <plyboard/game.h>
#include <plyboard/json.h>
#include <plyboard/match.h>
#include <plyboard/mate.h>
#include <plyboard/pgn.h>
#include <plyboard/position.h>
#include <plyboard/setup.h>
#include <plyboard/snakes.h>
#include <plyboard/variant.h>

#endif
