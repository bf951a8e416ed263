/* The whole of the system's layer. */
#pragma once

#include "system/clock.h"
#include "system/disk.h"
#include "system/lock.h"
#include "system/process.h"
#include "system/writing.h"
